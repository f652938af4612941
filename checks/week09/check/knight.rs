//! The puzzle of `knight_route`. The board is an open map whose moves are the knight's.

use super::puzzle::{Puzzle, Route, Rules, over_map};
use checker::{Example, Panel, Tone};
use kit::{Layer, cells, exits, open_floor};
use maze::{Cell, Grid};

#[rustfmt::skip]
const JUMPS: [Cell; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub struct Knight {
    board: Grid,
    from: Cell,
    to: Cell,
}

impl Knight {
    pub fn new(size: i32, from: Cell, to: Cell) -> Knight {
        let board = open_floor(size, size).with_directions(&JUMPS);
        Knight { board, from, to }
    }
}

pub fn board_layer(from: Cell, to: Cell) -> Layer {
    Layer::new("from N to G")
        .with([(to, 'G'), (from, 'N')], Tone::Focus)
        .around(Some(to))
}

impl Puzzle for Knight {
    type Place = Cell;
    type Output = Option<Vec<Cell>>;
    const RULES: Rules = Rules {
        begins: "A route must begin with `from`.",
        ends: "A route must end with `to`.",
        legal: "Each square of a route must be on the board, one jump from the square before it.",
        best: "The route must have the fewest jumps.",
        step: "jump",
    };

    fn of(call: &Example) -> Option<Self> {
        Some(Knight::new(
            call.argument(0)?,
            call.argument(1)?,
            call.argument(2)?,
        ))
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

    fn picture(&self, call: &Example, routes: &[Route<Cell>]) -> Vec<Panel> {
        over_map(call, &self.board, board_layer(self.from, self.to), routes)
    }

    fn is_move_of_kind(&self, kind: &str, pair: &[Cell]) -> Option<bool> {
        let ((from_row, from_col), (row, col), last) = (pair[0], pair[1], self.board.rows() - 1);
        Some(match kind {
            "lands in the first row" => row == 0,
            "lands in the first column" => col == 0,
            "lands in the last row" => row == last,
            "lands in the last column" => col == last,
            _ => {
                let number: usize = kind.strip_prefix("is jump ")?.parse().ok()?;
                *JUMPS.get(number.checked_sub(1)?)? == (row - from_row, col - from_col)
            }
        })
    }
}
