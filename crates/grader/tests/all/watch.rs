//! `watch`, through the binary, on a pseudo-terminal and on a pipe.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use testkit::TempCourse;
use testkit::pty::Pty;

const STEP_COST: &str = "exercises/week07/src/todo01_step_cost.rs";
const SAVES_IN_A_BUILD: u32 = 8;
const IDLE: &str = "waiting for a save";

fn watch(course: &TempCourse) -> Command {
    let mut command = course.command("grader");
    command.arg("watch");
    command
}

fn solution(course: &TempCourse, file: &str) -> String {
    course.read(&file.replace("exercises/", "solutions/"))
}

/// The deadline is below the runner's own limit on a compiler, which would end one anyway.
#[cfg(unix)]
fn eventually<T>(what: &str, find: impl Fn() -> Option<T>) -> T {
    use std::time::{Duration, Instant};
    let deadline = Instant::now() + Duration::from_secs(50);
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

#[test]
fn it_sees_a_save_by_rename_that_keeps_size_and_date_and_a_deletion() {
    let course = TempCourse::fresh(&["week07"]);
    let mut pty = Pty::spawn(watch(&course), 80, 24);
    pty.wait_for("0/18");
    course.write(STEP_COST, solution(&course, STEP_COST));
    pty.wait_for("TODO 1 step_cost passes!");

    let date = course
        .path(STEP_COST)
        .metadata()
        .unwrap()
        .modified()
        .unwrap();
    course.write(
        "saved",
        course
            .read(STEP_COST)
            .replace("grid.price(tile)", "tile as u32 + 10"),
    );
    File::options()
        .write(true)
        .open(course.path("saved"))
        .unwrap()
        .set_modified(date)
        .unwrap();
    fs::rename(course.path("saved"), course.path(STEP_COST)).unwrap();
    pty.wait_for("✗ TODO 1 step_cost");

    fs::remove_file(course.path(STEP_COST)).unwrap();
    pty.wait_for("reset week07 todo01");
    pty.send("q");
    assert!(pty.finish().success());
}

#[test]
#[cfg(unix)]
fn a_new_save_and_quitting_both_end_a_running_check() {
    use std::os::unix::fs::PermissionsExt;
    let course = TempCourse::fresh(&["week07"]);
    let root = course.root().display();
    let compiler = format!(
        "#!/bin/sh\nif [ -e '{root}/hang' ]; then echo $$ > '{root}/pid'; exec sleep 200; fi\n\
         exec rustc \"$@\"\n"
    );
    course.write("compiler", compiler);
    fs::set_permissions(course.path("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = watch(&course);
    command.env("RUSTC", course.path("compiler"));
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for(IDLE);

    let hang = |text: &str| {
        course.write("pid", "");
        course.write("hang", "");
        course.write(STEP_COST, text);
        let pid = || course.read("pid").trim().parse::<u32>().ok();
        let pid = eventually("the compiler to start", pid);
        fs::remove_file(course.path("hang")).unwrap();
        pid
    };
    let await_end = |pid: u32| {
        let is_alive = || Command::new("kill").args(["-0", &pid.to_string()]).output();
        eventually("the compiler to end", || {
            (!is_alive().unwrap().status.success()).then_some(())
        });
    };
    let first = hang("// first");
    pty.wait_for("checking");
    course.write(STEP_COST, solution(&course, STEP_COST));
    await_end(first);
    pty.wait_for("1/18");

    let second = hang("// second");
    pty.send("q");
    await_end(second);
    assert!(pty.finish().success());
}

#[test]
#[cfg(unix)]
fn what_a_cancelled_build_leaves_running_cannot_spoil_the_next() {
    use std::os::unix::fs::PermissionsExt;
    let course = TempCourse::fresh(&["week07"]);
    let root = course.root().display();
    // The first build leaves a child that writes late, as a linker does. The next one outlasts it.
    let compiler = format!(
        "#!/bin/sh\nif rm '{root}/hang' 2> /dev/null; then\n\
         sh -c 'touch \"$0/linking\"; sleep 2; echo late > out/__week; rm \"$0/linking\"' '{root}'\n\
         fi\nrustc \"$@\" || exit\nwhile [ -e '{root}/linking' ]; do sleep 0.1; done\n"
    );
    course.write("compiler", compiler);
    fs::set_permissions(course.path("compiler"), fs::Permissions::from_mode(0o755)).unwrap();
    course.write(STEP_COST, "// before");
    let mut command = watch(&course);
    command.env("RUSTC", course.path("compiler"));
    let pty = Pty::spawn(command, 80, 24);
    pty.wait_for(IDLE);
    course.write("hang", "");
    course.write(STEP_COST, "// first");
    eventually("the linker", || {
        course.path("linking").exists().then_some(())
    });
    course.write(STEP_COST, solution(&course, STEP_COST));
    let screen = pty.wait_until("a result", |it| {
        it.contains("1/18") || it.contains("error:")
    });
    assert!(screen.contains("1/18"), "{screen}");
}

#[test]
fn the_keys_give_hints_a_list_and_a_locked_visualizer_at_any_size() {
    let course = TempCourse::fresh(&["week07"]);
    let mut command = watch(&course);
    command.env("NO_COLOR", "");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for(IDLE);
    let link = "/exercises/week07/src/warmup01_add_prices.rs\x1b\\";
    assert!(pty.written().contains("\x1b]8;;file:///") && pty.written().contains(link));
    for (keys, shown) in [
        ("h", "Hint 1 of"),
        ("h", "Hint 2 of"),
        ("v", "The visualizer opens when all 18 pass."),
        ("l", "> Warm-up 1"),
        ("\x1b[F", "> Upgrade 1"),
        ("\r", "Upgrade 1 receipt"),
        ("h", "Hint 1 of"),
    ] {
        pty.send(keys);
        pty.wait_for(shown);
    }
    pty.resize(3, 2);
    pty.send("lj");
    pty.resize(40, 12);
    pty.wait_until("the list and the keys", |it| {
        it.contains("> Upgrade 1") && it.contains("q quit")
    });
    pty.interrupt();
    pty.finish();
    course.grader(&["hint"]).expect_text("Hint 3 of");
}

#[test]
fn finishing_a_week_opens_the_visualizer_and_leads_to_the_next() {
    let course = TempCourse::fresh(&["week07", "week08"]);
    let stub = course.read(STEP_COST);
    course.solve("week07");
    course.write(STEP_COST, stub);
    let mut pty = Pty::spawn(watch(&course), 80, 24);
    pty.wait_for(IDLE);
    course.write(STEP_COST, solution(&course, STEP_COST));
    let screen = pty.wait_for("· · G");
    assert!(
        screen.contains("Week 7 is finished") && screen.contains("Go on to Week 8"),
        "{screen}"
    );

    pty.send("v");
    pty.wait_until("the menu", |it| {
        it.contains("Dijkstra") && !it.contains(IDLE)
    });
    pty.send("q");
    pty.wait_for("Week 7 is finished");
    pty.send("n");
    pty.wait_until("week 8", |it| it.starts_with("Week 8 ·"));
    course.edit(STEP_COST, "grid.price(tile)", "todo!()");
    pty.wait_until("week 7 again", |it| it.starts_with("Week 7 ·"));
    pty.send("\x03");
    assert!(pty.finish().success());
}

#[test]
fn on_a_pipe_it_prints_plain_reports_until_the_reader_leaves() {
    let course = TempCourse::fresh(&["week07"]);
    let mut child = watch(&course).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut read_to = |text: &str| {
        let mut lines = lines.by_ref().map(Result::unwrap);
        assert!(lines.any(|line| {
            assert!(!line.contains('\x1b'), "{line:?}");
            line.contains(text)
        }));
    };
    read_to("0 of 18 passed");
    course.write(STEP_COST, solution(&course, STEP_COST));
    read_to("1 of 18 passed");
    course.edit(
        "checks/week07/week.toml",
        "title = \"",
        "title = \"Updated ",
    );
    read_to("Week 7 · Updated");
    drop(lines);
    fs::remove_file(course.path(STEP_COST)).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "slow"]
fn a_save_at_any_point_of_a_build_leads_to_its_own_verdict() {
    let course = TempCourse::fresh(&["week07"]);
    let right = solution(&course, STEP_COST);
    let mut child = watch(&course).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let save = |note: &str| {
        let body = format!("panic!({note:?})");
        course.write(STEP_COST, right.replace("grid.price(tile)", &body));
    };
    let mut read_to = |text: &str| {
        let mut lines = lines.by_ref().map(Result::unwrap);
        let last = lines.find(|line| line.contains(text) || line.contains("error:"));
        assert!(last.as_ref().unwrap().contains(text), "{last:?}");
    };
    // The second save comes ever later, by parts of the time that a check takes here.
    let mut took = std::time::Duration::ZERO;
    for round in 0..=SAVES_IN_A_BUILD {
        save(&format!("first {round}"));
        std::thread::sleep(took * round / SAVES_IN_A_BUILD);
        let (start, note) = (std::time::Instant::now(), format!("second{round}"));
        save(&note);
        read_to(&note);
        took = start.elapsed();
    }
    drop(lines);
    save("last");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_saved_exercise_is_reported_before_those_that_call_it() {
    let course = TempCourse::solved(&["week07"]);
    let hold = course.path("hold");
    let wait = format!(
        "while std::fs::exists({hold:?}).unwrap() {{ std::thread::sleep(std::time::Duration::from_millis(5)); }}"
    );
    course.prepend("week07", "route_via", &wait);
    let pty = Pty::spawn(watch(&course), 80, 24);
    pty.wait_for(IDLE);
    course.write("hold", "");
    course.prepend("week07", "search", "// A note.");
    pty.wait_for("✓ TODO 4 search passes. Checking the rest.");
    fs::remove_file(hold).unwrap();
    assert!(!pty.wait_for(IDLE).contains("Checking the rest"));
}

#[test]
fn a_hint_goes_when_its_mistake_does() {
    let course = TempCourse::fresh(&["week07"]);
    let answer = |body| {
        format!("use crate::*;\npub fn step_cost(grid: &Grid, cell: Cell) -> u32 {{ {body} }}")
    };
    course.write(STEP_COST, answer("1"));
    let mut pty = Pty::spawn(watch(&course), 80, 70);
    pty.wait_for("✗ TODO 1 step_cost");
    pty.send("h");
    pty.wait_for("Hint for your mistake");
    course.write(STEP_COST, answer("1;"));
    pty.wait_for("A semicolon throws");
    pty.wait_until("the old hint to go", |screen| {
        screen.contains("A semicolon") && !screen.contains("Hint for")
    });
}

#[test]
fn a_short_pane_shows_the_mistake_and_keys_open_the_lesson_and_a_review() {
    let course = TempCourse::solved(&["week07"]);
    let file = course.file("week07", "search");
    course.edit(&file, "step_cost(grid, next)", "step_cost(grid, cell)");
    let mut pty = Pty::spawn(watch(&course), 120, 14);
    let screen = pty.wait_for("You are paying for the square you leave");
    assert!(screen.starts_with("✗ TODO 4 search"), "{screen}");
    assert!(
        screen.contains("actual ") && screen.contains("right costs"),
        "{screen}"
    );
    pty.send("o");
    let lesson = pty.wait_for("q close");
    assert!(
        lesson.starts_with("In `todo04_search.rs` the loop is given"),
        "{lesson}"
    );
    pty.send("qr");
    pty.wait_for("Clippy has no advice on your lines");
    pty.send("\x03");
    assert!(pty.finish().success());
}

#[test]
fn the_lesson_pages_itself_on_a_terminal() {
    let course = TempCourse::fresh(&["week07"]);
    let mut command = course.command("grader");
    command.args(["lesson", "7"]);
    let mut pty = Pty::spawn(command, 80, 24);
    assert!(
        pty.wait_for("space next page")
            .contains("The Third Take Rule")
    );
    pty.send("G");
    pty.wait_for("100%");
    pty.send("q");
    pty.wait_for("lesson --html");
    assert!(pty.finish().success());
}

#[test]
#[cfg(unix)]
fn a_key_opens_the_editor_at_the_failing_line_and_a_hint_leaves_the_call_in_view() {
    use std::os::unix::fs::PermissionsExt;
    let course = TempCourse::solved(&["week07"]);
    let answer =
        "use crate::*;\npub fn step_cost(grid: &Grid, cell: Cell) -> u32 {\n\npanic!(\"no\")\n}";
    course.write(STEP_COST, answer);
    course.write("editor", "#!/bin/sh\necho \"$@\" > opened\n");
    fs::set_permissions(course.path("editor"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = watch(&course);
    command.env("VISUAL", course.path("editor"));
    let mut pty = Pty::spawn(command, 120, 14);
    pty.wait_for("e edit");
    pty.send("e");
    let opened = eventually("the editor", || {
        let said = fs::read_to_string(course.path("opened")).ok();
        said.filter(|said| said.ends_with('\n'))
    });
    assert!(
        opened.starts_with("+4 ") && opened.trim().ends_with(STEP_COST),
        "{opened}"
    );
    pty.wait_for("e edit");
    pty.send("h");
    let screen = pty.wait_for("Hint");
    assert!(screen.contains("step_cost(&"), "{screen}");
    assert_eq!(screen.matches("Your code panicked").count(), 1, "{screen}");
    pty.send("q");
    assert!(pty.finish().success());
}
