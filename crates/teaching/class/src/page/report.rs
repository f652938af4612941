//! One student's page: each verdict, with their code beside it.

use super::document::{document, sign_and_name};
use crate::StudentReport;
use crate::output::PAGE;
use crate::register::Student;
use grading::{Status, Verdict};
use maud::{Markup, html};

/// `sources` has the text of each exercise's file, or nothing if none was read.
pub fn report(student: &Student, report: &StudentReport, sources: &[String]) -> String {
    let week = report.verdict;
    let body = html! {
        nav { a href={ "../" (PAGE) } { "← The class" } }
        h1 { bdi { (student.name) } }
        p { small {
            (week.label) " · " (week.title)
            @if let Some(work) = student.work { " · " bdi { (work.submission.source) } }
            @if student.is_late { " · late" }
        } }
        section {
            h2 { "Score: " (report.score()) }
            @if !report.comment.is_empty() { p.comment { (report.comment) } }
            @if !report.authors.is_empty() { p { "Authors: " (report.authors.join(", ")) } }
            @for problem in student.problems() { p { (problem) } }
        }
        @for (verdict, source) in week.exercises.iter().zip(sources) {
            (exercise(verdict, &::report::message(week, verdict), source))
        }
    };
    document(&format!("{} · {}", student.name, week.label), body, None)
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
