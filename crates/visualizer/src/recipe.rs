//! How a map is generated, for the menu and for the editor.

use crate::view_set::ViewSet;
use mapfile::{Map, Options};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Maze,
    Terrain,
    Empty,
}

/// All that decides a generated map's tiles.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub rows: usize,
    pub cols: usize,
    pub kind: Kind,
    pub seed: u64,
}

impl Recipe {
    /// The first maze of this size, with terrain if the week's searches pay for it.
    pub fn suiting(set: &ViewSet, rows: i32, cols: i32) -> Recipe {
        Recipe {
            rows: rows as usize,
            cols: cols as usize,
            kind: if set.has_prices {
                Kind::Terrain
            } else {
                Kind::Maze
            },
            seed: 1,
        }
    }

    pub fn make(&self, rules: &Options) -> Result<Map, mapfile::Error> {
        let Recipe { rows, cols, .. } = *self;
        match self.kind {
            Kind::Maze => mapfile::generate(rows, cols, self.seed, rules),
            Kind::Terrain => mapfile::generate_terrain(rows, cols, self.seed, rules),
            Kind::Empty => {
                let (wall, floor) = ("#".repeat(cols), ".".repeat(cols - 3));
                let middle = format!("#.{floor}#\n").repeat(rows - 4);
                let text = format!("{wall}\n#S{floor}#\n{middle}#{floor}G#\n{wall}\n");
                mapfile::parse(text.as_bytes(), rules)
            }
        }
    }

    /// Says which map it is, and how to have it again.
    pub fn description(&self) -> String {
        let Recipe { rows, cols, .. } = self;
        let flags = format!("--generate {rows}x{cols} --seed {}", self.seed);
        match self.kind {
            Kind::Maze => format!("This is {flags}."),
            Kind::Terrain => format!("This is {flags} --terrain."),
            Kind::Empty => "An empty room. Use it, then press e to draw in it.".into(),
        }
    }

    pub fn name(&self) -> String {
        match self.kind {
            Kind::Maze => format!("Maze {}", self.seed),
            Kind::Terrain => format!("Terrain {}", self.seed),
            Kind::Empty => "A room".into(),
        }
    }
}
