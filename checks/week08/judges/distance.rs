//! The judge of `euclidean_distance` and `manhattan_distance`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::Cell;

use super::is_close;
use crate::kit::{Evidence, Symptom, symptoms};

#[derive(Clone, Copy, PartialEq)]
pub enum Distance {
    Euclidean,
    Manhattan,
}

impl Distance {
    pub fn between(self, a: Cell, b: Cell) -> f64 {
        let (rows, cols) = (f64::from(a.0 - b.0), f64::from(a.1 - b.1));
        match self {
            Distance::Euclidean => rows.hypot(cols),
            Distance::Manhattan => rows.abs() + cols.abs(),
        }
    }

    pub fn function(self) -> &'static str {
        match self {
            Distance::Euclidean => "euclidean_distance",
            Distance::Manhattan => "manhattan_distance",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Span {
    distance: Distance,
    a: Cell,
    b: Cell,
}

impl Span {
    fn right(&self) -> f64 {
        self.distance.between(self.a, self.b)
    }

    /// The differences of the rows and of the columns, with their signs.
    fn sides(&self) -> (f64, f64) {
        (
            f64::from(self.a.0 - self.b.0),
            f64::from(self.a.1 - self.b.1),
        )
    }
}

impl Property for Distance {
    type Input = Span;
    type Output = f64;

    fn inputs(&self, rng: &mut Rng) -> Vec<Span> {
        let mut ends = vec![((2, 5), (2, 5)), ((0, 0), (3, 4)), ((3, 4), (0, 0))];
        for row in [2, 3, 0, 5] {
            ends.extend([2, 3, 0, 5].map(|col| ((2, 2), (row, col))));
        }
        for far in [6, 12, 50] {
            let mut cell = || (rng.i32(0..far), rng.i32(0..far));
            ends.extend((0..8).map(|_| (cell(), cell())));
        }
        ends.extend([((0, 511), (511, 0)), ((4000, 1), (7, 3000))]);
        let distance = *self;
        Vec::from_iter(ends.into_iter().map(|(a, b)| Span { distance, a, b }))
    }

    fn call(&self, span: &Span) -> Call {
        Call::new(self.function()).arg(&span.a).arg(&span.b)
    }

    fn source(&self, span: &Span) -> String {
        format!("{}({:?}, {:?})", self.function(), span.a, span.b)
    }

    fn verify(&self, span: &Span, &yours: &f64) -> Result<(), Broken> {
        if is_close(yours, span.right()) {
            return Ok(());
        }
        let rule = match self {
            Distance::Euclidean => "The distance is that of the straight line between the cells.",
            Distance::Manhattan => "The distance is the rows apart plus the columns apart.",
        };
        let (rows, cols, right) = (span.sides().0.abs(), span.sides().1.abs(), span.right());
        let detail = format!("Rows apart: {rows}. Columns apart: {cols}. That makes {right:?}.");
        Err(Broken::new(rule, detail))
    }

    fn show(&self, span: &Span, yours: Option<&f64>) -> Shown {
        Shown {
            expected: Some(format!("{:?}", span.right())),
            actual: yours.map(|yours| format!("{yours:?}")),
            picture: Vec::new(),
        }
    }

    /// Only far cells shrink: between 0 and 1, too many formulas look alike.
    fn shrink(&self, &Span { distance, a, b }: &Span) -> Vec<Span> {
        let is_far = a.0.max(a.1).max(b.0).max(b.1) > 5;
        let [a, b] = [a, b].map(|cell| (cell.0 / 2, cell.1 / 2));
        Vec::from_iter(is_far.then_some(Span { distance, a, b }))
    }

    fn diagnose(&self, trials: &[Trial<Span, f64>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

/// Every answer is `model` of the signed differences of rows and columns.
fn gives(seen: &Evidence<Span, f64>, model: fn(f64, f64) -> f64) -> bool {
    seen.always(&|span, &yours| is_close(yours, model(span.sides().0, span.sides().1)))
}

/// Every answer is the root of a sum "squared" with `^ 2`, with or without brackets and signs.
fn squares_with_xor(seen: &Evidence<Span, f64>) -> bool {
    let sums: [fn(i32, i32) -> i32; 3] = [
        |rows, cols| (rows ^ 2) + (cols ^ 2),
        // With no brackets, `+` binds more tightly than `^`.
        |rows, cols| rows ^ (2 + cols) ^ 2,
        |rows, cols| cols ^ (2 + rows) ^ 2,
    ];
    let signs: [fn(i32) -> i32; 3] = [|it| it, |it| -it, i32::abs];
    sums.iter().any(|sum| {
        signs.iter().any(|sign| {
            seen.always(&|Span { a, b, .. }, &yours| {
                let root = f64::from(sum(sign(a.0 - b.0), sign(a.1 - b.1))).sqrt();
                is_close(yours, root) || yours.is_nan() && root.is_nan()
            })
        })
    })
}

const SYMPTOMS: &[Symptom<Span, f64>] = &[
    Symptom {
        id: "xor-for-power",
        says: "Your answers are those that `^ 2` gives. In Rust, ^ is not a power.",
        hint: "It flips bits, so 3 ^ 2 is 1. To square a number, multiply it by itself.",
        fits: squares_with_xor,
    },
    Symptom {
        id: "no-square-root",
        says: "You return the sum of the two squares.",
        hint: "For the straight line, one step is left to do. Manhattan distance has no squares at all.",
        fits: |seen| gives(seen, |rows, cols| rows * rows + cols * cols),
    },
    Symptom {
        id: "manhattan-for-euclidean",
        says: "You return rows apart plus columns apart, which goes round the corner.",
        hint: "The straight line is shorter. Add the two squares first, and take one root of their sum.",
        fits: |seen| gives(seen, |rows, cols| rows.abs() + cols.abs()),
    },
    Symptom {
        id: "euclidean-for-manhattan",
        says: "You return the length of the straight line, which cuts across the grid.",
        hint: "A taxi cannot drive diagonally. You need no squares and no root.",
        fits: |seen| gives(seen, f64::hypot),
    },
    Symptom {
        id: "longer-side-only",
        says: "You return only the greater of rows apart and columns apart.",
        hint: "Both count towards the distance.",
        fits: |seen| gives(seen, |rows, cols| rows.abs().max(cols.abs())),
    },
    Symptom {
        id: "signs-cancel",
        says: "Your two differences still have their signs when you add them.",
        hint: "Two rows up and two columns right is not back where you began. Deal with each sign before you add.",
        fits: |seen| seen.always(&|it, yours| yours.abs() == (it.sides().0 + it.sides().1).abs()),
    },
    Symptom {
        id: "ignores-rows",
        says: "Your answer depends only on the columns.",
        hint: "A cell is (row, col). Do you use part .0 of both cells?",
        fits: |seen| depends_only_on(seen, |sides| sides.1),
    },
    Symptom {
        id: "ignores-columns",
        says: "Your answer depends only on the rows.",
        hint: "A cell is (row, col). Do you use part .1 of both cells?",
        fits: |seen| depends_only_on(seen, |sides| sides.0),
    },
    Symptom {
        id: "rounded",
        says: "Your answer is rounded, and has lost some or all of its fraction.",
        hint: "Keep it an f64 from the root onwards, and return it as it is.",
        fits: |seen| {
            seen.every_wrong(&|span, &yours| {
                let thousandths = yours * 1000.0;
                span.right().fract() != 0.0
                    && (yours - span.right()).abs() < 1.0
                    && (thousandths - thousandths.round()).abs() < 1e-6
            })
        },
    },
    Symptom {
        id: "negative-difference",
        says: "You are right one way round, but go wrong when a difference is negative.",
        hint: "Either cell may be the lower one, or the one further left. Distances have no sign.",
        fits: |seen| {
            seen.only_when(&|span| span.sides().0 < 0.0 || span.sides().1 < 0.0)
                || seen.only_when(&|span| span.sides().0 > 0.0 || span.sides().1 > 0.0)
        },
    },
    Symptom {
        id: "same-cell",
        says: "Your distance from a cell to itself is not 0.",
        hint: "Subtract row from row and column from column, and add nothing more.",
        fits: |seen| {
            !seen.every_call(&|span, yours| span.a != span.b || yours.is_none_or(|&it| it == 0.0))
        },
    },
    Symptom {
        id: "not-a-number",
        says: "Some of your answers are NaN, which is not a number.",
        hint: "That is what the root of a negative number gives. Are both differences squared, and then added?",
        fits: |seen| seen.first_wrong(&|_, yours| yours.is_nan()),
    },
    Symptom {
        id: "estimate-too-high",
        says: "Whenever your distance is wrong, it is too high.",
        hint: "That would make A* miss the cheapest route. Work out the call below by hand, a step at a time.",
        fits: |seen| seen.every_wrong(&|span, &yours| yours > span.right()),
    },
    Symptom {
        id: "estimate-too-low",
        says: "Whenever your distance is wrong, it is too low.",
        hint: "Work out the call below by hand, a step at a time. Do both differences count in full?",
        fits: |seen| seen.every_wrong(&|span, &yours| yours < span.right()),
    },
];

/// Every answer is a fixed multiple of one side.
fn depends_only_on(seen: &Evidence<Span, f64>, side: fn((f64, f64)) -> f64) -> bool {
    let is_times = |factor: &f64| {
        seen.always(&|span, &yours| is_close(yours, factor * side(span.sides()).abs()))
    };
    [1.0, std::f64::consts::SQRT_2, 2.0].iter().any(is_times)
}
