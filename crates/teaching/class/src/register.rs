//! Decides each student's one mark. Scores, teams, adjustments and the gradebook's locks go in.

use crate::adjustments::{self, Adjustment, Adjustments, Doubt, Subject};
use crate::claims::Claims;
use crate::file_names::FileNames;
use crate::intake::{Problem, ProblemKind, Submission};
use crate::score::Score;
use course::Points;
use gradebook::{Lock, People, Recorded, one_line, without_accents};
use std::fmt;

pub struct Inputs<'a> {
    pub people: &'a People,
    pub submissions: &'a [Submission],
    pub claims: &'a Claims,
    /// One for each submission.
    pub scores: &'a [Score],
    pub adjustments: &'a Adjustments,
}

pub struct Register<'a> {
    /// By name. Each has a row in grades.csv and on the page, and a report.
    pub students: Vec<Student<'a>>,
    /// The people who have no submission.
    pub absent: Vec<usize>,
}

pub struct Student<'a> {
    pub name: String,
    pub id: Option<u64>,
    /// Their place on the list of the class.
    pub person: Option<usize>,
    /// The name of their reports.
    pub file_name: String,
    pub mark: Mark,
    /// Why the mark is not the checks' score.
    pub ruling: Option<Problem>,
    pub work: Option<HandedIn<'a>>,
    /// Their own, and then their team's.
    pub adjustments: Vec<&'a Adjustment>,
    pub is_late: bool,
    pub is_excused: bool,
}

#[derive(Clone, Copy)]
pub struct HandedIn<'a> {
    pub index: usize,
    pub submission: &'a Submission,
    pub score: &'a Score,
}

/// In the week's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Checked(Points),
    Adjusted(f64),
    /// This run gives none, so what the gradebook has, if anything, stands.
    Kept(Option<f64>),
}

impl Mark {
    pub fn value(self) -> Option<f64> {
        match self {
            Mark::Kept(mark) => mark,
            given => given.given(),
        }
    }

    /// The mark that this run gives.
    pub fn given(self) -> Option<f64> {
        match self {
            Mark::Checked(points) => Some(points.into()),
            Mark::Adjusted(mark) => Some(mark),
            Mark::Kept(_) => None,
        }
    }
}

/// The number, or nothing.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().map_or(Ok(()), |mark| mark.fmt(f))
    }
}

impl<'a> Register<'a> {
    pub fn decide(inputs: &Inputs<'a>) -> Register<'a> {
        let Inputs {
            people,
            submissions,
            claims,
            ..
        } = inputs;
        let mut names =
            FileNames::after(submissions.iter().map(|submission| &*submission.file_name));
        let (mut students, mut absent) = (Vec::new(), Vec::new());
        for person in 0..people.list.len() {
            let student = inputs.of_person(person, &mut names);
            if student.work.is_none() {
                absent.push(person);
            }
            if student.work.is_some() || !student.adjustments.is_empty() {
                students.push(student);
            }
        }
        let mut has_row = vec![false; submissions.len()];
        for work in students.iter().filter_map(|student| student.work) {
            has_row[work.index] = true;
        }
        for index in (0..submissions.len()).filter(|&index| !has_row[index]) {
            let mut student = inputs.of_submission(index);
            if !claims.members[index].is_empty() {
                let members = Vec::from_iter(claims.members[index].iter().copied());
                student.mark = Mark::Kept(None);
                student.ruling = Some(ProblemKind::Doubled.because(format!(
                    "the checks gave {}, but {} has a row for another submission",
                    inputs.scores[index].points,
                    people.labels(&members)
                )));
            }
            students.push(student);
        }
        students.sort_by_cached_key(|student| {
            (
                without_accents(&student.name),
                student.work.map(|work| work.index),
            )
        });
        Register { students, absent }
    }
}

impl<'a> Inputs<'a> {
    fn handed_in(&self, index: usize) -> HandedIn<'a> {
        HandedIn {
            index,
            submission: &self.submissions[index],
            score: &self.scores[index],
        }
    }

    fn of_submission(&self, index: usize) -> Student<'a> {
        let (work, submission) = (self.handed_in(index), &self.submissions[index]);
        let adjustments = self.adjustments.of(Subject::Submission(index));
        let (mark, ruling) = rule(Some(work), None, &adjustments, &Recorded::default());
        Student {
            name: submission.student.clone(),
            id: submission.account.map(|account| account.id),
            person: None,
            file_name: submission.file_name.clone(),
            mark,
            ruling,
            work: Some(work),
            adjustments,
            is_late: submission.late,
            is_excused: false,
        }
    }

    fn of_person(&self, index: usize, names: &mut FileNames) -> Student<'a> {
        let (person, claimants) = (&self.people.list[index], &self.claims.claimants[index]);
        let adjustments = self.adjustments.of(Subject::Person(index));
        let with_marks = adjustments.iter().filter(|row| row.mark.is_some());
        let named = with_marks.filter_map(|row| row.submission()).next();
        let work = named
            .or(claimants.first().copied())
            .map(|at| self.handed_in(at));
        let (mark, ruling) = rule(work, self.dispute(index), &adjustments, &person.recorded);

        let own = work.filter(|work| self.claims.owners[work.index].person() == Some(index));
        let own = own.map(|work| work.submission);
        let own_id = own.and_then(|own| own.account).map(|account| account.id);
        let (name, id) = match own {
            Some(own) if own.is_anonymous() => (own.student.clone(), None),
            Some(own) if person.name.is_empty() => (own.student.clone(), person.id.or(own_id)),
            None if person.name.is_empty() => (one_line(&person.label(), 200), person.id),
            _ => (one_line(&person.name, 200), person.id.or(own_id)),
        };
        Student {
            file_name: own.map_or_else(|| names.take(&name, id), |own| own.file_name.clone()),
            name,
            id,
            person: Some(index),
            mark,
            ruling,
            work,
            adjustments,
            is_late: work.is_some_and(|work| work.submission.late || person.is_late),
            is_excused: person.recorded.lock == Some(Lock::Excused),
        }
    }

    /// Why the submissions that claim a person do not settle their mark.
    fn dispute(&self, person: usize) -> Option<String> {
        let Claims {
            owners,
            members,
            claimants,
            ..
        } = self.claims;
        let (&first, others) = claimants[person].split_first()?;
        let is_own = owners[first].person() == Some(person);
        let rival = others.iter().find(|&&other| {
            self.scores[other].points != self.scores[first].points
                || self.scores[other].has(ProblemKind::Ungraded)
                || (!is_own && members[other] != members[first])
        })?;
        let [first, rival] = [first, *rival].map(|at| {
            format!(
                "{} ({})",
                self.submissions[at].source, self.scores[at].points
            )
        });
        Some(format!(
            "both {first} and {rival} belong there. Remove one, or give the mark in {}",
            adjustments::FILE
        ))
    }
}

