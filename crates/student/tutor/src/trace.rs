//! The steps of one call, and what each of them changed.

use crate::notes::Note;
use crate::ownership;
use crate::probes::{File, Moment, Probes, RETURNED, Site};
use grading::{FailedCall, Failure, TracedCall, Verdict};
use harness::probe::{MAX_BYTES, MAX_STEPS};
use harness::protocol::Seen;
use runner::{Accident, Checker};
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
    /// In a long call: the first of its last steps, and how many are left out before that.
    pub(crate) gap: Option<(usize, u64)>,
    pub(crate) failure: Option<Failure>,
    /// Draws the steps, if the course has one.
    pub(crate) checker: Option<Checker>,
    pub(crate) probes: Probes,
    /// For each variable, whether it gives or gets a value by a move or a loan.
    pub(crate) has_a_part: Vec<bool>,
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
    pub site: usize,
    pub depth: usize,
    /// The step before, in the same call of the same function.
    pub previous: Option<usize>,
    /// The step whose line made that call.
    pub caller: Option<usize>,
    /// Each variable's number and text. Text that has not changed is shared.
    values: Vec<(usize, Rc<str>)>,
    /// The same when each was last seen, before this step.
    earlier: Vec<(usize, Rc<str>)>,
    notes: Vec<(usize, Note)>,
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
    pub note: Option<Note>,
    /// Whether the previous step had another note.
    pub has_news: bool,
}

impl Variable<'_> {
    pub fn has_changed(&self) -> bool {
        self.text.is_some() && self.text != self.before
    }
}

impl Step {
    pub fn text_of(&self, variable: usize) -> Option<&Rc<str>> {
        find(&self.values, variable)
    }

    pub fn note_of(&self, variable: usize) -> Option<&Note> {
        find(&self.notes, variable)
    }
}

fn find<T>(all: &[(usize, T)], variable: usize) -> Option<&T> {
    let found = all.iter().find(|(number, _)| *number == variable);
    found.map(|(_, value)| value)
}

