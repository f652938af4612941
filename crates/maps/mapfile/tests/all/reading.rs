//! What each family of file is read as, and what is refused.

use std::fs;
use std::path::Path;

use crate::common::{options, read, read_with, refused, refused_with};
use mapfile::{Family, MAX_SIDE, Options};

/// Every fixture holds this maze.
const MAZE: &str = "#######\n#S..#.#\n#.#...#\n#.#.#G#\n#######\n";

const FIXTURES: [(&str, Family); 8] = [
    ("ours.txt", Family::Ours),
    ("packed.txt", Family::Digits),
    ("sheet.csv", Family::Digits),
    ("header.txt", Family::Digits),
    ("star.txt", Family::Star),
    ("cs50.txt", Family::Cs50),
    ("pacman.lay", Family::Pacman),
    ("moving_ai.map", Family::MovingAi),
];

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn every_family_reads_the_same_however_it_was_saved() {
    for (name, family) in FIXTURES {
        let text = fixture(name);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            let marked = format!("\u{feff}{text}");
            marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let saved: [Vec<u8>; 11] = [
            text.clone().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "  \n").into(),
            format!("\u{feff}{text}").into(),
            format!("\n \n{text}\n\t\n\n").into(),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}\n{text}\n").replace('\n', "\r\n").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for (index, bytes) in saved.iter().enumerate() {
            let map = mapfile::parse(bytes, &Options::default()).unwrap();
            let found = (map.family, map.to_text());
            assert_eq!(found, (family, MAZE.into()), "{name}, form {index}");
        }
    }
}

#[test]
fn spreadsheets_save_digits_in_many_ways() {
    let sheet = fixture("sheet.csv");
    let each_line = |change: fn(&str) -> String| sheet.lines().map(change).collect::<String>();
    for text in [
        sheet.replace(',', ";"),
        sheet.replace(',', "\t"),
        sheet.replace(',', ", "),
        sheet.replace(',', "  "),
        sheet.replace('0', "0.0").replace('1', "1.000e+00"),
        format!("sep=;\n{}", sheet.replace(',', ";")),
        format!(",,,,,,\n{sheet},,,,,,\n"),
        each_line(|line| format!(",{line},,\n")),
        each_line(|line| format!("\"{}\"\n", line.replace(',', "\",\""))),
    ] {
        assert_eq!(read(&text).to_text(), MAZE, "{text}");
    }
}

#[test]
fn unmarked_ends_are_the_first_and_last_open_cells_and_a_note_says_so() {
    let map = read("110\n000\n011\n");
    assert_eq!((map.start, map.goal), ((0, 2), (2, 0)));
    assert!(map.notes[0].contains("first open cell, 0,2"));
    assert!(map.notes[1].contains("last open cell, 2,0"));

    let map = read("0,0,0\n1,F,0\n");
    assert_eq!((map.start, map.goal, map.notes.len()), ((0, 0), (1, 1), 1));
    assert_eq!(read(MAZE).notes, [""; 0]);
    assert_eq!(read("101").goal, (0, 1));
    refused("..S", "line 1: no goal is marked");
}

#[test]
fn chosen_ends_replace_the_marks_and_keep_their_terrain() {
    let map = read_with("S~G\n", &options(|o| o.to = Some((0, 1))));
    assert_eq!((map.goal, map.grid.to_string()), ((0, 1), "S~.".into()));
    for (cell, why) in [((0, 0), "is a wall"), ((5, 0), "is off the map")] {
        refused_with(MAZE, &options(|o| o.from = Some(cell)), why);
    }
}

#[test]
fn a_row_of_spaces_is_floor_in_a_star_map() {
    assert_eq!(read("\n   \n** \n   \n\n").to_text(), "S..\n##.\n..G\n");
    assert_eq!(read(" * \n * \n").to_text(), "S#.\n.#G\n");
    assert!(read("* *\n  \n").notes[0].contains("Line 2 is left out"));
    refused("***\n*\n***\n", "line 2: this row is 1 wide");
}

