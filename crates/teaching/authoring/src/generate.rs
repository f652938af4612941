//! `teacher generate`: writes everything that follows from solutions/, week.toml and the lesson.

mod changes;
mod expected;
mod fault;
mod frame;
mod given;
mod pictures;
mod relied_on;
mod snapshots;
mod stub;
mod stub_errors;
mod wrong_versions;

use crate::cases::{Findings, Order, Plan};
use anyhow::{Context, Result, anyhow, bail, ensure};
use backups::{Backups, Change};
use course::{
    Answers, Course, Dependencies, Growth, Hidden, Origin, Starter, Week, read_text, snapshot,
};
use given::{LESSON, entries};
use runner::{BrokenChecks, Purpose, Runner};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use terminal::Outcome;

pub(crate) use changes::difference;
pub(crate) use expected::Expected;
pub use fault::ExerciseFault;
pub(crate) use stub_errors::faults as stub_faults;

/// What each generated file should hold; `None` if it should not exist.
pub struct Generated {
    /// The week, with its new starter.
    pub week: Week,
    files: BTreeMap<PathBuf, Option<String>>,
    pub(crate) pictures: pictures::Copies,
    /// What a teacher should know, though it stops nothing.
    pub notices: Vec<String>,
    /// What a teacher must answer before the week goes out.
    pub questions: Vec<String>,
    summaries: Vec<String>,
}

/// With no week named, every week.
pub fn run(course: &Course, week: Option<&str>) -> Result<Outcome> {
    let course = &settled(course)?;
    for week in course.week_or_all(week)? {
        write(course, week)?;
    }
    Ok(Outcome::Done)
}

/// The course as it is once any change that was killed has been finished or cleared away.
pub fn settled(course: &Course) -> Result<Course> {
    backups::finish_interrupted(course.root())?;
    Course::find_ungenerated(Some(course.root()))
}

pub fn write(course: &Course, week: &Week) -> Result<()> {
    crate::references::check(course, week)?;
    let generated = Generated::of(course, week)?;
    // The starter is packed into the grader, so it may travel with no handout.
    let leaks = leaks::in_starter(course, &generated.week);
    ensure!(leaks.is_empty(), "{}", leaks::refusal(&leaks));
    let changes = generated.stale_texts().map(|(path, text)| match text {
        Some(text) => Change::write(path, text.as_str()),
        None => Change::remove(path),
    });
    let copies = generated.pictures.stale.iter();
    let changes = changes.chain(copies.map(|(path, bytes)| match bytes {
        Some(bytes) => Change::write(path, bytes.as_slice()),
        None => Change::remove(path),
    }));
    let outline = crate::week_lists::outline_with_every_week(course);
    let outline = outline.map(|text| Change::write(course::Outline::PATH, text));
    let changes: Vec<Change> = changes.chain(outline).collect();
    let written = generated
        .stale_texts()
        .filter_map(|(path, text)| Some((path, text.as_ref()?)));
    let described = written.flat_map(|(path, text)| changes::describe(path, text));
    let notices = generated
        .notices
        .iter()
        .chain(&generated.pictures.faults)
        .map(|notice| format!("! {notice}"));
    let details: String = described
        .chain(notices)
        .chain(
            generated
                .questions
                .iter()
                .map(|question| format!("? {question}")),
        )
        .chain(generated.summaries.iter().cloned())
        .map(|line| format!("  {}\n", line.replace('\n', "\n  ")))
        .collect();
    let details = terminal::visible(&details);
    if changes.is_empty() {
        return terminal::write_out(&format!("{}: up to date\n{details}", week.name));
    }
    let label = format!("generate {}", week.name);
    let replaced = Backups::open(course.root())?.overwrite(&label, &changes)?;
    let saved = replaced.saved_in.map_or(String::new(), |folder| {
        format!("; the old ones are in {}", folder.display())
    });
    let count = replaced.changed.len();
    let noun = if count == 1 { "file" } else { "files" };
    terminal::write_out(&format!(
        "{}: changed {count} {noun}{saved}\n{details}",
        week.name
    ))
}

