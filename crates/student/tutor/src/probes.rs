//! The probes of a traced copy: where each goes, and which of them rustc has refused.

use runner::{Refusal, marked_probe};

/// After this many builds, the variables are given up and only the lines are traced.
const MAX_ROUNDS: usize = 12;
/// For these errors rustc names every probe that is at fault. For the others, only the first.
const BORROWED_NOW: [&str; 2] = ["E0502", "E0503"];

/// The number of the variable that stands for what a function returns.
pub const RETURNED: usize = 0;

pub struct File {
    /// That of its exercise in the week.
    pub index: usize,
    pub path: String,
    pub text: String,
    /// In the order of the text.
    pub insertions: Vec<Insertion>,
}

/// A place where a step is recorded.
pub struct Site {
    pub file: usize,
    /// Counted from 1.
    pub line: usize,
    pub function: String,
    pub moment: Moment,
    /// The variables that are in scope.
    pub scope: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Entry,
    /// The line is about to run.
    Line,
    Return,
}

/// Code for the copy. It holds no line end, so every line keeps its number.
pub struct Insertion {
    pub offset: usize,
    pub code: String,
    /// `None` if it cannot be left out.
    pub probe: Option<usize>,
}

/// Insertions that stay or go together.
pub struct Probe {
    /// It goes if that one does.
    pub inside: Option<usize>,
    pub reads: Option<Read>,
    pub is_dropped: bool,
}

/// Where a probe reads a variable.
#[derive(Clone, Copy)]
pub struct Read {
    pub variable: usize,
    /// How often the variable has been assigned to, earlier in the text.
    pub assignments: usize,
    pub offset: usize,
    pub block_end: usize,
}

pub struct Probes {
    pub files: Vec<File>,
    pub sites: Vec<Site>,
    /// Each variable's name, by its number.
    pub names: Vec<String>,
    pub all: Vec<Probe>,
    rounds: usize,
}

impl Default for Probes {
    fn default() -> Probes {
        Probes {
            files: Vec::new(),
            sites: Vec::new(),
            names: vec!["returns".to_string()],
            all: Vec::new(),
            rounds: 0,
        }
    }
}

impl Probes {
    /// Each file's index in the week, and its text with the probes that are left.
    pub fn sources(&self) -> impl Iterator<Item = (usize, String)> {
        self.files.iter().map(|file| {
            let (mut source, mut end) = (String::new(), 0);
            for Insertion {
                offset,
                code,
                probe,
            } in &file.insertions
            {
                source += &file.text[std::mem::replace(&mut end, *offset)..*offset];
                match *probe {
                    None => source += &marked_probe(usize::MAX, code),
                    Some(probe) if self.is_kept(probe) => source += &marked_probe(probe, code),
                    Some(_) => {}
                }
            }
            (file.index, source + &file.text[end..])
        })
    }

    fn is_kept(&self, probe: usize) -> bool {
        let Probe {
            inside, is_dropped, ..
        } = self.all[probe];
        !is_dropped && inside.is_none_or(|outer| self.is_kept(outer))
    }

    /// Returns whether anything was left to drop.
    pub fn drop_refused(&mut self, refusals: &[Refusal]) -> bool {
        let kept = |it: &Probes| it.all.iter().filter(|it| !it.is_dropped).count();
        let before = kept(self);
        self.rounds += 1;
        for Refusal { code, at, others } in refusals {
            match at.filter(|&it| it < self.all.len()) {
                Some(probe) if BORROWED_NOW.contains(&&**code) => self.all[probe].is_dropped = true,
                Some(probe) => self.drop_from(probe),
                None => others.iter().for_each(|&probe| self.drop_from(probe)),
            }
        }
        // An error that points at no probe is first put down to those that change the code's shape.
        if kept(self) == before {
            let reshaping = self.all.iter_mut().filter(|it| it.reads.is_none());
            reshaping.for_each(|it| it.is_dropped = true);
        }
        if kept(self) == before || self.rounds >= MAX_ROUNDS {
            self.all.iter_mut().for_each(|it| it.is_dropped = true);
        }
        kept(self) < before
    }

    /// A value that is gone stays so to the end of the block, or until it is assigned to.
    fn drop_from(&mut self, first: usize) {
        let Some(probe) = self.all.get_mut(first) else {
            return;
        };
        probe.is_dropped = true;
        let Some(refused) = probe.reads.filter(|it| it.variable != RETURNED) else {
            return;
        };
        for probe in &mut self.all {
            probe.is_dropped |= probe.reads.is_some_and(|it| {
                (it.variable, it.assignments) == (refused.variable, refused.assignments)
                    && (refused.offset..=refused.block_end).contains(&it.offset)
            });
        }
    }
}
