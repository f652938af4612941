//! Finds passages of code in other text, however they were laid out, quoted or commented there.

/// A shorter line, such as `} else {`, says nothing of where it came from.
const MIN_LINE_BYTES: usize = 8;
/// Less than this is an idiom, which any lesson may show.
const MIN_LINES: usize = 2;
const MIN_BYTES: usize = 30;
const MIN_LONE_BYTES: usize = 16;
/// A copy may differ from the passage by a slip or a later change.
const FOUND_PERCENT: usize = 85;
/// How much may stand between a copy's lines, beyond twice the passage itself.
const SLACK_BYTES: usize = 400;

/// Text without what layout and quoting change: white space, commas, and a string's escapes.
pub fn squeeze(text: &[u8]) -> Vec<u8> {
    let mut squeezed = Vec::with_capacity(text.len());
    let mut is_escaped = false;
    for &byte in text {
        match byte {
            b' ' | b'\t' | b'\r' | b'\n' | b',' | b'\\' => {}
            b'n' | b'r' | b't' if is_escaped => {}
            _ => squeezed.push(byte),
        }
        is_escaped = byte == b'\\';
    }
    squeezed
}

pub struct Passage {
    lines: Vec<Vec<u8>>,
    /// The length of the code from which the lines were picked.
    reach: usize,
}

impl Passage {
    /// Of those squeezed `lines` that are secret. `None` if they are too little to recognise.
    pub fn new(mut lines: Vec<Vec<u8>>, is_secret: impl Fn(&[u8]) -> bool) -> Option<Passage> {
        let reach = lines.iter().map(Vec::len).sum();
        lines.retain(|line| line.len() >= MIN_LINE_BYTES && is_secret(line));
        lines.sort();
        lines.dedup();
        let passage = Passage { lines, reach };
        (passage.lines.len() >= MIN_LINES && passage.size() >= MIN_BYTES).then_some(passage)
    }

    /// One line that is secret by itself. `None` if any text could have it by chance.
    pub fn of_line(line: Vec<u8>) -> Option<Passage> {
        (line.len() >= MIN_LONE_BYTES).then(|| Passage {
            reach: line.len(),
            lines: vec![line],
        })
    }

    fn size(&self) -> usize {
        self.lines.iter().map(Vec::len).sum()
    }

    /// The most of it that stands close together, given where each line was found, in order.
    fn percent_found(&self, hits: &[Hit]) -> usize {
        let mut counts = vec![0; self.lines.len()];
        let (mut first, mut size, mut most) = (0, 0, 0);
        for hit in hits {
            counts[hit.line] += 1;
            if counts[hit.line] == 1 {
                size += self.lines[hit.line].len();
            }
            while hit.place - hits[first].place > 2 * self.reach + SLACK_BYTES {
                let passed = hits[first].line;
                counts[passed] -= 1;
                if counts[passed] == 0 {
                    size -= self.lines[passed].len();
                }
                first += 1;
            }
            most = most.max(size);
        }
        100 * most / self.size()
    }
}

struct Hit {
    place: usize,
    line: usize,
}

/// How much of a passage a text has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Share {
    Most,
    Whole,
}

/// Many passages, to be looked for in one pass.
pub struct Passages {
    passages: Vec<Passage>,
    /// For each [`bucket`], the lines that open so: a passage's index, and the line's in it.
    buckets: Vec<Vec<(usize, usize)>>,
}

impl Passages {
    pub fn new(passages: Vec<Passage>) -> Passages {
        let mut buckets = vec![Vec::new(); 1 << u16::BITS];
        for (index, passage) in passages.iter().enumerate() {
            for (line, bytes) in passage.lines.iter().enumerate() {
                let opening = bytes[..MIN_LINE_BYTES].iter().copied().fold(0, shift_in);
                buckets[bucket(opening)].push((index, line));
            }
        }
        Passages { passages, buckets }
    }

    /// The index of each passage that is in this squeezed text.
    pub fn find_in(&self, text: &[u8]) -> Vec<(usize, Share)> {
        let mut hits: Vec<Vec<Hit>> = Vec::from_iter(self.passages.iter().map(|_| Vec::new()));
        let mut latest = 0;
        for (end, &byte) in text.iter().enumerate() {
            latest = shift_in(latest, byte);
            for &(index, line) in &self.buckets[bucket(latest)] {
                let place = (end + 1).saturating_sub(MIN_LINE_BYTES);
                if text[place..].starts_with(&self.passages[index].lines[line]) {
                    hits[index].push(Hit { place, line });
                }
            }
        }
        let hits = hits
            .into_iter()
            .enumerate()
            .filter(|(_, hits)| !hits.is_empty());
        let found =
            hits.filter_map(
                |(index, hits)| match self.passages[index].percent_found(&hits) {
                    100 => Some((index, Share::Whole)),
                    FOUND_PERCENT.. => Some((index, Share::Most)),
                    _ => None,
                },
            );
        found.collect()
    }
}

/// Keeps the last eight bytes.
fn shift_in(latest: u64, byte: u8) -> u64 {
    latest << 8 | u64::from(byte)
}

fn bucket(opening: u64) -> usize {
    (opening.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - u16::BITS)) as usize
}
