//! The results of `referee breaker`, for a person, a script or a grade book.

use mastermind::Variant;
use mastermind::notation::{counted, grouped};
use serde_json::{Value, json};

use crate::referee::breaker::{Fault, Game, Record, Report, Standard, Standards, Trial, Worst};
use crate::system::output::{bold, inert_line, joined};
use crate::text::layout::{table, wrap};
use crate::text::{advice, chart};

/// Longer games share the last column.
const COLUMNS: usize = 12;

pub struct Results<'a> {
    pub trial: &'a Trial,
    /// Each with the game in which it gave most away, if it won them all.
    pub programs: Vec<(Report, Option<Worst>)>,
    pub standards: Standards,
}

impl Results<'_> {
    pub fn text(&self) -> String {
        let Self { trial, programs, standards } = self;
        let (rules, played) = (&trial.setup.rules, trial.secrets.len() as u64);
        let secrets = match trial.is_sample() {
            true => {
                format!("a sample of {} out of {}", grouped(played), grouped(rules.secret_count()))
            }
            false => format!("all {}", grouped(played)),
        };
        let mut text = format!("Rules    {rules}\nSecrets  {secrets}\n\n{}", self.table());
        text += match standards.optimum {
            None => "The optimum was not worked out.\n",
            Some(_) if trial.is_sample() => "The strategies in brackets play every secret.\n",
            Some(_) => "",
        };
        for (report, worst) in programs {
            text += &format!("\n{}\n", bold(&inert_line(&report.command)));
            match (&report.result, worst) {
                (Err(fault), _) => text += &fault_text(rules, fault),
                (Ok(record), Some(worst)) => text += &worst_text(rules, record, worst),
                (Ok(_), None) => {}
            }
        }
        text
    }

    fn table(&self) -> String {
        let Standards { optimum, is_proven, strategies } = &self.standards;
        let programs = self.programs.iter().map(|(report, _)| {
            let record = report.result.as_ref().ok();
            (
                inert_line(&report.command),
                record.map(|it| (it.total(), it.games(), &it.distribution[..])),
            )
        });
        let secrets = self.trial.setup.rules.secret_count();
        let best = optimum.iter().map(|it| (if *is_proven { "optimum" } else { "best found" }, it));
        let standards =
            best.chain(strategies.iter().map(|it| (it.name, it))).map(|(name, standard)| {
                let distribution =
                    standard.lengths.as_ref().map_or(&[][..], |it| it.distribution());
                (format!("({name})"), Some((standard.total, secrets, distribution)))
            });
        let entries: Vec<_> = programs.chain(standards).collect();
        let longest =
            entries.iter().filter_map(|(_, it)| Some(it.as_ref()?.2.len())).max().unwrap_or(0);

        let mut header = ["Program", "Average", "Total", "Worst"].map(String::from).to_vec();
        header.extend((1..=longest.min(COLUMNS)).map(|guesses| {
            format!("{guesses}{}", if guesses == COLUMNS && longest > COLUMNS { "+" } else { "" })
        }));
        let mut lines = vec![header];
        for (name, figures) in entries {
            let mut line = vec![name];
            match figures {
                Some((total, games, distribution)) => {
                    line.extend([format!("{:.4}", total as f64 / games as f64), grouped(total)]);
                    line.extend((!distribution.is_empty()).then(|| distribution.len().to_string()));
                    let (own, shared) = distribution.split_at(distribution.len().min(COLUMNS - 1));
                    line.extend(
                        own.iter()
                            .copied()
                            .chain(shared.iter().copied().reduce(u64::saturating_add))
                            .map(grouped),
                    );
                }
                None => line.push("failed".to_owned()),
            }
            line.resize(lines[0].len(), String::new());
            lines.push(line);
        }
        let text: String =
            table(&lines).lines().map(|line| format!("{}\n", line.trim_end())).collect();
        text + "\nThe numbered columns count the games that took so many guesses.\n"
    }

    pub fn json(&self) -> Value {
        let Self { trial, programs, standards } = self;
        let rules = &trial.setup.rules;
        let program = |(report, worst): &(Report, Option<Worst>)| {
            let record = report.result.as_ref().ok();
            json!({
                "command": report.command,
                "passed": record.is_some(),
                "secrets": trial.secrets.len(),
                "total": record.map(Record::total),
                "average": record.map(Record::average),
                "max": record.map(|it| it.distribution.len()),
                "distribution": record.map(|it| &it.distribution),
                "worst_game": worst.as_ref().map(|worst| {
                    joined(game_json(rules, &worst.game), json!({ "among": worst.among, "review": worst.review }))
                }),
                "fault": report.result.as_ref().err().map(|Fault { code, message, game, errors }| {
                    joined(json!({ "code": code, "message": message, "stderr": errors }), game_json(rules, game))
                }),
            })
        };
        let standard = |standard: &Standard| match &standard.lengths {
            Some(lengths) => Value::Object(chart::json(lengths)),
            None => {
                let (secrets, total) = (rules.secret_count(), standard.total);
                json!({ "secrets": secrets, "total": total, "average": total as f64 / secrets as f64 })
            }
        };
        let named = standards
            .strategies
            .iter()
            .map(|it| joined(json!({ "strategy": it.name }), standard(it)));
        json!({
            "programs": programs.iter().map(program).collect::<Value>(),
            "optimum": standards.optimum.as_ref().map(|it| joined(standard(it), json!({ "proven": standards.is_proven }))),
            "strategies": named.collect::<Value>(),
            "rules": rules.summary(),
        })
    }

    pub fn grade_book(&self) -> Vec<Vec<String>> {
        let header = ["command", "passed", "secrets", "total", "average", "max", "detail"];
        let row = |(report, _): &(Report, _)| {
            let mut row = vec![
                report.command.clone(),
                report.result.is_ok().to_string(),
                self.trial.secrets.len().to_string(),
            ];
            row.extend(match &report.result {
                Ok(it) => [
                    it.total().to_string(),
                    format!("{:.4}", it.average()),
                    it.distribution.len().to_string(),
                    String::new(),
                ],
                Err(fault) => [
                    String::new(),
                    String::new(),
                    String::new(),
                    fault_sentence(&self.trial.setup.rules, fault),
                ],
            });
            row
        };
        [header.map(String::from).to_vec()]
            .into_iter()
            .chain(self.programs.iter().map(row))
            .collect()
    }
}

