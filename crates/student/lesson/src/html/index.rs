//! The page that lists the weeks.

use super::figures::Recorded;
use super::page::{INDEX_FILE, Page, document, file_name, top_bar};
use super::player::{self, Embedded};
use crate::Lesson;
use crate::document::{Block, plain_text};
use anyhow::Result;
use course::{Course, Kind, Week, escape_markup};
use serde_json::json;

pub fn page(course: &Course, lessons: &[Lesson]) -> Result<Page> {
    let title = course.title();
    let (mut items, mut films) = (String::new(), Vec::new());
    for lesson in lessons {
        let week = lesson.week;
        let recorded = Recorded::read(week)?;
        items += "<li>";
        if let Some(film) = recorded.cover() {
            films.push(film.clone());
            items += "<div class=\"still\" aria-hidden=\"true\"></div>";
        }
        items += &format!(
            "<h2><a href=\"{}\"><small>{}</small> {}</a></h2>\n<p>{}</p>\n<p class=\"counts\">{}</p></li>\n",
            file_name(week),
            week.label(),
            escape_markup(&week.title),
            escape_markup(&opening(lesson)),
            counts(week),
        );
    }
    let body = format!(
        "<main id=\"main\" class=\"index\">\n<h1>{}</h1>\n\
         <p>Read a week's lesson, write its exercises, and run <code>cargo run -p grader</code> to see how you are doing.</p>\n\
         <ol class=\"weeks\">\n{items}</ol>\n</main>",
        escape_markup(title)
    );
    let covers = if films.is_empty() {
        Embedded::default()
    } else {
        let recorded = json!({ "figures": {}, "films": films });
        player::embed(course.root(), &recorded.to_string())?
    };
    Ok(Page {
        file_name: INDEX_FILE.into(),
        html: document(title, &top_bar(title, lessons, None), &body, &covers),
        missing_figures: Vec::new(),
    })
}

/// The first sentences of the lesson: enough of them to say what it is about.
fn opening(lesson: &Lesson) -> String {
    let first = lesson.blocks.iter().find_map(|block| match block {
        Block::Paragraph(spans) => Some(plain_text(spans)),
        _ => None,
    });
    let mut opening = String::new();
    for sentence in first.unwrap_or_default().split_inclusive(". ") {
        if opening.len() < 100 {
            opening += sentence;
        }
    }
    opening
}

fn counts(week: &Week) -> String {
    let groups = [
        ("warm-up", &[Kind::Predict, Kind::Write][..]),
        ("TODO", &[Kind::Todo, Kind::Repair]),
        ("upgrade", &[Kind::Upgrade]),
    ];
    let counts = groups.iter().filter_map(|(noun, kinds)| {
        let count = week
            .exercises
            .iter()
            .filter(|it| kinds.contains(&it.kind))
            .count();
        (count > 0).then(|| terminal::counted(count, noun))
    });
    counts.collect::<Vec<_>>().join(" · ")
}
