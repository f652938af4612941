//! The views of weeks 5 to 7, piped: their frames, their figures, and what they do on other maps.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;
use testkit::{Run, TempCourse};

const BFS_STEP_25: &str = "\
################################
##S + + + + + @ . . . . . . . ##
##+ + + + ############. . . . ##
##+ + + + ##. . . . ##. . . . ##
##+ + + + ##. ####. ##. . . . ##
##+ + + ? ##. ##. . ##. . . . ##
##+ + ? . ######. ####. . . . ##
##+ ? . . . . . . . . . . . . ##
##? ########################. ##
##. . . . . . . . . . . . . G ##
################################

step 25 of 91   frontier 4   reached 29/94   path -
waiting take → (8,1) (7,2) (6,3) (5,4)
";

const DIJKSTRA_AT_THE_END: &str = "\
################################################
###  0  5 10 15  ~  ^  ^  ^  ^  ~  ~  ~  ~ 19###
###  1  6 11 16 17  ^  ^  ^  ^  ~  ~  ~  ~ 18###
###  2  7 10 11 12 17 18 19  ^ 17 18 19  ~ 17###
###  3  4  5  6  7  8  9 10 11 12 13 14 15 16###
###  4  5#########  9 10 11 12######### 16 17###
###  5  6  7  8  9 10 11 12 13 14 15 16 17 18###
###  6  7  8  9 10 11 12 13 14 15 16 17 18 19###
################################################

taken 73/92   cost to here 19   steps 19
route ↓3 →13 ↑3
";

fn view(course: &TempCourse, args: &str) -> Run {
    course.grader(
        &["view"]
            .into_iter()
            .chain(args.split(' '))
            .collect::<Vec<_>>(),
    )
}

/// Each frame of piped output, without its heading.
fn frames(run: &Run) -> Vec<&str> {
    let frames = run.stdout.split("── Week").skip(1);
    frames
        .map(|frame| frame.split_once('\n').map_or("", |(_, body)| body))
        .collect()
}

/// Checks the last frame for each text, however it is spaced.
#[track_caller]
fn ends_on(run: Run, texts: &[&str]) -> Run {
    let run = run.expect_code(0);
    let last = frames(&run).pop().unwrap_or_default();
    let squeezed = last.split_whitespace().collect::<Vec<_>>().join(" ");
    for text in texts {
        assert!(squeezed.contains(text), "no {text:?} in\n{last}");
    }
    run
}

#[test]
fn week_5_shows_the_figures_of_its_maze() {
    let course = TempCourse::solved(&["week05"]);
    let bfs = ends_on(
        view(&course, "5 1"),
        &["step 91 of 91", "reached 92/94 path 22 cells"],
    );
    assert!(
        frames(&bfs)[25].starts_with(BFS_STEP_25),
        "{}",
        frames(&bfs)[25]
    );
    assert!(frames(&bfs)[25].contains("Took (1,7), the oldest of 5 waiting."));
    assert!(!bfs.stdout.contains('\x1b'));
    assert!(bfs.stdout.lines().all(|line| line.chars().count() <= 78));

    let dfs = ends_on(
        view(&course, "5 2"),
        &["step 54 of 54", "reached 73/94 path 54 cells"],
    );
    assert!(frames(&dfs)[3].contains("waiting (2,1) (2,2) ← take"));
    assert!(
        frames(&dfs)[53].contains("waiting +12 "),
        "{}",
        frames(&dfs)[53]
    );

    ends_on(view(&course, "5 3"), &["path 22 cells path 54 cells"]);
    ends_on(view(&course, "5 4"), &["BFS 92 91 22", "DFS 73 54 54"]);
    ends_on(view(&course, "5 1 --diagonal"), &["The path has 17 cells"]);
}