fn game_json(rules: &Variant, game: &Game) -> Value {
    let rows = game
        .rows
        .iter()
        .map(|row| joined(json!({ "guess": rules.format(row.guess) }), json!(row.replies)));
    json!({ "secret": rules.format(game.secret), "guesses": game.guesses, "rows": rows.collect::<Value>() })
}

fn fault_sentence(rules: &Variant, Fault { message, game, .. }: &Fault) -> String {
    let when = match game.guesses {
        0 => "before its first guess".to_owned(),
        guesses => format!("after {}", counted(guesses as u64, "guess")),
    };
    format!("With the secret {}, {when}, {message}.", rules.format(game.secret))
}

fn fault_text(rules: &Variant, fault: &Fault) -> String {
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

fn worst_text(rules: &Variant, record: &Record, Worst { game, among, review }: &Worst) -> String {
    let (secret, guesses) = (rules.format(game.secret), counted(game.guesses as u64, "guess"));
    let gave_nothing =
        review.as_ref().is_some_and(|it| it.turns.iter().all(|turn| turn.cost < 1e-9));
    let mut lead = match *among {
        Some(games) if games == record.games() && gave_nothing => {
            "It gave nothing away. A longest game was".to_owned()
        }
        Some(games) if games == record.games() => "It gave most away".to_owned(),
        Some(games @ 2..) => format!("Of its {} longest games, it gave most away", grouped(games)),
        _ => "A longest game was".to_owned(),
    } + &format!(" against {secret}, in {guesses}.");
    if game.guesses > game.rows.len() {
        lead += &format!(" These are the first {}.", game.rows.len());
    }
    let rows = || wrap(&rules.format_clues(&game.rows), 2);
    format!(
        "{}\n{}",
        wrap(&lead, 0),
        review.as_ref().map_or_else(rows, |it| advice::review(rules, it))
    )
}
