//! The inputs that students have been shown they must handle.

mod order;
mod promises;
mod ranges;
mod reading;
mod rule;

use super::contract::Contract;
use super::function::{Function, Role};
use super::inputs::Clues;
use super::shape::{CollectionKind, Form};
use super::signature::Interface;
use harness::cases::Step;
use harness::value::Value;
use order::Sorting;
pub use reading::SIZES;
use rule::Rule;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Domain {
    /// By the function's path, each with the index of its parameter.
    rules: BTreeMap<String, Vec<(usize, Rule)>>,
    /// The methods, each with the index of an argument that never goes down in a run.
    advancing: BTreeMap<String, Vec<usize>>,
    /// From one call to the next.
    least_advance: i128,
    /// The constructors, each with an argument that the methods' arguments of its type stay below.
    counts: BTreeMap<String, usize>,
    /// What is assumed, in words.
    pub assumed: BTreeSet<String>,
    /// The lists that are kept sorted only until the teacher says whether they are.
    pub doubts: Vec<Doubt>,
    /// A promise in the contract that gave no rule, for which the inputs are kept like the checkpoints.
    pub unread: Option<String>,
}

pub struct Doubt {
    pub path: String,
    pub index: usize,
    pub name: String,
    /// If not, the only sign is that the checkpoints are sorted.
    pub is_mentioned: bool,
}

impl Domain {
    /// With `is_settled`, the teacher has dealt with any promise that cannot be read.
    pub fn of(interface: &Interface, clues: &Clues, is_settled: bool) -> Domain {
        let &Clues {
            contract,
            shown,
            solution,
            ..
        } = clues;
        let mut domain = Domain::default();
        for function in &interface.functions {
            let unread = match is_settled {
                true => None,
                false => promises::unread(contract, function, &interface.functions),
            };
            domain.unread = domain.unread.or(unread.map(str::to_string));
            // Such a promise is mostly that a returned closure's arguments never go back.
            if (unread.is_some() || order::has_advancing(contract)) && function.ending.is_mapped() {
                let rules = domain.rules.entry(function.path.clone()).or_default();
                rules.push((function.passed().len(), Rule::Advancing));
            }
            let calls = shown.iter().filter(|call| call.name() == function.name());
            let calls = calls.filter(|call| call.arguments.len() == function.passed().len());
            let calls: Vec<&[Value]> = calls.map(|call| &call.arguments[..]).collect();
            for (index, parameter) in function.passed().iter().enumerate() {
                if let Form::Choice(_) = parameter.shape.form
                    && unread.is_some()
                {
                    let shown = shown.iter().filter(|call| call.name() == function.name());
                    let closures = shown.filter_map(|call| call.closed_argument(index));
                    let rules = domain.rules.entry(function.path.clone()).or_default();
                    rules.push((index, Rule::OneOf(closures.collect())));
                }
                if matches!(parameter.shape.form, Form::Choice(_) | Form::Library) {
                    continue;
                }
                let values: Vec<&Value> = calls.iter().map(|call| &call[index]).collect();
                let is_counter =
                    function.effect().is_some() && matches!(parameter.shape.form, Form::Int { .. });
                if is_counter && order::is_advancing(contract, &parameter.name) {
                    domain
                        .advancing
                        .entry(function.path.clone())
                        .or_default()
                        .push(index);
                    domain.least_advance = order::advances_strictly(contract).into();
                    domain
                        .assumed
                        .insert(format!("`{}` never goes down", parameter.name));
                }
                let is_count = function.made().is_some()
                    && matches!(parameter.shape.form, Form::Int { min: 0, .. });
                if is_count && reading::bounds_methods(contract, &parameter.name) {
                    domain.counts.entry(function.path.clone()).or_insert(index);
                    domain
                        .assumed
                        .insert(format!("methods get numbers below `{}`", parameter.name));
                }
                let mut rules = reading::rules(contract, function, index);
                rules.extend(reading::by_name(contract, parameter));
                if let Some(promise) = unread.filter(|_| !calls.is_empty()) {
                    rules.extend(promises::possible_rules(promise, function, index));
                }
                rules.extend(ranges::rule(contract, function, index));
                rules.extend(of_text(function, contract, solution));
                rules.iter_mut().for_each(|rule| complete(rule, &values));
                rules.extend(domain.of_order((function, index), contract, &values, solution));
                if rules.contains(&Rule::AtLeast(1)) {
                    rules.retain(|rule| *rule != Rule::NotZero);
                }
                for rule in rules
                    .into_iter()
                    .filter(|rule| is_kept(rule, &calls, index))
                {
                    let words = rule
                        .words()
                        .map(|words| format!("`{}` {words}", parameter.name));
                    domain.assumed.extend(words.filter(|_| unread.is_none()));
                    domain
                        .rules
                        .entry(function.path.clone())
                        .or_default()
                        .push((index, rule));
                }
            }
        }
        domain
    }

