//! Notices saves, and keeps one check running on the latest files.
//!
//! It compares contents, not dates or file events, so it sees a save by rename, a file copied with
//! its old date, and a save under WSL or in a container. A half-written file starts a check that
//! the rest of the save cancels, so there is no delay to let a save settle.

use crate::Lab;
use anyhow::{Result, anyhow};
use course::{Answers, Origin, Week};
use grading::{Status, WeekVerdict};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const IDLE_PAUSE: Duration = Duration::from_millis(40);
const CHECKING_PAUSE: Duration = Duration::from_millis(10);
/// How often to look further than the week's answers: at its checks, and at the other weeks.
const FULL_SCAN_EVERY: Duration = Duration::from_millis(400);

pub struct Watcher {
    lab: Arc<Lab>,
    /// Each week's files as last seen, in the course's order.
    seen: Vec<Option<Answers>>,
    /// Each week's checks as they were when `lab` was read.
    fingerprints: Vec<u64>,
    current: usize,
    /// Whether a save in another week makes that the current one.
    follows: bool,
    last_full_scan: Instant,
    check: Option<Check>,
}

/// A finished check.
pub struct Graded {
    pub result: Result<WeekVerdict>,
    /// The id of the exercise whose save started it, if just one changed.
    pub saved: Option<String>,
}

struct Check {
    thread: JoinHandle<Result<WeekVerdict>>,
    cancel: Arc<AtomicBool>,
    started: Instant,
    saved: Option<String>,
    /// Whether that exercise passes, which is known before those that call it are judged.
    passes: Arc<OnceLock<bool>>,
}

impl Watcher {
    pub fn start(lab: &Lab, week: Option<&str>) -> Result<Watcher> {
        let first = lab.week_or_current(week)?;
        // Without a compiler, or the solutions that were asked for, there is nothing to wait for.
        lab.runner()?;
        lab.answers(first)?;
        let mut watcher = Watcher {
            lab: Arc::new(read_again(lab, first)?),
            seen: Vec::new(),
            fingerprints: Vec::new(),
            current: 0,
            follows: week.is_none(),
            last_full_scan: Instant::now(),
            check: None,
        };
        watcher.reset_seen(&first.name);
        watcher.check_again(None);
        Ok(watcher)
    }

    pub fn lab(&self) -> &Lab {
        &self.lab
    }

    pub fn week(&self) -> &Week {
        &self.lab.course.weeks()[self.current]
    }

    pub fn next_week(&self) -> Option<&Week> {
        self.lab.course.weeks().get(self.current + 1)
    }

    pub fn go_to_next_week(&mut self) {
        if self.next_week().is_some() {
            self.current += 1;
            self.check_again(None);
        }
    }

    /// How long the running check has taken, if there is one.
    pub fn checking_for(&self) -> Option<Duration> {
        self.check.as_ref().map(|check| check.started.elapsed())
    }

    /// The exercise whose save started the running check, and whether it passes, once that is known.
    pub fn early_result(&self) -> Option<(&str, bool)> {
        let check = self.check.as_ref()?;
        check.saved.as_deref().zip(check.passes.get().copied())
    }

    /// How long to wait before the next `poll`.
    pub fn pause(&self) -> Duration {
        if self.check.is_some() {
            CHECKING_PAUSE
        } else {
            IDLE_PAUSE
        }
    }

    /// Looks for saves. Returns a check that has finished, unless the files have changed since.
    pub fn poll(&mut self) -> Option<Graded> {
        self.notice_save(self.current);
        if self.last_full_scan.elapsed() >= FULL_SCAN_EVERY {
            self.last_full_scan = Instant::now();
            if self.follows {
                (0..self.seen.len()).for_each(|index| self.notice_save(index));
            }
            if self.reload_changed_course() {
                self.check_again(None);
            }
        }
        let Check { thread, saved, .. } = self.check.take_if(|check| check.thread.is_finished())?;
        let result = thread
            .join()
            .unwrap_or_else(|_| Err(anyhow!("the grader has a bug")));
        Some(Graded { result, saved })
    }

    fn notice_save(&mut self, index: usize) {
        let Some(week) = self.lab.course.weeks().get(index) else {
            return;
        };
        let now = self.lab.answers(week).ok();
        if now == self.seen[index] {
            return;
        }
        let saved = only_change(week, self.seen[index].as_ref(), now.as_ref());
        self.seen[index] = now;
        // Many files changing at once in another week is git or an update, not the student moving on.
        if index == self.current || saved.is_some() {
            self.current = index;
            self.check_again(saved);
        }
    }

    /// Reads the course again if this week's checks have changed, as they do in an update.
    fn reload_changed_course(&mut self) -> bool {
        if self.week().fingerprint() == self.fingerprints[self.current] {
            return false;
        }
        // A course that cannot be read is probably half updated: try again at the next full scan.
        let Ok(lab) = read_again(&self.lab, self.week()) else {
            return false;
        };
        let name = self.week().name.clone();
        self.lab = Arc::new(lab);
        self.reset_seen(&name);
        true
    }

    fn reset_seen(&mut self, current: &str) {
        let weeks = self.lab.course.weeks();
        self.seen = weeks
            .iter()
            .map(|week| self.lab.answers(week).ok())
            .collect();
        self.fingerprints = weeks.iter().map(Week::fingerprint).collect();
        self.current = weeks
            .iter()
            .position(|week| week.name == current)
            .unwrap_or(0);
    }

    fn check_again(&mut self, saved: Option<String>) {
        let earlier = self.cancel();
        self.reload_changed_course();
        let cancel = Arc::new(AtomicBool::new(false));
        let (lab, flag, index) = (self.lab.clone(), cancel.clone(), self.current);
        let answers = self.lab.answers(self.week());
        self.seen[index] = answers.as_ref().ok().cloned();
        let passes = Arc::new(OnceLock::new());
        let (id, result) = (saved.clone(), passes.clone());
        let thread = thread::spawn(move || {
            // Waiting here, and not in `poll`, keeps the keys alive.
            earlier.map(JoinHandle::join);
            let week = &lab.course.weeks()[index];
            let on_status = |at: usize, status: &Status| {
                if id.as_ref() == Some(&week.exercises[at].id) {
                    result.get_or_init(|| *status == Status::Passed);
                }
            };
            lab.grade_with(
                lab.runner()?.cancelled_by(flag),
                week,
                &answers?,
                &on_status,
            )
        });
        let started = Instant::now();
        self.check = Some(Check {
            thread,
            cancel,
            started,
            saved,
            passes,
        });
    }

    fn cancel(&mut self) -> Option<JoinHandle<Result<WeekVerdict>>> {
        let check = self.check.take()?;
        check.cancel.store(true, Ordering::Relaxed);
        Some(check.thread)
    }
}

/// Leaves no compiler or program running.
impl Drop for Watcher {
    fn drop(&mut self) {
        self.cancel().map(JoinHandle::join);
    }
}

/// Fails if `week` can no longer be read.
fn read_again(lab: &Lab, week: &Week) -> Result<Lab> {
    let lab = Lab::open(Some(lab.course.root()), lab.origin == Origin::Solutions)?;
    lab.course.week(&week.name)?;
    Ok(lab)
}

fn only_change(week: &Week, before: Option<&Answers>, now: Option<&Answers>) -> Option<String> {
    let files = before?.files.iter().zip(&now?.files).zip(&week.exercises);
    let mut changed = files.filter(|((before, now), _)| before != now);
    let (_, exercise) = changed.next()?;
    changed.next().is_none().then(|| exercise.id.clone())
}
