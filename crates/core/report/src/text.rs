//! The report that a person reads: progress, and then one exercise in full.

use crate::failure::{failure, message};
use crate::layout::Layout;
use grading::{Cause, Status, Tone, Verdict, WeekVerdict};
use terminal::{columns, shorten, visible};

/// A week's progress, its other failures in brief, the exercise to work on, and what to do next.
pub fn text(week: &WeekVerdict, layout: &Layout) -> String {
    let next = week.next();
    let mut parts = vec![progress(week, layout)];
    parts.extend(next.map(|verdict| exercise(week, verdict, layout)));
    let others = week.exercises.iter().filter(|&it| Some(it) != next);
    let failures = others.filter_map(|verdict| failure_in_brief(verdict, layout));
    let culprits = week.exercises.iter();
    let waits = culprits.filter_map(|culprit| waiting_for(week, culprit, layout));
    parts.push(failures.chain(waits).collect::<String>());
    parts.push(next_steps(week, layout));
    layout.join(parts)
}

/// A line for each week, with a mark beside the one named `current`. A long course gets only the
/// weeks around that one, and a count of the rest.
pub fn overview(weeks: &[WeekVerdict], current: &str, layout: &Layout) -> String {
    const MAX_LINES: usize = 8;
    if weeks.len() <= MAX_LINES {
        return week_lines(weeks, current, layout);
    }
    let shown = MAX_LINES - 2;
    let position = weeks.iter().position(|it| it.week == current).unwrap_or(0);
    let first = position.saturating_sub(2).min(weeks.len() - shown);
    let count = |others: &[WeekVerdict], side: &str| {
        let finished = others.iter().filter(|it| it.is_unlocked()).count();
        let noun = if others.len() == 1 { "week" } else { "weeks" };
        let line = format!("{} {side} {noun}, {finished} finished", others.len());
        layout.prose(if others.is_empty() { "" } else { &line }, Tone::Dim)
    };
    count(&weeks[..first], "earlier")
        + &week_lines(&weeks[first..first + shown], current, layout)
        + &count(&weeks[first + shown..], "later")
}

fn week_lines(weeks: &[WeekVerdict], current: &str, layout: &Layout) -> String {
    let names: Vec<_> = weeks.iter().map(|week| (week, heading(week))).collect();
    let widest = names.iter().map(|(_, name)| columns(name)).max();
    let room = widest.unwrap_or(0).min(layout.width.saturating_sub(15));
    names
        .iter()
        .map(|(week, name)| {
            let name = if columns(name) > room {
                shorten(name, room.saturating_sub(1))
            } else {
                format!("{name:room$}")
            };
            let (passed, total) = tally(week);
            let is_untouched = |it: &Verdict| matches!(it.status, Status::NotStarted { .. });
            let state = if week.is_unlocked() {
                layout.paint("✓ finished", Tone::Good)
            } else if week.exercises.iter().all(is_untouched) {
                layout.paint("not started", Tone::Dim)
            } else {
                format!("{passed} of {total}")
            };
            if week.week == current {
                format!("> {}  {state}\n", layout.bold(&name))
            } else {
                format!("  {name}  {state}\n")
            }
        })
        .collect()
}

/// The week's title, its count, and a mark for each exercise.
pub fn progress(week: &WeekVerdict, layout: &Layout) -> String {
    let (title, (passed, total)) = (heading(week), tally(week));
    let count = format!("{passed} of {total} passed");
    let gap = match layout
        .width
        .min(72)
        .checked_sub(columns(&title) + count.len())
    {
        Some(gap @ 2..) => " ".repeat(gap),
        _ => "\n  ".to_string(),
    };
    let mut text = format!("{}{gap}{count}\n", layout.bold(&title));
    let warm_ups = week.exercises.iter().filter(|it| it.kind.is_warm_up());
    let marks: String = warm_ups.map(|it| painted_mark(it, layout)).collect();
    if !marks.is_empty() {
        text += &format!("  warm-ups  {marks}\n");
    }
    text += &flow(&task_items(week, layout), layout);
    if layout.is_ascii {
        text += "  (+ passed, X failed, . to do, ? waiting)\n";
    }
    let swapped = week.exercises.iter().filter(|it| it.swapped_in);
    let swapped: Vec<_> = swapped.map(|it| it.id.as_str()).collect();
    if !swapped.is_empty() {
        let which = if swapped.len() == week.exercises.len() {
            "every exercise".to_string()
        } else {
            swapped.join(", ")
        };
        text += &layout.prose(&format!("Swapped in from solutions/: {which}"), Tone::Focus);
    }
    for verdict in week
        .exercises
        .iter()
        .filter(|verdict| verdict.is_uncounted && verdict.is_passed())
    {
        text += &layout.prose(&message(week, verdict), Tone::Focus);
    }
    text
}

