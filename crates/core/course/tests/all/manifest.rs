//! A fault in week.toml names its line and what to do.

use course::Course;
use std::fs;

/// The error for a week of two exercises, with more lines at its top and in its last exercise.
fn fault(format: u32, top: &str, last: &str) -> String {
    let root = tempfile::tempdir().unwrap();
    let entry = |id: &str| {
        format!("[[exercise]]\nid = '{id}'\nname = '{id}'\nkind = 'todo'\ncheckpoints = ['1']\n")
    };
    let (first, second) = (entry("todo01"), entry("todo100"));
    fs::create_dir_all(root.path().join("checks/lab")).unwrap();
    fs::write(
        root.path().join("checks/lab/week.toml"),
        format!("format_version = {format}\ntitle = 'T'\n{top}\n{first}{second}{last}"),
    )
    .unwrap();
    let read = Course::find_ungenerated(Some(root.path())).and_then(|it| it.week("lab").map(drop));
    read.err().map_or(String::new(), |it| format!("{it:#}"))
}

#[test]
fn keys_that_do_not_go_together_are_refused() {
    assert_eq!(fault(2, "layout = 'programs'", "lints = true"), "");
    let four_digits = "[[exercise]]\nid = 'todo1000'\nname = 'c'\nkind = 'todo'";
    for (format, top, last, expected) in [
        (1, "", "", "`teacher upgrade`"),
        (3, "new = 1", "", ":1: this grader reads format_version 2"),
        (2, "edition = '2015'", "", ":3: the edition must be one of"),
        (
            2,
            "layout = 'library'",
            "",
            ":3: a library has one exercise",
        ),
        (2, "layout = 'crate'", "", ":3: unknown variant `crate`"),
        (2, "layout = 'programs'\nmaps = ['a']", "", "usual layout"),
        (2, "", "stdin = ['1']", "Give it kind = \"write\""),
        (2, "", four_digits, "up to todo999"),
    ] {
        let error = fault(format, top, last);
        assert!(error.contains(expected), "no {expected:?} in {error:?}");
    }
}

#[test]
fn a_layout_and_a_kind_may_be_in_any_letter_case() {
    let third = "[[exercise]]\nid = 'todo101'\nname = 'c'\nkind = 'TODO'";
    assert_eq!(fault(2, "layout = 'Programs'", third), "");
}
