//! The menu, the player and predict mode, driven through a pseudo-terminal.

use std::process::Command;
use testkit::TempCourse;
use testkit::pty::{DOWN, END, HOME, LEFT, Pty, RIGHT};

const CTRL_C: &str = "\x03";

fn grader(course: &TempCourse, args: &str) -> Command {
    let mut command = course.command("grader");
    command.args(args.split(' '));
    command
}

fn open(course: &TempCourse, args: &str, first_words: &str) -> Pty {
    let pty = Pty::spawn(grader(course, args), 80, 24);
    pty.wait_for(first_words);
    pty
}

#[test]
fn the_player_steps_jumps_and_changes_speed() {
    let course = TempCourse::solved(&["week05"]);
    let mut pty = open(&course, "5", "▸ 1  Breadth-first search");
    pty.press(DOWN, "▸ 2  Depth-first search");
    pty.press("1", "speed 1");
    pty.press(HOME, "step 0 of 91");
    let screen = pty.press(&RIGHT.repeat(25), "step 25 of 91");
    assert!(screen.contains("##S + + + + + @ . . . . . . . ##") && screen.contains("paused"));
    assert!(screen.contains("space play") && screen.contains("q back"));
    pty.press(LEFT, "step 24 of 91");
    assert_eq!(pty.press(RIGHT, "step 25 of 91"), screen);
    pty.press(END, "The path has 22 cells");
    pty.press("----- ", "playing · speed 1/16");
    pty.press(" ", "paused");
    pty.press("++++++++ ", "the end · speed 8");
    pty.press("q", "▸ 1  Breadth-first search");
    pty.send("q");
    assert_eq!(pty.finish().code(), Some(0));
    assert_eq!(
        pty.written().matches("\x1b[2J").count(),
        1,
        "clearing the screen flickers"
    );
}

/// Plays these views of a week through, and checks that nothing was scrolled, cut or scaled.
fn expect_to_fit(course: &TempCourse, week: u32, views: u32, (cols, rows): (u16, u16)) {
    let mut pty = Pty::spawn(grader(course, &format!("view {week}")), cols, rows);
    pty.wait_for("q quit");
    for view in 1..=views {
        pty.press(&view.to_string(), "q back");
        // A tenth of the way at a time, from the start to the end.
        pty.send(&format!("{HOME}{}", "\x1b[6~".repeat(10)));
        let screen = pty.wait_until("the end", |screen| {
            screen.contains("the end") || !screen.contains("speed")
        });
        let last_row = if week == 7 { " 8 ##" } else { "10 ##" };
        let is_whole = screen.contains(" 1 ##") && screen.contains(last_row);
        let has_map = screen.contains("S  start");
        assert!(
            is_whole || !has_map,
            "a map of week {week} was scaled:\n{screen}"
        );
        pty.press("q", "q quit");
    }
    let written = pty.written().replace("your code…", "");
    assert!(
        !written.contains("scroll"),
        "a view of week {week} is too tall"
    );
    assert!(!written.contains("… │"), "a line of week {week} was cut");
}

#[test]
#[ignore = "slow"]
fn views_fit_80_by_24_and_a_wide_short_pane() {
    let course = TempCourse::solved(&["week05", "week06", "week07", "week08", "week09"]);
    // Left out are week 8's large mazes and, in the short pane, week 7's chart, which scrolls.
    for (week, tall, short) in [(5, 4, 4), (6, 7, 7), (7, 8, 7), (8, 4, 4), (9, 6, 6)] {
        expect_to_fit(&course, week, tall, (80, 24));
        expect_to_fit(&course, week, short, (120, 14));
    }
}

#[test]
fn a_star_shows_g_where_it_has_been_and_f_where_it_may_go() {
    let course = TempCourse::solved(&["week08"]);
    let mut pty = open(&course, "view 8 2", "p predict");
    let screen = pty.press(&format!("{HOME}{}", RIGHT.repeat(14)), "14/83");
    for text in [
        "    0  1  2  3  4  5  6  7  8  9 10 11 12 13 14 15",
        " 7 ###?16 @2  1  0  1  2  3  4###",
        "next → (5,8) 14=6+8  (9,5) 14=3+11",
        "waiting, with its f",
        "taken, with its g",
    ] {
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }
    pty.resize(120, 14);
    pty.wait_until("the notes beside the map", |screen| {
        let mut lines = screen.lines();
        lines.any(|line| line.contains("###") && line.contains("(5,8) 14=6+8"))
    });
}

#[test]
fn predict_mode_answers_at_once_and_says_why() {
    let course = TempCourse::solved(&["week05"]);
    let mut pty = open(&course, "view 5 1", "p predict");
    let screen = pty.press(&format!("{HOME}{RIGHT}p"), "Which cell is taken next?");
    assert!(
        !screen.contains("take →"),
        "the arrow gives the answer away"
    );
    assert!(
        screen.contains("(1,2)#3  (2,1)#2"),
        "the list is not in the order of the map:\n{screen}"
    );
    assert!(screen.contains("your pick (1,2)#3"), "{screen}");
    pty.press("\r", "No: (2,1) had waited longest. (1,2) joined later.");
    let screen = pty.press("\r", "Right: (1,2) had waited longest.");
    assert!(screen.contains("1 of 2 right"));
    assert!(screen.contains("your pick (1,3)#6"), "{screen}");
    let (row, line) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains("##S"))
        .unwrap();
    let wall = line.chars().position(|symbol| symbol == '#').unwrap();
    pty.click(wall, row);
    pty.wait_for("(1,0) is a wall.");
    pty.wait_for("your pick (1,3)");
    pty.press("\t", "your pick (2,2)");
    pty.press("p", "step 4 of 91");
    pty.press("p", "predict · 0 of 0");
    pty.send("q");
    assert_eq!(pty.finish().code(), Some(0));
}

