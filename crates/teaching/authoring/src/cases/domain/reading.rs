//! Finds what a contract's words rule out for one parameter.
//!
//! A rule that is found by mistake only costs some inputs, and a checkpoint that breaks it cancels
//! it. One that is missed could fail a right answer. So the doubt goes to the rule.

use super::rule::Rule;
use crate::cases::contract::Contract;
use crate::cases::function::Function;
use crate::cases::parameter::Parameter;
use crate::cases::shape::Form;
use crate::cases::words::Words;
use wording::Meaning;

/// A sentence with one of these says what need not be handled.
const EXCLUDING: [&str; 10] = [
    "up to you",
    "unspecified",
    "undefined",
    "may panic",
    "not matter",
    "doesn t matter",
    "do anything",
    "not tested",
    "not be tested",
    "never be called",
];
/// One with these says what holds.
pub const ASSURING: [&str; 6] = [
    "assum*",
    "guarantee*",
    "precondition*",
    "caller*",
    "promise*",
    "rely",
];
pub const CONDITIONS: [&str; 6] = ["if", "when", "unless", "otherwise", "whether", "else"];
/// With one of these, a clause says what to do with an input, and so does not rule it out.
const HANDLING: [&str; 13] = [
    "gives",
    "many",
    "counts",
    "keeps",
    "removes",
    "skips",
    "may",
    "can",
    "need",
    "even the",
    "whose",
    "any other",
    "every other",
];
const VERBS: [&str; 20] = [
    "begins", "starts", "ends", "at most", "at least", "up to", "<", "<=", "is", "are", "has",
    "have", "holds", "contains", "will", "must", "never", "always", ">=", ">",
];
/// Few contracts say what these do when they are 0, and right answers differ.
pub const SIZES: [&str; 12] = [
    "cap", "capacity", "size", "width", "window", "step", "stride", "base", "radix", "modulus",
    "chunk", "period",
];
const OF_EACH: [&str; 5] = ["each", "every", "all", "no", "none of"];
const MAX_THREADS: i128 = 8;

pub fn has_condition(words: &Words) -> bool {
    words.has(&CONDITIONS) || words.has(&["none", "err", "error", "panics"])
}

fn is_handled(clause: &Words) -> bool {
    has_condition(clause) || clause.has(&HANDLING)
}

