//! Sheets from Canvas and Moodle come back with the marks, and can change nothing else.

use crate::quick;
use testkit::school::*;

const EXPORT: &str = "\
Student,ID,SIS Login ID,Section,Week 6 (51),Week 7 (52),Current Score
    Points Possible,,,,10.00,18.00,(read only)
\"Aa, Zoë\",11,zaa,S1,9.00,,90
\"Bb, B\",12,bbb,S1,8.00,,80
\"Cc, C\",13,ccc,S1,7.00,3.00,70
\"Dd, D\",14,ddd,S1,6.00,,60
";

const WORKSHEET: &str = "\u{feff}\
Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments
Participant 11,A A,Submitted,,100.00,\"Good,\nmostly\"
Participant 111,B B,No submission,,100.00,
";

fn filled(school: &School) -> Vec<u8> {
    std::fs::read(school.course.path("out/gradebook.csv")).unwrap()
}

#[test]
fn a_canvas_sheet_is_filled_in_however_it_was_saved() {
    let school = quick::school();
    let archive = tgz(&entries("", &school.right));
    school.course.write("in/aa_11_1_w.tgz", &archive);
    school.course.write("in/bb_12_2_w.tgz", "damaged");
    school.course.write("in/ddd.tgz", &archive);
    school.course.write("in/left_99_3_w.tgz", &archive);
    let expected = "\u{feff}\
Student,ID,SIS Login ID,Section,Week 7 (52)
    Points Possible,,,,18.00
\"Aa, Zoë\",11,zaa,S1,18
\"Bb, B\",12,bbb,S1,0
\"Cc, C\",13,ccc,S1,3.00
\"Dd, D\",14,ddd,S1,18
";
    let check = |sheet: &[u8], expected: &[u8]| {
        let run = school.fill(sheet, &[]).expect_code(0);
        run.expect_text("3 of 4 students marked")
            .expect_text("no row has the number 99");
        assert_eq!(
            filled(&school).escape_ascii().to_string(),
            expected.escape_ascii().to_string()
        );
    };
    check(EXPORT.as_bytes(), expected.as_bytes());
    check(
        format!("Marks\r\n\r\n{}", EXPORT.replace('\n', "\r\n")).as_bytes(),
        expected.as_bytes(),
    );
    let semicolons = |text: &str| text.replace(',', ";").replace("; ", ", ").replace('"', "");
    check(
        semicolons(EXPORT).as_bytes(),
        semicolons(expected).as_bytes(),
    );
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    check(&latin(EXPORT), expected.as_bytes());
    check(
        EXPORT.replace(',', "\t").replace("\t ", ", ").as_bytes(),
        expected.as_bytes(),
    );
    let utf16: Vec<_> = format!("\u{feff}{EXPORT}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    check(&utf16, expected.as_bytes());

    school
        .fill(EXPORT, &["--column", "week 6", "--no-scale"])
        .expect_code(0);
    assert!(
        school
            .course
            .read("out/gradebook.csv")
            .contains("zaa,S1,18\n")
    );
    // A sheet that is out of date must not lie beside the new marks.
    school.run("in", &[]).expect_code(0);
    assert!(!school.course.path("out/gradebook.csv").exists());
}

#[test]
fn a_moodle_worksheet_is_filled_in_whatever_its_language() {
    let school = quick::school();
    school
        .course
        .write_all("in/A A_11_assignsubmission_file", &school.right);
    school.course.write("in/canvas_111_1_w.tgz", "");
    let german = WORKSHEET
        .replace("Identifier", "ID")
        .replace("Participant ", "Teilnehmer/in")
        .replace(",Grade", ",Bewertung");
    let finnish = WORKSHEET
        .replace("Identifier", "Tunniste")
        .replace(",Grade", ",Arvosana");
    for (sheet, options) in [
        (WORKSHEET, &[][..]),
        (&german, &[]),
        (&finnish, &["--column", "Arvosana"]),
    ] {
        let run = school.fill(sheet, &[options, &["--scale"]].concat());
        run.expect_text("it is from Canvas, and the sheet from Moodle");
        assert_eq!(
            school.column(&["Grade", "Bewertung", "Arvosana"]),
            ["100", ""]
        );
        assert_eq!(school.rows("out/gradebook.csv").len(), 1);
    }
}

#[test]
fn a_row_that_two_submissions_claim_is_left_alone() {
    let school = quick::school();
    school.course.write_all("in/C Cc", &school.right);
    school.course.write("in/cc_13_1_w.tgz", "");
    school
        .fill(EXPORT, &[])
        .expect_code(0)
        .expect_text("Cc, C (3): unsettled: both C Cc (18) and cc_13_1_w.tgz (0)");
    assert_eq!(school.column(&["Week 7 (52)"]), ["", "", "3.00", ""]);
}

#[test]
fn a_doubtful_sheet_is_refused_before_any_grading() {
    let school = quick::school();
    school.course.write_all("in/a", &school.right);
    let refused = |sheet: &str, options: &[&str], why| {
        school.fill(sheet, options).expect_code(2).expect_text(why)
    };
    refused("", &[], "neither Canvas's columns");
    refused("PK\x03\x04", &[], "save it as CSV");
    refused(
        &EXPORT.replace("Week 7", "Lab"),
        &[],
        r#"--column with one of "Week 6 (51)", "Lab (52)""#,
    );
    refused(
        EXPORT,
        &["--column", "Week 8"],
        "0 of its columns are named",
    );
    refused(
        &EXPORT.replace(",12,", ",11,"),
        &[],
        "lines 3 and 4 are both for student 11",
    );
    refused(
        &EXPORT.replace(",12,", ",1.2E+07,"),
        &[],
        "line 4 has \"1.2E+07\"",
    );
    assert!(!school.course.path("out").exists());
}

#[test]
fn excused_and_earlier_marks_are_kept_or_listed() {
    let school = quick::school();
    school.put("ashann_101_1_w.tgz", &school.flawed);
    school.course.write("in/birchbo_102_2_essay.pdf", "%PDF");
    school.put("cedarcy_103_3_w.tgz", &school.flawed);
    let marked = CANVAS
        .replace("S,,4", "S,EX,4")
        .replace("S,,3", "S,14.00,3")
        .replace("S,,2", "S,9,2");
    school
        .fill(marked, &[])
        .expect_text("Ash, Ann (no mark): kept: they are excused")
        .expect_text("cannot be used, so 14.00 stays")
        .expect_text("Cedar, Cy (103): 9 is replaced by 17");
    school.expect_marks(&["EX", "14.00", "17"]);
    assert!(!school.course.read("out/gradebook.csv").contains("Quiz"));
}

#[test]
fn the_only_assignment_is_taken_only_if_it_could_be_this_week() {
    let school = quick::school();
    school.course.write("in/ash.tgz", "");
    let sheet = |title: &str, mark: &str| {
        format!("LastName,FirstName,ID,Section,{title} (78)\nAsh,Ann,101,S,{mark}\n")
    };
    for (title, mark) in [("Week 6", "9"), ("Week 06: Trees", ""), ("Lab", "9")] {
        school
            .fill(sheet(title, mark), &[])
            .expect_code(2)
            .expect_text("Give --column");
    }
    school.clear();
    school.course.write("in/ashann_101_1_w.tgz", "");
    for title in ["Lab", "Week 07: Prices"] {
        school.fill(sheet(title, ""), &[]).expect_code(0);
        assert_eq!(school.course.read("out/gradebook.csv"), sheet(title, "0"));
    }
}

#[test]
fn moodle_rows_that_are_late_or_take_no_mark_are_pointed_out() {
    let school = quick::school();
    for (id, name) in (1..).zip(["Ann Ash", "Bo Birch", "Cy Cedar", "Di Dill"]) {
        school.put(
            &format!("{name}_{id}_assignsubmission_file/w.tgz"),
            &school.right,
        );
    }
    let sheet = MOODLE
        .replace(
            "ann@example.edu,Submitted for grading",
            "ann@example.edu,Submitted for grading - 2 days late",
        )
        .replace(
            "bo@example.edu,Submitted for grading",
            "bo@example.edu,Draft (not submitted)",
        )
        .replace("Yes,\nParticipant 4", "No,\nParticipant 4");
    school
        .fill(&sheet, &[])
        .expect_text("Bo Birch (no mark): kept: Moodle has its work as a draft")
        .expect_text("Cy Cedar (no mark): kept: its grade is locked");
    school.expect_marks(&["18", "", "", "18"]);
    let late: Vec<_> = school
        .grades()
        .iter()
        .map(|row| row["late"].clone())
        .collect();
    assert_eq!(late, ["late", "", "", ""]);

    let on_a_scale = MOODLE
        .replace("Maximum Grade", "Scale")
        .replace("18.00", "\"Poor\nGood\"");
    school.fill(on_a_scale, &[]).expect_text("a scale of words");
    school.expect_marks(&[""; 4]);
}

#[test]
fn marks_are_scaled_only_on_request() {
    let school = quick::school();
    school.put("ash.tgz", &school.flawed);
    let sheet = CANVAS.replace("18.00", "100.00");
    school
        .fill(&sheet, &[])
        .expect_code(2)
        .expect_text("Give --scale");
    school.fill(&sheet, &["--no-scale"]).expect_code(0);
    school.expect_marks(&["17", "", ""]);
    school.fill(&sheet, &["--scale"]).expect_code(0);
    school.expect_marks(&["94.44", "", ""]);
    school
        .fill(CANVAS.replace("18.00", "\"10,0\""), &["--scale"])
        .expect_code(0);
    school.expect_marks(&["9,44", "", ""]);
    school.expect(&[("Ash, Ann", FULL - 1, "")]);
    school
        .fill(CANVAS.replace("18.00", ""), &["--scale"])
        .expect_code(2)
        .expect_text("--scale cannot work");
}

#[test]
fn a_week_of_no_points_is_not_scaled() {
    let school = quick::school();
    school.put("ash.tgz", &school.right);
    let path = "checks/week07/week.toml";
    let lines = school.course.read(path);
    let lines = lines.lines().map(|line| {
        let is_exercise = line.starts_with("id = \"todo") || line.starts_with("id = \"warmup");
        format!("{line}\n{}", if is_exercise { "points = 0\n" } else { "" })
    });
    school.course.write(path, lines.collect::<String>());
    school
        .fill(CANVAS, &["--scale"])
        .expect_code(2)
        .expect_text("week07 is worth 0 points");
}

#[test]
fn a_second_run_takes_the_column_that_the_first_filled_in() {
    let school = quick::school();
    school.put("ash.tgz", &school.right);
    for mark in ["", "17"] {
        let sheet = format!("Student,ID,SIS Login ID,Section,Lab (5)\nAnn,1,ash,S,{mark}\n");
        school.fill(sheet, &[]).expect_code(0);
        assert_eq!(school.column(&["Lab (5)"]), ["18"]);
    }
}

#[test]
fn a_kept_mark_on_another_scale_is_not_taken_for_points() {
    let school = quick::school();
    school.put("ann.tgz", &school.right);
    let sheet = MOODLE
        .replacen(",,18.00,Yes", ",80,18.00,No", 1)
        .replace("18.00", "100");
    school
        .fill(&sheet, &["--no-scale"])
        .expect_text("0 with full marks");
    school
        .fill(&sheet, &["--scale"])
        .expect_text("Ann Ash (14.4): kept");
}
