//! Seeded values of any shape, and near neighbours of a given value.

use super::pools::{ORDINARY_LETTERS, Pools};
use crate::cases::shape::{CollectionKind, Form, Shape};
use harness::Rng;
use harness::value::{Float, Value};

/// The largest number of a large input, unless the checkpoints go further.
const LARGE: i128 = 2000;

/// Makes the values of one call. They share their habits, so that an index falls inside its list,
/// and two texts have letters in common.
pub struct Sampler<'a> {
    pools: &'a Pools,
    rng: &'a mut Rng,
    /// About how long its lists and texts are.
    length: usize,
    reach: i128,
    letters: Vec<char>,
    numbers_so_far: Vec<i128>,
}

impl<'a> Sampler<'a> {
    pub fn new(pools: &'a Pools, rng: &'a mut Rng, length: usize, is_large: bool) -> Self {
        let reaches = [3, length as i128 + 1, 9, pools.reach];
        let reach = if is_large {
            LARGE.max(pools.reach)
        } else {
            reaches[rng.usize(..reaches.len())]
        };
        let mut letters = Vec::new();
        for _ in 0..rng.usize(2..7) {
            letters.extend(rng.choice(pools.letters.iter().copied()));
        }
        if rng.bool() {
            letters.extend(rng.choice(ORDINARY_LETTERS.chars()));
            letters.extend(rng.choice([' ', letters[0].to_ascii_uppercase(), 'é', ',']));
        }
        Sampler {
            pools,
            rng,
            length,
            reach,
            letters,
            numbers_so_far: Vec::new(),
        }
    }

    /// Sometimes an argument is a near neighbour of an earlier one of its type.
    pub fn arguments(&mut self, shapes: &[Shape]) -> Vec<Value> {
        let mut values: Vec<Value> = Vec::new();
        for shape in shapes {
            let twin = shapes
                .iter()
                .zip(&values)
                .find(|(other, _)| *other == shape);
            let value = match twin {
                Some((_, twin)) if self.one_in(3) => self.neighbour(shape, twin),
                _ => self.value(shape, self.length),
            };
            values.push(value);
        }
        values
    }

    fn value(&mut self, shape: &Shape, length: usize) -> Value {
        match &shape.form {
            Form::Int { min, max } => Value::Int(self.integer(*min, *max)),
            Form::Float => Value::Float(Float(self.float())),
            Form::Bool => Value::Bool(self.rng.bool()),
            Form::Char => Value::Char(self.letter()),
            Form::Text { .. } => Value::Text(self.text(length)),
            Form::Tuple(shapes) => Value::Tuple(self.values(shapes, length)),
            Form::Collection(it) => {
                // The rows of a table are mostly as long as each other.
                let inner = self.rng.usize(1..4);
                let count = match it.kind {
                    CollectionKind::Array(count) => count,
                    _ => self.about(length),
                };
                let items = (0..count).map(|_| self.value(&it.item, inner)).collect();
                Value::List(self.patterned(items))
            }
            Form::Variants { variants, .. } => {
                let variant = &variants[self.rng.usize(..variants.len())];
                variant.value(self.values(&variant.fields, length))
            }
            Form::Boxed(inner) => self.value(inner, length),
            // Only the course can make one. This fits no shape, so the call is dropped.
            Form::Choice(choices) => Value::Text(choices[self.rng.usize(..choices.len())].clone()),
            Form::Library | Form::File => Value::Other(String::new()),
        }
    }

    fn values(&mut self, shapes: &[Shape], length: usize) -> Vec<Value> {
        shapes
            .iter()
            .map(|shape| self.value(shape, length))
            .collect()
    }

    fn integer(&mut self, min: i128, max: i128) -> i128 {
        let known = match self.rng.u8(..8) {
            0 => self.rng.choice(self.numbers_so_far.iter().copied()),
            1 => self.rng.choice(self.pools.integers.iter().copied()),
            _ => None,
        };
        let number = known
            .filter(|it| (min..=max).contains(it))
            .unwrap_or_else(|| {
                // Two of them must add up within a small type.
                let mut high = self.reach.min(max / 2);
                if high > 99 && self.rng.bool() {
                    high = high.isqrt();
                }
                let low = if self.one_in(3) { min.max(-high) } else { 0 };
                self.rng.between(low, high)
            });
        self.numbers_so_far.push(number);
        number
    }

