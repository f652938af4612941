//! Our comment in a Moodle worksheet, and how to tell it from one that a teacher wrote or edited.

const OPENING: &str = "Score: ";
const SIGNATURE: &str = "(Graded by Search Lab";

/// `score` is such as "15 of 16". With remarks, the signature has a checksum of the words.
pub fn signed(score: &str, remarks: &str) -> String {
    let remarks = terminal::visible(remarks);
    let remarks: Vec<&str> = remarks.split_whitespace().collect();
    if remarks.is_empty() {
        return format!("{OPENING}{score}. {SIGNATURE}.)");
    }
    let words = format!("{OPENING}{score}. {}", remarks.join(" "));
    format!("{words} {SIGNATURE}{}", ending_for(&words))
}

pub fn is_as_we_wrote_it(comment: &str) -> bool {
    let Some((words, ending)) = parts(comment) else {
        return false;
    };
    let is_of_score =
        |word: &str| ["of", "none."].contains(&word) || !word.contains(char::is_alphabetic);
    ending == ending_for(&words)
        || (ending == ".)" && words[OPENING.len()..].split_whitespace().all(is_of_score))
}

pub fn says_the_same(old: &str, new: &str) -> bool {
    let (Some((old, ending)), Some((new, _))) = (parts(old), parts(new)) else {
        return false;
    };
    old == new && (ending == ".)" || ending == ending_for(&old))
}

/// The words before the signature, and what follows it. Moodle may have changed the spacing.
fn parts(comment: &str) -> Option<(String, String)> {
    let comment = comment.split_whitespace().collect::<Vec<_>>().join(" ");
    let (words, ending) = comment.rsplit_once(SIGNATURE)?;
    let words = words.trim_end();
    words
        .starts_with(OPENING)
        .then(|| (words.to_owned(), ending.to_owned()))
}

fn ending_for(words: &str) -> String {
    let letters = words.replace(|sign: char| !sign.is_alphanumeric(), "");
    format!(", ref. {:.4}.)", backups::checksum(letters.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_teachers_words_anywhere_in_our_comment_make_it_theirs() {
        for ours in [
            signed("7.5 of 10", ""),
            signed("none", "TODO 2: a < b\nis wrong."),
        ] {
            assert!(is_as_we_wrote_it(&ours.replace(' ', "  ")), "{ours}");
            for edited in [
                format!("See me. {ours}"),
                format!("{ours} See me."),
                ours.replace(" (Graded", " See me. (Graded"),
            ] {
                assert!(
                    !is_as_we_wrote_it(&edited) && !says_the_same(&edited, &ours),
                    "{edited}"
                );
            }
        }
    }
}
