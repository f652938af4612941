//! One student's page: each verdict, with their code beside it.

use super::{document, sign_and_name};
use crate::class::intake::Submission;
use crate::class::mark::Mark;
use crate::class::output::PAGE;
use grading::{Status, Verdict};
use maud::{Markup, html};

pub fn report(submission: &Submission, mark: &Mark) -> String {
    let week = &mark.verdict;
    let body = html! {
        nav { a href={ "../" (PAGE) } { "← The class" } }
        h1 { bdi { (submission.student) } }
        p { small { (week.label) " · " (week.title) " · " bdi { (submission.source) } @if submission.late { " · late" } } }
        section {
            h2 { "Score: " (mark.score()) }
            @if !mark.comment().is_empty() { p.comment { (mark.comment()) } }
            @if !mark.authors.is_empty() { p { "Authors: " (mark.authors.join(", ")) } }
            @for problem in &mark.problems { p { (problem) } }
        }
        @if let Some(answers) = &mark.answers {
            @for (verdict, file) in week.exercises.iter().zip(&answers.files) {
                (exercise(verdict, &report::message(week, verdict), file.text().unwrap_or_default()))
            }
        }
    };
    document(
        &format!("{} · {}", submission.student, week.label),
        body,
        None,
    )
}

fn exercise(verdict: &Verdict, message: &str, source: &str) -> Markup {
    let status = verdict.status.name();
    let (sign, name) = sign_and_name(status);
    let (needs_reading, at_fault) = match &verdict.status {
        Status::Failed(it) | Status::Unfinished(it) => (true, it.line),
        other => (matches!(other, Status::Blocked { .. }), None),
    };
    // Everyone has the same contract, and the teacher wrote it.
    let lines = (1..)
        .zip(source.lines())
        .skip_while(|it| it.1.starts_with("//!") || it.1.is_empty());
    html! {
        details.exercise id=(verdict.id) open[needs_reading] {
            summary {
                span class=(status) title=(name) { (sign) } " "
                b { (verdict.label()) " " code { (verdict.name) } } " "
                small { (verdict.score()) " of " (verdict.points) }
            }
            div.beside {
                pre.code { @for (number, line) in lines {
                    span.fault[at_fault == Some(number)] data-line=(number) { (line) "\n" }
                } }
                pre.verdict { @if message.is_empty() { "Passed." } @else { (message) } }
            }
        }
    }
}