#[test]
fn week_6_shows_the_figures_of_its_maze() {
    let course = TempCourse::solved(&["week06"]);
    course.write("empty.txt", "S..\n...\n..G\n");
    let stack = ends_on(view(&course, "6 1 --map empty.txt"), &["S ? . o ? . o o G"]);
    assert!(frames(&stack)[1].contains("waiting (0,1) (1,0) ← take"));
    ends_on(
        view(&course, "6 2"),
        &["deepest 22", "The path has 22 cells"],
    );
    ends_on(view(&course, "6 2 --to 5,6"), &["The path has 64 cells"]);
    course.write(
        "fork.txt", "S.G
.##
",
    );
    view(&course, "6 2 --map fork.txt")
        .expect_text("(1,0) has no new neighbour, so its call returns.");
    ends_on(
        view(&course, "6 3"),
        &[
            "taken 94/94",
            "21 steps away; the last ring is 23",
            "route DDDDDDDDRRRRRRRRRRRRR",
        ],
    );
    ends_on(
        view(&course, "6 4"),
        &["starts 3 reached 94/94", "a0", "b0", "c0"],
    );
    course.write("plan.txt", "..#..\n..#..\n#####\n.#...\n#..#.\n");
    ends_on(
        view(&course, "6 5 --map plan.txt"),
        &["rooms met 4", "says 4 rooms"],
    );
    ends_on(view(&course, "6 5"), &["Your map is 1 room"]);
    ends_on(
        view(&course, "6 6"),
        &["3 by 3 9 13 19", "12 by 12 144 265 2,704,155 144 in"],
    );
    ends_on(
        view(&course, "6 7"),
        &["our code", "32,000 Vec::remove(0)", "VecDeque"],
    );
}

#[test]
fn week_7_shows_the_figures_of_its_terrain() {
    let course = TempCourse::solved(&["week07"]);
    ends_on(view(&course, "7 1"), &["takes 13 steps and costs 77"]);
    let dijkstra = ends_on(view(&course, "7 2"), &["takes 19 steps and costs 19"]);
    let last = frames(&dijkstra).pop().unwrap_or_default();
    assert!(last.starts_with(DIJKSTRA_AT_THE_END), "{last}");
    assert!(frames(&dijkstra)[1].contains("waiting next → (2,1)=1 (1,2)=5"));

    ends_on(view(&course, "7 3"), &["cost 77 steps 13 cost 19 steps 19"]);
    ends_on(view(&course, "7 4"), &["BFS 13 77 73", "Dijkstra 19 19 73"]);
    ends_on(
        view(&course, "7 5"),
        &["priced 92/92", "costs 37, at (1,8)"],
    );
    let budgets = ends_on(view(&course, "7 6"), &["budget 40 squares 92/92"]);
    let rows = [
        (0, 1, 1),
        (5, 10, 11),
        (10, 31, 34),
        (15, 52, 57),
        (20, 76, 83),
        (30, 89, 97),
    ];
    for (budget, squares, share) in rows {
        let line = format!("budget {budget}   squares {squares}/92   of the map {share}%");
        assert!(
            frames(&budgets)[budget].contains(&line),
            "{}",
            frames(&budgets)[budget]
        );
    }
    let stops = [
        "(4,8) 19 +0",
        "(7,8) 25 +6",
        "(7,2) 25 +6",
        "(1,7) 65 +46",
        "cheapest stop is a",
    ];
    ends_on(view(&course, "7 7"), &stops);
    ends_on(
        view(&course, "7 8"),
        &[
            "scan 19 73",
            "heap 19 70",
            "same route",
            "8,000 scan (yours)",
            "heap (ours)",
        ],
    );
    ends_on(view(&course, "7 2 --no-up"), &["costs 77"]);
    ends_on(
        view(&course, "7 2 --price ~=1 --price ^=2"),
        &["13 steps and costs 17"],
    );
}

/// Runs a week's menu with these choices on its standard input.
fn choose(course: &TempCourse, args: &[&str], choices: &str) -> Run {
    course.write("choices", choices);
    let input = File::open(course.path("choices")).expect("the file just written");
    Run::of(course.command("grader").arg("view").args(args).stdin(input))
}

#[test]
fn every_view_survives_awkward_maps() {
    let course = TempCourse::solved(&["week05", "week06", "week07"]);
    course.write("split.txt", "S.#..\n.~#.G\n");
    course.write("dot.txt", "SG\n");
    for (week, choices) in [("5", "1 2 3 4"), ("6", "1 2 3 4 5"), ("7", "1 2 3 4 5 6 7")] {
        let split = choose(&course, &[week, "--map", "split.txt", "--no-up"], choices);
        let same = choose(&course, &[week, "--map", "dot.txt", "--to", "0,0"], choices);
        for run in [split.expect_text("No route"), same] {
            assert!(!run.stdout.contains("failed on this map"), "{run}");
            run.expect_code(0);
        }
    }
}

