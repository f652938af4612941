//! What the watch is showing, and what each key does to that.

mod draw;

use super::finish::ANIMATION;
use super::visit::Visit;
use super::watcher::{Graded, Watcher};
use crate::hint::{self, Hint};
use crate::review::Review;
use anyhow::{Error, Result};
use course::Kind;
use grading::{Status, Tone, Verdict, WeekVerdict};
use report::Layout;
use std::time::Instant;
use terminal::Input;

const STILL_CHECKING: &str = "Still checking your last save.";

/// What a key asks for that the screen cannot do itself.
pub enum Request {
    Quit,
    View,
    Edit(Box<Verdict>),
    Visit(Visit, WeekVerdict),
}

#[derive(Default)]
pub struct Screen {
    graded: Option<Result<WeekVerdict>>,
    /// The id of the exercise that was last saved or chosen, which is shown instead of the next.
    focus: Option<String>,
    /// The id of the exercise that came to pass last.
    last_passed: Option<String>,
    /// The row that is chosen in the list of exercises, while that is open.
    list: Option<usize>,
    /// The hints asked for, and the file of the exercise that they belong to.
    hints: (String, Vec<Hint>),
    /// Whether the last of them is still to be brought into view.
    has_new_hint: bool,
    /// One remark, shown until the next key or verdict.
    message: Option<(String, Tone)>,
    /// When the week came to pass, until the animation has been drawn to its end.
    finished: Option<Instant>,
    /// Drawing brings it back within the page.
    scroll: usize,
    page_height: usize,
}

impl Screen {
    /// The last verdict, if it is of the week now being watched.
    pub fn verdict(&self, watcher: &Watcher) -> Option<&WeekVerdict> {
        let verdict = self.graded.as_ref()?.as_ref().ok()?;
        (verdict.week == watcher.week().name).then_some(verdict)
    }

