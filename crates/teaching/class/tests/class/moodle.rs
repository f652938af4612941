//! Worksheets as Moodle 4.5 served them, with the names that their downloads had. In each folder,
//! marks.csv has the right marks, and an empty one means that the row must be left alone.

use crate::quick;
use std::collections::BTreeMap;
use testkit::Run;
use testkit::school::*;

type Row = BTreeMap<String, String>;

/// Grades the sample, and checks the marks that Moodle would then hold.
fn graded(sample: &str, options: &[&str]) -> (School, Run) {
    let school = quick::school_of("week05");
    let fixtures = testkit::repository().join("crates/teaching/class/tests/class/moodle");
    testkit::copy_folder(&fixtures.join(sample), school.course.root());
    let download = school.rows("download.csv").into_iter().map(|row| {
        let authors: Vec<&str> = row["authors"].split(';').collect();
        let bytes = match row["passes"].parse() {
            Ok(points) => submitted("week05", &quick::worth(&school, points), &authors),
            Err(_) => b"<p>Here is my work.</p>".to_vec(),
        };
        (row["path"].clone(), bytes)
    });
    school.course.write("in", zip(&download.collect()));
    let worksheet = std::fs::read(school.course.path("worksheet.csv")).unwrap();
    let run = school.fill(worksheet, options).expect_code(0);

    let (before, sent) = (school.rows("sheet.csv"), school.rows("out/gradebook.csv"));
    let after = school.column(&["Grade"]);
    for right in school.rows("marks.csv") {
        let id = format!("Participant {}", right["participant"]);
        let is_theirs = |row: &Row| row["Identifier"] == id;
        match right["mark"].parse::<f64>() {
            Ok(mark) => {
                let cell = &after[before.iter().position(is_theirs).unwrap()];
                assert_eq!(cell.parse(), Ok(mark), "{id}");
            }
            Err(_) => assert!(!sent.iter().any(is_theirs), "{id}"),
        }
    }
    (school, run)
}

fn assert_blind(school: &School, run: &Run) {
    let downloaded = school.rows("download.csv");
    let authors: Vec<&str> = downloaded
        .iter()
        .flat_map(|row| row["authors"].split(';'))
        .collect();
    let mut texts = vec![run.stdout.clone()];
    texts.extend(school.feedback().into_values());
    for path in testkit::files_below(&school.course.path("out")) {
        texts.push(path.display().to_string());
        texts.push(String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned());
    }
    for text in texts {
        assert_eq!(
            authors.iter().find(|&author| text.contains(author)),
            None,
            "{text}"
        );
    }
}

#[test]
fn individual_work() {
    let (school, run) = graded("individual", &[]);
    run.expect_text("No submission: Max Pine (9)")
        .expect_text("Upload in this order: gradebook.csv, then feedback.zip.");
    let late = school
        .grades()
        .into_iter()
        .filter(|row| row["late"] == "late");
    assert_eq!(
        Vec::from_iter(late.map(|row| row["student"].clone())),
        ["Dana Elm"]
    );
    assert_eq!(school.feedback().len(), 11);
}

#[test]
fn blind_marking_shows_no_name() {
    let (school, run) = graded("blind", &[]);
    assert_blind(&school, &run);
    // The download alone tells that it is blind.
    let run = school.run("in", &[]).expect_code(0);
    assert_blind(&school, &run);
}

#[test]
fn groups_whose_names_moodle_changes() {
    for options in [&["--teams"][..], &[]] {
        let (school, run) = graded("team", options);
        run.expect_text("by hand: Kim Fir")
            .expect_text("12 of 12 students marked");
        let feedback = school.feedback();
        assert_eq!(feedback.len(), 5);
        assert!(feedback["Ramp;D_5_assignsubmission_file/feedback.txt"].contains("Score: 4 of 16"));
    }
}

#[test]
fn blind_groups_whose_numbers_are_those_of_participants() {
    let (school, run) = graded("teamblindclash", &["--teams"]);
    assert_blind(&school, &run);
    assert!(
        school.feedback()["Owls_174_assignsubmission_file/feedback.txt"].contains("Score: 6 of")
    );
}

#[test]
fn a_locked_row_gets_neither_a_mark_nor_a_report_in_any_language() {
    let (school, run) = graded("workflow", &[]);
    run.expect_text("Ann Ash (3): kept: its grade is locked");
    let english = (school.column(&["Grade"]), school.feedback());
    assert!(
        !english
            .1
            .keys()
            .any(|path| path.contains("_51_") || path.contains("_58_"))
    );

    let sheet = school.course.read("sheet.csv");
    let rows = sheet
        .split_once('\n')
        .unwrap()
        .1
        .replace("Participant ", "Teilnehmer/in");
    let header = "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,\
                  Status des Bewertungsworkflows,Bewertung kann geändert werden,\
                  Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n";
    let german = header.to_owned() + &rows.replace(",Yes,", ",Ja,").replace(",No,", ",Nein,");
    school.fill(german, &[]).expect_code(0);
    assert_eq!((school.column(&["Bewertung"]), school.feedback()), english);
}

#[test]
fn a_draft_gets_neither_a_mark_nor_a_report() {
    let (school, run) = graded("drafts", &[]);
    run.expect_text("Zoë Müller (no mark): kept: Moodle has its work as a draft");
    assert!(!school.feedback().keys().any(|path| path.contains("_63_")));
}

#[test]
fn a_maximum_of_100_and_online_text() {
    let (school, _) = graded("text100", &["--scale"]);
    assert_eq!(school.grades().len(), 11);
}

#[test]
fn the_teachers_comments_never_go_through_moodles_import() {
    for sample in ["owncomment", "workflow"] {
        let (school, _) = graded(sample, &[]);
        for sheet in ["out/gradebook.csv", "out/comments.csv"] {
            let text = std::fs::read_to_string(school.course.path(sheet)).unwrap_or_default();
            assert!(
                !text.contains("Vec<Cell>") && !text.contains("Good work"),
                "{text}"
            );
        }
        // An empty cell would erase theirs.
        assert!(
            !school
                .course
                .read("out/gradebook.csv")
                .contains("Feedback comments")
        );
    }
}

#[test]
fn our_own_comment_is_escaped_as_html() {
    let school = quick::school();
    school.put("Ann Ash_1_assignsubmission_file/w.tgz", &school.flawed);
    school.fill(MOODLE, &[]).expect_code(0);
    let comments = school.column(&["Feedback comments"]);
    assert!(comments[0].contains("Vec&lt;Cell&gt;"), "{comments:?}");
}
