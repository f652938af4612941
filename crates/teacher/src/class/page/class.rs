//! The class at a glance. Every figure on it counts the rows of grades.csv.

use super::{Note, STATUSES, document, sign_and_name};
use crate::class::mark::Work;
use crate::class::name::without_accents;
use crate::class::output::REPORTS;
use crate::class::table::{Cell, Row, columns, max_score, needing_a_look};
use course::{Exercise, Week};
use maud::{Markup, PreEscaped, html};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A longer list has the rest folded away.
const SHOWN_ITEMS: usize = 10;
const MAX_BARS: u32 = 25;
const BAR_PIXELS: usize = 64;
/// Below this share of the points, a student is listed as needing help.
const HELP_PERCENT: u32 = 60;

struct Class<'a> {
    week: &'a Week,
    rows: &'a [Row<'a>],
    /// How many rows have each name.
    namesakes: BTreeMap<String, usize>,
}

pub fn class(course_title: &str, week: &Week, rows: &[Row], notes: &[Note]) -> String {
    let mut namesakes = BTreeMap::new();
    for row in rows {
        *namesakes.entry(without_accents(&row.student)).or_default() += 1;
    }
    let class = Class {
        week,
        rows,
        namesakes,
    };
    let title = format!("{} · {}", week.label(), week.title);
    let body = html! {
        h1 { (title) }
        (overview(max_score(week), rows))
        (class.needing_help())
        (class.mistakes())
        (class.problems())
        @for note in notes {
            (list(&note.title, note.lines.iter().map(|line| html! { li.line { (line) } }).collect()))
        }
        (class.grid())
    };
    document(
        &format!("{title} · {course_title}"),
        body,
        Some(include_str!("table.js")),
    )
}

