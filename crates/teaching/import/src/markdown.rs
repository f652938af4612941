//! Makes lessons, contracts and hints out of a source's Markdown.

use std::borrow::Cow;

const MAX_CONTRACT_BYTES: usize = 700;
const CONTRACT_COLUMNS: usize = 90;
const CONTRACT_ENDING: &str = "The whole task is in this week's lesson, README.md.";

/// Each line, and whether it is part of a block of code. Exercism's notes, which are fenced like
/// code, become quotes. A fence that is left open is closed.
fn lines(markdown: &str) -> Vec<(Cow<'_, str>, bool)> {
    let mut lines: Vec<(Cow<str>, bool)> = Vec::new();
    let (mut fence, mut note): (Option<&str>, Option<&str>) = (None, None);
    for line in markdown.lines() {
        let text = line.trim();
        let mark = ['`', '~'].map(|it| &text[..text.len() - text.trim_start_matches(it).len()]);
        let mark = mark
            .into_iter()
            .find(|it| it.len() >= 3 && !text[it.len()..].contains('`'));
        let closes = |open: &str| mark == Some(text) && text.starts_with(open);
        let was_code = fence.is_some();
        if fence.is_some_and(closes) {
            fence = None;
        } else if !was_code && note.is_some_and(closes) {
            note = None;
            lines.push(("".into(), false));
            continue;
        } else if let (false, Some(mark)) = (was_code, mark) {
            if let Some(kind) = text[mark.len()..].trim().strip_prefix("exercism/") {
                note = Some(mark);
                let heading = format!("> **{}**\n>", super::candidate::title_from(kind));
                lines.push((heading.into(), false));
                continue;
            }
            fence = Some(mark);
        }
        let line = match note {
            Some(_) => format!("> {line}").trim_end().to_string().into(),
            None => line.into(),
        };
        lines.push((line, was_code || fence.is_some()));
    }
    lines.extend(fence.map(|mark| (mark.into(), true)));
    lines
}

/// The `# Title` that opens a text, if one does, and the rest.
pub fn without_title(markdown: &str) -> (Option<String>, &str) {
    let markdown = markdown.trim_start();
    let (first, rest) = markdown.split_once('\n').unwrap_or((markdown, ""));
    match first.strip_prefix("# ") {
        Some(title) => (
            Some(title.replace(char::is_control, " ").trim().to_string()),
            rest,
        ),
        None => (None, markdown),
    }
}

/// Headings go below the week's title. Pages fetch nothing, so a picture on the web becomes a link.
pub fn for_lesson(markdown: &str) -> String {
    let lines = lines(markdown);
    let has_titles = lines
        .iter()
        .any(|(line, is_code)| !is_code && line.starts_with("# "));
    let mut text = String::new();
    for (line, is_code) in &lines {
        let is_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
        let line = if *is_code {
            line.to_string()
        } else if is_heading && has_titles && !line.starts_with("######") {
            format!("#{line}")
        } else if line.trim_start().starts_with("![") && line.contains("](http") {
            line.replacen("![", "[Picture: ", 1)
        } else {
            // Here such a comment would be a marker.
            let comment = line.split_once("<!--").map(|(_, it)| it.trim_start());
            match comment.is_some_and(|it| it.starts_with("exercise") || it.starts_with("figure")) {
                true => line.replace("<!--", "<!-- -"),
                false => line.to_string(),
            }
        };
        text.extend([&line, "\n"]);
    }
    text
}

