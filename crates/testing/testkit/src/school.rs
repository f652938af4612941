//! A course with a pile of submissions in `in`, whose marks go to `out`.

pub use crate::archives::*;
use crate::{Files, Run, TempCourse};
use serde_json::Value;
use std::collections::BTreeMap;
use std::process::Command;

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

/// Grades a pile with these options of `teacher class`.
pub type Grade = fn(&School, &str, &[&str]) -> Run;

pub struct School {
    pub course: TempCourse,
    pub right: Files,
    /// One point short of full marks.
    pub flawed: Files,
    grade: Grade,
}

impl School {
    /// Graded by the real binary and the compiler.
    pub fn real() -> School {
        School::graded_by(WEEK, |school, pile, options| {
            Run::of(&mut school.command(pile, options))
        })
    }

    pub fn graded_by(week: &str, grade: Grade) -> School {
        let course = TempCourse::fresh(&[week]);
        let right = course.own_answers(week);
        let last = right
            .keys()
            .rfind(|name| name.starts_with("todo"))
            .expect("a TODO");
        let flawed = crate::with_code(&right, last, r#"panic!("<b>flawed</b>");"#);
        School {
            course,
            right,
            flawed,
            grade,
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
        (self.grade)(self, pile, options)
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

    /// Removes the pile and the marks.
    pub fn clear(&self) {
        std::fs::remove_dir_all(self.course.path("in")).unwrap();
        let _ = std::fs::remove_dir_all(self.course.path("out"));
    }

    /// Grades with this gradebook.
    pub fn fill(&self, sheet: impl AsRef<[u8]>, options: &[&str]) -> Run {
        self.course.write("sheet.csv", sheet);
        self.run("in", &[&["--gradebook", "sheet.csv"], options].concat())
    }

    pub fn rows(&self, path: &str) -> Vec<BTreeMap<String, String>> {
        let reader = csv::Reader::from_path(self.course.path(path));
        reader.unwrap().deserialize().map(Result::unwrap).collect()
    }

    /// Each student's cell in a column of the platform's gradebook, once our sheets are imported.
    pub fn column(&self, titles: &[&str]) -> Vec<String> {
        let mut ours = self.rows("out/gradebook.csv");
        if self.course.path("out/comments.csv").exists() {
            ours.extend(self.rows("out/comments.csv"));
        }
        let cell = |row: &BTreeMap<String, String>, titles: &[&str]| {
            titles.iter().find_map(|&title| row.get(title).cloned())
        };
        let id = |row| cell(row, &["Identifier", "ID", "Tunniste"]).filter(|id| !id.is_empty());
        let exported = self.rows("sheet.csv");
        let students = exported.iter().filter(|row| id(row).is_some());
        let imported = students.map(|student| {
            let rows = ours.iter().filter(|row| id(row) == id(student));
            rows.chain([student]).find_map(|row| cell(row, titles))
        });
        imported.map(Option::unwrap).collect()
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
        self.rows("out/grades.csv")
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

    /// Each file in feedback.zip, by its path. An archive among them is opened.
    pub fn feedback(&self) -> BTreeMap<String, String> {
        let Ok(bytes) = std::fs::read(self.course.path("out/feedback.zip")) else {
            return BTreeMap::new();
        };
        let opened = unzip(&bytes).into_iter().map(|(path, bytes)| {
            let report = match path.rsplit('.').next() {
                Some("zip") => unzip(&bytes).remove(0).1,
                Some("tgz") => untgz(&bytes).remove(0).1,
                _ => bytes,
            };
            (path, String::from_utf8(report).unwrap())
        });
        opened.collect()
    }

    pub fn report(&self, name: &str) -> Value {
        serde_json::from_str(&self.course.read(&format!("out/reports/{name}.json"))).unwrap()
    }
}
