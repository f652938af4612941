//! Chooses the ladders of an exercise with a `growth`, and holds its solution to that class.

use super::domain::Domain;
use super::inputs::{Clues, Maker, Proposal};
use super::site::Site;
use super::spelling::spell;
use super::{PUBLIC_SEED, generator};
use anyhow::{Result, bail, ensure};
use course::Growth;
use grading::growth::{self, Counter, Curve, Ladder};
use harness::cases::TIMES;
use runner::Session;

/// Three doublings show a class, and a report draws four.
const MIN_RUNGS: usize = 4;
const USUAL_RUNGS: usize = 5;
const MAX_BYTES: usize = 256 << 10;

pub fn ladders(
    site: Site,
    clues: &Clues,
    has_generator: bool,
    class: Growth,
) -> Result<Vec<Ladder>> {
    let Site { week, index, .. } = site;
    let answers = &site.corpus.answers_with(index, clues.solution.to_string());
    let reached = &growth::reached(week, answers, index);
    let Ok(counter) = Counter::build(
        site.runner,
        (week, answers, index),
        (site.program, reached),
        class,
    )?
    else {
        // Inputs that were never tried could fail a right answer.
        return Ladder::read_all(week, site.exercise).map_err(|error| {
            error.context(
                "this version of Rust cannot count its steps. Use another, or remove `growth`",
            )
        });
    };
    let (session, mut kept, mut missed) = (&mut counter.session(), Vec::new(), None);
    let proposals = proposals(site, clues, has_generator, class)?;
    let is_of_runs = |ladder: &Ladder| ladder.rungs.iter().any(|(_, call)| call.contains(TIMES));
    let mut tried = Vec::new();
    for (mut ladder, is_binding) in proposals {
        let curve = counter.climb(session, &ladder)?;
        if curve.stopped.is_some()
            || curve
                .points
                .last()
                .is_none_or(|(size, _)| *size < growth::usual_size(class))
        {
            ladder
                .rungs
                .truncate(curve.points.len() + usize::from(curve.is_too_steep()));
        }
        let small = ladder
            .rungs
            .iter()
            .filter(|(size, _)| *size <= growth::usual_size(class))
            .count();
        ladder.rungs.drain(..small.saturating_sub(USUAL_RUNGS));
        if small >= MIN_RUNGS || curve.is_too_steep() {
            tried.push((ladder, is_binding, curve));
        }
    }
    // Where no run of n calls keeps to the class, the class is that of one call.
    let mut runs = tried.iter().filter(|(ladder, ..)| is_of_runs(ladder));
    let is_per_call = class.degree() == 0 || runs.all(|(.., curve)| curve.is_too_steep());
    for (mut ladder, is_binding, mut curve) in tried {
        if is_per_call && is_of_runs(&ladder) {
            ladder.is_per_call = true;
            curve = counter.climb(session, &ladder)?;
        }
        if !curve.is_too_steep() {
            kept.push(ladder);
        } else if is_binding {
            bail!(miss(&counter, session, &ladder)?);
        } else {
            missed.get_or_insert(ladder);
        }
    }
    if let Some(ladder) = missed.filter(|ladder| kept.is_empty() || is_of_runs(ladder)) {
        bail!(miss(&counter, session, &ladder)?);
    }
    ensure!(
        !kept.is_empty(),
        "it has a `growth`, but the solution takes none of the growing inputs that were made. Offer \
         some with `inputs.add_growing` in teacher/inputs.rs, as docs/author/growth.md shows"
    );
    ensure!(
        Ladder::to_text(&kept).len() <= MAX_BYTES,
        "its growing inputs are over the limit of {} KiB. Offer fewer kinds",
        MAX_BYTES >> 10
    );
    Ok(kept)
}

fn miss(counter: &Counter, session: &mut Session, ladder: &Ladder) -> Result<String> {
    let curve: Curve = counter.climb(session, ladder)?;
    let failure = counter.failure(session, ladder, curve)?;
    Ok(format!(
        "the solution misses its own `growth`. Mend it, or name a slower class in week.toml. If such \
         inputs are outside the contract, begin the answer with an `assert!`. A student would read:\n{}",
        report::failure(&failure, None, &report::Layout::plain()).trim_end()
    ))
}

/// The generator's or, if it offers none, those of the signature.
fn proposals(
    site: Site,
    clues: &Clues,
    has_generator: bool,
    class: Growth,
) -> Result<Vec<Proposal>> {
    let (sizes, mut proposals) = (growth::sizes(class), Vec::<Proposal>::new());
    let offered = match has_generator {
        true => generator::run_growing(site.program, site.exercise, site.interface, &sizes)?,
        false => Vec::new(),
    };
    for candidate in offered {
        let (words, size) = (
            candidate.input.tags.join(" "),
            candidate.input.number.unwrap_or(0),
        );
        if size == sizes[0] {
            proposals.push((
                Ladder {
                    words: words.clone(),
                    ..Ladder::default()
                },
                true,
            ));
        }
        let rungs = proposals.last_mut().map(|(ladder, _)| &mut ladder.rungs);
        match rungs.zip(spell(site.interface, &candidate.steps)) {
            Some((rungs, spelled)) if sizes.get(rungs.len()) == Some(&size) => {
                rungs.push((size, spelled.call))
            }
            _ => bail!(
                "`add_growing({words:?}, …)` must add one input for each size, and does not for {size}"
            ),
        }
    }
    if proposals.is_empty() {
        let domain = Domain::of(site.interface, clues, true);
        proposals = Maker::new(clues, site.interface, &domain, PUBLIC_SEED)
            .ladders(&site.exercise.name, &sizes);
    }
    Ok(proposals)
}
