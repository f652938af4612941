//! Makes lessons, contracts and hints out of a source's Markdown.

use crate::spelling::title_from;
use pulldown_cmark::{
    BrokenLink, CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag,
};
use std::ops::Range;

const MAX_CONTRACT_BYTES: usize = 700;
const CONTRACT_COLUMNS: usize = 90;
const CONTRACT_ENDING: &str = "The whole task is in this week's lesson, README.md.";

/// A block, such as a list, or a piece of one, such as a link.
struct Element<'a> {
    tag: Tag<'a>,
    range: Range<usize>,
    /// Of its contents, without the marks around them.
    inside: Range<usize>,
    /// How many elements lie around it.
    depth: usize,
}

impl Element<'_> {
    fn holds(&self, other: &Element) -> bool {
        other.depth > self.depth && self.range.contains(&other.range.start)
    }

    /// What follows the opening fence, if this is fenced code.
    fn fence_label(&self) -> Option<&str> {
        match &self.tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(label)) => Some(label),
            _ => None,
        }
    }

    fn is_heading(&self, wanted: HeadingLevel) -> bool {
        matches!(self.tag, Tag::Heading { level, .. } if level == wanted)
    }
}

/// In the order in which they start.
fn elements(markdown: &str) -> Vec<Element<'_>> {
    // `[words][label]` is a link even if its address is in another file.
    let unknown = |link: BrokenLink| match link.link_type {
        LinkType::Reference => Some(("".into(), "".into())),
        _ => None,
    };
    let parser =
        Parser::new_with_broken_link_callback(markdown, Options::ENABLE_TABLES, Some(unknown));
    let (mut elements, mut open): (Vec<Element>, Vec<usize>) = (Vec::new(), Vec::new());
    for (event, range) in parser.into_offset_iter() {
        if let Event::End(_) = event {
            open.pop();
            continue;
        }
        if let Some(&parent) = open.last() {
            let inside = &mut elements[parent].inside;
            if Range::is_empty(inside) {
                inside.start = range.start;
            }
            inside.end = range.end;
        }
        if let Event::Start(tag) = event {
            elements.push(Element {
                tag,
                inside: range.start..range.start,
                range,
                depth: open.len(),
            });
            open.push(elements.len() - 1);
        }
    }
    elements
}

/// Puts each text in place of its range. One that overlaps an earlier range is passed over.
fn edited(markdown: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut text, mut done) = (String::new(), 0);
    for (range, new) in edits {
        if range.start >= done {
            text.extend([&markdown[done..range.start], &new]);
            done = range.end;
        }
    }
    text + &markdown[done..]
}

/// Exercism's notes, which are fenced like code, become quotes. A fence that is left open is closed.
fn standard(markdown: &str) -> String {
    let markdown: String = markdown.lines().flat_map(|line| [line, "\n"]).collect();
    let mut edits = Vec::new();
    for element in elements(&markdown) {
        let Some(label) = element.fence_label() else {
            continue;
        };
        if let Some(kind) = label.strip_prefix("exercism/") {
            let mut quote = format!("> **{}**\n>\n", title_from(kind));
            for line in markdown[element.inside.clone()].lines() {
                quote.extend([format!("> {line}").trim_end(), "\n"]);
            }
            edits.push((element.range, quote));
        } else if element.depth == 0 && element.range.end == markdown.len() {
            // A closed block ends before the line break that follows its fence.
            let opening = markdown[element.range.clone()].trim_start();
            let fence = &opening[..opening.len() - opening.trim_start_matches(['`', '~']).len()];
            edits.push((markdown.len()..markdown.len(), format!("{fence}\n")));
        }
    }
    edited(&markdown, edits)
}

/// The title that opens a text, if one does, and the rest.
pub fn without_title(markdown: &str) -> (Option<String>, &str) {
    let markdown = markdown.trim_start();
    match elements(markdown).first() {
        Some(first) if first.is_heading(HeadingLevel::H1) && first.range.start == 0 => {
            let title = markdown[first.inside.clone()].replace(char::is_control, " ");
            (Some(title.trim().to_string()), &markdown[first.range.end..])
        }
        _ => (None, markdown),
    }
}

/// Headings go below the week's title. Pages fetch nothing, so a picture on the web becomes a link.
pub fn for_lesson(markdown: &str) -> String {
    let markdown = standard(markdown);
    let elements = elements(&markdown);
    let has_titles = (elements.iter()).any(|element| element.is_heading(HeadingLevel::H1));
    let is_in_link = |image: &Element| {
        let mut around = elements.iter().filter(|element| element.holds(image));
        around.any(|element| matches!(element.tag, Tag::Link { .. }))
    };
    let mut edits = Vec::new();
    for element in &elements {
        let (range, inside) = (&element.range, &element.inside);
        match &element.tag {
            Tag::Heading { level, .. } if has_titles && !Range::is_empty(inside) => {
                let marks = "#".repeat((*level as usize + 1).min(6));
                edits.push((range.start..inside.start, marks + " "));
                edits.push((inside.end..range.end, "\n".to_string()));
            }
            Tag::Image { dest_url, .. } if dest_url.starts_with("http") && !is_in_link(element) => {
                edits.push((range.start..range.start + 2, "[Picture: ".to_string()));
            }
            _ => {}
        }
    }
    // In a lesson such a comment would be a marker.
    for (start, opening) in markdown.match_indices("<!--") {
        let end = start + opening.len();
        let words = markdown[end..].trim_start();
        let is_code =
            |element: &Element| element.fence_label().is_some() && element.range.contains(&start);
        if (words.starts_with("exercise") || words.starts_with("figure"))
            && !elements.iter().any(is_code)
        {
            edits.push((end..end, " -".to_string()));
        }
    }
    edited(&markdown, edits)
}