    fn of_order(
        &mut self,
        (function, index): (&Function, usize),
        contract: &Contract,
        shown: &[&Value],
        solution: &str,
    ) -> Vec<Rule> {
        let parameter = &function.parameters[index];
        if parameter.shape.is_chain() {
            let is_promised = order::sorting(contract, &parameter.name) == Sorting::Promised;
            return Vec::from_iter(is_promised.then_some(Rule::RisingChain));
        }
        if !matches!(&parameter.shape.form, Form::Collection(list) if list.kind == CollectionKind::List)
        {
            return Vec::new();
        }
        let lists: Vec<Vec<Value>> = shown.iter().filter_map(|list| list.items()).collect();
        let sorting = order::sorting(contract, &parameter.name);
        if parameter.shape.is_list_of_lists() && sorting == Sorting::Promised {
            let mut rows = lists.iter().flatten().filter_map(Value::items);
            let of_rows = match rows.all(|row| row.is_sorted()) {
                true => Rule::Rising,
                false => Rule::Falling,
            };
            let mut rules = vec![Rule::Each(Box::new(of_rows.clone()))];
            let is_of_all = contract.mentions(&["column*", "sorted by", "order of"]);
            rules.extend(is_of_all.then_some(of_rows));
            return rules;
        }
        let is_falling = contract.mentions(&["descending", "falling", "highest first"])
            && lists.iter().any(|list| !list.is_sorted());
        let is_in_order =
            |list: &Vec<Value>| list.is_sorted_by(|a, b| if is_falling { a >= b } else { a <= b });
        let telling = lists
            .iter()
            .filter(|list| list.len() >= 3 && list.first() != list.last());
        let is_asserted = solution.contains(&format!("assert!({}.is_sorted", parameter.name));
        let is_only_shown = sorting == Sorting::Unmentioned
            && telling.count() >= 2
            && function.role == Role::Function;
        if !lists.iter().all(is_in_order)
            || (sorting == Sorting::Unmentioned && !is_asserted && !is_only_shown)
        {
            return Vec::new();
        }
        if sorting != Sorting::Promised && !is_asserted {
            self.doubts.push(Doubt {
                path: function.path.clone(),
                index,
                name: parameter.name.clone(),
                is_mentioned: !is_only_shown,
            });
        }
        let mut rules = vec![if is_falling {
            Rule::Falling
        } else {
            Rule::Rising
        }];
        // A search may find any of several equal items, unless the contract says which.
        let says_which = contract.mentions(&[
            "first",
            "last",
            "leftmost",
            "rightmost",
            "lowest",
            "smallest",
            "how many",
            "count*",
            "number of",
            "length",
        ]);
        if contract.mentions(&["strictly"])
            || (function.returns.contains("usize") && !says_which && !contract.offers_a_choice())
        {
            rules.push(Rule::Distinct);
        }
        rules
    }

    /// Takes back the rules of order that a doubt has brought.
    pub fn dismiss(&mut self, doubt: &Doubt) {
        let rules = self.rules.entry(doubt.path.clone()).or_default();
        rules.retain(|(index, rule)| {
            let is_dismissed = *index == doubt.index
                && matches!(rule, Rule::Rising | Rule::Falling | Rule::Distinct);
            if is_dismissed && let Some(words) = rule.words() {
                self.assumed.remove(&format!("`{}` {words}", doubt.name));
            }
            !is_dismissed
        });
    }

    pub fn has_advancing(&self) -> bool {
        !self.advancing.is_empty()
    }

    pub fn has_counts(&self) -> bool {
        !self.counts.is_empty()
    }

    /// Brings the methods' arguments below the constructor's count, if it has one.
    pub fn bound(&self, interface: &Interface, run: &mut Vec<Step>) {
        let function_of = |step: &Step| {
            interface
                .functions
                .iter()
                .find(|function| function.path == step.path)
        };
        let Some((&index, constructor)) = self.counts.get(&run[0].path).zip(function_of(&run[0]))
        else {
            return;
        };
        let (rust, count) = (
            &constructor.parameters[index].shape.rust,
            run[0].arguments[index].to::<i128>(),
        );
        run.retain_mut(|step| {
            let parameters = function_of(step)
                .filter(|method| method.effect().is_some())
                .map(|method| &method.parameters);
            let pairs = parameters.into_iter().flatten().zip(&mut step.arguments);
            pairs
                .filter(|(parameter, _)| parameter.shape.rust == *rust)
                .all(|(_, argument)| {
                    let below = argument
                        .to::<i128>()
                        .zip(count)
                        .and_then(|(number, count)| number.checked_rem(count));
                    below.map(|number| *argument = Value::Int(number)).is_some()
                })
        });
    }

