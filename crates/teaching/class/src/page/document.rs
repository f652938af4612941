//! What the pages have in common.

use crate::digest;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Each status as JSON spells it, with its sign and its name.
pub const STATUSES: [(&str, &str, &str); 4] = [
    ("passed", "✓", "passed"),
    ("failed", "✗", "failed"),
    ("blocked", "…", "blocked by an earlier one"),
    ("not_started", "·", "not started or not finished"),
];

/// A list for the teacher to read.
pub struct Note {
    pub title: String,
    pub lines: Vec<String>,
}

impl Note {
    pub fn new(title: &str, lines: Vec<String>) -> Note {
        let title = title.to_string();
        Note { title, lines }
    }
}

pub fn sign_and_name(status: &str) -> (&'static str, &'static str) {
    let known = STATUSES.into_iter().find(|&(key, ..)| key == status);
    known.map_or(("", ""), |(_, sign, name)| (sign, name))
}

pub fn document(title: &str, body: Markup, script: Option<&str>) -> String {
    // No text in the page can hold the page's own digest, so only our script can run.
    let nonce = digest(&[body.0.as_bytes()]);
    let policy =
        format!("default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-{nonce}'");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            // By this, `leaks` knows a page that has marks.
            meta name="generator" content="teacher class";
            meta http-equiv="Content-Security-Policy" content=(policy);
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            main { (body) }
            @if let Some(script) = script { script nonce=(nonce) { (PreEscaped(script)) } }
        }
    };
    // The template escapes markup, and this shows control characters.
    terminal::visible(&page.into_string()) + "\n"
}
