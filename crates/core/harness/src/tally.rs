//! Sums up a call's reads, so that one which made too many can be told what it read, and where.

use crate::protocol::Place;
use crate::wire::{Wire, put_bytes, take_bytes};
use std::collections::BTreeMap;
use std::panic::Location;

/// A library may have a kind of read that it does not name, so one would not be enough.
const MOST_READ: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The line that made the most reads.
    pub place: Place,
    /// The commonest reads with their counts, each as the library gave it to `count_read`.
    pub most_read: Vec<(Vec<u8>, u64)>,
}

#[derive(Default)]
pub struct Counts {
    places: BTreeMap<(u32, &'static str), u64>,
    reads: BTreeMap<Vec<u8>, u64>,
}

impl Counts {
    pub fn add(&mut self, place: &'static Location, read: Vec<u8>) {
        *self.places.entry((place.line(), place.file())).or_default() += 1;
        *self.reads.entry(read).or_default() += 1;
    }

    pub fn sum_up(self) -> Option<Tally> {
        let ((line, file), _) = self.places.into_iter().max_by_key(|it| it.1)?;
        let mut most_read: Vec<_> = self.reads.into_iter().collect();
        most_read.sort_by_key(|it| std::cmp::Reverse(it.1));
        most_read.truncate(MOST_READ);
        let file = file.replace('\\', "/");
        Some(Tally {
            place: Place { file, line },
            most_read,
        })
    }
}

impl Wire for Tally {
    fn put(&self, out: &mut Vec<u8>) {
        (self.place.file.as_str(), self.place.line).put(out);
        for (read, count) in &self.most_read {
            put_bytes(read, out);
            count.put(out);
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (file, line) = Wire::take(input)?;
        let most_read = std::iter::from_fn(|| Some((take_bytes(input)?, u64::take(input)?)));
        Some(Tally {
            place: Place { file, line },
            most_read: most_read.take(MOST_READ).collect(),
        })
    }
}
