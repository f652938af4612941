//! The numbers, letters and words from which an exercise's inputs are made, and its tiny values.

use crate::cases::contract::Contract;
use crate::cases::literals::Literals;
use crate::cases::shape::{CollectionKind, Form, Shape, Variant};
use harness::value::{Float, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Even an exponential algorithm is quick on numbers up to this.
const MODEST: i128 = 25;
/// A larger literal in a solution, such as a modulus, is no guide to its inputs.
const MAX_SOLUTION_LITERAL: i128 = 100_000;
const TINY_INTEGERS: [i128; 7] = [0, 1, 2, -1, 3, -2, 4];
pub const ORDINARY_LETTERS: &str =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ,.!-_'é";

pub struct Pools {
    /// The size of number that the checkpoints show to be within the contract.
    pub reach: i128,
    /// The literals, their neighbours and their first multiples.
    pub integers: Vec<i128>,
    pub floats: Vec<f64>,
    /// Never empty.
    pub letters: Vec<char>,
    /// The letters that the solution looks for.
    pub marks: Vec<char>,
    pub words: Vec<String>,
    /// The words that both the solution and the contract have.
    pub sought: Vec<String>,
    /// By its Rust, what a recursive type is built from in place of its leaves.
    pub branches: BTreeMap<String, Vec<Value>>,
    /// The solution's and the contract's numbers, and their neighbours.
    pub limits: Vec<i128>,
    /// Whether the solution reads numbers that may have a minus.
    pub parses_signs: bool,
}

impl Pools {
    pub fn new(checkpoints: &[String], solution: &str, contract: &Contract) -> Pools {
        let (shown, mut used) = (
            Literals::of(&checkpoints.join("\n")),
            Literals::of(solution),
        );
        used.integers.extend(contract.numbers());
        let reach = shown
            .integers
            .last()
            .map_or(MODEST, |&most| MODEST.max(most + 2));
        let thresholds = used
            .integers
            .iter()
            .filter(|&&it| it <= MAX_SOLUTION_LITERAL.max(reach));
        let mut integers = Vec::new();
        for &literal in thresholds.clone().chain(&shown.integers) {
            integers.extend([literal, literal - 1, literal + 1, -literal]);
        }
        let limits = (thresholds.clone()).flat_map(|&limit| [(limit - 1).max(0), limit, limit + 1]);
        let ends = [31, 32, 63, 64, 70]
            .into_iter()
            .flat_map(|bits| [(1 << bits) - 1, 1 << bits]);
        let limits = limits.chain(ends.filter(|_| contract.speaks_of_overflow()));
        let limits = Vec::from_iter(BTreeSet::from_iter(limits));
        for &literal in thresholds {
            integers.extend((2..=5).map(|times| literal * times));
        }
        if contract.mentions(&["any usize", "usize max"]) {
            integers.push(u64::MAX.into());
        }
        let mut floats = vec![0.0, 1.0, 0.5, -1.0, 2.0];
        for literal in shown.floats.iter().chain(&used.floats) {
            floats.extend([*literal, literal - 0.25, literal + 0.25, -literal]);
        }
        let mut letters: Vec<char> = shown.letters.union(&used.letters).copied().collect();
        if letters.len() < 2 {
            letters.extend(['a', 'b']);
        }
        // Plain letters make the clearest examples, and the first few make the tiny ones.
        letters.sort_by_key(|letter| !letter.is_ascii_lowercase());
        if solution.contains(".lines()") {
            letters.push('\n');
        }
        let mut marks = Vec::from_iter(used.marks.iter().copied());
        if contract.mentions(&["whitespace", "white space"]) || marks.contains(&'\n') {
            marks.extend([' ', '\t', '\n']);
            letters.extend([' ', '\t']);
        }
        if marks.contains(&' ') && contract.mentions(&["other character*", "anything else"]) {
            marks.push('\t');
        }
        if solution.contains(".chars().count()") {
            marks.extend(['€'; 3]);
        }
        if contract.mentions(&["byte*", "unicode", "utf*", "accent*"]) {
            marks.extend(['é'; 3]);
        }
        if contract.mentions(&["byte*", "unicode", "utf*", "character*", "chars"]) {
            marks.push('€');
        }
        // std has a test for each of these kinds, and another that takes only ASCII.
        if contract.mentions(&["ascii"]) {
            marks.extend(['É', 'é', '٣']);
            letters.push('É');
        }
        // A text that the solution names or searches is a piece of the answer, not a word to match.
        let is_own_table = |text: &&String| {
            [format!("{text:?}."), format!(" = {text:?}")]
                .iter()
                .any(|it| solution.contains(it))
        };
        let texts = shown
            .texts
            .iter()
            .chain(used.texts.iter().filter(|it| !is_own_table(it)));
        let is_sought = |text: &&String| {
            text.chars().all(char::is_alphabetic) && text.len() > 1 && contract.mentions(&[text])
        };
        Pools {
            sought: used.texts.iter().filter(is_sought).cloned().collect(),
            reach,
            parses_signs: solution.contains(".parse")
                && ["i32", "i64"].iter().any(|name| solution.contains(name)),
            limits,
            marks,
            branches: BTreeMap::new(),
            integers,
            floats,
            letters,
            words: texts
                .flat_map(|it| it.split_whitespace())
                .map(str::to_string)
                .collect(),
        }
    }

    /// Every value of a number, a letter or a word that is worth trying by itself.
    pub fn sweep(&self, shape: &Shape, most: i128) -> Vec<Value> {
        let letters = || self.letters.iter().copied().chain(ORDINARY_LETTERS.chars());
        match shape.form {
            Form::Int { .. } => {
                let numbers = self.integers.iter().copied().chain(-5..=most);
                numbers.map(Value::Int).collect()
            }
            Form::Float => self
                .floats
                .iter()
                .map(|&it| Value::Float(Float(it)))
                .collect(),
            Form::Char => letters().map(Value::Char).collect(),
            Form::Text { .. } => {
                let words = self
                    .words
                    .iter()
                    .cloned()
                    .chain(letters().map(String::from));
                words.map(Value::Text).collect()
            }
            _ => self.tiny(shape, 12),
        }
    }

    /// At most that many of the smallest values.
    pub fn tiny(&self, shape: &Shape, most: usize) -> Vec<Value> {
        let mut values: Vec<Value> = match &shape.form {
            Form::Int { min, .. } => {
                let numbers = TINY_INTEGERS.into_iter().filter(|it| it >= min);
                numbers.map(Value::Int).collect()
            }
            Form::Float => self.floats[..5]
                .iter()
                .map(|&it| Value::Float(Float(it)))
                .collect(),
            Form::Bool => vec![Value::Bool(false), Value::Bool(true)],
            Form::Char => self.letters.iter().copied().map(Value::Char).collect(),
            Form::Text { .. } => {
                let letters = &self.letters[..self.letters.len().min(3)];
                let texts = short_lists(letters).into_iter();
                texts
                    .map(|it| Value::Text(it.into_iter().collect()))
                    .collect()
            }
            Form::Tuple(shapes) => self
                .combinations(shapes, most)
                .into_iter()
                .map(Value::Tuple)
                .collect(),
            Form::Collection(it) => {
                let lists = match it.kind {
                    CollectionKind::Array(length) => {
                        self.combinations(&vec![it.item.clone(); length], most)
                    }
                    _ => short_lists(&self.tiny(&it.item, 3)),
                };
                lists.into_iter().map(Value::List).collect()
            }
            Form::Variants { variants, .. } => {
                let each = most.div_ceil(variants.len());
                let values = variants.iter().flat_map(|variant| {
                    let fields = self.combinations(&variant.fields, each);
                    fields.into_iter().map(|fields| variant.value(fields))
                });
                values.collect()
            }
            Form::Boxed(inner) => self.tiny(inner, most),
            Form::Recursive(knot) => match self.branches.get(&shape.rust) {
                Some(branches) => branches.clone(),
                None => self.tiny(&leaves_of(knot.shape()), most.min(5)),
            },
            Form::Choice(choices) => choices.iter().cloned().map(Value::Text).collect(),
            Form::Library | Form::File => Vec::new(),
        };
        values.truncate(most);
        values
    }

    /// For two texts, such as a pattern and a word: each letter that the solution looks for, with each.
    pub fn pairs_of_marks(&self, shapes: &[Shape]) -> Vec<Vec<Value>> {
        const MAX_MARKS: usize = 8;
        let is_text = |shape: &Shape| matches!(shape.form, Form::Text { .. });
        if shapes.len() != 2 || !shapes.iter().all(is_text) {
            return Vec::new();
        }
        let marks = BTreeSet::from_iter(&self.marks)
            .into_iter()
            .rev()
            .take(MAX_MARKS);
        let texts = Vec::from_iter(marks.map(|mark| Value::Text(mark.to_string())));
        extended(&extended(&[Vec::new()], &texts), &texts)
    }

    /// Every way to give each shape one of its tiniest values, with as many of those as `most` allows.
    pub fn combinations(&self, shapes: &[Shape], most: usize) -> Vec<Vec<Value>> {
        let mut choices: Vec<Vec<Value>> = shapes.iter().map(|it| self.tiny(it, most)).collect();
        let count = |choices: &[Vec<Value>]| {
            choices
                .iter()
                .fold(1, |all: usize, it| all.saturating_mul(it.len()))
        };
        while count(&choices) > most {
            choices
                .iter_mut()
                .max_by_key(|it| it.len())
                .and_then(Vec::pop);
        }
        choices
            .iter()
            .fold(vec![Vec::new()], |lists, choice| extended(&lists, choice))
    }
}

/// The shape of those of its values that hold no other of their type.
fn leaves_of(shape: &Shape) -> Shape {
    let mut leaves = shape.clone();
    match &mut leaves.form {
        Form::Variants { variants, .. } if variants.iter().all(Variant::is_recursive) => {
            let fields = variants.iter_mut().flat_map(|variant| &mut variant.fields);
            fields.for_each(|field| *field = leaves_of(field));
        }
        Form::Variants { variants, .. } => variants.retain(|variant| !variant.is_recursive()),
        Form::Collection(list) if list.item.is_recursive() => {
            (list.kind, list.item.form) = (CollectionKind::Array(0), Form::Bool);
        }
        Form::Boxed(inner) => **inner = leaves_of(inner),
        // It has none, and neither has this.
        Form::Recursive(_) => leaves.form = Form::Library,
        _ => {}
    }
    leaves
}

/// Every list of up to three of the items, shortest first.
fn short_lists<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let lengths =
        std::iter::successors(Some(vec![Vec::new()]), |lists| Some(extended(lists, items)));
    lengths.take(4).flatten().collect()
}

/// Each list with each item added to it.
fn extended<T: Clone>(lists: &[Vec<T>], items: &[T]) -> Vec<Vec<T>> {
    let mut longer = Vec::new();
    for list in lists {
        longer.extend(
            items
                .iter()
                .map(|item| [&list[..], std::slice::from_ref(item)].concat()),
        );
    }
    longer
}