/// The paragraphs and lists that open the instructions, or else the summary.
pub fn contract(summary: &str, instructions: &str) -> String {
    let markdown = standard(without_title(instructions).1);
    let elements = elements(&markdown);
    let is_prose = |block: &&Element| {
        let mut inner = elements.iter().filter(|element| block.holds(element));
        matches!(block.tag, Tag::Paragraph | Tag::List(_))
            && !inner.any(|element| matches!(element.tag, Tag::CodeBlock(_) | Tag::Image { .. }))
    };
    let (mut paragraphs, mut bytes) = (Vec::new(), 0);
    let blocks = elements.iter().filter(|element| element.depth == 0);
    for block in blocks.take_while(is_prose) {
        let text = markdown[block.range.clone()].trim_end();
        bytes += text.len();
        if bytes > MAX_CONTRACT_BYTES {
            break;
        }
        let lines: Vec<String> = without_links(text).lines().map(wrapped).collect();
        paragraphs.push(lines.join("\n"));
    }
    // It announces what was left out.
    while paragraphs.pop_if(|last| last.ends_with(':')).is_some() {}
    if paragraphs.is_empty() && !summary.trim().is_empty() {
        paragraphs.push(wrapped(&without_links(summary)));
    }
    paragraphs.push(CONTRACT_ENDING.to_string());
    paragraphs.join("\n\n")
}

/// One line of prose, for a comment.
fn wrapped(line: &str) -> String {
    let indent = match line.trim_start().starts_with(['-', '*']) {
        true => "\n  ",
        false => "\n",
    };
    let (mut text, mut column) = (String::new(), 0);
    for word in line.split_whitespace() {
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

/// Each link becomes its words.
fn without_links(markdown: &str) -> String {
    let mut links = elements(markdown);
    links.retain(|element| matches!(element.tag, Tag::Link { .. }));
    let edits = (links.into_iter()).map(|link| (link.range, markdown[link.inside].to_string()));
    edited(markdown, edits.collect())
}

/// One for each `##` section, or for each item of a section that is only a list.
pub fn hints(markdown: &str) -> Vec<String> {
    let markdown = standard(without_title(markdown).1);
    // The addresses of links stand apart, and each hint needs its own.
    let parser = Parser::new(&markdown);
    let mut targets: Vec<Range<usize>> = (parser.reference_definitions().iter())
        .map(|(_, definition)| definition.span.clone())
        .collect();
    targets.sort_by_key(|span| span.start);
    let removals = targets.iter().map(|span| (span.clone(), String::new()));
    let body = edited(&markdown, removals.collect());

    let elements = elements(&body);
    let blocks: Vec<&Element> = elements
        .iter()
        .filter(|element| element.depth == 0)
        .collect();
    let mut hints = Vec::new();
    for section in blocks.chunk_by(|_, next| !next.is_heading(HeadingLevel::H2)) {
        let has_heading = section[0].is_heading(HeadingLevel::H2);
        let (heading, blocks) = section.split_at(usize::from(has_heading));
        let heading = match heading.first().map(|heading| &body[heading.inside.clone()]) {
            None | Some("General") => String::new(),
            Some(words) => format!("**{words}**\n\n"),
        };
        for text in hints_in(blocks, &elements, &body) {
            let mut hint = format!("{heading}{text}");
            for target in targets.iter().map(|span| &markdown[span.clone()]) {
                if target
                    .split_inclusive(']')
                    .next()
                    .is_some_and(|label| text.contains(label))
                {
                    hint += &format!("\n\n{target}");
                }
            }
            hints.push(hint);
        }
    }
    hints
}

fn hints_in(section: &[&Element], elements: &[Element], markdown: &str) -> Vec<String> {
    let (Some(first), Some(last)) = (section.first(), section.last()) else {
        return Vec::new();
    };
    if !section.iter().all(|block| block.tag == Tag::List(None)) {
        return vec![
            markdown[first.range.start..last.range.end]
                .trim()
                .to_string(),
        ];
    }
    let is_item =
        |element: &&Element| element.depth == 1 && section.iter().any(|list| list.holds(element));
    let items = elements.iter().filter(is_item).map(|item| {
        let text = markdown[item.inside.clone()].trim();
        text.replace("\n  ", "\n")
    });
    items.filter(|text| !text.is_empty()).collect()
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
    fn closed_code_and_underlined_headings_are_understood() {
        let source = "Story\r\n=====\r\n\r\n    # code\r\n\r\n```\r\n<!-- figure: x -->\r\n```";
        let lesson = "## Story\n\n    # code\n\n```\n<!-- figure: x -->\n```\n";
        assert_eq!(for_lesson(source), lesson);
    }

    #[test]
    fn a_contract_is_the_opening_prose_or_else_the_summary() {
        let instructions =
            "# Do\n\nSort [the pens](a_(b)) of `[u8][0]`, [all][x].\n\nLike so:\n\n```\na\n```";
        let opening = format!("Sort the pens of `[u8][0]`, all.\n\n{CONTRACT_ENDING}");
        assert_eq!(contract("Sort.", instructions), opening);
        assert_eq!(
            contract("Sort.", "| a |\n| - |"),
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
