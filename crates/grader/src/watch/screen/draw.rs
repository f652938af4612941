//! The rows of the screen: a page that scrolls, then any message, the progress bar and the keys.

use super::{Screen, error_text};
use crate::hint::Hint;
use crate::review::Review;
use crate::watch::watcher::Watcher;
use crate::watch::{finish, link::link};
use grading::{Status, Tone, Verdict, WeekVerdict};
use report::Layout;
use std::time::Duration;
use terminal::{columns, fold};

const SPINNER: [char; 4] = ['|', '/', '-', '\\'];
const MAX_BAR_WIDTH: usize = 36;
/// The most rows of a pane such as the one under an editor.
const SHORT_PANE: usize = 18;

impl Screen {
    pub fn draw(&mut self, watcher: &Watcher, (width, height): (usize, usize)) -> Vec<String> {
        let mut layout = watcher.lab().layout();
        if height <= SHORT_PANE {
            (layout.is_short, layout.width) = (true, width.max(layout.width));
        }
        let message = self.early_message(watcher).or(self.message.clone());
        let message = message.map(|(message, tone)| layout.prose(&message, tone));
        let message = fold(&message.unwrap_or_default(), width);
        let keys = self.keys(watcher, &layout);
        self.page_height = height.saturating_sub(message.len() + keys.len() + 2).max(1);

        let since_finished = self.since_finished();
        let mut page = fold(&self.page(watcher, since_finished, &layout), width);
        let mut pinned = self
            .newest_hint(watcher)
            .map_or(Vec::new(), |hint| fold(&hint.draw(&layout), width));
        if page.len() <= self.page_height || 2 * pinned.len() > self.page_height {
            pinned.clear();
        }
        if !pinned.is_empty() {
            // The failing call stays in view, above the hint.
            self.page_height -= pinned.len();
            let layout = Layout {
                is_short: true,
                ..layout.clone()
            };
            page = fold(&self.page(watcher, since_finished, &layout), width);
            page.truncate(page.len().saturating_sub(pinned.len() + 1));
        }
        if std::mem::take(&mut self.has_new_hint) {
            self.scroll = if pinned.is_empty() { usize::MAX } else { 0 };
        }
        let chosen = page.iter().position(|row| row.starts_with('>'));
        if let Some(row) = chosen.filter(|_| self.list.is_some()) {
            self.scroll = (row + 2).saturating_sub(self.page_height).min(row);
        }
        self.scroll = self.scroll.min(page.len().saturating_sub(self.page_height));
        let below = page.len().saturating_sub(self.scroll + self.page_height);
        let more = match (self.scroll, below) {
            (0, 0) => String::new(),
            (_, 0) => "↑ more above".to_string(),
            _ => "↓ more below".to_string(),
        };

        let mut screen: Vec<_> = page
            .into_iter()
            .skip(self.scroll)
            .take(self.page_height)
            .collect();
        // Linux's own console prints a link's code instead of obeying it.
        if layout.colour && std::env::var_os("TERM").is_none_or(|term| term != "linux") {
            let lab = watcher.lab();
            let folder = format!("{}/{}/", lab.origin.folder_name(), watcher.week().name);
            for row in &mut screen {
                *row = link(row, lab.course.root(), &folder);
            }
        }
        screen.resize(self.page_height, String::new());
        screen.push(format!("  {}", layout.paint(&more, Tone::Dim)));
        screen.extend(pinned);
        screen.extend(message);
        screen.push(self.status(watcher, &layout));
        screen.extend(keys);
        screen
    }

    fn newest_hint(&self, watcher: &Watcher) -> Option<&Hint> {
        let shown = self.shown(self.verdict(watcher)?)?;
        let (file, hints) = &self.hints;
        hints
            .last()
            .filter(|_| *file == shown.file && self.list.is_none())
    }

    /// What is known of the exercise that was saved, while others are still being checked.
    fn early_message(&self, watcher: &Watcher) -> Option<(String, Tone)> {
        let (id, passes) = watcher.early_result()?;
        let exercise = self.verdict(watcher)?.exercise(id)?;
        let (mark, words, tone) = if passes {
            ('✓', "passes", Tone::Good)
        } else {
            ('✗', "does not pass yet", Tone::Bad)
        };
        let (label, name) = (exercise.label(), &exercise.name);
        Some((
            format!("{mark} {label} {name} {words}. Checking the rest."),
            tone,
        ))
    }

    fn page(&self, watcher: &Watcher, since_finished: Duration, layout: &Layout) -> String {
        let Some(week) = self.verdict(watcher) else {
            return match &self.graded {
                Some(Err(error)) => error_text(error, layout),
                _ => layout.bold(&watcher.week().label()),
            };
        };
        let mut progress = report::progress(week, layout);
        let rest = match (self.list, self.shown(week)) {
            (Some(row), _) => list(week, row, layout),
            (None, None) if layout.is_short => {
                return finish::page(week, watcher, since_finished, layout).replace("\n\n", "\n");
            }
            (None, None) => finish::page(week, watcher, since_finished, layout),
            (None, Some(verdict)) => {
                let room = self
                    .page_height
                    .saturating_sub(progress.lines().count() + 1);
                let mut text = exercise(week, verdict, room, layout);
                // On a short screen the exercise matters more, and the bar still shows progress.
                if text.lines().count() > room {
                    progress.truncate(progress.find('\n').map_or(0, |end| end + 1));
                }
                if self.hints.0 == verdict.file {
                    text.extend(
                        self.hints
                            .1
                            .iter()
                            .map(|hint| format!("\n{}", hint.draw(layout))),
                    );
                }
                if layout.is_short {
                    return text;
                }
                text
            }
        };
        format!("{progress}\n{rest}")
    }