#[test]
fn piped_input_is_read_as_choices_until_q_or_its_end() {
    let course = TempCourse::solved(&["week05"]);
    let run = choose(&course, &["5"], "4\r\n\n9\nwhat\x1b[2J\n3\nq\n1\n").expect_code(0);
    assert!(!run.stdout.contains("step 1 of 91") && !run.stdout.contains('\x1b'));
    let run = run
        .expect_text("BFS 92 91 22")
        .expect_text("\"9\" is not on the menu");
    run.expect_text("DFS takes");
    choose(&course, &["5"], "")
        .expect_code(0)
        .expect_text("##S . . .")
        .expect_text("3 The race");

    let mut command = course.command("grader");
    let mut child = command
        .args(["view", "5", "3"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    assert_eq!(
        child.wait().unwrap().code(),
        Some(0),
        "a closed pipe is no fault"
    );
}

#[test]
fn the_lock_follows_the_files() {
    let course = TempCourse::fresh(&["week05"]);
    view(&course, "5").expect_code(1).expect_text("Locked");
    view(&course, "5 9")
        .expect_code(2)
        .expect_text("choose 1 to 4");
    view(&course, "5 4 --solutions").expect_code(0);
    course.solve("week05");
    view(&course, "5 4").expect_code(0);
    view(&course, "5 4 --map missing.txt")
        .expect_code(2)
        .expect_text("missing.txt");
    course.prepend("week05", "is_open", "if true { return true; }");
    view(&course, "5 4").expect_code(1).expect_text("Locked");
}

#[test]
fn a_failure_on_a_map_is_shown_and_the_menu_goes_on() {
    let course = TempCourse::solved(&["week05"]);
    // Each fault needs a width that no case tries, so the week still passes.
    let faults = "match grid.cols() {
        901 => { println!(\"so far so good\"); panic!(\"too wide\\x1b[2J\") }
        902 => loop { let _ = grid[start]; },
        903 => return (CameFrom::new(), vec![start, (-7, 0)]),
        904 => return (CameFrom::new(), vec![start]),
        _ => {}
    }";
    let signature = "-> (CameFrom, Vec<Cell>) {";
    course.edit(
        &course.file("week05", "search"),
        signature,
        &format!("{signature}{faults}"),
    );
    let cases = [
        (901, "too wide"),
        (901, "so far so good"),
        (902, "far more often"),
        (903, "It took (-7, 0), which is off the map."),
        (904, "It stopped before (0, 1), which was still waiting."),
    ];
    for (cols, words) in cases {
        course.write("wide.txt", format!("S{}G\n", ".".repeat(cols - 2)));
        let run = view(&course, "5 1 --map wide.txt")
            .expect_code(1)
            .expect_text(words);
        assert!(
            !run.expect_text("Your search failed on this map.")
                .stdout
                .contains('\x1b')
        );
    }
    let run = choose(&course, &["5", "--map", "wide.txt"], "1\n2\n").expect_code(0);
    assert_eq!(run.stdout.matches("failed on this map").count(), 2);
}

#[test]
fn a_stack_that_its_reads_do_not_show_is_not_made_up() {
    let course = TempCourse::solved(&["week06"]);
    let copy = "let text = grid.to_string();
        if grid.cols() == 901 && text.starts_with('S') {
            return Some((0..=goal.1).map(|col| (0, col)).collect());
        }";
    course.prepend("week06", "dfs", copy);
    course.write("wide.txt", format!("S{}G\n", ".".repeat(899)));
    view(&course, "6 1 --map wide.txt")
        .expect_code(0)
        .expect_text("cannot be seen from outside");
}

#[test]
#[ignore = "slow"]
fn a_large_map_prints_only_its_last_frame_scaled_down() {
    let course = TempCourse::solved(&["week06"]);
    course.write("floor.txt", format!("{}\n", ".".repeat(300)).repeat(300));
    // The recursion goes 90,000 calls deep.
    let run = ends_on(
        view(&course, "6 2 --map floor.txt --to 0,299"),
        &["path 90,000 cells"],
    );
    assert_eq!(frames(&run).len(), 1);
    assert!(run.stdout.lines().count() < 130);
}
