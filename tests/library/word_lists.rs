//! The built-in lists, and a user's own in the forms in which they are distributed.

use std::collections::BTreeMap;

use mastermind::coach::{Coach, CoachError, HintOptions, Terms};
use mastermind::notation::Reader;
use mastermind::{Clue, Code, Pieces, Preset, Scoring, Variant, VariantOptions, WordList};

fn words(list: WordList) -> String {
    serde_json::to_value(list).unwrap().as_str().unwrap().to_owned()
}

fn game(list: &str) -> Variant {
    let mut options = VariantOptions::new(Pieces::Words(WordList::parse(list.as_bytes()).unwrap()));
    options.scoring = Scoring::Positions;
    Variant::new(&options).unwrap()
}

fn rows(rules: &Variant, text: &str) -> Vec<Clue> {
    text.split(' ').map(|row| Reader::for_variant(rules).clue(row).unwrap()).collect()
}

#[test]
fn each_form_of_a_list_gives_its_words_and_nothing_else() {
    for file in [
        "about\r\nCRANE\r\nslate\r\n",
        "# three plain words\nabout, crane; slate",
        "3\nabout\ncrane/DSMG\nslate/SM\tpo:noun\n",
        "3\n\tThis dictionary comes under a licence\nabout/A\ncrane\nslate\n",
        "about 1226734006\ncrane 48213\nslate 31337\n",
        "  51234 about\n  20345 crane\n  10456 slate\n",
        "1. about\n2. crane\n3. slate\n",
        "rank\tterms\tshare\n1\tabout\t1.2e-3\n2\tcrane\t0.4%\n3\tslate\t.001\n",
        "words,count\nabout,12345\ncrane,23456\nslate,34567\n",
        "Common words,\n,\nword,count\nabout,12345\ncrane,23456\nslate,34567\n",
        "```csv\nword;count\nabout;12345\ncrane;23456\nslate;34567\n",
        "\"\",\"word\",\"kind\"\n\"1\",\"about\",\"other\"\n\"2\",\"crane\",\"bird, large\"\n\"3\",\"slate\",\"stone\"\n",
        "Word;Meaning\nabout;circa\ncrane;large bird\nslate;stone\n",
        "Birds,\nword,meaning\nabout,circa\ncrane,large bird\nslate,stone\n",
        "sep=;\nword;meaning\nabout;circa\ncrane;large bird\nslate;stone\n",
        "```csv\nword,meaning\nabout,circa\ncrane,large bird\nslate,stone\n```\n",
        "word,count\nabout,120\ncrane,\"1,000\"\nslate,3\nTotal,1123\n",
        "words\nabout\ncrane\nslate\n",
        "\"about\",\"crane\",\"slate\"",
        "['about', 'crane',\n 'slate']",
        "[\"about\",\"crane\",\"slate\"]",
        "{\"title\": \"birds\", \"words\": [\"about\", \"crane\", \"slate\"]}",
        "{\"about\": 1, \"crane\": 1, \"slate\": 1}",
        "[[\"about\", 12345], [\"crane\", 23456], [\"slate\", 34567]]",
        "[{\"word\": \"about\", \"kind\": \"other\"}, {\"word\": \"crane\"}, {\"word\": \"slate\"}]",
    ] {
        let list = WordList::parse(file.as_bytes()).unwrap();
        assert_eq!((list.left_out(), words(list)), (0, "about crane slate".into()), "{file}");
    }
}

#[test]
fn numbers_and_the_word_words_can_be_words() {
    for file in ["10007\n10009\n10037", "10007 10009\n10037 10039", "words\nworld", "words about"] {
        assert_eq!(words(WordList::parse(file.as_bytes()).unwrap()), file.replace('\n', " "));
    }
}

#[test]
fn a_heading_is_no_word_but_total_can_be() {
    for (file, expected) in [
        ("word,count\n", ""),
        ("primes\n10007\n10009\n", "10007 10009"),
        ("about 120\ncrane 80\ntotal 70\n", "about crane total"),
        ("about,crane\nslate,words\nworld,wound\n", "about crane slate words world wound"),
    ] {
        assert_eq!(words(WordList::parse(file.as_bytes()).unwrap()), expected, "{file}");
    }
}

#[test]
fn an_unlisted_guess_of_digits_reads_back() {
    for (list, row) in [("pp", "10=0,1"), ("11 13 17", "15=1,0"), ("11 13 17", "15 1 0")] {
        let list = WordList::parse(list.as_bytes()).unwrap();
        let mut options = VariantOptions::new(Pieces::Words(list));
        options.scoring = Scoring::Counts;
        let rules = Variant::new(&options).unwrap();
        let clue = Reader::for_variant(&rules).clue(row).unwrap();
        assert_eq!(rules.format_clues(&[clue]), row.replacen(' ', "=", 1).replace(' ', ","));
    }
}

#[test]
fn names_and_undecodable_words_are_reported() {
    let file = b"Paris\nabout\ncaf\xe9s\ncrane\nMarch\nmarch\n";
    let list = WordList::parse(file).unwrap();
    assert!(
        list.notices()[0].contains("not UTF-8") && list.names_notice().unwrap().contains("Paris")
    );
    assert_eq!(words(WordList::parse_lower_case_only(file).unwrap()), "about crane march");
    assert_eq!(WordList::parse(b"ABOUT CRANE").unwrap().names_notice(), None);
}