/// The mark, and why it is not the checks' score. The first rule that applies decides.
fn rule(
    work: Option<HandedIn>,
    dispute: Option<String>,
    adjustments: &[&Adjustment],
    recorded: &Recorded,
) -> (Mark, Option<Problem>) {
    let score = work.map(|work| work.score);
    let checks = score.map_or("there is no submission".to_owned(), |score| {
        format!("the checks gave {}", score.points)
    });
    let keep =
        |kind: ProblemKind, why: String| (Mark::Kept(recorded.mark), Some(kind.because(why)));
    let adjusted = adjustments.iter().find_map(|row| Some((row.mark?, row)));
    let instead = match adjusted {
        Some((mark, _)) => format!("your mark of {mark} is not entered"),
        None => checks.clone(),
    };
    let cell = &recorded.text;
    match (recorded.lock, adjusted, dispute, score) {
        (Some(Lock::Excused), ..) => keep(
            ProblemKind::Kept,
            format!("they are excused ({cell}); {instead}"),
        ),
        (Some(Lock::Locked), ..) => keep(
            ProblemKind::Kept,
            format!("its grade is locked in Moodle; {instead}"),
        ),
        (_, Some((mark, row)), ..) if row.doubt.is_some() => {
            let change = match row.doubt {
                Some(Doubt::Work) => "new work has come",
                _ => "the checks have changed",
            };
            let why = format!(
                "{change} since you gave {mark}, and {checks}. Look again, and then remove line {} \
                 of {}, or change its mark or its comment",
                row.line,
                adjustments::FILE
            );
            keep(ProblemKind::Unsettled, why)
        }
        (_, Some((mark, _)), ..) => (
            Mark::Adjusted(mark),
            Some(ProblemKind::Adjusted.because(checks)),
        ),
        (.., None) => (Mark::Kept(recorded.mark), None),
        (Some(Lock::NotHandedIn), ..) => keep(
            ProblemKind::Kept,
            format!("Moodle has its work as a draft, which was never handed in; {checks}"),
        ),
        (.., Some(dispute), _) => keep(ProblemKind::Unsettled, dispute),
        (.., Some(score)) if score.has(ProblemKind::Ungraded) => (Mark::Kept(recorded.mark), None),
        (.., Some(score)) if score.is_void() && !cell.is_empty() && recorded.mark != Some(0.0) => {
            keep(
                ProblemKind::Kept,
                format!("their submission cannot be used, so {cell} stays"),
            )
        }
        (.., Some(score)) => (Mark::Checked(score.points), None),
    }
}

impl Student<'_> {
    /// What is wrong or doubtful about their submission, and then the ruling.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let of_work = self.work.iter().flat_map(|work| &work.score.problems);
        of_work.chain(&self.ruling)
    }

    pub fn reason(&self) -> String {
        let reasons: Vec<String> = self.problems().map(Problem::to_string).collect();
        reasons.join("; ")
    }

    pub fn needs_a_look(&self) -> bool {
        self.problems()
            .any(|problem| problem.kind != ProblemKind::Adjusted)
    }

    pub fn is_unusable(&self) -> bool {
        self.work
            .is_some_and(|work| work.score.work == crate::Work::None)
    }

    /// The teacher's, or empty. A comment goes with its mark, so one that is held back is left out.
    pub fn comment(&self, has_own: bool) -> String {
        let rows = self.adjustments.iter().rev();
        let rows = rows.filter(|row| (has_own || row.is_for_team()) && row.doubt.is_none());
        let comments = rows
            .map(|row| row.comment.as_str())
            .filter(|text| !text.is_empty());
        comments.collect::<Vec<_>>().join("\n")
    }
}

/// Those who need a look, the ones without a mark and the unusable first.
pub fn needing_a_look<'s, 'a>(students: &'s [Student<'a>]) -> Vec<&'s Student<'a>> {
    let mut found: Vec<&Student> = students
        .iter()
        .filter(|student| student.needs_a_look())
        .collect();
    found.sort_by_key(|student| (student.mark.given().is_some(), !student.is_unusable()));
    found
}
