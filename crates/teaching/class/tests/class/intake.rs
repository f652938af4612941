//! Every shape of submission gets a row, and the right one.

use crate::quick;
use testkit::Files;
use testkit::school::*;

fn one(path: &str, bytes: impl Into<Vec<u8>>) -> Entries {
    vec![(path.to_owned(), bytes.into())]
}

fn submitted(week: &str, files: &Files) -> Vec<u8> {
    testkit::school::submitted(week, files, &["Ann A", "=Bo"])
}

/// Grades the pile as a folder, as a zip, and as a zip of the folder.
#[track_caller]
fn expect_in_any_wrapping(school: &School, pile: &Entries, expected: &[(&str, u32, &str)]) {
    let wrapped: Vec<_> = pile
        .iter()
        .map(|(path, bytes)| (format!("in/{path}"), bytes.clone()))
        .collect();
    wrapped
        .iter()
        .for_each(|(path, bytes)| school.course.write(path, bytes));
    school.course.write("flat.zip", zip(pile));
    school.course.write("wrapped.zip", zip(&wrapped));
    for pile in ["in", "flat.zip", "wrapped.zip"] {
        school.run(pile, &[]).expect_code(0);
        school.expect(expected);
    }
}

#[test]
fn clones_archives_and_loose_files_are_all_read() {
    let school = quick::school();
    let (right, flawed) = (&school.right, &school.flawed);
    let clone = |at: &str| {
        [
            entries(&format!("{at}exercises/week07/src/"), flawed),
            entries(&format!("{at}exercises/week05/src/"), right),
            entries(&format!("{at}solutions/week07/src/"), right),
            entries(&format!("{at}target/exercises/week07/src/"), right),
            entries(&format!("{at}.search-lab/exercises/week07/src/"), right),
            one(&format!("{at}exercises/week07/src/provided.rs"), "not Rust"),
            one(&format!("{at}checks/week07/week.toml"), "not TOML"),
        ]
        .concat()
    };
    let windows: Files = right
        .iter()
        .map(|(name, text)| {
            (
                name.clone(),
                format!("\u{feff}{}", text.replace('\n', "\r\n")),
            )
        })
        .collect();
    let pile = [
        clone("clone/"),
        one("clone zip.zip", zip(&clone("lab-main/"))),
        entries("loose/", right),
        one(
            "nested/handed in/work.zip",
            zip(&one("w.tgz", submitted(WEEK, flawed))),
        ),
        one("renamed.tgz", zip(&entries("", right))),
        one("safari.tar", tar(&entries("./src/", right))),
        one("submit.tgz", submitted(WEEK, right)),
        one("windows.ZIP", zip(&entries("week07\\src\\", &windows))),
        one(".DS_Store", "litter"),
        one("__MACOSX/loose/._todo01_step_cost.rs", "litter"),
    ];
    let expected = [
        ("clone", FULL - 1, ""),
        ("clone zip", FULL - 1, ""),
        ("loose", FULL, ""),
        ("nested", FULL - 1, ""),
        ("renamed", FULL, ""),
        ("safari", FULL, ""),
        ("submit", FULL, ""),
        ("windows", FULL, ""),
    ];
    expect_in_any_wrapping(&school, &pile.concat(), &expected);
    assert_eq!(school.grades()[6]["authors"], "Ann A;' =Bo");
}

#[test]
fn canvas_and_moodle_downloads_are_sorted_by_account() {
    let school = quick::school();
    let (right, flawed) = (&school.right, &school.flawed);
    let pile = [
        entries("aa_11_900_", right),
        one("bb_LATE_12_1000_week07-1.tgz", submitted(WEEK, flawed)),
        one("bb_12_999_week07.tgz", submitted(WEEK, right)),
        one("cc_13_1_w.tgz", submitted(WEEK, right)),
        one("cc_14_2_w.tgz", submitted(WEEK, flawed)),
        entries("Dé D_21_assignsubmission_file/", right),
        one(
            "Dé D_21_assignsubmission_onlinetext/onlinetext.html",
            "hello",
        ),
        one(
            "Ee E_22_assignsubmission_file_/w.tgz",
            submitted(WEEK, flawed),
        ),
        one("gg_2026_07_w.tgz", submitted(WEEK, right)),
        one("hh_2026_08_w.tgz", submitted(WEEK, flawed)),
        entries("Ff F_23_assignsubmission_file_", right),
    ];
    let expected = [
        ("aa", FULL, ""),
        ("bb", FULL - 1, "the last upload counts"),
        ("cc", FULL, ""),
        ("cc", FULL - 1, ""),
        ("Dé D", FULL, ""),
        ("Ee E", FULL - 1, ""),
        ("Ff F", FULL, ""),
        ("gg", FULL, ""),
        ("hh", FULL - 1, ""),
    ];
    expect_in_any_wrapping(&school, &pile.concat(), &expected);
    let grades = school.grades();
    assert_eq!(
        [&grades[1]["late"], &grades[1]["id"], &grades[2]["late"]],
        ["late", "12", ""]
    );
    assert_eq!(school.report("cc_14")["weeks"][0]["score"], FULL - 1);
}

