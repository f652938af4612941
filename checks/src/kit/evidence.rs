//! Recognising a mistake by behaviour.
//!
//! A judge lists its [`Symptom`]s from the most exact to the most general, and the first that fits
//! is the diagnosis. Word each so that it is true of any code that fits it: state the behaviour,
//! and put a guess at the cause in the hint, as a question. `first_wrong` proves only that something
//! happened once ("you list a letter twice"). A habit ("your list runs backwards") needs more.

use grading::{Accident, Diagnosis, Trial};

/// Words for a mistake, and the test by which it is recognised.
pub struct Symptom<I: ?Sized, O: ?Sized> {
    pub id: &'static str,
    pub says: &'static str,
    pub hint: &'static str,
    pub fits: fn(&Evidence<I, O>) -> bool,
}

/// Failures that all land on one kind of input less often than this by chance do so for a reason.
const MAX_CHANCE: f64 = 0.002;

/// What the student's function did on every input that was tried.
pub struct Evidence<'a, I: ?Sized, O: ?Sized> {
    cases: Vec<Case<'a, I, O>>,
}

struct Case<'a, I: ?Sized, O: ?Sized> {
    input: &'a I,
    outcome: Result<&'a O, &'a Accident>,
    rule: Option<&'a str>,
    failed: bool,
}

impl<'a, I, O> Evidence<'a, I, O> {
    pub fn new(trials: &'a [Trial<I, O>]) -> Self {
        let cases = trials.iter().map(|trial| Case {
            input: &trial.input,
            outcome: trial.outcome.as_ref(),
            rule: trial.rule(),
            failed: !trial.passed(),
        });
        Evidence {
            cases: cases.collect(),
        }
    }
}

impl<'a, I: ?Sized, O: ?Sized> Evidence<'a, I, O> {
    /// The first of the symptoms that fits.
    pub fn diagnose(&self, symptoms: &[Symptom<I, O>]) -> Option<Diagnosis> {
        self.first_failure()?;
        let found = symptoms.iter().find(|symptom| (symptom.fits)(self))?;
        Some(Diagnosis::new(found.id, found.says, found.hint))
    }

    /// The same evidence about a part of each input and output, to reuse another list of symptoms.
    pub fn part<J: ?Sized, P: ?Sized>(
        &self,
        input: fn(&I) -> &J,
        output: fn(&O) -> &P,
    ) -> Evidence<'a, J, P> {
        let cases = self.cases.iter().map(|case| Case {
            input: input(case.input),
            outcome: case.outcome.map(output),
            rule: case.rule,
            failed: case.failed,
        });
        Evidence {
            cases: cases.collect(),
        }
    }

    /// Every call returned, and `test` holds of each answer, right or wrong.
    pub fn always(&self, test: &dyn Fn(&I, &O) -> bool) -> bool {
        self.cases.iter().all(|case| case.answers(test))
    }

    /// `test` holds of every call, which gives it `None` for an accident.
    pub fn every_call(&self, test: &dyn Fn(&I, Option<&O>) -> bool) -> bool {
        let holds = |case: &Case<I, O>| test(case.input, case.outcome.ok());
        self.cases.iter().all(holds)
    }

    /// Every failure is a wrong answer of which `test` holds.
    pub fn every_wrong(&self, test: &dyn Fn(&I, &O) -> bool) -> bool {
        let holds = |case: &Case<I, O>| !case.failed || case.answers(test);
        self.cases.iter().all(holds)
    }

    /// Every failure, of whatever kind, is on an input of which `test` holds.
    pub fn every_failure(&self, test: &dyn Fn(&I) -> bool) -> bool {
        let holds = |case: &Case<I, O>| !case.failed || test(case.input);
        self.cases.iter().all(holds)
    }

    /// The first failure, which the report shows, is a wrong answer of which `test` holds.
    pub fn first_wrong(&self, test: &dyn Fn(&I, &O) -> bool) -> bool {
        self.first_failure().is_some_and(|case| case.answers(test))
    }

    /// As `first_wrong`, and `test` holds of every later wrong answer too. Accidents are ignored.
    pub fn each_wrong(&self, test: &dyn Fn(&I, &O) -> bool) -> bool {
        let holds = |case: &Case<I, O>| case.rule.is_none() || case.answers(test);
        self.first_wrong(test) && self.cases.iter().all(holds)
    }

    pub fn first_input(&self) -> Option<&'a I> {
        Some(self.first_failure()?.input)
    }

    pub fn first_breaks(&self, rule: &str) -> bool {
        self.first_failure().and_then(|case| case.rule) == Some(rule)
    }

    pub fn first_accident(&self) -> Option<&'a Accident> {
        self.first_failure()?.outcome.err()
    }

    /// The first failure is a panic whose message contains `text`.
    pub fn first_panics(&self, text: &str) -> bool {
        matches!(self.first_accident(), Some(Accident::Panicked { message, .. }) if message.contains(text))
    }

    /// The first failure used up its work, time or memory.
    pub fn first_runs_away(&self) -> bool {
        use Accident::{OutOfMemory, TimedOut, TooMuchWork};
        matches!(
            self.first_accident(),
            Some(TooMuchWork | TimedOut | OutOfMemory)
        )
    }

    /// Every failure is on an input of which `test` holds, and that is too much to be chance.
    pub fn only_when(&self, test: &dyn Fn(&I) -> bool) -> bool {
        if !self.every_failure(test) {
            return false;
        }
        let holding = self.cases.iter().filter(|case| test(case.input)).count();
        let failures = self.cases.iter().filter(|case| case.failed).count();
        // The chance that as many failures, placed at random, would all land on such inputs.
        let lands = |placed| (holding - placed) as f64 / (self.cases.len() - placed) as f64;
        (0..failures).map(lands).product::<f64>() < MAX_CHANCE
    }

    /// The inputs that fail are just those of which `test` holds, and some others pass.
    pub fn exactly_when(&self, test: &dyn Fn(&I) -> bool) -> bool {
        let agrees = |case: &Case<I, O>| case.failed == test(case.input);
        self.cases.iter().any(|case| !case.failed) && self.cases.iter().all(agrees)
    }

    fn first_failure(&self) -> Option<&Case<'a, I, O>> {
        self.cases.iter().find(|case| case.failed)
    }
}

impl<I: ?Sized, O: ?Sized> Case<'_, I, O> {
    fn answers(&self, test: &dyn Fn(&I, &O) -> bool) -> bool {
        self.outcome.is_ok_and(|output| test(self.input, output))
    }
}
