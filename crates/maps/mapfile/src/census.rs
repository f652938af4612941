//! How often each character occurs in a file, from which its family and its marks are decided.

use crate::MAX_SIDE;
use crate::text::Line;

/// The start of a line says enough, and an oversized file is then refused without delay.
const SAMPLE_BYTES: usize = 4 * MAX_SIDE;

/// A file with more different characters than this outside ASCII is no map.
const MOST_NON_ASCII: usize = 16;

/// Spaces at the end of a line are left out, because a file of any family may have them.
pub(crate) struct Census(Vec<(char, usize)>);

impl Census {
    pub fn of(lines: &[Line]) -> Census {
        let mut ascii = [0; 128];
        let mut counts: Vec<(char, usize)> = Vec::new();
        for line in lines {
            let text = line.text.trim_end();
            let bytes = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];

            for (at, &byte) in bytes.iter().enumerate() {
                if byte < 128 {
                    ascii[byte as usize] += 1;
                } else if counts.len() < MOST_NON_ASCII && text.is_char_boundary(at) {
                    let found = text[at..].chars().next().unwrap_or_default();
                    match counts.iter_mut().find(|(seen, _)| *seen == found) {
                        Some((_, count)) => *count += 1,
                        None => counts.push((found, 1)),
                    }
                }
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Census(counts)
    }

    /// Each character that occurs, once.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&(found, _)| found)
    }

    pub fn count_where(&self, wanted: impl Fn(char) -> bool) -> usize {
        let counts = self.0.iter().filter(|&&(found, _)| wanted(found));
        counts.map(|&(_, count)| count).sum()
    }

    /// How often the characters of `wanted` occur, all together.
    pub fn count(&self, wanted: &str) -> usize {
        self.count_where(|found| wanted.contains(found))
    }

    pub fn any_of(&self, wanted: &str) -> bool {
        self.count(wanted) > 0
    }
}
