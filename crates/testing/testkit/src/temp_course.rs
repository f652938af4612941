//! A course in a temporary folder.

use crate::seat::Seat;
use crate::{Run, repository, warm_cache};
use course::{Course, ERRORS_FILE, Outline, Starter};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A teacher's copy of the course, without the tools' sources. Its path has a space in it.
pub struct TempCourse {
    seat: Seat,
}

impl TempCourse {
    fn empty() -> TempCourse {
        TempCourse {
            seat: Seat::take().expect("a temporary folder"),
        }
    }

    /// What `teacher new-course` makes: a course with no weeks.
    pub fn new_course(title: &str) -> TempCourse {
        let course = TempCourse::empty();
        course
            .teacher(&["new-course", ".", "--title", title])
            .expect_code(0);
        course
    }

    /// These weeks, untouched.
    pub fn fresh(weeks: &[&str]) -> TempCourse {
        let course = TempCourse::empty();
        let copy = |path: &str| copy_folder(&repository().join(path), &course.path(path));
        warm_cache::fill(course.root(), weeks);
        course.seat.restore_builds(weeks);
        for folder in [
            "checks/maps",
            "crates/maze/src",
            "crates/maps/scenes/src",
            "crates/maps/kit/src",
        ] {
            copy(folder);
        }
        for file in [ERRORS_FILE, "checks/check.rs", "checks/symptoms.toml"] {
            fs::copy(repository().join(file), course.path(file)).expect("a copy");
        }
        let outline = course::read_text(&repository().join(Outline::PATH)).expect("an outline");
        let libraries = outline.find("[libraries]").expect("it lists the libraries");
        course.write(
            Outline::PATH,
            format!("format_version = 1\n{}", &outline[libraries..]),
        );
        for week in weeks {
            copy(&format!("checks/{week}"));
            copy(&format!("solutions/{week}"));
            let bundle = course.read(&format!("checks/{week}/{}", Starter::FILE_NAME));
            for (path, text) in Starter::parse(&bundle).expect("a starter").files() {
                course.write(&format!("exercises/{week}/{path}"), text);
            }
        }
        course
    }

    /// These weeks, with solutions/ copied over exercises/.
    pub fn solved(weeks: &[&str]) -> TempCourse {
        let course = TempCourse::fresh(weeks);
        weeks.iter().for_each(|week| course.solve(week));
        course
    }

    /// Every week, untouched.
    pub fn whole() -> TempCourse {
        let original = Course::find(Some(repository())).expect("the repository is a course");
        TempCourse::fresh(
            &original
                .weeks()
                .iter()
                .map(|it| &*it.name)
                .collect::<Vec<_>>(),
        )
    }

    /// A teacher's whole checkout, with the tools' sources.
    pub fn checkout() -> TempCourse {
        let course = TempCourse::whole();
        for folder in ["checks", "crates", "docs"] {
            copy_folder(&repository().join(folder), &course.path(folder));
        }
        for file in ["Cargo.toml", "Cargo.lock", ".gitignore"] {
            fs::copy(repository().join(file), course.path(file)).expect("a copy");
        }
        course
    }

    pub fn solve(&self, week: &str) {
        let [from, to] = ["solutions", "exercises"].map(|it| self.path(it).join(week));
        copy_folder(&from, &to);
    }

    pub fn root(&self) -> &Path {
        self.seat.course()
    }

    pub fn open(&self) -> Course {
        Course::find(Some(self.root())).expect("a course")
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root().join(relative)
    }

    /// The relative path of an exercise's file, from its id or its name.
    pub fn file(&self, week: &str, exercise: &str) -> String {
        let course = self.open();
        let found = course.week(week).and_then(|week| week.exercise(exercise));
        format!("exercises/{week}/{}", found.expect("an exercise").file())
    }

    #[track_caller]
    pub fn read(&self, relative: &str) -> String {
        course::read_text(&self.path(relative)).expect("a text file")
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().expect("a parent")).expect("a folder");
        fs::write(path, contents).expect("a writable file");
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub fn edit(&self, relative: &str, old: &str, new: &str) {
        let text = self.read(relative);
        assert!(text.contains(old), "no {old:?} in {relative}:\n{text}");
        self.write(relative, text.replacen(old, new, 1));
    }

    /// Puts `code` at the start of an exercise's answer, in a solved week.
    pub fn prepend(&self, week: &str, exercise: &str, code: &str) {
        let (file, marker) = (
            self.file(week, exercise),
            format!("    {}", course::ANSWER_BEGIN),
        );
        self.edit(&file, &marker, &format!("    {code}\n{marker}"));
    }

    /// `grader` or `teacher`, started in this course.
    pub fn command(&self, binary: &str) -> Command {
        let mut command = crate::command(binary);
        command.current_dir(self.root());
        command
    }

    pub fn grader(&self, args: &[&str]) -> Run {
        Run::of(self.command("grader").args(args))
    }

    pub fn teacher(&self, args: &[&str]) -> Run {
        Run::of(self.command("teacher").args(args))
    }

    /// `grader check WEEK --format json`
    pub fn check(&self, week: &str) -> Run {
        self.grader(&["check", week, "--format", "json"])
    }
}

/// Copies all below `from` into `to`, except build output.
pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("a folder");
    for entry in fs::read_dir(from).into_iter().flatten().flatten() {
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if !source.is_dir() {
            fs::copy(&source, &target).expect("a copy");
        } else if !source.ends_with("target") && !source.ends_with("node_modules") {
            copy_folder(&source, &target);
        }
    }
}

/// Every file in a folder and its subfolders.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_below(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}
