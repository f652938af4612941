//! Text, links and pictures as HTML. Whatever a lesson says stays text.

use super::page::file_name;
use crate::document::Span;
use crate::{LESSON_FILE, Lesson};
use course::escape_markup;
use std::fs;
use std::path::{Component, Path};

const MAX_PICTURE_BYTES: u64 = 4 << 20;

/// `spans` belong to `lesson`, and may link to any of `lessons`.
pub fn html(spans: &[Span], lesson: &Lesson, lessons: &[Lesson]) -> String {
    let mut html = String::new();
    for run in spans.chunk_by(|a, b| a.link == b.link) {
        let inner: String = run
            .iter()
            .map(|span| styled(span, &lesson.folder))
            .collect();
        html += &match run[0].link.as_ref().and_then(|link| address(link, lessons)) {
            Some(address) => format!("<a href=\"{}\">{inner}</a>", escape_markup(&address)),
            None => inner,
        };
    }
    html
}

fn styled(span: &Span, folder: &Path) -> String {
    let mut html = escape_markup(&span.text);
    if let Some(data) = span
        .image
        .as_ref()
        .and_then(|file| picture(folder, Path::new(file)))
    {
        return format!("<img alt=\"{html}\" src=\"{data}\">");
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
    if ["#", "https://", "http://", "mailto:"]
        .iter()
        .any(|start| link.starts_with(start))
    {
        return Some(link.to_string());
    }
    let (path, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let name = path
        .strip_prefix("../")?
        .trim_end_matches(LESSON_FILE)
        .trim_end_matches('/');
    let lesson = lessons.iter().find(|lesson| lesson.week.name == name)?;
    Some(file_name(lesson.week) + fragment)
}

/// A picture in the week's folder, as an address that holds the picture itself.
fn picture(folder: &Path, file: &Path) -> Option<String> {
    let extension = file.extension()?.to_str()?.to_lowercase();
    let format = match extension.as_str() {
        "png" | "gif" | "webp" | "jpeg" => &extension,
        "jpg" => "jpeg",
        "svg" => "svg+xml",
        _ => return None,
    };
    let inside = file
        .components()
        .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let path = inside.then(|| folder.join(file))?;
    path.metadata()
        .ok()
        .filter(|file| file.is_file() && file.len() <= MAX_PICTURE_BYTES)?;
    Some(format!(
        "data:image/{format};base64,{}",
        base64(&fs::read(path).ok()?)
    ))
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| {
            bits << 8 | usize::from(*chunk.get(at).unwrap_or(&0))
        });
        for at in 0..4 {
            let digit = DIGITS[bits >> (18 - 6 * at) & 63];
            text.push(if at <= chunk.len() {
                digit as char
            } else {
                '='
            });
        }
    }
    text
}
