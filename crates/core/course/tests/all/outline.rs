//! checks/course.toml gives the title, and the order of the weeks.

use course::{Course, Outline};
use std::fs;

const WEEK: &str = "format_version = 2\ntitle = 'T'\n[[exercise]]\nid = 'warmup01'\nname = 'a'\n\
                    kind = 'predict'\nhints = []\n";

/// Hands over a course of `intro`, `lab1`, `lab2` and `lab10`.
fn with_course<T>(outline: Option<&str>, inspect: impl Fn(Course) -> T) -> anyhow::Result<T> {
    let root = tempfile::tempdir()?;
    for week in ["lab10", "lab1", "intro", "lab2"] {
        let folder = root.path().join("checks").join(week);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("week.toml"), WEEK)?;
    }
    if let Some(outline) = outline {
        fs::write(root.path().join(Outline::PATH), outline)?;
    }
    Course::find_ungenerated(Some(root.path())).map(inspect)
}

fn summary(outline: Option<&str>) -> String {
    let summary = with_course(outline, |course| {
        let weeks: Vec<&str> = course.weeks().iter().map(|week| &*week.name).collect();
        format!("{}: {}", course.title(), weeks.join(" "))
    });
    summary.unwrap_or_else(|error| format!("{error:#}"))
}

#[test]
fn without_a_list_numbers_sort_as_numbers() {
    assert_eq!(summary(None), "Search Lab: intro lab1 lab2 lab10");
    assert_eq!(
        summary(Some("title = 'Käse'")),
        "Käse: intro lab1 lab2 lab10"
    );
}

#[test]
fn listed_weeks_come_first_and_missing_ones_are_left_out() {
    let outline = "format_version = 1\ntitle = 'Rust'\nweeks = ['lab1', 'gone', 'intro']";
    assert_eq!(summary(Some(outline)), "Rust: lab1 intro lab2 lab10");
}

#[test]
fn a_fault_names_its_line() {
    for (outline, expected) in [
        ("weeks = [\n'lab1',\n'lab1']", ":3: lab1 is listed twice"),
        ("\nweek = []", ":2: unknown field `week`"),
        ("title = 'a'\ntitle = 'b'", ":2: duplicate key"),
        ("\nweeks = ['Lab 1']", ":2: \"Lab 1\" is not a week's name"),
        ("\nweeks = [1]", ":2: invalid type"),
        ("\nlanguage = 'Arabic'", ":2: the language must be a tag"),
        ("\ntitle = ' '", ":2: the title must be one line"),
        ("title = \"\\u001b[2J\"", ":1: the title must be one line"),
        (
            "[libraries]\nprelude = ['board::Board']",
            ":2: \"board::Board\" does not begin with the name of a library",
        ),
        (
            "[maps]\nconstructor = 'a::B::c'\nmethod_to_show = 'd'\nfirst_file = 'e.txt'\nfolder = '../f'",
            ":5: \"../f\" must be a plain name",
        ),
        (
            "format_version = 2",
            ":1: this grader reads format_version 1",
        ),
    ] {
        let error = summary(Some(outline));
        assert!(error.contains(&format!("course.toml{expected}")), "{error}");
    }
}
