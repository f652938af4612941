//! An error about a move or a loan, told beside the student's lines.

use crate::{Layout, compiler_message};
use grading::{Beat, StoryLine, Tone};
use terminal::{columns, shorten, visible, wrap};

/// With less room than this beside the code, the remarks go under it.
const MIN_REMARK_WIDTH: usize = 30;

/// rustc's `error`, with the story in place of the lines that it marks.
pub fn draw(story: &[StoryLine], error: &str, layout: &Layout) -> String {
    let heading = Vec::from_iter(error.lines().take(2)).join("\n");
    let advice = error
        .find("\nnote: ")
        .into_iter()
        .chain(error.find("\nhelp: "))
        .min();
    let advice = advice.map_or("", |start| &error[start + 1..]);
    layout.join(vec![
        compiler_message(&heading, layout) + &lines(story, layout),
        compiler_message(advice, layout),
    ])
}

fn lines(story: &[StoryLine], layout: &Layout) -> String {
    let indent_of = |line: &StoryLine| line.code.len() - line.code.trim_start_matches(' ').len();
    let indent = story
        .iter()
        .filter(|line| !line.code.is_empty())
        .map(indent_of)
        .min()
        .unwrap_or(0);
    let digits = story.last().map_or(0, |last| last.number.to_string().len());
    let room = layout.width.saturating_sub(4 + digits + 3);
    let code_of = |line: &StoryLine| {
        let code = line
            .code
            .get(indent..)
            .unwrap_or_default()
            .replace('\t', "    ");
        shorten(&visible(code.trim_end()), room.saturating_sub(1))
    };
    let is_narrow = |width: &usize| width + 4 + MIN_REMARK_WIDTH <= room;
    let remarked = story.iter().filter(|line| !line.remarks.is_empty());
    let column = remarked
        .map(|line| columns(&code_of(line)))
        .filter(is_narrow)
        .max()
        .unwrap_or(0)
        + 2;
    let margin = |number: &str| layout.paint(&format!("    {number:>digits$} | "), Tone::Dim);
    let (mut text, mut next) = (String::new(), None);
    for line in story {
        if next
            .replace(line.number + 1)
            .is_some_and(|next| next != line.number)
        {
            text += &layout.paint(&format!("    {:>digits$}", "…"), Tone::Dim);
            text.push('\n');
        }
        let code = code_of(line);
        let gap = column.checked_sub(columns(&code) + 2);
        // Under a long line, they point up at its first word.
        let (arrow, start) = match gap {
            Some(_) => ("← ", column),
            None => ("↑ ", code.len() - code.trim_start().len()),
        };
        let mut rows = line.remarks.iter().flat_map(|(beat, words)| {
            let pieces = wrap(&visible(words), room.saturating_sub(start + 2).max(10));
            let leads = [arrow].into_iter().chain(std::iter::repeat("  "));
            leads
                .zip(pieces)
                .map(|(lead, piece)| layout.paint(&format!("{lead}{piece}"), tone(*beat)))
        });
        text += &(margin(&line.number.to_string()) + &code);
        if let Some(gap) = gap {
            text.extend(rows.next().map(|row| " ".repeat(gap + 2) + &row));
        }
        text.push('\n');
        text.extend(rows.map(|row| format!("{}{}{row}\n", margin(""), " ".repeat(start))));
    }
    text
}

fn tone(beat: Beat) -> Tone {
    match beat {
        Beat::Made => Tone::Good,
        Beat::Moved | Beat::Lent | Beat::StillInUse => Tone::Focus,
        Beat::Clash => Tone::Bad,
    }
}
