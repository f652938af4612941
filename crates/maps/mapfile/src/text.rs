//! From a file to numbered lines, whichever system saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, size_limit};

const MAX_MEGABYTES: usize = 32;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

/// Room for a header and for blank lines, beyond a map's rows.
pub(crate) const SPARE_LINES: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1, as an editor counts.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// Reads just past the limit at most, so that an endless file is refused as quickly as any other.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    if path.is_dir() {
        return Err(Error::new("this is a folder; name a file in it"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::new(format!("cannot read the file: {cause}")))?;
    Ok(bytes)
}

/// UTF-8, or the UTF-16 that spreadsheets and PowerShell write, without its byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(format!(
            "the file is larger than {MAX_MEGABYTES} MB; for a map, {}",
            size_limit()
        )));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.find('\0') {
        Some(at) => Err(Error::at(
            text[..at].matches('\n').count() + 1,
            "this is not a text file; save it as plain text or CSV, in UTF-8",
        )),
        None => Ok(text),
    }
}

/// The lines, or `None` if there are more than `most`.
pub(crate) fn lines(text: &str, most: usize) -> Option<Vec<Line<'_>>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines: Vec<Line> = (text.split_terminator(line_end).zip(1..))
        .take(most + 1)
        .map(|(text, number)| Line {
            number,
            text: text.trim_end_matches('\r'),
        })
        .collect();
    (lines.len() <= most).then_some(lines)
}

/// The lines from the first one that is not `outside` the map to the last.
pub(crate) fn trim<'a, 'b>(
    lines: &'b [Line<'a>],
    outside: impl Fn(&Line) -> bool,
) -> &'b [Line<'a>] {
    let first = lines.iter().position(|line| !outside(line));
    let last = lines.iter().rposition(|line| !outside(line));
    first.zip(last).map_or(&[], |(a, b)| &lines[a..=b])
}

/// The lines after the one with this number.
pub(crate) fn below<'a, 'b>(lines: &'b [Line<'a>], number: usize) -> &'b [Line<'a>] {
    &lines[lines.partition_point(|line| line.number <= number)..]
}
