//! The teacher's own word, what goes back to students, and the work laid out to be read.

use crate::quick;
use testkit::school::*;
use testkit::with_code;

#[test]
fn the_teachers_marks_and_comments_survive_and_show_everywhere() {
    let school = quick::school();
    school.put("ashann_101_1_w.tgz", &school.flawed);
    school.put("birch.tgz", &school.flawed);
    school.fill(CANVAS, &[]).expect_code(0);
    let own = school.course.read("out/adjustments.csv")
        + "Ann Ash,\"17,5\",A <b>small</b> slip.\n\n102,,See me.\ncedar,12,By e-mail.\n";
    school.course.write("out/adjustments.csv", &own);
    for _ in 0..2 {
        school.fill(CANVAS, &[]).expect_code(0);
        school.expect_marks(&["17.5", "17", "12"]);
    }
    assert_eq!(school.course.read("out/adjustments.csv"), own);
    let ann = &school.grades()[0];
    assert_eq!(
        [&ann["score"], &ann["reason"]],
        ["17.5", "adjusted: the checks gave 17"]
    );
    assert_eq!(school.report("ashann_101")["adjustment"]["mark"], 17.5);
    assert!(
        school
            .course
            .read("out/reports/birch.txt")
            .contains("From your teacher:\n  See me.")
    );
    assert!(
        school
            .course
            .read("out/reports/ashann_101.html")
            .contains("A &lt;b&gt;small")
    );
    assert!(
        school.feedback()["ashann_101_1_feedback.tgz"].contains("17.5 of 18, set by your teacher")
    );
}

/// Moodle exports as plain text what it imported as HTML.
fn as_exported(sheet: &str) -> String {
    sheet.replace("&lt;", "<").replace("&gt;", ">")
}

#[test]
fn feedback_is_named_as_each_platform_requires() {
    let school = quick::school();
    school.put("ashann_LATE_101_9001_week07.tgz", &school.flawed);
    school.put("birch.tgz", &school.right);
    school
        .fill(CANVAS, &[])
        .expect_text("send these by hand: Birch, Bo, reports/birch.txt");
    let sent = school.feedback();
    assert_eq!(
        Vec::from_iter(sent.keys()),
        ["ashann_LATE_101_9001_feedback.tgz"]
    );
    assert!(sent.values().all(|it| it.contains("Score: 17 of 18")));

    school.clear();
    school.put("Ann Ash_1_assignsubmission_file/w.tgz", &school.flawed);
    school.put("Bo Birch_2_assignsubmission_file_w.tgz", &school.right);
    school.put("cy.tgz", &school.right);
    school.course.write(
        "out/adjustments.csv",
        "student,comment\nAnn Ash,Is 1 < 2?\n",
    );
    school
        .fill(
            MOODLE
                .replace("Red team", "")
                .replace("Blue team", "")
                .replace("Yes,\nParticipant 3", "Yes,My own words\nParticipant 3"),
            &[],
        )
        .expect_text("the comment that is there stays");
    assert_eq!(
        Vec::from_iter(school.feedback().into_keys()),
        [
            "Ann Ash_1_assignsubmission_file/feedback.txt",
            "Bo Birch_2_assignsubmission_file_feedback.txt",
            "Cy Cedar_3_assignsubmission_file/feedback.txt"
        ]
    );
    let comments = school.column(&["Feedback comments"]);
    assert!(
        comments[0].starts_with("Score: 17 of 18. Is 1 &lt; 2? TODO 10 search_with_heap: "),
        "{comments:?}"
    );
    assert_eq!([&comments[1], &comments[3]], ["My own words", ""]);

    // A later worksheet has our comments in it, and they are brought up to date.
    school.put("Ann Ash_1_assignsubmission_file/w.tgz", &school.right);
    school
        .fill(as_exported(&school.course.read("out/comments.csv")), &[])
        .expect_text("17 is replaced by 18");
    assert!(school.column(&["Feedback comments"])[0].starts_with("Score: 18 of 18."));
}

