//! The judges of the yes-or-no questions about one cell.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Panel, Property, Shown, Tone, Trial};
use maze::{Cell, Grid};

use super::{
    Ends, Evidence, Scene, Symptom, aligned, cells, is_floor, on_map, open_floor, random_grid,
    shown, symptoms,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    InBounds,
    /// Only asked of cells on the map.
    IsOpen,
    IsLegalPos,
}

#[derive(Clone)]
pub struct Probe {
    question: Question,
    scene: Scene,
}

impl Question {
    fn function(self) -> &'static str {
        match self {
            Question::InBounds => "in_bounds",
            Question::IsOpen => "is_open",
            Question::IsLegalPos => "is_legal_pos",
        }
    }
}

impl Property for Question {
    type Input = Probe;
    type Output = bool;

    fn inputs(&self, rng: &mut Rng) -> Vec<Probe> {
        let mut asked = Vec::new();
        let drawn: [&[&str]; 5] = [
            &["...", "..."],
            &["..", "..", ".."],
            &[".#.", "..#"],
            &["S~", "^G", "w "],
            &["#"],
        ];
        for (index, grid) in drawn.map(Grid::from_rows).iter().enumerate() {
            let mut around = cells(grid);
            if index < 2 {
                around.extend(
                    cells(&open_floor(7, 7))
                        .iter()
                        .map(|it| (it.0 - 2, it.1 - 2)),
                );
                // The nearest cells off the map show the most.
                around[6..].sort_by_key(|&cell| steps_off(grid, cell));
                around.drain(6..12);
            }
            asked.extend(around.into_iter().map(|cell| (grid.clone(), cell)));
        }
        for _ in 0..12 {
            let size = (rng.i32(1..20), rng.i32(1..20));
            let (grid, cell) = (random_grid(rng, size, 30, true), (size.0 - 1, size.1 - 1));
            asked.push((grid, (cell.0 + rng.i32(0..2), rng.i32(0..=cell.1))));
        }
        asked.extend([(1, 1), (2, 3), (3, 2)].map(|cell| (open_floor(5, 6), cell)));
        let far = [(0, 256), (65_536, 0), (-65_536, 0), (0, -256)];
        asked.extend(far.map(|cell| (open_floor(2, 3), cell)));
        asked.extend([
            (open_floor(1, 300), (0, 299)),
            (open_floor(300, 1), (299, 0)),
        ]);
        asked.retain(|(grid, cell)| *self != Question::IsOpen || on_map(grid, *cell));
        Vec::from_iter(asked.into_iter().map(|(grid, cell)| Probe {
            question: *self,
            scene: Scene::new(grid, Ends::Cell, &[cell]),
        }))
    }

    fn call(&self, probe: &Probe) -> Call {
        let scene = &probe.scene;
        scene.call(self.function()).max_reads(scene.reads(64))
    }

    fn source(&self, probe: &Probe) -> String {
        probe.scene.source(self.function(), &[])
    }

    fn verify(&self, probe: &Probe, &answer: &bool) -> Result<(), Broken> {
        if answer == probe.right() {
            return Ok(());
        }
        let (cell, (rows, cols)) = (probe.cell(), probe.size());
        let (last_row, last_col) = (rows - 1, cols - 1);
        Err(match probe.tile() {
            Some(tile) if *self == Question::IsLegalPos => Broken::new(
                "A cell on the map is legal unless its tile is '#'.",
                format!("{cell:?} is on the map, and its tile is {tile:?}."),
            ),
            Some(tile) if *self == Question::IsOpen => Broken::new(
                "Every tile but '#' is open.",
                format!("The tile at {cell:?} is {tile:?}."),
            ),
            _ => Broken::new(
                "A cell is on the map when both its row and its column are.",
                format!("Here the last row is {last_row} and the last column is {last_col}."),
            ),
        })
    }

    fn show(&self, probe: &Probe, answer: Option<&bool>) -> Shown {
        shown(&probe.right(), answer, vec![probe.picture()])
    }

    fn shrink(&self, probe: &Probe) -> Vec<Probe> {
        // A drawn map is small already, and shows more than a single cell would.
        let mut smaller = probe.scene.shrink();
        smaller.retain(|_| cells(&probe.scene.grid).len() > 6);
        let question = *self;
        Vec::from_iter(smaller.into_iter().map(|scene| Probe { question, scene }))
    }

