//! What the editor looks like. Its height never changes, so the map stays still under the mouse.

use super::drawing::End;
use super::{Editor, Preview};
use crate::board::{self, Cells};
use crate::line::{Line, Style, flow, place};
use crate::palette;
use crate::panel::Panel;
use crate::studio::Studio;
use crate::terminal::Terminal;
use crate::view::Window;

const RESULT_ROWS: usize = 2;

const KEYS: [(&str, &str); 12] = [
    ("←↑↓→", "move"),
    ("space", "paint"),
    ("d", "draw"),
    ("tab", "brush"),
    ("s g", "start, goal"),
    ("c", "clear"),
    ("n", "new maze"),
    ("u", "undo"),
    ("r", "redo"),
    ("w", "save"),
    ("a", "save as"),
    ("q", "back"),
];

pub fn draw(editor: &Editor, studio: &Studio, preview: &Preview, terminal: &Terminal) -> Vec<Line> {
    let mut panel = Panel {
        title: format!("{} · Map editor", studio.week.label()),
        status: status(editor),
        caption: caption(editor),
        keys: KEYS.into(),
        ..Panel::default()
    };
    let window = panel.window(terminal);
    if editor.naming.is_some() {
        panel.keys = vec![("enter", "save"), ("esc", "cancel")];
    }
    let mut below = vec![Line::new()];
    below.extend(match &editor.naming {
        Some(name) => prompt(name, window.page),
        None => result(preview, window.page),
    });
    below.resize(1 + RESULT_ROWS, Line::new());
    below.extend(flow(&brushes(editor, studio), window.page));

    let view = preview
        .outcome
        .as_ref()
        .and_then(|outcome| outcome.as_ref().ok());
    let searched = view.and_then(|view| view.timelines().first());
    let room = Window {
        cursor: Some(editor.cursor),
        focus: Some(editor.focus),
        ..window.less_rows(below.len())
    };
    let map = board::draw(
        &searched.unwrap_or(&preview.bare).end(),
        Cells::Marks,
        &room,
    );
    panel.around([window.centred(map), below].concat(), &window)
}

fn status(editor: &Editor) -> Line {
    let name = Line::new().muted(&editor.saver.name().unwrap_or("no file yet".into()));
    match editor.saver.has_changes(&editor.drawing) {
        true => name.muted(" · ").ink("not saved", palette::AMBER),
        false => name,
    }
}

fn caption(editor: &Editor) -> Line {
    let under = match editor.drawing.end_at(editor.cursor) {
        Some(End::Start) => "the start",
        Some(End::Goal) => "the goal",
        None => board::tile_name(editor.drawing.tile(editor.cursor)),
    };
    let cursor = Line::new().plain(&format!("{}: {under}. ", place(editor.cursor)));
    match &editor.news {
        Some(Ok(news)) => Line::new().ink(news, palette::GREEN),
        Some(Err(trouble)) => Line::new().ink(trouble, palette::RED),
        None if editor.naming.is_some() => Line::new().plain("The file will be a Search Lab map."),
        None if editor.pen_down => {
            cursor.ink("Moving paints, until you press d again.", palette::AMBER)
        }
        None => cursor.muted("The mouse paints too, and drags S and G."),
    }
}

fn prompt(name: &str, width: usize) -> Vec<Line> {
    let label = "Save as: ";
    let hidden = (label.len() + name.chars().count() + 1).saturating_sub(width);
    let end = String::from_iter(name.chars().skip(hidden));
    vec![Line::new().bold(label).plain(&end).ink("█", palette::BLUE)]
}

fn result(preview: &Preview, width: usize) -> Vec<Line> {
    let lines = match &preview.outcome {
        None => vec![Line::new().muted("Running your code…")],
        Some(Ok(view)) => {
            let mut lines = vec![Line::new().bold(&view.caption(view.last_step()))];
            lines.extend(view.timelines().first().map(|timeline| {
                let taken = format!("{}/{}", timeline.end().counts.taken, timeline.open);
                Line::new().figure(&format!("{} took", timeline.film.title), taken)
            }));
            lines
        }
        Some(Err(failure)) => {
            let words = failure.to_string().replace('\n', " ");
            Line::new().ink(&words, palette::RED).wrapped(width)
        }
    };
    lines.into_iter().map(|line| line.fitted(width)).collect()
}

fn brushes(editor: &Editor, studio: &Studio) -> Vec<Line> {
    let brush = |&tile: &char| {
        let words = match tile {
            '#' => board::tile_name(tile).into(),
            _ => format!("{} {}", board::tile_name(tile), studio.map.grid.price(tile)),
        };
        let (pointer, style) = match tile == editor.brush {
            true => ("▸", Style::BOLD),
            false => (" ", Style::MUTED),
        };
        let sample = Line::new()
            .ink(pointer, palette::BLUE)
            .then(&board::sample(tile));
        sample.styled(&format!(" {words}"), style)
    };
    editor.brushes.iter().map(brush).collect()
}
