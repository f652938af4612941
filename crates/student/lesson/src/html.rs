//! Writes lessons as web pages. Each is one file, with its style, script and films inside.

mod article;
mod figures;
mod index;
mod inline;
mod player;
mod timetable;

pub use figures::NO_SCRIPT;

use crate::Lesson;
use anyhow::Result;
use article::{Article, Entry};
use course::{Course, Week, escape_markup};
use player::Embedded;
use std::path::Path;

/// The bar at the top names no more weeks than this: those around its own.
const MAX_WEEKS_IN_BAR: usize = 12;
const INDEX_FILE: &str = "index.html";
/// Holds a page to its promise: it fetches nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const PAGE_STYLE: &str = concat!(
    include_str!("../assets/page.css"),
    include_str!("../assets/prose.css"),
    include_str!("../assets/cards.css"),
    include_str!("../assets/print.css")
);
const PAGE_SCRIPT: &str = include_str!("../assets/page.js");
const THEME_BUTTON: &str = "<button id=\"theme\" type=\"button\" hidden></button>";

pub struct Page {
    pub file_name: String,
    pub html: String,
    /// The figures that the lesson names, but that have not been recorded. They are left out.
    pub missing_figures: Vec<String>,
}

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

fn file_name(week: &Week) -> String {
    match week.name.as_str() {
        "index" => "week-index.html".into(),
        name => format!("{name}.html"),
    }
}

fn top_bar(course_title: &str, lessons: &[Lesson], current: Option<usize>) -> String {
    let mut links = String::new();
    let first = current.unwrap_or(0).saturating_sub(MAX_WEEKS_IN_BAR / 2);
    let first = first.min(lessons.len().saturating_sub(MAX_WEEKS_IN_BAR));
    let shown = lessons.iter().enumerate().skip(first);
    for (position, Lesson { week, .. }) in shown.take(MAX_WEEKS_IN_BAR) {
        let mark = if current == Some(position) {
            " aria-current=\"page\""
        } else {
            ""
        };
        links += &format!("<a href=\"{}\"{mark}>{}</a>", file_name(week), week.label());
    }
    let course_title = escape_markup(course_title);
    format!(
        "<header class=\"top\"><a class=\"skip\" href=\"#main\">Skip to the text</a>\
         <a class=\"brand\" href=\"{INDEX_FILE}\">{course_title}</a>\n\
         <nav aria-label=\"Weeks\">{links}</nav>\n\
         {THEME_BUTTON}</header>"
    )
}

fn document(title: &str, top_bar: &str, body: &str, figures: &Embedded) -> String {
    let title = escape_markup(title);
    let Embedded {
        style,
        script,
        data,
    } = figures;
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="grader">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>
{PAGE_STYLE}{style}</style>
</head>
<body>
{top_bar}
{body}
{data}<script type="module">
{PAGE_SCRIPT}{script}</script>
</body>
</html>
"#
    )
}
