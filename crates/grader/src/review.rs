//! `grader review`: what there is to learn from an answer that passes.

use crate::Lab;
use crate::target;
use anyhow::Result;
use clap::{ArgMatches, Command};
use course::{Answers, Kind, Layout as WeekLayout, Origin, Week, lex};
use grading::growth::Curve;
use grading::{Tone, Verdict, WeekVerdict};
use report::Layout;
use runner::{Lint, Purpose};
use terminal::{ColorDepth, Line, Outcome, Page, counted, widest};

const EXAMPLES: &str = "\
Examples:
  grader review            every exercise of this week that passes
  grader review 1 todo02   that exercise of week 1

A review costs no points.";

const NO_CLIPPY: &str = "Clippy, which gives advice on Rust code, is not installed. To get it, run \
                         `rustup component add clippy`.";
/// Two answers stand side by side if each can have this many columns, or all that it needs.
const MIN_COLUMN: usize = 56;

pub fn command() -> Command {
    Command::new("review")
        .about("For code that passes: clippy's advice, and the model answer")
        .args(target::arguments())
        .after_help(EXAMPLES)
}

pub struct Review {
    exercises: Vec<Reviewed>,
    has_clippy: bool,
}

struct Reviewed {
    title: String,
    file: String,
    advice: Vec<String>,
    curve: Option<Curve>,
    own: String,
    model: Option<String>,
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let (week, named) = target::find(lab, args)?;
    let (verdicts, layout) = (lab.grade(week)?, lab.layout());
    let passed = Review::subjects(&verdicts, named);
    if passed.is_empty() {
        let what = named.map_or(format!("no code of {} does yet", week.label()), |id| {
            format!("{id} does not yet")
        });
        let said = format!("A review is for code that passes, and {what}.");
        let hint = report::command("Check:", "check", &week.name, &layout);
        terminal::write_out(&(layout.prose(&said, Tone::Plain) + &hint))?;
        return Ok(Outcome::NotYet);
    }
    let review = Review::of(lab, week, &passed)?;
    terminal::page_or_print(layout.width, &|width| review.page(width, &layout))?;
    Ok(Outcome::Done)
}

impl Review {
    /// The exercise with this id, or else each that has code of the student's, if it passes.
    pub fn subjects<'a>(week: &'a WeekVerdict, id: Option<&str>) -> Vec<&'a Verdict> {
        let is_wanted = |it: &&Verdict| id.map_or(it.kind != Kind::Predict, |id| it.id == id);
        let wanted = week.exercises.iter().filter(is_wanted);
        wanted.filter(|it| it.is_passed()).collect()
    }

    pub fn of(lab: &Lab, week: &Week, passed: &[&Verdict]) -> Result<Review> {
        let (runner, answers) = (lab.runner()?, lab.answers(week)?);
        let models = lab.course.answers(week, Origin::Solutions).ok();
        let (mut exercises, mut lints) = (Vec::new(), Vec::new());
        for verdict in passed {
            let index = week.index_of(&verdict.id)?;
            if runner.has_clippy() && (lints.is_empty() || week.layout == WeekLayout::Programs) {
                let program = runner.build_for(week, &answers, index, Purpose::Grading)?;
                lints = runner.lint(week, &answers, &program)?;
            }
            let text = |answers: &Answers| {
                let file = &answers.files[index];
                file.text().map(|_| file.listing())
            };
            let (own, stub) = (
                text(&answers).unwrap_or_default(),
                week.stub(&week.exercises[index]),
            );
            let is_own = |lint: &&Lint| {
                let line = own
                    .lines()
                    .nth(lint.line.saturating_sub(1))
                    .unwrap_or_default();
                stub.lines().all(|given| given.trim() != line.trim())
            };
            let taught = week.hints(&week.exercises[index])?.concat() + &verdict.contract;
            let said = lints.get(index).into_iter().flatten().filter(is_own);
            let said = said.filter(|lint| !objects_to(&lint.text, &taught));
            exercises.push(Reviewed {
                title: format!("{} {}", verdict.label(), verdict.name),
                file: verdict.file.clone(),
                advice: said.map(|lint| as_advice(&lint.text)).collect(),
                curve: lab.grader(runner.clone()).curve(week, &answers, index)?,
                own: bare(&own),
                model: models.as_ref().and_then(text).map(|it| bare(&it)),
            });
        }
        exercises.sort_by_cached_key(|exercise| exercise.advice.is_empty());
        Ok(Review {
            exercises,
            has_clippy: runner.has_clippy(),
        })
    }

    pub fn page(&self, width: usize, layout: &Layout) -> Page {
        let layout = &Layout {
            width,
            ..layout.clone()
        };
        let mut parts = Vec::new();
        for it in &self.exercises {
            let (mark, title) = (layout.paint("✓", Tone::Good), layout.bold(&it.title));
            let mut text = format!("{mark} {title}\n  {}\n", it.file);
            text += &match it.advice.len() {
                _ if !self.has_clippy => String::new(),
                0 => layout.prose("Clippy has no advice on your lines.", Tone::Good),
                count => {
                    let said = format!("Clippy has {} of advice:", counted(count, "piece"));
                    layout.prose(&said, Tone::Focus)
                }
            };
            parts.push(text);
            parts.extend(it.advice.iter().map(|advice| {
                // In a file, a suggestion stays whole, so that it can be copied.
                let width = if layout.is_screen { width } else { usize::MAX };
                // A link that is cut short leads to the wrong place.
                let is_cut_link = |line: &&str| line.contains("https://") && line.len() + 2 > width;
                let lines: Vec<_> = advice.lines().filter(|line| !is_cut_link(line)).collect();
                report::compiler_message(
                    &lines.join("\n"),
                    &Layout {
                        width,
                        ..layout.clone()
                    },
                )
            }));
            parts.extend(it.curve.as_ref().map(|curve| {
                let factor = curve.factors().next().unwrap_or(1.0);
                let said = format!("Twice the input took {factor:.1} times the steps.");
                layout.prose(&said, Tone::Plain) + &report::plot(curve, layout)
            }));
            parts.extend(
                it.model
                    .as_ref()
                    .map(|model| compared(&it.own, model, layout)),
            );
        }
        if !self.has_clippy {
            parts.push(layout.prose(NO_CLIPPY, Tone::Focus));
        }
        if self.exercises.iter().all(|it| it.model.is_none()) {
            let said = "Once your teacher releases the model answers, they are shown here too.";
            parts.push(layout.prose(said, Tone::Dim));
        }
        Page {
            rows: parts.join("\n").lines().map(str::to_string).collect(),
            first: 0,
        }
    }
}

