//! Seeded values of any shape, and near neighbours of a given value.

use super::pools::{ORDINARY_LETTERS, Pools};
use super::text;
use crate::cases::shape::{CollectionKind, Form, Shape, Variant};
use harness::Rng;
use harness::value::{Float, Value};

/// The largest number of a large input, unless the checkpoints go further.
const LARGE: i128 = 2000;
/// Of a recursive value. It bounds the depth, which a reader of values limits.
const MAX_BRANCHES: usize = 24;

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
    /// Whether most of its numbers are at the ends of their types.
    has_extremes: bool,
    /// If there are any, all its texts are among them.
    few_texts: Vec<String>,
    /// If there are any, all its numbers are these, as far as they fit. `None` is the end of a byte.
    few_numbers: Vec<Option<i128>>,
    /// Whether a number that stands alone is one that an earlier argument holds.
    seeks_held_numbers: bool,
    /// Whether all its numbers are below 0, as far as they can be.
    is_negative: bool,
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
        for _ in 0..rng.usize(..3) {
            letters.extend(rng.choice(pools.marks.iter().copied()));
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
            has_extremes: false,
            few_texts: Vec::new(),
            few_numbers: Vec::new(),
            seeks_held_numbers: false,
            is_negative: false,
        }
    }

    /// Keeps its numbers within `reach`, so that the calls of a run meet the same few.
    pub fn reaching(self, reach: i128) -> Self {
        Sampler { reach, ..self }
    }

    pub fn with_extremes(self, has_extremes: bool) -> Self {
        Sampler {
            has_extremes,
            ..self
        }
    }

    /// Has it take all texts from some of these, and often all numbers from a few telling ones.
    pub fn with_few_values(mut self, texts: &[String]) -> Self {
        self.few_texts = texts.to_vec();
        self.rng.shuffle(&mut self.few_texts);
        self.few_texts
            .truncate(self.rng.usize(2..=self.length.max(2)));
        (self.seeks_held_numbers, self.is_negative) = (self.rng.bool(), self.one_in(5));
        if self.rng.bool() {
            let (small, limits) = (
                [Some(0), Some(1), Some(2), None, None],
                &self.pools.integers,
            );
            for _ in 0..self.rng.usize(2..5) {
                let limit = self.rng.choice(limits).filter(|_| self.rng.bool());
                let small = small[self.rng.usize(..small.len())];
                self.few_numbers.push(limit.copied().or(small));
            }
        }
        self
    }

    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// Sometimes an argument is a near neighbour, a shuffle or a piece of an earlier one of its type.
    pub fn arguments(&mut self, shapes: &[Shape]) -> Vec<Value> {
        let mut values: Vec<Value> = Vec::new();
        for shape in shapes {
            let twin = shapes
                .iter()
                .zip(&values)
                .find(|(other, _)| *other == shape);
            let held = Vec::from_iter(
                (values
                    .iter()
                    .flat_map(Value::parts)
                    .flat_map(Value::descendants))
                .filter(|part| matches!((&shape.form, part), (Form::Text { .. }, Value::Text(_)))),
            );
            let value = match twin {
                // Chance seldom spells a name that an earlier argument holds.
                _ if !held.is_empty() && !self.one_in(3) => {
                    held[self.rng.usize(..held.len())].clone()
                }
                _ if self.seeks_held_numbers
                    && matches!(shape.form, Form::Int { .. })
                    && !self.numbers_so_far.is_empty() =>
                {
                    let held = self.numbers_so_far.len();
                    Value::Int(self.numbers_so_far[self.rng.usize(..held)])
                }
                Some((_, twin)) if self.one_in(3) => self.neighbour(shape, twin),
                Some((_, Value::Text(text)))
                    if matches!(shape.form, Form::Text { .. }) && self.one_in(3) =>
                {
                    Value::Text(self.piece(&Vec::from_iter(text.chars())).iter().collect())
                }
                Some((_, Value::List(items))) if self.one_in(4) => {
                    let mut items = items.clone();
                    self.rng.shuffle(&mut items);
                    Value::List(items)
                }
                Some((_, Value::List(items))) if self.one_in(4) => {
                    Value::List(self.piece(items).to_vec())
                }
                _ => self.value(shape, self.length),
            };
            values.push(value);
        }
        values
    }

    fn piece<'b, T>(&mut self, items: &'b [T]) -> &'b [T] {
        let length = self.rng.usize(1..4).min(items.len());
        &items[self.rng.usize(..=items.len() - length)..][..length]
    }

    fn value(&mut self, shape: &Shape, length: usize) -> Value {
        match &shape.form {
            // A usize is mostly a position or a length.
            Form::Int { min, max }
                if self.has_extremes && shape.rust != "usize" && !self.one_in(3) =>
            {
                let ends = [*max, max / 2 + 1, *min, if *min < 0 { -1 } else { max - 1 }];
                Value::Int(ends[self.rng.usize(..ends.len())])
            }
            Form::Int { min, max } => Value::Int(self.integer(*min, *max)),
            Form::Float => Value::Float(Float(self.float())),
            Form::Bool => Value::Bool(self.rng.bool()),
            Form::Char => Value::Char(self.letter()),
            Form::Text { .. } if !self.few_texts.is_empty() => {
                // Mostly another than the last, so that few edges are loops.
                let count = self.few_texts.len();
                let skipped = self.rng.usize(..count.max(2) - 1) + usize::from(!self.one_in(8));
                self.few_texts.rotate_left(skipped % count);
                Value::Text(self.few_texts[0].clone())
            }
            Form::Text { .. } => Value::Text(self.text(length)),
            Form::Tuple(shapes) => Value::Tuple(self.values(shapes, length)),
            Form::Recursive(knot) => self.value(knot.shape(), length),
            Form::Collection(list) if list.item.is_recursive() => {
                let count = self.rng.usize(..=length.min(3 + length / 6));
                let shares = self.shares(length - count.min(length), count);
                Value::List(
                    shares
                        .into_iter()
                        .map(|share| self.value(&list.item, share))
                        .collect(),
                )
            }
            Form::Variants {
                variants,
                is_declared,
            } if shape.is_recursive() => {
                self.branching(variants, length.min(MAX_BRANCHES), *is_declared)
            }
            Form::Collection(it) => {
                // The rows of a table are mostly as long as each other.
                let inner = self.rng.usize(1..4);
                let count = match it.kind {
                    CollectionKind::Array(count) => count,
                    _ => self.about(length),
                };
                // Positions are often a permutation, which chance seldom makes.
                if it.item.rust == "usize" && self.one_in(4) {
                    let mut positions = Vec::from_iter((0..count as i128).map(Value::Int));
                    self.rng.shuffle(&mut positions);
                    return Value::List(positions);
                }
                let items = (0..count).map(|_| self.value(&it.item, inner)).collect();
                Value::List(self.patterned(items))
            }
            Form::Variants { variants, .. } => {
                let variant = &variants[self.rng.usize(..variants.len())];
                variant.value(self.values(&variant.fields, length))
            }
            Form::Boxed(inner) => self.value(inner, length),
            Form::Choice(choices) => Value::Text(choices[self.rng.usize(..choices.len())].clone()),
            // Only the course can make one. This fits no shape, so the call is dropped.
            Form::Library | Form::File => Value::Other(String::new()),
        }
    }

    /// A part of a recursive value, with about `branches` more such parts below it.
    fn branching(&mut self, variants: &[Variant], branches: usize, is_counted: bool) -> Value {
        let fitting = variants
            .iter()
            .filter(|variant| variant.is_recursive() == (branches > 0));
        let has_number = |variant: &&Variant| {
            variant
                .fields
                .iter()
                .any(|field| matches!(field.form, Form::Int { .. }))
        };
        let wants_number = self.has_extremes
            && branches == 0
            && fitting.clone().any(|variant| has_number(&variant));
        let fitting = fitting.filter(|variant| !wants_number || has_number(variant));
        let variant = self.rng.choice(fitting).unwrap_or(&variants[0]);
        let inner = variant
            .fields
            .iter()
            .filter(|field| field.is_recursive())
            .count();
        let is_list = |field: &Shape| matches!(field.form, Form::Collection(_));
        // A list counts its own items.
        let used = usize::from(is_counted && !variant.fields.iter().any(is_list));
        let mut shares = self
            .shares(branches.saturating_sub(used), inner)
            .into_iter();
        // Chance never makes all the parts of a tree alike, and many functions care.
        let (is_uniform, mut fields) = (self.one_in(6), Vec::new());
        for field in &variant.fields {
            let earlier = variant
                .fields
                .iter()
                .zip(&fields)
                .find(|(other, _)| *other == field);
            fields.push(match earlier {
                _ if !field.is_recursive() => self.value(field, 2),
                Some((_, earlier)) if is_uniform => Value::clone(earlier),
                _ if is_uniform => self.value(field, branches.saturating_sub(used).div_ceil(inner)),
                _ => self.value(field, shares.next().unwrap_or_default()),
            });
        }
        variant.value(fields)
    }

    /// `total`, parted unevenly among so many.
    fn shares(&mut self, total: usize, count: usize) -> Vec<usize> {
        let mut cuts = Vec::from_iter((1..count).map(|_| self.rng.usize(..=total)));
        cuts.extend([0, total]);
        cuts.sort_unstable();
        cuts.windows(2)
            .map(|pair| pair[1] - pair[0])
            .take(count)
            .collect()
    }

    fn values(&mut self, shapes: &[Shape], length: usize) -> Vec<Value> {
        shapes
            .iter()
            .map(|shape| self.value(shape, length))
            .collect()
    }

    fn integer(&mut self, min: i128, max: i128) -> i128 {
        let known = match self.rng.u8(..8) {
            _ if !self.few_numbers.is_empty() => {
                let few = self.few_numbers[self.rng.usize(..self.few_numbers.len())];
                few.or((max <= 255).then_some(max))
            }
            0 => self.rng.choice(self.numbers_so_far.iter().copied()),
            1 => self.rng.choice(self.pools.integers.iter().copied()),
            // A byte is small enough for its end to be an ordinary number.
            2 if max <= 255 && self.one_in(3) => Some(max),
            2 if max <= 255 => Some(self.rng.between(min, max)),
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
        let number = if self.is_negative && min < 0 {
            (-number.abs() - 1).max(min)
        } else {
            number
        };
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

    /// Chance seldom sorts, mirrors or repeats a list, and many functions care.
    fn patterned<T: Ord + Clone>(&mut self, mut items: Vec<T>) -> Vec<T> {
        match self.rng.u8(..8) {
            0 | 1 => items.sort(),
            2 => {
                let half = items.len() / 2;
                let mirrored: Vec<T> = items[..half].iter().rev().cloned().collect();
                items.splice(items.len() - half.., mirrored);
            }
            3 => {
                let period = self.rng.usize(1..3);
                items = Vec::from_iter((0..items.len()).map(|index| items[index % period].clone()));
            }
            _ => {}
        }
        items
    }

    /// The value with one small change.
    pub fn neighbour(&mut self, shape: &Shape, value: &Value) -> Value {
        match (&shape.form, value) {
            (Form::Int { min, max }, Value::Int(number)) => {
                Value::Int((number + self.rng.between(-2, 2)).clamp(*min, *max))
            }
            (Form::Text { .. }, Value::Text(text)) if text::has_pieces(text) && !self.one_in(4) => {
                Value::Text(text::changed(text, self.pools, self.rng))
            }
            (Form::Recursive(knot), _) => self.neighbour(knot.shape(), value),
            (Form::Boxed(inner), _) => self.neighbour(inner, value),
            (Form::Variants { variants, .. }, _)
                if !value.parts().is_empty() && !self.one_in(4) =>
            {
                let variant = variants
                    .iter()
                    .find(|variant| Some(variant.name()) == value.name());
                let fields = variant.and_then(|variant| variant.fields_of(value));
                match variant
                    .zip(fields)
                    .filter(|(variant, fields)| variant.fields.len() == fields.len())
                {
                    Some((variant, fields)) => {
                        let fields = Vec::from_iter(fields.into_iter().cloned());
                        variant.value(self.neighbours(&variant.fields, &fields))
                    }
                    None => self.value(shape, self.length),
                }
            }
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

    pub fn one_in(&mut self, count: u8) -> bool {
        self.rng.u8(..count) == 0
    }
}
