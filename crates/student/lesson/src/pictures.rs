//! The pictures that a week's lesson, contracts and hints name, and why any cannot be shown.

use crate::document::{self, all_spans};
use crate::source::Source;
use anyhow::{Context, Result, anyhow, bail, ensure};
use course::{Course, PICTURES_FOLDER, Week};
use percent_encoding::percent_decode_str;
use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

const MAX_MEBIBYTES: u64 = 4;
const EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const SVG: &str = "image/svg+xml";

pub struct Picture {
    /// From the week's folder, with `/` on every system.
    pub path: String,
    pub bytes: Vec<u8>,
    pub media_type: &'static str,
}

#[derive(Default)]
pub struct Pictures {
    /// By the address that the Markdown gives.
    pub found: HashMap<String, Picture>,
    /// For each of the others, a sentence with the cause and the next step.
    pub faults: Vec<String>,
}

impl Pictures {
    pub fn of(course: &Course, week: &Week) -> Result<Pictures> {
        let source = Source::read(course, week)?;
        let mut texts = vec![source.markdown];
        for exercise in &week.exercises {
            texts.push(week.contract(exercise).to_string());
            texts.extend(exercise.hints.iter().cloned());
        }
        let mut addresses = Vec::new();
        for text in texts.iter().filter(|text| text.contains("![")) {
            let blocks = document::parse(text)
                .with_context(|| format!("cannot use the lesson of {}", week.name))?;
            let spans = all_spans(&blocks).into_iter();
            addresses.extend(spans.filter_map(|span| span.image.clone()));
        }
        addresses.retain(|address| !is_embedded(address));
        addresses.sort();
        addresses.dedup();

        // The starter's lesson has the pictures that were generated with it.
        let mut folders = vec![source.folder];
        if source.is_starters {
            folders.push(week.checks_folder.join(PICTURES_FOLDER));
        }
        let mut pictures = Pictures::default();
        for address in addresses {
            let picture = path_of(&address, week).and_then(|path| {
                let mut holders = folders.iter().filter(|folder| folder.join(&path).exists());
                read(holders.next().unwrap_or(&folders[0]), path, week)
            });
            match picture {
                Ok(picture) => _ = pictures.found.insert(address, picture),
                Err(why) => pictures.faults.push(format!(
                    "The lesson of {} cannot show the picture \"{address}\": {why}",
                    week.name
                )),
            }
        }
        Ok(pictures)
    }
}

/// Whether the address holds the picture itself, as some editors write it.
pub fn is_embedded(address: &str) -> bool {
    address.starts_with("data:image/")
}

fn path_of(address: &str, week: &Week) -> Result<String> {
    let home = format!("exercises/{}/", week.name);
    ensure!(
        !address.contains("://") && !address.starts_with("//"),
        "pages fetch nothing. Save it in {home}, and name that file."
    );
    let file = address.split(['?', '#']).next().unwrap_or_default();
    let file = percent_decode_str(file).decode_utf8_lossy();
    let parts: Vec<&str> = file.split('/').filter(|part| *part != ".").collect();
    ensure!(
        !file.starts_with('/') && !parts.contains(&"..") && !file.contains([':', '\\']),
        "it is not a path inside {home}. Put it there, and write its path with `/`."
    );
    let is_left_behind =
        |part: &&str| part.starts_with('.') || part.contains(char::is_control) || *part == "target";
    ensure!(
        !parts.iter().any(is_left_behind),
        "hidden files and target/ are not handed out. Rename it, or move it."
    );
    let extension = file.rsplit_once('.').unwrap_or_default().1.to_lowercase();
    ensure!(
        EXTENSIONS.contains(&&*extension),
        "it is not named as a PNG, JPEG, GIF, WebP or SVG file. Save it as one."
    );
    let path = parts.join("/");
    ensure!(
        extension == "svg" || week.starter.file(&path).is_none(),
        "it lies in solutions/{}/, whose files are handed out as text. Move it to {home}.",
        week.name
    );
    Ok(path)
}

fn read(folder: &Path, path: String, week: &Week) -> Result<Picture> {
    let (file, shown) = (
        folder.join(&path),
        format!("exercises/{}/{path}", week.name),
    );
    let unreadable = |error| anyhow!("{shown} cannot be read: {error}. Check its permissions.");
    let bytes = match (week.starter.file(&path), file.metadata()) {
        (Some(text), _) => text.into(),
        (_, Ok(found)) if found.len() > MAX_MEBIBYTES << 20 => {
            bail!("it is over the limit of {MAX_MEBIBYTES} MB. Scale it down.")
        }
        (_, Ok(found)) if found.is_file() => fs::read(&file).map_err(unreadable)?,
        (_, Err(error)) if error.kind() == ErrorKind::PermissionDenied => bail!(unreadable(error)),
        _ => bail!("there is no file {shown}. Put it there, or correct the name."),
    };
    let media_type = media_type(&bytes).context(
        "the file holds no PNG, JPEG, GIF, WebP or SVG picture. Export it again; an SVG needs its \
         `xmlns`.",
    )?;
    Ok(Picture {
        path,
        bytes,
        media_type,
    })
}

/// By the contents, since an empty file or a pointer of Git LFS has a picture's name too.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        _ if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") => Some("image/webp"),
        _ => {
            let text = course::normalise(bytes);
            (text.contains("<svg") && text.contains("http://www.w3.org/2000/svg")).then_some(SVG)
        }
    }
}