#[test]
fn short_cs50_rows_are_padded_with_floor() {
    let map = read("#A##\n#\n\n###B\n");
    assert_eq!(map.to_text(), "#S##\n#...\n....\n###G\n");
}

#[test]
fn a_pacman_layout_with_many_dots_needs_a_chosen_goal() {
    let layout = "%%%%%%\n%.oG.%\n%P12.%\n%%%%%%\n";
    refused(layout, "line 2: the map has 3 goals (each dot is one)");
    refused(layout, "such as --to 1,1");
    let map = read_with(layout, &options(|o| o.to = Some((2, 4))));
    assert_eq!(map.to_text(), "######\n#....#\n#S..G#\n######\n");
}

#[test]
fn spaces_are_floor_where_a_pacman_layout_has_an_open_side() {
    assert_eq!(read("%%%%\n P. \n%%%%\n").to_text(), "####\n.SG.\n####\n");
}

#[test]
fn a_header_gives_the_column_first_and_two_columns_are_not_a_header() {
    let map = read("3 2\n2 0\n0 1\n110\n000\n");
    assert_eq!((map.start, map.goal), ((0, 2), (1, 0)));
    assert_eq!(read("1 1\n0 1\n0 0\n1 0\n").to_text(), "##\nS#\n..\n#G\n");
}

#[test]
fn ones_can_be_open() {
    let ones_open = options(|o| o.ones_open = true);
    assert_eq!(read_with("110\n011\n", &ones_open).to_text(), "S.#\n#.G\n");
    refused("2 2\n0 0\n1 1\n1 1\n0 1\n", "line 2: the start, row 0");
    refused("11\n11\n", "add --ones-open");
}

#[test]
fn a_price_makes_a_new_tile_legal() {
    refused("SWG", "add --price W=1");
    let water = options(|o| o.prices = vec![('W', 2), ('W', 999), ('*', 3)]);
    let map = read_with("SW***G", &water);
    assert_eq!((map.grid[(0, 1)], map.grid.price('W')), ('W', 999));

    let lake = fixture("moving_ai.map");
    assert!(read(&lake).notes[0].contains("Water"));
    assert_eq!(read_with(&lake, &water).grid[(2, 2)], 'W');

    let dear = options(|o| o.prices = vec![('~', u32::MAX / 2)]);
    refused_with("S~~G", &dear, "lower --price");
}

#[test]
fn moves_follow_the_options() {
    let map = read_with("SG", &options(|o| (o.diagonal, o.no_up) = (true, true)));
    let expected = [(1, 0), (0, -1), (0, 1), (1, -1), (1, 1)];
    assert_eq!(map.grid.directions(), expected);
}

#[test]
fn malformed_files_get_the_line_and_the_cause() {
    let moving_ai = fixture("moving_ai.map");
    for (text, expected) in [
        (" \n\n", "line 1: the file is empty"),
        ("\n###\n###\n", "line 2: the map has no open cell"),
        ("\nS..\n..\n..G\n", "line 3: this row is 2 wide"),
        ("S..\n\n..G\n", "line 2: a blank line inside the map"),
        ("S..\n.SG\n", "line 2: the map has 2 starts"),
        ("#S.#\n#. G\n", "line 2: ' ', cell 3 of the row"),
        ("####\n#A G\n# B#\n", "line 2: 'G', cell 4 of the row"),
        ("%%%%\n%P.#\n", "line 2: '#', cell 4 of the row"),
        ("S.\n.é\n", "line 2: 'é', cell 2 of the row"),
        ("S\x1b[2J.G", r"line 1: '\u{1b}'"),
        ("S.\nPK\0\0", "line 2: this is not a text file"),
        ("0,1\n0,2\n", "line 2: '2', cell 2 of the row"),
        ("0,1,0\n0,,0\n", "line 2: value 2 of the row is empty"),
        ("0,1,0\n,1,0\n", "line 2: value 1 of the row is empty"),
        ("0,1,0\n0,10,0\n", "line 2: value 2 of the row is \"10\""),
        (
            "3 3\n0 0\n1 1\n000\n000\n",
            "line 1: the header says 3 wide",
        ),
        (
            "2 2\n0 0\n2 1\n00\n00\n",
            "line 3: the goal, row 1 column 2",
        ),
        ("2 2\n0 0\n1 1\n0S\n00\n", "the map has 2 starts"),
        ("type octile\nheight 1\n", "line 2: the file ends inside"),
        (&moving_ai.replace("t 5", "t 6"), "line 2: the header says"),
        (&moving_ai.replace("h 7", "h x"), "line 3: the width is"),
        (&fixture("moving_ai.map.scen"), "is a scenario file"),
        ("0\ta.map\t1\t1\t5\t3\t6\n", "is a scenario file"),
    ] {
        refused(text, expected);
    }
}

