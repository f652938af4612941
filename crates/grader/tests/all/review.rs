//! `grader review`, and the course's own words for compile errors.

use testkit::TempCourse;

const CLUMSY: &str = "use crate::*;\n\
    pub fn in_bounds(grid: &Grid, cell: Cell) -> bool {\n\
    let inside = (0..grid.rows()).contains(&cell.0) && (0..grid.cols()).contains(&cell.1);\n\
    return inside == true;\n}\n";

fn with_in_bounds(code: &str) -> TempCourse {
    let course = TempCourse::solved(&["week05"]);
    course.write(&course.file("week05", "in_bounds"), code);
    course
}

#[test]
fn a_clumsy_pass_gets_advice_and_the_model_answer_at_no_cost() {
    let course = with_in_bounds(CLUMSY);
    let verdict = course.check("5").expect_code(0).stdout;
    let review = || course.grader(&["review", "5", "in_bounds"]).expect_code(0);
    let run = review()
        .expect_text("Clippy has 2 pieces of advice")
        .expect_text("advice: unneeded `return`")
        .expect_text("The model answer, one of many");
    for unwanted in ["error", "-D ", "allow(", "ANSWER", "STUB"] {
        assert!(!run.stdout.contains(unwanted), "{unwanted} in {run}");
    }
    assert_eq!(course.check("5").stdout, verdict);
    std::fs::remove_dir_all(course.path("solutions")).unwrap();
    let run = review().expect_text("Once your teacher releases the model answers");
    assert!(!run.stdout.contains("one of many"), "{run}");
}

#[test]
fn code_that_fails_is_shown_no_model_answer() {
    let course = with_in_bounds(&CLUMSY.replace("true", "false"));
    let run = course.grader(&["review", "5", "in_bounds"]).expect_code(1);
    run.expect_text("A review is for code that passes");
    let run = course.grader(&["review", "5"]).expect_code(0);
    assert!(!run.stdout.contains("in_bounds"), "{run}");
}

#[cfg(unix)]
#[test]
fn without_clippy_it_says_how_to_get_it() {
    use std::os::unix::fs::PermissionsExt;
    let course = with_in_bounds(CLUMSY);
    let sysroot =
        testkit::Run::of(std::process::Command::new("rustc").arg("--print=sysroot")).stdout;
    let (real, bare) = (
        std::path::Path::new(sysroot.trim()),
        course.path("toolchain"),
    );
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = --print=sysroot ] && exec echo {bare:?}\nexec {:?} \"$@\"\n",
        real.join("bin/rustc")
    );
    course.write("toolchain/rustc", script);
    std::os::unix::fs::symlink(real.join("lib"), bare.join("lib")).unwrap();
    std::fs::set_permissions(bare.join("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = course.command("grader");
    testkit::Run::of(
        command
            .env("RUSTC", bare.join("rustc"))
            .args(["review", "5", "in_bounds"]),
    )
    .expect_code(0)
    .expect_text("rustup component add clippy")
    .expect_text("The model answer");
}

#[test]
fn a_course_adds_its_own_words_for_compile_errors() {
    let course = with_in_bounds(&CLUMSY.replace("grid.rows()", "grid.len()"));
    let check = || course.grader(&["check", "5"]);
    check()
        .expect_code(1)
        .expect_text("A `Grid` is not a list of rows");
    course
        .grader(&["hint", "5"])
        .expect_text("`grid.rows()` is how many rows");
    course.edit(course::ERRORS_FILE, "not a list of rows", "no list");
    check().expect_text("A `Grid` is no list");
    course.edit(course::ERRORS_FILE, "says =", "say =");
    check().expect_code(2).expect_text("errors.toml");
}

/// On Windows, rustc has other colours.
#[cfg(unix)]
#[test]
fn a_compile_error_has_the_colours_that_rustc_gives_it() {
    use std::process::Command;
    use testkit::pty::Pty;
    let code = "pub fn in_bounds(_: &maze::Grid, _: maze::Cell) -> bool { true }\n\
                fn other(list: &[i32], a: i32) -> bool {\n    list.contains(a)\n}\n";
    let course = with_in_bounds(code);
    course.write(
        "alone.rs",
        code.replace("maze::Grid", "()").replace("maze::Cell", "()"),
    );
    let looks = |mut command: Command| {
        command.env("NO_COLOR", "");
        let mut pty = Pty::spawn(command, 100, 60);
        pty.finish();
        let screen = pty.cells();
        [
            "error[",
            "--> ",
            "3 |",
            "-------- ^",
            "^ expected",
            "expected `&",
            "help:",
            " +",
        ]
        .map(|text| {
            let mut rows = (0..).zip(screen.rows(0, 100));
            let (row, col) = rows
                .find_map(|(at, it)| Some((at, it.find(text)?)))
                .expect(text);
            let cell = screen
                .cell(row, col as u16 + u16::from(text == " +"))
                .unwrap();
            (text, cell.fgcolor())
        })
    };
    let (mut grader, mut rustc) = (course.command("grader"), Command::new("rustc"));
    grader.args(["check", "5"]);
    rustc
        .current_dir(course.root())
        .args(["alone.rs", "--crate-type=lib", "--color=always"]);
    assert_eq!(looks(grader), looks(rustc));
}

#[test]
fn no_advice_goes_against_a_hint_and_a_file_gets_each_suggestion_whole() {
    let course = TempCourse::solved(&["week05"]);
    let long = "a_name_that_is_long_enough_to_run_past_the_edge_of_any_screen";
    let code = format!(
        "let mut seen = std::collections::HashMap::new();\n\
         if !seen.contains_key(&1) {{ seen.insert(1, 2); }}\n\
         let {long} = vec![seen.len()];\nif {long}.len() == 0 {{ panic!() }}\n"
    );
    course.prepend("week05", "search", &code);
    let run = course.grader(&["review", "5", "search"]).expect_code(0);
    assert!(!run.stdout.contains("Entry"), "{run}");
    run.expect_text(&format!("{long}.is_empty()"));
}

#[test]
fn a_prediction_without_quotes_is_told_so_and_no_error_lists_the_impls_of_std() {
    let course = TempCourse::fresh(&["week05"]);
    let file = course.file("week05", "warmup01");
    let stub = course.read(&file);
    for typed in ["[\"B\", \"D\", \"G\"]\n1\ntrue\nfalse", "1", "\"B\"\n\"1\""] {
        course.write(
            &file,
            stub.replace("todo!(\"what does main print?\")", typed),
        );
        let run = course
            .grader(&["check", "5"])
            .expect_text("must be one text in quotes");
        assert!(!run.stdout.contains("missing the `;`"), "{run}");
    }
    let course = with_in_bounds(&CLUMSY.replace("inside == true", "cell != None"));
    let run = course.grader(&["check", "5"]).expect_code(1);
    assert!(!run.stdout.contains("other types implement"), "{run}");
    let course = with_in_bounds(&CLUMSY.replace("inside == true", "\"room\" != None"));
    let run = course
        .grader(&["check", "5"])
        .expect_text("can never be `None`");
    assert!(!run.stdout.contains("PartialEq<"), "{run}");
}