impl Generated {
    /// Builds and runs the week's solutions, and changes no file.
    pub fn of(course: &Course, week: &Week) -> Result<Generated> {
        let _shown = terminal::Activity::show(&format!("{}: building the solutions", week.name));
        let runner = Runner::of(course)?;
        // What the last starter says of the modules may no longer be so.
        let mut week = Week {
            starter: Starter::default(),
            given: HashMap::new(),
            ..week.clone()
        };
        let solutions = course.answers(&week, Origin::Solutions)?;
        let mut stubs = given::stubs(course, &mut week, &solutions)?;
        let frame = frame::files(course, &week, &stubs, &solutions)?;
        let mut shared = given::files(course, &week, &frame, (&stubs, &solutions))?;
        shared.extend(frame.clone());
        *shared.entry("Cargo.toml".to_string()).or_default() += &frame::stub_lints(&week);
        shared.insert(LESSON.to_string(), lesson(course, &week)?);
        let bundle = |stubs: &BTreeMap<_, _>| {
            Starter::new(shared.clone().into_iter().chain(stubs.clone()).collect())
        };

        week.starter = bundle(&stubs)?;
        let mut files = leftovers(course, &week);
        if !week.dependencies.is_empty() {
            let path = week.checks_folder.join(Dependencies::LOCK_FILE);
            week.dependencies.lock = read_text(&path).ok();
            week.dependencies.lock = Some(runner.lock_dependencies(&week)?);
            files.insert(path, week.dependencies.lock.clone());
        }
        for (exercise, solution) in week.exercises.clone().iter().zip(&solutions.files) {
            let mut given = week.given(exercise).clone();
            relied_on::add(&mut given, &week, exercise, solution);
            week.given.insert(exercise.id.clone(), given);
        }
        let plan = Plan::new(course, &week, &solutions, &runner)?;
        week.case_calls = plan.calls(&week);
        week.stub_errors = stub_errors::find(&week, &solutions, &runner)?;
        for (index, exercise) in week.exercises.iter().enumerate() {
            if let Some(failure) = grading::check_method(&week, &solutions, index) {
                bail!(
                    "{} does not keep to the method in week.toml, so change one of them. A student \
                     would read: {}",
                    solutions.path(&week, exercise),
                    failure.summary()
                );
            }
            ensure!(
                exercise.is_recorded || week.has_checks_besides_cases(exercise),
                "nothing checks {} of {}. Give it `checkpoints` or tests, or remove `cases = false`.",
                exercise.id,
                week.checks_folder.join("week.toml").display()
            );
        }
        let expected = Expected::of(course, &mut week, (&plan, &runner), Order::PUBLIC)?;
        for index in 0..week.exercises.len() {
            let given = wrong_versions::added(&week, index, &solutions, &runner)?;
            week.given.insert(week.exercises[index].id.clone(), given);
        }
        for (exercise, samples) in week.exercises.iter().zip(&expected.samples) {
            let stub = stubs.entry(exercise.file()).or_default();
            let demands = [
                Some(exercise.method.sentence()),
                exercise.growth.map(Growth::sentence),
            ];
            let method = Vec::from_iter(demands.into_iter().flatten())
                .join(" ")
                .trim()
                .to_string();
            *stub = stub::with_demands(stub, &method, &samples.for_contract(&week, exercise));
            let given = week.given(exercise).to_text();
            let given = given.map(|text| (week.snapshots().given_path(exercise), text));
            for (path, text) in samples.snapshots(&week, exercise).chain(given) {
                // One that `cargo insta review` wrote has a header of its own.
                let kept = read_text(&path)
                    .ok()
                    .filter(|it| snapshot::body(it) == Some(&text));
                files.insert(
                    path,
                    kept.or_else(|| Some(snapshot::render(&week.name, exercise, &text))),
                );
            }
        }
        files.extend(
            expected
                .records
                .files
                .into_iter()
                .map(|(path, text)| (path, Some(text))),
        );
        files.insert(
            Findings::path(course, &week),
            expected.records.findings.to_text(),
        );
        // Kept only so that a change in a hidden value is shown.
        let hidden =
            (!expected.hidden.is_empty()).then(|| Hidden::new(expected.hidden, false).to_json());
        files.insert(
            crate::hidden::path(course, &week).with_file_name(Hidden::FILE_NAME),
            hidden,
        );
        week.starter = bundle(&stubs)?;
        // Again, now that the contracts have moved the stubs' lines.
        if !week.stub_errors.is_empty() {
            week.stub_errors = stub_errors::find(&week, &solutions, &runner)?;
        }
        for exercise in &week.exercises {
            if let Some(error) = week.stub_errors.get(&exercise.id) {
                let text = stub_errors::to_store(&week, exercise, error);
                let file = snapshot::render(&week.name, exercise, &text);
                files.insert(week.snapshots().error_path(exercise), Some(file));
            }
        }
        build_own_view(&week, &solutions, &runner)?;

        let mut add = |path: PathBuf, text: &str| files.insert(path, Some(text.to_string()));
        for (path, text) in &frame {
            add(course.folder(&week, Origin::Solutions).join(path), text);
        }
        for (path, text) in week.starter.files() {
            add(course.folder(&week, Origin::Exercises).join(path), text);
        }
        add(
            week.checks_folder.join(Starter::FILE_NAME),
            &week.starter.to_string(),
        );
        let manifest = course.root().join("Cargo.toml");
        if manifest.is_file() {
            // A member whose folder was deleted would stop cargo.
            let exists = |name: &str| course.root().join("exercises").join(name).exists();
            let keep = |name: &str| name == week.name || !Week::is_valid_name(name) || exists(name);
            let text = crate::week_lists::with_member(&read_text(&manifest)?, &week.name, keep)?;
            add(manifest, &text);
        }
        let figures = crate::figures::record(course, &week)?;
        files.insert(week.checks_folder.join(lesson::FIGURES_FILE), figures);
        Ok(Generated {
            pictures: pictures::Copies::of(course, &week)?,
            week,
            files,
            notices: expected.records.notices,
            questions: expected.records.questions,
            summaries: expected.records.summaries,
        })
    }