#[test]
fn code_is_laid_out_for_reading_and_what_is_shared_is_stated() {
    let school = quick::school();
    let mut respaced = school.right.clone();
    respaced
        .values_mut()
        .for_each(|text| *text = text.replace("    ", "\t") + "// mine\n");
    let ids = ["todo04", "todo07", "todo09", "todo10"];
    let own = ids.iter().fold(school.right.clone(), |files, id| {
        with_code(&files, id, "let _own = \"<i>\";")
    });
    school.put("ann.tgz", &school.right);
    school.put("bo.tgz", &respaced);
    school.put("cy.tgz", &own);
    for name in ["di", "ed"] {
        testkit::copy_folder(
            &school.course.path("exercises"),
            &school.course.path(&format!("in/{name}")),
        );
    }
    let run = school
        .run("in", &[])
        .expect_text("ann.tgz, bo.tgz have the same code in every file");
    assert_eq!(run.stdout.matches("have the same code").count(), 1, "{run}");
    assert_eq!(
        school.course.read("out/answers/cy/todo04_search.rs"),
        own["todo04_search.rs"]
    );
    assert!(
        school
            .course
            .read("out/starter/todo04_search.rs")
            .contains("todo!(")
    );
    let page = school.course.read("out/reports/cy.html");
    assert!(page.contains("let _own = &quot;&lt;i&gt;") && page.contains("href=\"../index.html\""));
}

#[test]
fn names_stay_text_and_the_page_counts_mistakes() {
    let school = quick::school();
    let names = ["<script>\"x\"", "=1+1, \u{1b}[2J", "a\nb"];
    let pile = names
        .iter()
        .flat_map(|name| entries(&format!("{name}/"), &school.flawed));
    let pile = [pile.collect::<Vec<_>>(), entries("right/", &school.right)].concat();
    school.course.write("in.zip", zip(&pile));
    school.run("in.zip", &[]).expect_code(0);
    let short = FULL - 1;
    school.expect(&[
        (names[0], short, ""),
        ("'=1+1, \\u{1b}[2J", short, ""),
        ("a\\nb", short, ""),
        ("right", FULL, ""),
    ]);
    for row in school.grades() {
        assert!(school.course.path("out").join(&row["report"]).is_file());
    }
    let page = school.course.read("out/index.html");
    assert!(page.contains("&lt;script&gt;&quot;x&quot;") && !page.contains("<script>\""));
    assert!(!page.contains("Vec<Cell>") && !page.contains('\u{1b}'));
    assert!(
        page.contains("<b>3 students</b> <small>75%</small>"),
        "{page}"
    );
}

#[test]
fn the_page_lists_the_unusable_as_needing_help_and_not_the_excused() {
    let school = quick::school();
    school.put("ashann_101_1_w.tgz", &quick::worth(&school, 2));
    school.course.write("in/birchbo_102_2_essay.pdf", "%PDF");
    school.course.write("in/cedarcy_103_3_essay.pdf", "%PDF");
    school
        .course
        .write("out/adjustments.csv", "student,mark\ncedar,15\n");
    school
        .fill(CANVAS.replace("S,,4", "S,EX,4"), &[])
        .expect_code(0);
    let page = school.course.read("out/index.html");
    let help = page
        .split("<section")
        .find(|section| section.contains("Who needs help"))
        .unwrap();
    assert!(
        help.contains("Birch, Bo") && !help.contains("Ash") && !help.contains("Cedar"),
        "{help}"
    );
    assert!(page.contains("counted as 0</dt><dd>1</dd>"), "{page}");
    assert!(
        page.contains("title=\"101 · ashann_101_1_w.tgz · s1 · ash\""),
        "{page}"
    );
}

#[test]
fn a_text_report_says_what_each_failure_cost() {
    let school = quick::school();
    school.put("ann.tgz", &school.flawed);
    school.run("in", &[]).expect_code(0);
    assert!(
        school
            .course
            .read("out/reports/ann.txt")
            .contains("This cost 1 point.")
    );
}
