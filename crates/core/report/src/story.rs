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
        let (code, mut rows) = (code_of(line), Vec::new());
        let gap = column.checked_sub(columns(&code) + 2);
        for (beat, words) in &line.remarks {
            let pieces = wrap(&visible(words), room.saturating_sub(column + 2).max(10));
            let arrow = if rows.is_empty() && gap.is_some() {
                "← "
            } else {
                "↑ "
            };
            let leads = [arrow].into_iter().chain(std::iter::repeat("  "));
            rows.extend(
                leads
                    .zip(pieces)
                    .map(|(lead, piece)| layout.paint(&format!("{lead}{piece}"), tone(*beat))),
            );
        }
        let mut rows = rows.into_iter();
        text += &(margin(&line.number.to_string()) + &code);
        if let Some(gap) = gap {
            text.extend(rows.next().map(|row| " ".repeat(gap + 2) + &row));
        }
        text.push('\n');
        text.extend(rows.map(|row| format!("{}{}{row}\n", margin(""), " ".repeat(column))));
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
