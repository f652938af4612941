//! `teacher verify`: proves that a course is sound. The project's own tests run this too.

mod corpus;
mod course_errors;
mod lesson_maps;
mod mutants;
mod options;
mod table;

pub use options::Options;

use crate::cases::Order;
use crate::corpus::Corpus;
use crate::generate::{Generated, stub_faults};
use crate::private::PrivateChecks;
use crate::{references, views};
use anyhow::{Result, ensure};
use course::{Answers, Course, Kind, Origin, Week};
use grading::Grader;
use leaks::Secrets;
use terminal::{Outcome, visible, write_out};

const MIN_HINTS: usize = 2;
const NO_LEAK: &str = "students receive no answer and no private file";

/// True too if the corpus cannot be read, which verifying the week will explain.
fn has_chosen(course: &Course, week: &Week, options: &Options) -> bool {
    let corpus = course.answers(week, Origin::Solutions);
    let corpus = corpus.and_then(|solutions| {
        let entries = Corpus::read(course, week, &solutions)?.entries;
        Ok(entries.iter().any(|it| options.chooses_text(&it.title)))
    });
    week.exercises.iter().any(|it| options.chooses(it)) || corpus.unwrap_or(true)
}

pub fn run(course: &Course, options: &Options) -> Result<Outcome> {
    let grader = Grader::of(course)?;
    let weeks = course.week_or_all(options.week.as_deref())?;
    if let Some(only) = &options.only {
        ensure!(
            weeks.iter().any(|week| has_chosen(course, week, options)),
            "no exercise or corpus entry has {only:?} in its id, name or title, so nothing would \
             be tried. Give --only a part of one, in the same letter case."
        );
    }
    let secrets = Secrets::of(course);
    let mut is_sound = true;
    for week in weeks {
        write_out(&format!("{}\n", week.name))?;
        is_sound &= verify_week(course, week, &grader, &secrets, options)?;
    }
    let leaks = secrets.in_shared_files(weeks)?;
    if !leaks.is_empty() {
        write_out("every week\n")?;
        is_sound &= claim(NO_LEAK, leaks::describe(&leaks))?;
    }
    let untried = course_errors::in_no_week(course).filter(|_| options.week.is_none());
    if let Some(advice) = untried {
        advise("each example of a compile error has a week", vec![advice])?;
    }
    for draft in course.drafts().iter().filter(|_| options.week.is_none()) {
        write_out(&format!("{}\n", visible(&draft.name)))?;
        is_sound &= claim("its week.toml can be read", vec![draft.error().to_string()])?;
    }
    write_out(if is_sound {
        "The course is sound.\n"
    } else {
        "The course is not sound: see each ✗ above.\n"
    })?;
    Ok(Outcome::done_if(is_sound))
}

fn verify_week(
    course: &Course,
    week: &Week,
    grader: &Grader,
    secrets: &Secrets,
    options: &Options,
) -> Result<bool> {
    references::check(course, week)?;
    let generated = Generated::of(course, week)?;
    let (week, mut is_sound) = (&generated.week, true);
    let stale: Vec<_> = generated.stale().collect();
    let folders = [week.snapshots().folder, week.cases_folder()];
    let has_stale_values = stale
        .iter()
        .any(|path| folders.iter().any(|it| path.starts_with(it)));
    if options.only.is_none() || has_stale_values {
        let faults = stale.iter().map(|path| {
            let path = terminal::slashed(path.strip_prefix(course.root()).unwrap_or(path));
            format!("{path} is out of date. Run `teacher generate`.")
        });
        is_sound &= claim("generated files are current", faults.collect())?;
    }
    let leaks = secrets.in_week(week)?;
    if options.only.is_none() || !leaks.is_empty() {
        is_sound &= claim(NO_LEAK, leaks::describe(&leaks))?;
    }
    if has_stale_values {
        return Ok(false);
    }
    let seed = Some(options.seed).filter(|&seed| seed != crate::PUBLIC_SEED);
    let reseeded = seed
        .map(|seed| {
            PrivateChecks::of(
                course,
                week,
                Order {
                    seed,
                    ..Order::PUBLIC
                },
            )
        })
        .transpose()?;
    let private = reseeded.unwrap_or_default().applied_to(week)?;
    let week = &private.week;
    let solutions = course.answers(week, Origin::Solutions)?;
    if options.only.is_none() {
        is_sound &= claim_words(week)?;
        is_sound &= claim("no question is open", generated.questions.clone())?;
        if !generated.notices.is_empty() {
            advise(
                "every exercise and mistake is recorded",
                generated.notices.clone(),
            )?;
        }
        is_sound &= claim("stubs fail", stub_faults(week, &solutions, grader)?)?;
        is_sound &= claim(
            "solutions pass",
            failing_solutions(week, &solutions, grader)?,
        )?;
        if week.views.is_some() {
            let faults = views::faults(course, week);
            is_sound &= claim("the views open", faults)?;
        }
        is_sound &= claim_lesson(course, week)?;
        if generated.pictures.is_any_named {
            let faults = generated.pictures.faults.clone();
            advise("the lesson's pictures can be shown", faults)?;
        }
        if let Some(faults) = course_errors::faults(course, week, &solutions, &grader.runner)? {
            is_sound &= claim("each example of a compile error gets its words", faults)?;
        }
    }
    let corpus = Corpus::read(course, week, &solutions)?;
    let chosen = corpus.entries.iter().filter(|it| {
        !it.table && (options.chooses(&week.exercises[it.index]) || options.chooses_text(&it.title))
    });
    let (mut entries, mut misfits) = (Vec::new(), Vec::new());
    for entry in chosen {
        match corpus.edited(entry) {
            Ok(_) => entries.push(entry),
            Err(error) => misfits.push(format!("{}: {error}", corpus.place_of(entry))),
        }
    }
    if !misfits.is_empty() {
        misfits.push("Write each for the solution as it is now, or remove it.".to_string());
        is_sound &= claim("every entry of the corpus fits its solution", misfits)?;
    }
    if options.no_corpus {
        return Ok(is_sound);
    }
    if !entries.is_empty() {
        let (summary, faults) = corpus::grade(&corpus, &entries, week, grader, options)?;
        is_sound &= claim(&summary, faults)?;
    }
    // Where it only has to compile, or to satisfy clippy, no behaviour is wrong.
    let is_attacked = |&index: &usize| {
        let exercise = &week.exercises[index];
        let is_tried = table::has_answers_to_learn(exercise)
            || week.has_tests(exercise)
            || !exercise.panics.is_empty();
        exercise.kind != Kind::Predict && is_tried && options.chooses(exercise)
    };
    let attacked: Vec<usize> = (0..week.exercises.len()).filter(is_attacked).collect();
    let mut tabled = attacked.clone();
    tabled.retain(|&index| table::has_answers_to_learn(&week.exercises[index]));
    if !tabled.is_empty() && !options.no_attacks {
        let faults = table::attack(week, &corpus, &tabled, grader)?;
        is_sound &= claim("a table of the checkpoints' answers fails", faults)?;
    }
    if !attacked.is_empty() && !options.no_attacks {
        let (summary, survivors) = mutants::attack(week, &corpus, &attacked, grader)?;
        is_sound &= claim(&summary, survivors)?;
    }
    Ok(is_sound)
}

