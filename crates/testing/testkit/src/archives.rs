//! Archives as students and platforms make them.

use crate::Files;
use std::io::{Cursor, Read, Write};

pub type Entries = Vec<(String, Vec<u8>)>;

pub fn entries(prefix: &str, files: &Files) -> Entries {
    files
        .iter()
        .map(|(name, text)| (format!("{prefix}{name}"), text.clone().into_bytes()))
        .collect()
}

pub fn zip(entries: &Entries) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    for (path, bytes) in entries {
        let stored = options.compression_method(zip::CompressionMethod::Stored);
        zip.start_file(path, if bytes.is_empty() { stored } else { options })
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A tar header, with a path that is not checked.
pub fn header(path: &str, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
    header.set_size(size);
    header.set_cksum();
    header
}

pub fn tar(entries: &Entries) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, bytes) in entries {
        tar.append(&header(path, bytes.len() as u64), &bytes[..])
            .unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    handout::submission::gzip(bytes).unwrap()
}

pub fn tgz(entries: &Entries) -> Vec<u8> {
    gzip(&tar(entries))
}

pub fn unzip(bytes: &[u8]) -> Entries {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entries = (0..zip.len()).map(|index| {
        let entry = zip.by_index(index).unwrap();
        (entry.name().unwrap().to_string(), bytes_of(entry))
    });
    entries.collect()
}

pub fn untgz(bytes: &[u8]) -> Entries {
    let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(bytes));
    let entries = tar.entries().unwrap().map(Result::unwrap);
    let entries =
        entries.map(|entry| (entry.path().unwrap().display().to_string(), bytes_of(entry)));
    entries.collect()
}

fn bytes_of(mut entry: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    entry.read_to_end(&mut bytes).unwrap();
    bytes
}

/// What `grader submit` writes.
pub fn submitted(week: &str, files: &Files, authors: &[&str]) -> Vec<u8> {
    let authors: Vec<String> = authors.iter().map(|author| author.to_string()).collect();
    let cover = handout::submission::Cover::new(week, &authors).unwrap();
    let files = (files.iter()).map(|(name, text)| (format!("src/{name}"), text.as_bytes()));
    cover.pack(&files.collect::<Vec<_>>()).unwrap()
}
