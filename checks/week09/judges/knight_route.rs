//! The judge of `knight_route`. The board is an open map whose moves are the knight's.

use fastrand::Rng;
use grading::{Call, Panel, Spelled, Tone};
use maze::{Cell, Grid};

use super::best_route::BestRoute;
use super::puzzle::{Puzzle, RouteSymptom, Rules};
use super::route_symptoms::{first_illegal, first_route, never_moves};
use crate::kit::{Symptom, cells, exits, on_map, open_floor, panel, route_panel};

pub const JUDGE: BestRoute<Knight> = BestRoute {
    inputs,
    misreadings: MISREADINGS,
    symptoms: SYMPTOMS,
};

#[rustfmt::skip]
const JUMPS: [Cell; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone)]
pub struct Knight {
    board: Grid,
    pub from: Cell,
    pub to: Cell,
}

fn knight(size: i32, from: Cell, to: Cell) -> Knight {
    let board = open_floor(size, size).with_directions(&JUMPS);
    Knight { board, from, to }
}

impl Knight {
    pub fn size(&self) -> i32 {
        self.board.rows()
    }
}

pub fn board_panel(board: &Grid, from: Cell, to: Cell) -> Panel {
    panel("from N to G", board, &|square| match square {
        _ if square == from => Some(("N".to_owned(), Tone::Focus)),
        _ if square == to => Some(("G".to_owned(), Tone::Focus)),
        _ => None,
    })
}

fn inputs(rng: &mut Rng) -> Vec<Knight> {
    let mut all = vec![knight(5, (1, 1), (3, 1))];
    all.extend(JUMPS.map(|(down, right)| knight(5, (2, 2), (2 + down, 2 + right))));
    all.extend([
        knight(3, (0, 0), (2, 0)),
        knight(1, (0, 0), (0, 0)),
        knight(3, (1, 1), (1, 1)),
        knight(3, (0, 1), (0, 1)),
        knight(8, (7, 2), (7, 2)),
        knight(2, (0, 0), (1, 1)),
        knight(2, (1, 0), (0, 0)),
        knight(3, (0, 0), (1, 1)),
        knight(3, (1, 1), (2, 1)),
        knight(3, (0, 0), (2, 2)),
        // A knight that could leave the board would find these shorter.
        knight(4, (0, 0), (1, 1)),
        knight(4, (3, 3), (2, 2)),
        knight(4, (0, 0), (0, 3)),
        knight(5, (2, 2), (4, 4)),
        knight(8, (6, 6), (7, 7)),
        knight(8, (0, 0), (7, 7)),
    ]);
    for round in 0..20 {
        let size = 4 + round / 3;
        let mut square = || (rng.i32(0..size), rng.i32(0..size));
        all.push(knight(size, square(), square()));
    }
    // Heading for the goal starts to cost jumps only at some distance.
    all.extend([
        knight(12, (0, 0), (11, 10)),
        knight(12, (11, 5), (0, 6)),
        knight(13, (1, 12), (10, 1)),
    ]);
    all.push(knight(30, (29, 0), (1, 29)));
    all
}

impl Puzzle for Knight {
    type Place = Cell;
    type Output = Option<Vec<Cell>>;
    const RULES: Rules = Rules {
        begins: "A route begins with `from`.",
        ends: "A route ends with `to`.",
        legal: "Each square of a route is on the board, one jump from the square before it.",
        best: "The route must have the fewest jumps.",
        step: "jump",
    };

    fn numbered(number: u32) -> Option<Knight> {
        let (size, rng) = (3 + number as i32 / 200, &mut Rng::with_seed(number.into()));
        let mut square = || (rng.i32(0..size), rng.i32(0..size));
        (size <= 30).then(|| knight(size, square(), square()))
    }

    fn call(&self) -> Call {
        let call = Spelled::new("knight_route").arg(self.size());
        call.arg(self.from).arg(self.to).call()
    }

    /// A board one smaller, with the squares where they were or moved towards the top left.
    fn shrink(&self) -> Vec<Knight> {
        let mut smaller = Vec::new();
        for size in [self.size() / 2, self.size() - 1] {
            for (up, left) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let moved =
                    |(row, col): Cell| ((row - up).min(size - 1), (col - left).min(size - 1));
                let (from, to) = (moved(self.from), moved(self.to));
                if from.0.min(from.1) >= 0 && to.0.min(to.1) >= 0 {
                    smaller.push(knight(size, from, to));
                }
            }
        }
        smaller
    }

    fn places(&self) -> Vec<Cell> {
        cells(&self.board)
    }

    fn start(&self) -> Cell {
        self.from
    }

    fn is_goal(&self, square: &Cell) -> bool {
        *square == self.to
    }

    fn moves(&self, square: &Cell) -> Vec<(Cell, u32)> {
        let squares = exits(&self.board, *square).into_iter();
        squares.map(|next| (next, 1)).collect()
    }

    fn picture(&self) -> Option<Panel> {
        Some(board_panel(&self.board, self.from, self.to))
    }

    fn draw(&self, title: &str, route: &[Cell], tone: Tone) -> Panel {
        route_panel(title, &self.board, route, tone)
    }
}

const MISREADINGS: &[RouteSymptom<Knight>] = &[
    Symptom {
        id: "avoids-edge",
        says: "There is an edge of the board that your knight did not land on in any route that you returned.",
        hint: "Rows and columns run from 0 to size - 1, and both of those are on the board.",
        fits: |seen| {
            let edges: [fn(i32, Cell) -> bool; 4] = [
                |_, to| to.0 == 0,
                |_, to| to.1 == 0,
                |size, to| to.0 == size - 1,
                |size, to| to.1 == size - 1,
            ];
            let avoids = |edge: &fn(i32, Cell) -> bool| {
                never_moves(seen, &|it, jump| edge(it.puzzle.size(), jump[1]))
            };
            edges.iter().any(avoids)
        },
    },
    Symptom {
        id: "jump-missing",
        says: "There is a jump that your knight did not make in any route that you returned.",
        hint: "A knight has eight. Write yours out: is one missing, or there twice?",
        fits: |seen| {
            JUMPS.iter().any(|&jump| {
                never_moves(seen, &|_, it| {
                    (it[1].0 - it[0].0, it[1].1 - it[0].1) == jump
                })
            })
        },
    },
];

const SYMPTOMS: &[RouteSymptom<Knight>] = &[
    Symptom {
        id: "leaves-board",
        says: "Your knight lands outside the board.",
        hint: "Rows and columns run from 0 to size - 1. Do you test all four sides, using `size`?",
        fits: |seen| {
            first_route(seen, &|it, route| {
                !route.iter().all(|&at| on_map(&it.puzzle.board, at))
            })
        },
    },
    Symptom {
        id: "not-a-jump",
        says: "Two squares in a row of your route are not a knight's jump apart.",
        hint: "A jump changes one of row and column by 1, and the other by 2. If your jumps are right, check which square you record as the parent.",
        fits: |seen| first_illegal(seen, &|_, _| true),
    },
];
