//! Builds a week even when some of its files are broken, by standing their stubs in for them.

use crate::diagnostics::{CompileError, Lint, Owner};
use crate::glue::{Part, Sources};
use crate::rustc::{BuildFolder, machine_fault};
use crate::tracing::has_probes;
use crate::{Breakage, ProbesRefused, Program, Purpose, Runner};
use anyhow::{Result, bail};
use course::{AnswerFile, Answers, Layout, Week, lex};
use std::fmt;

/// The error of a week that does not build even with its stubs.
#[derive(Debug)]
pub struct BrokenChecks {
    week: String,
    /// rustc's first error.
    pub error: String,
    /// The part of an exercise's checks that the error is in, if it is in any.
    pub part: Option<Part>,
    /// The index of the exercise that it is in, if any.
    pub exercise: Option<usize>,
}

impl std::error::Error for BrokenChecks {}

impl fmt::Display for BrokenChecks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} does not build, and no exercise is to blame. If its checks were changed, run \
             `teacher generate`. rustc said:\n{}",
            self.week, self.error
        )
    }
}

impl Runner {
    /// Builds a week whose exercises are one crate. A file that is missing or does not compile is
    /// replaced by its stub, or left out if that does not compile either; see [`Program::breakage`].
    pub fn build(&self, week: &Week, answers: &Answers, purpose: Purpose) -> Result<Program> {
        self.build_for(week, answers, 0, purpose)
    }

    /// Like `build`, for any week: builds the crate that holds the exercise at `index`.
    pub fn build_for(
        &self,
        week: &Week,
        answers: &Answers,
        index: usize,
        purpose: Purpose,
    ) -> Result<Program> {
        self.build_without(week, answers, index, purpose, &[])
    }

    /// Like `build_for`, but the program need take calls only for that exercise.
    pub fn build_one(
        &self,
        week: &Week,
        answers: &Answers,
        index: usize,
        purpose: Purpose,
    ) -> Result<Program> {
        let others = Vec::from_iter((0..week.exercises.len()).filter(|&other| other != index));
        self.build_without(week, answers, index, purpose, &others)
    }

    /// Like `build_for`, but the program takes no calls for the exercises at the `unchecked` indexes.
    pub fn build_without(
        &self,
        week: &Week,
        answers: &Answers,
        index: usize,
        purpose: Purpose,
        unchecked: &[usize],
    ) -> Result<Program> {
        let mut folder = BuildFolder::open(self, (week, index), answers, purpose)?;
        folder.unchecked = unchecked;
        let stubs = Answers::stubs(week);
        let mut stand_ins = of_crate(week, index, |it| {
            let exercise = &week.exercises[it];
            // Where an exercise is the whole crate, nothing else needs its stub.
            let is_useful = week.layout == Layout::Modules && !week.has_broken_stub(exercise);
            is_useful.then_some(&stubs.files[it])
        });
        let mut sources = of_crate(week, index, |it| {
            let is_known_to_fail =
                answers.is_untouched(week, it) && week.has_broken_stub(&week.exercises[it]);
            let own = usable(answers, it).filter(|_| !is_known_to_fail);
            own.or(stand_ins[it])
        });
        if purpose == Purpose::OwnView && week.layout == Layout::Programs {
            sources.fill(None);
        }
        let mut breakages = vec![None; sources.len()];
        loop {
            if sources.iter().all(Option::is_none) && purpose != Purpose::OwnView {
                return Program::adopt(folder, None, &sources, breakages);
            }
            let errors = match folder.compile(&sources)? {
                Ok(built) => return Program::adopt(folder, Some(built), &sources, breakages),
                Err(errors) => errors,
            };
            let is_probed = |error: &CompileError| {
                let source = error.owner.exercise().and_then(|at| sources[at]);
                source.is_some_and(|source| has_probes(&source.listing()))
            };
            if purpose == Purpose::Tracing && errors.iter().any(is_probed) {
                bail!(ProbesRefused(
                    errors.into_iter().map(|it| it.probes).collect()
                ));
            }
            let edited = (0..sources.len()).filter(|&at| sources[at] != stand_ins[at]);
            let edited: Vec<usize> = edited.collect();
            let is_partial = sources.contains(&None);
            let mut blamed = blame(&errors, &edited, |at| {
                is_partial || is_held_only_by_checks(week, at)
            });
            if blamed.is_empty() {
                if let Some(at) = stub_that_lacks_another(&errors, &sources, &stand_ins) {
                    (sources[at], stand_ins[at]) = (None, None);
                    continue;
                }
                let culprit = find_culprit(&folder, &stand_ins, &sources, edited, &errors[0])?;
                let Some(culprit) = culprit else {
                    if errors[0].owner == Owner::Nowhere && folder.is_for_students() {
                        bail!(machine_fault(&errors[0].text));
                    }
                    bail!(BrokenChecks {
                        week: week.name.clone(),
                        error: errors[0].text.clone(),
                        exercise: errors[0].owner.exercise(),
                        part: match errors[0].owner {
                            Owner::Checks(_, part) => Some(part),
                            // Its stub is being built, with the tests in it.
                            Owner::File(_) => Some(Part::Tests),
                            _ => None,
                        },
                    });
                };
                blamed.push(culprit);
            }
            for (index, breakage) in blamed {
                sources[index] = stand_ins[index];
                breakages[index] = Some(breakage);
            }
        }
    }

