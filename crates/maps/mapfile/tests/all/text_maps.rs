//! Pictures of no fixed family, named walls, and what a refusal of one says.

use crate::common::{options, read, read_with, refused, refused_with};
use mapfile::{Family, Options};

const MAZE: &str = "#S###\n#...#\n###G#\n";

fn walls(characters: &str) -> Options {
    options(|o| o.walls = characters.into())
}

#[test]
fn a_size_line_must_agree_with_the_map() {
    for size in ["3 5", "5 3", "3,5", "3x5", "3 x 5", "\n3\t5\n"] {
        let map = read(&format!("{size}\n{MAZE}"));
        // The editor saves over a file of our own family, and would lose the line.
        assert_eq!((map.to_text(), map.family), (MAZE.into(), Family::Other));
    }
    assert_eq!(read("2\nS.\n#G\n").to_text(), "S.\n#G\n");
    assert_eq!(read("3 2\n0 1\n0 0\n1 0\n").to_text(), "S#\n..\n#G\n");
    assert_eq!(read("1 10\n0000000000\n").goal, (0, 9));
    refused(
        &format!("4 5\n{MAZE}"),
        "line 1: the size line says 4 by 5, but the map is 3 by 5",
    );
    refused("2 3\nS..\n.G\n", "line 3: this row is 2 wide");
}

#[test]
fn a_first_row_of_digits_is_no_size_line() {
    assert_eq!(read("1 1\n0 0\n").to_text(), "##\nSG\n");
    let priced = options(|o| o.prices = vec![('2', 2)]);
    assert_eq!(read_with("2 1\n0 0\n", &priced).grid.rows(), 2);
    refused("121\n000\n", "line 1: '2', cell 2 of the row");
    refused("11\n000\n", "line 2: this row is 3 wide");
}

#[test]
fn other_marks_floors_and_splits_are_read() {
    for text in [
        "#S###\n#...#\n###E#\n",
        "#S###\n#   #\n###F#\n",
        "#S###\n#   #\n###G#\n",
        "*S***\n*   *\n***E*\n",
        "#s###\n#...#\n###e#\n",
        "#A###\n#...#\n###B#\n",
        "1S111\n10001\n111E1\n",
        "  #S###\n  #...#\n  ###G#\n",
        "  #S###  \n  #   # \n  ###E#\n",
        " # S # # #\n # . . . #\n # # # F #\n",
        "#  S  #  #  #\n#  .  .  .  #\n#  #  #  G  #\n",
        "#,S,#,#,#\n#,.,.,.,#\n#,#,#,G,#\n",
        "#\tS\t#\t#\t#\n#\t.\t.\t.\t#\n#\t#\t#\tG\t#\n",
    ] {
        let map = read(text);
        assert_eq!(map.to_text(), MAZE, "{text}");
        assert_ne!(map.family, Family::Ours, "{text}");
    }
}

#[test]
fn a_letter_is_the_goal_only_if_nothing_else_can_be() {
    let priced = options(|o| o.prices = vec![('F', 3)]);
    assert_eq!(read_with("SF.", &priced).goal, (0, 2));
    assert_eq!(read_with("SEF.", &priced).goal, (0, 1));
    refused("S.E.G", "'E', cell 3 of the row, is not a tile");
    refused(
        "S.E.F.",
        "'F' is the goal, add --price E=1 --price F=1 --to 0,4",
    );
    refused("S.F.F", "2 goals (each F is one)");
}

#[test]
fn a_named_wall_is_a_wall_in_any_family() {
    for (text, named) in [
        ("+S+++\n+   +\n+++E+\n", "+"),
        ("+S+-+\n|   |\n+-+G+\n", "+-|"),
        ("█A███\n█   █\n███B█\n", "█"),
        ("⬛S⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛G⬛\n", "⬛"),
        ("X S X X X\nX O O O X\nX X X G X\n", "X"),
        ("HSHHH\nHFFFH\nHHHGH\n", "H"),
        ("#S#T~\nT...#\n###G#\n", "T~"),
        ("0S000\n01110\n000F0\n", "0"),
        ("1S121\n20001\n111F1\n", "2"),
    ] {
        let map = read_with(text, &walls(named));
        assert_eq!(map.to_text(), MAZE, "{text}");
        assert_ne!(map.family, Family::Ours, "{text}");
        assert_eq!(map.rules().walls, "");
    }
    // Neither a wall that was left out nor a mistyped one is taken for floor.
    refused_with("+S+-+\n|   |\n+-+G+\n", &walls("+-"), "add --wall '|'");
    refused_with("XSX\nXGX\n", &walls("x"), "add --wall X");
}

#[test]
fn a_frame_gets_no_advice_that_would_open_it() {
    let error = mapfile::parse(b"++++\n+S +\n+   \n++++\n", &Options::default()).unwrap_err();
    let advice = error.to_string().split_once("; ").unwrap().1.to_owned();
    assert_eq!(advice, "if '+' is a wall, add --wall '+'");
}

#[test]
fn spaces_past_the_corners_are_no_column_even_beside_a_gap() {
    let map = read_with("++++ \n+S +\n+     \n++++\n", &walls("+"));
    assert_eq!(map.to_text(), "####\n#S.#\n#..G\n####\n");
}

#[test]
fn what_the_reader_decides_is_noted() {
    assert!(read("#S###\n#\n# E #\n").notes[0].contains("line 2, are filled with floor"));
    assert!(read_with("SOX\nOOG\n", &walls("X")).notes[0].contains("'O' is read as floor"));
    assert!(read("# # #\nA   B\n# # #\n").notes[0].contains("Every second column"));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    for (text, expected) in [
        (
            "# # # #\n# S   #\n#   G #\n",
            "line 1: every second column is blank",
        ),
        ("# # #\n# S .\n# G\n", "line 3: this row is 2 wide"),
        ("S,,#\n#,.,G\n", "line 1: value 2 of the row is empty"),
        (
            "Maze\nS...\n...G\n",
            "line 1: \"Maze\" does not look like a row",
        ),
        ("```\nS..G\n```\n", "keep only lines 2 to 2"),
        (
            "#DIV/0!,1,1\n1,0,0\n1,0,1\n",
            "line 1: value 1 of the row is",
        ),
        ("S.x.\n..G\n", "Also: line 2: this row is 3 wide"),
        ("1 2 3\n3 1 2\n", "replace it"),
    ] {
        refused(text, expected);
    }
    let error = mapfile::parse(b"S\xdb.G", &Options::default()).unwrap_err();
    assert!(error.to_string().ends_with("save the file as UTF-8"));
}