pub fn rules(contract: &Contract, function: &Function, index: usize) -> Vec<Rule> {
    let (parameter, mut rules) = (&function.parameters[index], Vec::new());
    let name = parameter.name.trim_start_matches('_');
    for (number, sentence) in contract.sentences().iter().enumerate() {
        let is_named = |parameter: &Parameter| sentence.after_name(&parameter.name).is_some();
        let is_about_it = is_named(parameter) || !function.parameters.iter().any(is_named);
        let excludes =
            sentence.has(&EXCLUDING) && !sentence.has(&["tie*", "order", "message*", "wording"]);
        let mut statements = Vec::new();
        if is_about_it && (excludes || sentence.has(&ASSURING)) {
            // "no value is 0, and that `postage` is at most 1000" says only the second of `postage`.
            let is_earlier = |part: &Words| {
                is_named(parameter) && !excludes && part.after_name(&parameter.name).is_none()
            };
            statements.extend(
                sentence
                    .parts_joined_by_and()
                    .into_iter()
                    .skip_while(is_earlier),
            );
        } else if contract.means(number, Meaning::Promise) && !has_condition(sentence) {
            // As in "all four numbers are positive", or "`width`, which is at least 1".
            let is_of_all = is_about_it && sentence.opening(1).has(&["all", "both"]);
            statements.extend(is_of_all.then(|| sentence.clone()));
            statements.extend(
                sentence
                    .after(&format!("{name} , which"))
                    .map(|rest| rest.opening(5)),
            );
        }
        for clause in sentence.clauses().filter(|clause| !is_handled(clause)) {
            // As in "with `n` = 0 it never rings".
            let is_example =
                |rest: &Words| matches!(rest.list()[..], ["=" | "==" | "of" | "0" | "zero", ..]);
            statements.extend(
                clause
                    .after_name(name)
                    .filter(|rest| rest.opening(4).has(&VERBS) && !is_example(rest)),
            );
            // "there are at least 3 bells"
            if let Some(count) = clause.number_before(&[name]) {
                let phrases = ["at least", "at most"].map(|bound| format!("{bound} {count}"));
                let said = phrases.iter().filter(|phrase| clause.has(&[phrase]));
                statements.extend(said.map(|phrase| Words::from_list(["has", phrase])));
            }
            let described = ["a non empty", "the non empty", "never empty"];
            if is_about_it && clause.has(&described) && !clause.has(&["result*", "lines", "words"])
            {
                statements.push(Words::from_list(["nonempty"]));
            }
        }
        // "`start` (at least 2)", or "the values (all positive)"
        let clauses = Vec::from_iter(sentence.clauses());
        for pair in clauses.windows(2) {
            let (before, aside) = (pair[0].list(), pair[1].opening(4));
            let opening = aside.list().first().copied().unwrap_or_default();
            let is_of_it = match before.last() == Some(&name) {
                true => {
                    ["at", "all", "each", "never", "always", "positive", "non"].contains(&opening)
                }
                false => {
                    ["all", "each"].contains(&opening)
                        && matches!(parameter.shape.form, Form::Collection(_))
                }
            };
            statements.extend(is_of_it.then_some(aside.clone()));
        }
        // "`known` holds the answers, each question at most once"
        let repeats_none = [
            "at most once",
            "only once",
            "no two",
            "without repeats",
            "no repeats",
        ];
        if clauses[0].after_name(name).is_some()
            && (sentence.has(&repeats_none)
                || sentence
                    .after("no")
                    .is_some_and(|rest| rest.has(&["twice"])))
            && !sentence.has(&["return*", "result*", "use*", "call*", "count*"])
            && !has_condition(sentence)
        {
            statements.push(Words::from_list(["distinct"]));
        }
        let known = rules.len();
        for statement in statements {
            rules.extend(stated(&statement, excludes, function, index));
        }
        // Most sentences with "starts with" define what is looked for.
        if !contract.means(number, Meaning::Promise)
            && !sentence.has(&ASSURING)
            && !sentence.has(&["always"])
        {
            let own = rules.split_off(known).into_iter();
            rules.extend(own.filter(|rule| !matches!(rule, Rule::Opening(_) | Rule::Closing(_))));
        }
        if parameter.shape.is_list_of_lists() && sentence.has(&OF_EACH) {
            let of_rows = (rules[known..].iter())
                .filter(|rule| matches!(rule, Rule::Distinct | Rule::MinLength(_)))
                .map(|rule| Rule::Each(Box::new(rule.clone())));
            rules.extend(Vec::from_iter(of_rows));
        }
        if is_about_it {
            rules.extend(of_every_part(sentence, function, index));
        }
        rules.extend(alphabet(sentence, parameter));
        rules.extend(unlike(sentence, excludes, function, index));
    }
    for (other, count) in function.parameters.iter().enumerate() {
        let bounds =
            ["below", "<", "less than", "0", "0 to"].map(|words| format!("{words} {}", count.name));
        let mut parts = parameter.shape.descendants().into_iter();
        let is_alike = matches!(count.shape.form, Form::Int { min: 0, .. })
            && parts.any(|part| part.rust == count.shape.rust);
        let is_bound = |sentence: &Words| {
            let is_numbering = sentence.has(&[
                "numbered", "node*", "vertex", "vertices", "ids", "both", "all", "assum*",
            ]);
            is_numbering && sentence.has(&bounds.each_ref().map(String::as_str))
        };
        // A number that stands alone may as well be a count of them.
        let may_be_one = |number| {
            !matches!(parameter.shape.form, Form::Int { .. })
                || contract.means(number, Meaning::Promise)
                || !["k", "count", "size"].contains(&name)
        };
        let mut sentences = contract.sentences().iter().enumerate();
        if other != index
            && is_alike
            && sentences.any(|(number, sentence)| is_bound(sentence) && may_be_one(number))
        {
            rules.push(Rule::Below(other));
        }
    }
    const SPANS: [&str; 7] = [
        "interval*",
        "ranges",
        "start , end",
        "start < end",
        "start <= end",
        "lo , hi",
        "low , high",
    ];
    let has_pairs = parameter
        .shape
        .descendants()
        .iter()
        .any(|part| matches!(&part.form, Form::Tuple(_) | Form::Variants { .. }));
    // As in "every train leaves later than it arrives".
    let orders_each = |sentence: &Words| {
        sentence
            .opening(4)
            .has(&["each", "every", "always", "never"])
            && sentence.has(&[
                "later than",
                "earlier than",
                "after it",
                "before it",
                "after its",
                "before its",
                "always before",
                "always after",
            ])
            && !has_condition(sentence)
    };
    if has_pairs
        && (contract.mentions(&SPANS) || contract.sentences().iter().any(orders_each))
        && !contract.mentions(&[
            "backwards",
            "reversed",
            "> end",
            ">= end",
            "< start",
            "<= start",
        ])
    {
        let may_be_empty = contract.mentions(&["<=", "inclusive", "closed"]);
        rules.push(Rule::Spans(i128::from(!may_be_empty)));
    }
    let tells_apart = |sentence: &Words| {
        sentence.has(&["no two", "unique", "distinct", "all different"])
            && sentence.has(&["name*", "id", "ids", "label*", "key*", "value*"])
            && !has_condition(sentence)
            && !sentence.has(&["return*", "count*", "how many", "sibling*", "children"])
    };
    if parameter.shape.is_recursive() && contract.sentences().iter().any(tells_apart) {
        rules.push(Rule::DistinctLabels);
    }
    if parameter.shape.is_recursive()
        && contract.mentions(&["search tree", "bst"])
        && function.returns != "bool"
    {
        rules.push(Rule::SearchTree);
    }
    rules
}

