//! Builds an answer so that [its steps are counted](harness::steps).

use crate::glue::Sources;
use crate::rustc::BuildFolder;
use crate::{Program, Purpose, Runner};
use anyhow::Result;
use course::{AnswerFile, Answers, Week, lex};
use std::collections::BTreeSet;

/// The first three are LLVM's, and no promise of Rust's. The last lets a sample name its line.
pub const FLAGS: [&str; 4] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
    "-Cdebuginfo=line-tables-only",
];

/// Why there is no such program.
pub enum Uncounted {
    /// Not even the stubs can be built in that way.
    Unsupported,
    /// With rustc's error.
    Refused(String),
}

impl Runner {
    /// From the files that `program` was built from, for the exercise at `index`. Its calls can reach
    /// only the exercises in `reached`.
    pub fn build_counting(
        &self,
        (week, answers, index): (&Week, &Answers, usize),
        program: &Program,
        reached: &BTreeSet<usize>,
    ) -> Result<Result<Program, Uncounted>> {
        let folder = BuildFolder::open(self, (week, index), answers, Purpose::Counting)?;
        let whole = Vec::from_iter(program.sources.iter().map(Option::as_ref));
        let lean = (whole.iter().enumerate())
            .map(|(at, source)| source.filter(|_| reached.contains(&at)).map(made_countable));
        let lean = Vec::from_iter(lean);
        let mut error = String::new();
        for sources in [&Vec::from_iter(lean.iter().map(Option::as_ref)), &whole] {
            match folder.compile(sources)? {
                Ok(built) => {
                    let breakages = vec![None; sources.len()];
                    return Program::adopt(folder, Some(built), sources, breakages).map(Ok);
                }
                Err(errors) => error = errors[0].text.lines().next().unwrap_or_default().into(),
            }
        }
        let stubs = Answers::stubs(week);
        let stubs = (stubs.files.iter().zip(whole)).map(|(stub, source)| source.and(Some(stub)));
        let stubs: &Sources = &Vec::from_iter(stubs);
        Ok(Err(match folder.compile(stubs)? {
            Ok(_) => Uncounted::Refused(error),
            Err(_) => Uncounted::Unsupported,
        }))
    }
}

fn made_countable(answer: &AnswerFile) -> AnswerFile {
    answer.with_each_text(|text| {
        let mut insertions = Vec::new();
        for assertion in lex::preconditions(text) {
            insertions.push((
                assertion.start,
                "{ let _paused = ::harness::Unmetered::begin(); ",
            ));
            insertions.push((assertion.end, " }"));
        }
        // std has a compiled loop for this, which would take no steps.
        let counts = lex::ends_of_counted_chars(text).into_iter();
        insertions.extend(counts.map(|end| (end, ".inspect(|_| ())")));
        insertions.sort_unstable();
        let mut code = text.to_string();
        for (place, inserted) in insertions.into_iter().rev() {
            code.insert_str(place, inserted);
        }
        code
    })
}
