//! `grader trace`, piped and on a terminal.

use testkit::{Run, TempCourse};

/// Week 5 solved, but for this file.
fn with_answer(exercise: &str, code: &str) -> TempCourse {
    let course = TempCourse::solved(&["week05"]);
    course.write(
        &course.file("week05", exercise),
        format!("use crate::*;\n{code}"),
    );
    course
}

fn traced(course: &TempCourse) -> Run {
    let run = course.grader(&["trace", "5"]).expect_code(0);
    assert!(!run.stdout.contains("ended otherwise"), "{run}");
    run
}

const UNREVERSED: &str = "\
pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    let mut path = Vec::new();
    let mut current = came_from.contains_key(&goal).then_some(goal);
    while let Some(cell) = current {
        add(&mut path, cell);
        current = came_from[&cell];
    }
    path
}
fn add(list: &mut Vec<Cell>, cell: Cell) {
    println!(\"adding {cell:?}\");
    list.push(cell);
}
";

#[test]
fn a_pipe_gets_each_line_with_what_it_changed_and_nothing_else_changes() {
    let course = with_answer("rebuild_path", UNREVERSED);
    let files = || {
        let paths = testkit::files_below(&course.path("exercises"));
        paths
            .iter()
            .map(|it| std::fs::read(it).unwrap())
            .collect::<Vec<_>>()
    };
    let before = (course.check("5").stdout, files());
    course
        .grader(&["check", "5"])
        .expect_text("Trace: grader trace 5");
    let run = traced(&course)
        .expect_text("3 let mut path = Vec::new(); path = []")
        .expect_text("| in add, at exercises/week05/src/todo06_rebuild_path.rs:11")
        .expect_text("prints adding (")
        .expect_text("todo06_rebuild_path.rs:13: This line puts");
    assert!(!run.stdout.contains('\x1b'));
    assert_eq!(run.stdout, traced(&course).stdout);
    assert!(before == (course.check("5").stdout, files()));
}

#[test]
fn a_panic_is_traced_up_to_its_line() {
    let code = "pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {\n\
                let path: Vec<Cell> = Vec::new();\nvec![path[0]]\n}";
    traced(&with_answer("rebuild_path", code))
        .expect_text("path = [] 4 vec![path[0]] Your code panicked at");
}

#[test]
#[ignore = "slow"]
fn endless_code_is_traced_up_to_the_cap() {
    for body in [
        "let mut turns = 0u64; loop { turns += 1; }",
        "let mut path = vec![]; loop { path.push(goal); }",
        "let mut path = rebuild_path(came_from, goal); path.push(goal); path",
    ] {
        let code = format!(
            "pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {{ {body} }}"
        );
        traced(&with_answer("rebuild_path", &code))
            .expect_text("The trace stops here: it holds at most 10,000 steps and 12 MB");
    }
}

#[test]
fn moved_lent_and_unprintable_values_cost_only_their_own_probes() {
    let code = r#"
struct Walk { cells: Vec<Cell> }
struct Opaque(Box<dyn Fn() -> usize>);
impl Walk {
    const fn none() -> usize { 0 }
    fn finish(self) -> impl Iterator<Item = Cell> { self.cells.into_iter().filter(|_| true) }
}
fn first<T: Clone>(items: &[T]) -> Option<T> { Some(items.first()?.clone()) }
pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    #![allow(unused)]
    let opaque = Opaque(Box::new(|| Walk::none()));
    let late;
    let mut walk = Walk { cells: vec![goal; 2] };
    let lent = &mut walk.cells;
    lent.push(goal);
    walk.cells.pop();
    if goal.0 >= 0 { late = "é, yes"; } else { late = "no"; }
    for cell in walk.cells.iter_mut() { cell.0 += 0 }
    let boxed: Box<dyn Fn(Cell) -> Box<dyn std::fmt::Debug>> = Box::new(|it| Box::new(it));
    let mut cells: Vec<Cell> = walk.finish().collect();
    let shadowed = 1;
    let shadowed = match first(&cells) { None => 0, Some((row, _)) if row < 0 => return vec![], _ => shadowed + 1 };
    let copy = cells;
    cells = copy.clone();
    cells
}"#;
    traced(&with_answer("rebuild_path", code))
        .expect_text("walk = Walk { cells: [(")
        .expect_text("lent = [(")
        .expect_text("late = \"é, yes\"")
        .expect_text("shadowed = 2")
        .expect_text("copy = [(")
        .expect_text("in first, at");
}

#[test]
fn a_call_that_depends_on_those_before_it_fails_as_it_did() {
    let course = TempCourse::solved(&["week05"]);
    let code = "static CALLS: std::sync::Mutex<u32> = std::sync::Mutex::new(0); \
                let calls = { let mut it = CALLS.lock().unwrap(); *it += 1; *it }; assert!(calls != 9);";
    course.prepend("week05", "rebuild_path", code);
    traced(&course)
        .expect_text("calls = 9")
        .expect_text("assertion failed");
}

#[test]
fn what_cannot_be_traced_says_why_and_a_pass_gets_a_sample() {
    let course = with_answer("neighbors", "pub fn neighbors( {");
    let trace = |exercise| course.grader(&["trace", "5", exercise]);
    trace("neighbors")
        .expect_code(1)
        .expect_text("Only code that builds can be traced");
    trace("search")
        .expect_code(1)
        .expect_text("Trace TODO 3 neighbors first");
    trace("is_open")
        .expect_code(0)
        .expect_text("in is_open")
        .expect_text("The call ends here");
    trace("nothing")
        .expect_code(2)
        .expect_text("has no exercise");
    let fresh = TempCourse::fresh(&["week05"]);
    let run = fresh.grader(&["trace", "5", "search"]).expect_code(1);
    run.expect_text("nothing to trace until you have written some code");
}

#[test]
fn a_prediction_is_traced_without_what_it_prints() {
    let course = TempCourse::fresh(&["week05"]);
    let opened = course.open();
    let mut exercises = opened.weeks()[0].exercises.iter();
    let predict = exercises
        .find(|it| it.kind == course::Kind::Predict)
        .unwrap();
    let run = course
        .grader(&["trace", "5", &predict.id])
        .expect_code(0)
        .expect_text("in main");
    assert!(!run.stdout.contains("    prints "), "{run}");
}

#[test]
fn keys_step_both_ways_into_and_over_helpers_and_to_the_first_wrong_item() {
    use testkit::pty::Pty;
    let course = with_answer("rebuild_path", UNREVERSED);
    let mut command = course.command("grader");
    command.args(["watch", "5"]);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("t trace");
    let mut press = |keys: &str, shown: &str| {
        pty.send(keys);
        pty.wait_for(shown)
    };
    press("t", ">  2 pub fn rebuild_path");
    press("\x1b[C\x1b[C", "*path = []");
    press("\x1b[B\x1b[B\r", ">  6     add(");
    let screen = press("\x1b[C", ">  7     current");
    assert!(
        screen.contains("*path = [(") && screen.contains("printed adding"),
        "{screen}"
    );
    assert!(
        screen.contains("[cell]") && screen.contains("came_from  "),
        "{screen}"
    );
    press("\x1b[D", ">  6     add(");
    press("i", "in rebuild_path › add");
    press("o", ">  7     current");
    press("e", "expected [(");
    assert!(press("w", "This line puts").contains("> 13   list.push"));
    for (cols, rows) in [(120, 14), (20, 5), (1, 1), (80, 24)] {
        pty.resize(cols, rows);
    }
    pty.send("q");
    pty.wait_for("waiting for a save");
    pty.send("q");
    assert!(pty.finish().success());
}
