//! How an exercise must be solved, where its contract asks for a method as well as a result.

/// Between the names of one entry of `requires`, any of which will do.
const OR: char = '|';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Method {
    /// Each entry is a name that the answer must use, and then others that may stand in for it.
    pub requires: Vec<Vec<String>>,
    /// Names that it must not use.
    pub forbids: Vec<String>,
    /// Whether one of its functions must call itself.
    pub is_recursive: bool,
}

impl Method {
    pub(crate) fn new(requires: &[String], forbids: &[String], is_recursive: bool) -> Method {
        let names = |entry: &String| -> Vec<String> {
            entry.split(OR).map(|it| it.trim().to_string()).collect()
        };
        Method {
            requires: requires.iter().map(names).collect(),
            forbids: forbids.iter().flat_map(names).collect(),
            is_recursive,
        }
    }

    /// Each forbidden name, and the relatives of it that std has, such as `sort_by_key` for `sort`.
    pub fn forbidden_names(&self) -> Vec<String> {
        const ENDINGS: [&str; 7] = [
            "",
            "_by",
            "_by_key",
            "_by_cached_key",
            "_unstable",
            "_unstable_by",
            "_unstable_by_key",
        ];
        let relatives = |name| ENDINGS.map(|ending| format!("{name}{ending}"));
        let copies = ["cloned", "clone_from"].map(String::from).into_iter();
        let forbids_clone = self.forbids.iter().any(|name| name == "clone");
        let names = self
            .forbids
            .iter()
            .flat_map(relatives)
            .chain(copies.filter(|_| forbids_clone));
        let is_required = |name: &String| self.requires.iter().flatten().any(|other| other == name);
        names.filter(|name| !is_required(name)).collect()
    }

    pub fn is_free(&self) -> bool {
        *self == Method::default()
    }

    /// Why no answer could be held to it.
    pub(crate) fn fault(&self) -> Option<String> {
        let is_name = |name: &str| {
            name.starts_with(|first: char| first.is_alphabetic() || first == '_')
                && name.chars().all(|it| it.is_alphanumeric() || it == '_')
        };
        let mut required = self.requires.iter().flatten();
        let mut all = required.clone().chain(&self.forbids);
        if let Some(written) = all.find(|it| !is_name(it)) {
            return Some(format!(
                "{written:?} is not one name. Write it without a path or brackets, such as \
                 \"BinaryHeap\" or \"pop\""
            ));
        }
        let both = required.find(|it| self.forbids.contains(it))?;
        Some(format!("{both:?} is both required and forbidden"))
    }

    /// What the stub says of it, as Markdown. Empty if any method will do.
    pub fn sentence(&self) -> String {
        let listed = |quoted: Vec<String>, word: &str| match quoted.split_last() {
            Some((last, [])) => Some(last.clone()),
            Some((last, rest)) => Some(format!("{} {word} {last}", rest.join(", "))),
            None => None,
        };
        let required = self.requires.iter().map(|names| match &names[..] {
            [only] => format!("`{only}`"),
            _ => format!("`{}` or its like", names[0]),
        });
        let required = listed(required.collect(), "and");
        let forbidden = listed(
            self.forbids.iter().map(|it| format!("`{it}`")).collect(),
            "or",
        );
        let demands: Vec<String> = [
            (self.is_recursive).then(|| "must have a function that calls itself".to_string()),
            required.map(|names| format!("must use {names}")),
            forbidden.map(|names| format!("must not use {names}")),
        ]
        .into_iter()
        .flatten()
        .collect();
        if demands.is_empty() {
            return String::new();
        }
        format!("Your answer {}.", demands.join(", and "))
    }
}