    /// The progress bar, and what the watch is doing.
    fn status(&self, watcher: &Watcher, layout: &Layout) -> String {
        let doing = match watcher.checking_for() {
            Some(time) => {
                let turn = time.as_millis() as usize / 120 % SPINNER.len();
                layout.paint(&format!("checking {}", SPINNER[turn]), Tone::Focus)
            }
            None => layout.paint("waiting for a save", Tone::Dim),
        };
        let Some(week) = self.verdict(watcher) else {
            return format!("  {doing}");
        };
        let total = week.required().count();
        let passed = week.required().filter(|it| it.is_passed()).count();
        let width = layout.width.saturating_sub(30).min(MAX_BAR_WIDTH);
        let filled = (width * passed).checked_div(total).unwrap_or(width);
        let done = layout.paint(&"█".repeat(filled), Tone::Good);
        let left = layout.paint(&"░".repeat(width - filled), Tone::Dim);
        format!("  {done}{left} {passed}/{total}  {doing}")
    }

    fn keys(&self, watcher: &Watcher, layout: &Layout) -> Vec<String> {
        let week = self.verdict(watcher);
        let (is_unlocked, in_list) = (
            week.is_some_and(WeekVerdict::is_unlocked),
            self.list.is_some(),
        );
        let shown = week.and_then(|week| self.shown(week));
        let can_trace = |it| week.is_some_and(|week| crate::trace::refusal(week, it).is_none());
        let can_review = |week| !Review::subjects(week, None).is_empty();
        let keys = [
            ("↑↓", "choose", in_list),
            ("enter", "show", in_list),
            ("e", "edit", shown.is_some() || in_list),
            ("h", "hint", week.is_some()),
            ("t", "trace", shown.is_some_and(can_trace)),
            ("o", "lesson", week.is_some()),
            ("r", "review", week.is_some_and(can_review)),
            ("l", if in_list { "back" } else { "list" }, week.is_some()),
            (
                "v",
                watcher.lab().word_for_views(),
                week.is_some_and(|week| week.has_views),
            ),
            (
                "n",
                "next week",
                is_unlocked && watcher.next_week().is_some(),
            ),
            ("q", "quit", true),
        ];
        let (mut rows, mut used) = (Vec::new(), layout.width);
        for (key, action, _) in keys.into_iter().filter(|&(_, _, is_offered)| is_offered) {
            let item = format!("  {} {action}", layout.bold(key));
            let width = columns(&item);
            used += width;
            match rows.last_mut() {
                Some(row) if used <= layout.width => String::push_str(row, &item),
                _ => {
                    used = width;
                    rows.push(item);
                }
            }
        }
        rows
    }
}

/// If a failure does not fit in `room` rows it loses its contract, which is open in the editor, and
/// then its blank rows.
fn exercise(week: &WeekVerdict, verdict: &Verdict, room: usize, layout: &Layout) -> String {
    if verdict.is_passed() {
        return report::exercise(week, verdict, layout)
            + "\n"
            + &layout.prose("This passes.", Tone::Good);
    }
    let without_contract = Verdict {
        contract: String::new(),
        ..verdict.clone()
    };
    let short = Layout {
        is_short: true,
        ..layout.clone()
    };
    let least = if verdict.failure().is_some() {
        &without_contract
    } else {
        verdict
    };
    let forms = [(verdict, layout), (least, layout), (least, &short)];
    let forms = forms.map(|(verdict, layout)| report::exercise(week, verdict, layout));
    let fitting = forms.iter().find(|text| text.lines().count() <= room);
    fitting.unwrap_or(&forms[2]).clone()
}

fn list(week: &WeekVerdict, chosen: usize, layout: &Layout) -> String {
    let longest = week
        .exercises
        .iter()
        .map(|it| it.file.len())
        .max()
        .unwrap_or(0);
    let has_room_for_paths = longest + 26 <= layout.width;
    let mut text = String::new();
    for (row, verdict) in week.exercises.iter().enumerate() {
        let tone = match verdict.status {
            Status::Passed => Tone::Good,
            Status::Failed(_) => Tone::Bad,
            Status::NotStarted { .. } => Tone::Dim,
            Status::Unfinished(_) | Status::Blocked { .. } => Tone::Focus,
        };
        let status = match verdict.status {
            Status::Unfinished(_) => "unfinished".to_string(),
            _ => verdict.status.name().replace('_', " "),
        };
        let status = layout.paint(&format!("{status:11}"), tone);
        let name = if has_room_for_paths {
            &verdict.file
        } else {
            &verdict.name
        };
        let label = format!("{:10}", verdict.label());
        text += &if row == chosen {
            format!("> {} {status}  {name}\n", layout.bold(&label))
        } else {
            format!("  {label} {status}  {name}\n")
        };
    }
    text
}