    /// Makes the numbers that never go down keep to that, in small steps.
    pub fn advance(&self, run: &mut [Step]) {
        let mut latest = i128::MIN;
        for step in run {
            for (turn, &index) in self
                .advancing
                .get(&step.path)
                .into_iter()
                .flatten()
                .enumerate()
            {
                if let Some(Value::Int(number)) = step.arguments.get_mut(index) {
                    let least = latest + if turn == 0 { self.least_advance } else { 0 };
                    latest = if *number < least {
                        least + number.abs() % 4
                    } else {
                        *number
                    };
                    *number = latest;
                }
            }
        }
    }

    /// The nearest arguments that keep every rule, if there are any. Short forms are not changed.
    pub fn admit(&self, function: &Function, mut arguments: Vec<Value>) -> Option<Vec<Value>> {
        let Some(rules) = self.rules.get(&function.path) else {
            return Some(arguments);
        };
        let impose = |arguments: &mut [Value]| {
            (rules.iter()).try_for_each(|(index, rule)| rule.impose(arguments, *index))
        };
        let mut kept = Vec::from_iter(arguments.iter().map(|argument| argument.expanded(0)));
        if kept == arguments {
            impose(&mut arguments)?;
            kept.clone_from(&arguments);
        }
        // One rule may have undone another.
        let before = kept.clone();
        impose(&mut kept)?;
        (kept == before).then_some(arguments)
    }
}

/// What keeps a text clear of the accidents of the solution's way to read it.
fn of_text(function: &Function, contract: &Contract, solution: &str) -> Vec<Rule> {
    let uses = |names: &[&str]| names.iter().any(|name| solution.contains(name));
    let is_parser = uses(&[".parse", "from_str_radix", "to_digit", "b'0'"]);
    let checks_digits = uses(&["is_ascii_digit", "is_ascii_hexdigit", "is_digit", "'+'"]);
    let most_digits = (contract.sentences().iter())
        .filter_map(|sentence| {
            sentence.number_before(&["digits", "ascii digits", "decimal digits"])
        })
        .filter(|most| (0..18).contains(most))
        .max();
    let rules = [
        (
            is_parser && !contract.speaks_of_overflow(),
            // Reading more could overflow.
            Rule::ShortNumbers(most_digits.map_or(8, |most| 8.max(most as usize + 1))),
        ),
        (
            is_parser
                && !checks_digits
                && !contract.mentions(&["plus", "sign", "parse <", "as parse"]),
            Rule::NoPlus,
        ),
        (
            function.may_refuse()
                && uses(&[".trim"])
                && !contract.mentions(&["space*", "whitespace", "blank*", "trim*"]),
            Rule::NoSpace,
        ),
    ];
    rules
        .into_iter()
        .filter_map(|(applies, rule)| applies.then_some(rule))
        .collect()
}

/// Fills in what a rule takes from the checkpoints' arguments.
fn complete(rule: &mut Rule, shown: &[&Value]) {
    let texts = shown
        .iter()
        .flat_map(|value| value.descendants())
        .filter_map(Value::to::<String>);
    match rule {
        Rule::Like(models) | Rule::OneOf(models) => models.extend(texts),
        Rule::Opening(opening) => {
            opening.extend(texts.take(1).filter_map(|text| text.chars().next()))
        }
        Rule::Closing(closing) => {
            closing.extend(texts.take(1).filter_map(|text| text.chars().last()))
        }
        Rule::Letters(letters) if letters.is_empty() => letters.extend(texts),
        Rule::Letters(letters) => {
            letters.extend(texts.map(|text| text.replace(char::is_alphabetic, "")))
        }
        _ => {}
    }
}

/// A checkpoint that breaks a rule shows that the contract did not mean it.
fn is_kept(rule: &Rule, shown: &[&[Value]], index: usize) -> bool {
    let is_written_out =
        |call: &&&[Value]| !matches!(call[index], Value::Other(_) | Value::Chain(_));
    let is_unchanged = |call: &&[Value]| {
        let mut changed = call.to_vec();
        rule.impose(&mut changed, index).is_some() && changed == **call
    };
    let is_unfilled = match rule {
        Rule::Like(models) | Rule::OneOf(models) => models.is_empty(),
        Rule::Letters(text) | Rule::Opening(text) | Rule::Closing(text) => text.is_empty(),
        _ => false,
    };
    !is_unfilled && shown.iter().filter(is_written_out).all(is_unchanged)
}
