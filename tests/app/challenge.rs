//! Games that are handed to a friend.

use mastermind::Preset;
use mastermind::app::{
    GameKind, Limit, Link, Request, RulesChoice, SecretEditorAction, SecretSource,
};

use crate::support::{Device, Tab};

fn friend(link: &str) -> Tab {
    Device::default().visit(&link[1..])
}

#[test]
fn a_code_is_set_sent_and_played_beside_par() {
    let mut tab = Device::default().visit("");
    tab.start(GameKind::Challenge, |choice| choice.preset = Some(mastermind::Preset::BullsCows));
    let mut set = |action| {
        tab.send(Request::SecretEditor(action)).0.view().chooser.unwrap().secret_editor.unwrap()
    };
    let refused = set(SecretEditorAction::Type("4074".into()));
    assert_eq!(
        (refused.invitation, refused.refusal.unwrap().code),
        (None, "repeated-symbol".into())
    );
    set(SecretEditorAction::Erase);
    let invitation = set(SecretEditorAction::Put(1)).invitation.unwrap();

    let device = Device::default();
    device.visit(&invitation.link[1..]).guess("0123");
    let board = device.visit(&invitation.link[1..]).guess("4071").answer_all().board();
    let ending = board.ending.unwrap();
    assert_eq!(board.title, "Bulls and Cows, a friend's code");
    assert!(
        ending.share.contains("Solved in 2 guesses")
            && ending.share.ends_with("Best play usually takes 5 or 6 guesses.\n")
    );
    assert_eq!(ending.invitation.unwrap(), invitation);
    assert!(
        tab.send(Request::Start(GameKind::Challenge)).guess("4071").board().ending.unwrap().won
    );
}

#[test]
fn every_result_links_to_the_same_game() {
    let changes: [fn(&mut RulesChoice); 4] = [
        |_| {},
        |choice| choice.limit = Limit::Guesses(3),
        |choice| {
            (choice.preset, choice.symbols, choice.blanks) =
                (None, "red, sky-blue, 🟢".into(), true)
        },
        |choice| choice.preset = Some(Preset::Words),
    ];
    for change in changes {
        for start in [GameKind::Random, GameKind::Daily, GameKind::Adversary] {
            let device = Device::default();
            let mut tab = device.visit("");
            tab.start(start, change);
            let ours = tab.give_up().board();
            let link = ours.ending.clone().unwrap().invitation.unwrap().link;
            let theirs = friend(&link).give_up().board();
            assert_eq!(
                (&theirs.setup, theirs.max_guesses, &theirs.title),
                (&ours.setup, ours.max_guesses, &ours.title)
            );
            assert_eq!(theirs.ending, ours.ending, "{link}");
            assert_eq!(
                device.visit(&link[1..]).board().is_retry,
                start != GameKind::Adversary,
                "{link}"
            );
        }
    }
}

#[test]
fn a_token_is_found_in_whatever_brought_it_and_any_damage_is_noticed() {
    let mut tab = Device::default().visit("seed=1");
    let token = tab.give_up().board().ending.unwrap().invitation.unwrap().token;
    for text in [
        format!(" {}\n{} ", &token[..9], token[9..].to_uppercase()),
        format!("Play it: mastermind --challenge {token}\n"),
        format!("Try https://example.org/m/#challenge={token}."),
        format!("https://example.org/m/?from=mail&challenge={token}#play"),
        "https://example.org/m/?game=classic&seed=1".to_owned(),
    ] {
        assert!(
            matches!(Link::spec_in(&text).unwrap().source, SecretSource::Seeded { seed: 1, .. }),
            "{text}"
        );
    }
    // The last letter has bits to spare.
    for at in 0..token.len() - 1 {
        let other = if &token[at..=at] == "a" { "b" } else { "a" };
        assert!(Link::spec_in(&token[..at]).is_err());
        assert!(Link::spec_in(&format!("{}{other}{}", &token[..at], &token[at + 1..])).is_err());
    }
    assert_eq!(Link::spec_in("m9abcdef").unwrap_err().code, "later-version");
    assert!(friend("#challenge=m1<b>").0.view().notices[0].message.contains("damaged"));
}