/// One exercise in full: its file, its contract, and what is wrong.
pub fn exercise(week: &WeekVerdict, verdict: &Verdict, layout: &Layout) -> String {
    let name = format!("{} {}", verdict.label(), verdict.name);
    let line = match &verdict.status {
        Status::Failed(it) | Status::Unfinished(it) => it.line,
        _ => None,
    };
    let path = verdict.file.clone() + &line.map_or(String::new(), |line| format!(":{line}"));
    let fits = columns(&name) + columns(&path) + 6 <= layout.width;
    let gap = if fits { "    " } else { "\n  " };
    let title = format!(
        "{} {}{gap}{path}\n",
        painted_mark(verdict, layout),
        layout.bold(&name)
    );
    let scratch = (layout.grader.is_some() && week.has_scratch).then_some(week.week.as_str());
    let contract = |tone| layout.prose(&reflow(&verdict.contract), tone);
    let mut parts = vec![title];
    match &verdict.status {
        Status::Failed(it) => match it.cause() {
            Cause::MissingFile => {
                let grader = layout.grader.as_deref().unwrap_or("grader");
                let reset = format!("{grader} reset {} {}", week.week, verdict.id);
                parts.push(failure(it, None, layout) + &layout.verbatim(&reset, Tone::Focus));
            }
            Cause::CompileError => parts.push(failure(it, None, layout)),
            // The end of a long report is what stays on the screen, so the contract goes first.
            _ => parts.extend([contract(Tone::Dim), failure(it, scratch, layout)]),
        },
        Status::Unfinished(it) => {
            parts.extend([contract(Tone::Plain), failure(it, scratch, layout)])
        }
        Status::NotStarted { fault: Some(it) } => {
            let lead = match it.cause() {
                Cause::CompileError => "Not started. Your first task is to make it compile.",
                _ => "Not started. The given code has this fault, which is yours to repair:",
            };
            parts.push(contract(Tone::Plain));
            parts.extend([
                layout.prose(lead, Tone::Plain),
                failure(it, scratch, layout),
            ]);
        }
        Status::NotStarted { fault: None } => {
            let task = "Not started. Open the file and replace each todo!() with your answer.";
            parts.push(contract(Tone::Plain));
            parts.push(layout.paragraph(task, &|line| layout.bold(line)));
        }
        Status::Passed | Status::Blocked { .. } => {
            parts.push(layout.prose(&message(week, verdict), Tone::Plain));
        }
    }
    layout.join(parts)
}

fn failure_in_brief(verdict: &Verdict, layout: &Layout) -> Option<String> {
    let said = shorten(verdict.failure()?.summary().lines().next()?, 160);
    let line = format!("{} {}: {said}", verdict.label(), verdict.name);
    Some(marked_like(verdict, &line, layout))
}

/// One line for all that `culprit` blocks.
fn waiting_for(week: &WeekVerdict, culprit: &Verdict, layout: &Layout) -> Option<String> {
    let waits = |it: &&Verdict| matches!(&it.status, Status::Blocked { by } if *by == culprit.id);
    let blocked: Vec<_> = week.exercises.iter().filter(waits).collect();
    let names = blocked
        .iter()
        .map(|it| it.name.as_str())
        .collect::<Vec<_>>()
        .join(", ");
    let line = format!("Waiting for {} {}: {names}", culprit.label(), culprit.name);
    Some(marked_like(blocked.first()?, &line, layout))
}

/// A paragraph with the verdict's mark in its indent.
fn marked_like(verdict: &Verdict, line: &str, layout: &Layout) -> String {
    painted_mark(verdict, layout) + &layout.prose(line, Tone::Plain)[1..]
}

/// A line that suggests running the grader on a week. `verb` may be empty.
pub fn command(label: &str, verb: &str, week: &str, layout: &Layout) -> String {
    let grader = layout.grader.as_deref().unwrap_or("grader");
    let words = [grader, verb, week.strip_prefix("week0").unwrap_or(week)];
    let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
    let label = layout.paint(&format!("{label:8}"), Tone::Dim);
    format!("  {label}{}\n", words.join(" "))
}

