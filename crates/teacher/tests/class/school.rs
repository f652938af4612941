//! A course with a pile of submissions in `in`, whose marks go to `out`.

use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::process::Command;
use testkit::{Files, Run, TempCourse};

pub const WEEK: &str = "week07";
pub const FULL: u32 = 18;

pub type Entries = Vec<(String, Vec<u8>)>;

pub struct School {
    pub course: TempCourse,
    pub right: Files,
    /// One point short of full marks.
    pub flawed: Files,
}

impl School {
    pub fn new() -> School {
        let course = TempCourse::fresh(&[WEEK]);
        let right = course.own_answers(WEEK);
        let flawed = testkit::with_code(&right, "todo10", r#"panic!("<b>flawed</b>");"#);
        School {
            course,
            right,
            flawed,
        }
    }

    pub fn command(&self, pile: &str, options: &[&str]) -> Command {
        let mut command = self.course.command("teacher");
        command
            .args(["class", "7", pile, "--out", "out"])
            .args(options);
        if !cfg!(target_os = "linux") {
            command.arg("--no-sandbox");
        }
        command
    }

    pub fn run(&self, pile: &str, options: &[&str]) -> Run {
        Run::of(&mut self.command(pile, options))
    }

    /// The rows of grades.csv, each by its header.
    pub fn grades(&self) -> Vec<BTreeMap<String, String>> {
        let reader = csv::Reader::from_path(self.course.path("out/grades.csv"));
        reader.unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// Checks every row: its student, its score, and a part of its reason. "" stands for no reason.
    #[track_caller]
    pub fn expect(&self, expected: &[(&str, u32, &str)]) {
        let grades = self.grades();
        let found: Vec<_> = grades
            .iter()
            .enumerate()
            .map(|(at, row)| {
                let part = expected.get(at).map(|row| row.2);
                let part = part.filter(|part| !part.is_empty() && row["reason"].contains(part));
                (
                    &*row["student"],
                    row["score"].parse().unwrap(),
                    part.unwrap_or(&row["reason"]),
                )
            })
            .collect();
        assert_eq!(found, expected);
    }

    pub fn report(&self, name: &str) -> Value {
        serde_json::from_str(&self.course.read(&format!("out/reports/{name}.json"))).unwrap()
    }
}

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
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn tgz(entries: &Entries) -> Vec<u8> {
    gzip(&tar(entries))
}
