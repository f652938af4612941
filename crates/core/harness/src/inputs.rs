//! What a teacher's own generator of inputs fills in.

use crate::value::Value;
use crate::wire::Wire;
use std::fmt::Debug;

/// The inputs of one exercise. The record is sorted by size, but for those to `show_first`.
#[derive(Default)]
pub struct Inputs {
    pub(crate) added: Vec<Input>,
    /// The numbers that `add_rare` is to use.
    pub(crate) rare: Vec<u32>,
    /// The sizes that `add_growing` is to use.
    pub(crate) sizes: Vec<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Input {
    /// The arguments as `{:?}` spells them, or a whole call.
    pub text: String,
    pub is_call: bool,
    pub tags: Vec<String>,
    pub max_reads: Option<u64>,
    pub is_shown_first: bool,
    /// As `{:?}` spells it, or empty.
    pub for_picture: String,
    /// Rust to show in place of the whole call, or empty.
    pub written_as: String,
    /// Its place in the pool, if it is a rare input, or its size if it is a growing one.
    pub number: Option<u32>,
}

impl Inputs {
    /// One call of the function: its only argument, or a tuple of all of them.
    pub fn add(&mut self, arguments: impl Debug) -> &mut Input {
        self.push(format!("{arguments:?}"), false)
    }

    /// One call, written out: `decode("3a")`, or for a type, `Stack::new().push(4).pop()`. Each
    /// method is called on the same value, and what each returns is compared.
    pub fn add_call(&mut self, call: &str) -> &mut Input {
        self.push(call.to_string(), true)
    }

    /// Adds a call for each line of the text, to be shown first and in that order.
    pub fn add_listed(&mut self, text: &str) {
        for call in Inputs::lines(text) {
            self.add_call(call).show_first();
        }
    }

    /// Those that are not blank, and do not begin with `#`.
    pub fn lines(text: &str) -> impl Iterator<Item = &str> {
        let lines = text.lines().map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    /// Offers a large pool of inputs, the smallest first: `add` adds the one with a given number, if
    /// there is one. Only those that show the corpus's `rare` mistakes are recorded.
    pub fn add_rare(&mut self, add: impl FnMut(&mut Inputs, u32)) {
        let numbers = std::mem::take(&mut self.rare);
        self.add_numbered(numbers, add);
    }

    /// Offers inputs on which `growth` is checked: `add` adds one of the size that it is given.
    /// `words` say what they are like, as in "the list is sorted".
    pub fn add_growing(&mut self, words: &str, mut add: impl FnMut(&mut Inputs, usize)) {
        let before = self.added.len();
        self.add_numbered(self.sizes.clone(), |inputs, size| {
            add(inputs, size as usize)
        });
        for input in &mut self.added[before..] {
            input.tags = vec![words.to_string()];
        }
    }

    fn add_numbered(&mut self, numbers: Vec<u32>, mut add: impl FnMut(&mut Inputs, u32)) {
        for number in numbers {
            let before = self.added.len();
            add(self, number);
            for input in &mut self.added[before..] {
                input.number = Some(number);
            }
        }
    }

    fn push(&mut self, text: String, is_call: bool) -> &mut Input {
        self.added.push(Input {
            text,
            is_call,
            ..Input::default()
        });
        self.added.last_mut().expect("one was just added")
    }
}

impl Input {
    /// Says what is special about this input, such as "the list is sorted".
    pub fn tag(&mut self, words: &str) -> &mut Input {
        self.tags.push(words.to_string());
        self
    }

    pub fn tag_if(&mut self, applies: bool, words: &str) -> &mut Input {
        if applies { self.tag(words) } else { self }
    }

    /// Hands the call's picture a value that only a solution can work out, such as a route.
    pub fn for_picture(&mut self, value: impl Debug) -> &mut Input {
        self.for_picture = Value::parse(&format!("{value:?}")).to_string();
        self
    }

    /// Fails an answer that does more work than this, where a library counts work.
    pub fn max_reads(&mut self, reads: u64) -> &mut Input {
        self.max_reads = Some(reads);
        self
    }

    /// Shorter Rust for the same call, such as a loop that builds a long list, to show in a report.
    pub fn written_as(&mut self, source: &str) -> &mut Input {
        self.written_as = source.to_string();
        self
    }

    /// Puts this call before shorter ones, on which a mistake would show less. Such calls keep
    /// the order in which they were added.
    pub fn show_first(&mut self) -> &mut Input {
        self.is_shown_first = true;
        self
    }
}

impl Wire for Input {
    fn put(&self, out: &mut Vec<u8>) {
        (self.text.as_str(), self.is_call, self.max_reads).put(out);
        self.tags.put(out);
        self.is_shown_first.put(out);
        self.for_picture.put(out);
        (self.written_as.as_str(), self.number).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (text, is_call, max_reads) = Wire::take(input)?;
        Some(Input {
            text,
            is_call,
            tags: Wire::take(input)?,
            max_reads,
            is_shown_first: Wire::take(input)?,
            for_picture: Wire::take(input)?,
            written_as: Wire::take(input)?,
            number: Wire::take(input)?,
        })
    }
}
