//! Builds a week even when some of its files are broken, by standing their stubs in for them.

use crate::diagnostics::{CompileError, Owner};
use crate::rustc::BuildFolder;
use crate::{Program, Runner};
use anyhow::{Result, bail};
use course::{Answers, Week, lex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Grading,
    /// Adds the week's view_bridge.rs. Optimising pays only on large maps.
    Viewing {
        optimise: bool,
    },
}

/// Why an exercise's own file is not in a program.
#[derive(Clone, Debug)]
pub enum Breakage {
    /// With rustc's first error.
    CompileError(String),
    /// A public item is missing, private, or has other types than in the stub.
    SignatureChanged,
}

impl Runner {
    /// A file that is missing or does not compile is replaced by its stub; see
    /// [`Program::breakage`].
    pub fn build(&self, week: &Week, answers: &Answers, purpose: Purpose) -> Result<Program> {
        let folder = BuildFolder::open(self, week, answers, purpose)?;
        let stubs = Vec::from_iter(week.exercises.iter().map(|exercise| week.stub(exercise)));
        let files = answers.files.iter().zip(&stubs);
        let mut sources = Vec::from_iter(files.map(|(file, stub)| file.text().unwrap_or(stub)));
        let mut breakages = vec![None; stubs.len()];
        loop {
            let errors = folder.compile(&sources)?;
            if errors.is_empty() {
                return Program::adopt(self, week, &folder.executable(), breakages);
            }
            let edited = Vec::from_iter((0..stubs.len()).filter(|&at| sources[at] != stubs[at]));
            let mut blamed = blame(&errors, &edited);
            if blamed.is_empty() {
                let culprit = find_culprit(&folder, &stubs, &sources, edited, &errors[0])?;
                let Some(culprit) = culprit else {
                    bail!(
                        "{} does not build, and no exercise is to blame. If its checks were \
                         changed, run `cargo run -p teacher -- generate`. rustc said:\n{}",
                        week.name,
                        errors[0].text
                    );
                };
                blamed.push(culprit);
            }
            for (index, breakage) in blamed {
                sources[index] = stubs[index];
                breakages[index] = Some(breakage);
            }
        }
    }
}

/// A changed or lost signature also breaks its callers, so while there is one, errors in other
/// files prove nothing.
fn blame(errors: &[CompileError], edited: &[usize]) -> Vec<(usize, Breakage)> {
    let first = |owner| errors.iter().find(|error| error.owner == owner);
    let own_error =
        |index| first(Owner::File(index)).map(|it| Breakage::CompileError(it.text.clone()));
    let of_signatures = Vec::from_iter(edited.iter().filter_map(|&index| {
        if first(Owner::Signature(index)).is_some() {
            return Some((index, Breakage::SignatureChanged));
        }
        first(Owner::Export(index))?;
        Some((
            index,
            own_error(index).unwrap_or(Breakage::SignatureChanged),
        ))
    }));
    if !of_signatures.is_empty() {
        return of_signatures;
    }
    let with_errors = edited.iter().map(|&at| Some((at, own_error(at)?)));
    with_errors.flatten().collect()
}

/// For an error in nobody's file, such as in a bridge or from the linker: tries each edited file
/// alone among the stubs, starting with those that the error mentions.
fn find_culprit(
    folder: &BuildFolder,
    stubs: &[&str],
    sources: &[&str],
    mut edited: Vec<usize>,
    error: &CompileError,
) -> Result<Option<(usize, Breakage)>> {
    if !folder.compile(stubs)?.is_empty() {
        return Ok(None);
    }
    edited.sort_by_key(|&index| {
        let items = lex::public_items(stubs[index]);
        !items.iter().any(|item| error.text.contains(item.name))
    });
    for index in edited {
        let mut alone = stubs.to_vec();
        alone[index] = sources[index];
        if let Some(error) = folder.compile(&alone)?.first() {
            let breakage = match error.owner {
                // The rest of a linker's error is pages of its command line.
                Owner::Nowhere => {
                    Breakage::CompileError(error.text.lines().next().unwrap_or_default().into())
                }
                _ => Breakage::SignatureChanged,
            };
            return Ok(Some((index, breakage)));
        }
    }
    Ok(None)
}
