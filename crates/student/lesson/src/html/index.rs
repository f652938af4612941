//! The page that lists the weeks.

use super::direction::Direction;
use super::figures::Recorded;
use super::inline;
use super::page::{Document, ENGLISH, INDEX_FILE, Page, file_name, top_bar};
use super::player::{self, Embedded};
use crate::Lesson;
use crate::document::{Block, Span};
use anyhow::Result;
use course::{Course, Kind, Week, escape_markup};
use serde_json::json;

pub fn page(course: &Course, lessons: &[Lesson]) -> Result<Page> {
    let title = course.title();
    let (mut items, mut films) = (String::new(), Vec::new());
    for lesson in lessons {
        let week = lesson.week;
        let recorded = Recorded::read(week)?;
        let direction = Direction::of_blocks(&lesson.blocks).unwrap_or(Direction::LeftToRight);
        items += &format!("<li{}>", direction.attribute(Direction::LeftToRight));
        if let Some(film) = recorded.cover() {
            films.push(film.clone());
            items += "<div class=\"still\" dir=\"ltr\" aria-hidden=\"true\"></div>";
        }
        items += &format!(
            "<h2><a href=\"{}\"><small {ENGLISH}>{}</small> <bdi>{}</bdi></a></h2>\n<p>{}</p>\n\
             <p class=\"counts\" {ENGLISH}><bdi>{}</bdi></p></li>\n",
            file_name(week),
            week.label(),
            escape_markup(&week.title),
            inline::unstyled(&opening(lesson)),
            counts(week),
        );
    }
    let body = format!(
        "<main id=\"main\" class=\"index\">\n<h1 dir=\"auto\">{}</h1>\n\
         <p {ENGLISH}>Read a week's lesson, write its exercises, and run <code>cargo run -p grader</code> to see how you are doing.</p>\n\
         <ol class=\"weeks\">\n{items}</ol>\n</main>",
        escape_markup(title)
    );
    let covers = if films.is_empty() {
        Embedded::default()
    } else {
        let recorded = json!({ "figures": {}, "films": films });
        player::embed(course.root(), &recorded.to_string())?
    };
    let document = Document {
        language: course.language(),
        title,
        top_bar: &top_bar(title, lessons, None),
        body: &body,
        figures: &covers,
    };
    Ok(Page {
        file_name: INDEX_FILE.into(),
        html: document.html(),
        warnings: Vec::new(),
    })
}

/// The first sentences of the lesson: enough of them to say what it is about.
fn opening(lesson: &Lesson) -> Vec<Span> {
    const ENOUGH_BYTES: usize = 100;
    let is_words = |span: &&Span| span.image.is_none();
    let first = lesson.blocks.iter().find_map(|block| match block {
        Block::Paragraph(spans) if spans.iter().any(|span| is_words(&span)) => Some(spans),
        _ => None,
    });
    let (mut opening, mut bytes) = (Vec::new(), 0);
    let mut has_full_stop = false;
    for span in first.into_iter().flatten().filter(is_words) {
        if span.formula.is_some() {
            bytes += span.text.len();
            has_full_stop = false;
            opening.push(span.clone());
            continue;
        }
        for word in span.text.split_inclusive(' ') {
            let text = word.to_string();
            opening.push(Span {
                text,
                ..Span::default()
            });
            bytes += word.len();
            // A line of the source may end between the stop and the space.
            let ends_sentence = word.ends_with(". ") || (has_full_stop && word == " ");
            if ends_sentence && bytes >= ENOUGH_BYTES {
                return opening;
            }
            has_full_stop = word.ends_with('.');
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
