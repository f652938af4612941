//! Where the contract offers a choice that no variant of the solution makes, whatever an answer
//! finds must pass.

use super::trials::Find;
use super::{Freedom, Sample, lone};
use crate::cases::contract::Contract;
use crate::cases::function::{Effect, Function, Role};
use crate::cases::parameter::Passing;
use crate::cases::questions::Question;
use crate::cases::shape::{Form, Shape};
use crate::cases::site::Site;
use anyhow::Result;
use course::Free;
use grading::free;
use grading::record::{Entry, Record};
use harness::cases::{BETWEEN_STEPS, Step};
use harness::value::{Value, series};
use runner::{Limits, Session};
use std::collections::BTreeSet;

/// How many different numbers or texts the call has that a question shows.
const EXAMPLE_ITEMS: usize = 4;

/// Whether the results on offer are no items of the input, among which a variant could choose: a
/// list that another method may build in quite another way, any free place, or a point within spans.
pub(super) fn is_beyond_variants(site: Site, contract: &Contract) -> bool {
    let finds_a_point = |function: &Function| {
        let Some(returned) = &function.returned else {
            return false;
        };
        let point = returned
            .rust
            .trim_start_matches("Option<")
            .trim_end_matches('>');
        let is_end = |end: &Shape| matches!(end.form, Form::Int { .. }) && end.rust == point;
        let is_span =
            |part: &&Shape| matches!(&part.form, Form::Tuple(ends) if ends.iter().all(is_end));
        let mut parameters = function.parameters.iter();
        parameters.any(|parameter| parameter.shape.descendants().iter().any(is_span))
    };
    let speaks_of_spans =
        contract.mentions(&["interval*", "range*", "cover*", "span*", "overlap*"]);
    let offers = |phrases: &[&str]| contract.offers().any(|offer| offer.has(phrases));
    // A ranking is sorted last. A list that is best by its length has its rivals looked for.
    let solution = site.corpus.solution(site.index);
    let is_gathered =
        solution.rfind(".push(") > solution.rfind(".sort") && !contract.asks_for_a_length();
    let is_built = contract.offers_any_best()
        || (contract.offers_a_choice() && is_gathered)
        || (contract.offers_a_choice() && contract.mentions(&["fewest", "as few"]))
        || offers(&["any such", "any valid", "sets", "ways", "plans"]);
    let is_unranked = offers(&["any free", "any empty", "any available", "any unused"])
        || contract
            .offers()
            .any(|offer| offer.has(&["you like"]) && !offer.has(&["several", "tie*", "order"]));
    // As in "any arrangement that is a heap will do", which allows more than another choice in a tie.
    let is_arranged = |function: &Function| {
        let changed = function.changed().map(|parameter| &parameter.shape);
        let mut parts = changed
            .chain(&function.returned)
            .flat_map(Shape::descendants);
        parts.any(|part| part.is_recursive() || matches!(part.form, Form::Collection(_)))
            && contract.offers_more_than_ties()
    };
    is_unranked
        || site.interface.starts().any(is_arranged)
        || site.interface.starts().any(|function| {
            (function.returns.contains("Vec<") && is_built)
                || (contract.offers_a_choice() && speaks_of_spans && finds_a_point(function))
        })
}

/// The types of the numbers and letters in a result.
fn leaves(returned: &Option<Shape>) -> impl Iterator<Item = &str> {
    let parts = returned.iter().flat_map(Shape::descendants);
    let leaves = parts.filter(|part| matches!(part.form, Form::Int { .. } | Form::Char));
    leaves.map(|leaf| &*leaf.rust)
}

