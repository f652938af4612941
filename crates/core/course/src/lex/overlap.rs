//! Finds code that waits for each thread or task before it starts the next.

use super::token::{Token, tokens};

/// The offset of such a `spawn`.
pub fn waits_at_once(source: &str) -> Option<usize> {
    let code = Code(tokens(source));
    let mut spawns = (0..code.0.len()).filter(|&index| code.has(index, &["spawn", "("]));
    let found =
        spawns.find(|&spawn| code.waits_in_same_turn(spawn) || code.waits_in_next_map(spawn));
    found.map(|spawn| code.0[spawn].start)
}

struct Code<'a>(Vec<Token<'a>>);

impl Code<'_> {
    fn has(&self, index: usize, words: &[&str]) -> bool {
        let texts = self.0.iter().skip(index).map(|token| &token.text);
        texts.take(words.len()).eq(words)
    }

    fn waits(&self, index: usize) -> bool {
        self.has(index, &[".", "join", "(", ")"]) || self.has(index, &[".", "await"])
    }

    /// The brackets around a token, the innermost first.
    fn openings(&self, index: usize) -> impl Iterator<Item = usize> {
        let outer = |&inner: &usize| {
            self.0[..inner]
                .iter()
                .rposition(|token| token.depth < self.0[inner].depth)
        };
        std::iter::successors(outer(&index), outer)
    }

    fn closing(&self, opening: usize) -> usize {
        let mut later = opening + 1..self.0.len();
        let found = later.find(|&index| self.0[index].depth <= self.0[opening].depth);
        found.unwrap_or(self.0.len())
    }

    fn statement_start(&self, index: usize) -> usize {
        let is_boundary = |token: &Token| {
            token.depth <= self.0[index].depth && matches!(token.text, ";" | "{" | "}")
        };
        self.0[..index]
            .iter()
            .rposition(is_boundary)
            .map_or(0, |boundary| boundary + 1)
    }

    fn waits_in_same_turn(&self, spawn: usize) -> bool {
        let Some(block) = self
            .openings(spawn)
            .find(|&opening| self.has(opening, &["{"]))
        else {
            return false;
        };
        let is_loop = ["for", "while", "loop"]
            .iter()
            .any(|word| self.has(self.statement_start(block), &[word]));
        let (start, after) = (self.statement_start(spawn), self.closing(spawn + 1) + 1);
        let handle = self.0.get(start + 1).filter(|_| self.has(start, &["let"]));
        let waits_for = |handle: &Token| {
            (after..self.closing(block))
                .any(|index| self.has(index, &[handle.text]) && self.waits(index + 1))
        };
        is_loop && (self.waits(after) || handle.is_some_and(waits_for))
    }

    /// An iterator takes one item at a time through all its steps.
    fn waits_in_next_map(&self, spawn: usize) -> bool {
        let is_step = |dot: usize| {
            ["map", "flat_map", "for_each"]
                .iter()
                .any(|name| self.has(dot, &[".", name, "("]))
        };
        let mut openings = self.openings(spawn);
        let Some(step) = openings.find(|opening| opening.checked_sub(2).is_some_and(is_step))
        else {
            return false;
        };
        let next = self.closing(step) + 1;
        let is_joined = |index: usize| self.waits(index) && self.has(index + 1, &["join"]);
        is_joined(self.closing(spawn + 1) + 1)
            || (is_step(next) && (next..self.closing(next + 2)).any(is_joined))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wait_before_the_next_start_counts() {
        for (code, is_serial) in [
            (
                "for w in 0..n { thread::spawn(|| f(w)).join().unwrap(); }",
                true,
            ),
            (
                "for w in 0..n { let h = spawn(|| f(w)); out.push(h.join().unwrap()); }",
                true,
            ),
            (
                "for w in 0..n { out.push(spawn(f(w)).await.unwrap()); }",
                true,
            ),
            (
                "all.map(|w| spawn(|| f(w))).map(|h| h.join().unwrap()).collect()",
                true,
            ),
            (
                "all.map(|w| spawn(|| f(w)).join().unwrap()).collect()",
                true,
            ),
            (
                "all.map(|w| spawn(|| f(w))).collect::<Vec<_>>().into_iter().map(|h| h.join())",
                false,
            ),
            (
                "for w in 0..n { all.push(spawn(|| f(w))); } for h in all { h.join(); }",
                false,
            ),
            (
                "for w in 0..n { let h = spawn(|| g.join()); all.push(h); }",
                false,
            ),
            ("fn f() { spawn(|| g()).join() }", false),
            ("spawn(", false),
        ] {
            assert_eq!(waits_at_once(code).is_some(), is_serial, "{code}");
        }
    }
}