/// As in "all rows have the same length", which need not name the parameter.
fn of_every_part(sentence: &Words, function: &Function, index: usize) -> Vec<Rule> {
    let shape = &function.parameters[index].shape;
    let parts = shape.descendants();
    let is_absolute = sentence.has(&[
        "are always",
        "is always",
        "always have",
        "always has",
        "are never",
    ]);
    let is_universal = (sentence.opening(1).has(&OF_EACH) || is_absolute)
        && sentence.has(&["is", "are", "has", "have"])
        && !is_handled(sentence)
        && !sentence.has(&["return*", "result*", "output", "other", "must", "should"]);
    if !is_universal || parts.len() == 1 {
        return Vec::new();
    }
    let has_sized_parts = (parts[1..].iter())
        .any(|part| matches!(part.form, Form::Collection(_) | Form::Text { .. }));
    let denies_emptiness = sentence.has(&["empty", "nonempty"])
        && sentence.has(&["no", "non", "not", "never", "nonempty"]);
    let mut rules = stated(sentence, false, function, index);
    // Such words may as well be of the result, as in "no bed is listed twice".
    rules.retain(|rule| {
        *rule != Rule::Distinct || sentence.has(&["distinct", "unique", "different"])
    });
    // These would be of the whole.
    rules.retain(|rule| !matches!(rule, Rule::MinLength(_) | Rule::MaxLength(_)));
    rules.extend(
        (has_sized_parts && (denies_emptiness || sentence.has(&["at least one"])))
            .then_some(Rule::NoEmptyPart),
    );
    rules
}

/// What goes without saying, to judge by the parameter's name.
pub fn by_name(contract: &Contract, parameter: &Parameter) -> Vec<Rule> {
    let (name, mut rules) = (&parameter.name, Vec::new());
    if !matches!(parameter.shape.form, Form::Int { .. }) {
        return rules;
    }
    if name.split('_').any(|word| SIZES.contains(&word)) && !contract.mentions(&["0", "zero"]) {
        rules.push(Rule::AtLeast(1));
    }
    // Starting many threads takes so long that the cases would depend on the machine.
    if name.contains("worker") || name.contains("thread") {
        rules.push(Rule::AtMost(MAX_THREADS));
    }
    rules
}

