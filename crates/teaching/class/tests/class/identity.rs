//! A mark goes to a row only when the evidence agrees.

use crate::quick;
use testkit::school::*;

#[test]
fn a_number_beside_somebody_elses_name_marks_nobody() {
    let school = quick::school();
    for name in [
        "birch_101_2_week07.tgz",
        "bbirch-final_101_2_w.tgz",
        "lab_101_2_birch.tgz",
    ] {
        school.put(name, &school.right);
        school
            .fill(CANVAS, &[])
            .expect_text("the number 101 is that of Ash, Ann, but its name points to Birch, Bo");
        school.expect_marks(&["", "", ""]);
        assert!(!school.course.path("out/feedback.zip").exists());
        school.clear();
    }
    school.put("birch_101_2_week07.tgz", &school.right);
    school
        .course
        .write("roster.csv", "submission,id\nbirch_101_2_week07.tgz,102\n");
    school
        .fill(CANVAS, &["--roster", "roster.csv"])
        .expect_code(0);
    school.expect_marks(&["", "18", ""]);
    assert!(!school.course.path("out/feedback.zip").exists());
}

#[test]
fn names_that_only_look_like_one_users_uploads_are_never_merged() {
    let school = quick::school();
    school.put("lab_7_1001_week07.tgz", &school.right);
    school.put("lab_7_1002_week07.tgz", &school.flawed);
    school.put("hw_101_1_ann.tgz", &school.right);
    school.put("hw_101_2_cy.tgz", &school.right);
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect(&[
        ("hw_101_1", FULL, ""),
        ("hw_101_2", FULL, ""),
        ("lab_7_1001", FULL, ""),
        ("lab_7_1002", FULL - 1, ""),
    ]);
    school.expect_marks(&["", "", ""]);
}

#[test]
fn every_form_of_a_canvas_download_is_read() {
    let school = quick::school();
    for (upload, (name, text)) in (9001..).zip(&school.right) {
        let name = name.replace(
            "neighbors",
            "neighbors-0a1b2c3d-1111-2222-3333-0123456789ab",
        );
        school
            .course
            .write(&format!("in/anon_aB3xZ_{upload}_{name}"), text);
    }
    school.put("LATE_anon_Qw9Rt_9102_week07.tgz", &school.flawed);
    school
        .course
        .write("in/ashann_101_text.html", "<p>my code</p>");
    school
        .course
        .write("in/birchbo_LATE_102_link.html", "<a>my code</a>");
    school.put("team_2_103_9103_week07.tgz", &school.right);
    school
        .fill(CANVAS, &[])
        .expect_text("went to Cedar, Cy by the number 103 alone");
    school.expect(&[
        ("anon_aB3xZ", FULL, ""),
        ("anon_Qw9Rt", FULL - 1, ""),
        ("Ash, Ann", 0, "typed text or a link"),
        ("Birch, Bo", 0, "typed text or a link"),
        ("Cedar, Cy", FULL, ""),
    ]);
    let found: Vec<_> = school
        .grades()
        .iter()
        .map(|row| format!("{}{}", row["id"], row["late"]))
        .collect();
    assert_eq!(found, ["", "late", "101", "102late", "103"]);
    school.expect_marks(&["0", "0", "18"]);
}

#[test]
fn a_folder_around_the_class_is_no_student() {
    let school = quick::school();
    school.put("submissions/ann.tgz", &school.right);
    school.put("submissions/bo.tgz", &school.flawed);
    let expected = [("ann", FULL, ""), ("bo", FULL - 1, "")];
    school.run("in", &[]).expect_code(0);
    school.expect(&expected);

    let pile = ["ann.tgz", "bo.tgz"].map(|name| {
        let bytes = std::fs::read(school.course.path(&format!("in/submissions/{name}")));
        (name.to_string(), bytes.unwrap())
    });
    school
        .course
        .write("downloads/class.zip", zip(&pile.to_vec()));
    school.run("downloads", &[]).expect_code(0);
    school.expect(&expected);
}

#[test]
fn names_match_however_they_are_spelled_but_not_a_namesakes() {
    let school = quick::school();
    school.put("Jose\u{301} Nu\u{301}n\u{303}ez.tgz", &school.right);
    school.put("Cy Cedar.tgz", &school.right);
    let sheet = CANVAS
        .replace("Ash, Ann", "Núñez, José")
        .replace("Birch, Bo", "Cedar, Cy");
    school
        .fill(sheet, &[])
        .expect_text("several rows have that name");
    school.expect_marks(&["18", "", ""]);

    school.clear();
    school.put("bo.tgz", &school.right);
    let german = "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung\n\
                  Teilnehmer/in1,Ann Ash,ann@example.edu,Abgegeben,,\"18,00\"\n\
                  Teilnehmer/in2,Bo Birch,bo@example.edu,Abgegeben - 1 Tag zu spät,,\"18,00\"\n";
    school.fill(german, &[]).expect_code(0);
    school.expect_marks(&["", "18"]);
    assert_eq!(school.grades()[0]["late"], "late");
}

#[test]
fn clones_match_without_their_shared_prefix_or_through_the_roster() {
    let school = quick::school();
    school.course.write_all("in/lab-5-ash", &school.right);
    school.course.write_all("in/lab-5-birch", &school.flawed);
    school.course.write_all("in/lab-5-xX_coder", &school.right);
    school
        .fill(CANVAS, &[])
        .expect_text("No submission:\n  Cedar, Cy (103)");
    school.expect_marks(&["18", "17", ""]);

    let with_roster = |roster: &str| {
        school.course.write("roster.csv", roster);
        school.fill(CANVAS, &["--roster", "roster.csv"])
    };
    for roster in [
        "identifier,github_username,github_id,name\ncedar,xx_coder,101,\n",
        "Class list\n\nStudent;Folder\n;\nCy Cedar;lab-5-xX_coder\n",
    ] {
        with_roster(roster).expect_code(0);
        school.expect_marks(&["18", "17", "18"]);
    }
    with_roster("student,id\nCy Cedar,101\n")
        .expect_code(2)
        .expect_text("line 2: it names both");
    with_roster("a,b\n1,2\n")
        .expect_code(2)
        .expect_text("no line of it is a header");
    with_roster("student\nEd Elm\n")
        .expect_code(0)
        .expect_text("Ed Elm, is in no row");

    school
        .course
        .write("roster.csv", "name,login\nAnn Ash,ash\nEd Elm,elm\n");
    school
        .run("in", &["--roster", "roster.csv"])
        .expect_text("No submission:\n  Ed Elm (elm)");
}

#[test]
fn a_date_in_a_name_is_no_id() {
    let school = quick::school();
    school.put("Bo Birch_2027_01_05.tgz", &school.right);
    school.put("ash_2027-01-04.tgz", &school.flawed);
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["17", "18", ""]);
}

#[test]
fn a_folder_of_several_students_is_looked_through() {
    let school = quick::school();
    let pile = [
        ("Monday/ashann_101_1_w.tgz", &school.right),
        ("Monday/birch.tgz", &school.flawed),
        ("late/Cy Cedar.tgz", &school.right),
    ];
    let zipped = pile.map(|(path, files)| (path.to_owned(), tgz(&entries("", files))));
    school.course.write("in", zip(&zipped.to_vec()));
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["18", "17", "18"]);

    std::fs::remove_file(school.course.path("in")).unwrap();
    pile.iter()
        .for_each(|(path, files)| school.put(path, files));
    school.fill(CANVAS, &[]).expect_code(0);
    school.expect_marks(&["18", "17", "18"]);
}