/// Prints a claim, and whatever speaks against it. Returns whether it holds.
fn claim(words: &str, faults: Vec<String>) -> Result<bool> {
    print_claim("✗", words, &faults)?;
    Ok(faults.is_empty())
}

/// Like `claim`, but what speaks against it leaves the course sound.
fn advise(words: &str, advice: Vec<String>) -> Result<bool> {
    print_claim("! advice: see that", words, &advice)?;
    Ok(true)
}

fn print_claim(mark_if_untrue: &str, words: &str, faults: &[String]) -> Result<()> {
    let mark = if faults.is_empty() {
        "✓"
    } else {
        mark_if_untrue
    };
    let indent = |fault: &String| format!("      {}\n", visible(fault).replace('\n', "\n        "));
    let listed: String = faults.iter().map(indent).collect();
    write_out(&format!("  {mark} {words}\n{listed}"))
}

fn claim_lesson(course: &Course, week: &Week) -> Result<bool> {
    const WORDS: &str = "the lesson was written for these maps";
    if week.maps.is_empty() && week.map_files.is_empty() {
        return Ok(true);
    }
    match lesson_maps::check(course, week)? {
        lesson_maps::Finding::Untracked(advice) => advise(WORDS, vec![advice]),
        lesson_maps::Finding::Faults(faults) => claim(WORDS, faults),
    }
}

/// From format 2, an exercise can do without hints.
fn claim_words(week: &Week) -> Result<bool> {
    const WORDS: &str = "every exercise has a contract and hints";
    let (mut faults, mut unhinted) = (Vec::new(), Vec::new());
    for exercise in &week.exercises {
        if week.contract(exercise).is_empty() {
            faults.push(format!(
                "{} must open with a `//!` contract",
                exercise.file()
            ));
        }
        let hints = week.hints(exercise)?;
        if hints.iter().filter(|it| !it.trim().is_empty()).count() < MIN_HINTS {
            unhinted.push(exercise.id.as_str());
        }
    }
    let verb = if unhinted.len() == 1 { "needs" } else { "need" };
    let unhinted = (!unhinted.is_empty())
        .then(|| format!("{} {verb} at least {MIN_HINTS} hints", unhinted.join(", ")));
    let unhinted: Vec<String> = unhinted.into_iter().collect();
    if faults.is_empty() {
        return advise(WORDS, unhinted);
    }
    claim(WORDS, [faults, unhinted].concat())
}

fn failing_solutions(week: &Week, solutions: &Answers, grader: &Grader) -> Result<Vec<String>> {
    let verdicts = grader.grade(week, solutions)?;
    let failing = verdicts.exercises.iter().filter(|it| !it.is_passed());
    let faults = failing.map(|it| format!("{}: {}", it.file, report::message(&verdicts, it)));
    Ok(faults.collect())
}
