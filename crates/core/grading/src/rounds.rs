//! Grades by the students' own checks first, and then by the teacher's private ones.
//!
//! A failure of the first round can be shown whole, since its program has met nothing private:
//! private cases go to it only once that round is over, and hidden checkpoints into another build.

use crate::builds::Builds;
use crate::exercise::{Examiner, Round};
use crate::{Failure, Grader, Needs, Private, Status, WeekVerdict, blame, examine_all};
use anyhow::Result;
use course::{Answers, Layout, Week};

/// What an answer must pass after the students' own checks.
pub struct Rounds<'a> {
    /// With the cases of the private seed, and any hidden checkpoints.
    pub week: &'a Week,
    /// With a work folder of its own.
    pub grader: Grader,
    /// Whether a failure may show its private case.
    pub shows_cases: bool,
}

impl Grader {
    /// Like `grade`, where what passes must also pass `rounds`.
    pub fn grade_in_rounds(
        &self,
        week: &Week,
        answers: &Answers,
        rounds: Option<&Rounds>,
    ) -> Result<WeekVerdict> {
        let builds = Builds::new(&self.runner, week, answers);
        let mut verdict = self.grade_with(&builds, None, &|_, _| {})?;
        let Some(rounds) = rounds else {
            return Ok(verdict);
        };
        let hidden = Builds::new(&rounds.grader.runner, rounds.week, answers);
        let mut statuses = examine_all(week, &|_, _| {}, &|index, needs: &Needs| {
            let public = &verdict.exercises[index].status;
            match needs.iter().find(|(_, status)| **status != Status::Passed) {
                _ if *public != Status::Passed => rounds.lowered(public, &builds, &hidden, index),
                Some((need, status)) => Ok(blame::blocked_by(need, status)),
                None => rounds.status(&builds, &hidden, index),
            }
        })?;
        if week.layout != Layout::Programs {
            blame::block_callers_of_failures(week, answers, &mut statuses);
        }
        for (exercise, status) in verdict.exercises.iter_mut().zip(statuses) {
            // What fails in the student's own check keeps the account that they saw.
            let is_lowered = status
                .fault()
                .is_some_and(|failure| failure.share.is_some());
            if exercise.is_passed() || is_lowered {
                exercise.status = status;
            }
        }
        Ok(verdict)
    }

    /// Like `grade_one`, where what passes must also pass `rounds`.
    pub fn grade_one_in_rounds(
        &self,
        week: &Week,
        answers: &Answers,
        index: usize,
        rounds: Option<&Rounds>,
    ) -> Result<Status> {
        let builds = Builds::new(&self.runner, week, answers).for_one();
        match (builds.examiner(index)?.examine(index, &[])?, rounds) {
            (Status::Passed, Some(rounds)) => rounds.status(
                &builds,
                &Builds::new(&rounds.grader.runner, rounds.week, answers),
                index,
            ),
            (status, Some(rounds)) => {
                let hidden = Builds::new(&rounds.grader.runner, rounds.week, answers);
                rounds.lowered(&status, &builds, &hidden, index)
            }
            (status, None) => Ok(status),
        }
    }
}

impl Rounds<'_> {
    /// For an answer that passes the students' own checks.
    fn status(&self, public: &Builds, hidden: &Builds, index: usize) -> Result<Status> {
        // Counted first, while the program has met nothing private.
        let share = match self.week.exercises[index].is_partial {
            true => Some(public.examiner(index)?.share(index)?),
            false => None,
        };
        let mut status = self.private_status(public, hidden, index)?;
        if let (Status::Failed(failure), Some(mut share)) = (&mut status, share) {
            // Hidden checkpoints may be its only cases.
            share.total += u32::from(!share.has_cases);
            failure.share = Some(share.without_cases());
        }
        Ok(status)
    }

    /// For one that does not: its cases count only if the private ones pass too.
    fn lowered(
        &self,
        status: &Status,
        public: &Builds,
        hidden: &Builds,
        index: usize,
    ) -> Result<Status> {
        let mut status = status.clone();
        if let Status::Failed(failure) | Status::Unfinished(failure) = &mut status
            && let Some(share) = failure.share.filter(|share| share.has_cases)
            && self.private_status(public, hidden, index)? != Status::Passed
        {
            failure.share = Some(share.without_cases());
            failure.detail += " It also fails on one of the teacher's private inputs.";
        }
        Ok(status)
    }

    fn private_status(&self, public: &Builds, hidden: &Builds, index: usize) -> Result<Status> {
        let exercise = &self.week.exercises[index];
        if exercise.is_recorded {
            let examiner = Examiner {
                week: self.week,
                round: Round::Cases,
                ..public.examiner(index)?
            };
            if let Some(failure) = examiner.failure_of_calls(index)? {
                return Ok(failed(failure, Private::Case, self.shows_cases));
            }
        }
        if self.week.hidden.of(exercise).next().is_some() {
            let examiner = Examiner {
                round: Round::Hidden,
                ..hidden.examiner(index)?
            };
            if let Some(failure) = examiner.failure_of_calls(index)? {
                return Ok(failed(
                    failure,
                    Private::Checkpoint,
                    !self.week.hidden.is_secret,
                ));
            }
        }
        Ok(Status::Passed)
    }
}

fn failed(failure: Failure, private: Private, is_shown: bool) -> Status {
    let rule = match private {
        Private::Case => {
            "It passes the checks that you have, and fails on one of the teacher's private inputs."
        }
        Private::Checkpoint => "One of the teacher's hidden checkpoints does not pass.",
    };
    let advice = "Read the contract again, and look for a case that your code does not handle.";
    // A panic's message, or what was printed, could give the call away.
    let failure = if is_shown {
        failure
    } else {
        failure.without_details(rule, advice)
    };
    Status::Failed(Box::new(Failure {
        private: Some(private),
        ..failure
    }))
}
