use super::*;

const STUB: &str = "pub fn twice(n: u32) -> u32 { todo!(\"double {n}\") }\n";
const SOLUTION: &str = "pub fn twice(n: u32) -> u32 { n * 2 }\n";
const TRACK: &str =
    r#"{"exercises": {"practice": [{"slug": "type", "name": "Typed"}, {"slug": "a-pair"}]}}"#;

/// Adds an exercise whose second test is ignored, as Exercism's are.
fn add(source: &TempCourse, slug: &str, library: &str) -> String {
    let folder = format!("exercises/practice/{slug}");
    let tests = format!(
        "extern crate {library};\n#[test]\nfn zero() {{ assert_eq!({library}::twice(0), 0); }}\n\
         #[test]\n#[ignore]\nfn three() {{ assert_eq!({library}::twice(3), 6); }}\n"
    );
    for (path, text) in [
        (
            "Cargo.toml",
            &*format!("[package]\nname = '{slug}'\n[lib]\nname = '{library}'\n"),
        ),
        ("src/lib.rs", STUB),
        ("tests/all.rs", &tests),
        (".meta/example.rs", SOLUTION),
        (".meta/config.json", r#"{"authors": ["first-author"]}"#),
        (
            ".docs/instructions.md",
            "# Instructions\n\nDouble a number.\n",
        ),
        (".docs/instructions.append.md", "# Appendix\n\nUse `u32`.\n"),
        (".docs/hints.md", "## General\n\n- Multiply.\n- By two.\n"),
    ] {
        source.write(&format!("{folder}/{path}"), text);
    }
    folder
}

#[test]
fn a_track_keeps_its_order_tests_hints_and_credit() {
    let source = folder_with(&[("config.json", TRACK), ("LICENSE", "Share it.\n")]);
    add(&source, "type", "checks");
    let pair = add(&source, "a-pair", "a_pair");
    let in_macro = "mod common;\nmacro_rules! case { ($(#[$m:meta])* $name:ident) => {\n\
        #[test] $(#[$m])* fn $name() { assert_eq!(a_pair::twice(crate::common::BIG), 100); } } }\n\
        case!(#[ignore] big);\n#[test]\nfn slow() { loop { std::hint::black_box(0); } }\n";
    for (path, text) in [
        ("tests/more.rs", in_macro),
        ("tests/common/mod.rs", "pub const BIG: u32 = 50;\n"),
        (
            "tests/leaks.rs",
            "#[global_allocator]\nstatic A: std::alloc::System = std::alloc::System;\n",
        ),
        ("build.rs", "compile_error!(\"never built\");"),
    ] {
        source.write(&format!("{pair}/{path}"), text);
    }
    let broken = add(&source, "broken", "broken");
    source.write(
        &format!("{broken}/.meta/example.rs"),
        STUB.replace("todo!", "panic!"),
    );

    let course = empty_course();
    import(&course, &source, "exercises/practice")
        .expect_code(0)
        .expect_text("slow is left out")
        .expect_text("tests/leaks.rs is left out")
        .expect_text("its build script is left out")
        .expect_text("broken: its own solution does not pass");
    assert_eq!(week_names(&course), ["checks_week", "a_pair"]);
    assert!(
        contents(&course)
            .keys()
            .all(|it| !it.to_string_lossy().contains("broken"))
    );
    assert!(
        course
            .read("exercises/a_pair/CREDIT.md")
            .contains("first-author")
    );
    assert_eq!(course.read("exercises/a_pair/LICENSE"), "Share it.\n");
    course.teacher(&["verify", "--no-attacks"]).expect_code(0);
    let lesson = course.grader(&["lesson", "checks_week"]).expect_code(0);
    lesson.expect_text("Typed").expect_text("Use `u32`.");
    course.grader(&["hint", "a_pair"]).expect_text("Multiply.");

    let wrong = |body| SOLUTION.replace("n * 2", body);
    assert_eq!(status(&course, "checks_week", "type", SOLUTION), "passed");
    assert_eq!(
        status(&course, "checks_week", "type", &wrong("n")),
        "failed"
    );
    assert_eq!(status(&course, "a_pair", "a_pair", SOLUTION), "passed");
    assert_eq!(
        status(&course, "a_pair", "a_pair", &wrong("n * 2 % 10")),
        "failed"
    );
}

#[test]
fn another_exercise_with_the_same_name_overwrites_nothing_and_attacks_serve_it() {
    let (course, source) = (empty_course(), folder_with(&[]));
    let folder = add(&source, "pair", "pair");
    import(&course, &source, &folder).expect_code(0);
    let before = course.read("checks/pair/starter.txt");
    source.write(
        &format!("{folder}/src/lib.rs"),
        STUB.replace("double", "twice"),
    );
    source.write(
        &format!("{folder}/.meta/example.rs"),
        SOLUTION.replace("n * 2", "n + n"),
    );
    import(&course, &source, &folder).expect_code(0);
    assert_eq!(week_names(&course), ["pair", "pair_week"]);
    assert_eq!(course.read("checks/pair/starter.txt"), before);
    let verified = course.teacher(&["verify", "pair"]).expect_code(0);
    assert!(
        !verified.stdout.contains("table") && !verified.stdout.contains(" 0 caught"),
        "{verified}"
    );
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_out_of_the_folder_and_no_git_crate_is_fetched() {
    let (course, source) = (empty_course(), folder_with(&[("elsewhere.rs", SOLUTION)]));
    let example = source
        .path(&add(&source, "linked", "linked"))
        .join(".meta/example.rs");
    std::fs::remove_file(&example).unwrap();
    std::os::unix::fs::symlink(source.path("elsewhere.rs"), example).unwrap();
    let remote = add(&source, "remote", "remote");
    let manifest = "[dependencies]\nfar-away = { git = 'nowhere' }\n";
    source.write(&format!("{remote}/.meta/Cargo-example.toml"), manifest);
    source.write(
        &format!("{remote}/.meta/example.rs"),
        "pub use far_away::twice;",
    );

    let before = contents(&course);
    import(&course, &source, "exercises")
        .expect_code(1)
        .expect_text("example.rs leads out of the folder")
        .expect_text("remote: its dependency far-away is given by `git`");
    assert_eq!(contents(&course), before);
}
