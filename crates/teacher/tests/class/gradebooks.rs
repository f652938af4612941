//! Sheets from Canvas and Moodle come back with the marks, and otherwise as they were.

use crate::school::*;
use testkit::Run;

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Week 6 (51),Week 7 (52),Current Score
    Points Possible,,,,10.00,18.00,(read only)
\"Aa, Zoë\",11,zaa,S1,9.00,,90
\"Bb, B\",12,bbb,S1,8.00,,80
\"Cc, C\",13,ccc,S1,7.00,3.00,70
\"Dd, D\",14,ddd,S1,6.00,,60
";

const MOODLE: &str = "\u{feff}\
Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments
Participant 11,A A,Submitted,,100.00,\"Good,\nmostly\"
Participant 111,B B,No submission,,100.00,
";

fn fill(school: &School, sheet: impl AsRef<[u8]>, options: &[&str]) -> Run {
    school.course.write("sheet.csv", sheet);
    school.run("in", &[&["--gradebook", "sheet.csv"], options].concat())
}

fn filled(school: &School) -> Vec<u8> {
    std::fs::read(school.course.path("out/gradebook.csv")).unwrap()
}

#[test]
fn a_canvas_sheet_is_filled_in_however_it_was_saved() {
    let school = School::new();
    let archive = tgz(&entries("", &school.right));
    school.course.write("in/aa_11_1_w.tgz", &archive);
    school.course.write("in/bb_12_2_w.tgz", "damaged");
    school.course.write("in/ddd.tgz", &archive);
    school.course.write("in/left_99_3_w.tgz", &archive);
    let expected = CANVAS
        .replace("9.00,", "9.00,18")
        .replace("S1,8.00,", "S1,8.00,0")
        .replace("6.00,", "6.00,18");
    let check = |sheet: &[u8], expected: &[u8]| {
        let run = fill(&school, sheet, &[]).expect_code(0);
        run.expect_text("3 of 4 students marked")
            .expect_text("no row has the number 99");
        assert_eq!(
            filled(&school).escape_ascii().to_string(),
            expected.escape_ascii().to_string()
        );
    };
    check(CANVAS.as_bytes(), expected.as_bytes());
    check(
        format!("Marks\r\n\r\n{}", CANVAS.replace('\n', "\r\n")).as_bytes(),
        expected.as_bytes(),
    );
    let semicolons = |text: &str| text.replace(',', ";").replace("; ", ", ").replace('"', "");
    check(
        semicolons(CANVAS).as_bytes(),
        semicolons(&expected).as_bytes(),
    );
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    check(&latin(CANVAS), &latin(&expected));
    let utf16: Vec<_> = format!("\u{feff}{CANVAS}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    check(&utf16, format!("\u{feff}{expected}").as_bytes());

    fill(&school, CANVAS, &["--column", "week 6"])
        .expect_code(0)
        .expect_text("the assignment is out of 10");
    assert!(
        school
            .course
            .read("out/gradebook.csv")
            .contains("zaa,S1,18,,90")
    );
    school
        .run("in", &[])
        .expect_code(0)
        .expect_text("is from an earlier run");
}

#[test]
fn a_moodle_worksheet_is_filled_in_whatever_its_language() {
    let school = School::new();
    school
        .course
        .write_all("in/A A_11_assignsubmission_file", &school.right);
    school.course.write("in/canvas_111_1_w.tgz", "");
    let german = MOODLE
        .replace("Identifier", "ID")
        .replace("Participant ", "Teilnehmer/in")
        .replace(",Grade", ",Bewertung");
    let finnish = MOODLE
        .replace("Identifier", "Tunniste")
        .replace(",Grade", ",Arvosana");
    for (sheet, options) in [
        (MOODLE, &[][..]),
        (&german, &[]),
        (&finnish, &["--column", "Arvosana"]),
    ] {
        let run = fill(&school, sheet, options).expect_code(0);
        run.expect_text("out of 100")
            .expect_text("it is from Canvas, and the sheet from Moodle");
        assert_eq!(
            filled(&school),
            sheet.replace("Submitted,", "Submitted,18").as_bytes()
        );
    }
}

#[test]
fn a_row_that_two_submissions_claim_is_left_alone() {
    let school = School::new();
    school.course.write_all("in/C Cc", &school.right);
    school.course.write("in/cc_13_1_w.tgz", "");
    fill(&school, CANVAS, &[])
        .expect_code(0)
        .expect_text("line 5 is left as it was");
    assert_eq!(filled(&school), CANVAS.as_bytes());
}

#[test]
fn a_doubtful_sheet_is_refused_before_any_grading() {
    let school = School::new();
    school.course.write_all("in/a", &school.right);
    let refused = |sheet: &str, options: &[&str], why| {
        fill(&school, sheet, options)
            .expect_code(2)
            .expect_text(why)
    };
    refused("", &[], "neither Canvas's columns");
    refused("PK\x03\x04", &[], "save it as CSV");
    refused(
        &CANVAS.replace("Week 7", "Lab"),
        &[],
        r#"--column with one of "Week 6 (51)", "Lab (52)""#,
    );
    refused(
        CANVAS,
        &["--column", "Week 8"],
        "0 of its columns are named",
    );
    refused(
        &CANVAS.replace(",12,", ",11,"),
        &[],
        "lines 3 and 4 are both for student 11",
    );
    refused(
        &CANVAS.replace(",12,", ",1.2E+07,"),
        &[],
        "line 4 has \"1.2E+07\"",
    );
    assert!(!school.course.path("out").exists());
}
