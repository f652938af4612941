//! `grader solve`, on map files and on scenario files.

use serde_json::{Value, json};
use testkit::{Run, TempCourse};

const MARSH: &str = "S~~G\n....\n";

/// Trees force a detour, and no diagonal step may cut their corner.
const GROVE: &str = "type octile\nheight 3\nwidth 5\nmap\n.T..@\n.S.@.\n...@.\n";

fn solve(course: &TempCourse, map: &str, args: &str) -> Run {
    course.write("a map.txt", map);
    course.grader(
        &["solve", "a map.txt"]
            .into_iter()
            .chain(args.split(' '))
            .collect::<Vec<_>>(),
    )
}

fn steps_and_cost(course: &TempCourse, map: &str, args: &str) -> Value {
    let run = solve(course, map, &format!("--format json --algorithm {args}"));
    let answer = run.expect_code(0).json();
    json!([answer["steps"], answer["cost"]])
}

#[test]
fn each_algorithm_needs_only_its_own_week() {
    let course = TempCourse::fresh(&["week05", "week07", "week08"]);
    for (week, label, algorithms) in [
        ("week05", "Week 5", &[("bfs", 3, 11), ("dfs", 3, 11)][..]),
        ("week07", "Week 7", &[("dijkstra", 5, 5)]),
        ("week08", "Week 8", &[("greedy", 3, 11), ("astar", 5, 5)]),
    ] {
        for (algorithm, ..) in algorithms {
            let locked = solve(&course, MARSH, &format!("--algorithm {algorithm}")).expect_code(1);
            assert_eq!(locked.expect_text(&format!("Locked: {label}")).stdout, "");
        }
        course.solve(week);
        for (algorithm, steps, cost) in algorithms {
            assert_eq!(
                steps_and_cost(&course, MARSH, algorithm),
                json!([steps, cost])
            );
        }
    }
}

#[test]
fn results_come_as_text_or_json_and_no_route_is_a_result() {
    let course = TempCourse::solved(&["week05"]);
    let found = solve(&course, "   \r\n** \r\n", "--algorithm bfs --format json").expect_code(0);
    let path = [[0, 0], [0, 1], [0, 2], [1, 2]];
    let expected = json!({"format_version": 1, "found": true, "steps": 3, "cost": 3, "taken": 4, "path": path});
    assert_eq!(found.json(), expected);
    assert!(found.stderr.contains("first open cell, 0,0"), "{found}");

    let none = solve(&course, "S,1,F", "--algorithm dfs --format json").expect_code(0);
    let expected = json!({"format_version": 1, "found": false, "steps": null, "cost": null, "taken": 1, "path": []});
    assert_eq!(none.json(), expected);

    let text = solve(&course, "%%%%%\n%P .%\n%%%%%\n", "--algorithm bfs").expect_code(0);
    let summary = "Route from 1,1 to 1,3: steps 2, cost 2, cells taken 3.";
    assert_eq!(text.stdout, format!("#####\n#SoG#\n#####\n\n{summary}\n"));
    solve(&course, "S#G", "--algorithm bfs")
        .expect_code(0)
        .expect_text("No route from 0,0 to 0,2");
}

#[test]
#[ignore = "slow"]
fn flags_change_the_ends_the_moves_and_the_prices() {
    let course = TempCourse::solved(&["week08"]);
    // Manhattan distance is too high once moves are diagonal, and would miss the way below.
    let shortcut = "S...~..G\n#.####.#\n##.##.##\n###..###\n";
    for (map, flags, expected) in [
        (MARSH, "--from 1,0 --to 0,1", json!([2, 6])),
        (MARSH, "--to 0,0", json!([0, 0])),
        (MARSH, "--no-up", json!([3, 11])),
        (MARSH, "--price ~=1", json!([3, 3])),
        (shortcut, "--diagonal --price ~=2", json!([7, 7])),
        ("SW^G", "--price W=999 --price ^=2", json!([3, 1002])),
        ("110\n011\n", "--ones-open", json!([3, 3])),
    ] {
        let found = steps_and_cost(&course, map, &format!("astar {flags}"));
        assert_eq!(found, expected, "{flags}");
    }
}