    /// The files that are not as they should be, by absolute path.
    pub fn stale(&self) -> impl Iterator<Item = &PathBuf> {
        let texts = self.stale_texts().map(|(path, _)| path);
        texts.chain(self.pictures.stale.keys())
    }

    /// Those of them that are no pictures, each with what it should hold.
    pub fn stale_texts(&self) -> impl Iterator<Item = (&PathBuf, &Option<String>)> {
        let files = self.files.iter();
        files.filter(|(path, text)| read_text(path).ok() != **text)
    }
}

fn build_own_view(week: &Week, solutions: &Answers, runner: &Runner) -> Result<()> {
    let Some(path) = week.own_view() else {
        return Ok(());
    };
    let built = runner.build(week, solutions, Purpose::OwnView);
    built
        .map(drop)
        .map_err(|error| match error.downcast::<BrokenChecks>() {
            Ok(broken) => {
                let generated = format!("{}/src/__grader/", solutions.folder(week));
                let said = broken
                    .error
                    .replace(&generated, &format!("checks/{}/", week.name));
                anyhow!(
                    "{} must compile, with a `pub fn main()`. rustc said:\n{said}",
                    path.display()
                )
            }
            Err(error) => error,
        })
}

/// The lesson is written in exercises/. If it was deleted there, the last starter still has it.
fn lesson(course: &Course, week: &Week) -> Result<String> {
    let path = course.folder(week, Origin::Exercises).join(LESSON);
    read_text(&path).or_else(|error| {
        let bundle = read_text(&week.checks_folder.join(Starter::FILE_NAME)).ok();
        let starter = bundle.and_then(|bundle| Starter::parse(&bundle).ok());
        let kept = starter.and_then(|it| it.file(LESSON).map(str::to_string));
        kept.ok_or(error).context("every week needs a lesson")
    })
}

/// Generated files that a week may cease to have, all marked for removal until they are generated again.
fn leftovers(course: &Course, week: &Week) -> BTreeMap<PathBuf, Option<String>> {
    let exercises = course.folder(week, Origin::Exercises);
    let mut stubs = ["src", "tests"]
        .map(|it| entries(&exercises.join(it)))
        .concat();
    stubs.retain(|path| {
        path.is_file()
            && frame::is_named_as_exercise(&path.file_name().unwrap_or_default().to_string_lossy())
    });
    for folder in [exercises, course.folder(week, Origin::Solutions)] {
        stubs.extend(frame::OPTIONAL.map(|it| folder.join(it)));
        let programs = entries(&folder.join(frame::LAUNCHERS)).into_iter();
        stubs.extend(programs.filter(|path| frame::is_launcher(path)));
    }
    stubs.push(week.checks_folder.join(Dependencies::LOCK_FILE));
    let folders = [week.snapshots().folder, week.cases_folder()];
    let paths = folders.iter().flat_map(|it| entries(it)).chain(stubs);
    paths.map(|path| (path, None)).collect()
}
