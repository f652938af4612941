//! The visualizer as a program of its own: its lock, its arguments, and its place under `watch`.

use std::fs;
use testkit::pty::Pty;
use testkit::{Run, TempCourse, files_below};

fn directly(course: &TempCourse, args: &str) -> Run {
    Run::of(course.command("visualizer").args(args.split(' ')))
}

#[test]
fn the_lock_holds_when_it_is_run_directly() {
    let course = TempCourse::solved(&["week05"]);
    let commands = [
        "view 5 4",
        "view 5 --html page.html",
        "solve exercises/week05/map.txt --algorithm bfs",
    ];
    for args in commands {
        directly(&course, args).expect_code(0);
    }
    fs::remove_file(course.path("page.html")).unwrap();
    course.prepend("week05", "is_open", "if true { return true; }");
    for args in commands {
        let run = directly(&course, args).expect_code(1).expect_text("Locked");
        assert_eq!(run.stdout, "");
    }
    assert!(!course.path("page.html").exists());
}

#[test]
fn it_shares_the_graders_verdicts() {
    let course = TempCourse::solved(&["week05"]);
    let folder = course.open().cache_folder();
    let verdicts = || {
        let mut files = files_below(&folder);
        files.retain(|path| {
            path.parent() == Some(&folder) && path.extension() == Some("json".as_ref())
        });
        files.sort();
        let dated = |path: std::path::PathBuf| (path.metadata().unwrap().modified().unwrap(), path);
        Vec::from_iter(files.into_iter().map(dated))
    };
    course.check("5").expect_code(0);
    let before = verdicts();
    assert!(before.len() > 1, "no verdict was kept");
    course.grader(&["view", "5", "4"]).expect_code(0);
    assert_eq!(verdicts(), before);
}

#[test]
fn flags_may_stand_anywhere_and_help_names_them() {
    let course = TempCourse::fresh(&["week05"]);
    let usual = course.grader(&["view", "5", "4", "--diagonal", "--solutions"]);
    let mixed = course.grader(&["--solutions", "view", "--diagonal", "5", "4"]);
    assert_eq!(usual.expect_code(0).stdout, mixed.expect_code(0).stdout);
    for (args, texts) in [
        ("view 5 --help", ["view [OPTIONS] [WEEK] [VIEW]", "--seed"]),
        ("help solve", ["solve [OPTIONS] <FILE>", "dijkstra"]),
    ] {
        let run = course.grader(&Vec::from_iter(args.split(' ')));
        run.expect_code(0)
            .expect_text(texts[0])
            .expect_text(texts[1]);
    }
    let mistyped = course.grader(&["view", "5", "--diagonl"]);
    mistyped.expect_code(2).expect_text("--diagonal");
}

#[test]
fn under_cargo_its_messages_name_cargo() {
    let course = TempCourse::fresh(&["week05"]);
    let mut grader = course.command("grader");
    Run::of(grader.args(["view", "5"]).env("CARGO_PKG_NAME", "grader"))
        .expect_code(1)
        .expect_text("cargo run -p grader -- hint");
}

fn watch(course: &TempCourse) -> Pty {
    let mut grader = course.command("grader");
    grader.args(["watch", "5"]);
    let pty = Pty::spawn(grader, 100, 30);
    pty.wait_for("Week 5 is finished");
    pty
}

#[test]
fn watch_shows_an_error_of_the_visualizer_on_its_own_screen() {
    let course = TempCourse::solved(&["week05"]);
    course.write("exercises/week05/map.txt", "S..\n.G\n");
    let mut pty = watch(&course);
    pty.press("v", "line 2");
    pty.wait_for("waiting for a save");
    pty.send("q");
    assert_eq!(pty.finish().code(), Some(0));
}

#[cfg(unix)]
#[test]
fn a_signal_to_watch_ends_the_visualizer_that_it_opened() {
    use std::os::unix::process::ExitStatusExt;
    use testkit::pty::SIGTERM;

    let course = TempCourse::solved(&["week05"]);
    let mut pty = watch(&course);
    pty.press("v", "map.txt");
    pty.signal(SIGTERM);
    // This also checks that the terminal is as it was.
    assert_eq!(pty.finish().signal(), Some(SIGTERM));
}
