//! What every page has: a file name, a bar at the top, and a document around it.

use super::player::Embedded;
use crate::Lesson;
use course::{Week, escape_markup};
use std::path::Path;

/// The bar at the top names no more weeks than this: those around its own.
const MAX_WEEKS_IN_BAR: usize = 12;
pub const INDEX_FILE: &str = "index.html";
/// Holds a page to its promise: it fetches nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const PAGE_STYLE: &str = concat!(
    include_str!("../../assets/page.css"),
    include_str!("../../assets/prose.css"),
    include_str!("../../assets/math.css"),
    include_str!("../../assets/cards.css"),
    include_str!("../../assets/print.css")
);
const PAGE_SCRIPT: &str = include_str!("../../assets/page.js");
/// Marks our own words, on a page in any language.
pub const ENGLISH: &str = "lang=\"en\"";
pub const THEME_BUTTON: &str = "<button id=\"theme\" lang=\"en\" type=\"button\" hidden></button>";

pub struct Page {
    pub file_name: String,
    pub html: String,
    /// A sentence for each figure or picture that it lacks.
    pub warnings: Vec<String>,
}

pub fn file_name(week: &Week) -> String {
    match week.name.as_str() {
        "index" => "week-index.html".into(),
        name => format!("{name}.html"),
    }
}

/// Whether `folder` holds the week's page from an earlier run.
pub fn has_page(folder: &Path, week: &Week) -> bool {
    folder.join(file_name(week)).is_file()
}

pub fn top_bar(course_title: &str, lessons: &[Lesson], current: Option<usize>) -> String {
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
        "<header class=\"top\"><a class=\"skip\" {ENGLISH} href=\"#main\">Skip to the text</a>\
         <a class=\"brand\" dir=\"auto\" href=\"{INDEX_FILE}\">{course_title}</a>\n\
         <nav {ENGLISH} aria-label=\"Weeks\">{links}</nav>\n\
         {THEME_BUTTON}</header>"
    )
}

pub struct Document<'a> {
    /// With none, the page claims none.
    pub language: Option<&'a str>,
    pub title: &'a str,
    pub top_bar: &'a str,
    pub body: &'a str,
    pub figures: &'a Embedded,
}

impl Document<'_> {
    pub fn html(&self) -> String {
        let Document { top_bar, body, .. } = self;
        let title = escape_markup(self.title);
        let language = self.language.map_or(String::new(), |tag| {
            format!(" lang=\"{}\"", escape_markup(tag))
        });
        let Embedded {
            style,
            script,
            data,
        } = self.figures;
        format!(
            r#"<!doctype html>
<html{language}>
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
}
