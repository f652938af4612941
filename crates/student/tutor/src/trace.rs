//! The steps of one call, and what each of them changed.

use crate::probes::{File, Moment, Probes, RETURNED, Site};
use grading::{FailedCall, Failure, Verdict};
use harness::probe::{MAX_BYTES, MAX_STEPS};
use harness::protocol::Seen;
use runner::{Accident, Checker, Traced};
use std::rc::Rc;

pub struct Trace {
    /// Such as "TODO 4 search".
    pub(crate) title: String,
    /// As Rust.
    pub(crate) call: String,
    pub(crate) steps: Vec<Step>,
    pub ending: Ending,
    /// Whether a cap left the later steps out.
    pub(crate) is_cut: bool,
    pub(crate) failure: Option<Failure>,
    /// Draws the steps, if the course has one.
    pub(crate) checker: Option<Checker>,
    probes: Probes,
}

/// How the traced call ended, beside the one that was graded.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    AsGraded,
    /// It would have met a limit, so it was ended when the trace was full.
    GivenUp,
    /// The code depends on something that differs between runs, such as the clock.
    Otherwise,
    /// No call failed, so this is a sample.
    Sample(Option<Accident>),
}

pub struct Step {
    site: usize,
    pub depth: usize,
    /// The step before, in the same call of the same function.
    pub previous: Option<usize>,
    /// The step whose line made that call.
    pub caller: Option<usize>,
    /// Each variable's number and text. Text that has not changed is shared.
    values: Vec<(usize, Rc<str>)>,
    /// What was printed between this step and the next.
    pub printed: String,
}

/// A variable at one step.
pub struct Variable<'a> {
    pub name: &'a str,
    /// `None` while the value is moved or lent out.
    pub text: Option<&'a str>,
    /// At the previous step.
    pub before: Option<&'a str>,
    pub is_returned: bool,
}

impl Variable<'_> {
    pub fn has_changed(&self) -> bool {
        self.text.is_some() && self.text != self.before
    }
}

impl Step {
    fn text_of(&self, variable: usize) -> Option<&Rc<str>> {
        let found = self.values.iter().find(|it| it.0 == variable);
        found.map(|it| &it.1)
    }
}

impl Trace {
    pub(crate) fn new(
        verdict: &Verdict,
        call: String,
        probes: Probes,
        traced: Traced,
        checker: Option<Checker>,
    ) -> Trace {
        let made = |failure: &Failure| failure.call()?.made;
        let failure = verdict
            .status
            .fault()
            .filter(|failure| made(failure).is_some());
        let ending = match (traced.ending, failure) {
            (None, _) => Ending::GivenUp,
            (Some((_, accident)), None) => Ending::Sample(accident),
            (Some((call, _)), Some(failure)) if made(failure) == Some(call) => Ending::AsGraded,
            _ => Ending::Otherwise,
        };
        let mut trace = Trace {
            title: format!("{} {}", verdict.label(), verdict.name),
            call,
            steps: Vec::new(),
            ending,
            is_cut: false,
            failure: failure.cloned(),
            checker,
            probes,
        };
        // The latest step of each function that is under way.
        let mut stack = Vec::new();
        for seen in traced.seen {
            match (seen, trace.steps.last_mut()) {
                (
                    Seen::Step {
                        site,
                        depth,
                        values,
                    },
                    _,
                ) => {
                    trace.add_step(&mut stack, (site as usize, depth as usize), values);
                }
                // What a prediction's program prints is the answer.
                (Seen::Printed(text), Some(last)) if verdict.kind != course::Kind::Predict => {
                    last.printed += &text;
                }
                (Seen::Printed(_), _) => {}
                (Seen::Full, _) => trace.is_cut = true,
            }
        }
        trace
    }

    fn add_step(
        &mut self,
        stack: &mut Vec<usize>,
        (site, depth): (usize, usize),
        values: Vec<(u32, String)>,
    ) {
        let Some(Site { moment, .. }) = self.probes.sites.get(site) else {
            return;
        };
        while stack.pop_if(|at| self.steps[*at].depth > depth).is_some() {}
        let previous = stack.pop_if(|at| self.steps[*at].depth == depth);
        let previous = previous.filter(|_| *moment != Moment::Entry);
        let shared = |(variable, text): (u32, String)| {
            let old = previous.and_then(|at| self.steps[at].text_of(variable as usize));
            let old = old.filter(|old| ***old == *text).cloned();
            (variable as usize, old.unwrap_or_else(|| text.into()))
        };
        let step = Step {
            site,
            depth,
            previous,
            caller: stack.last().copied(),
            values: values.into_iter().map(shared).collect(),
            printed: String::new(),
        };
        stack.push(self.steps.len());
        self.steps.push(step);
    }

    pub(crate) fn site(&self, at: usize) -> &Site {
        &self.probes.sites[self.steps[at].site]
    }

    pub(crate) fn files(&self) -> &[File] {
        &self.probes.files
    }

    /// The steps whose lines led to this one's function, the nearest first.
    pub(crate) fn callers(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.steps[at].caller, |&it| self.steps[it].caller)
    }

    /// In the order of their declarations. One that this function has not shown yet is left out.
    pub(crate) fn variables(&self, at: usize) -> Vec<Variable<'_>> {
        let earlier = std::iter::successors(self.steps[at].previous, |&it| self.steps[it].previous);
        let variables = self.site(at).scope.iter().filter_map(|&number| {
            let text = self.steps[at].text_of(number).map(|it| &**it);
            let in_scope = |&it: &usize| self.site(it).scope.contains(&number);
            let mut earlier = earlier.clone().take_while(in_scope);
            let before = earlier.find_map(|it| self.steps[it].text_of(number));
            let is_nothing = number == RETURNED && text == Some("()");
            (!is_nothing && (text.is_some() || before.is_some())).then(|| Variable {
                name: &self.probes.names[number],
                text,
                before: before.map(|it| &**it),
                is_returned: number == RETURNED,
            })
        });
        variables.collect()
    }

    /// What there is to say after the last step.
    pub(crate) fn conclusion(&self) -> String {
        let mut said = Vec::new();
        if self.is_cut {
            said.push(format!(
                "The trace stops here: it holds at most {} steps and {} MB of values.",
                terminal::grouped(MAX_STEPS as u64),
                MAX_BYTES >> 20
            ));
        }
        said.push(match (&self.ending, &self.failure) {
            (Ending::Sample(Some(accident)), _) => Failure::from_accident(accident, None).rule,
            (Ending::Otherwise, _) => "This run ended otherwise than the graded one. Does your \
                                       code depend on the clock, or on chance?"
                .to_string(),
            (_, Some(failure)) => failure.rule.clone(),
            (Ending::GivenUp, None) => String::new(),
            (_, None) => "The call ends here.".to_string(),
        });
        said.join(" ").trim_end().to_string()
    }

    fn failed_call(&self) -> Option<&FailedCall> {
        self.failure.as_ref()?.call()
    }

    /// The failure's checkpoint, if that is the call which was traced.
    fn checkpoint(&self) -> Option<&grading::Comparison> {
        let comparison = self.failed_call()?.comparison.as_ref();
        comparison.filter(|it| it.call == self.call)
    }

    pub(crate) fn expected(&self) -> Option<&str> {
        let own = self.failed_call()?.expected.as_deref();
        own.or(self.checkpoint().map(|it| &*it.expected))
    }

    pub(crate) fn actual(&self) -> Option<&str> {
        let own = self.failed_call()?.actual.as_deref();
        own.or(self.checkpoint().map(|it| &*it.actual))
    }
}
