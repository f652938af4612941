//! From a file to text, whichever system saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, size_limit};

const MAX_MEGABYTES: usize = 32;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;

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
