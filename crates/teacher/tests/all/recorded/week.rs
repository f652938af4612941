//! A course whose one week, `lab`, is written by the test.

use serde_json::Value;
use testkit::{Run, TempCourse};

pub const MANIFEST: &str = "checks/lab/week.toml";

pub struct Lab {
    pub course: TempCourse,
    count: usize,
}

impl Lab {
    pub fn new() -> Lab {
        let course = TempCourse::fresh(&[]);
        course.write(MANIFEST, "format_version = 2\ntitle = \"Lab\"\n");
        course.write("exercises/lab/README.md", "# Lab\n");
        Lab { course, count: 0 }
    }

    /// `header` is such as `double(n: i32) -> i32`, and `keys` is more lines of its entry.
    pub fn with(self, header: &str, answer: &str, keys: &str) -> Lab {
        let name = header.split(['(', '<']).next().unwrap();
        let code = format!("pub fn {header} {{\n{}}}\n", marked(answer));
        self.with_file(name, &code, keys)
    }

    pub fn with_contract(self, contract: &str, header: &str, answer: &str, keys: &str) -> Lab {
        let code = format!("/// {contract}\npub fn {header} {{\n{}}}\n", marked(answer));
        self.with_file(header.split(['(', '<']).next().unwrap(), &code, keys)
    }

    pub fn with_file(mut self, name: &str, code: &str, keys: &str) -> Lab {
        self.count += 1;
        let id = format!("todo{:02}", self.count);
        let solution = format!("//! A contract.\nuse crate::*;\nuse std::collections::*;\n{code}");
        self.course
            .write(&format!("solutions/lab/src/{id}_{name}.rs"), solution);
        let entry = format!("[[exercise]]\nid = '{id}'\nname = '{name}'\nkind = 'todo'\n{keys}\n");
        self.course
            .write(MANIFEST, self.course.read(MANIFEST) + &entry);
        self
    }

    pub fn with_teachers(self, name: &str, text: &str) -> Lab {
        self.course
            .write(&format!("solutions/lab/teacher/{name}"), text);
        self
    }

    pub fn generate(&self) -> Run {
        self.course.teacher(&["generate"])
    }

    #[track_caller]
    pub fn generated(self) -> Lab {
        self.generate().expect_code(0);
        self
    }

    /// Puts each body in its exercise's stub, and returns the verdicts in the same order.
    pub fn verdicts<const N: usize>(&self, answers: [(&str, &str); N]) -> [Value; N] {
        let course = self.course.open();
        let week = &course.weeks()[0];
        for (name, body) in answers {
            let stub = week.stub(week.exercise(name).unwrap());
            self.course.write(
                &self.course.file("lab", name),
                stub.replace("todo!()", body),
            );
        }
        let report = self.course.check("lab");
        answers.map(|(name, _)| report.exercise(name))
    }

    #[track_caller]
    pub fn expect_passes<const N: usize>(&self, answers: [(&str, &str); N]) {
        for verdict in self.verdicts(answers) {
            assert_eq!(verdict["status"], "passed", "{verdict}");
        }
    }

    /// Each is an exercise, a wrong answer, and a part of its report.
    #[track_caller]
    pub fn expect_fails<const N: usize>(&self, answers: [(&str, &str, &str); N]) {
        let verdicts = self.verdicts(answers.map(|(name, body, _)| (name, body)));
        for ((_, _, part), verdict) in answers.iter().zip(verdicts) {
            let words: Vec<_> = verdict["message"]
                .as_str()
                .unwrap()
                .split_whitespace()
                .collect();
            assert_eq!(verdict["status"], "failed", "{verdict}");
            assert!(words.join(" ").contains(part), "no {part:?} in {verdict}");
        }
    }
}

pub fn marked(answer: &str) -> String {
    format!("// BEGIN ANSWER\n{answer}\n// END ANSWER\n// STUB: todo!()\n")
}