fn next_steps(week: &WeekVerdict, layout: &Layout) -> String {
    if layout.grader.is_none() {
        return String::new();
    }
    let total = tally(week).1;
    let command = |label, verb| command(label, verb, &week.week, layout);
    if week.is_unlocked() {
        let done = layout.prose(&format!("All {total} pass. Well done!"), Tone::Good);
        let review = command("Review:", "review");
        return if week.has_views {
            done + &review + &command("Watch:", "view")
        } else {
            done + &review
        };
    }
    let mut text = command("Hint:", "hint");
    if week.next().is_some_and(Verdict::has_failing_call) {
        text += &command("Trace:", "trace");
    }
    if tally(week).0 == 0 {
        text = command("Lesson:", "lesson") + &text;
    }
    if week.has_views {
        let reward = if week.has_own_view {
            "week's view"
        } else {
            "visualizer"
        };
        let lock = format!("The {reward} opens when all {total} pass.");
        text += &layout.prose(&lock, Tone::Dim);
    }
    text
}

/// A mark, a number and a name for each TODO and each started upgrade. A closing run of TODOs that
/// are not started becomes one item.
fn task_items(week: &WeekVerdict, layout: &Layout) -> Vec<(String, String)> {
    let is_untouched = |it: &Verdict| matches!(it.status, Status::NotStarted { .. });
    let number = |it: &Verdict| it.label().replace("TODO ", "").to_lowercase();
    let item = |it: &Verdict| {
        (
            painted_mark(it, layout),
            format!("{} {}", number(it), it.name),
        )
    };
    let todos: Vec<_> = week.required().filter(|it| !it.kind.is_warm_up()).collect();
    let begun = todos.iter().rposition(|it| !is_untouched(it));
    let (listed, rest) = todos.split_at(begun.map_or(0, |last| last + 1));
    let mut items: Vec<_> = listed.iter().map(|it| item(it)).collect();
    match rest {
        [first, .., last] => {
            let what = if listed.is_empty() { "TODO " } else { "" };
            let range = format!("{what}{} to {} not started", number(first), number(last));
            items.push((painted_mark(first, layout), range));
        }
        _ => items.extend(rest.iter().map(|it| item(it))),
    }
    let upgrades = week.exercises.iter().filter(|it| it.is_optional());
    items.extend(upgrades.filter(|it| !is_untouched(it)).map(item));
    items
}

fn flow(items: &[(String, String)], layout: &Layout) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    for (mark, words) in items {
        let item = format!("{mark} {words}");
        used += 5 + columns(words);
        match lines.last_mut() {
            Some(line) if used <= layout.width => *line += &format!("   {item}"),
            _ => {
                used = 4 + columns(words);
                lines.push(format!("  {item}"));
            }
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// Joins the lines of each Markdown paragraph and list item, so that they can be wrapped afresh.
fn reflow(markdown: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    let (mut in_code, mut may_join) = (false, false);
    for line in markdown.lines() {
        let first_word = line.split(' ').next().unwrap_or_default();
        let opens_item = matches!(first_word, "-" | "*" | "Input:" | "Returns:" | "Changes:");
        if line.starts_with("```") {
            in_code = !in_code;
        } else if in_code {
            lines.push(format!("  {line}"));
        } else if let Some(last) = lines.last_mut().filter(|_| may_join && !opens_item)
            && !line.is_empty()
        {
            *last += &format!(" {}", line.trim());
        } else if !line.is_empty() {
            lines.push(line.to_string());
        }
        may_join = !in_code && !line.is_empty() && !line.starts_with("```");
    }
    lines.join("\n").replace("**", "")
}

fn heading(week: &WeekVerdict) -> String {
    visible(&format!("{} · {}", week.label, week.title))
}

/// How many of the warm-ups and TODOs pass, and how many there are.
fn tally(week: &WeekVerdict) -> (usize, usize) {
    let passed = week.required().filter(|it| it.is_passed());
    (passed.count(), week.required().count())
}

fn painted_mark(verdict: &Verdict, layout: &Layout) -> String {
    let (mark, in_ascii, tone) = match verdict.status {
        Status::Passed => ("✓", "+", Tone::Good),
        Status::Failed(_) => ("✗", "X", Tone::Bad),
        Status::NotStarted { .. } => ("·", ".", Tone::Dim),
        Status::Unfinished(_) => ("·", ".", Tone::Focus),
        Status::Blocked { .. } => ("…", "?", Tone::Focus),
    };
    layout.paint(if layout.is_ascii { in_ascii } else { mark }, tone)
}