/// The summary, and the paragraphs that open the instructions.
pub fn contract(summary: &str, instructions: &str) -> String {
    let lines = lines(without_title(instructions).1);
    let is_prose = |(line, is_code): &&(Cow<str>, bool)| {
        !is_code
            && !line.starts_with(['#', '|', '>', '<', '[', '!', '\t'])
            && !line.starts_with("    ")
    };
    let prose: Vec<&str> = lines
        .iter()
        .take_while(is_prose)
        .map(|it| it.0.trim_end())
        .collect();
    let (mut paragraphs, mut bytes) = (Vec::new(), 0);
    for paragraph in prose
        .split(|line| line.is_empty())
        .filter(|it| !it.is_empty())
    {
        bytes += paragraph.iter().map(|it| it.len()).sum::<usize>();
        if bytes > MAX_CONTRACT_BYTES {
            break;
        }
        paragraphs.push(
            paragraph
                .iter()
                .map(|it| wrapped(it))
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    // It announces what was left out.
    while paragraphs.pop_if(|it| it.ends_with(':')).is_some() {}
    if paragraphs.is_empty() && !summary.trim().is_empty() {
        paragraphs.push(wrapped(summary));
    }
    paragraphs.push(CONTRACT_ENDING.to_string());
    paragraphs.join("\n\n")
}

/// One line of prose for a comment, with its links reduced to their words.
fn wrapped(line: &str) -> String {
    let indent = match line.trim_start().starts_with(['-', '*']) {
        true => "\n  ",
        false => "\n",
    };
    let (mut text, mut column) = (String::new(), 0);
    for word in without_links(line).split_whitespace() {
        if column > 0 && column + word.len() >= CONTRACT_COLUMNS {
            text += indent;
            column = 0;
        } else if column > 0 {
            text += " ";
        }
        text += word;
        column += word.len() + 1;
    }
    text
}

fn without_links(line: &str) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while let Some((before, inside)) = rest.split_once('[') {
        text += before;
        let is_in_code = text.matches('`').count() % 2 == 1;
        let link = inside.split_once(']').filter(|_| !is_in_code);
        match link.and_then(|(words, after)| Some((words, after_target(after)?))) {
            Some((words, after)) => (text, rest) = (text + words, after),
            None => (text, rest) = (text + "[", inside),
        }
    }
    text + rest
}

/// What follows the `(address)` or `[label]` that the text opens with.
fn after_target(text: &str) -> Option<&str> {
    let mut depth = 0;
    let end = text.find(|letter| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        depth <= 0
    })?;
    (end > 0).then(|| &text[end + 1..])
}

/// One for each `##` section, or for each item of a section that is only a list.
pub fn hints(markdown: &str) -> Vec<String> {
    let mut lines = lines(without_title(markdown).1);
    let is_target = |line: &str| line.starts_with('[') && line.contains("]: ");
    let targets: Vec<_> = lines
        .extract_if(.., |it| !it.1 && is_target(&it.0))
        .collect();
    let is_heading = |line: &(Cow<str>, bool)| !line.1 && line.0.starts_with("## ");
    let is_item =
        |line: &(Cow<str>, bool)| !line.1 && (line.0.starts_with("- ") || line.0.starts_with("* "));
    let mut hints = Vec::new();
    for section in lines.chunk_by(|_, next| !is_heading(next)) {
        let (heading, body) = section.split_at(usize::from(is_heading(&section[0])));
        let heading = heading
            .first()
            .map(|it| it.0[3..].trim())
            .filter(|it| *it != "General");
        let is_list = body
            .iter()
            .all(|it| is_item(it) || it.0.is_empty() || it.0.starts_with(' '));
        for part in body.chunk_by(|_, next| !(is_list && is_item(next))) {
            let margin = if is_list { 2 } else { 0 };
            let part: Vec<&str> = part
                .iter()
                .map(|it| it.0.get(margin..).unwrap_or(it.0.trim()))
                .collect();
            let mut hint = part.join("\n").trim().to_string();
            if hint.is_empty() {
                continue;
            }
            if let Some(heading) = heading {
                hint = format!("**{heading}**\n\n{hint}");
            }
            for (target, _) in &targets {
                if hint.contains(target.split(": ").next().unwrap_or_default()) {
                    hint += &format!("\n\n{target}");
                }
            }
            hints.push(hint);
        }
    }
    hints
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_keeps_code_and_gets_no_markers() {
        let source = "# Story\n<!-- figure: x -->\n![a hen](https://example.org/a.svg)\n\
            ~~~~exercism/note\nMind\n```\n# it\n```\n~~~~\n```sh\n# open";
        let lesson = "## Story\n<!-- - figure: x -->\n[Picture: a hen](https://example.org/a.svg)\n\
            > **Note**\n>\n> Mind\n> ```\n> # it\n> ```\n\n```sh\n# open\n```\n";
        assert_eq!(for_lesson(source), lesson);
    }

    #[test]
    fn a_contract_is_the_opening_prose_or_else_the_summary() {
        let instructions =
            "# Do\n\nSort [the pens](a_(b)) of `[u8][0]`, [all][x].\n\nLike so:\n\n```\na\n```";
        let opening = format!("Sort the pens of `[u8][0]`, all.\n\n{CONTRACT_ENDING}");
        assert_eq!(contract("Sort.", instructions), opening);
        assert_eq!(
            contract("Sort.", "| a |"),
            format!("Sort.\n\n{CONTRACT_ENDING}")
        );
    }

    #[test]
    fn hints_are_items_or_sections_with_their_links() {
        let source = "# Hints\n\n## General\n\n- One\n  more\n- [Two][t]\n\n## Empty\n\n## Last\n\nSee:\n- a\n\n[t]: x\n";
        assert_eq!(
            hints(source),
            ["One\nmore", "[Two][t]\n\n[t]: x", "**Last**\n\nSee:\n- a"]
        );
    }
}
