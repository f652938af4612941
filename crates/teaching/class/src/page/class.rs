//! The class at a glance. Every figure on it counts the rows of grades.csv.

use super::document::{Note, STATUSES, document, sign_and_name};
use crate::output::REPORTS;
use crate::register::{Mark, Student, needing_a_look};
use crate::score::{Cell, columns, max_score};
use course::{Exercise, Points, Week};
use gradebook::{People, without_accents};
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
    students: &'a [Student<'a>],
    people: &'a People,
    /// How many students have each name.
    namesakes: BTreeMap<String, usize>,
}

pub fn class(
    course_title: &str,
    week: &Week,
    students: &[Student],
    people: &People,
    notes: &[&Note],
) -> String {
    let mut namesakes = BTreeMap::new();
    for student in students {
        *namesakes.entry(without_accents(&student.name)).or_default() += 1;
    }
    let class = Class {
        week,
        students,
        people,
        namesakes,
    };
    let title = format!("{} · {}", week.label(), week.title);
    let body = html! {
        h1 { (title) }
        p.search {
            input type="search" aria-label="Search the students" placeholder="Search names, ids, exercises and mistakes";
            " " output {}
        }
        (overview(max_score(week), students))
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

fn overview(max_score: Points, students: &[Student]) -> Markup {
    let mut marks: Vec<f64> = students
        .iter()
        .filter_map(|student| student.mark.value())
        .collect();
    marks.sort_by(f64::total_cmp);
    let full = marks
        .iter()
        .filter(|&&mark| mark >= f64::from(max_score))
        .count();
    let is_counted_as_0 =
        |student: &&Student| student.is_unusable() && student.mark == Mark::Checked(Points::ZERO);
    let unusable = students.iter().filter(is_counted_as_0).count();
    let unmarked = students.len() - marks.len();
    let highest = f64::from(max_score) as u32;
    let step = highest / MAX_BARS + 1;
    let mut bars = vec![0; (highest / step + 1) as usize];
    for &mark in &marks {
        bars[((mark as u32).min(highest) / step) as usize] += 1;
    }
    let tallest = bars.iter().copied().max().unwrap_or(0).max(1);
    html! {
        section.overview {
            dl {
                div { dt { "Students" } dd { (students.len()) } }
                div { dt { "Median score" } dd { (median(&marks)) " " small { "of " (max_score) } } }
                div { dt { "Full marks" } dd { (full) } }
                div { dt { "Unusable, and counted as 0" } dd { (unusable) } }
                @if unmarked > 0 { div { dt { "Without a mark" } dd { (unmarked) } } }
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
    students: Vec<&'a Student<'a>>,
}

impl Class<'_> {
    /// The lowest first, each with where they first went wrong.
    fn needing_help(&self) -> Markup {
        let most = max_score(self.week);
        let mut low: Vec<(f64, &Student)> = (self.students.iter())
            .filter(|student| !student.is_excused)
            .filter_map(|student| Some((student.mark.value()?, student)))
            .filter(|(mark, _)| mark * 100.0 < f64::from(most) * f64::from(HELP_PERCENT))
            .collect();
        low.sort_by(|a, b| a.0.total_cmp(&b.0));
        let items = low.into_iter().map(|(mark, student)| {
            html! { li {
                div { (self.link(student)) " " b { (mark) } }
                div { (self.first_trouble(student)) }
            } }
        });
        let title = format!("Who needs help: under {HELP_PERCENT}% of the points");
        list(&title, items.collect())
    }

    fn first_trouble(&self, student: &Student) -> String {
        let Some(work) = student.work else {
            return "Handed in nothing.".to_owned();
        };
        if student.is_unusable() {
            return "Their submission cannot be used.".to_owned();
        }
        let unfinished = || {
            let mut cells = columns(self.week).zip(&work.score.cells);
            let (exercise, _) = cells.find(|(_, cell)| cell.status != "passed")?;
            Some(format!(
                "Has not finished {} {}.",
                exercise.label(),
                exercise.name
            ))
        };
        let failure = work.score.failures(self.week).into_iter().next();
        failure.or_else(unfinished).unwrap_or_default()
    }

    /// The most common first.
    fn mistakes(&self) -> Markup {
        let mut groups = BTreeMap::new();
        for student in self.students {
            for (column, (exercise, cell)) in columns(self.week).zip(cells(student)).enumerate() {
                if let Some(mistake) = &cell.mistake {
                    let group = groups.entry((column, &mistake.id)).or_insert(Group {
                        exercise,
                        says: &mistake.says,
                        students: Vec::new(),
                    });
                    group.students.push(student);
                }
            }
        }
        let mut groups: Vec<Group> = groups.into_values().collect();
        groups.sort_by_key(|group| Reverse(group.students.len()));
        let items = groups.iter().map(|group| self.mistake(group));
        list("The most common mistakes", items.collect())
    }

    fn mistake(&self, group: &Group) -> Markup {
        let count = group.students.len();
        let share = percent(count, self.students.len());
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
                        @for (index, student) in group.students.iter().enumerate() {
                            @if index > 0 { ", " }
                            (self.link(student))
                        }
                    }
                }
            }
        }
    }

    fn problems(&self) -> Markup {
        let items = needing_a_look(self.students).into_iter().map(|student| {
            html! { li {
                div { (self.link(student)) }
                div { @for problem in student.problems() { p { (problem) } } }
            } }
        });
        list("Submissions to look at", items.collect())
    }

    fn grid(&self) -> Markup {
        let passed = |column: usize| {
            let cells = self
                .students
                .iter()
                .filter_map(|student| cells(student).get(column));
            percent(
                cells.filter(|cell| cell.status == "passed").count(),
                self.students.len(),
            )
        };
        html! {
            section.grid {
                h2 { "Students and exercises" }
                p.key { small {
                    @for (status, sign, name) in STATUSES {
                        span class=(status) { (sign) } (name) (PreEscaped("&emsp;"))
                    }
                } }
                p.help { small { "A heading sorts, and a name opens the report." } }
                div.scroll { table {
                    thead {
                        tr {
                            th scope="col" { button { "Student" } }
                            th scope="col" { button { "Score" } }
                            @for exercise in columns(self.week) {
                                th scope="col" { button { span { (exercise.label()) " " br; code { (exercise.name) } } } }
                            }
                        }
                        tr {
                            td { "Passed" }
                            td {}
                            @for column in 0..columns(self.week).count() { td { (passed(column)) } }
                        }
                    }
                    tbody { @for student in self.students { (self.grid_row(student)) "\n" } }
                } }
            }
        }
    }

    fn grid_row(&self, student: &Student) -> Markup {
        let is_adjusted = matches!(student.mark, Mark::Adjusted(_));
        let (width, reason) = (columns(self.week).count(), student.reason());
        html! {
            tr {
                th scope="row" title=(self.other_names(student)) {
                    (self.link(student))
                    @if student.is_late { " " small { "late" } }
                    @if student.is_excused { " " small { "excused" } }
                }
                td.score.adjusted[is_adjusted] title=(reason) { (student.mark) }
                @if student.work.is_none() {
                    td.unusable colspan=(width) { "no submission" }
                } @else if student.is_unusable() {
                    td.unusable colspan=(width) title=(reason) { "unusable" }
                } @else {
                    @for cell in cells(student) { (grid_cell(cell)) }
                }
            }
        }
    }

    /// All else by which a teacher may search for the student.
    fn other_names(&self, student: &Student) -> String {
        let mut names: Vec<String> = student.id.iter().map(u64::to_string).collect();
        let submission = student.work.map(|work| work.submission);
        names.extend(submission.map(|submission| submission.source.clone()));
        if let Some(person) = student.person.map(|at| &self.people.list[at])
            && !submission.is_some_and(|submission| submission.is_blind)
        {
            names.extend(
                person
                    .logins
                    .iter()
                    .chain([&person.group, &person.team])
                    .cloned(),
            );
        }
        names.retain(|name| !name.is_empty());
        names.dedup();
        names.join(" · ")
    }

    fn link(&self, student: &Student) -> Markup {
        let has_namesake = self.namesakes[&without_accents(&student.name)] > 1;
        let source = student.work.map(|work| work.submission.source.clone());
        let distinction = student.id.map(|id| id.to_string()).or(source);
        html! {
            a href={ (REPORTS) "/" (student.file_name) ".html" } { bdi { (student.name) } }
            @if has_namesake { " " small { bdi { (distinction.unwrap_or_default()) } } }
        }
    }
}

/// None without a submission.
fn cells<'a>(student: &Student<'a>) -> &'a [Cell] {
    student.work.map_or(&[], |work| &work.score.cells)
}

fn grid_cell(cell: &Cell) -> Markup {
    let (sign, name) = sign_and_name(cell.status);
    let title = cell.mistake.as_ref().map_or(name, |mistake| &mistake.says);
    html! { td class=(cell.status) title=(title) { (sign) } }
}
