use clap::value_parser;
use mastermind::Preset;
use mastermind::notation::grouped;
use regex_lite::Regex;

use super::shared::{Results, SharedArgs, parse_pattern, parse_text};
use crate::options::rules::RulesArgs;
use crate::referee::maker::{
    self, Check, DialogueOptions, MakerReport, MakerSettings, ReplyPattern,
};
use crate::referee::pool::PoolOutcome;
use crate::system::failure::{Failure, Result};
use crate::system::output;
use crate::text::makers;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Hold so many games against their secrets [default: 20, or fewer with a slow program]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    #[command(flatten)]
    shared: SharedArgs,
    #[command(flatten)]
    dialogue: DialogueArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A dialogue of the program's own")]
struct DialogueArgs {
    /// A line to send first, such as a name or a menu choice; may be repeated
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    before: Vec<String>,
    /// What goes between the symbols of a guess; \n is a line break
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parse_text)]
    separator: Option<String>,
    /// Reads a reply by its named groups: exact, misplaced, total or marks
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, value_parser = parse_pattern)]
    reply: Option<Regex>,
    /// The sign of a win, where the usual words do not show it
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, value_parser = parse_pattern)]
    win: Option<Regex>,
    /// Judge alphabetic or gotw by play alone too; the options above imply it
    #[arg(long)]
    any_dialogue: bool,
}

pub fn run(args: &Args) -> Result {
    let (shared, settings) = (&args.shared, &args.settings()?);
    let files = shared.output_files()?;
    // These programs spend most of their time waiting.
    let PoolOutcome { reports, interruption } =
        shared.pool(4).run(|program, progress| maker::test(settings, program, progress));
    shared.stop_if(interruption, reports.len(), || makers::text(&reports))?;
    let fails_prompt = |it: &MakerReport| it.ids(Some(false)).contains(&Check::Prompt.id());
    if args.has_no_rules() && reports.iter().all(fails_prompt) {
        output::notice(
            "note: the game was taken to be alphabetic, with its exact prompts. For another, add its rules, such as --game classic",
        );
    }
    let results = Results {
        passed: reports.iter().all(MakerReport::passed),
        json: makers::json(settings, &reports),
        text: makers::text(&reports),
        grade_book: makers::grade_book(settings, &reports),
        separate_texts: reports.chunks(1).map(makers::text).collect(),
    };
    shared.write_results(files, &results)
}

impl Args {
    fn has_no_rules(&self) -> bool {
        self.rules == RulesArgs::default()
    }

    fn settings(&self) -> Result<MakerSettings> {
        let setup =
            if self.has_no_rules() { Preset::Alphabetic.into() } else { self.rules.setup()? };
        if setup.rules.secret_count() > MakerSettings::MAX_SECRETS {
            let [count, most] =
                [setup.rules.secret_count(), MakerSettings::MAX_SECRETS].map(grouped);
            let message =
                format!("these rules have {count} secrets; the referee takes up to {most}");
            return Err(Failure::bad_input("too-large", message));
        }
        let DialogueArgs { before, separator, reply, win, any_dialogue } = &self.dialogue;
        let reply = reply.clone().map(|pattern| ReplyPattern::new(pattern, setup.rules.scoring()));
        let dialogue = DialogueOptions {
            is_any: *any_dialogue,
            before: before.clone(),
            separator: separator.clone(),
            reply: reply.transpose().map_err(|message| Failure::bad_input("usage", message))?,
            win: win.clone(),
        };
        Ok(MakerSettings::new(setup, dialogue, self.games, self.shared.seed))
    }
}
