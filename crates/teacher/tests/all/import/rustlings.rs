use super::*;

const INFO: &str = r#"format_version = 1
exercises = [
    { name = "welcome", dir = "02_loop", test = false, hint = "" },
    { name = "count-down", dir = "02_loop", test = false, hint = "It needs `mut`." },
    { name = "unsolved", dir = "02_loop", hint = "" },
    { name = "local", dir = "02_loop", hint = "" },
    { name = "halve", dir = "01_fruit", hint = "" },
    { name = "prove", dir = "01_fruit", hint = "" },
    { name = "wrong", dir = "01_fruit", hint = "" },
]
"#;
const MANIFEST: &str = "[package]\nedition = '2021'\nauthors = ['The Orchard Team']\n\
    [dependencies]\npears = { path = '../pears' }\n";
const LESSON: &str = "# Fruit\n\n| a | b |\n| - | - |\n| <b>1</b> | [two][t] |\n\n\
    <!-- exercise: nowhere -->\n\n![an apple](apple.png)\n\n[t]: https://example.org/two\n";
const MAIN: &str = "fn main() {}\n";
const COUNT_DOWN: &str = "fn main() { let mut gen = 1; gen -= 1; println!(\"{gen}\"); }\n";

fn halve(body: &str, first_test: &str) -> String {
    format!(
        "fn halve(n: u8) -> u8 {{ {body} }}\n{MAIN}#[cfg(test)]\nmod tests {{\n    use super::*;\n    \
         #[test]\n    fn first() {{ {first_test} }}\n    \
         #[test]\n    fn four() {{ assert_eq!(halve(4), 2); }}\n}}\n"
    )
}

fn source() -> TempCourse {
    let zero = "assert_eq!(halve(0), 0);";
    folder_with(&[
        ("info.toml", &INFO.replace('\n', "\r\n")),
        ("Cargo.toml", MANIFEST),
        ("LICENSE.txt", "Free for all orchards.\n"),
        ("exercises/01_fruit/README.md", LESSON),
        ("exercises/02_loop/welcome.rs", MAIN),
        ("solutions/02_loop/welcome.rs", MAIN),
        (
            "exercises/02_loop/count-down.rs",
            &COUNT_DOWN.replace("mut ", ""),
        ),
        ("solutions/02_loop/count-down.rs", COUNT_DOWN),
        ("exercises/02_loop/unsolved.rs", "fn mian() {}"),
        ("exercises/02_loop/local.rs", "use pears;"),
        ("solutions/02_loop/local.rs", "use pears; fn main() {}"),
        ("exercises/01_fruit/halve.rs", &halve("n", zero)),
        ("solutions/01_fruit/halve.rs", &halve("n / 2", zero)),
        (
            "exercises/01_fruit/prove.rs",
            &halve("n / 2", "assert_eq!(halve(0), ???);"),
        ),
        ("solutions/01_fruit/prove.rs", &halve("n / 2", zero)),
        ("exercises/01_fruit/wrong.rs", &halve("n", zero)),
        ("solutions/01_fruit/wrong.rs", &halve("n / 3", zero)),
    ])
}

#[test]
#[ignore = "slow"]
fn a_course_becomes_weeks_that_grade_soundly_and_the_rest_is_listed() {
    let (course, source) = (empty_course(), source());
    import(&course, &source, "")
        .expect_code(0)
        .expect_text("welcome: its stub already passes")
        .expect_text("unsolved: it has no solution in solutions/02_loop/unsolved.rs")
        .expect_text("local: its dependency pears is given by `path`")
        .expect_text("wrong: its own solution does not pass")
        .expect_text("Imported 3 exercises, as 2 weeks.");
    assert_eq!(week_names(&course), ["loop_week", "fruit"]);
    assert!(course.read("Cargo.toml").contains("\"exercises/fruit\""));
    assert!(
        course
            .read("exercises/fruit/CREDIT.md")
            .contains("The Orchard Team")
    );
    assert_eq!(
        course.read("exercises/fruit/LICENSE.txt"),
        source.read("LICENSE.txt")
    );
    assert!(
        course
            .read("checks/fruit/week.toml")
            .contains("own_tests = [\n    \"first\",\n]")
    );
    course.teacher(&["verify", "--no-attacks"]).expect_code(0);
    course
        .grader(&["lesson", "fruit"])
        .expect_code(0)
        .expect_text("TODO 2: prove");
    course.grader(&["lesson", "--html", "pages"]).expect_code(0);
    course
        .grader(&["hint", "loop_week"])
        .expect_text("It needs");

    assert_eq!(
        status(&course, "loop_week", "count_down", COUNT_DOWN),
        "passed"
    );
    for name in ["halve", "prove"] {
        let solution = source.read(&format!("solutions/01_fruit/{name}.rs"));
        assert_eq!(status(&course, "fruit", name, &solution), "passed");
        let stub = source.read(&format!("exercises/01_fruit/{name}.rs"));
        let without_tests = stub.split("#[cfg(test)]").next().unwrap();
        assert_eq!(status(&course, "fruit", name, without_tests), "failed");
    }

    let before = contents(&course);
    import(&course, &source, "")
        .expect_code(0)
        .expect_text("Imported 0 exercises, as 0 weeks. The course already had 3.");
    assert_eq!(contents(&course), before);
}

#[test]
fn a_course_without_folders_is_one_week_and_clippy_is_found_by_trying() {
    let code = |test| format!("mod pips;\nfn main() {{ assert!({test}); }}\n");
    let (stub, solution) = (
        code("pips::all().len() == 0"),
        code("pips::all().is_empty()"),
    );
    let source = folder_with(&[
        (
            "tidy-up/info.toml",
            "format_version = 1\n[[exercises]]\nname = 'tidy'\ntest = false\n",
        ),
        ("tidy-up/exercises/tidy.rs", &stub),
        (
            "tidy-up/exercises/pips.rs",
            "pub fn all() -> Vec<u8> { Vec::new() }\n",
        ),
        ("tidy-up/solutions/tidy.rs", &solution),
    ]);
    let course = empty_course();
    import(&course, &source, "tidy-up")
        .expect_code(0)
        .expect_text("no licence file");
    assert_eq!(status(&course, "tidy_up", "tidy", &stub), "failed");
    assert_eq!(status(&course, "tidy_up", "tidy", &solution), "passed");
}
