//! The weeks' challenges and galleries, through the piped menu. Students never receive this file.

use std::fs::File;
use testkit::{Run, TempCourse};

const CHALLENGES: &str = "checks/week05/challenges.toml";

fn choose(course: &TempCourse, args: &[&str], choices: &str) -> Run {
    course.write("choices", choices);
    let input = File::open(course.path("choices")).unwrap();
    Run::of(course.command("grader").arg("view").args(args).stdin(input)).expect_code(0)
}

/// For each challenge or gallery map that was printed, whether it holds.
fn marks(run: &Run) -> Vec<bool> {
    let marks = run
        .stdout
        .lines()
        .filter(|line| line.starts_with(['✓', '✗']));
    marks.map(|line| line.starts_with("✓ Yes!")).collect()
}

/// Each gallery map makes its point. Each of `answers`, whose rows are split by spaces, meets its
/// challenge, and no map that students receive meets any. Nor does the week's own map with S and G
/// moved to any of `cheap_ends`.
#[track_caller]
fn check(week: &str, answers: [&str; 2], cheap_ends: &[[(usize, usize); 2]]) {
    let course = TempCourse::solved(&[week]);
    let met_on = |map: &str| {
        course.write(
            "drawn.txt",
            map.split_whitespace().collect::<Vec<_>>().join("\n"),
        );
        marks(&choose(&course, &[week, "--map", "drawn.txt"], "c"))
    };
    let run = choose(&course, &[week], "c g");
    assert_eq!(marks(&run), [false, false, true, true, true], "{run}");
    for entry in run.stdout.split("── Gallery").skip(1) {
        let map = entry.split("\n\n").nth(1).unwrap();
        assert_eq!(met_on(map), [false, false], "{entry}");
    }
    for (index, answer) in answers.into_iter().enumerate() {
        assert!(met_on(answer)[index], "{answer}");
    }
    assert_eq!(met_on("S#G"), [false, false]);
    let own = course.read(&format!("exercises/{week}/map.txt"));
    for ends in cheap_ends {
        let mut rows = Vec::from_iter(own.lines().map(|row| row.replace(['S', 'G'], ".")));
        for (&(row, col), letter) in ends.iter().zip(["S", "G"]) {
            rows[row].replace_range(col..=col, letter);
        }
        assert_eq!(met_on(&rows.join(" ")), [false, false], "{ends:?}");
    }
}

#[test]
#[ignore = "slow"]
fn week_5() {
    let past_the_turning = format!("S{} {}G{}", ".".repeat(90), "#".repeat(30), "#".repeat(60));
    check(
        "week05",
        [&past_the_turning, &past_the_turning],
        &[[(1, 1), (2, 1)]],
    );
}

#[test]
#[ignore = "slow"]
fn week_6() {
    let shaft = format!("{}S{}G", ".".repeat(50), ".".repeat(29));
    let hall = format!("S.........G {}", "........... ".repeat(10));
    check(
        "week06",
        [&shaft, &hall],
        &[[(1, 1), (1, 2)], [(1, 1), (1, 5)]],
    );
}

#[test]
fn week_7() {
    let road = format!("S{}G {1} {1}", ".".repeat(19), "~".repeat(21));
    check("week07", [&road, "S^G .^. ..."], &[[(1, 1), (4, 11)]]);
}

#[test]
#[ignore = "slow"]
fn week_8() {
    let trap = "
        ####...#...#...#...#
        ####.#.#.#.#.#.#.#.#
        ####.#.#.#.#.#.#.#.#
        ####.#.#.#.#.#.#.#.#
        ####.#.#.#.#.#.#.#.#
        ####.#.#.#.#.#.#.#.#
        ####.#.#.#.#.#.#.#.#
        .S...#...#...#...#.G
        .##################.
        ....................";
    check("week08", [trap, "S^^^^G ......"], &[[(5, 4), (9, 11)]]);
}

#[test]
fn week_9() {
    let lawn = "
        ..............
        ....######....
        ....#....#....
        ....#.##.#....
        ....#.#..#....
        ....###.##....
        .S......G.....
        .############.
        ..............";
    check("week09", [lawn, &format!("SG{}", ".".repeat(60))], &[]);
}

#[test]
fn a_challenge_is_measured_on_the_students_own_code() {
    let course = TempCourse::solved(&["week05"]);
    let signature = "-> (CameFrom, Vec<Cell>) {";
    let trap = format!("{signature} assert!(grid.cols() != 901, \"too wide\");");
    course.edit(&course.file("week05", "search"), signature, &trap);
    course.write(
        "wide.txt",
        format!("G{}S{}", ".".repeat(19), ".".repeat(880)),
    );
    let args = ["5", "--map", "wide.txt", "--solutions"];
    choose(&course, &args, "c")
        .expect_text("Week 5 solutions ·")
        .expect_text("✓ Yes! BFS takes 40 cells, DFS 901; distance 20.");
    let run = choose(&course, &args[..3], "c").expect_text("✗ Your search failed on this map.");
    assert_eq!(marks(&run), [false, false]);
}

#[test]
#[ignore = "slow"]
fn a_bad_file_is_named_and_the_views_still_open() {
    let course = TempCourse::solved(&["week05"]);
    let good = course.read(CHALLENGES);
    let second = &good[good.rfind("[[challenge]]").unwrap()..];
    let too_many = format!("format_version = 1\n{}", second.repeat(3));
    for (old, new, words) in [
        (
            "format_version = 1",
            "",
            "must begin with `format_version = 1`",
        ),
        (
            "format_version = 1",
            "format_version = 2\nnew = 1",
            "this grader reads 1",
        ),
        (
            "format_version = 1",
            &too_many,
            "5 entries, and there is room for 4",
        ),
        (
            "[[challenge]]",
            "[[challenges]]",
            "challenges.toml:4: unknown field `challenges`",
        ),
        (
            "bfs.taken <",
            "bfs.takn <",
            "challenges.toml:7: there is no measure named \"takn\"",
        ),
        (
            "bfs.taken <",
            "bsf.taken <",
            "entry 1: there is no view named \"bsf\"",
        ),
        (
            "{bfs.steps}.",
            "{bfs.steps.",
            "challenges.toml:8: a { is not closed",
        ),
        (
            "[\"dfs.off_path >= 50\", \"bfs.steps >= 30\"]",
            "[]",
            "entry 2: `needs` is empty",
        ),
        (
            "Dead ends",
            "Dead\\u001b[2J",
            "make `title` one line of 1 to 32 columns",
        ),
        ("view = ", "tiles = ", "Remove `tiles`"),
    ] {
        course.write(CHALLENGES, good.replacen(old, new, 1));
        let run = choose(&course, &["5"], "4").expect_text(words);
        let run = run.expect_text("BFS 92 91 22").expect_text("g Gallery");
        assert!(!run.stdout.contains("c  Challenges"), "{run}");
    }
    std::fs::remove_file(course.path(CHALLENGES)).unwrap();
    let run = choose(&course, &["5"], "c").expect_text("\"c\" is not on the menu");
    assert!(!run.stdout.contains("challenges.toml"), "{run}");
}