    fn float(&mut self) -> f64 {
        if self.one_in(5) {
            return self.pools.floats[self.rng.usize(..self.pools.floats.len())];
        }
        let largest = self
            .pools
            .floats
            .iter()
            .fold(0.0, |most: f64, it| most.max(*it));
        let reach = if self.rng.bool() {
            self.reach as f64
        } else {
            largest.min(1e9)
        };
        // Quarters are exact, so two right formulas round them alike.
        let quarters = (reach * 4.0) as i128;
        let low = if self.one_in(3) { -quarters } else { 0 };
        self.rng.between(low, quarters) as f64 / 4.0
    }

    fn letter(&mut self) -> char {
        self.letters[self.rng.usize(..self.letters.len())]
    }

    fn text(&mut self, length: usize) -> String {
        if length < 3 || !self.one_in(3) {
            let letters = (0..self.about(length)).map(|_| self.letter()).collect();
            return self.patterned(letters).into_iter().collect();
        }
        let mut words: Vec<String> = Vec::new();
        for _ in 0..length / 2 {
            let known = match self.rng.u8(..3) {
                0 => self.rng.choice(&self.pools.words).cloned(),
                1 => self.rng.choice(&words).cloned(),
                _ => None,
            };
            words.push(known.unwrap_or_else(|| self.text(2)));
        }
        words.join(" ")
    }

    /// Chance seldom sorts or mirrors a list, and many functions care.
    fn patterned<T: Ord + Clone>(&mut self, mut items: Vec<T>) -> Vec<T> {
        match self.rng.u8(..8) {
            0 | 1 => items.sort(),
            2 => {
                let half = items.len() / 2;
                let mirrored: Vec<T> = items[..half].iter().rev().cloned().collect();
                items.splice(items.len() - half.., mirrored);
            }
            _ => {}
        }
        items
    }

    /// The value with one small change.
    pub fn neighbour(&mut self, shape: &Shape, value: &Value) -> Value {
        match (&shape.form, value) {
            (Form::Int { .. }, Value::Int(number)) => Value::Int(number + self.rng.between(-2, 2)),
            (Form::Text { .. }, Value::Text(text)) => {
                let mut letters: Vec<char> = text.chars().collect();
                let own = self.rng.choice(&letters).copied().unwrap_or('a');
                let fresh =
                    [self.letter(), own.to_ascii_uppercase(), own, ' '][self.rng.usize(..4)];
                self.edit(&mut letters, fresh);
                Value::Text(letters.into_iter().collect())
            }
            (Form::Collection(it), Value::List(items)) => {
                let fresh = match self.rng.choice(items) {
                    Some(item) if self.rng.bool() => self.neighbour(&it.item, item),
                    _ => self.value(&it.item, 2),
                };
                let mut items = items.clone();
                self.edit(&mut items, fresh);
                Value::List(items)
            }
            (Form::Tuple(shapes), Value::Tuple(items)) if shapes.len() == items.len() => {
                Value::Tuple(self.neighbours(shapes, items))
            }
            _ => self.value(shape, self.length),
        }
    }

    /// The values, with a small change to one of them.
    pub fn neighbours(&mut self, shapes: &[Shape], values: &[Value]) -> Vec<Value> {
        let mut values = values.to_vec();
        if let Some(index) = self.rng.choice(0..values.len()) {
            values[index] = self.neighbour(&shapes[index], &values[index]);
        }
        values
    }

    fn edit<T: Clone>(&mut self, items: &mut Vec<T>, fresh: T) {
        let Some(index) = self.rng.choice(0..items.len()) else {
            return items.push(fresh);
        };
        match self.rng.u8(..10) {
            0 | 1 => items[index] = fresh,
            2 => items.insert(index, fresh),
            3 => items.push(fresh),
            4 => drop(items.remove(index)),
            5 => items.truncate(index),
            6 => drop(items.drain(..index)),
            7 => items.swap(index, index.saturating_sub(1)),
            8 => self.rng.shuffle(items),
            _ => items.extend_from_within(..),
        }
    }

    fn about(&mut self, length: usize) -> usize {
        if self.one_in(4) {
            self.rng.usize(..=length)
        } else {
            length
        }
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.rng.u8(..count) == 0
    }
}
