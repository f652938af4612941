//! What `generate` asks a teacher, where the checks would otherwise hold students to an accident.

use course::{Exercise, Free, Week};

pub enum Question {
    Ties(Disagreement),
    /// The contract seems to leave them free, so a checkpoint alone would not settle them.
    StatedTies(Disagreement),
    Order(Disagreement),
    /// Only the contract's words suggest it, and they may be about something else.
    StatedOrder(Disagreement),
    /// The contract offers a choice, and no other result is known.
    Choice {
        call: Disagreement,
        offer: Option<String>,
        /// The function that makes the choice, if the exercise has others.
        function: Option<String>,
        /// What a reduction may use, each in backticks.
        names: Vec<String>,
    },
    /// The list of this name is not sorted in the call. The other result is that of the sorted one.
    Sorted(String, Disagreement),
    /// A sentence rules out inputs, and which cannot be told. The call may be one of them.
    Promise {
        promise: String,
        source: String,
    },
}

/// One call with two results.
pub struct Disagreement {
    pub source: String,
    /// The solution's.
    pub own: String,
    pub other: String,
}

impl Question {
    pub fn topic(&self) -> &'static str {
        match self {
            Question::Ties(_) | Question::StatedTies(_) => "ties",
            Question::Order(_) | Question::StatedOrder(_) => "order",
            Question::Choice { .. } => "other right results",
            Question::Sorted(..) => "sorted input",
            Question::Promise { .. } => "a promise",
        }
    }

    /// With the line to paste for either answer.
    pub fn words(&self, week: &Week, exercise: &Exercise) -> String {
        let (source, results) = match self {
            Question::Promise { source, .. } => (source, ["", ""]),
            Question::Ties(call)
            | Question::StatedTies(call)
            | Question::Order(call)
            | Question::StatedOrder(call)
            | Question::Choice { call, .. }
            | Question::Sorted(_, call) => (&call.source, [&*call.own, &*call.other]),
        };
        let [own, other] = results.map(|result| terminal::shorten(result, 100));
        let entry = format!("{} in checks/{}/week.toml", exercise.id, week.name);
        let shown = list_line(
            "checkpoints",
            exercise
                .checkpoints
                .iter()
                .chain([source])
                .map(String::as_str),
        );
        let free = |what: Free| {
            let names = exercise.free.iter().chain([&what]).map(|free| match free {
                Free::Ties => "ties",
                Free::Order => "order",
                Free::ErrorText => "error text",
            });
            list_line("free", names)
        };
        let (asked, seen, answers) = match self {
            Question::Ties(_) | Question::StatedTies(_) => (
                "may an answer choose another of several equals?".to_string(),
                format!("The solution gives {own}, and another choice gives {other}."),
                vec![
                    (format!("If so, set this for {entry}.\n  What is chosen in a tie is then unchecked, unless you also write `reduce`:"), free(Free::Ties)),
                    ("If not, see that the contract says which, and set:".to_string(), match self {
                        Question::StatedTies(_) => format!("free = []\n{shown}"),
                        _ => shown,
                    }),
                ],
            ),
            Question::Choice { offer, function, names, .. } => {
                let offer = offer.as_ref().map_or("allows others".to_string(), |offer| format!("says \"{offer}\""));
                let names = names.join(", ");
                let reduce = match function {
                    Some(name) => format!("reduce = {{ {name} = \"…\" }}"),
                    None => "reduce = \"…\"".to_string(),
                };
                (
                    "what makes a result right?".to_string(),
                    format!("The solution gives {own}. The contract {offer}.\n  So for now other results pass unchecked."),
                    vec![
                        (format!("To check them, write Rust that gives one value for all right results, and\n  \
                                  another for a wrong one, as in docs/author/recipes.md.\n  \
                                  It can use {names}. Set it for {entry}:"), reduce),
                        ("If only one result is right, set:".to_string(), "free = []".to_string()),
                        ("If it is enough that an answer finds something, set:".to_string(), free(Free::Ties)),
                    ],
                )
            }
            Question::Order(_) | Question::StatedOrder(_) => (
                "may a result be in any order?".to_string(),
                format!("The solution gives {own}, and another order is {other}."),
                vec![
                    (format!("If so, set this for {entry}:"), free(Free::Order)),
                    match self {
                        Question::StatedOrder(_) => ("If not, see that the contract fixes the order, and set:".to_string(), "free = []".to_string()),
                        _ => ("If not, have the contract and the solution fix the order, and set:".to_string(), shown),
                    },
                ],
            ),
            Question::Promise { promise, .. } => (
                "does the contract rule out some inputs?".to_string(),
                format!("It says \"{promise}\".\n  So for now only inputs much like the checkpoints are tried, and not the one above."),
                vec![
                    (
                        "If so, begin the solution's answer with the promise, written in Rust:".to_string(),
                        "assert!(…);".to_string(),
                    ),
                    (format!("If not, set this for {entry}:"), "any_input = true".to_string()),
                ],
            ),
            Question::Sorted(name, _) => (
                format!("is `{name}` always sorted?"),
                format!("The solution gives {own}, and with `{name}` sorted it gives {other}."),
                vec![
                    (
                        "If so, see that the contract says so, and begin the solution's answer with:".to_string(),
                        format!("assert!({name}.is_sorted());"),
                    ),
                    (format!("If not, set this for {entry}:"), shown),
                ],
            ),
        };
        let indented = |code: &str| format!("    {}", code.replace('\n', "\n    "));
        let answers = answers
            .iter()
            .map(|(words, line)| format!("  {words}\n{}", indented(line)));
        format!(
            "{} {}: {asked}\n{}\n  {seen}\n{}",
            exercise.id,
            exercise.name,
            indented(source),
            Vec::from_iter(answers).join("\n")
        )
    }
}

/// One line of TOML.
fn list_line<'a>(key: &str, items: impl Iterator<Item = &'a str>) -> String {
    let items = items.map(
        |item| match item.contains(['\n', '\'']) || !item.contains('"') {
            true => serde_json::Value::from(item).to_string(),
            false => format!("'{item}'"),
        },
    );
    format!("{key} = [{}]", Vec::from_iter(items).join(", "))
}