#[test]
fn a_bad_submission_gets_a_reason_and_the_rest_are_graded() {
    let school = quick::school();
    let (right, flawed) = (&school.right, &school.flawed);
    let last = "todo10_search_with_heap.rs";
    let renamed = |name: &str| {
        let mut files = right.clone();
        let text = files.remove(last).unwrap();
        files.insert(name.to_owned(), text);
        files
    };
    let whole = submitted(WEEK, right);
    let crowd: Vec<_> = (0..20_001)
        .map(|number| (number.to_string(), Vec::new()))
        .collect();
    let future = [
        one("submission.json", r#"{"format_version": 2}"#),
        entries("", right),
    ];
    let pile = [
        one("bomb.tgz", gzip(header("big", 1 << 40).as_bytes())),
        entries("copied/", &renamed("todo10_search_with_heap (1).rs")),
        one("crowd.tar", tar(&crowd)),
        one("cut.tgz", &whole[..whole.len() - 6]),
        one("escape.tgz", tgz(&entries("../../escaped/", right))),
        one("essay.pdf", "%PDF"),
        one("future.tgz", tgz(&future.concat())),
        one("hollow.zip", zip(&Vec::new())),
        one(&format!("huge/{last}"), vec![b' '; 300_000]),
        one("noise.zip", "PK and then nothing of the kind"),
        one("other week.tgz", submitted("week05", right)),
        one("todo01_step_cost.rs", "// whose?"),
        entries("twice/", right),
        one("Twice.tgz", submitted(WEEK, flawed)),
        entries("two copies/final/", right),
        entries("two copies/final2/", flawed),
        entries("typo/", &renamed("todo10_heap.rs")),
        one("zero.tgz", ""),
    ];
    let expected = [
        ("bomb", 0, "oversized: bomb.tgz holds more than 256 MiB"),
        ("copied", FULL, "was graded as todo10_search_with_heap.rs"),
        ("crowd", 0, "oversized: it holds more than 20000 files"),
        ("cut", 0, "corrupt: cut.tgz cannot be read"),
        ("escape", 0, "leads out of its archive"),
        ("essay", 0, "misnamed: no exercise file of week07"),
        ("future", 0, "format version 2"),
        ("hollow", 0, "empty: it holds no files"),
        ("huge", 0, "is larger than 256 KiB"),
        ("noise", 0, "corrupt: noise.zip cannot be read"),
        ("other week", 0, "misnamed: it holds week05"),
        ("todo01_step_cost", 0, "nothing says whose"),
        ("Twice", FULL - 1, "doubled: 2 submissions have this name"),
        ("twice", FULL, "doubled: 2 submissions have this name"),
        ("two copies", 0, "differ. Remove one"),
        ("typo", FULL - 1, "misnamed: todo10_heap.rs was not graded"),
        ("zero", 0, "empty: zero.tgz has no bytes"),
    ];
    expect_in_any_wrapping(&school, &pile.concat(), &expected);
    assert!(!school.course.path("escaped").exists());
    assert_eq!(school.report("twice~2")["weeks"][0]["score"], FULL);
    assert!(
        school
            .course
            .read("out/reports/zero.txt")
            .contains("zero.tgz has no bytes")
    );
}

#[test]
fn an_odd_path_in_the_whole_zip_costs_only_its_owner() {
    let school = quick::school();
    let pile = [
        one("../up/a.txt", ""),
        one("fine/a.txt", ""),
        one("twice/1.txt", ""),
        one("twice/2.txt", ""),
    ];
    // No zip writer will repeat a path, so the name is changed afterwards.
    let mut bytes = zip(&pile.concat());
    while let Some(at) = bytes.windows(5).position(|name| name == b"2.txt") {
        bytes[at] = b'1';
    }
    school.course.write("in.zip", bytes);
    school.run("in.zip", &[]).expect_code(0);
    school.expect(&[
        ("..", 0, "leads out"),
        ("fine", 0, "only a.txt"),
        ("twice", 0, "lists twice/1.txt twice"),
    ]);
}

#[test]
fn an_archive_damaged_anywhere_gets_a_row() {
    let school = quick::school();
    // Files of no exercise, so that what survives the damage costs no build.
    let notes = [
        one("a/notes.txt", "text ".repeat(99)),
        one("b.zip", zip(&one("c", "d"))),
    ]
    .concat();
    let archives = [zip(&notes), tgz(&notes), tar(&notes)];
    let mut rng = fastrand::Rng::with_seed(7);
    for number in 0..300 {
        let mut bytes = archives[number % 3].clone();
        for _ in 0..rng.usize(1..6) {
            let at = rng.usize(..bytes.len());
            bytes[at] = [0, 0xff, rng.u8(..)][rng.usize(..3)];
        }
        if rng.u8(..4) == 0 {
            bytes.truncate(rng.usize(..bytes.len()));
        }
        school.course.write(&format!("in/{number}.zip"), bytes);
    }
    school
        .run("in", &[])
        .expect_code(0)
        .expect_text("300 unusable");
    assert!(
        school
            .grades()
            .iter()
            .all(|row| row["score"] == "0" && !row["reason"].is_empty())
    );
}

#[cfg(unix)]
#[test]
fn links_are_never_followed() {
    use std::os::unix::fs::symlink;
    let school = quick::school();
    let path = |path: &str| school.course.path(path);
    school.course.write_all("in/honest", &school.right);
    std::fs::create_dir(path("in/files")).unwrap();
    for name in school.right.keys() {
        symlink(path("in/honest").join(name), path("in/files").join(name)).unwrap();
    }
    symlink(path("in/honest"), path("in/folder")).unwrap();
    school.run("in", &[]).expect_code(0);
    school.expect(&[
        ("files", 0, "never followed"),
        ("folder", 0, "never followed"),
        ("honest", FULL, ""),
    ]);
}

#[test]
fn a_pile_that_cannot_be_read_is_an_error_and_nothing_is_written() {
    let school = quick::school();
    school.course.write("none/.DS_Store", "");
    school.course.write("text.zip", "not a zip");
    school
        .run("missing", &[])
        .expect_code(2)
        .expect_text("cannot read the submissions in missing");
    school
        .run("none", &[])
        .expect_code(2)
        .expect_text("none is empty");
    school
        .run("text.zip", &[])
        .expect_code(2)
        .expect_text("neither a folder nor a sound zip");
    assert!(!school.course.path("out").exists());
}

#[test]
fn work_from_a_course_with_other_checks_says_so_if_it_fails() {
    let school = quick::school();
    let course = school.course.open();
    let cover = handout::submission::Cover::new(WEEK, &["Ann".to_owned()]).unwrap();
    let cover = cover.checked_by(&course.weeks()[0]);
    for (name, files) in [("ann", &school.flawed), ("bo", &school.right)] {
        let files = files
            .iter()
            .map(|(name, text)| (format!("src/{name}"), text.as_bytes()));
        let archive = cover.pack(&files.collect::<Vec<_>>()).unwrap();
        school.course.write(&format!("in/{name}.tgz"), archive);
    }
    // Loose files have no cover, but their contracts list the checkpoints.
    let last = "todo10_search_with_heap.rs";
    let stub = school.course.read(&format!("exercises/week07/src/{last}"));
    school.course.write_all("in/cy", &school.right);
    school
        .course
        .write(&format!("in/cy/{last}"), stub + "// flawed");
    school.run("in", &[]).expect_code(0);
    school.expect(&[
        ("ann", FULL - 1, ""),
        ("bo", FULL, ""),
        ("cy", FULL - 1, ""),
    ]);

    for file in ["week.toml", "starter.txt"] {
        let checkpoint = "search_with_heap(&terrain(), START, GOAL)";
        let changed = "search_with_heap(&terrain(), GOAL, START)";
        school
            .course
            .edit(&format!("checks/week07/{file}"), checkpoint, changed);
    }
    school.course.write_all("in/di", &school.flawed);
    school
        .course
        .write("in/di/checks/week07/cases/todo10.txt", "an older record");
    school.run("in", &[]).expect_code(0);
    let why = "outdated: the checks have changed";
    school.expect(&[
        ("ann", FULL - 1, why),
        ("bo", FULL, ""),
        ("cy", FULL - 1, why),
        ("di", FULL - 1, why),
    ]);
}
