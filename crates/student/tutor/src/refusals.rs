//! Drops the probes that rustc refuses, and keeps its reasons.

use crate::ownership::{self, Absence};
use crate::probes::{Job, Probe, Probes, RETURNED, Read};
use runner::Refusal;

/// After this many builds, the variables are given up and only the lines are traced.
const MAX_ROUNDS: usize = 12;
const MOVED: &str = "E0382";
/// For these errors rustc names every probe that is at fault. For the others, only the first.
const LENT: [&str; 2] = ["E0502", "E0503"];

/// `round` counts the builds so far. Returns whether anything was left to drop.
pub fn drop_refused(probes: &mut Probes, refusals: &[Refusal], round: usize) -> bool {
    let kept = |probes: &Probes| probes.all.iter().filter(|probe| !probe.is_dropped).count();
    let before = kept(probes);
    for refusal in refusals {
        let own = refusal.at.filter(|&probe| probe < probes.all.len());
        match own.map(|probe| (probe, probes.all[probe].read())) {
            Some((probe, Some(read))) if LENT.contains(&&*refusal.code) => {
                drop_lent(probes, probe, read, refusal)
            }
            Some((probe, Some(read))) if refusal.code == MOVED => {
                let moves = ownership::moves(probes, read.variable, refusal);
                drop_from(probes, probe, Some(Absence::Moved(moves)));
            }
            Some((probe, _)) => drop_from(probes, probe, None),
            // The student's own code is refused, because a probe keeps a loan alive.
            None => (refusal.other_probes())
                .for_each(|probe| drop_from(probes, probe, Some(Absence::Unused))),
        }
    }
    // An error that points at no probe is put down to the likeliest kind that is left.
    let suspects: [fn(&Probe) -> bool; 3] = [
        |probe| probe.job == Job::Bounds,
        |probe| probe.job == Job::Reshapes,
        |_| true,
    ];
    for is_suspect in suspects {
        if kept(probes) == before || round >= MAX_ROUNDS {
            probes
                .all
                .iter_mut()
                .for_each(|probe| probe.is_dropped |= is_suspect(probe));
        }
    }
    kept(probes) < before
}

/// A probe of the borrower may be all that keeps the loan alive. Then that one goes, so that the
/// owner comes back just where it does in the student's own code.
fn drop_lent(probes: &mut Probes, probe: usize, read: Read, refusal: &Refusal) {
    let later = refusal
        .other_probes()
        .find_map(|other| probes.all.get(other)?.read());
    let holder = later
        .map(|later| later.variable)
        .filter(|&holder| holder != RETURNED);
    let loan = ownership::note_loan(probes, read.variable, holder, refusal);
    let is_to_loop = loan.is_some_and(|loan| probes.loans[loan].is_to_loop());
    if let Some(holder) =
        holder.filter(|&holder| !is_to_loop && !probes.variables[holder].is_assigned)
    {
        let last_use = probes.variables[holder].last_use;
        for other in &mut probes.all {
            if other
                .read()
                .is_some_and(|other| other.variable == holder && other.offset > last_use)
            {
                give_up(other, Some(Absence::Unused));
            }
        }
        if later.is_some_and(|later| later.offset > last_use) {
            return;
        }
    }
    give_up(&mut probes.all[probe], loan.map(Absence::Lent));
}

/// A value that is gone stays so to the end of the block, or until it is assigned to.
fn drop_from(probes: &mut Probes, first: usize, absence: Option<Absence>) {
    let Some(probe) = probes.all.get_mut(first) else {
        return;
    };
    give_up(probe, absence.clone());
    let Some(refused) = probe.read().filter(|read| read.variable != RETURNED) else {
        return;
    };
    let is_later = |read: Read| {
        (read.variable, read.assignments) == (refused.variable, refused.assignments)
            && (refused.offset..=refused.block_end).contains(&read.offset)
    };
    for probe in probes
        .all
        .iter_mut()
        .filter(|probe| probe.read().is_some_and(is_later))
    {
        give_up(probe, absence.clone());
    }
}

/// A move is the stronger reason, since nothing comes back from it.
fn give_up(probe: &mut Probe, absence: Option<Absence>) {
    if !probe.is_dropped || matches!(absence, Some(Absence::Moved(_))) {
        probe.absence = absence;
    }
    probe.is_dropped = true;
}
