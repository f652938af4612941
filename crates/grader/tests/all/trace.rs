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

/// The trace of a `rebuild_path` with this body, which is wrong.
fn of_body(body: &str) -> Run {
    let code = format!(
        "pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {{\n{}\nvec![(7, 7)]\n}}\n\
         fn largest<T: Copy + PartialOrd>(one: T, other: T) -> T {{ if one > other {{ one }} else {{ other }} }}",
        body.replace("; ", ";\n")
    );
    traced(&with_answer("rebuild_path", &code))
}

#[test]
fn a_move_and_a_loan_are_told_with_their_lines_and_so_is_their_end() {
    let run = of_body(
        "let word = String::from(\"hi\"); let kept = word; let mut list = vec![1]; let door = &mut list; \
         door.push(2); door.push(3); let view = &list; let size = view.len(); \
         for item in list.iter_mut() { *item += 1 }\n{ let inner = kept; inner.len(); }\n\
         let mut spare = vec![0]; if size > 9 { drop(spare) }\nspare = vec![1]; let bytes = spare.into_boxed_slice(); drop(list);",
    );
    let mut rest = run.stdout.as_str();
    for told in [
        "word was moved to `kept` on line 4",
        "list is lent to `door` until line 8",
        "door.push(3);",
        "list is back from `door`",
        "list is shared with `view` until line 10",
        "list is lent to the loop until line 11",
        "list is back from the loop",
        "inner goes out of scope",
        "spare cannot be used, since line 16 might have moved it",
        "spare has a new value",
        "spare was moved into `into_boxed_slice` on line 18",
        "list was dropped on line 19",
    ] {
        rest = rest
            .split_once(told)
            .unwrap_or_else(|| panic!("no {told:?} in {run}"))
            .1;
    }
}

#[test]
fn generic_values_the_items_of_a_chain_and_the_end_of_a_long_run_are_shown() {
    let run = of_body(
        "let best = largest(4, 9); let even = [1, 2].into_iter().filter(|number| number % 2 == 0); \
         let total: i32 = even.map(|number| number * best).sum(); let mut turns = 0; \
         while turns < 20_000 { turns += 1 }\nassert!(total < 0);",
    );
    assert!(!run.stdout.contains("Filter"), "{run}");
    run.expect_text("one = 4 | other = 9")
        .expect_text("filter: number = 1, returns false")
        .expect_text("map: number = 2, returns 18")
        .expect_text("the trace leaves out 29,")
        .expect_text("assert!(total < 0); Your code panicked");
}

#[test]
fn a_move_error_is_told_beside_the_lines_that_take_part() {
    let code = "pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {\n\
                let path = vec![goal];\nlet kept = path;\npath\n}";
    with_answer("rebuild_path", code)
        .grader(&["check", "5"])
        .expect_text("3 | let path = vec![goal]; ← `path` is made here")
        .expect_text("4 | let kept = path; ← `path` is moved to `kept`")
        .expect_text("5 | path ← `path` is used here, after the move");
}

#[test]
fn a_save_refreshes_an_open_trace_even_by_way_of_code_that_does_not_build() {
    let course = with_answer("rebuild_path", UNREVERSED);
    let (mut command, file) = (
        course.command("grader"),
        course.file("week05", "rebuild_path"),
    );
    command.args(["trace", "5"]);
    let mut pty = testkit::pty::Pty::spawn(command, 80, 24);
    pty.wait_for(">  2 pub fn rebuild_path");
    pty.send("\x1b[C");
    pty.wait_for(">  3");
    course.edit(&file, "Vec::new()", "Vec::knew()");
    pty.wait_for("Save again, or press q");
    course.edit(&file, "Vec::knew()", "vec![]");
    assert!(
        pty.wait_for("trace of your new code")
            .contains(">  3   let mut path = vec![];")
    );
    pty.send("q");
    assert!(pty.finish().success());
}
