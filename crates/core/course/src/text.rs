//! Reading the text files that people edit, whatever editor saved them.

use anyhow::{Context, Result, anyhow, bail};
use serde::de::DeserializeOwned;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MAX_COURSE_FILE_BYTES: u64 = 8 << 20;

/// The text with LF line ends and no byte order mark. UTF-16 is read too, because PowerShell and
/// Notepad write it.
pub fn normalise(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Looking for a byte is much quicker than replacing.
    if text.as_bytes().contains(&b'\r') {
        text.replace("\r\n", "\n")
    } else {
        text.into_owned()
    }
}

/// Reads one byte past `limit` at most, so that the caller can tell when a file is too large.
pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// One of the course's own text files, normalised.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_up_to(path, MAX_COURSE_FILE_BYTES)
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() as u64 > MAX_COURSE_FILE_BYTES {
        bail!("{} is over the limit of 8 MiB", path.display());
    }
    Ok(normalise(&bytes))
}

/// Reads a TOML file. An error names the file and the line.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    parse_toml(path, &read_text(path)?)
}

/// `path` is only for the error.
pub fn parse_toml<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        error_at(path, text, offset, error.message())
    })
}

pub(crate) fn error_at(path: &Path, text: &str, offset: usize, message: &str) -> anyhow::Error {
    let before = text.bytes().take(offset);
    let line = before.filter(|&byte| byte == b'\n').count() + 1;
    let source = text.lines().nth(line - 1).unwrap_or_default();
    let source: String = source.chars().take(100).collect();
    anyhow!(
        "{}:{line}: {message}\n  line {line} | {source}",
        path.display()
    )
}

/// " Did you mean x?" for the name nearest to a mistyped one, or nothing if none is near.
pub fn suggest(written: &str, names: &[&str]) -> String {
    let scored = names.iter().rev();
    let scored = scored.map(|name| (strsim::jaro_winkler(written, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness > 0.75 => format!(" Did you mean {name}?"),
        _ => String::new(),
    }
}