/// As in "`dna` holds only the letters A, C, G and T". The checkpoints' letters join them.
fn alphabet(sentence: &Words, parameter: &Parameter) -> Option<Rule> {
    const OPENINGS: [&str; 7] = [
        "holds only",
        "has only",
        "contains only",
        "is only",
        "is made of",
        "consists",
        "only holds",
    ];
    let rest = sentence.after_name(&parameter.name)?;
    let is_said = rest.opening(3).has(&OPENINGS);
    if !is_said || !matches!(parameter.shape.form, Form::Text { .. }) || has_condition(sentence) {
        return None;
    }
    let is_listed = rest
        .list()
        .iter()
        .filter(|word| word.len() == 1 && **word != ",")
        .count()
        > 1;
    let kinds = [
        (rest.has(&["digit*"]), '0'..='9'),
        (rest.has(&["space*"]), ' '..=' '),
        (
            rest.has(&["letter*"]) && !rest.has(&["upper*", "capital*"]),
            'a'..='z',
        ),
        (
            rest.has(&["letter*"]) && !rest.has(&["lower*", "small"]),
            'A'..='Z',
        ),
    ];
    let named = kinds
        .into_iter()
        .filter(|(is_named, _)| *is_named && !is_listed);
    Some(Rule::Letters(
        named.flat_map(|(_, letters)| letters).collect(),
    ))
}

/// As in "`open` and `close` are different".
fn unlike(sentence: &Words, excludes: bool, function: &Function, index: usize) -> Option<Rule> {
    const DIFFERING: [&str; 9] = [
        "differ",
        "differs",
        "are different",
        "are distinct",
        "is different",
        "always different",
        "never equal",
        "not equal",
        "not the same",
    ];
    let says_so = |clause: &Words| match excludes {
        true => clause.has(&["equal*", "the same", "=="]),
        false => clause.has(&DIFFERING) && !is_handled(clause),
    };
    let own = &function.parameters[index];
    let mut earlier = function.parameters[..index].iter();
    let other = earlier.position(|other| {
        let names_both = |clause: &Words| {
            clause
                .after_name(&own.name)
                .and(clause.after_name(&other.name))
                .is_some()
        };
        other.shape.rust == own.shape.rust
            && sentence
                .clauses()
                .any(|clause| names_both(&clause) && says_so(&clause))
    });
    other.map(Rule::Unlike)
}

