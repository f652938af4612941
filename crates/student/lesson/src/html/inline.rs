//! Text, links and pictures as HTML. Whatever a lesson says stays text.

use super::mathml;
use super::page::file_name;
use crate::Lesson;
use crate::document::Span;
use crate::pictures::{self, Pictures};
use crate::source::LESSON_FILE;
use base64::prelude::{BASE64_STANDARD, Engine};
use course::escape_markup;
use percent_encoding::percent_decode_str;

/// `spans` may link to any of `lessons`.
pub fn html(spans: &[Span], pictures: &Pictures, lessons: &[Lesson]) -> String {
    let mut html = String::new();
    for run in spans.chunk_by(|a, b| a.link == b.link) {
        let inner: String = run.iter().map(|span| styled(span, pictures)).collect();
        html += &match run[0].link.as_ref().and_then(|link| address(link, lessons)) {
            Some(address) => format!("<a href=\"{}\">{inner}</a>", escape_markup(&address)),
            None => inner,
        };
    }
    html
}

/// The words and the formulas alone, for the inside of a link.
pub fn unstyled(spans: &[Span]) -> String {
    let pieces = spans.iter().map(|span| match &span.formula {
        Some(formula) if !formula.is_display => mathml::html(formula),
        _ => escape_markup(&span.text),
    });
    pieces.collect()
}

fn styled(span: &Span, pictures: &Pictures) -> String {
    if let Some(formula) = &span.formula {
        return mathml::html(formula);
    }
    let mut html = escape_markup(&span.text);
    if let Some(address) = &span.image {
        return match picture(address, pictures) {
            Some(data) => format!("<img alt=\"{html}\" src=\"{data}\">"),
            None if html.is_empty() => format!("[picture: {}]", escape_markup(address)),
            None => format!("[picture: {html}]"),
        };
    }
    for (on, tag) in [
        (span.code, "code"),
        (span.emphasis, "em"),
        (span.strong, "strong"),
    ] {
        if on {
            html = format!("<{tag}>{html}</{tag}>");
        }
    }
    html.replace('\n', "<br>")
}

/// Where a link leads from a page. `None` for a script, or for a file that is not beside the pages.
fn address(link: &str, lessons: &[Lesson]) -> Option<String> {
    if ["https://", "http://", "mailto:"]
        .iter()
        .any(|start| link.starts_with(start))
    {
        return Some(link.to_string());
    }
    let (path, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    // As the ids of headings are.
    let fragment = percent_decode_str(fragment)
        .decode_utf8_lossy()
        .to_lowercase();
    if path.is_empty() && !fragment.is_empty() {
        return Some(fragment);
    }
    let name = path
        .strip_prefix("../")?
        .trim_end_matches(LESSON_FILE)
        .trim_end_matches('/');
    let lesson = lessons.iter().find(|lesson| lesson.week.name == name)?;
    Some(file_name(lesson.week) + &fragment)
}

/// An address that holds the picture itself.
fn picture(address: &str, pictures: &Pictures) -> Option<String> {
    if pictures::is_embedded(address) {
        return Some(escape_markup(address));
    }
    let picture = pictures.found.get(address)?;
    let data = BASE64_STANDARD.encode(&picture.bytes);
    Some(format!("data:{};base64,{data}", picture.media_type))
}
