//! adjustments.csv: whom a row means, and what is refused.

use crate::quick;
use testkit::school::*;

fn adjust(school: &School, rows: &str) {
    let text = format!("student,mark,comment\n{rows}\n");
    school.course.write("out/adjustments.csv", text);
}

#[test]
fn a_teams_mark_holds_for_a_member_who_has_only_a_comment() {
    let school = quick::school();
    school.put("Red team_3_assignsubmission_file/w.tgz", &school.flawed);
    adjust(&school, "Red team,14,\nBo Birch,,See me.");
    school.fill(MOODLE, &["--teams"]).expect_code(0);
    school.expect_marks(&["14", "14", "", ""]);
    school.expect(&[("Ann Ash", 14, "adjusted"), ("Bo Birch", 14, "adjusted")]);
    assert!(
        school
            .course
            .read("out/reports/Bo_Birch_2.txt")
            .contains("See me.")
    );
    assert!(
        school
            .feedback()
            .values()
            .all(|report| !report.contains("See me."))
    );
}

#[test]
fn a_persons_name_means_that_person_and_not_their_team() {
    let school = quick::school();
    let pair = ["Ann Ash", "Bo Birch"];
    adjust(&school, "Ann Ash,10,");
    school.hand_in("ashann_101_1_w.tgz", &school.right, &pair);
    school.fill(CANVAS, &["--teams"]).expect_code(0);
    school.expect_marks(&["10", "18", ""]);
    // Canvas and Moodle may give each member a copy.
    school.hand_in("birchbo_102_2_w.tgz", &school.right, &pair);
    school.fill(CANVAS, &["--teams"]).expect_code(0);
    school.expect_marks(&["10", "18", ""]);
}

#[test]
fn a_mark_given_for_missing_work_is_questioned_when_work_comes() {
    let school = quick::school();
    school.put("birch.tgz", &school.right);
    adjust(&school, "Ann Ash,0,Absent.");
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["0", "18", ""]);
    school.expect(&[
        ("Ash, Ann", 0, "there is no submission"),
        ("Birch, Bo", FULL, ""),
    ]);

    school.put("ash.tgz", &school.right);
    for row in ["Ann Ash,0,Absent.", "ann ash,0.0,Absent.\r"] {
        adjust(&school, row);
        let run = school.fill(CANVAS, &[]);
        run.expect_text("new work has come since you gave 0, and the checks gave 18. Look again");
        school.expect_marks(&["", "18", ""]);
    }
    adjust(&school, "Ann Ash,0,Too late.");
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["0", "18", ""]);
}

#[test]
fn a_row_that_could_be_misread_stops_the_run() {
    let school = quick::school();
    school.put("ash.tgz", &school.right);
    for (rows, why) in [
        ("ash,1,\"Well done\nbirch,2,Secret", "line 2 opens a quote"),
        (
            "ash,1,\"Well done\nbirch,2,Is 5\"",
            "line 2: it opens a quote",
        ),
        ("ash,+2,", "looks like a change of the mark"),
        ("ash,-1,", "looks like a change of the mark"),
        ("ash,165,", "165 is above the maximum of 18"),
        ("ash,12,5", "For one mark, write 12.5"),
        ("ash,12,5,Good", "For one mark, write 12.5"),
        ("ash,12,5 well done", "For one mark, write 12.5"),
        ("ash,,9", "If that is the mark"),
        ("#ash,9,", "does not turn a row off"),
        ("ash,1e1,", "is not a number of points"),
        ("ash,80%,", "is not a number of points"),
        ("Ed Elm,1,", "line 2: \"Ed Elm\" matches nobody"),
        ("ash,1,\n101,2,", "line 3: 101 has a row already"),
        ("ash,1,Good, mostly", "needs quotes"),
    ] {
        adjust(&school, rows);
        school.fill(CANVAS, &[]).expect_code(2).expect_text(why);
        assert!(!school.course.path("out/grades.csv").exists());
    }
    adjust(&school, "Ann Ash,1,");
    let namesakes = CANVAS.replace("Cedar, Cy", "Ash, Ann");
    school
        .fill(namesakes, &[])
        .expect_code(2)
        .expect_text("Use an id");

    adjust(&school, "ash,20 of 18,");
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["20", "", ""]);
}

#[test]
fn it_is_read_however_a_spreadsheet_saved_it() {
    let school = quick::school();
    school.put("ash.tgz", &school.right);
    for text in [
        "student;mark;comment\r\nAnn Ash;12,5;Good, mostly\r\n",
        "\u{feff}Lab 7\n\nStudent\tMark\tComment\n\t\t\nASH\t12.5\tGood, mostly\n",
        "comment,grade,student\n\"Good, mostly\",\"12,5\",101",
    ] {
        school.course.write("out/adjustments.csv", text);
        school.fill(CANVAS, &[]).expect_code(0);
        school.expect_marks(&["12.5", "", ""]);
        assert_eq!(
            school.report("ash")["adjustment"]["comment"],
            "Good, mostly"
        );
    }
}

#[test]
fn a_mark_is_questioned_when_the_week_is_worth_more() {
    let school = quick::school();
    school.put("ash.tgz", &school.flawed);
    adjust(&school, "ash,18,Full marks.");
    school.fill(CANVAS, &["--no-scale"]).expect_code(0);
    let first = "id = \"todo01\"";
    school.course.edit(
        "checks/week07/week.toml",
        first,
        &format!("{first}\npoints = 5"),
    );
    std::fs::remove_dir_all(school.course.path("out/.cache")).unwrap();
    let run = school.fill(CANVAS, &["--no-scale"]);
    run.expect_text("the checks have changed since you gave 18, and the checks gave 21");
    school.expect_marks(&["", "", ""]);
}