    /// The exercise to show in full. `None` if the week is finished.
    fn shown<'a>(&self, week: &'a WeekVerdict) -> Option<&'a Verdict> {
        let focus = self.focus.as_ref().and_then(|id| week.exercise(id));
        focus.or_else(|| week.next().filter(|_| !week.is_unlocked()))
    }

    /// The one that is chosen in the list, or else the one that is shown.
    fn chosen<'a>(&self, week: &'a WeekVerdict) -> Option<&'a Verdict> {
        let in_list = self.list.and_then(|row| week.exercises.get(row));
        in_list.or(self.shown(week))
    }

    pub fn is_animating(&self, watcher: &Watcher) -> bool {
        self.finished.is_some() || watcher.checking_for().is_some()
    }

    pub fn show_error(&mut self, error: &Error) {
        self.message = Some((format!("error: {error:#}"), Tone::Bad));
    }

    pub fn update(&mut self, Graded { result, saved }: Graded) {
        let before = self.graded.take().and_then(Result::ok);
        (self.message, self.scroll) = (None, 0);
        if let Ok(now) = &result {
            let before = before.filter(|before| before.week == now.week);
            self.last_passed
                .take_if(|_| before.is_none() || now.is_unlocked());
            let focus = saved.or(self.focus.take().filter(|_| before.is_some()));
            let needs_work =
                |it: &Verdict| !matches!(it.status, Status::Passed | Status::Blocked { .. });
            let (file, hints) = &mut self.hints;
            let hinted = now.exercises.iter().find(|it| it.file == *file);
            hints.retain(|hint| hinted.is_some_and(|it| hint.still_suits(it)));
            self.focus = focus.filter(|id| now.exercise(id).is_some_and(needs_work));
            self.list = self.list.filter(|&row| row < now.exercises.len());
            if before.as_ref().is_some_and(|it| !it.is_unlocked()) && now.is_unlocked() {
                (self.finished, self.focus, self.list) = (Some(Instant::now()), None, None);
            } else if let Some(before) = before {
                self.announce_passes(&before, now);
            }
        }
        self.graded = Some(result);
    }

    pub fn respond(&mut self, input: Input, watcher: &mut Watcher) -> Option<Request> {
        let input = match input {
            Input::Resize => return None,
            Input::Char(letter) => Input::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        if let Input::Char('q') | Input::Interrupt = input {
            return Some(Request::Quit);
        }
        self.message = None;
        let Some(week) = self.verdict(watcher).cloned() else {
            self.scroll = self.moved(self.scroll, input);
            return None;
        };
        match (input, self.list) {
            (Input::Char('v'), _) => return self.ask_for_view(&week, watcher),
            (Input::Char('e'), _) => {
                let chosen = self.chosen(&week).cloned();
                if chosen.is_none() {
                    self.message = Some((
                        "Press l to choose the exercise that you want to edit.".to_string(),
                        Tone::Focus,
                    ));
                }
                return chosen.map(|verdict| Request::Edit(Box::new(verdict)));
            }
            (Input::Char(key @ ('t' | 'r' | 'o')), _) => {
                return self.ask_for_visit(key, week, watcher);
            }
            (Input::Char('n'), _) if week.is_unlocked() => {
                self.list = None;
                watcher.go_to_next_week();
            }
            (Input::Enter | Input::Char('h'), Some(row)) => {
                self.focus = week.exercises.get(row).map(|it| it.id.clone());
                (self.list, self.scroll) = (None, 0);
            }
            (Input::Char('l') | Input::Escape, Some(_)) => (self.list, self.scroll) = (None, 0),
            (_, Some(row)) => {
                self.list = Some(self.moved(row, input).min(week.exercises.len() - 1))
            }
            (Input::Char('l'), None) => {
                let shown = self
                    .shown(&week)
                    .or(week.exercises.iter().find(|it| !it.is_passed()));
                let row = week.exercises.iter().position(|it| Some(it) == shown);
                (self.list, self.scroll) = (Some(row.unwrap_or(0)), 0);
            }
            (Input::Escape, None) => (self.focus, self.scroll) = (None, 0),
            (_, None) => self.scroll = self.moved(self.scroll, input),
        }
        if input == Input::Char('h')
            && let Err(error) = self.add_hint(&week, watcher)
        {
            self.show_error(&error);
        }
        None
    }

    fn moved(&self, row: usize, input: Input) -> usize {
        terminal::scrolled(row, input, self.page_height)
    }

    fn announce_passes(&mut self, before: &WeekVerdict, now: &WeekVerdict) {
        let is_new = |it: &&Verdict| {
            it.is_passed() && !before.exercise(&it.id).is_some_and(Verdict::is_passed)
        };
        let message = match now.exercises.iter().filter(is_new).collect::<Vec<_>>()[..] {
            [] => return,
            [one] => {
                self.last_passed = (one.kind != Kind::Predict).then(|| one.id.clone());
                format!("✓ {} {} passes!", one.label(), one.name)
            }
            ref several => {
                self.last_passed = None;
                format!("✓ {} more exercises pass!", several.len())
            }
        };
        self.message = Some((message, Tone::Good));
    }

    /// For `t`, `r` or `o`, which are about the exercise that is shown, or chosen in the list.
    fn ask_for_visit(
        &mut self,
        key: char,
        week: WeekVerdict,
        watcher: &Watcher,
    ) -> Option<Request> {
        let shown = self.chosen(&week);
        let id = |it: &Verdict| it.id.clone();
        let visit = match (key, shown) {
            ('o', _) => Ok(Visit::Lesson(shown.map(id))),
            _ if watcher.checking_for().is_some() => Err(STILL_CHECKING.to_string()),
            ('t', None) => {
                Err("Press l to choose the exercise that you want to trace.".to_string())
            }
            ('t', Some(it)) => {
                crate::trace::refusal(&week, it).map_or(Ok(Visit::Trace(id(it))), Err)
            }
            _ => {
                let passed = |it: &&Verdict| it.is_passed();
                let last = self.last_passed.as_ref().and_then(|id| week.exercise(id));
                let id = shown.filter(passed).or(last.filter(passed)).map(id);
                if Review::subjects(&week, id.as_deref()).is_empty() {
                    Err("A review is for code that passes.".to_string())
                } else {
                    Ok(Visit::Review(id))
                }
            }
        };
        self.message = visit.as_ref().err().map(|why| (why.clone(), Tone::Focus));
        Some(Request::Visit(visit.ok()?, week))
    }

    fn ask_for_view(&mut self, week: &WeekVerdict, watcher: &Watcher) -> Option<Request> {
        let refusal = if !week.has_views {
            "This week has no views.".to_string()
        } else if watcher.checking_for().is_some() {
            STILL_CHECKING.to_string()
        } else if !week.is_unlocked() {
            format!(
                "The {} opens when all {} pass.",
                watcher.lab().word_for_views(),
                week.required().count()
            )
        } else {
            return Some(Request::View);
        };
        self.message = Some((refusal, Tone::Focus));
        None
    }

    fn add_hint(&mut self, week: &WeekVerdict, watcher: &Watcher) -> Result<()> {
        let Some(verdict) = self.shown(week) else {
            let message = "Press l to choose the exercise that you want a hint for.";
            self.message = Some((message.to_string(), Tone::Focus));
            return Ok(());
        };
        let advice = hint::advise(watcher.lab().course.root(), watcher.week(), verdict, true)?;
        let (file, hints) = &mut self.hints;
        let is_same_exercise = *file == verdict.file;
        hints.retain(|hint| is_same_exercise && !advice.hints.contains(hint));
        hints.extend(advice.hints);
        file.clone_from(&verdict.file);
        self.message = (!advice.has_more).then_some((advice.remark, Tone::Dim));
        self.has_new_hint = true;
        Ok(())
    }

    fn since_finished(&mut self) -> std::time::Duration {
        let since = self
            .finished
            .map_or(ANIMATION, |finished| finished.elapsed());
        self.finished.take_if(|_| since >= ANIMATION);
        since
    }
}

/// A fault of the tool need not end the watch: the next save may mend it.
pub fn error_text(error: &Error, layout: &Layout) -> String {
    layout.prose(&format!("error: {error:#}"), Tone::Bad)
}
