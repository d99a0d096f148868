//! The results of `referee maker`, for a person, a script or a grade book.

use serde_json::{Value, json};

use crate::referee::maker::{Check, MakerFault, MakerReport, MakerSettings, Verdict};
use crate::system::output::{bold, inert_line};
use crate::text::layout::{hanging, table, wrap};

pub fn text(reports: &[MakerReport]) -> String {
    let passed = |it: &MakerReport| {
        it.score()
            .map_or("not judged".to_owned(), |score| format!("{score} of {}", it.checks.len()))
    };
    let (mut lines, mut failed) =
        (vec![vec!["Program".into(), "Passed".into()]], vec!["Failed".into()]);
    for report in reports {
        lines.push(vec![inert_line(&report.command), passed(report)]);
        failed.push(report.ids(Some(false)).join(", "));
    }
    let mut text = String::new();
    for (line, failed) in table(&lines).lines().zip(failed) {
        text += format!("{line}  {failed}").trim_end();
        text.push('\n');
    }
    for report in reports {
        let details = details(report);
        if !details.is_empty() {
            text += &format!("\n{}\n{details}", bold(&inert_line(&report.command)));
        }
    }
    text
}

fn details(report: &MakerReport) -> String {
    let mut text = String::new();
    for (check, verdict) in &report.checks {
        if let Some(detail) = detail(verdict) {
            let label = match verdict.passed() {
                Some(true) => format!("  {} passes: ", check.id()),
                Some(false) => format!("  {}: ", check.id()),
                None => "  ".to_owned(),
            };
            text += &hanging(&label, &inert_line(detail));
        }
        if let Some(fault) = evidence(verdict) {
            text.extend(fault.transcript.lines().map(|line| format!("      {line}\n")));
        }
    }
    let not_made = report.ids(None);
    if !not_made.is_empty() {
        text += &wrap(&format!("Could not be checked: {}.", not_made.join(", ")), 2);
    }
    text
}

fn detail(verdict: &Verdict) -> Option<&str> {
    match verdict {
        Verdict::Passed { remark } => remark.as_deref(),
        _ => evidence(verdict).map(|fault| fault.detail.as_str()),
    }
}

fn evidence(verdict: &Verdict) -> Option<&MakerFault> {
    match verdict {
        Verdict::Passed { .. } => None,
        Verdict::Failed(fault) => Some(fault),
        Verdict::NotMade(obstacle) => obstacle.as_ref(),
    }
}

fn checks_json(report: &MakerReport) -> Value {
    let unmade = report.checks.iter().map(|(_, it)| it).filter(|it| it.passed().is_none());
    let reason = unmade.filter_map(detail).next();
    let reason = reason.unwrap_or("Another fault kept it from being checked.");
    let check = |(check, verdict): &(_, Verdict)| {
        let transcript = evidence(verdict).map_or("", |fault| &fault.transcript);
        let detail =
            detail(verdict).unwrap_or(if verdict.passed().is_none() { reason } else { "" });
        json!({ "id": Check::id(*check), "passed": verdict.passed(), "detail": detail, "transcript": transcript })
    };
    report.checks.iter().map(check).collect()
}

pub fn json(settings: &MakerSettings, reports: &[MakerReport]) -> Value {
    let program = |report: &MakerReport| json!({ "command": report.command, "passed": report.passed(), "checks": checks_json(report) });
    json!({
        "programs": reports.iter().map(program).collect::<Value>(),
        "game": settings.setup.preset.name(),
        "rules": settings.rules.summary(),
    })
}

pub fn grade_book(settings: &MakerSettings, reports: &[MakerReport]) -> Vec<Vec<String>> {
    let ids = settings.checks().iter().map(|check| check.id());
    let header = ["command", "passed", "checks_passed"].into_iter().chain(ids).chain(["detail"]);
    let row = |report: &MakerReport| {
        let score = report.score().map_or(String::new(), |score| score.to_string());
        let mut row = vec![report.command.clone(), report.passed().to_string(), score];
        let verdicts = || report.checks.iter().map(|(_, verdict)| verdict);
        row.extend(verdicts().map(|it| it.passed().map_or(String::new(), |it| it.to_string())));
        row.push(verdicts().filter_map(detail).collect::<Vec<_>>().join(" "));
        row
    };
    [header.map(String::from).collect()].into_iter().chain(reports.iter().map(row)).collect()
}
