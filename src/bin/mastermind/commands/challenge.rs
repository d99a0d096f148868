use std::io::{IsTerminal, stdin};

use mastermind::app::{Clock, GameSpec, Limit};
use serde_json::json;

use crate::options::rules::{GuessLimit, RulesArgs};
use crate::system::clock::SystemClock;
use crate::system::console::{Console, LINE_TOO_LONG, Line};
use crate::system::failure::{Failure, Result};
use crate::system::{output, unechoed};

#[derive(clap::Args)]
#[command(after_help = "\
The token hides the secret from a glance, and no more. Your friend plays it with
`mastermind --challenge TOKEN`, or opens it on the page.

Examples:
  mastermind challenge
  mastermind challenge --game bulls-cows --secret 4071 --max-guesses 8
  mastermind challenge --page https://example.org/mastermind/")]
pub struct Args {
    /// The code to find [default: asked for, without showing it]
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Guesses allowed, or `none` [default: the preset's, unless its rules are changed]
    #[arg(long, value_name = "N")]
    max_guesses: Option<GuessLimit>,
    /// Print a link to the page at this address, in place of the bare token
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

pub fn run(args: &Args) -> Result {
    let setup = args.rules.setup()?;
    let text = match &args.secret {
        Some(text) => text.clone(),
        None => ask(&format!("Your secret, of {}; it is not shown: ", setup.rules))?,
    };
    let secret =
        setup.rules.parse_secret(&text).map_err(|it| Failure::from(it).about("the secret"))?;
    let limit = args.max_guesses.map_or(Limit::Usual, |limit| limit.0.into());
    let spec = GameSpec::challenge(setup, limit, secret, SystemClock.seed());
    let invitation = spec.invitation().expect("a challenge leaves nothing to chance");
    if let Some(warning) = &invitation.warning {
        output::notice(&format!("note: {warning}"));
    }
    let page = args.page.as_deref().and_then(|page| page.split('#').next());
    let link = page.map(|page| output::inert(page) + &invitation.link);
    let report = json!({ "token": invitation.token, "link": link });
    Ok(output::print_either(args.json, &report, || link.unwrap_or(invitation.token) + "\n")?)
}

fn ask(prompt: &str) -> Result<String> {
    if stdin().is_terminal() {
        return unechoed::read_line(prompt);
    }
    match Console::plain().read("")? {
        Some(Line::Text(text)) => Ok(text),
        Some(Line::TooLong) => Err(Failure::bad_input("line-too-long", LINE_TOO_LONG)),
        None => {
            Err(Failure::bad_input("usage", "give the secret with --secret, or on standard input"))
        }
    }
}
