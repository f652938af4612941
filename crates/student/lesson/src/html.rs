//! Writes lessons as web pages. Each is one file, with its style, script and films inside.

mod article;
mod figures;
mod index;
mod inline;
mod page;
mod player;
mod timetable;

pub use figures::NO_SCRIPT;
pub use page::Page;

use crate::Lesson;
use anyhow::Result;
use article::{Article, Entry};
use course::{Course, escape_markup};
use page::{THEME_BUTTON, document, file_name, top_bar};
use std::path::Path;

/// The index, and then a page for each lesson.
pub fn pages(course: &Course, lessons: &[Lesson]) -> Result<Vec<Page>> {
    let mut pages = vec![index::page(course, lessons)?];
    for position in 0..lessons.len() {
        pages.push(week_page(course, lessons, position)?);
    }
    Ok(pages)
}

/// A page with no lesson. `body` has figures that play what is `recorded`, as in a figures.json.
/// `root` is the course's.
pub fn figure_page(root: &Path, title: &str, body: &str, recorded: &str) -> Result<String> {
    let heading = escape_markup(title);
    let top_bar =
        format!("<header class=\"top\"><h1 class=\"brand\">{heading}</h1>{THEME_BUTTON}</header>");
    Ok(document(
        title,
        &top_bar,
        body,
        &player::embed(root, recorded)?,
    ))
}

fn week_page(course: &Course, lessons: &[Lesson], position: usize) -> Result<Page> {
    let lesson = &lessons[position];
    let week = lesson.week;
    let recorded = figures::Recorded::read(week)?;
    let article = Article::write(lesson, lessons, &recorded);

    let mut contents = String::new();
    for Entry { id, title, class } in &article.contents {
        let title = escape_markup(title);
        contents += &format!("<li class=\"{class}\"><a href=\"#{id}\">{title}</a></li>\n");
    }
    if !contents.is_empty() {
        contents = format!(
            "<nav class=\"contents\" aria-label=\"Contents\"><details open><summary>Contents</summary>\n\
             <ol>\n{contents}</ol></details></nav>"
        );
    }
    let mut onward = String::new();
    for (relation, word, other) in [
        ("prev", "Previous", position.wrapping_sub(1)),
        ("next", "Next", position + 1),
    ] {
        if let Some(Lesson { week, .. }) = lessons.get(other) {
            let (file, label, title) = (file_name(week), week.label(), escape_markup(&week.title));
            onward += &format!(
                "<a rel=\"{relation}\" href=\"{file}\"><small>{word}: {label}</small>{title}</a>"
            );
        }
    }
    let body = format!(
        "<div class=\"lesson\">{}\n<main id=\"main\">\n{}<div class=\"onward\">{onward}</div>\n</main></div>",
        contents, article.html
    );
    let title = format!("{}: {}", week.label(), week.title);
    Ok(Page {
        html: document(
            &title,
            &top_bar(course.title(), lessons, Some(position)),
            &body,
            &recorded.embed(course.root())?,
        ),
        file_name: file_name(week),
        missing_figures: article.missing_figures,
    })
}
