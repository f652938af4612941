//! The gallery, new maps, settings and challenges, from the menu on a pseudo-terminal.

use testkit::TempCourse;
use testkit::pty::{DOWN, END, LEFT, Pty, RIGHT, UP};

const MENU: &str = "edit the map";

fn open(course: &TempCourse, week: &str, (cols, rows): (u16, u16)) -> Pty {
    let mut command = course.command("grader");
    command.args(["view", week]);
    let pty = Pty::spawn(command, cols, rows);
    pty.wait_for(MENU);
    pty
}

#[test]
fn every_screen_fits_a_usual_window_and_a_wide_short_one() {
    let course = TempCourse::solved(&["week07", "week08"]);
    for size in [(80, 24), (120, 14)] {
        for (week, last_view) in [
            ("7", "8  Scan against heap"),
            ("8", "7  Choose the estimate"),
        ] {
            let mut pty = open(&course, week, size);
            for (keys, words) in [
                ("", [last_view, "c  Challenges", "q quit"]),
                ("g", ["Your code: ", "Yours: map.txt", "q back"]),
                ("qn", ["--terrain", "columns", "q back"]),
                ("qc", ["Not yet.", "hill 9", "q back"]),
            ] {
                pty.send(keys);
                let screen =
                    pty.wait_until(words[0], |screen| words.iter().all(|w| screen.contains(w)));
                // A map that is scaled down has no such row.
                assert!(screen.contains(&"#".repeat(32)), "{screen}");
                assert!(!screen.contains('…'), "{screen}");
            }
        }
    }
}

#[test]
fn a_gallery_map_plays_and_stays_until_the_student_goes_back_to_their_own() {
    let course = TempCourse::solved(&["week07"]);
    let mut pty = open(&course, "7", (80, 24));
    pty.press("g", "Your code: BFS pays 45 for 13 steps");
    pty.press(&format!("{DOWN}\r"), "speed 1");
    pty.press(END, "7 steps and costs 11");
    pty.press("q", "▸ 2  Worth the mud");
    pty.press("q", "Worth the mud · 9 by 16");
    pty.press("4", "Dijkstra pays 11 for 7 steps");
    pty.press(&format!("qg{UP}\r"), "map.txt · 9 by 16");
    pty.press("4", "Dijkstra pays 19 for 19 steps");
    pty.send("\x03");
    assert!(pty.finish().success());
    assert!(!pty.written().contains("not saved"));
}

#[test]
fn a_new_map_has_the_chosen_size_and_terrain_where_prices_count() {
    let course = TempCourse::solved(&["week05", "week07"]);
    let mut pty = open(&course, "5", (80, 24));
    pty.press("n", "--generate 11x16 --seed 1.");
    pty.press(&format!("\t{RIGHT}{RIGHT}\t{LEFT}\r"), "A room · 9 by 16");
    pty.press("4", "BFS's path has 20 cells");

    let mut pty = open(&course, "7", (80, 24));
    let keys = format!("n{RIGHT}\t\t{RIGHT}\t{RIGHT}");
    pty.press(&keys, "--generate 11x17 --seed 2 --terrain");
    let screen = pty.press("\r4", "BFS pays");
    let flags = "view 7 4 --generate 11x17 --seed 2 --terrain";
    let piped = course.grader(&flags.split(' ').collect::<Vec<_>>()).stdout;
    let verdict = piped
        .lines()
        .find(|line| line.contains("BFS pays"))
        .unwrap();
    assert!(screen.contains(verdict), "{screen}\n{verdict}");
    let figures: Vec<u32> = verdict.split(' ').flat_map(str::parse).collect();
    assert!(figures[0] > figures[2], "{verdict}");
}

#[test]
fn taking_another_map_loses_no_drawing_and_overwrites_no_file() {
    let course = TempCourse::solved(&["week05"]);
    let own = course.read("exercises/week05/map.txt");
    let mut pty = open(&course, "5", (80, 24));
    pty.press("e#", "not saved");
    pty.press("qn\re~w", "Save as: maze.txt");
    pty.press("\r", "Saved maze.txt");
    pty.press("qg", "Yours: maze.txt");
    pty.press(&format!("{UP}{UP}\r"), "##S ##. .");
    pty.send("q");
    assert!(pty.finish().success());
    let reminder = "map.txt: Your map is not saved. A draft is in .search-lab/backups/";
    assert!(pty.written().contains(reminder));
    let backups = testkit::files_below(&course.path(".search-lab/backups"));
    let mut drafts = backups.iter().map(|path| course::read_text(path).unwrap());
    assert!(drafts.any(|draft| draft == own.replace("S.", "S#")));
    assert_eq!(course.read("exercises/week05/map.txt"), own);
}

#[test]
fn the_route_follows_the_weight_and_then_plays() {
    let course = TempCourse::solved(&["week08"]);
    let mut pty = open(&course, "8", (80, 24));
    pty.press("7", "Pays 14, the cheapest. Takes 27 cells");
    let keys = format!("\t{}", RIGHT.repeat(9));
    pty.press(&keys, "◂10");
    pty.press("\r", "speed 1");
    pty.press(END, "Pays 26, but the cheapest is 14");
    pty.press(&format!("q{RIGHT}"), "h = 10 × your euclidean_distance");
    pty.press("q", "▸ 7  Choose the estimate");
}

#[test]
fn the_editor_says_at_each_stroke_whether_a_challenge_is_met() {
    let course = TempCourse::solved(&["week05"]);
    let row = format!("G{}S#{}\n", ".".repeat(29), ".".repeat(89));
    course.write("exercises/week05/map.txt", row);
    let mut pty = open(&course, "5", (80, 24));
    pty.press("e", "✗ BFS wins the race: BFS takes 31 cells, DFS 31;");
    pty.press(".", "✓ BFS wins the race: BFS takes 60 cells, DFS 121;");
    pty.press("x", "✓ Yes! BFS takes 60 cells");
    let screen = pty.press("x", "✓ Yes! DFS takes 90 cells off its path");
    assert!(screen.contains("make DFS take 50 cells") && screen.contains("DFS took"));
    pty.press("u", "✗ Not yet. DFS takes 0 cells off its path");
}

#[test]
fn a_short_editor_shows_the_whole_map_or_says_where_the_goal_is() {
    let course = TempCourse::solved(&["week05"]);
    let screen = open(&course, "5", (120, 14)).press("e", "BFS took");
    for words in ["##S", "G ##", "a save as", "q back"] {
        assert!(screen.contains(words), "{words}:\n{screen}");
    }
    open(&course, "5", (120, 11)).press("e", "G is out of sight, at (9,14).");
}
