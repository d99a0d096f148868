//! Riddles as one HTML file to print.

use mastermind::riddle::{GeneratedRiddle, assumptions, clue_text};

const STYLE: &str = "\
body { font: 11pt/1.35 system-ui, sans-serif; max-width: 48rem; margin: 1rem auto; padding: 0 1rem }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 0 2rem }
section { break-inside: avoid; margin-bottom: 1rem }
h2 { font-size: 1.1rem; margin: 0.5rem 0 0.2rem }
table { border-spacing: 0 3px }
th { padding-right: 0.5rem; text-align: left; white-space: nowrap }
th span { display: inline-block; min-width: 1.1em; padding: 0.15em; border: 1px solid; text-align: center }
.answer span { min-width: 1.6em; height: 1.6em; border-width: 2px }
.answers { break-before: page }
ol { margin: 0 }";

pub fn html(riddles: &[GeneratedRiddle]) -> String {
    let numbered = |part: fn(&GeneratedRiddle, usize) -> String| {
        riddles.iter().zip(1..).map(|(it, at)| part(it, at)).collect::<String>()
    };
    let rules =
        riddles.first().map_or(String::new(), |it| escaped(&assumptions(&it.riddle.variant)));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>Crack the code</title>\n\
         <style>\n{STYLE}\n</style>\n<h1>Crack the code</h1>\n\
         <p>{rules}</p>\n<main>\n{}</main>\n\
         <div class=\"answers\">\n<h1>Answers</h1>\n{}</div>\n</html>\n",
        numbered(question),
        numbered(answer),
    )
}

fn question(made: &GeneratedRiddle, number: usize) -> String {
    let rules = &made.riddle.variant;
    let clues = made.riddle.clues.iter().zip(1..).map(|(clue, number)| {
        let symbols = clue
            .guess
            .symbols()
            .iter()
            .map(|&it| format!("<span>{}</span>", escaped(rules.name_of(it))));
        let text = escaped(&clue_text(rules, clue));
        format!("<tr><td>{number}.&nbsp;<th>{}<td>{text}\n", symbols.collect::<Vec<_>>().join(" "))
    });
    format!(
        "<section>\n<h2>Riddle {number} <small>({})</small></h2>\n<table>\n{}\
         <tr class=\"answer\"><td><th colspan=\"2\">{}\n</table>\n</section>\n",
        made.level.name(),
        clues.collect::<String>(),
        "<span></span> ".repeat(rules.pegs()),
    )
}

fn answer(made: &GeneratedRiddle, number: usize) -> String {
    let steps: String =
        made.steps.iter().map(|step| format!("<li>{}\n", escaped(&step.text))).collect();
    let code = escaped(&made.riddle.variant.spell(made.answer));
    format!("<section>\n<h2>Riddle {number}: {code}</h2>\n<ol>\n{steps}</ol>\n</section>\n")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