/// Whether clippy's advice is against a method that the hints or the contract name, as its
/// "usage of `contains_key` followed by `insert`" would be.
fn objects_to(advice: &str, taught: &str) -> bool {
    const KEYWORDS: [&str; 9] = [
        "else", "fn", "for", "if", "let", "loop", "match", "return", "while",
    ];
    fn names(markdown: &str) -> impl Iterator<Item = &str> {
        markdown.split('`').skip(1).step_by(2).flat_map(lex::words)
    }
    let heading = advice.lines().next().unwrap_or_default();
    // Such a heading names one of the student's variables, and no method.
    let is_of_variable = heading.contains("variable");
    names(heading).next().is_some_and(|name| {
        name.starts_with(char::is_lowercase)
            && !is_of_variable
            && !KEYWORDS.contains(&name)
            && (names(taught).any(|known| known == name)
                || (name.contains('_') && taught.contains(name)))
    })
}

/// Clippy ran with its warnings denied, and here they are neither errors nor to be silenced.
fn as_advice(text: &str) -> String {
    let is_about_flags = |line: &&str| {
        let signs = ["`-D ", "#[deny(", "#[allow("];
        line.trim_start().starts_with("= ") && signs.iter().any(|it| line.contains(it))
    };
    let lines: Vec<_> = text.lines().filter(|line| !is_about_flags(line)).collect();
    let text = lines.join("\n").replacen("error", "advice", 1);
    text.trim_end_matches(['\n', ' ', '|']).to_string()
}

/// A file's code, without its contract, its tests or a solution's markers.
fn bare(source: &str) -> String {
    let mut code = course::without_markers(course::split_contract(source).1);
    for test in lex::test_items(&code.clone()).iter().rev() {
        code.replace_range(test.range.clone(), "");
    }
    code.trim().to_string()
}

fn compared(own: &str, model: &str, layout: &Layout) -> String {
    if lex::is_same_code(own, model) {
        return layout.prose("The model answer is the same as yours.", Tone::Plain);
    }
    let [own, model] = [
        ("Yours", own),
        ("The model answer, one of many right ones", model),
    ]
    .map(|(title, code)| {
        let mut lines = vec![Line::new().bold(title)];
        lines.extend(lesson::highlighted("rust", code));
        lines
    });
    let (room, indent) = (layout.width.saturating_sub(2), Line::new().plain("  "));
    let column = room.saturating_sub(3) / 2;
    let wrapped = |lines: &[Line], width| -> Vec<Line> {
        lines
            .iter()
            .flat_map(|line| lesson::folded(line, width))
            .collect()
    };
    let rows = if column >= MIN_COLUMN.min(widest(&own).max(widest(&model))) {
        let (own, model) = (wrapped(&own, column), wrapped(&model, column));
        let part = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
        let row = |row| {
            part(&own, row)
                .fitted(column)
                .muted(" │ ")
                .then(&part(&model, row))
        };
        (0..own.len().max(model.len())).map(row).collect()
    } else {
        wrapped(&[own, vec![Line::new()], model].concat(), room)
    };
    let depth = ColorDepth::detect_if(layout.colour);
    rows.iter()
        .map(|row| depth.encode(&indent.clone().then(row)) + "\n")
        .collect()
}
