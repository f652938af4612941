//! Plain cargo crates, with their finished copies in another folder.

use super::{empty_course, folder_with, week_names};

#[test]
fn a_chapter_of_crates_becomes_a_week_with_modules_tests_and_libraries() {
    let package = |name: &str| format!("[package]\nname = '{name}'\nedition = '2021'\n");
    let store = package("store") + "[dependencies]\nunits = { path = '../../units' }";
    let (units, moves) = (package("units"), package("moves"));
    let both = [
        ("01_basics/01_store/Cargo.toml", &*store),
        ("01_basics/01_store/src/lib.rs", "pub mod data;"),
        (
            "01_basics/01_store/tests/eggs.rs",
            "#[test] fn two() { assert_eq!(store::data::eggs(2), 24); }",
        ),
        ("01_basics/02_moves/Cargo.toml", &*moves),
        ("01_basics/03_built/Cargo.toml", &*moves),
        ("01_basics/03_built/src/lib.rs", ""),
        ("01_basics/03_built/build.rs", "fn main() {}"),
        ("units/Cargo.toml", &*units),
        ("units/src/lib.rs", "pub const DOZEN: u8 = 12;"),
    ];
    let copy = |eggs: &str, twice: &str| {
        let data = format!("pub fn eggs(boxes: u8) -> u8 {{ {eggs} }}");
        let library = format!("pub fn twice(word: String) -> [String; 2] {{ [{twice}, word] }}");
        let own = [
            ("01_basics/01_store/src/data.rs", &*data),
            ("01_basics/02_moves/src/lib.rs", &*library),
        ];
        folder_with(&[&both[..], &own].concat())
    };
    let (stubs, finished) = (
        copy("todo!()", "word"),
        copy("boxes * units::DOZEN", "word.clone()"),
    );
    let (course, [from, solutions]) = (
        empty_course(),
        [&stubs, &finished].map(|copy| copy.root().to_str().unwrap()),
    );
    course
        .teacher(&["import", from])
        .expect_code(2)
        .expect_text("add --solutions");
    let imported = course
        .teacher(&["import", from, "--solutions", solutions])
        .expect_code(0);
    imported
        .expect_text("Imported 2 exercises, as 1 week")
        .expect_text("03_built: it has a build script");
    assert_eq!(week_names(&course), ["basics"]);

    course.edit(
        "exercises/basics/src/todo01_store/data.rs",
        "todo!()",
        "units::DOZEN * boxes",
    );
    course.write("exercises/basics/src/todo02_moves.rs", "fn main() {}");
    let report = course.check("basics");
    assert_eq!(report.exercise("store")["status"], "passed", "{report}");
    assert_eq!(report.exercise("moves")["diagnosis"], "task-deleted");
    course.teacher(&["handout", "out"]).expect_code(0);
    course
        .teacher(&["import", from, "--solutions", solutions])
        .expect_text("The course already had 2");
}
