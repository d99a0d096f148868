//! The page's dialog that starts a game, continues an unfinished game, or sets a code for a friend.

use serde::{Deserialize, Serialize};

use super::{
    Board, GameLine, Refusal, RulesChoice, RulesFormView, SecretEditor, SecretEditorAction,
    SecretEditorView, SecretSource, Setup, Store,
};

/// The history lists the others.
const LISTED_GAMES: usize = 3;

/// The kinds of game that the chooser offers.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Random,
    Daily,
    Adversary,
    /// Opens the secret editor. If that is open, starts its game for a friend at the same device.
    Challenge,
}

pub(super) struct Chooser {
    pub choice: RulesChoice,
    /// Why the last request was refused.
    pub refusal: Option<Refusal>,
    /// Fixed when the dialog opens, so that nothing moves under the player's finger.
    unfinished: Vec<GameLine>,
    secret_editor: Option<SecretEditor>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct ChooserView {
    pub choice: RulesChoice,
    pub form: RulesFormView,
    /// The chosen rules in words, unless they are refused.
    pub description: Option<String>,
    pub usual_limit: Option<u32>,
    pub caution: Option<&'static str>,
    pub has_adversary: bool,
    pub refusal: Option<Refusal>,
    pub unfinished: Vec<GameLine>,
    pub secret_editor: Option<SecretEditorView>,
}

impl Chooser {
    pub fn view(&self) -> ChooserView {
        let setup = self.choice.setup();
        ChooserView {
            choice: self.choice.clone(),
            form: self.choice.view(),
            description: setup.as_ref().ok().map(|setup| setup.rules.to_string()),
            usual_limit: setup.as_ref().ok().and_then(|setup| setup.usual_limit()),
            caution: setup.as_ref().ok().and_then(|setup| setup.caution()),
            has_adversary: setup.as_ref().is_ok_and(Setup::has_adversary),
            refusal: self.refusal.clone().or(setup.err().map(Refusal::from)),
            unfinished: self.unfinished.clone(),
            secret_editor: self.secret_editor.as_ref().map(SecretEditor::view),
        }
    }

    pub fn open(board: &Board, store: &mut Store) -> Self {
        let mut unfinished = store.unfinished(LISTED_GAMES + 1);
        unfinished.retain(|game| game.id != board.saved().id);
        unfinished.truncate(LISTED_GAMES);
        Self {
            choice: RulesChoice {
                hard: store.preferences().hard,
                ..store.last_form(&board.setup())
            },
            refusal: None,
            unfinished,
            secret_editor: None,
        }
    }

    pub fn choose(&mut self, choice: RulesChoice, board: &Board, store: &mut Store) {
        store.remember_custom_rules(&choice);
        store.remember_form(choice.preset, choice.limit, board.game().variant());
        store.update_preferences(|it| it.hard = choice.hard);
        (self.choice, self.refusal, self.secret_editor) = (choice, None, None);
    }

    /// `None` if the rules are not playable, or if this only opened the secret editor.
    pub fn start(&mut self, kind: GameKind, store: &mut Store) -> Option<Result<Board, Refusal>> {
        let chosen = self.choice.checked().ok()?;
        Some(match (kind, &self.secret_editor) {
            (GameKind::Random, _) => chosen.start(SecretSource::Random, store),
            (GameKind::Daily, _) => chosen.start(SecretSource::Daily(None), store),
            (GameKind::Adversary, _) => chosen.start(SecretSource::Adversary, store),
            (GameKind::Challenge, Some(secret_editor)) => secret_editor.start(store),
            (GameKind::Challenge, None) => {
                self.secret_editor = Some(SecretEditor::new(chosen, store.clock()));
                return None;
            }
        })
    }

    pub fn edit_secret(&mut self, action: SecretEditorAction) {
        if let Some(secret_editor) = &mut self.secret_editor {
            self.refusal = None;
            secret_editor.act(action);
        }
    }
}
