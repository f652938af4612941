//! A course with a pile of submissions in `in`, whose marks go to `out`.

use serde_json::Value;
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::process::Command;
use testkit::{Files, Run, TempCourse};

pub const WEEK: &str = "week07";
pub const FULL: u32 = 18;

/// A Canvas export with no marks yet.
pub const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Week 7 (77),Quiz (78)
    Points Possible,,,,,18.00,5.00
\"Ash, Ann\",101,s1,ash,S,,4
\"Birch, Bo\",102,s2,birch,S,,3
\"Cedar, Cy\",103,s3,cedar,S,,2
";

/// A Moodle worksheet with no marks yet.
pub const MOODLE: &str = "\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments
Participant 1,Ann Ash,ann@example.edu,Submitted for grading,Red team,,18.00,Yes,
Participant 2,Bo Birch,bo@example.edu,Submitted for grading,Red team,,18.00,Yes,
Participant 3,Cy Cedar,cy@example.edu,Submitted for grading,Blue team,,18.00,Yes,
Participant 4,Di Dill,di@example.edu,Submitted for grading,Blue team,,18.00,Yes,
";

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

    /// Hands in what `grader submit` would write.
    pub fn hand_in(&self, name: &str, files: &Files, authors: &[&str]) {
        let archive = submitted(WEEK, files, authors);
        self.course.write(&format!("in/{name}"), archive);
    }

    /// Hands in an archive that names no author.
    pub fn put(&self, name: &str, files: &Files) {
        self.course
            .write(&format!("in/{name}"), tgz(&entries("", files)));
    }

    /// Empties the pile. What was graded stays known.
    pub fn clear(&self) {
        std::fs::remove_dir_all(self.course.path("in")).unwrap();
    }

    /// Grades with this gradebook.
    pub fn fill(&self, sheet: impl AsRef<[u8]>, options: &[&str]) -> Run {
        self.course.write("sheet.csv", sheet);
        self.run("in", &[&["--gradebook", "sheet.csv"], options].concat())
    }

    /// Each student's cell in a column of the filled-in gradebook.
    pub fn column(&self, titles: &[&str]) -> Vec<String> {
        let mut reader = csv::Reader::from_path(self.course.path("out/gradebook.csv")).unwrap();
        let column = reader
            .headers()
            .unwrap()
            .iter()
            .position(|it| titles.contains(&it));
        let rows = reader.records().map(Result::unwrap);
        let students = rows.filter(|row| !row[0].contains("Points Possible"));
        students
            .map(|row| row[column.unwrap()].to_string())
            .collect()
    }

    #[track_caller]
    pub fn expect_marks(&self, expected: &[&str]) {
        assert_eq!(
            self.column(&["Week 7 (77)", "Grade", "Bewertung"]),
            expected
        );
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

/// What `grader submit` writes.
pub fn submitted(week: &str, files: &Files, authors: &[&str]) -> Vec<u8> {
    let authors: Vec<String> = authors.iter().map(|it| it.to_string()).collect();
    let cover = handout::submission::Cover::new(week, &authors).unwrap();
    let files = (files.iter()).map(|(name, text)| (format!("src/{name}"), text.as_bytes()));
    cover.pack(&files.collect::<Vec<_>>()).unwrap()
}