#[test]
fn the_size_limit_is_exact_and_stated() {
    let limit = "the limit is 2048 rows by 2048 columns";
    for cell in [".", "0", "0,"] {
        let wide = |cols: usize| cell.repeat(cols);
        let tall = |rows: usize| format!("{cell}\n").repeat(rows);
        assert_eq!(read(&wide(MAX_SIDE)).grid.cols(), 2048);
        assert_eq!(read(&tall(MAX_SIDE)).grid.rows(), 2048);
        for side in [MAX_SIDE + 1, 100 * MAX_SIDE] {
            refused(&wide(side), limit);
            refused(&tall(side), limit);
        }
    }
    refused("type octile\nheight 99999\nwidth 9\nmap\n", limit);
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let huge = fs::File::create(folder.path().join("huge.txt")).unwrap();
    huge.set_len(40 << 20).unwrap();
    for (name, expected) in [
        ("huge.txt", "huge.txt: the file is larger than 32 MB"),
        ("gone.txt", "gone.txt: cannot read the file"),
        ("", "this is a folder"),
    ] {
        let error = mapfile::load(&folder.path().join(name), &Options::default()).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn scenarios_give_the_column_first_and_must_fit_the_map() {
    let grid = read(&fixture("moving_ai.map")).grid;
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str| {
        let path = folder.path().join("a.scen");
        fs::write(&path, text).unwrap();
        mapfile::load_scenarios(&path, &grid)
    };
    let found = load("version 1.0\r\n\r\n0 my map.map 7 5 1 3 5 1 6.00\r\n").unwrap();
    let expected = mapfile::Scenario {
        line: 3,
        start: (3, 1),
        goal: (1, 5),
        length: Some(6.0),
    };
    assert_eq!(found, [expected]);
    for text in [
        "\n\n0\tmy map.map\t7\t5\t1\t3\t5\t1\t6",
        "\n\n0\tmy map.map\t1\t3\t5\t1\t6",
        "version 0\n\n0 a.map 1 3 5 1 6",
    ] {
        assert_eq!(load(text).unwrap(), found, "{text}");
    }
    assert_eq!(
        load("version 1\n0 m 7 5 1 1 5 3 0").unwrap()[0].length,
        None
    );

    for (text, expected) in [
        ("version 2\n", "line 1: a scenario file opens with"),
        ("0 m 7 5 1 1 5 3", "line 1: a scenario has 9"),
        (
            "0 m 1 1 5 3 6\n0 m 7 5 1 1 5 3 6",
            "line 2: a scenario has 7",
        ),
        ("0 m 5 7 1 1 5 3 6", "line 1: this is for a map"),
        ("0 m 1 1 7 3 6", "x 7 y 3, is off the map"),
        ("version 1\n", "line 1: no scenario follows"),
        ("version 1\n0 m 7 5 1 1 5 3", "line 2: a scenario has 9"),
        ("version 1\n0 m 5 7 1 1 5 3 6", "line 2: this is for a map"),
        ("version 1\n0 m 7 5 0 1 5 3 6", "x 0 y 1, is a wall"),
        ("version 1\n0 m 7 5 1 1 7 3 6", "x 7 y 3, is off the map"),
        ("version 1\n0 m 7 5 1 1 5 3 NaN", "\"NaN\" is not a length"),
    ] {
        let error = load(text).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}
