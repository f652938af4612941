//! `grader submit`: packs a week's answers into an archive to hand in, and tells their score here.

use crate::Lab;
use crate::arguments::{self, week_in};
use anyhow::{Result, ensure};
use backups::{Backups, Change};
use clap::{Arg, ArgAction, ArgMatches, Command};
use course::{Answers, Week, lex};
use grading::{Tone, WeekVerdict};
use handout::submission::Cover;
use terminal::Outcome;

/// Signs of what the sandbox of `teacher class` refuses, each with words to follow "uses".
const OUTSIDE_SANDBOX: [(&[&str], &str); 3] = [
    (&["Command"], "another program"),
    (
        &[
            "TcpStream",
            "TcpListener",
            "UdpSocket",
            "UnixStream",
            "UnixListener",
        ],
        "the network",
    ),
    (
        &[
            "fs",
            "File",
            "OpenOptions",
            "include",
            "include_str",
            "include_bytes",
        ],
        "files",
    ),
];

const CAVEAT: &str =
    "Your teacher may also try inputs that you have not seen, so your mark can differ.";

pub fn command() -> Command {
    let author = Arg::new("author")
        .long("author")
        .value_name("NAME")
        .required(true)
        .action(ArgAction::Append)
        .help("Your name. Give it once for each of you, if you worked together");
    let out = arguments::path("out", "FILE.tgz")
        .long("out")
        .required(true);
    Command::new("submit")
        .about("Pack a week's answers to hand in")
        .arg(arguments::week("the week that you edited last"))
        .arg(author)
        .arg(out.help("The archive to write"))
        .after_help("Example:\n  grader submit WEEK --author \"Your Name\" --out answers.tgz")
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let week = lab.course.week_or_current(week_in(args))?;
    let authors = Vec::from_iter(
        args.get_many::<String>("author")
            .into_iter()
            .flatten()
            .cloned(),
    );
    let path = arguments::path_in(args, "out").expect("it is required");
    let cover = Cover::new(&week.name, &authors)?.checked_by(week);
    let out = path.display().to_string();
    ensure!(
        [".tgz", ".tar.gz"]
            .iter()
            .any(|ending| out.to_lowercase().ends_with(ending)),
        "--out must end in .tgz, and {out} does not. Try --out {}.tgz",
        week.name
    );

    let answers = lab.answers(week)?;
    let (mut files, mut left_out) = (Vec::new(), Vec::new());
    for (exercise, file) in week.exercises.iter().zip(&answers.files) {
        let own = file.files(exercise);
        if own.is_empty() {
            left_out.push(answers.path(week, exercise));
        }
        files.extend(own.into_iter().map(|(path, text)| (path, text.as_bytes())));
    }
    // Two programs may share a module.
    let files = Vec::from_iter(course::by_path(files));
    ensure!(
        !files.is_empty(),
        "{} has no exercise files, so there is nothing to hand in",
        answers.folder(week)
    );
    // The archive comes first: trouble with the compiler must not make anyone miss a deadline.
    let archive = Change::write(std::path::absolute(path)?, cover.pack(&files)?);
    let replaced = Backups::open(lab.course.root())?.overwrite("submit", &[archive])?;
    let mut text = format!(
        "Wrote {out}: {} by {}.\n",
        week.label(),
        cover.authors().join(" and ")
    );
    text.extend(
        replaced
            .saved_in
            .map(|folder| format!("The file that it replaced is in {}\n", folder.display())),
    );
    text.extend(
        left_out
            .iter()
            .map(|path| format!("Left out, as it is missing or cannot be read: {path}\n")),
    );
    terminal::write_out(&terminal::visible(&text))?;

    let (verdict, layout) = (lab.grade_answers(week, &answers)?, lab.layout());
    let doubts = doubts(week, &answers, &verdict);
    let (score, most) = (verdict.score(), verdict.max_score());
    let score = format!("It scores {score} of {most} on the checks that you have.");
    let (tone, advice) = if !doubts.is_empty() {
        (Tone::Focus, doubts.trim_end())
    } else if verdict.is_unlocked() {
        (Tone::Good, "Hand the file in as your teacher asks.")
    } else {
        (
            Tone::Focus,
            "You can hand it in now, or work on and submit again.",
        )
    };
    let progress = report::progress(&verdict, &layout);
    terminal::write_out(&format!(
        "\n{progress}\n{}\n{CAVEAT}\n{advice}\n",
        layout.paint(&score, tone)
    ))?;
    Ok(Outcome::Done)
}

/// A line for each exercise whose verdict may be another where the class is graded.
fn doubts(week: &Week, answers: &Answers, verdict: &WeekVerdict) -> String {
    let mut lines = String::new();
    for (index, it) in verdict.exercises.iter().enumerate() {
        let source = &answers.files[index].listing();
        let stub = &week.stub_listing(&week.exercises[index]);
        let has = |code: &str, name: &str| {
            let mut next = ["::", "!"].into_iter();
            next.any(|next| !lex::find_all(code, &[name, next]).is_empty())
        };
        let is_added = |name: &&str| has(source, name) && !has(stub, name);
        let used = OUTSIDE_SANDBOX.iter().find(|it| it.0.iter().any(is_added));
        if it.status.rests_on_clock() {
            lines += &format!(
                "{} was stopped for waiting, which depends on the machine.\n",
                it.file
            );
        } else if let Some((_, what)) = used.filter(|_| it.is_passed()) {
            lines += &format!(
                "{} uses {what}. A class is graded in a sandbox, with no network, no other \
                 programs, and no files but the week's own and temporary ones. Take out what the \
                 task does not need, and submit again.\n",
                it.file
            );
        }
    }
    lines
}
