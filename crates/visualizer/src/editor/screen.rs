//! What the editor looks like. Its height never changes, so the map stays still under the mouse.

use super::drawing::End;
use super::preview::Preview;
use super::state::Editor;
use crate::board::{self, CellText};
use crate::claim::Standing;
use crate::layout::{coordinates, flow};
use crate::palette;
use crate::panel::{Panel, key_lines};
use crate::recorder::Recorder;
use crate::window::Window;
use terminal::{Line, Style, Terminal};

const RESULT_ROWS: usize = 2;

const KEYS: [(&str, &str); 13] = [
    ("←↑↓→", "move"),
    ("space", "paint"),
    ("d", "draw"),
    ("tab", "brush"),
    ("s g", "start, goal"),
    ("c", "clear"),
    ("n", "new maze"),
    ("[]{}", "size"),
    ("u", "undo"),
    ("r", "redo"),
    ("w", "save"),
    ("a", "save as"),
    ("q", "back"),
];

/// In a short window these are listed beside the map, if that gives the map another row.
const RARER_KEYS: [&str; 5] = ["c", "n", "[]{}", "r", "a"];

pub fn draw(
    editor: &Editor,
    recorder: &Recorder,
    preview: &Preview,
    terminal: &Terminal,
) -> Vec<Line> {
    let challenge = preview.chosen.map(|index| preview.challenges[index].0);
    let name = challenge.map_or("Map editor", |it| &it.title);
    let mut panel = Panel {
        title: recorder.title(name),
        status: status(editor),
        keys: KEYS.into(),
        ..Panel::default()
    };
    if !preview.challenges.is_empty() {
        panel.keys.insert(KEYS.len() - 1, ("x", "challenge"));
    }
    let map_cols = board::width(&preview.bare, CellText::Marks);
    let keys_beside = set_rarer_keys_aside(&mut panel, map_cols, terminal);
    let window = panel.window(terminal);
    if editor.naming.is_some() {
        panel.keys = vec![("enter", "save"), ("esc", "cancel")];
    }
    let mut notes = match &editor.naming {
        Some(name) => prompt(name, window.page),
        None => result(preview, window.page),
    };
    notes.resize(RESULT_ROWS, Line::new());
    notes.extend(challenges(preview));
    // A longer line would widen the panel.
    let cut = |line: Line| {
        let width = line.width().min(window.page);
        line.fitted(width)
    };

    let view = preview
        .outcome
        .as_ref()
        .and_then(|outcome| outcome.as_ref().ok());
    let searched = view.and_then(|view| view.timelines().first());
    let timeline = searched.unwrap_or(&preview.bare);
    let map = |room: &Window| {
        let room = Window {
            cursor: Some(editor.cursor),
            focus: Some(editor.focus),
            ..*room
        };
        board::draw(&timeline.end(), CellText::Marks, &room)
    };
    let legend = |room: &Window| {
        let mut lines = flow(&brushes(editor, recorder), room.page);
        if editor.naming.is_none() {
            lines.extend(key_lines(&keys_beside, room.page));
        }
        lines
    };
    let body = window.arranged(map_cols, map, notes.into_iter().map(cut).collect(), legend);
    panel.caption = caption(editor, &body);
    panel.around(body, &window)
}

fn set_rarer_keys_aside<'a>(
    panel: &mut Panel<'a>,
    map_cols: usize,
    terminal: &Terminal,
) -> Vec<(&'a str, &'a str)> {
    let (rarer, keys) = (panel.keys.iter()).partition(|(key, _)| RARER_KEYS.contains(key));
    let shorter = Panel {
        keys,
        ..Panel::default()
    };
    let window = panel.window(terminal);
    if window.sidebar_cols(map_cols).is_none() || shorter.window(terminal).rows == window.rows {
        return Vec::new();
    }
    panel.keys = shorter.keys;
    rarer
}