    fn diagnose(&self, trials: &[Trial<Probe, bool>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

fn steps_off(grid: &Grid, (row, col): Cell) -> i32 {
    (row - row.clamp(0, grid.rows() - 1)).abs() + (col - col.clamp(0, grid.cols() - 1)).abs()
}

impl Probe {
    fn cell(&self) -> Cell {
        self.scene.start()
    }

    fn size(&self) -> (i32, i32) {
        (self.scene.grid.rows(), self.scene.grid.cols())
    }

    fn tile(&self) -> Option<char> {
        on_map(&self.scene.grid, self.cell()).then(|| self.scene.grid[self.cell()])
    }

    fn right(&self) -> bool {
        match self.question {
            Question::InBounds => self.tile().is_some(),
            _ => is_floor(&self.scene.grid, self.cell()),
        }
    }

    /// What code would answer that takes the map to have `size` and reads the tile at `read`;
    /// `None` for a panic.
    fn answer_with(&self, size: (i32, i32), read: Cell) -> Option<bool> {
        let (grid, (row, col)) = (&self.scene.grid, self.cell());
        let inside = (0..size.0).contains(&row) && (0..size.1).contains(&col);
        match self.question {
            Question::InBounds => Some(inside),
            Question::IsLegalPos if !inside => Some(false),
            _ => on_map(grid, read).then(|| grid[read] != '#'),
        }
    }

    /// The map with its row and column numbers, and the cell in brackets if it is near enough.
    fn picture(&self) -> Panel {
        let (grid, asked) = (&self.scene.grid, self.cell());
        let near = if steps_off(grid, asked) < 6 {
            asked
        } else {
            (0, 0)
        };
        let rows = near.0.min(0)..=near.0.max(grid.rows() - 1);
        let cols = near.1.min(0)..=near.1.max(grid.cols() - 1);
        let number = |at: i32| (format!("{at} "), Tone::Dim);
        let mut lines = vec![vec![(String::new(), Tone::Dim)]];
        lines[0].extend(cols.clone().map(number));
        for row in rows {
            let mut line = vec![number(row)];
            for cell in cols.clone().map(|col| (row, col)) {
                let tile = if on_map(grid, cell) { grid[cell] } else { ' ' };
                line.push(match cell == asked {
                    true => (format!("[{tile}]"), Tone::Focus),
                    false => (format!("{tile} "), Tone::Plain),
                });
            }
            lines.push(line);
        }
        aligned("map", lines)
    }
}

type Seen<'a> = Evidence<'a, Probe, bool>;

fn takes_size_to_be(seen: &Seen, size: fn((i32, i32)) -> (i32, i32)) -> bool {
    seen.every_call(&|it, answer| answer.copied() == it.answer_with(size(it.size()), it.cell()))
}

/// Every failure is on an open cell of the map, of which `test(cell, size)` holds.
fn refuses_only(seen: &Seen, test: fn(Cell, (i32, i32)) -> bool) -> bool {
    seen.every_wrong(&|probe, _| probe.right() && test(probe.cell(), probe.size()))
        && seen.first_wrong(&|probe, _| probe.tile() == Some('.'))
}

/// Every failure is on a cell off the map, of which `test(cell, size)` holds.
fn admits_only(seen: &Seen, test: fn(Cell, (i32, i32)) -> bool) -> bool {
    seen.every_failure(&|probe| probe.tile().is_none() && test(probe.cell(), probe.size()))
}

const SYMPTOMS: &[Symptom<Probe, bool>] = &[
    Symptom {
        id: "inverted",
        says: "Your answers are the wrong way round: true where they should be false, and the reverse.",
        hint: "Read your test aloud. Does it describe the cells that should give true?",
        fits: |seen| seen.always(&|probe, &answer| answer != probe.right()),
    },
    Symptom {
        id: "always-false",
        says: "Your function answered false for every cell that was tried.",
        hint: "Try your test by hand on the cell below. Can all its parts be true at once?",
        fits: |seen| seen.always(&|_, &answer| !answer),
    },
    Symptom {
        id: "always-true",
        says: "Your function answered true for every cell that was tried.",
        hint: "Try your test by hand on the cell below. With ||, one true part is enough.",
        fits: |seen| seen.always(&|_, &answer| answer),
    },
    Symptom {
        id: "wall-test-inverted",
        says: "You take walls for open cells, and open cells for walls.",
        hint: "Read your test of the tile aloud. Which tiles should give true?",
        fits: |seen| seen.always(&|probe, &answer| answer == (probe.tile() == Some('#'))),
    },
    Symptom {
        id: "row-col-swapped",
        says: "You have rows and columns the wrong way round.",
        hint: "A cell is (row, col), with the row first. It only shows where the two differ.",
        fits: |seen| {
            takes_size_to_be(seen, |(rows, cols)| (cols, rows))
                || seen.every_call(&|it, answer| {
                    let ((row, col), (rows, cols)) = (it.cell(), it.size());
                    let sizes = [(rows, cols), (cols, rows)];
                    let answers = sizes.map(|size| it.answer_with(size, (col, row)));
                    it.question != Question::InBounds && answers.contains(&answer.copied())
                })
        },
    },
    Symptom {
        id: "one-size-for-both",
        says: "You check the row and the column against the same size, as if the map were square.",
        hint: "grid.rows() is the limit for one of them, and grid.cols() for the other.",
        fits: |seen| {
            takes_size_to_be(seen, |(rows, _)| (rows, rows))
                || takes_size_to_be(seen, |(_, cols)| (cols, cols))
        },
    },
    Symptom {
        id: "one-past-the-edge",
        says: "You treat a cell just past the last row or column as on the map.",
        hint: "Counting starts at 0, so a map with 3 columns has no column 3.",
        fits: |seen| {
            admits_only(seen, |(row, col), (rows, cols)| {
                (0..=rows).contains(&row) && (0..=cols).contains(&col)
            })
        },
    },
    Symptom {
        id: "admits-negative",
        says: "You do not turn down every cell whose row or column is negative.",
        hint: "A map has four edges. Which of your tests guard the top and the left?",
        fits: |seen| admits_only(seen, |(row, col), size| row < size.0 && col < size.1),
    },
    Symptom {
        id: "admits-too-large",
        says: "You do not turn down every cell that lies past the last row or column.",
        hint: "A map has four edges. Which of your tests guard the bottom and the right?",
        fits: |seen| admits_only(seen, |(row, col), _| row >= 0 && col >= 0),
    },
    Symptom {
        id: "reads-before-bounds",
        says: "You read the tile even when the cell is off the map.",
        hint: "grid[cell] panics there, so the tests of the row and column must come first, and hold.",
        fits: |seen| seen.first_panics("is off the map") && admits_only(seen, |_, _| true),
    },
    Symptom {
        id: "one-is-enough",
        says: "You accept a cell when just one of its row and its column is on the map.",
        hint: "Do you test both of them, and must both tests hold? Compare && with ||.",
        fits: |seen| {
            admits_only(seen, |(row, col), (rows, cols)| {
                (0..rows).contains(&row) || (0..cols).contains(&col)
            })
        },
    },
    Symptom {
        id: "admits-off-map",
        says: "You are right about cells on the map, but accept some that are off it.",
        hint: "A map has four edges. Is each one tested, and must all four tests hold?",
        fits: |seen| seen.every_wrong(&|probe, _| probe.tile().is_none()),
    },
    Symptom {
        id: "refuses-zero",
        says: "You turn down cells in row 0 or column 0.",
        hint: "Counting starts at 0, so those are on the map.",
        fits: |seen| refuses_only(seen, |(row, col), _| row == 0 || col == 0),
    },
    Symptom {
        id: "refuses-last",
        says: "You turn down cells in the last row or the last column.",
        hint: "A map with 3 columns has the columns 0, 1 and 2. Does your test let 2 through?",
        fits: |seen| {
            refuses_only(seen, |cell, size| {
                cell.0 == size.0 - 1 || cell.1 == size.1 - 1
            })
        },
    },
    Symptom {
        id: "refuses-border",
        says: "You turn down cells along the edges of the map.",
        hint: "The first and last rows and columns are on the map, and need not be walls.",
        fits: |seen| {
            refuses_only(seen, |(row, col), (rows, cols)| {
                row == 0 || col == 0 || row == rows - 1 || col == cols - 1
            })
        },
    },
    Symptom {
        id: "walls-out-of-bounds",
        says: "You say that a wall is not on the map.",
        hint: "This function asks only where the cell is. What stands there is the next one's job.",
        fits: |seen| seen.every_wrong(&|probe, &answer| probe.tile() == Some('#') && !answer),
    },
    Symptom {
        id: "admits-walls",
        says: "You say that a wall is open.",
        hint: "A wall is the char '#'. Does your answer depend on the tile at this very cell?",
        fits: |seen| seen.every_wrong(&|probe, _| probe.tile() == Some('#')),
    },
    Symptom {
        id: "only-some-tiles",
        says: "You turn down some open tiles that are not a dot.",
        hint: "There are many kinds of open tile, and just one kind of wall. Which is easier to test for?",
        fits: |seen| seen.every_wrong(&|it, &answer| it.tile() != Some('.') && !answer),
    },
    Symptom {
        id: "ignores-map-size",
        says: "Your limits do not follow the size of the map that you are given.",
        hint: "Maps come in all sizes. Ask this one for its rows() and cols().",
        fits: |seen| {
            let is_fixed = |size| {
                seen.every_call(&|it, yours| yours.copied() == it.answer_with(size, it.cell()))
            };
            // The size of the week's own maze, and of its small map.
            is_fixed((11, 16)) || is_fixed((3, 4))
        },
    },
    Symptom {
        id: "wrong-tile-test",
        says: "You give the wrong answer for a wall.",
        hint: "Look at the tile of this very cell, and compare it with '#'.",
        fits: |seen| seen.first_wrong(&|probe, &answer| probe.tile() == Some('#') && answer),
    },
    Symptom {
        id: "refuses-on-map",
        says: "You turn down a cell that is on the map.",
        hint: "Put the numbers below into your test, part by part. Which part is false?",
        fits: |seen| seen.first_wrong(&|probe, &answer| probe.tile() == Some('.') && !answer),
    },
];
