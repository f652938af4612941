//! What of a sentence has a weight. After a change here, train again.

/// Words that do much the same in a contract, so that a rare one counts as a common one does.
const KINDS: [(&str, &str); 17] = [
    ("all", "each every all"),
    (
        "any",
        "any either whichever whatever some several arbitrary arbitrarily anywhere",
    ),
    (
        "bad",
        "RESULT error err invalid refused reject rejected panic malformed",
    ),
    (
        "bound",
        "least most RANGE NUMBER between positive negative empty",
    ),
    (
        "fine",
        "fine accepted acceptable accept correct right valid ok okay allowed permitted good passe pas will serve suffice",
    ),
    (
        "free",
        "free freely like please choice choose choosing pick prefer wish want suit up unspecified matter care mind irrelevant important checked tested",
    ),
    ("if", "if when where unles otherwise else whether"),
    ("is", "is are has have hold contain"),
    ("may", "may can might"),
    ("name", "NAME"),
    ("not", "not no never t nor neither nothing without"),
    (
        "order",
        "order ordering ordered arrangement sequence sorted",
    ),
    (
        "out",
        "return returned result give yield output answer report listed list",
    ),
    (
        "sure",
        "assume assumed guaranteed guarantee promise promised caller rely alway precondition trust given",
    ),
    ("text", "message wording text worded word phrase"),
    (
        "tie",
        "tie tied equal equally same several more multiple many unique both",
    ),
    ("you", "you your our"),
];

/// In a contract with one of these, a sentence about a format says what to refuse, and promises nothing.
const REFUSING: [&str; 9] = [
    "anything else",
    "any other",
    "otherwise",
    "malformed",
    "invalid",
    "refuse",
    "reject",
    "`err",
    "error",
];

/// For each of a contract's sentences, each feature that it has, once.
pub fn features(sentences: &[&str]) -> Vec<Vec<String>> {
    let whole = sentences.join(" ").to_lowercase();
    let refuses = REFUSING.iter().any(|phrase| whole.contains(phrase));
    Vec::from_iter(
        sentences
            .iter()
            .map(|sentence| of_sentence(sentence, refuses)),
    )
}

fn of_sentence(sentence: &str, refuses: bool) -> Vec<String> {
    let words = words(sentence);
    let mut found = words.clone();
    found.extend(words.windows(2).map(|pair| pair.join(" ")));
    found.extend(
        words
            .windows(3)
            .map(|three| format!("{} _ {}", three[0], three[2])),
    );
    found.push(format!("#length {}", (words.len() / 6).min(6)));
    let is_used = |members: &str| {
        members
            .split(' ')
            .any(|member| words.iter().any(|word| word == member))
    };
    let kinds = Vec::from_iter(KINDS.iter().filter(|(_, members)| is_used(members)));
    for (index, (kind, _)) in kinds.iter().enumerate() {
        found.extend(
            kinds[index..]
                .iter()
                .map(|(other, _)| format!("#{kind} #{other}")),
        );
        found.extend(refuses.then(|| format!("#{kind} #refusing")));
    }
    found.extend(refuses.then(|| "#refusing".to_string()));
    found.sort();
    found.dedup();
    found
}

/// In lower case and without a final s. Capitals stand for numbers, code and the two ends.
fn words(sentence: &str) -> Vec<String> {
    let mut words = vec!["START".to_string()];
    for (index, part) in sentence.split('`').enumerate() {
        if index % 2 == 1 {
            words.push(kind_of_code(part).to_string());
            continue;
        }
        let prose = part.to_lowercase().replace([',', '('], " , ");
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != ',';
        let own = prose.split(is_gap).filter(|word| !word.is_empty());
        words.extend(own.map(|word| match word.strip_suffix('s') {
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => "NUMBER".to_string(),
            Some(stem) if stem.len() > 2 => stem.to_string(),
            _ => word.to_string(),
        }));
    }
    words.push("END".to_string());
    words
}

fn kind_of_code(code: &str) -> &'static str {
    let opening = code
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .next();
    if ["None", "Err", "Some", "Ok", "true", "false"].contains(&opening.unwrap_or_default()) {
        "RESULT"
    } else if opening == Some(code) && code.starts_with(char::is_lowercase) {
        "NAME"
    } else if ["< ", "> ", "<= ", ">= ", ".."]
        .iter()
        .any(|sign| code.contains(sign))
    {
        "RANGE"
    } else {
        "CODE"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_numbers_and_plurals_make_no_difference() {
        let [one, other] = [
            "`rows` has 3 cells (or `None`).",
            "`items` has 12 cell, or `Err(e)`",
        ];
        assert_eq!(words(one), words(other));
        assert_eq!(words("`0..n` É").join(" "), "START RANGE é END");
    }
}