/// With `excludes`, the words describe the inputs that need not be handled.
fn stated(words: &Words, excludes: bool, function: &Function, index: usize) -> Vec<Rule> {
    let form = &function.parameters[index].shape.form;
    let (is_number, is_sized) = (
        matches!(form, Form::Int { .. }),
        matches!(form, Form::Collection(_) | Form::Text { .. }),
    );
    let bounds = |phrases: &[&str]| words.number_after(phrases);
    let (above, below) = (
        bounds(&[">", "greater than", "more than", "above", "over"]),
        bounds(&["<", "less than", "below"]),
    );
    let (from, up_to) = (
        bounds(&[">=", "at least"]).or(words.number_before(&["or more", "or greater", "or above"])),
        bounds(&["<=", "at most", "up to"])
            .or(words.number_before(&["or less", "or fewer", "or below"])),
    );
    let (least, most) = if excludes
        || words.has(&["never", "no more", "no less", "no fewer"])
        || (words.has(&["no"]) && words.has(&["more than"]))
    {
        (
            below.or(up_to.map(|number| number + 1)),
            above.or(from.map(|number| number - 1)),
        )
    } else {
        (from.or(above.map(|number| number + 1)), up_to)
    };
    let least = least.filter(|&least| least <= 3);
    let counts_items = is_sized
        && words.has(&[
            "has", "have", "holds", "contains", "length", "long", "items", "elements", "row*",
            "column*",
        ]);
    let mut rules = Vec::new();
    let mut add = |applies: bool, rule: Rule| rules.extend(applies.then_some(rule));
    if let Some(least) = least {
        add(
            true,
            if counts_items {
                Rule::MinLength(least as usize)
            } else if !is_number && words.has(&["at least one"]) {
                Rule::NoEmptyPart
            } else {
                Rule::AtLeast(least)
            },
        );
    }
    let digits = words.number_before(&["digits"]).filter(|_| most.is_some());
    add(
        digits.is_some(),
        Rule::ShortNumbers(digits.unwrap_or_default() as usize),
    );
    if let Some(most) = most.filter(|&most| most > 3 && digits.is_none()) {
        add(
            true,
            if counts_items {
                Rule::MaxLength(most as usize)
            } else {
                Rule::AtMost(most)
            },
        );
    }
    let is_denied = excludes || words.has(&["not", "never", "non", "no"]);
    add(words.has(&["positive"]), Rule::AtLeast(1));
    add(is_denied && words.has(&["negative*"]), Rule::AtLeast(0));
    add(
        is_number
            && (words.has(&["nonzero"])
                || (is_denied && words.has(&["0", "zero"]) && least.is_none())),
        Rule::NotZero,
    );
    let holds_zero = ["contain", "contains", "hold", "holds"]
        .map(|verb| words.number_after(&[verb, &format!("{verb} a")]));
    add(
        is_sized && is_denied && holds_zero.contains(&Some(0)),
        Rule::NotZero,
    );
    add(
        is_sized && (words.has(&["nonempty"]) || (is_denied && words.has(&["empty"]))),
        Rule::MinLength(1),
    );
    let repeats = is_denied && words.has(&["duplicate*", "repeat*", "twice"]);
    add(
        is_sized && (repeats || words.has(&["distinct", "unique", "different"])),
        Rule::Distinct,
    );
    add(words.has(&["ascii"]), Rule::Ascii);
    add(words.has(&["power of two", "power of 2"]), Rule::PowerOfTwo);
    if matches!(form, Form::Text { .. }) && !is_denied {
        add(
            words.has(&["begins with", "starts with"]),
            Rule::Opening(String::new()),
        );
        add(words.has(&["ends with"]), Rule::Closing(String::new()));
    }
    if is_number && !is_denied {
        let factor = words.number_after(&["multiple_of", "divisible by"]);
        let factor = factor
            .or(words.has(&["is even", "always even"]).then_some(2))
            .unwrap_or(0);
        add(factor > 1, Rule::Remainder { of: factor, is: 0 });
        add(
            words.has(&["is odd", "always odd"]),
            Rule::Remainder { of: 2, is: 1 },
        );
    }
    add(
        words.has(&["lowercase", "lower case"]),
        Rule::Letters(String::from_iter('a'..='z')),
    );
    add(
        is_sized && words.has(&["same length", "equal length", "rectangular", "lengths"]),
        Rule::EvenLengths,
    );
    add(
        is_number
            && words.has(&[
                "valid index",
                "in range",
                "of range",
                "bounds",
                "len",
                "length",
            ]),
        Rule::WithinList,
    );
    add(
        matches!(form, Form::Text { .. })
            && words.has(&["well formed", "valid", "malformed", "invalid"]),
        Rule::Like(Vec::new()),
    );
    let later = function.parameters.iter().enumerate().skip(index + 1);
    for (other, parameter) in later.filter(|_| is_number) {
        let name = &parameter.name;
        let signs = if excludes {
            [">", ">=", "greater than"]
        } else {
            ["<=", "<", "at most"]
        };
        let compared = signs.map(|sign| format!("{sign} {name}"));
        add(
            words.has(&compared.each_ref().map(String::as_str)),
            Rule::Under {
                gap: i128::from(
                    words.has(&[&format!("{} {name}", if excludes { ">=" } else { "<" })]),
                ),
                other,
            },
        );
    }
    rules
}

/// Whether the contract promises that the methods are passed only numbers below this argument of
/// the constructor.
pub fn bounds_methods(contract: &Contract, name: &str) -> bool {
    let bounds = ["below", "<", "less than", "0"].map(|words| format!("{words} {name}"));
    let is_promised = |sentence: &Words| {
        sentence.has(&ASSURING) || (sentence.has(&["always", "only"]) && !sentence.has(&HANDLING))
    };
    let is_bound = |sentence: &Words| {
        sentence.has(&bounds.each_ref().map(String::as_str)) || sentence.has(&["in range", "valid"])
    };
    let is_excluded =
        |sentence: &Words| sentence.has(&EXCLUDING) && sentence.has(&["out of range"]);
    (contract.sentences().iter())
        .any(|sentence| (is_promised(sentence) && is_bound(sentence)) || is_excluded(sentence))
}
