//! The screen that makes a map: its size and its kind are chosen while it is on show.

use super::form::{Event, Field, Form};
use crate::board::{self, CellText};
use crate::film::Film;
use crate::player::Exit;
use crate::recipe::{Kind, Recipe};
use crate::recorder::Recorder;
use crate::timeline::Timeline;
use crate::window::Window;
use anyhow::Result;
use mapfile::{Map, Options};
use terminal::Terminal;

const SIDES: [usize; 16] = [
    5, 7, 9, 11, 13, 15, 16, 17, 21, 25, 31, 35, 51, 75, 101, 201,
];
const SEEDS: std::ops::RangeInclusive<u64> = 1..=99;

const KINDS: [(Kind, &str); 3] = [
    (Kind::Maze, "maze"),
    (Kind::Terrain, "terrain"),
    (Kind::Empty, "empty"),
];

/// Changes `recipe` as the viewer asks. Gives its map if they take it, and otherwise how they left.
pub fn choose(
    recipe: &mut Recipe,
    rules: &Options,
    recorder: &Recorder,
    terminal: &mut Terminal,
) -> Result<Result<Map, Exit>> {
    let side = |name, wanted: usize| Field {
        name,
        choices: SIDES.map(|side| side.to_string()).into(),
        chosen: SIDES.iter().rposition(|&it| it <= wanted).unwrap_or(0),
    };
    let fields = vec![
        Field {
            name: "number",
            choices: SEEDS.map(|seed| seed.to_string()).collect(),
            chosen: (recipe.seed - SEEDS.start()) as usize,
        },
        Field {
            name: "kind",
            choices: KINDS.map(|(_, name)| name.to_string()).into(),
            chosen: (KINDS.iter().position(|it| it.0 == recipe.kind)).unwrap_or(0),
        },
        side("rows", recipe.rows),
        side("columns", recipe.cols),
    ];
    let title = recorder.title("A new map");
    let mut form = Form::new(title, "use this map", fields);
    loop {
        let [seed, kind, rows, cols] = [0, 1, 2, 3].map(|index| form.fields[index].chosen);
        *recipe = Recipe {
            rows: SIDES[rows],
            cols: SIDES[cols],
            kind: KINDS[kind].0,
            seed: SEEDS.start() + seed as u64,
        };
        let map = recipe.make(rules)?;
        let timeline = Timeline::new(Film::of_map("", &map));
        let picture =
            |window: &Window| window.centred(board::draw(&timeline.end(), CellText::Marks, window));
        match form.next_event(terminal, &recipe.description(), &picture)? {
            Event::Changed => {}
            Event::Accepted => return Ok(Ok(map)),
            Event::Left(exit) => return Ok(Err(exit)),
        }
    }
}
