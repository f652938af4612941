//! `--independent`: a slip costs only its own points, and no solution is shown.

use testkit::school::*;
use testkit::{Files, files_below, with_code};

const STEP_COST: &str = "todo01_step_cost.rs";

fn slipped(school: &School) -> Files {
    with_code(&school.right, "todo01", "let unfinished = 1")
}

#[test]
#[ignore = "slow"]
fn a_slip_costs_only_its_own_points_and_own_helpers_still_serve() {
    let school = School::real();
    school.course.write_all("in/slip", &slipped(&school));
    // Its helper is in the broken file, beside another that is broken too.
    let mut helped = with_code(
        &slipped(&school),
        "todo04",
        "crate::todo01_step_cost::note(start);",
    );
    *helped.get_mut(STEP_COST).unwrap() += "use std::collections::BTreeSet;\n\
        pub fn note(cell: Cell) -> Seen { Seen(BTreeSet::from([cell])) }\n\
        pub struct Seen(BTreeSet<Cell>);\n\
        fn unused() { nonsense }\n";
    school.course.write_all("in/helped", &helped);
    school
        .course
        .write_all("in/unclosed", &with_code(&helped, "todo01", "if true {"));
    let two = with_code(
        &slipped(&school),
        "todo06",
        "if path.len() > 2 { return 0; }",
    );
    school.course.write_all("in/two", &two);

    school
        .run("in", &[])
        .expect_text("--independent could help 4 students");
    assert!(
        school
            .grades()
            .iter()
            .all(|row| row["score"].parse::<u32>().unwrap() < FULL - 4)
    );
    let run = school.run("in", &["--independent"]).expect_code(0);
    assert!(!run.stdout.contains("could help"), "{run}");
    school.expect(&[
        ("helped", FULL - 1, ""),
        ("slip", FULL - 1, ""),
        ("two", FULL - 2, ""),
        ("unclosed", FULL - 1, ""),
    ]);
    let report = school.course.read("out/reports/two.txt");
    assert!(
        report.contains("let unfinished = 1") && report.contains("path_cost(&grid"),
        "{report}"
    );

    std::fs::remove_dir_all(school.course.path("solutions")).unwrap();
    school
        .run("in", &["--independent"])
        .expect_code(2)
        .expect_text("needs every file of solutions/week07");
}

#[test]
#[ignore = "slow"]
fn no_solution_reaches_a_report() {
    let school = School::real();
    let solution = "solutions/week07/src/todo01_step_cost.rs";
    let secret = "// BEGIN ANSWER\n    assert!(cell.0 >= 0, \"SECRET\"); // SECRET";
    school.course.edit(solution, "// BEGIN ANSWER", secret);
    school.course.teacher(&["generate"]).expect_code(0);
    for (name, code) in [
        (
            "prints",
            "println!(\"{}\", include_str!(\"todo01_step_cost.rs\").replace('\\n', \"\")); return 0;",
        ),
        (
            "quotes",
            "compile_error!(include_str!(\"todo01_step_cost.rs\"));",
        ),
        ("miscalls", "step_cost(grid);"),
        ("panics", "step_cost(grid, (-1, 0));"),
    ] {
        school.course.write_all(
            &format!("in/{name}"),
            &with_code(&slipped(&school), "todo06", code),
        );
    }
    school.run("in", &["--independent"]).expect_code(0);
    assert!(
        school
            .grades()
            .iter()
            .all(|row| row["score"] == (FULL - 2).to_string())
    );
    for file in files_below(&school.course.path("out")) {
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        assert!(!text.contains("SECRET"), "{}", file.display());
    }
    assert!(
        school
            .course
            .read("out/reports/miscalls.txt")
            .contains("E0061")
    );
}