#[test]
fn any_tied_cell_is_a_right_prediction() {
    let course = TempCourse::solved(&["week07"]);
    course.write("tie.txt", "G..S..\n");
    let mut pty = open(&course, "view 7 2 --map tie.txt", "p predict");
    pty.press(&format!("{HOME}{RIGHT}p"), "(0,2)=1  (0,4)=1");
    pty.press(
        "\t\r",
        "Right: (0,4) ties for lowest, at 1. Your code took (0,2).",
    );
    pty.press("\t\r", "No: (0,4) was lowest, at 1. (0,1) is at 2.");
}

#[test]
fn a_key_writes_the_view_as_a_page_and_never_over_another() {
    let course = TempCourse::solved(&["week05"]);
    let mut pty = open(&course, "view 5 3", "e web page");
    pty.press("e", "Wrote week05-race.html in this folder");
    pty.press("e", "Wrote week05-race-2.html");
    course
        .grader(&["view", "5", "3", "--html", "asked.html"])
        .expect_code(0);
    assert!(course.read("week05-race.html") == course.read("asked.html"));
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    let course = TempCourse::solved(&["week05"]);
    let predicting = || {
        let mut pty = open(&course, "view 5 1", "p predict");
        pty.press("p", "stop predicting");
        pty
    };
    let mut pty = predicting();
    pty.send(CTRL_C);
    assert_eq!(pty.finish().code(), Some(0));
    #[cfg(unix)]
    for signal in [
        testkit::pty::SIGTERM,
        testkit::pty::SIGHUP,
        testkit::pty::SIGINT,
    ] {
        use std::os::unix::process::ExitStatusExt;
        let mut pty = predicting();
        pty.signal(signal);
        assert_eq!(pty.finish().signal(), Some(signal));
    }
}

#[test]
#[ignore = "slow"]
fn code_that_never_ends_can_be_left_or_waited_out() {
    let course = TempCourse::solved(&["week05"]);
    course.prepend("week05", "is_open", "while grid.cols() == 901 {}");
    course.write("wide.txt", format!("S{}G\n", ".".repeat(899)));
    let mut pty = open(&course, "view 5 --map wide.txt", "q quit");
    pty.press("1", "ran for too long");
    pty.press("q", "q quit");
    pty.press("1", "Running your code");
    pty.send(CTRL_C);
    pty.finish();
}

#[test]
fn it_follows_a_resize_and_scales_or_scrolls_a_large_map() {
    let course = TempCourse::solved(&["week05"]);
    let mut pty = open(&course, "view 5 1 --generate 81x81", "z zoom");
    assert!(!pty.press(HOME, "step 0 of").contains("##S "));
    pty.press("z", "##S ");
    pty.send(&"s".repeat(12));
    pty.wait_until("the far end", |screen| {
        !screen.contains("##S ") && screen.contains("whole map")
    });
    pty.press("z", "z zoom");
    pty.resize(180, 100);
    pty.wait_until("the whole map", |screen| {
        screen.contains("##S ") && screen.contains("G ##")
    });
    for (cols, rows) in [(1, 1), (5, 3), (40, 20)] {
        pty.resize(cols, rows);
        pty.send("pzzp");
    }
    pty.wait_until("a narrow panel", |screen| {
        screen.contains("q back") && screen.lines().next().is_some_and(|top| top.ends_with('╮'))
    });
    pty.send("q");
    assert_eq!(pty.finish().code(), Some(0));
}

#[test]
fn colour_falls_back_to_what_the_terminal_has() {
    let course = TempCourse::solved(&["week05"]);
    let written = |term: &str, colorterm: &str, no_color: &str| {
        let mut command = grader(&course, "view 5");
        command
            .env("TERM", term)
            .env("COLORTERM", colorterm)
            .env("NO_COLOR", no_color);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("The race");
        pty.send("q\n");
        pty.finish();
        pty.written()
    };
    assert!(written("xterm", "truecolor", "").contains(";48;2;"));
    assert!(written("xterm-256color", "", "").contains(";48;5;"));
    let basic = written("xterm", "", "");
    assert!(basic.contains(";100m") && !basic.contains(";48;"));
    assert!(!written("xterm", "truecolor", "1").contains("\x1b[0;"));
    assert!(!written("dumb", "truecolor", "").contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn piped_choices_are_played_on_the_terminal() {
    let course = TempCourse::solved(&["week05"]);
    course.write("hall.txt", "S...G\n");
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"echo 1 | "$0" view 5 --map hall.txt"#]);
    shell
        .arg(testkit::binary("grader"))
        .current_dir(course.root());
    let mut pty = Pty::spawn(shell, 80, 40);
    assert_eq!(pty.finish().code(), Some(0));
    assert!(pty.written().contains("playing"));
    pty.wait_for("S o o o G");
}
