//! A student may declare a type's fields in any order.

use super::week::{Lab, marked};

const TYPES: &str = "
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point { pub x: i32, pub y: i32 }
#[derive(Debug)]
pub enum Move { Stay, Jump { from: Point, to: Point } }
use std::collections::HashSet;
";
const ANSWER: &str = "match step {
    Move::Stay => (Move::Stay, HashSet::new()),
    Move::Jump { from, to } => {
        let to = Point { x: to.x + 1, y: to.y };
        (Move::Jump { from, to }, HashSet::from([from, to]))
    }
}";

#[test]
fn fields_go_by_name_in_arguments_results_and_checkpoints() {
    let further = format!(
        "{TYPES}pub fn further(step: Move) -> (Move, HashSet<Point>) {{{}}}",
        marked(ANSWER, "todo!()")
    );
    let jump = "Move::Jump { to: Point { y: 1, x: 7 }, from: Point { x: 2, y: 5 } }";
    let checkpoints = format!("checkpoints = ['further({jump})']");
    let lab = Lab::new("").with("todo01_further", &further, &checkpoints);
    lab.generate().expect_code(0);
    let answer = |body: &str| {
        let edits = [
            ("pub x: i32, pub y: i32", "pub y: i32, pub x: i32"),
            ("from: Point, to: Point", "to: Point, from: Point"),
            ("todo!()", body),
        ];
        lab.answer("further", &edits)
    };
    answer(ANSWER).expect_mark(1);
    // This one prints each number in the place where the solution does.
    let swapped = "match step {
        Move::Stay => (Move::Stay, HashSet::new()),
        Move::Jump { from, to } => {
            let (to, from) = (Point { y: from.x, x: from.y }, Point { y: to.x + 1, x: to.y });
            (Move::Jump { from, to }, HashSet::from([from, to]))
        }
    }";
    answer(swapped).expect(&[("further", "failed", "should be")]);
}
