//! What a player is doing, for every front end: typed actions in, typed views out.
//!
//! A front end turns keys and taps into actions, draws the views, has each [`Question`] for the
//! coach answered, and supplies a [`Storage`] and a [`Clock`]. It decides nothing about play or
//! saving. None of this is part of the promised API.

mod board;
mod built_in_words;
mod calendar;
mod challenge;
mod chooser;
mod clock;
mod coaching;
mod game_spec;
mod helper;
mod history;
mod new_game;
mod open_riddle;
mod parser;
mod refusal;
mod reply_selectors;
mod rules_choice;
mod setup;
mod statistics;
mod store;
mod window;
mod word_lists;

pub use board::{Action, Board, BoardView, Ending, GuessWarning, HintView, Mode};
pub use built_in_words::names_built_in_words;
pub use calendar::{Calendar, CalendarView, DayState};
pub use challenge::{Invitation, Link, SecretEditor, SecretEditorAction, SecretEditorView};
pub use chooser::GameKind;
pub use clock::Clock;
pub use coaching::{
    Advice, Answer, CoachClient, CoachQuery, DeadEndView, HintStage, QueryState, Question,
    ReviewView, SuggestedGuess, TurnView, mark_estimate,
};
pub use game_spec::{GameSequence, GameSpec, SecretSource};
pub use helper::{Command, Edit, Helper, HelperView};
pub use history::{GameHistory, GameLine, HistoryAction, HistoryView};
pub use new_game::ChosenRules;
pub use open_riddle::{OpenRiddle, OpenRiddleView, RiddleAction, RiddleSeries, RiddleView};
pub use parser::{ParseRequest, Parser};
pub use refusal::Refusal;
pub use rules_choice::{Limit, RulesChoice, RulesFormView};
pub use setup::{CodeView, RowView, RulesExample, Setup, SetupView};
pub use statistics::{Standing, Statistics, StatisticsView, TallyView};
pub use store::{EntryKey, EntryKind, ImportCounts, SharedWordLists, Storage, Store, StoredGame};
pub use window::{Request, Section, SectionView, Window};
pub use word_lists::{ListRole, NamedWordList, WordListView, WordLists};