#[test]
fn a_word_is_found_without_its_accents_and_in_any_case() {
    let found = |list, typed| {
        let rules = game(list);
        rules.parse_guess(typed).map_or_else(|it| it.to_string(), |it| rules.format(it))
    };
    assert_eq!(found("école élève", "ecole"), "école");
    assert_eq!(found("côte cote côté", "cote"), "cote");
    assert_eq!(found("côte côté", "côte"), "côte");
    assert_eq!(
        found("côte côté", "cote"),
        "\"cote\" could be \"côte\" or \"côté\"; type its accents"
    );
    assert_eq!(found("KIRIK İSTEK", "istek"), "istek");
    assert_eq!(found("kırık kirik istek", "KIRIK"), "kırık");
    assert_eq!(found("kırık kirik istek", "KİRİK"), "kirik");
    assert_eq!(found("KIRIK İSTEK", "kirik"), "kırık");
    assert_eq!(found("größe GRÜẞE", "GRÖẞE"), "größe");
    assert_eq!(found("größe GRÜẞE", "grüße"), "grüße");
}

#[test]
fn the_built_in_lists_are_stored_by_name() {
    let rules = Preset::Words.variant();
    let json = serde_json::to_string(&rules).unwrap();
    assert!(json.len() < 200 && json.contains("english-1"), "{json}");
    assert_eq!(serde_json::from_str::<Variant>(&json).unwrap(), rules);
    assert!(serde_json::from_str::<Variant>(&json.replace("english-1", "english-2")).is_err());
    for word in ["boats", "baked", "wrote", "women"] {
        assert!(rules.parse_guess(word).is_ok() && rules.parse_secret(word).is_err(), "{word}");
    }
}

#[test]
fn a_hint_prefers_the_commoner_word_and_does_not_depend_on_the_comparison() {
    let rules = Preset::Words.variant();
    let coach = Coach::for_variant(&rules);
    let two = coach.position(&rows(&rules, "mound=.GGGG fibre=..... swims=.....")).hint().unwrap();
    let spelt = Vec::from_iter(two.candidates.iter().map(|&word| rules.format(word)));
    assert_eq!(
        (spelt, rules.format(two.guess)),
        (vec!["hound".into(), "pound".into()], "pound".into())
    );

    let mut options = HintOptions::default();
    options.top = 3;
    for text in ["crane=.Y..Y", "audio=Y....", "fuzzy=....."] {
        let rows = rows(&rules, text);
        let (plain, compared) =
            (coach.position(&rows).hint(), coach.position(&rows).hint_with(&options));
        assert_eq!(plain.unwrap().guess, compared.unwrap().guess);
    }
}

#[test]
fn a_secret_that_the_list_lacks_is_found_and_wins() {
    let rules = Preset::Words.variant();
    let coach = Coach::for_variant(&rules);
    let Err(CoachError::DeadEnd(dead_end)) = coach.position(&rows(&rules, "boast=GGGYY")).hint()
    else {
        panic!("no secret fits");
    };
    assert_eq!(dead_end.unlisted, [rules.parse_guess("boats").unwrap()]);
    assert_eq!(dead_end.unlisted_hint.unwrap().guess, dead_end.unlisted[0]);

    for text in ["boast=GGGYY boats=GGGGG", "crane=..... zzyzx=GGGGG", "crane=...Y. nöñöö=GGGGG"]
    {
        let rows = rows(&rules, text);
        assert!(coach.position(&rows).hint().unwrap().solved, "{text}");
        assert!(coach.position(&rows).review().unwrap().summary.contains("won in 2"), "{text}");
    }
    assert!(coach.position(&rows(&rules, "crane=G.... zzyzx=GGGGG")).hint().is_err());
}

/// The total and the longest game when the hints are followed for these secrets.
fn follow(coach: &Coach, secrets: &[Code], rows: &[Clue]) -> (usize, usize) {
    if secrets.len() <= 2 {
        return (2 * secrets.len() - 1, rows.len() + secrets.len());
    }
    let guess = coach.position(rows).hint().unwrap().guess;
    let mut parts = BTreeMap::<_, Vec<Code>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(Scoring::Positions.reply(secret, guess)).or_default().push(secret);
    }
    parts.into_iter().fold((secrets.len(), 0), |(total, longest), (reply, part)| {
        let further =
            follow(coach, &part, &[rows, &[Clue { guess, replies: reply.into() }]].concat());
        (total + further.0, longest.max(further.1))
    })
}

#[test]
fn the_books_of_words_replay_to_their_totals_within_six_guesses() {
    for (hard, total) in [(false, 8264), (true, 8454)] {
        let (mut options, mut terms) = (Preset::Words.options(), Terms::default());
        (options.hard, terms.max_guesses) = (hard, Some(6));
        let rules = Variant::new(&options).unwrap();
        let coach = Coach::for_variant(&rules).with_terms(terms);
        assert_eq!(follow(&coach, &Vec::from_iter(rules.secrets()), &[]), (total, 6));
        let first = coach.position(&[]).hint().unwrap();
        assert_eq!((first.expected, first.proven), (Some(total as f64 / 2402.0), !hard));
    }
}
