//! The results of `referee breaker`, for a person, a script or a grade book.

use mastermind::notation::{counted, grouped};
use mastermind::{Clue, Variant};
use serde_json::{Value, json};

use crate::referee::breaker::{
    Baseline, Baselines, BreakerFault, BreakerReport, BreakerSettings, CostliestGame, PlayedGame,
    WonGames,
};
use crate::system::output::{bold, inert_line, joined};
use crate::text::layout::{table, wrap};
use crate::text::review;

/// Longer games share the last column.
const COLUMNS: usize = 12;

/// A program has a costliest game only if it won every game.
type ReviewedReport = (BreakerReport, Option<CostliestGame>);

pub struct BreakerResults<'a> {
    pub settings: &'a BreakerSettings,
    pub programs: Vec<ReviewedReport>,
    pub baselines: Baselines,
}

impl BreakerResults<'_> {
    pub fn text(&self) -> String {
        self.text_of(&self.programs)
    }

    /// A report for each program that names no other.
    pub fn separate_texts(&self) -> Vec<String> {
        self.programs.chunks(1).map(|program| self.text_of(program)).collect()
    }

    fn text_of(&self, programs: &[ReviewedReport]) -> String {
        let Self { settings, baselines, .. } = self;
        let (rules, played) = (&settings.setup.rules, settings.secrets.len() as u64);
        let (played, all) = (grouped(played), grouped(rules.secret_count()));
        let secrets = match settings.is_sample() {
            true => format!("a sample of {played} out of {all}"),
            false => format!("all {played}"),
        };
        let mut text = format!("Rules    {rules}\nSecrets  {secrets}\n\n{}", self.table(programs));
        text += match baselines.optimum {
            None => "The optimum was not worked out.\n",
            Some(_) if settings.is_sample() => "The strategies in brackets play every secret.\n",
            Some(_) => "",
        };
        for (report, costliest) in programs {
            text += &format!("\n{}\n", bold(&inert_line(&report.command)));
            match (&report.result, costliest) {
                (Err(fault), _) => text += &fault_text(rules, fault),
                (Ok(won), Some(costliest)) => text += &costliest_text(rules, won, costliest),
                (Ok(_), None) => {}
            }
        }
        text
    }

    fn table(&self, programs: &[ReviewedReport]) -> String {
        let Baselines { optimum, is_proven, strategies } = &self.baselines;
        let mut lines = vec![["Program", "Average", "Total", "Worst"].map(String::from).to_vec()];
        let mut longest = 0;
        let mut line = |name: String, total: u64, games: u64, distribution: &[u64]| {
            longest = distribution.len().max(longest);
            let mut line =
                vec![name, format!("{:.4}", total as f64 / games as f64), grouped(total)];
            line.extend((!distribution.is_empty()).then(|| distribution.len().to_string()));
            let (own, shared) = distribution.split_at(distribution.len().min(COLUMNS - 1));
            let shared = shared.iter().copied().reduce(u64::saturating_add);
            line.extend(own.iter().copied().chain(shared).map(grouped));
            line
        };
        for (BreakerReport { command, result }, _) in programs {
            lines.push(match result {
                Ok(won) => line(inert_line(command), won.total(), won.games(), &won.distribution),
                Err(_) => vec![inert_line(command), "failed".to_owned()],
            });
        }
        let secrets = self.settings.setup.rules.secret_count();
        let best = optimum.iter().map(|it| (if *is_proven { "optimum" } else { "best found" }, it));
        for (name, baseline) in best.chain(strategies.iter().map(|it| (it.name, it))) {
            let distribution = baseline.lengths.as_ref().map_or(&[][..], |it| it.distribution());
            lines.push(line(format!("({name})"), baseline.total, secrets, distribution));
        }
        lines[0].extend((1..=longest.min(COLUMNS)).map(|guesses| {
            format!("{guesses}{}", if guesses == COLUMNS && longest > COLUMNS { "+" } else { "" })
        }));
        let columns = lines[0].len();
        lines.iter_mut().for_each(|line| line.resize(columns, String::new()));
        let text: String =
            table(&lines).lines().map(|line| format!("{}\n", line.trim_end())).collect();
        text + "\nThe numbered columns count the games that took so many guesses.\n"
    }

    pub fn json(&self) -> Value {
        let Self { settings, programs, baselines } = self;
        let rules = &settings.setup.rules;
        let program = |(report, costliest): &ReviewedReport| {
            let won = report.result.as_ref().ok();
            json!({
                "command": report.command,
                "passed": won.is_some(),
                "secrets": settings.secrets.len(),
                "total": won.map(WonGames::total),
                "average": won.map(WonGames::average),
                "max": won.map(|it| it.distribution.len()),
                "distribution": won.map(|it| &it.distribution),
                "worst_game": costliest.as_ref().map(|costliest| {
                    joined(game_json(rules, &costliest.game), json!({ "among": costliest.among, "review": costliest.review }))
                }),
                "fault": report.result.as_ref().err().map(|BreakerFault { code, message, game, errors }| {
                    joined(json!({ "code": code, "message": message, "stderr": errors }), game_json(rules, game))
                }),
            })
        };
        let baseline = |baseline: &Baseline| match &baseline.lengths {
            Some(lengths) => json!(lengths),
            None => {
                let (secrets, total) = (rules.secret_count(), baseline.total);
                json!({ "secrets": secrets, "total": total, "average": total as f64 / secrets as f64 })
            }
        };
        let named = |it: &Baseline| joined(json!({ "strategy": it.name }), baseline(it));
        json!({
            "programs": programs.iter().map(program).collect::<Value>(),
            "optimum": baselines.optimum.as_ref().map(|it| joined(baseline(it), json!({ "proven": baselines.is_proven }))),
            "strategies": baselines.strategies.iter().map(named).collect::<Value>(),
            "rules": rules.summary(),
        })
    }

    pub fn grade_book(&self) -> Vec<Vec<String>> {
        let header = ["command", "passed", "secrets", "total", "average", "max", "detail"];
        let mut rows = vec![header.map(String::from).to_vec()];
        for (BreakerReport { command, result }, _) in &self.programs {
            let secrets = self.settings.secrets.len().to_string();
            let mut row = vec![command.clone(), result.is_ok().to_string(), secrets];
            if let Ok(won) = result {
                let max = won.distribution.len().to_string();
                row.extend([won.total().to_string(), format!("{:.4}", won.average()), max]);
            }
            row.resize(header.len() - 1, String::new());
            let fault = result.as_ref().err();
            row.push(
                fault.map_or(String::new(), |it| fault_sentence(&self.settings.setup.rules, it)),
            );
            rows.push(row);
        }
        rows
    }
}

