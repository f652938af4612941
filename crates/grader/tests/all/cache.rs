//! A verdict from the cache equals a fresh one, and an edit repeats only the calls that it can affect.

use std::fs;
use testkit::TempCourse;

const WEEK: &str = "week07";

/// Checks with what is remembered and then without, and leaves the first run's memory in place.
#[track_caller]
fn assert_cached_equals_fresh(course: &TempCourse, story: &str) -> testkit::Run {
    let cached = course.check(WEEK);
    let files = fs::read_dir(course.path("target/search-lab")).unwrap();
    let verdicts = (files.map(|it| it.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|it| it == "json"));
    let kept: Vec<_> = verdicts.map(|it| (fs::read(&it).unwrap(), it)).collect();
    assert!(kept.len() > 2, "nothing was remembered");
    kept.iter().for_each(|it| fs::remove_file(&it.1).unwrap());
    assert_eq!(cached.json(), course.check(WEEK).json(), "after {story}");
    for (bytes, path) in kept {
        fs::write(path, bytes).unwrap();
    }
    cached
}

fn append(course: &TempCourse, exercise: &str, code: &str) {
    let file = course.file(WEEK, exercise);
    course.write(&file, course.read(&file) + code + "\n");
}

#[test]
fn an_edit_repeats_only_the_calls_that_it_can_affect() {
    let course = TempCourse::solved(&[WEEK]);
    let watched = ["step_cost", "within_budget", "route_via", "affordable"];
    let week = course.open().week(WEEK).unwrap().clone();
    let kept = watched.map(|name| {
        let id = &week.exercise(name).unwrap().id;
        format!("target/search-lab/exercises-{WEEK}-{id}.json")
    });
    // JSON may end with a space, which stays until the calls are repeated.
    let run = || {
        course.check(WEEK).expect_code(0);
        kept.each_ref().map(|path| {
            let text = course.read(path);
            course.write(path, format!("{text} "));
            !text.ends_with(' ')
        })
    };
    assert_eq!(run(), [true; 4]);
    append(&course, "affordable", "// A note.");
    assert_eq!(run(), [false, false, false, true]);
    append(&course, "search", "// A note.");
    assert_eq!(run(), [false, false, true, false]);
    let glue =
        format!("target/search-lab/build/exercises-{WEEK}-grading/exercises/{WEEK}/src/__grader");
    let is_compiled = |id| course.path(&format!("{glue}/{id}_checks.rs")).exists();
    assert_eq!(["todo04", "todo08"].map(is_compiled), [true, false]);

    // New checks bear on every exercise, though no answer shows it.
    course.write(&format!("checks/{WEEK}/note.txt"), "");
    append(&course, "search", "// Another.");
    assert_eq!(run(), [true; 4]);
}

#[test]
#[ignore = "slow"]
fn a_file_that_is_reached_in_an_unusual_way_counts() {
    // What `affordable` offers, with 0 to be changed to 1, and how `route_cost` reads that.
    let ways = [
        ("pub const N: u32 = 0;", "warmup07_affordable::N"),
        (
            "impl Mode { pub fn number(self) -> u32 { let n = 0; n } }",
            "Mode::Steps.number()",
        ),
        (
            "#[macro_export] macro_rules! number { () => {{ let n = 0; n }} }",
            "number!()",
        ),
        (
            "#[unsafe(no_mangle)] static NUMBER: u32 = 0;",
            "{ unsafe extern \"C\" { safe static NUMBER: u32; } NUMBER }",
        ),
    ];
    let course = TempCourse::solved(&[WEEK]);
    for (offer, read) in ways {
        course.solve(WEEK);
        append(&course, "affordable", offer);
        course.prepend(WEEK, "route_cost", &format!("assert_eq!({read}, 0);"));
        course.check(WEEK).expect_code(0);
        let file = course.file(WEEK, "affordable");
        course.edit(&file, offer, &offer.replace("= 0", "= 1"));
        let status = &course.check(WEEK).exercise("route_cost")["status"];
        assert_eq!(status, "failed", "with {offer}");
    }
}

#[test]
#[ignore = "slow"]
fn an_answer_that_reads_a_file_elsewhere_is_always_run() {
    let course = TempCourse::solved(&[WEEK]);
    let path = course.path("note");
    for read in [
        format!("std::fs::read_to_string({path:?}).unwrap()"),
        format!("include_str!({path:?})"),
    ] {
        course.solve(WEEK);
        course.prepend(WEEK, "route_cost", &format!("assert_eq!({read}, \"a\");"));
        course.write("note", "a");
        course.check(WEEK).expect_code(0);
        course.write("note", "b");
        let status = &course.check(WEEK).exercise("route_cost")["status"];
        assert_eq!(status, "failed", "with {read}");
    }
}

#[test]
fn the_order_of_a_hash_set_is_the_same_in_every_run() {
    let course = TempCourse::solved(&[WEEK]);
    let tell = "panic!(\"{:?}\", std::collections::HashSet::<u8>::from_iter(0..20));";
    course.prepend(WEEK, "affordable", tell);
    assert_cached_equals_fresh(&course, "a panic").expect_text("panicked");
}

/// Code for the start of any answer. Some of it calls exercises that the contract does not name.
const OPENINGS: [&str; 9] = [
    "",
    "",
    "let unused = 1;",
    "panic!(\"no\");",
    "todo!();",
    "let = ;",
    "assert_eq!(crate::route_cost(&[], &[\"A\"]), 0);",
    "assert_eq!(crate::trip_cost(&Default::default(), &[\"A\"]), 0);",
    "assert!(crate::affordable(&Default::default(), 1).is_empty());",
];

fn edit_at_random(seed: u64, steps: usize) {
    let (course, mut rng) = (TempCourse::solved(&[WEEK]), fastrand::Rng::with_seed(seed));
    let week = course.open().week(WEEK).unwrap().clone();
    let called = ["route_cost", "trip_cost", "affordable"];
    let (mut story, mut broken) = (format!("seed {seed}:"), Vec::<String>::new());
    course.check(WEEK).expect_code(0);
    for _ in 0..steps {
        // Mending keeps most of the week passing, so that most of it is run.
        let mended = (broken.len() > 2).then(|| broken.remove(rng.usize(..broken.len())));
        let name = match rng.usize(..3) {
            0 => called[rng.usize(..called.len())],
            _ => &week.exercises[rng.usize(..week.exercises.len())].name,
        };
        for name in mended.as_deref().into_iter().chain([name]) {
            let file = course.file(WEEK, name);
            course.write(
                &file,
                course.read(&file.replace("exercises/", "solutions/")),
            );
        }
        let (file, choice) = (course.file(WEEK, name), rng.usize(..OPENINGS.len() + 2));
        match OPENINGS.get(choice) {
            Some(opening) if opening.contains(name) => {}
            Some(opening) => course.prepend(WEEK, name, opening),
            None if choice == OPENINGS.len() => fs::remove_file(course.path(&file)).unwrap(),
            None => course.write(&file, week.stub(week.exercise(name).unwrap())),
        }
        story += &format!(" mend {mended:?}, {name} {choice};");
        if assert_cached_equals_fresh(&course, &story).exercise(name)["status"] != "passed" {
            broken.push(name.to_string());
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_cached_verdict_equals_a_fresh_one_after_random_edits() {
    edit_at_random(0, 10);
}

#[test]
#[ignore = "slow"]
fn a_cached_verdict_equals_a_fresh_one_after_many_random_edits() {
    (1..4).for_each(|seed| edit_at_random(seed, 30));
}