impl Trace {
    pub(crate) fn new(
        verdict: &Verdict,
        TracedCall {
            source,
            traced,
            end,
        }: TracedCall,
        probes: Probes,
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
            call: source,
            steps: Vec::new(),
            ending,
            is_cut: end.is_none() && traced.seen.contains(&Seen::Full),
            gap: None,
            failure: failure.cloned(),
            checker,
            has_a_part: ownership::parts(&probes),
            probes,
        };
        // What a prediction's program prints is the answer.
        let with_printing = verdict.kind != course::Kind::Predict;
        let mut stack = Vec::new();
        trace.add_all(&mut stack, traced.seen, with_printing);
        if let Some((skipped, seen)) = end {
            if skipped > 0 {
                trace.gap = Some((trace.steps.len(), skipped));
                stack.clear();
            }
            trace.add_all(&mut stack, seen, with_printing);
        }
        trace
    }

    /// `stack` has the latest step of each function that is under way.
    fn add_all(&mut self, stack: &mut Vec<usize>, seen: Vec<Seen>, with_printing: bool) {
        for seen in seen {
            match (seen, self.steps.last_mut()) {
                (
                    Seen::Step {
                        site,
                        depth,
                        values,
                    },
                    _,
                ) => self.add_step(stack, (site as usize, depth as usize), values),
                (Seen::Printed(text), Some(last)) if with_printing => last.printed += &text,
                _ => {}
            }
        }
    }

    fn add_step(
        &mut self,
        stack: &mut Vec<usize>,
        (site, depth): (usize, usize),
        values: Vec<(u32, String)>,
    ) {
        let Some(Site { moment, scope, .. }) = self.probes.sites.get(site) else {
            return;
        };
        while stack.pop_if(|at| self.steps[*at].depth > depth).is_some() {}
        let previous = stack.pop_if(|at| self.steps[*at].depth == depth);
        let previous = previous.filter(|_| !moment.opens_a_call());
        if let Some(item) = previous.filter(|&at| at + 1 == self.steps.len())
            && (self.site(item).moment, *moment) == (Moment::Item, Moment::Return)
        {
            let returned = values
                .into_iter()
                .map(|(variable, text)| (variable as usize, text.into()));
            self.steps[item].values.extend(returned);
            return stack.push(item);
        }
        let shared = |(variable, text): (u32, String)| {
            let old = previous.and_then(|at| self.steps[at].text_of(variable as usize));
            let old = old.filter(|old| ***old == *text).cloned();
            (variable as usize, old.unwrap_or_else(|| text.into()))
        };
        let last_seen = |&variable: &usize| {
            let before = &self.steps[previous?];
            let text = before
                .text_of(variable)
                .or(find(&before.earlier, variable))?;
            Some((variable, text.clone()))
        };
        let step = Step {
            earlier: scope.iter().filter_map(last_seen).collect(),
            notes: Vec::new(),
            site,
            depth,
            previous,
            caller: stack.last().copied(),
            values: values.into_iter().map(shared).collect(),
            printed: String::new(),
        };
        let at = self.steps.len();
        stack.push(at);
        self.steps.push(step);
        let noted = |&variable: &usize| Some((variable, self.find_note(at, variable)?));
        self.steps[at].notes = scope.iter().filter_map(noted).collect();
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

    /// This step, and those before it in the same call of its function.
    pub(crate) fn back_from(&self, at: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(at), |&step| self.steps[step].previous)
    }

    /// In the order of their declarations. One that this function has not shown yet is left out.
    pub(crate) fn variables(&self, at: usize) -> Vec<Variable<'_>> {
        let step = &self.steps[at];
        let name_of = |number: usize| &*self.probes.variables[number].name;
        let variables = self.site(at).scope.iter().filter_map(|&number| {
            let text = step.text_of(number).map(|text| &**text);
            let before = find(&step.earlier, number);
            let (is_nothing, note) = (
                number == RETURNED && text == Some("()"),
                step.note_of(number),
            );
            (!is_nothing && (text.is_some() || before.is_some() || note.is_some())).then(|| {
                Variable {
                    name: name_of(number),
                    text,
                    before: before.map(|text| &**text),
                    is_returned: number == RETURNED,
                    has_news: note.is_some()
                        && note
                            != step
                                .previous
                                .and_then(|previous| self.steps[previous].note_of(number)),
                    note: note.cloned(),
                }
            })
        });
        let leaving = self.leaving(at).map(|(number, note)| Variable {
            name: name_of(number),
            text: None,
            before: None,
            is_returned: false,
            note: Some(note),
            has_news: true,
        });
        let (returned, others): (Vec<_>, Vec<_>) =
            variables.partition(|variable| variable.is_returned);
        others.into_iter().chain(leaving).chain(returned).collect()
    }

    /// If steps are left out just before this one, a sentence that says so.
    pub(crate) fn gap_before(&self, at: usize) -> Option<String> {
        let (_, skipped) = self.gap.filter(|(first, _)| *first == at)?;
        let steps = terminal::counted(skipped as usize, "step");
        Some(format!(
            "This run is long, so the trace leaves out {steps} here."
        ))
    }

    /// What there is to say after the last step.
    pub(crate) fn conclusion(&self) -> String {
        let mut said = Vec::new();
        if self.is_cut {
            said.push(format!(
                "The trace stops here: it holds at most {} steps and {} MB of values.",
                terminal::grouped(MAX_STEPS),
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

    /// What a failing test's assertion said, such as its `left` and its `right`.
    pub(crate) fn assertion(&self) -> Option<&str> {
        let (_, message) = self.failed_call()?.test.as_ref()?.rsplit_once("\n\n")?;
        Some(message).filter(|message| message.starts_with("assertion"))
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
