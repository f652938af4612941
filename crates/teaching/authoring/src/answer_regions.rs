//! Where in a solution its answers stand.

use course::{ANSWER_BEGIN, ANSWER_END, lex};
use std::ops::Range;
use syn::spanned::Spanned;

/// The bytes between each pair of markers or, in a solution without any, all but its tests.
pub struct Regions(Vec<Range<usize>>);

impl Regions {
    pub fn of(solution: &str) -> Regions {
        if !solution.contains(ANSWER_BEGIN) {
            let tests = lex::test_items(solution);
            let starts = [0].into_iter().chain(tests.iter().map(|it| it.range.end));
            let ends = tests
                .iter()
                .map(|it| it.range.start)
                .chain([solution.len()]);
            return Regions(starts.zip(ends).map(|(start, end)| start..end).collect());
        }
        let starts = solution.match_indices(ANSWER_BEGIN).map(|(start, _)| start);
        let ends = solution.match_indices(ANSWER_END).map(|(end, _)| end);
        Regions(starts.zip(ends).map(|(start, end)| start..end).collect())
    }

    /// Whether any of an answer is in this piece of the solution's syntax.
    pub fn overlap(&self, syntax: &impl Spanned) -> bool {
        let bytes = syntax.span().byte_range();
        self.0
            .iter()
            .any(|it| it.start < bytes.end && bytes.start < it.end)
    }

    /// The solution without its answers.
    pub fn outside(&self, solution: &str) -> String {
        let starts = [0]
            .into_iter()
            .chain(self.0.iter().map(|answer| answer.end));
        let ends = self
            .0
            .iter()
            .map(|answer| answer.start)
            .chain([solution.len()]);
        let given = starts
            .zip(ends)
            .filter_map(|(start, end)| solution.get(start..end));
        given.collect()
    }

    pub fn contain(&self, bytes: &Range<usize>) -> bool {
        self.0
            .iter()
            .any(|it| it.start <= bytes.start && bytes.end <= it.end)
    }
}
