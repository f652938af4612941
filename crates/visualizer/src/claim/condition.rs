//! A comparison of figures, such as `greedy.steps >= 3 * astar.steps`.

use super::figure::Figure;
use serde::Deserialize;
use std::cmp::Ordering;

type Comparison = fn(Ordering) -> bool;

/// Each sign comes before any that is a part of it.
const SIGNS: [(&str, Comparison); 6] = [
    ("<=", Ordering::is_le),
    (">=", Ordering::is_ge),
    ("==", Ordering::is_eq),
    ("!=", Ordering::is_ne),
    ("<", Ordering::is_lt),
    (">", Ordering::is_gt),
];

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Condition {
    sides: [Side; 2],
    comparison: Comparison,
}

/// A number, a figure, or a number times a figure.
struct Side {
    factor: u64,
    figure: Option<Figure>,
}

impl Side {
    fn parse(text: &str) -> Result<Side, String> {
        let text = text.trim();
        let (factor, figure) = match text.split_once('*') {
            Some((factor, figure)) => (factor.trim(), Some(figure)),
            None if text.starts_with(char::is_alphabetic) => ("1", Some(text)),
            None => (text, None),
        };
        let factor = factor.parse().map_err(|_| {
            format!("cannot read {text:?}. Write a whole number, bfs.taken, or 3 * bfs.taken.")
        })?;
        let figure = figure.map(Figure::parse).transpose()?;
        Ok(Side { factor, figure })
    }
}

impl TryFrom<String> for Condition {
    type Error = String;

    fn try_from(text: String) -> Result<Condition, String> {
        let split = |&(sign, comparison)| Some((text.split_once(sign)?, comparison));
        let Some(((left, right), comparison)) = SIGNS.iter().find_map(split) else {
            return Err(format!(
                "{text:?} compares nothing. Use <, <=, ==, !=, >= or >, as in \
                 \"bfs.taken < dfs.taken\"."
            ));
        };
        let sides = [Side::parse(left)?, Side::parse(right)?];
        Ok(Condition { sides, comparison })
    }
}

impl Condition {
    pub(super) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.sides.iter().filter_map(|side| side.figure.as_ref())
    }

    pub(super) fn holds(&self, value: &dyn Fn(&Figure) -> u64) -> bool {
        let [left, right] = self.sides.each_ref().map(|side| {
            u128::from(side.factor) * u128::from(side.figure.as_ref().map_or(1, value))
        });
        (self.comparison)(left.cmp(&right))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_condition_means_what_it_would_in_rust() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let [a, b, factor] = [(); 3].map(|()| rng.u64(0..5));
            let value = |figure: &Figure| if figure.view == "a" { a } else { b };
            for (text, expected) in [
                (format!("a.taken < {factor} * b.cost"), a < factor * b),
                (format!("{factor}*a.taken<=b.cost"), factor * a <= b),
                (format!(" a.steps  ==  {factor} "), a == factor),
                (format!("{factor} != b.open"), factor != b),
                ("a.path >= b.path".into(), a >= b),
                ("a.path > b.path".into(), a > b),
            ] {
                let condition = Condition::try_from(text.clone()).unwrap();
                assert_eq!(condition.holds(&value), expected, "{text} for {a}, {b}");
            }
        }
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        for (text, words) in [
            ("a.taken = 3", "compares nothing"),
            ("a.taken <", "cannot read \"\""),
            ("a.taken < 1.5 * b.taken", "a whole number"),
            ("a.taken * 2 < 7", "3 * bfs.taken"),
            ("taken < 3", "is not a figure"),
            ("a.takn < 3", "Did you mean taken?"),
            ("1 < a.taken < 3", "no measure named \"taken < 3\""),
        ] {
            let error = Condition::try_from(text.to_string()).err().unwrap();
            assert!(error.contains(words), "{text}: {error}");
        }
    }
}
