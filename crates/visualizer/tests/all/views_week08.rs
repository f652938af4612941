//! Week 8's views, as piped frames. Figures that depend on ties are those of the solutions.

use testkit::{Run, TempCourse};

fn view(course: &TempCourse, args: &[&str]) -> Run {
    course.grader(&[&["view", "8"], args].concat())
}

fn last_frame(run: &Run) -> &str {
    run.stdout.rsplit("── Week 8").next().unwrap()
}

#[test]
#[ignore = "slow"]
fn the_four_films_tell_the_story_of_the_trap_and_fit_the_screen() {
    let course = TempCourse::solved(&["week08"]);
    for (number, during, at_the_end) in [
        ("1", "straight line to the goal 10", "26 steps"),
        (
            "2",
            "g 4 paid + h 6 estimated = f 10",
            "14 steps and costs 14",
        ),
        (
            "3",
            "Greedy takes (7,5). A* takes (7,5).",
            "Greedy takes 27 cells and pays 26; A* takes 27 cells and pays 14.",
        ),
        (
            "4",
            "A* has finished.",
            "Dijkstra takes 69 cells and pays 14; A* takes 27 cells and pays 14.",
        ),
    ] {
        let run = view(&course, &[number]).expect_code(0).expect_text(during);
        assert!(
            last_frame(&run).contains(at_the_end),
            "{}",
            last_frame(&run)
        );
        assert!(last_frame(&run).lines().count() <= 22);
        assert!(run.stdout.lines().all(|line| line.chars().count() <= 78));
    }
}

#[test]
#[ignore = "slow"]
fn a_map_with_no_route_says_so() {
    let course = TempCourse::solved(&["week08"]);
    course.write("shut.txt", "S.#G\n");
    for number in ["1", "2", "3", "4"] {
        let run = view(&course, &[number, "--map", "shut.txt"]).expect_code(0);
        assert!(last_frame(&run).contains("No route"), "{run}");
    }
}

#[test]
#[ignore = "slow"]
fn a_maze_is_whatever_the_students_read_file_makes_of_it() {
    let course = TempCourse::solved(&["week08"]);
    view(&course, &["5"])
        .expect_code(0)
        .expect_text("maze1.txt 50 by 50");
    let long_row = "0".repeat(123);
    course.write("mine.txt", format!("{long_row}\r\n"));
    let mine = ["5", "--map", "mine.txt"];
    view(&course, &mine)
        .expect_text("mine.txt 1 by 123")
        .expect_text("122 steps");

    let halve = "if fs::read(path)?.len() == 125 { return Ok(vec![vec![0; 61]]); }";
    course.prepend("week08", "read_file", halve);
    view(&course, &mine).expect_text("mine.txt 1 by 61");
    course.edit(
        &course.file("week08", "read_file"),
        "vec![0; 61]",
        "vec![7; 61]",
    );
    view(&course, &mine)
        .expect_code(1)
        .expect_text("Your read_file failed");
}

#[test]
#[ignore = "slow"]
fn the_table_has_every_maze_and_a_star_never_has_the_longer_route() {
    let course = TempCourse::solved(&["week08"]);
    let run = view(&course, &["6"])
        .expect_code(0)
        .expect_text("no_route no route");
    let mazes: Vec<_> = run
        .stdout
        .lines()
        .filter(|line| line.starts_with("maze"))
        .collect();
    assert!(mazes.len() >= 5, "{run}");
    for line in mazes {
        let figures: Vec<_> = line
            .split_whitespace()
            .flat_map(str::parse::<f64>)
            .collect();
        let [greedy_steps, greedy_taken, _, steps, taken, _] = figures[..] else {
            panic!("{line}");
        };
        assert!(96.0 <= steps && steps <= greedy_steps, "{line}");
        assert!(steps < taken && greedy_steps < greedy_taken, "{line}");
    }
    run.expect_text("times as long");
}

#[test]
fn the_estimate_and_its_weight_go_through_the_students_a_star() {
    let course = TempCourse::solved(&["week08"]);
    let ending = |choices: &str| {
        course.write("choices", choices);
        let input = std::fs::File::open(course.path("choices")).unwrap();
        Run::of(course.command("grader").args(["view", "8"]).stdin(input)).expect_code(0)
    };
    // The lesson's own experiment.
    ending("weight=0 7 weight=2 7 weight=10 7 weight=11 estimate=euclidean weight=1 7")
        .expect_text("Pays 14, the cheapest. Takes 69 cells, against 69 with h = 0.")
        .expect_text("Pays 14, the cheapest. Takes 26 cells")
        .expect_text("Pays 26, but the cheapest is 14. Takes 27 cells")
        .expect_text("Write weight= and one of 0, 0.5, 1,")
        .expect_text("h = 1 × your euclidean_distance")
        .expect_text("Takes 29 cells");

    let trap = "assert!(estimate(start, goal) != 100.0 || grid.cols() != 16, \"too high\");";
    course.prepend("week08", "a_star", trap);
    ending("weight=10 7")
        .expect_text("Your a_star failed on this map")
        .expect_text("too high");
}
