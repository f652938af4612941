//! Width, wrapping and colour codes.

use terminal::color::Color;
use terminal::{ColorDepth, Line, Style, columns, fold, wrap};

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let lines = Line::new().plain(text).wrapped(width);
    lines.iter().map(Line::text).collect()
}

#[test]
fn width_is_counted_in_columns() {
    for (text, width) in [
        ("a·─", 3),
        ("迷路", 4),
        ("🐭❤️", 4),
        ("e\u{301}", 1),
        ("\x1b[1;31mred\x1b[0m", 3),
        ("\x1b]8;;file:///m\x1b\\link\x1b]8;;\x1b\\", 4),
    ] {
        assert_eq!(columns(text), width, "{text:?}");
    }
}

#[test]
fn prose_keeps_pairs_long_words_and_list_items_together() {
    assert_eq!(wrap("at (0, 1) now", 6), ["at", "(0, 1)", "now"]);
    assert_eq!(wrap("a unbreakable b", 4), ["a", "unbreakable", "b"]);
    assert_eq!(wrap("- one two\n\nx", 6), ["- one", "  two", "", "x"]);
}

#[test]
fn chinese_breaks_between_characters() {
    let lines = ["广度优", "先搜索"];
    assert_eq!(wrap("广度优先搜索", 7), lines);
    assert_eq!(wrapped("广度优先搜索", 7), lines);
    assert_eq!(wrapped("迷路", 1), ["迷", "路"]);
}

#[test]
fn a_line_is_never_cut_inside_a_wide_character() {
    let fitted = |width| Line::new().plain("a迷路").fitted(width).text();
    assert_eq!(
        [0, 1, 3, 4, 5].map(fitted),
        ["", "…", "a…", "a迷…", "a迷路"]
    );
}

#[test]
fn a_long_call_breaks_between_its_arguments_and_keeps_its_colour() {
    let rows = fold("\x1b[35mcall(\"S..\", \"..G\")\x1b[0m", 16);
    assert_eq!(
        rows,
        [
            "\x1b[35mcall(\"S..\", \x1b[0m",
            "      \x1b[35m\"..G\")\x1b[0m"
        ]
    );
}

#[test]
fn breaking_loses_nothing_and_overflows_no_row() {
    let pieces = [
        "x",
        "xxxxxxxxx",
        " ",
        "        ",
        "é",
        "e\u{301}",
        "迷",
        "🐭",
    ];
    let letters = |text: &str| text.replace(' ', "");
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let text: String = (0..40).flat_map(|_| rng.choice(pieces)).collect();
        let width = rng.usize(12..100);
        for rows in [fold(&text, width), wrapped(&text, width)] {
            assert!(rows.iter().all(|row| columns(row) <= width), "{rows:?}");
            assert_eq!(letters(&rows.concat()), letters(&text));
        }
        assert_eq!(Line::new().plain(&text).fitted(width).width(), width);
    }
}

#[test]
fn each_depth_has_its_own_codes() {
    let (dark, amber) = (Color::new(0x10131c, 30), Color::new(0xffa826, 33));
    let line = Line::new().styled("?", Style::on(dark, amber));
    let full = "\x1b[0;38;2;16;19;28;48;2;255;168;38m?\x1b[0m";
    assert_eq!(ColorDepth::Full.encode(&line), full);
    assert_eq!(
        ColorDepth::Indexed.encode(&line),
        "\x1b[0;38;5;233;48;5;214m?\x1b[0m"
    );
    assert_eq!(ColorDepth::Basic.encode(&line), "\x1b[0;30;43m?\x1b[0m");
    assert_eq!(ColorDepth::None.encode(&line), "?");
}

#[test]
fn prose_keeps_its_own_spaces_and_joiners_but_no_control() {
    let shown = terminal::visible_prose("Oui\u{a0}! a\u{200c}b\u{202e}\x1b");
    assert_eq!(shown, "Oui\u{a0}! a\u{200c}b\\u{202e}\\u{1b}");
}
