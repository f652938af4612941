//! Words for a call that read the map too often: who read it, how often, and what usually causes that.

use checker::{Diagnosis, Explanation, Overwork, Reading};
use harness::Wire;
use maze::Cell;
use maze::internal::{GridRead, TOO_MANY_READS};

/// A right search reads a cell once from each side, so this many reads are no sign of a loop.
const FEW_READS: u64 = 8;

const MARKS_LATE: &str = "In a search, that usually means that a cell joins the frontier many \
    times. When is a cell marked as seen: as it is pushed, when it is taken, or never?";
const FREE_PRINTING: &str = "If you read the map only to print it, do that inside the `print!`, \
    where it is free: `print!(\"{}\", grid[cell])`, or `println!(\"{grid}\")` for all of it.";

pub fn explain(overwork: &Overwork) -> Explanation {
    let mut explanation = Explanation {
        rule: TOO_MANY_READS.to_string(),
        detail: None,
        diagnosis: None,
    };
    let Some(reading) = &overwork.reading else {
        return explanation;
    };
    let function = &reading.function;
    let who = if reading.is_own {
        format!("Most of the reading was in `{function}`.")
    } else {
        format!("The reading was done by `{function}`, in the calls that your code led to.")
    };
    let has_printed = overwork.has_printed;
    let is_general = (overwork.diagnosis.as_ref()).is_none_or(|id| id == "repeats-work");
    let mut detail = match worst_cell(reading) {
        None => format!("{who} It asked for the map's moves again and again. Does every loop end?"),
        Some((_, count)) if count <= FEW_READS && reading.most_read.len() > 2 => {
            let hint = "Which cells does the answer depend on? Read only those.";
            if is_general {
                let reader = if reading.is_own {
                    &format!("`{function}`")
                } else {
                    "Your code"
                };
                let says = format!("{reader} reads more cells than the answer depends on.");
                explanation.diagnosis = Some(Diagnosis::new("reads-too-widely", says, hint));
            }
            format!("{who} A search will call this for every cell, so it has to be quick.")
        }
        Some((cell, count)) => {
            format!("{who} The cell {cell:?} was read {count} times. {MARKS_LATE}")
        }
    };
    if has_printed && reading.is_own {
        let says = format!("`{function}` both prints and reads the map too often. {FREE_PRINTING}");
        let hint = "Take out the printing and check again, to see whether that was all.";
        explanation.diagnosis = Some(Diagnosis::new("reads-to-print", says, hint));
    } else if has_printed {
        detail += &format!(" {FREE_PRINTING}");
    }
    explanation.detail = Some(detail);
    explanation
}

fn worst_cell(reading: &Reading) -> Option<(Cell, u64)> {
    let mut reads = reading.most_read.iter();
    reads.find_map(|(read, count)| match GridRead::from_bytes(read)? {
        GridRead::Tile(cell) => Some((cell, *count)),
        GridRead::Directions => None,
    })
}
