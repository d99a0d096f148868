use mastermind::Preset;
use mastermind::app::{Calendar, CoachClient, Statistics};
use serde_json::json;

use crate::system::failure::Result;
use crate::system::store::{DataFolder, report_notices};
use crate::system::{output, watch};
use crate::text::statistics;

#[derive(clap::Args)]
pub struct Args {
    /// Chart your skill in your latest games; each takes a review the first time
    #[arg(long)]
    costs: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result {
    let mut store = DataFolder::open().store();
    let mut statistics = Statistics::open(&mut store);
    if !args.costs {
        statistics = statistics.without_charts();
    }
    let days = Calendar::open(Preset::Classic.into(), &mut store).view(store.clock())?;
    report_notices(&mut store);
    while let Some(question) = statistics.questions().pop().cloned() {
        statistics.receive(&question, &watch::with_spinner(|| question.answer()), &mut store);
    }
    let (record, mut report) = (statistics.view(), json!(statistics.stats()));
    report["daily"] = json!({ "streak": days.streak, "longest_streak": days.longest_streak });
    for (index, tally) in record.tallies.iter().enumerate().filter(|_| args.costs) {
        report["games"][index]["costs"] = tally.scores.iter().map(|it| it.cost).collect();
        report["games"][index]["skills"] = tally.scores.iter().map(|it| it.skill).collect();
    }
    Ok(output::print_either(args.json, &report, || statistics::text(&record, Some(&days)))?)
}