impl Freedom<'_> {
    /// Marks the checkpoints, and asks whether so weak a check will do.
    pub(super) fn settle_unknown_choice(
        &mut self,
        contract: &Contract,
        checkpoints: &[(&str, &str)],
        record: &mut Record,
    ) -> Result<()> {
        for (number, (source, value)) in checkpoints.iter().enumerate() {
            let session = &mut self.site.program.session(Limits::default());
            let marked = self.unless_lone(source, value, session)?;
            record
                .checkpoints
                .extend(marked.map(|value| (number, value)));
        }
        let is_open = |entry: &&Entry| entry.expected.as_deref().is_some_and(free::has_choice);
        let mut open = record.entries.iter().filter(is_open);
        // The smallest calls seldom have a choice to make.
        let has_items = |entry: &&Entry| {
            let parts = Step::as_written(&entry.call)
                .into_iter()
                .flatten()
                .flat_map(|step| step.arguments);
            let parts = Vec::from_iter(parts);
            let leaves = parts
                .iter()
                .flat_map(Value::descendants)
                .filter(|part| part.parts().is_empty());
            BTreeSet::from_iter(leaves).len() >= EXAMPLE_ITEMS
        };
        let example = open.clone().find(has_items).or(open.next());
        let example = example.filter(|_| !self.site.exercise.free.contains(&Free::Ties));
        let question = example.and_then(|entry| {
            let sample = self.sample(entry);
            let mut steps = sample.steps.iter();
            let step = steps.position(|(_, result)| free::has_choice(result))?;
            Some(self.question_of_choice(contract, &sample, step))
        });
        self.questions.extend(question);
        Ok(())
    }

    /// A checkpoint is not reduced, so it would hold an answer to the solution's own choice. Where
    /// its value is little more than a case's result, that case checks it instead.
    pub fn leave_checkpoints_to_reduction(
        &self,
        contract: &Contract,
        values: &[String],
        record: &mut Record,
    ) {
        let is_free = contract.frees_ties() || contract.frees_order().is_some();
        if self.site.exercise.reduce.is_none() || !is_free {
            return;
        }
        for (number, value) in values.iter().enumerate() {
            let is_its_own =
                |example: &String| value.contains(example) && 2 * example.len() >= value.len();
            let is_reduced = |entry: &Entry| {
                entry.expected.is_some() && entry.example.as_ref().is_some_and(is_its_own)
            };
            if !lone::is_nothing(value) && record.entries.iter().any(is_reduced) {
                record
                    .checkpoints
                    .insert(number, lone::with_any_find(value, false));
            }
        }
    }

    /// About the result of that step.
    pub(super) fn question_of_choice(
        &self,
        contract: &Contract,
        sample: &Sample,
        step: usize,
    ) -> Question {
        let functions = &self.site.interface.functions;
        let function = (functions.iter()).find(|function| function.path == sample.steps[step].0);
        let parameters = function.into_iter().flat_map(Function::passed);
        let names = parameters.map(|parameter| match parameter.passing {
            Passing::Mutable => format!("`{0}`, `{0}_before`", parameter.name),
            _ => format!("`{}`", parameter.name),
        });
        let returns_nothing = function.is_some_and(|function| {
            function.returned.is_none() && function.changed().next().is_some()
        });
        let result = (!returns_nothing).then(|| "`result`".to_string());
        let has_others = |own: &&Function| functions.iter().any(|other| other.name() != own.name());
        Question::Choice {
            call: sample.disagreement(step, ""),
            offer: contract.written_offer().map(str::to_string),
            function: function
                .filter(has_others)
                .map(|function| function.name().to_string()),
            names: result.into_iter().chain(names).collect(),
        }
    }

    /// Those that the offer names, or else all that change the value and return something.
    pub(super) fn find_choosing_methods(&mut self, contract: &Contract) {
        let functions = self.site.interface.functions.iter();
        let methods = functions.filter(|method| method.effect().is_some() && method.has_results());
        let is_named = |method: &Function| contract.offers_a_choice_in(&method.path);
        let has_named = methods.clone().any(is_named);
        self.choosing = methods
            .filter(|method| match has_named {
                true => is_named(method),
                false => method.effect() == Some(Effect::Changes),
            })
            .collect();
    }

    pub(super) fn mark_unknown_choices(
        &self,
        entries: &mut [Entry],
        samples: &[Sample],
    ) -> Result<()> {
        let session = &mut self.site.program.session(Limits::default());
        for (entry, sample) in entries.iter_mut().zip(samples) {
            entry.expected = match &entry.expected {
                Some(_) if sample.steps.len() > 1 => Some(self.after_choices(sample)),
                Some(expected) => self
                    .unless_lone(&entry.call, expected, session)?
                    .or(Some(expected.clone())),
                None => None,
            };
        }
        Ok(())
    }

    /// A run's results, free in what each choice gives. If an argument could name what was chosen,
    /// they are wholly free from the first later step that has any.
    fn after_choices(&self, sample: &Sample) -> String {
        let functions = &self.site.interface.functions;
        let chosen = Vec::from_iter(
            self.choosing
                .iter()
                .flat_map(|method| leaves(&method.returned)),
        );
        let holds_chosen = |shape: &Shape| {
            shape
                .descendants()
                .iter()
                .any(|part| chosen.contains(&&*part.rust))
        };
        let mut parameters = functions
            .iter()
            .filter(|method| method.effect().is_some())
            .flat_map(|method| &method.parameters);
        let can_be_named =
            chosen.is_empty() || parameters.any(|parameter| holds_chosen(&parameter.shape));
        let (mut results, mut has_chosen, mut is_lost) = (self.without_ties(sample), false, false);
        for ((path, _), result) in sample.steps.iter().zip(&mut results) {
            let Some(method) = functions.iter().find(|method| method.path == *path) else {
                continue;
            };
            is_lost |= has_chosen && can_be_named && !method.parameters.is_empty();
            let chooses = self.choosing.iter().any(|choosing| choosing.path == *path);
            let may_repeat_choice =
                has_chosen && !can_be_named && method.returned.as_ref().is_some_and(holds_chosen);
            if is_lost {
                *result = free::any(Value::parse(&free::nearest(result, None))).to_string();
            } else if (chooses || may_repeat_choice) && !lone::is_nothing(result) {
                *result = lone::with_any_find(result, false);
                has_chosen |= method.effect() != Some(Effect::Looks);
            }
        }
        results.join(BETWEEN_STEPS)
    }

    /// The result with what it has found marked as free, unless that is all there is to find.
    fn unless_lone(
        &self,
        call: &str,
        result: &str,
        session: &mut Session,
    ) -> Result<Option<String>> {
        let is_settled = free::has_marks(result) && self.unordered.is_empty();
        let result = &free::nearest(result, None);
        let is_called = |function: &&Function| call.contains(&format!("{}(", function.path));
        if !self.offering.is_empty() && !self.offering.iter().any(is_called) {
            return Ok(None);
        }
        let value = Value::parse(result);
        let found = lone::find_in(&value);
        // What is worth 0 may be in a best list or not.
        if matches!(found, Value::List(_)) && self.best_length.is_none() && lone::lists_a_zero(call)
        {
            return Ok(Some(lone::with_any_find(result, false)));
        }
        let is_not_offered = |number| self.offered.len() > 1 && !self.offered.contains(&number);
        if lone::is_nothing(result)
            || result == "true"
            || is_settled
            || found.to().is_some_and(is_not_offered)
        {
            return Ok(None);
        }
        // The same finds may be listed in another way.
        let lists_wholes = |part: &&Value| match part {
            Value::List(items) => items.iter().any(|item| !item.parts().is_empty()),
            _ => false,
        };
        let is_lone = !value.descendants().iter().any(lists_wholes)
            && (self.find(call, &value)).is_some_and(|find| self.is_lone(&find, session));
        Ok((!is_lone).then(|| lone::with_any_find(result, self.best_length.is_some())))
    }

    pub(super) fn find<'f>(&'f self, call: &'f str, result: &'f Value) -> Option<Find<'f>> {
        let mut functions = self.site.interface.starts();
        Some(Find {
            exercise: self.site.exercise,
            function: functions
                .find(|function| call.starts_with(&format!("{}(", function.path)))?,
            call,
            result,
        })
    }

    fn is_lone(&self, find: &Find, session: &mut Session) -> bool {
        let (function, copies) = (find.function, lone::copies_of_an_argument(find.call));
        let builds_a_tree = function.returned.as_ref().is_some_and(Shape::is_recursive)
            || function.changed().next().is_some();
        let searches_a_tree = function.shapes().iter().any(Shape::is_recursive) && !builds_a_tree;
        (function.returns == "usize" && self.is_choice_among_equal_items && copies == 0)
            || ((self.is_choice_among_copies || searches_a_tree)
                && copies == 1
                && !find.call.contains(series::NESTED))
            || find.is_all_there_is(session)
            || find.is_only_way(self.best_length, session)
            || (self.does_order_choose && find.is_same_in_any_order(session) == Some(true))
    }

    /// Finds what the offer is limited to, and whether the solution takes the first of what it may.
    pub(super) fn study_offer(&mut self, contract: &Contract, samples: &[Sample]) {
        let interface = self.site.interface;
        let is_named = |function: &&Function| contract.offers_a_choice_in(&function.path);
        if interface
            .functions
            .iter()
            .all(|function| function.role == Role::Function)
        {
            self.offering = interface.starts().filter(is_named).collect();
        }
        self.offered = contract.numbers_on_offer();
        let session = &mut self.site.program.session(Limits::default());
        let mut single = samples.iter().filter(|sample| sample.steps.len() == 1);
        self.does_order_choose = !is_beyond_variants(self.site, contract)
            && single.any(|sample| {
                let result = Value::parse(&sample.steps[0].1);
                let find = self.find(&sample.case, &result);
                find.and_then(|find| find.is_same_in_any_order(session)) == Some(false)
            });
    }
}
