//! Sums up a call's reads, so that one which made too many can be told what it read, and where.

use crate::protocol::Place;
use crate::wire::{Wire, put_bytes, take_bytes};
use std::collections::BTreeMap;
use std::panic::Location;

/// A library may have a kind of read that it does not name, so one would not be enough.
const MOST_READ: usize = 3;
const MAX_WAITING: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The line that made the most reads.
    pub place: Place,
    /// The commonest reads with their counts, each as the library gave it to `count_read`.
    pub most_read: Vec<(Vec<u8>, u64)>,
}

#[derive(Default)]
pub struct Counts {
    /// The reads that are not counted yet, encoded. Most calls end before they need to be.
    waiting: Vec<u8>,
    /// For each of those, its place and where it ends.
    ends: Vec<(&'static Location<'static>, usize)>,
    /// By the line and the file, encoded.
    places: Counter,
    reads: Counter,
}

type Counter = BTreeMap<Vec<u8>, u64>;

impl Counts {
    pub fn add(&mut self, place: &'static Location, put: &dyn Fn(&mut Vec<u8>)) {
        put(&mut self.waiting);
        self.ends.push((place, self.waiting.len()));
        if self.ends.len() == MAX_WAITING {
            self.count_waiting();
        }
    }

    fn count_waiting(&mut self) {
        let mut start = 0;
        for (place, end) in self.ends.drain(..) {
            let place = [&place.line().to_be_bytes(), place.file().as_bytes()].concat();
            *self.places.entry(place).or_default() += 1;
            *self
                .reads
                .entry(self.waiting[start..end].to_vec())
                .or_default() += 1;
            start = end;
        }
        self.waiting.clear();
    }

    pub fn sum_up(mut self) -> Option<Tally> {
        self.count_waiting();
        let (place, _) = self.places.iter().max_by_key(|(_, count)| **count)?;
        let (line, file) = place.split_first_chunk()?;
        let mut most_read: Vec<(Vec<u8>, u64)> = Vec::new();
        for (read, &count) in &self.reads {
            let rank = most_read.partition_point(|(_, other)| *other >= count);
            most_read.insert(rank, (read.clone(), count));
            most_read.truncate(MOST_READ);
        }
        Some(Tally {
            place: Place {
                file: String::from_utf8_lossy(file).replace('\\', "/"),
                line: u32::from_be_bytes(*line),
            },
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
