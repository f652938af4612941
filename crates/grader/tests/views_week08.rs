//! Week 8's views, as piped frames. Figures that depend on ties are those of the solutions.

use testkit::{Run, TempCourse};

fn view(course: &TempCourse, args: &[&str]) -> Run {
    course.grader(&[&["view", "8"], args].concat())
}

fn last_frame(run: &Run) -> &str {
    run.stdout.rsplit("── Week 8").next().unwrap()
}

#[test]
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
fn a_map_with_no_route_says_so() {
    let course = TempCourse::solved(&["week08"]);
    course.write("shut.txt", "S.#G\n");
    for number in ["1", "2", "3", "4"] {
        let run = view(&course, &[number, "--map", "shut.txt"]).expect_code(0);
        assert!(last_frame(&run).contains("No route"), "{run}");
    }
}

#[test]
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
