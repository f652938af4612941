//! The styles and scripts that play a page's figures. A course that has figures supplies them.

use anyhow::{Context, Result};
use course::{VISUALIZER_FOLDER, read_text};
use std::path::Path;

/// Names the player's files, one on each line.
const LIST: &str = "files.txt";

/// What a page holds so that its figures play. Empty for a page without figures.
#[derive(Default)]
pub struct Embedded {
    pub style: String,
    pub script: String,
    pub data: String,
}

/// The player of the course at `root`, with the recordings that it is to play.
pub fn embed(root: &Path, json: &str) -> Result<Embedded> {
    // With no `<`, no text in a film can end the element.
    let json = json.replace('<', "\\u003c");
    let mut embedded = Embedded {
        data: format!("<script type=\"application/json\" id=\"recorded\">{json}</script>\n"),
        ..Embedded::default()
    };
    let folder = root.join(VISUALIZER_FOLDER).join("player");
    let read = |name: &str| {
        read_text(&folder.join(name)).with_context(|| {
            format!(
                "figures cannot play without {VISUALIZER_FOLDER}/player/. A teacher can copy it from \
                 Search Lab; a student needs a fresh copy of checks/"
            )
        })
    };
    for name in read(LIST)?.lines().map(str::trim) {
        match name.rsplit_once('.') {
            _ if name.starts_with('#') => {}
            Some((_, "css")) => embedded.style += &read(name)?,
            Some((_, "js")) => embedded.script += &read(name)?,
            _ => {}
        }
    }
    Ok(embedded)
}