#[test]
fn maps_from_other_courses_are_read_or_get_a_flag_that_reads_them() {
    let course = TempCourse::solved(&["week05"]);
    let boxed = "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+\n";
    solve(&course, boxed, "--algorithm bfs")
        .expect_code(2)
        .expect_text("add --wall '+-|'");
    for (map, flags, steps) in [
        ("2 3\nS#G\n...\n", "", 4),
        ("#S##\n#  #\n##E#\n", "", 3),
        (" . # F\n . . .\n", "", 4),
        (boxed, " --wall -| --wall +", 6),
    ] {
        let found = steps_and_cost(&course, map, &format!("bfs{flags}"));
        assert_eq!(found, json!([steps, steps]), "{map}");
    }
}

#[test]
fn bad_input_is_refused_before_the_lock_is_tried() {
    let course = TempCourse::fresh(&["week05"]);
    for (map, flags, cause) in [
        ("S..\n.G\n", "", "a map.txt: line 2: this row is 2 wide"),
        (MARSH, " --from 9,9", "--from 9,9 is off the map"),
        (MARSH, " --to -1,0", "--to -1,0 is off the map"),
        (MARSH, " --from 3", "a row and a column"),
        (MARSH, " --price ~=0", "at least 1"),
        (MARSH, " --price #=3", "a wall has no price"),
        (MARSH, " --price mud=3", "one character"),
        (MARSH, " --wall S", "marks an end"),
        (MARSH, " --wall --diagonal", "give the characters"),
        (MARSH, " --wall ~ --price ~=2", "both --wall and --price"),
        (MARSH, " --scen a.scen", "cannot be used with"),
    ] {
        let run = solve(&course, map, &format!("--algorithm bfs{flags}"));
        run.expect_code(2).expect_text(cause);
    }
}

#[test]
fn limits_rise_with_the_map() {
    let course = TempCourse::solved(&["week05"]);
    let open = format!("{}\n", ".".repeat(400)).repeat(400);
    assert_eq!(steps_and_cost(&course, &open, "bfs"), json!([798, 798]));
}

#[test]
fn code_that_fails_only_on_this_map_is_shown_as_the_students_failure() {
    let course = TempCourse::solved(&["week05"]);
    course.prepend(
        "week05",
        "search",
        r#"assert!(grid.cols() != 333, "too wide for me");"#,
    );
    let run = solve(&course, &".".repeat(333), "--algorithm bfs --format json").expect_code(1);
    assert_eq!(run.expect_text("too wide for me").stdout, "");
}

/// Twenty searches on `GROVE`, so that they need more than one batch, and then `last`.
fn run_scenarios(course: &TempCourse, last: &str) -> Run {
    let pair = "0\tgrove.map\t5\t3\t0\t0\t2\t0\t4\n0\tgrove.map\t5\t3\t0\t2\t2\t0\t3.41421\n";
    course.write(
        "a.scen",
        format!("version 1\n{}0 grove.map 5 3 {last}\n", pair.repeat(10)),
    );
    solve(course, GROVE, "--scen a.scen")
}

#[test]
fn scenarios_are_counted_and_mismatches_are_named() {
    let course = TempCourse::solved(&["week08"]);
    let all = run_scenarios(&course, "0 0 4 2 0").expect_code(0);
    assert_eq!(
        all.stdout,
        "21 of 21 match the published length, within 0.01.\n"
    );
    assert!(all.stderr.contains("16 of 21 run"), "{all}");

    course.write("a.scen", "0\tgrove.map\t0\t0\t2\t0\t4\n");
    solve(&course, GROVE, "--scen a.scen")
        .expect_code(0)
        .expect_text("1 of 1 match");

    let wrong = run_scenarios(&course, "0 0 0 2 2.02").expect_code(1);
    let named = "line 22, from 0,0 to 2,0: published 2.020, yours 2.000";
    wrong.expect_text(named).expect_text("20 of 21 match");
}

#[test]
fn scenarios_need_an_octile_that_runs() {
    let course = TempCourse::solved(&["week08"]);
    let trap = r#"assert!(grid.to_string() != ".#..#\n...#.\n...#." || start != (2, 2), "lost");"#;
    course.prepend("week08", "octile", trap);
    let stopped = run_scenarios(&course, "2 2 0 2 2").expect_code(1);
    stopped
        .expect_text("Stopped at line 22")
        .expect_text("lost");

    let file = course.file("week08", "octile");
    course.write(&file, TempCourse::fresh(&["week08"]).read(&file));
    run_scenarios(&course, "2 2 0 2 2")
        .expect_code(1)
        .expect_text("octile, which is not ready");
}
