//! The teacher's page: one HTML file that needs no scripts and no network.

use super::mark::Work;
use super::table::{Cell, Row, columns, max_score, needing_a_look};
use course::{Exercise, Week};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SHOWN_MISTAKES: usize = 10;
const MAX_BARS: u32 = 25;
const BAR_PIXELS: usize = 64;

/// Each status as JSON spells it, with its sign and its name.
const STATUSES: [(&str, &str, &str); 4] = [
    ("passed", "✓", "passed"),
    ("failed", "✗", "failed"),
    ("blocked", "…", "blocked by an earlier one"),
    ("not_started", "·", "not started"),
];

pub fn html(course_title: &str, week: &Week, rows: &[Row]) -> String {
    let usable: Vec<&Row> = rows.iter().filter(|row| row.work != Work::None).collect();
    let title = format!("{} · {}", week.label(), week.title);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            title { (title) " · " (course_title) }
            style { (PreEscaped(include_str!("page.css"))) }
            h1 { (title) }
            (overview(max_score(week), rows.len(), &usable))
            (mistakes(week, &usable))
            (problems(rows))
            (grid(week, rows, &usable))
        }
    };
    // The template escapes markup, and this shows control characters.
    terminal::visible(&page.into_string()) + "\n"
}

fn overview(max_score: u32, total: usize, usable: &[&Row]) -> Markup {
    let mut scores: Vec<u32> = usable.iter().map(|row| row.score).collect();
    scores.sort_unstable();
    let full = scores.iter().filter(|&&score| score == max_score).count();
    let step = max_score / MAX_BARS + 1;
    let mut bars = vec![0; (max_score / step + 1) as usize];
    for score in &scores {
        bars[(score / step) as usize] += 1;
    }
    let tallest = bars.iter().copied().max().unwrap_or(0).max(1);
    html! {
        section.overview {
            dl {
                div { dt { "Submissions" } dd { (total) } }
                div { dt { "Median score" } dd { (median(&scores)) " " small { "of " (max_score) } } }
                div { dt { "Full marks" } dd { (full) } }
                div { dt { "Unusable" } dd { (total - usable.len()) } }
            }
            ol.scores aria-label="Students by score" {
                @for (bar, count) in (0..).zip(bars) {
                    li {
                        @if count > 0 { (count) }
                        i style={ "height:" (BAR_PIXELS * count / tallest) "px" } {}
                        b { (bar * step) }
                    }
                }
            }
        }
    }
}

fn median(sorted: &[u32]) -> String {
    let low = sorted.get(sorted.len().saturating_sub(1) / 2);
    let middle = low.zip(sorted.get(sorted.len() / 2));
    let median = middle.map_or(0.0, |(low, high)| f64::from(low + high) / 2.0);
    median.to_string()
}

/// The students who made one mistake.
struct Group<'a> {
    exercise: &'a Exercise,
    says: &'a str,
    rows: Vec<&'a Row<'a>>,
}

/// The most common first.
fn group_by_mistake<'a>(week: &'a Week, usable: &[&'a Row]) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for &row in usable {
        for (column, (exercise, cell)) in columns(week).zip(&row.cells).enumerate() {
            if let Some(mistake) = &cell.mistake {
                let group = groups.entry((column, &mistake.id)).or_insert(Group {
                    exercise,
                    says: &mistake.says,
                    rows: Vec::new(),
                });
                group.rows.push(row);
            }
        }
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.rows.len()));
    groups
}

fn mistakes(week: &Week, usable: &[&Row]) -> Markup {
    let groups = group_by_mistake(week, usable);
    html! {
        section {
            h2 { "The most common mistakes" }
            @if groups.is_empty() {
                p { "Nothing that was started has a mistake in it." }
            } @else {
                ol.list {
                    @for group in groups.iter().take(SHOWN_MISTAKES) {
                        (mistake(group, usable.len()))
                    }
                }
            }
        }
    }
}

fn mistake(group: &Group, class_size: usize) -> Markup {
    let count = group.rows.len();
    let share = format!("{}%", 100 * count / class_size);
    html! {
        li {
            div {
                b { (count) @if count == 1 { " student" } @else { " students" } }
                " " small { (share) }
                div.share { i style={ "width:" (share) } {} }
            }
            div {
                b { (group.exercise.label()) " " code { (group.exercise.name) } }
                " " (group.says)
                details {
                    summary { "Who" }
                    @for (index, row) in group.rows.iter().enumerate() {
                        @if index > 0 { ", " }
                        (link(row))
                    }
                }
            }
        }
    }
}

fn problems(rows: &[Row]) -> Markup {
    let rows = needing_a_look(rows);
    html! {
        @if !rows.is_empty() {
            section {
                h2 { "Submissions to look at" }
                ul.list.short {
                    @for row in rows {
                        li {
                            div { (link(row)) }
                            div { @for problem in &row.problems { p { (problem) } } }
                        }
                    }
                }
            }
        }
    }
}

fn grid(week: &Week, rows: &[Row], usable: &[&Row]) -> Markup {
    let percent_passed = |column: usize| {
        let passed = usable
            .iter()
            .filter(|row| row.cells[column].status == "passed");
        100 * passed.count() / usable.len().max(1)
    };
    html! {
        section {
            h2 { "Students and exercises" }
            p.key { small {
                @for (status, sign, name) in STATUSES {
                    span class=(status) { (sign) } (name) (PreEscaped("&emsp;"))
                }
                "Point at a failure to see why; a name opens the report."
            } }
            div.grid { table {
                thead {
                    tr {
                        th { "Student" }
                        th { "Score" }
                        @for exercise in columns(week) {
                            th { span { (exercise.label()) br; code { (exercise.name) } } }
                        }
                    }
                    tr {
                        td { "Passed" }
                        td {}
                        @for column in 0..columns(week).count() {
                            td { (percent_passed(column)) "%" }
                        }
                    }
                }
                tbody { @for row in rows { (grid_row(row)) "\n" } }
            } }
        }
    }
}

fn grid_row(row: &Row) -> Markup {
    html! {
        tr {
            th scope="row" {
                (link(row))
                @if row.submission.late { " " small { "late" } }
            }
            td.score { (row.score) }
            @if row.work == Work::None {
                td.unusable colspan=(row.cells.len()) title=(row.reason()) { "unusable" }
            } @else {
                @for cell in &row.cells { (grid_cell(cell)) }
            }
        }
    }
}

fn grid_cell(cell: &Cell) -> Markup {
    let known = STATUSES.into_iter().find(|it| it.0 == cell.status);
    let (status, sign, name) = known.unwrap_or_default();
    let title = cell.mistake.as_ref().map_or(name, |mistake| &mistake.says);
    html! { td class=(status) title=(title) { (sign) } }
}

fn link(row: &Row) -> Markup {
    html! { a href=(row.report) { bdi { (row.submission.student) } } }
}
