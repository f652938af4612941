//! A course on no subject, whose one week, `lab`, is written by the test.

use serde_json::Value;
use testkit::{Run, TempCourse};

pub const MANIFEST: &str = "checks/lab/week.toml";

pub struct Lab(pub TempCourse);

impl Lab {
    /// `keys` are more lines at the top of week.toml.
    pub fn new(keys: &str) -> Lab {
        let course = TempCourse::fresh(&[]);
        std::fs::remove_dir_all(course.path("checks/maps")).unwrap();
        course.edit("checks/course.toml", "prelude =", "# prelude =");
        course.write(
            MANIFEST,
            format!("format_version = 2\ntitle = 'Lab'\n{keys}\n"),
        );
        course.write("exercises/lab/README.md", "# Lab\n");
        Lab(course)
    }

    /// `module` is such as `todo01_double`. A warm-up is one to write.
    pub fn with(self, module: &str, solution: &str, keys: &str) -> Lab {
        let (id, name) = module.split_once('_').unwrap();
        let kind = if id.starts_with("warmup") {
            "write"
        } else {
            "todo"
        };
        let entry =
            format!("[[exercise]]\nid = '{id}'\nname = '{name}'\nkind = '{kind}'\n{keys}\n");
        self.0.write(MANIFEST, self.0.read(MANIFEST) + &entry);
        self.with_file(
            &format!("src/{module}.rs"),
            &format!("//! A contract.\n{solution}"),
        )
    }

    /// The stub is the solution with each of these edits.
    pub fn with_stub(self, module: &str, edits: &[(&str, &str)]) -> Lab {
        let solution = self.0.read(&format!("solutions/lab/src/{module}.rs"));
        self.with_file(
            &format!("teacher/stubs/{module}.rs"),
            &edited(solution, edits),
        )
    }

    /// `path` is in solutions/lab.
    pub fn with_file(self, path: &str, text: &str) -> Lab {
        self.0.write(&format!("solutions/lab/{path}"), text);
        self
    }

    /// Bo submits to `folder`, and is told `progress`. Returns the class's grades.csv.
    pub fn submit_and_mark(&self, folder: &str, progress: &str) -> String {
        let (file, out) = (format!("{folder}/Bo.tgz"), format!("{folder}-marks"));
        let submit = ["submit", "lab", "--author", "Bo", "--out", &file];
        self.0.grader(&submit).expect_text(progress);
        let class = ["class", "lab", folder, "--out", &out, "--no-sandbox"];
        self.0.teacher(&class).expect_code(0);
        self.0.read(&format!("{out}/grades.csv"))
    }

    pub fn generate(&self) -> Run {
        self.0.teacher(&["generate"])
    }

    /// Generates the week, and sees that its stubs fail, its solutions pass and its files stay.
    #[track_caller]
    pub fn proved(self) -> Lab {
        self.generate().expect_code(0);
        self.0.teacher(&["verify", "--no-corpus"]).expect_code(0);
        self
    }

    /// Puts the stub, with these edits, in the student's folder.
    pub fn answer(&self, name: &str, edits: &[(&str, &str)]) -> &Lab {
        let course = self.0.open();
        let week = &course.weeks()[0];
        let stub = week.stub(week.exercise(name).unwrap()).to_string();
        self.0.write(&self.0.file("lab", name), edited(stub, edits));
        self
    }

    /// `expected` has a status and a part of the message for each exercise that it names.
    #[track_caller]
    pub fn expect(&self, expected: &[(&str, &str, &str)]) {
        let report = self.0.check("lab");
        for &(name, status, part) in expected {
            let verdict = report.exercise(name);
            let message = verdict["message"].as_str().unwrap();
            assert_eq!(verdict["status"], status, "{name}: {message}");
            let words = message.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(words.contains(part), "no {part:?} for {name} in\n{message}");
            for ours in ["__", "harness", "/*<*/"] {
                assert!(!message.contains(ours), "{name} shows our code:\n{message}");
            }
        }
    }

    /// Hands in the student's folder. Its mark, in the sandbox if there is one, must be their own.
    #[track_caller]
    pub fn expect_mark(&self, score: impl Into<Value>) {
        let score: Value = score.into();
        let own: Value = self.0.check("lab").json()["weeks"][0]["score"].clone();
        assert_eq!(own, score);
        let (from, to) = (
            self.0.path("exercises"),
            self.0.path("in/Student/exercises"),
        );
        testkit::copy_folder(&from, &to);
        let arguments = ["class", "lab", "in", "--out", "out", "--no-sandbox"];
        let confined = self.0.teacher(&arguments[..5]);
        if confined.stderr.contains("--no-sandbox") {
            self.0.teacher(&arguments).expect_code(0);
        } else {
            confined.expect_code(0);
        }
        let grades = self.0.read("out/grades.csv");
        assert!(grades.contains(&format!("\nStudent,{score},")), "{grades}");
        assert!(!grades.contains("doubled"), "{grades}");
    }
}

#[track_caller]
fn edited(mut text: String, edits: &[(&str, &str)]) -> String {
    for (old, new) in edits {
        assert!(text.contains(old), "no {old:?} in\n{text}");
        text = text.replacen(old, new, 1);
    }
    text
}

pub fn marked(answer: &str, stub: &str) -> String {
    format!("\n// BEGIN ANSWER\n{answer}\n// END ANSWER\n// STUB: {stub}\n")
}