    /// Whether the crate that holds the exercise at `index` builds from just these files. If not,
    /// the first error in that exercise or its checks, if there is one.
    pub fn try_as_it_is(
        &self,
        week: &Week,
        answers: &Answers,
        index: usize,
    ) -> Result<Result<(), Option<String>>> {
        let folder = BuildFolder::open(self, (week, index), answers, Purpose::Grading)?;
        let sources = of_crate(week, index, |index| usable(answers, index));
        let Err(errors) = folder.compile(&sources)? else {
            return Ok(Ok(()));
        };
        let rank = |error: &&CompileError| match error.owner {
            Owner::File(_) => Some(0),
            Owner::Checks(..) => Some(1),
            Owner::Export(_) => Some(2),
            _ => None,
        };
        let own = errors
            .iter()
            .filter(|error| error.owner.exercise() == Some(index));
        let own = own.filter(|error| rank(error).is_some()).min_by_key(rank);
        Ok(Err(own.map(|error| error.text.clone())))
    }

    /// For each exercise of `program`, all that clippy says about its file.
    pub fn lint(
        &self,
        week: &Week,
        answers: &Answers,
        program: &Program,
    ) -> Result<Vec<Vec<Lint>>> {
        let sources: Vec<_> = program.sources.iter().map(Option::as_ref).collect();
        let index = sources.iter().position(Option::is_some).unwrap_or(0);
        let found = BuildFolder::open(self, (week, index), answers, Purpose::Linting)?;
        let found = found.lint(&sources)?;
        if let Some(fault) = found.iter().find(|it| it.owner == Owner::Nowhere) {
            bail!("clippy could not check {}: {}", week.name, fault.text);
        }
        let mut lints = vec![Vec::new(); sources.len()];
        for CompileError {
            owner, text, line, ..
        } in found
        {
            if let Owner::File(at) = owner {
                lints[at].push(Lint { text, line });
            }
        }
        Ok(lints)
    }
}

fn usable(answers: &Answers, index: usize) -> Option<&AnswerFile> {
    Some(&answers.files[index]).filter(|file| file.text().is_some())
}

/// A source for each exercise that is in the same crate as the one at `index`.
fn of_crate<'a>(
    week: &Week,
    index: usize,
    source: impl Fn(usize) -> Option<&'a AnswerFile>,
) -> Vec<Option<&'a AnswerFile>> {
    let is_inside = |at| week.layout != Layout::Programs || at == index;
    let all = 0..week.exercises.len();
    all.map(|at| source(at).filter(|_| is_inside(at))).collect()
}

/// Whether an error in the exercise's checks is the best account of what its file lacks, since its
/// stub's signatures do not tell all.
fn is_held_only_by_checks(week: &Week, index: usize) -> bool {
    let exercise = &week.exercises[index];
    week.layout != Layout::Modules
        || week.has_broken_stub(exercise)
        || week.has_tests(exercise)
        || week.leaves_bounds_open(exercise)
}

/// A changed or lost signature also breaks its callers, so while there is one, errors in other
/// files prove nothing. Nor do errors in checks, while a file has one.
fn blame(
    errors: &[CompileError],
    edited: &[usize],
    is_held_only_by_checks: impl Fn(usize) -> bool,
) -> Vec<(usize, Breakage)> {
    let first = |owner| errors.iter().find(|error| error.owner == owner);
    let own_error =
        |index| first(Owner::File(index)).map(|it| Breakage::CompileError(it.text.clone()));
    let of_signature = |index: usize| {
        if first(Owner::Signature(index)).is_some() {
            return Some(Breakage::SignatureChanged);
        }
        first(Owner::Export(index))?;
        Some(own_error(index).unwrap_or(Breakage::SignatureChanged))
    };
    let of_checks = |index: usize| {
        errors.iter().find_map(|error| match error.owner {
            Owner::Checks(at, part) if at == index && is_held_only_by_checks(index) => {
                Some(Breakage::ChecksDoNotFit(part, error.text.clone()))
            }
            _ => None,
        })
    };
    let kinds: [&dyn Fn(usize) -> Option<Breakage>; 3] = [&of_signature, &own_error, &of_checks];
    let mut found = kinds.iter().map(|breakage| {
        let blamed = edited.iter().filter_map(|&at| Some((at, breakage(at)?)));
        blamed.collect::<Vec<_>>()
    });
    found.find(|blamed| !blamed.is_empty()).unwrap_or_default()
}

