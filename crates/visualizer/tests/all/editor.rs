//! The map editor, on a pseudo-terminal.

use std::fs;
use testkit::TempCourse;
use testkit::pty::{DOWN, Pty, RIGHT, UP};

const MAP_FILE: &str = "exercises/week07/map.txt";
const DRAFT: &str = ".search-lab/draft-map.txt";
const ROOM: &str = "#######\n#S...G#\n#.....#\n#.....#\n#######\n";

fn course() -> TempCourse {
    let course = TempCourse::solved(&["week07"]);
    course.write(MAP_FILE, ROOM);
    course
}

/// The cursor starts to the right of S.
fn open_editor(course: &TempCourse, flags: &[&str]) -> Pty {
    let mut command = course.command("grader");
    command.args(["view", "7"]).args(flags);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("edit the map");
    pty.send("e");
    pty.wait_for("Dijkstra took");
    pty
}

fn backups_of_maps(course: &TempCourse) -> Vec<String> {
    let shelf = fs::read_dir(course.path(".search-lab/backups")).unwrap();
    let files = shelf.map(|backup| backup.unwrap().path().join(MAP_FILE));
    files
        .filter_map(|file| fs::read_to_string(file).ok())
        .collect()
}

#[test]
fn keys_draw_the_search_follows_and_a_save_keeps_the_old_map() {
    let course = course();
    let mut pty = open_editor(&course, &["--price", "W=999"]);
    pty.press(" ", "6 steps and costs 6");
    pty.press(&format!("d{DOWN}{DOWN}d"), "No route");
    pty.press("W", "costs 1,006");
    pty.press("uu", "6 steps and costs 6");
    pty.press("r", "No route");
    pty.press(&format!("~{UP}{RIGHT}g"), "costs 9");
    assert_eq!(course.read(MAP_FILE), ROOM);

    pty.press("w", "Saved map.txt. The old one is in .search-lab/backups/");
    assert_eq!(
        course.read(MAP_FILE),
        "#######\n#S#...#\n#.#G..#\n#.~...#\n#######\n"
    );
    assert_eq!(backups_of_maps(&course), [ROOM]);

    pty.press("q", "edit the map");
    pty.press("4", "Dijkstra pays 9 for 5 steps");
    pty.send("\x03");
    assert!(pty.finish().success());
    assert!(!pty.written().contains("Your map is not saved"));
}

#[test]
fn the_mouse_paints_lines_and_drags_the_ends() {
    let course = course();
    let mut pty = open_editor(&course, &[]);
    let screen = pty.wait_for("##S []");
    let (top, line) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains("##S"))
        .unwrap();
    let left = line.chars().position(|symbol| symbol == '#').unwrap();
    let at = |(row, col): (usize, usize)| format!("{};{}", left + 2 * col + 1, top + row);
    let drag = |from, to| format!("\x1b[<0;{0}M\x1b[<32;{1}M\x1b[<0;{1}m", at(from), at(to));

    pty.press(&drag((1, 3), (3, 3)), "No route");
    pty.press(&drag((2, 3), (2, 3)), "6 steps");
    pty.press(&drag((1, 5), (3, 1)), "2 steps");
    pty.press("w", "Saved map.txt");
    assert_eq!(
        course.read(MAP_FILE),
        "#######\n#S.#..#\n#.....#\n#G.#..#\n#######\n"
    );
    pty.press("q", "edit the map");
    pty.send("q");
    assert!(pty.finish().success());
}

#[test]
fn a_file_of_another_family_is_never_overwritten() {
    let (course, layout) = (course(), "%%%%%%\n%P  .%\n%%%%%%\n");
    course.write("small.lay", layout);
    let mut pty = open_editor(&course, &["--map", "small.lay"]);
    pty.press("^w", "Save as: small-edited.txt");
    let rub_out = "\x7f".repeat(20);
    pty.press(
        &format!("{rub_out}small.lay\r"),
        "Not saved: that name is taken",
    );
    pty.press(&format!("{rub_out}quest.txt\r"), "Saved quest.txt.");
    assert_eq!(course.read("small.lay"), layout);
    assert_eq!(course.read("quest.txt"), "######\n#S^.G#\n######\n");
}

#[test]
fn a_new_maze_is_the_one_that_its_seed_generates() {
    let course = course();
    let mut pty = open_editor(&course, &["--generate", "9x21", "--terrain"]);
    pty.press("n", "--generate 9x21 --seed 2 --terrain");
    pty.press("w\r", "Saved maze.txt.");
    let view = |flags: &[&str]| {
        course
            .grader(&[&["view", "7", "2"], flags].concat())
            .expect_code(0)
            .stdout
    };
    assert_eq!(
        view(&["--map", "maze.txt"]),
        view(&["--generate", "9x21", "--seed", "2", "--terrain"])
    );
    assert_eq!(course.read(MAP_FILE), ROOM);
}

#[test]
fn unsaved_work_outlives_ctrl_c_and_a_signal() {
    let course = course();
    let mut pty = open_editor(&course, &[]);
    pty.send("~\x03");
    pty.finish();
    assert!(
        pty.written()
            .contains(&format!("Your map is not saved. A draft is in {DRAFT}"))
    );
    assert_eq!(course.read(DRAFT), ROOM.replace("S.", "S~"));

    let mut pty = open_editor(&course, &[]);
    pty.press("#", "6 steps");
    pty.interrupt();
    pty.finish();
    assert_eq!(course.read(DRAFT), ROOM.replace("S.", "S#"));
    assert_eq!(course.read(MAP_FILE), ROOM);
}

#[test]
fn editing_goes_on_after_the_students_code_fails() {
    let course = course();
    let trap = r#"assert!(grid.price('Q') == 1 || !grid.to_string().contains('Q'), "quicksand");"#;
    course.prepend("week07", "search", trap);
    let mut pty = open_editor(&course, &["--price", "Q=3"]);
    pty.press("Q", "Your search failed on this map");
    pty.press("u", "4 steps and costs 4");
    pty.resize(30, 8);
    pty.send("c\x03");
    assert!(pty.finish().success());
}

#[cfg(unix)]
#[test]
fn a_backup_keeps_its_place_when_the_course_has_another_canonical_path() {
    let (course, elsewhere) = (course(), tempfile::tempdir().unwrap());
    let link = elsewhere.path().join("link");
    std::os::unix::fs::symlink(course.root(), &link).unwrap();
    let mut pty = open_editor(&course, &["--course", link.to_str().unwrap()]);
    pty.press("~w", "Saved map.txt");
    assert_eq!(course.read(MAP_FILE), ROOM.replace("S.", "S~"));
    assert_eq!(backups_of_maps(&course), [ROOM]);
}

#[test]
fn the_map_grows_and_shrinks_inside_its_border() {
    let course = course();
    let mut pty = open_editor(&course, &[]);
    pty.press("]]}", "The map is now 6 by 9.");
    pty.press("uuu{{{", "cannot shrink below 3 cells");
    pty.press("[[[[", "S and G would be on one cell");
    pty.press("w", "Saved map.txt");
    assert_eq!(course.read(MAP_FILE), "####\n#SG#\n####\n");
}