fn overview(max_score: u32, rows: &[Row]) -> Markup {
    let mut marks: Vec<f64> = rows.iter().map(Row::mark).collect();
    marks.sort_by(f64::total_cmp);
    let full = marks
        .iter()
        .filter(|&&mark| mark >= f64::from(max_score))
        .count();
    let unusable = rows.iter().filter(|row| row.work == Work::None).count();
    let step = max_score / MAX_BARS + 1;
    let mut bars = vec![0; (max_score / step + 1) as usize];
    for &mark in &marks {
        bars[((mark as u32).min(max_score) / step) as usize] += 1;
    }
    let tallest = bars.iter().copied().max().unwrap_or(0).max(1);
    html! {
        section.overview {
            dl {
                div { dt { "Submissions" } dd { (rows.len()) } }
                div { dt { "Median score" } dd { (median(&marks)) " " small { "of " (max_score) } } }
                div { dt { "Full marks" } dd { (full) } }
                div { dt { "Unusable, and counted as 0" } dd { (unusable) } }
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

fn median(sorted: &[f64]) -> f64 {
    let low = sorted.get(sorted.len().saturating_sub(1) / 2);
    let middle = low.zip(sorted.get(sorted.len() / 2));
    middle.map_or(0.0, |(low, high)| ((low + high) * 500.0).round() / 1000.0)
}

/// Such as "67%".
fn percent(part: usize, whole: usize) -> String {
    format!("{}%", (200 * part + whole) / (2 * whole).max(1))
}

/// Nothing, if there are no items.
fn list(title: &str, items: Vec<Markup>) -> Markup {
    let (shown, rest) = items.split_at(items.len().min(SHOWN_ITEMS));
    html! {
        @if !items.is_empty() {
            section {
                h2 { (title) }
                ul.list { @for item in shown { (item) } }
                @if !rest.is_empty() {
                    details {
                        summary { "and " (rest.len()) " more" }
                        ul.list { @for item in rest { (item) } }
                    }
                }
            }
        }
    }
}

/// The students who made one mistake.
struct Group<'a> {
    exercise: &'a Exercise,
    says: &'a str,
    rows: Vec<&'a Row<'a>>,
}

impl Class<'_> {
    /// The lowest first, each with where they first went wrong.
    fn needing_help(&self) -> Markup {
        let most = max_score(self.week);
        let is_low = |row: &&Row| {
            row.work != Work::None && row.mark() * 100.0 < f64::from(most * HELP_PERCENT)
        };
        let mut rows: Vec<&Row> = self.rows.iter().filter(is_low).collect();
        rows.sort_by(|a, b| a.mark().total_cmp(&b.mark()));
        let item = |row: &Row| {
            let mut cells = columns(self.week).zip(&row.cells);
            let unfinished = cells.find(|it| it.1.status != "passed").map(|it| it.0);
            html! { li {
                div { (self.link(row)) " " b { (row.mark()) } }
                div {
                    @if let Some(failure) = row.failures(self.week).first() { (failure) }
                    @else if let Some(it) = unfinished { "Has not finished " (it.label()) " " (it.name) "." }
                }
            } }
        };
        let title = format!("Who needs help: under {HELP_PERCENT}% of the points");
        list(&title, rows.into_iter().map(item).collect())
    }

    /// The most common first.
    fn mistakes(&self) -> Markup {
        let mut groups = BTreeMap::new();
        for row in self.rows {
            for (column, (exercise, cell)) in columns(self.week).zip(&row.cells).enumerate() {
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
        list(
            "The most common mistakes",
            groups.iter().map(|it| self.mistake(it)).collect(),
        )
    }

    fn mistake(&self, group: &Group) -> Markup {
        let count = group.rows.len();
        let share = percent(count, self.rows.len());
        html! {
            li {
                div {
                    b { (terminal::counted(count, "student")) }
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
                            (self.link(row))
                        }
                    }
                }
            }
        }
    }

    fn problems(&self) -> Markup {
        let item = |row: &Row| {
            html! { li {
                div { (self.link(row)) }
                div { @for problem in &row.problems { p { (problem) } } }
            } }
        };
        list(
            "Submissions to look at",
            needing_a_look(self.rows).into_iter().map(item).collect(),
        )
    }

    fn grid(&self) -> Markup {
        let passed = |column: usize| {
            let passed = self
                .rows
                .iter()
                .filter(|row| row.cells[column].status == "passed");
            percent(passed.count(), self.rows.len())
        };
        html! {
            section.grid {
                h2 { "Students and exercises" }
                p.key { small {
                    @for (status, sign, name) in STATUSES {
                        span class=(status) { (sign) } (name) (PreEscaped("&emsp;"))
                    }
                } }
                p.search {
                    input type="search" aria-label="Search the table" placeholder="Search names, ids and mistakes";
                    " " output {} " " small { "A heading sorts, and a name opens the report." }
                }
                table {
                    thead {
                        tr {
                            th scope="col" { button { "Student" } }
                            th scope="col" { button { "Score" } }
                            @for exercise in columns(self.week) {
                                th scope="col" { button { span { (exercise.label()) br; code { (exercise.name) } } } }
                            }
                        }
                        tr {
                            td { "Passed" }
                            td {}
                            @for column in 0..columns(self.week).count() { td { (passed(column)) } }
                        }
                    }
                    tbody { @for row in self.rows { (self.grid_row(row)) "\n" } }
                }
            }
        }
    }

    fn grid_row(&self, row: &Row) -> Markup {
        html! {
            tr {
                th scope="row" title=(row.submission.source) {
                    (self.link(row))
                    @if row.submission.late { " " small { "late" } }
                }
                td.score.adjusted[row.is_adjusted()] title=(row.reason()) { (row.mark()) }
                @if row.work == Work::None {
                    td.unusable colspan=(row.cells.len()) title=(row.reason()) { "unusable" }
                } @else {
                    @for cell in &row.cells { (grid_cell(cell)) }
                }
            }
        }
    }

    fn link(&self, row: &Row) -> Markup {
        let has_namesake = self.namesakes[&without_accents(&row.student)] > 1;
        let distinction = row
            .id
            .map_or(row.submission.source.clone(), |id| id.to_string());
        html! {
            a href={ (REPORTS) "/" (row.name) ".html" } { bdi { (row.student) } }
            @if has_namesake { " " small { bdi { (distinction) } } }
        }
    }
}

fn grid_cell(cell: &Cell) -> Markup {
    let (sign, name) = sign_and_name(cell.status);
    let title = cell.mistake.as_ref().map_or(name, |mistake| &mistake.says);
    html! { td class=(cell.status) title=(title) { (sign) } }
}