/// A stub that compiles only with an exercise that is left out.
fn stub_that_lacks_another(
    errors: &[CompileError],
    sources: &Sources,
    stand_ins: &Sources,
) -> Option<usize> {
    let mut owners = errors.iter().filter_map(|error| error.owner.exercise());
    let found = owners.find(|&at| sources[at].is_some() && sources[at] == stand_ins[at]);
    found.filter(|_| sources.contains(&None))
}

/// For an error in nobody's file, such as in a view or from the linker: tries each edited file
/// alone among the stubs, starting with those that the error mentions.
fn find_culprit(
    folder: &BuildFolder,
    stand_ins: &Sources,
    sources: &Sources,
    mut edited: Vec<usize>,
    error: &CompileError,
) -> Result<Option<(usize, Breakage)>> {
    // An exercise without a stand-in stays, as the stubs may need it.
    let base: Vec<_> = (stand_ins.iter().zip(sources))
        .map(|(stub, own)| stub.or(*own))
        .collect();
    let breakage = |error: &CompileError| match error.owner {
        // The rest of a linker's error is pages of its command line.
        Owner::Nowhere => {
            Breakage::CompileError(error.text.lines().next().unwrap_or_default().into())
        }
        _ => Breakage::SignatureChanged,
    };
    if let Err([error, ..]) = folder.compile(&base)?.as_ref().map_err(Vec::as_slice) {
        let unproved = edited.into_iter().rfind(|&at| stand_ins[at].is_none());
        let is_of_file = |_: &usize| error.owner != Owner::OurCode || folder.is_for_students();
        return Ok(unproved.filter(is_of_file).map(|at| (at, breakage(error))));
    }
    edited.sort_by_cached_key(|&index| {
        let items = lex::public_items(base[index].and_then(AnswerFile::text).unwrap_or_default());
        !items.iter().any(|item| error.text.contains(item.name))
    });
    for index in edited {
        let mut alone = base.clone();
        alone[index] = sources[index];
        if let Err([error, ..]) = folder.compile(&alone)?.as_ref().map_err(Vec::as_slice) {
            return Ok(Some((index, breakage(error))));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::Breakage::SignatureChanged;
    use super::Owner::{Checks, Export, File, Nowhere, OurCode, Signature};
    use super::*;

    /// Each error's text is its position.
    fn blamed(owners: &[Owner], edited: &[usize]) -> Vec<(usize, Breakage)> {
        let errors = owners
            .iter()
            .enumerate()
            .map(|(at, &owner)| CompileError::new(owner, &at.to_string()));
        blame(&errors.collect::<Vec<_>>(), edited, |at| at == 1)
    }

    fn error(position: usize) -> Breakage {
        Breakage::CompileError(position.to_string())
    }

    #[test]
    fn each_edited_file_gets_its_own_first_error() {
        let found = blamed(&[File(2), File(0), File(2)], &[0, 1, 2]);
        assert_eq!(found, [(0, error(1)), (2, error(0))]);
    }

    #[test]
    fn a_changed_signature_spares_the_files_that_call_it() {
        let found = blamed(&[File(1), File(0), Signature(0)], &[0, 1]);
        assert_eq!(found, [(0, SignatureChanged)]);
    }

    #[test]
    fn a_lost_function_is_explained_by_an_error_in_its_file_if_there_is_one() {
        let found = blamed(&[Export(0), Export(1), File(1), File(2)], &[0, 1, 2]);
        assert_eq!(found, [(0, SignatureChanged), (1, error(2))]);
    }

    #[test]
    fn an_error_in_checks_counts_last_and_only_where_signatures_do_not_tell() {
        let checks = |index| Checks(index, Part::Cases);
        assert_eq!(blamed(&[checks(1), File(0)], &[0, 1]), [(0, error(1))]);
        let unfit = Breakage::ChecksDoNotFit(Part::Cases, "1".to_string());
        assert_eq!(blamed(&[checks(0), checks(1)], &[0, 1]), [(1, unfit)]);
    }

    #[test]
    fn a_stub_is_never_blamed_and_nor_is_anyone_for_an_error_elsewhere() {
        assert_eq!(blamed(&[File(0), Signature(0), OurCode, Nowhere], &[1]), []);
    }
}
