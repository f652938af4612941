use super::*;
use crate::film::{Film, Mark, Paint, Rule};
use crate::palette;
use maze::Grid;

/// Dijkstra's search after two takes: it has paid 5 for the mud, and a hill waits at 14.
fn muddy() -> Timeline {
    let grid = Grid::from_rows(&["######", "#S~^G#", "#.####"]);
    let mut film = Film::new("", &grid, &[(1, 1)], Some((1, 4)));
    (film.rule, film.heat) = (Some(Rule::Lowest), Some(14));
    film.join((2, 1), Some(7.0));
    film.join((1, 3), Some(14.0));
    film.paint(Paint {
        number: Some(5),
        ..Paint::new((1, 2), Mark::Reached)
    });
    film.end_step(None, String::new());
    Timeline::new(film)
}

fn screen(cols: usize, rows: usize, color: bool) -> Window {
    Window {
        page: cols,
        ..Window::new(cols, rows, color)
    }
}

fn text(lines: &[Line]) -> Vec<String> {
    lines.iter().map(Line::text).collect()
}

#[test]
fn without_colour_a_priority_a_cost_and_the_terrain_are_told_apart() {
    let drawn = |cells| text(&draw(&muddy().end(), cells, &screen(40, 9, false)));
    let numbers = [
        "     0   1   2   3   4   5",
        "0 ########################",
        "1 ####   S  ~5 ?14   G####",
        "2 ####  ?7################",
    ];
    assert_eq!(drawn(CellText::Numbers), numbers);
    let marks = [
        "  0 1 2 3 4 5",
        "0 ############",
        "1 ##S +~14G ##",
        "2 ##?7########",
    ];
    assert_eq!(drawn(CellText::Marks), marks);
}

#[test]
fn costs_and_terrain_never_run_together() {
    let grid = Grid::from_rows(&["~~~^"]);
    let mut film = Film::new("", &grid, &[], None);
    for (col, cost) in (0..).zip([7, 10, 11, 17]) {
        film.paint(Paint {
            number: Some(cost),
            ..Paint::new((0, col), Mark::Reached)
        });
    }
    film.end_step(None, String::new());
    let timeline = Timeline::new(film);
    for color in [true, false] {
        let drawn = |cols| {
            text(&draw(
                &timeline.end(),
                CellText::Numbers,
                &screen(cols, 9, color),
            ))
        };
        assert_eq!(drawn(18)[1], "0   ~7 ~10 ~11 ^17");
        assert_eq!(drawn(17)[1], "0  ~7 10 11 17");
    }
}

#[test]
fn a_taken_cell_shows_both_its_heat_and_its_terrain() {
    for cells in [CellText::Marks, CellText::Numbers] {
        let lines = draw(&muddy().end(), cells, &screen(40, 9, true));
        let glyphs = lines.iter().flat_map(|line| &line.glyphs);
        let mud = glyphs.filter(|glyph| glyph.target == Some((1, 2)));
        let grounds: Vec<_> = mud.flat_map(|glyph| glyph.style.bg).collect();
        assert!(grounds.contains(&palette::MUD));
        assert!(grounds.contains(&palette::heat(5.0 / 14.0)));
    }
}

#[test]
fn rulers_take_no_room_from_a_map_that_just_fits() {
    let drawn = |window| draw(&muddy().end(), CellText::Marks, &window);
    let tight = screen(12, 3, false);
    let lines = drawn(tight);
    assert_eq!(
        text(&lines),
        ["0 1 2 3 4 5", "##S +~14G ##", "##?7########"]
    );
    assert_eq!(lines[0].glyphs[4].target, Some((0, 2)));
    assert_eq!(drawn(screen(14, 3, false))[0].text(), "  0 1 2 3 4 5");
    let cursor = Some((0, 1));
    assert_eq!(drawn(Window { cursor, ..tight })[0].text(), "##[]########");
}

#[test]
fn the_legend_calls_a_taken_cell_taken() {
    for color in [true, false] {
        let words = text(&legend(&muddy(), &screen(74, 9, color))).join(" ");
        assert!(words.contains("taken") && !words.contains("reached"));
        assert!(words.contains("waiting, with its priority"), "{words}");
    }
}