fn game_json(rules: &Variant, game: &PlayedGame) -> Value {
    let row = |row: &Clue| joined(json!({ "guess": rules.format(row.guess) }), json!(row.replies));
    let rows: Value = game.rows.iter().map(row).collect();
    json!({ "secret": rules.format(game.secret), "guesses": game.guesses, "rows": rows })
}

fn fault_sentence(rules: &Variant, BreakerFault { message, game, .. }: &BreakerFault) -> String {
    let when = match game.guesses {
        0 => "before its first guess".to_owned(),
        guesses => format!("after {}", counted(guesses as u64, "guess")),
    };
    format!("With the secret {}, {when}, {message}.", rules.format(game.secret))
}

fn fault_text(rules: &Variant, fault: &BreakerFault) -> String {
    let mut text = wrap(&fault_sentence(rules, fault), 0);
    if !fault.game.rows.is_empty() {
        let more = if fault.game.guesses > fault.game.rows.len() { " …" } else { "" };
        text += &wrap(&(rules.format_clues(&fault.game.rows) + more), 2);
    }
    if !fault.errors.is_empty() {
        text += &format!("Its last lines on standard error:\n  {}\n", fault.errors.join("\n  "));
    }
    text
}

fn costliest_text(rules: &Variant, won: &WonGames, costliest: &CostliestGame) -> String {
    let CostliestGame { game, among, review } = costliest;
    let (secret, guesses) = (rules.format(game.secret), counted(game.guesses as u64, "guess"));
    let gave_nothing =
        review.as_ref().is_some_and(|it| it.turns.iter().all(|turn| turn.cost < 1e-9));
    let mut lead = match *among {
        Some(games) if games == won.games() && gave_nothing => {
            "It gave nothing away. A longest game was".to_owned()
        }
        Some(games) if games == won.games() => "It gave most away".to_owned(),
        Some(games @ 2..) => format!("Of its {} longest games, it gave most away", grouped(games)),
        _ => "A longest game was".to_owned(),
    } + &format!(" against {secret}, in {guesses}.");
    if game.guesses > game.rows.len() {
        lead += &format!(" These are the first {}.", game.rows.len());
    }
    let rows = || wrap(&rules.format_clues(&game.rows), 2);
    wrap(&lead, 0) + "\n" + &review.as_ref().map_or_else(rows, |it| review::text(rules, it, true))
}