/// A line for each challenge, or the task and the standing of the one on show, in as many rows.
fn challenges(preview: &Preview) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, (challenge, standing)) in preview.challenges.iter().enumerate() {
        let title = format!("{}: ", challenge.title);
        match (preview.chosen, standing) {
            (None, Some(it)) => lines.push(it.mark().bold(&title).plain(it.words())),
            (None, None) if preview.outcome.is_none() => {}
            (None, None) => lines.push(Line::new().muted(&format!("  {title}press x to try it."))),
            (Some(chosen), _) if chosen == index => {
                lines.push(Line::new().colored(&challenge.about, palette::CYAN));
                lines.extend(standing.as_ref().map(Standing::verdict));
            }
            (Some(_), _) => {}
        }
    }
    if !preview.challenges.is_empty() {
        lines.resize(preview.challenges.len().max(2), Line::new());
    }
    lines
}

fn status(editor: &Editor) -> Line {
    let name = Line::new().muted(&editor.saver.name().unwrap_or("no file yet".into()));
    if editor.saver.has_changes(&editor.drawing) {
        name.muted(" · ").colored("not saved", palette::AMBER)
    } else {
        name
    }
}

fn caption(editor: &Editor, body: &[Line]) -> Line {
    let under = match editor.drawing.end_at(editor.cursor) {
        Some(End::Start) => "the start",
        Some(End::Goal) => "the goal",
        None => board::tile_name(editor.drawing.tile(editor.cursor)),
    };
    let cursor = Line::new().plain(&format!("{}: {under}. ", coordinates(editor.cursor)));
    match &editor.message {
        Some(Ok(message)) => Line::new().colored(message, palette::GREEN),
        Some(Err(trouble)) => Line::new().colored(trouble, palette::RED),
        None if editor.naming.is_some() => Line::new().plain("The file will be a Search Lab map."),
        None if editor.pen_down => {
            cursor.colored("Moving paints, until you press d again.", palette::AMBER)
        }
        None => match end_out_of_sight(editor, body) {
            Some(words) => cursor.colored(&words, palette::AMBER),
            None => cursor.muted("The mouse paints too, and drags S and G."),
        },
    }
}

fn end_out_of_sight(editor: &Editor, body: &[Line]) -> Option<String> {
    let glyphs = || body.iter().flat_map(|line| &line.glyphs);
    let mut ends = [('G', editor.drawing.goal), ('S', editor.drawing.start)].into_iter();
    let (letter, cell) =
        ends.find(|&(_, cell)| glyphs().all(|glyph| glyph.target != Some(cell)))?;
    Some(format!(
        "{letter} is out of sight, at {}. Move to scroll.",
        coordinates(cell)
    ))
}

fn prompt(name: &str, width: usize) -> Vec<Line> {
    let label = "Save as: ";
    let mut ends = name.char_indices().map(|(start, _)| &name[start..]);
    let end = ends.find(|end| label.len() + terminal::columns(end) < width);
    vec![
        Line::new()
            .bold(label)
            .plain(end.unwrap_or_default())
            .colored("█", palette::BLUE),
    ]
}

fn result(preview: &Preview, width: usize) -> Vec<Line> {
    match &preview.outcome {
        None => vec![Line::new().muted("Running your code…")],
        Some(Ok(view)) => {
            let mut lines = vec![Line::new().bold(&view.caption(view.last_step()))];
            lines.extend(view.timelines().first().map(|timeline| {
                let taken = format!("{}/{}", timeline.end().counts.taken, timeline.open);
                Line::new().stat(&format!("{} took", timeline.film.title), taken)
            }));
            lines
        }
        Some(Err(failure)) => {
            let words = failure.to_string().replace('\n', " ");
            Line::new().colored(&words, palette::RED).wrapped(width)
        }
    }
}

fn brushes(editor: &Editor, recorder: &Recorder) -> Vec<Line> {
    let brush = |&tile: &char| {
        let words = match tile {
            '#' => board::tile_name(tile).into(),
            _ => format!(
                "{} {}",
                board::tile_name(tile),
                recorder.map.grid.price(tile)
            ),
        };
        let (pointer, style) = if tile == editor.brush {
            ("▸", Style::BOLD)
        } else {
            (" ", Style::MUTED)
        };
        let sample = Line::new()
            .colored(pointer, palette::BLUE)
            .then(&board::sample(tile));
        sample.styled(&format!(" {words}"), style)
    };
    editor.brushes.iter().map(brush).collect()
}
