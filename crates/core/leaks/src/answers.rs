//! Picks out of a solution what a student is meant to work out.

use crate::passages::{Passage, squeeze};
use course::{ANSWER_BEGIN, ANSWER_END, STUB_PREFIX, lex, split_contract};

const MAX_STEP_LINES: usize = 2;
const LINE_BYTES: usize = 80;

/// Each marked answer, and all of them together. With a written-out stub in place of markers, what
/// each item adds to that stub.
pub fn passages(solution: &str, written_out_stub: &str) -> Vec<Passage> {
    let (mut parts, given): (Vec<&str>, Vec<u8>) = if solution.contains(ANSWER_BEGIN) {
        let regions = solution.split(ANSWER_BEGIN).skip(1);
        let regions = regions.filter_map(|rest| rest.split(ANSWER_END).next());
        let lines = solution.lines().map(str::trim_start);
        let stub_lines: Vec<_> = lines
            .filter_map(|line| line.strip_prefix(STUB_PREFIX))
            .collect();
        // What a contract spells out, such as a struct to declare, is given on purpose.
        let contract = squeeze(split_contract(solution).0.as_bytes());
        (
            regions.collect(),
            [code_of(&stub_lines.join("\n")), contract].concat(),
        )
    } else {
        (lex::top_items(solution), code_of(written_out_stub))
    };
    let together = parts.join("\n");
    if parts.len() > 1 {
        // One short part of several is most often a step that the lesson teaches.
        parts.retain(|part| part.trim().lines().count() > MAX_STEP_LINES);
        parts.push(&together);
    }
    parts.retain(|part| !fits_one_line(part));
    let is_new = |line: &[u8]| !given.windows(line.len()).any(|window| window == line);
    let passages = parts.into_iter().map(lines_of_code);
    passages
        .filter_map(|lines| Passage::new(lines, is_new))
        .collect()
}

/// Whether it is one short expression, which rustfmt may have wrapped.
fn fits_one_line(source: &str) -> bool {
    let code = code_of(source);
    code.len() <= LINE_BYTES && !code.iter().any(|byte| b";{".contains(byte))
}

/// Squeezed, and without comments.
pub fn code_of(source: &str) -> Vec<u8> {
    squeeze(&lex::bare_code(source))
}

/// Each line as [`code_of`] gives it, but for imports and attributes, which any file may share.
pub fn lines_of_code(source: &str) -> Vec<Vec<u8>> {
    let (mut lines, mut is_in_import) = (Vec::new(), false);
    for line in source.lines().map(str::trim) {
        is_in_import |= line.starts_with("use ") || line.starts_with("pub use ");
        if !is_in_import && !line.starts_with("#[") && !line.starts_with("#![") {
            lines.push(code_of(line));
        }
        is_in_import &= !line.contains(';');
    }
    lines
}
