//! In generated classes, grades.csv, the page, the gradebook and the feedback give the mark that a
//! teacher would work out by hand.

use crate::quick;
use fastrand::Rng;
use std::fmt::Write;
use testkit::Files;
use testkit::school::*;

const NAMES: [&str; 8] = [
    "Ann Ash",
    "Bo Birch",
    "Cy Cedar",
    "Di Dill",
    "Ed Elm",
    "Fay Fir",
    "Gus Gum",
    "Hal Holly",
];
const GROUPS: [&str; 4] = ["Lab_1", "R&D", "Mon/Wed", "Owls 2"];
const GROUPS_IN_DOWNLOAD: [&str; 4] = ["Lab 1", "Ramp;D", "MonWed", "Owls 2"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Canvas,
    CanvasPairs,
    Moodle,
    MoodleGroups,
}

#[derive(Default)]
struct Student {
    name: &'static str,
    points: Option<usize>,
    team_mark: Option<usize>,
    own_mark: Option<usize>,
    is_locked: bool,
    /// What the gradebook had.
    earlier: Option<usize>,
    /// How the names of the files that reach them begin.
    inbox: String,
}

impl Student {
    fn mark(&self) -> Option<usize> {
        let given = self.own_mark.or(self.team_mark).or(self.points);
        given.filter(|_| !self.is_locked).or(self.earlier)
    }
}

fn sometimes(rng: &mut Rng) -> Option<usize> {
    (rng.u8(..4) == 0).then(|| rng.usize(0..=FULL as usize))
}

/// Writes the pile and adjustments.csv, and gives the students.
fn enrol(school: &School, work: &[Files], kind: Kind, rng: &mut Rng) -> Vec<Student> {
    let size = if matches!(kind, Kind::Canvas | Kind::Moodle) {
        1
    } else {
        2
    };
    let mut adjustments = "student,mark,comment\n".to_owned();
    let mut students = Vec::new();
    for (team, names) in NAMES.chunks(size).enumerate() {
        let (first, number) = (names[0], team * size + 1);
        let points = (team == 0 || rng.u8(..5) > 0).then(|| rng.usize(1..work.len()));
        let inbox = match kind {
            Kind::Moodle => format!("{first}_{number}_assignsubmission_file/"),
            // A group's number is that of some participant.
            Kind::MoodleGroups => format!(
                "{}_{}_assignsubmission_file/",
                GROUPS_IN_DOWNLOAD[team],
                8 - team
            ),
            _ => format!(
                "{}_{number}_900{number}_",
                first.replace(' ', "").to_lowercase()
            ),
        };
        if let Some(points) = points {
            school.hand_in(&format!("{inbox}w.tgz"), &work[points], names);
        }
        let team_mark = sometimes(rng).filter(|_| size > 1 && points.is_some());
        match (team_mark, kind) {
            (Some(mark), Kind::MoodleGroups) => writeln!(adjustments, "{},{mark},", GROUPS[team]),
            (Some(mark), _) => writeln!(adjustments, "{inbox}w.tgz,{mark},"),
            (None, _) => Ok(()),
        }
        .unwrap();
        for &name in names {
            let own_mark = sometimes(rng);
            if own_mark.is_some() || rng.bool() {
                let mark = own_mark.map(|mark| mark.to_string()).unwrap_or_default();
                writeln!(adjustments, "{name},{mark},For {name} only.").unwrap();
            }
            let is_locked = rng.u8(..6) == 0;
            let is_excused = is_locked && matches!(kind, Kind::Canvas | Kind::CanvasPairs);
            students.push(Student {
                name,
                points,
                team_mark,
                own_mark,
                is_locked,
                earlier: sometimes(rng).filter(|_| !is_excused),
                // Canvas hands a file to its uploader alone, if it does not know of the pair.
                inbox: match (kind, name == first) {
                    (Kind::CanvasPairs, false) => "nothing".to_owned(),
                    _ => inbox.clone(),
                },
            });
        }
    }
    school.course.write("out/adjustments.csv", adjustments);
    students
}

fn sheet(students: &[Student], kind: Kind) -> String {
    let mut sheet = match kind {
        Kind::Canvas | Kind::CanvasPairs => "Student,ID,Section,Week 7 (77)\nPoints Possible,,,18\n",
        _ => "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Feedback comments\n",
    }
    .to_owned();
    for (index, student) in students.iter().enumerate() {
        let (name, id) = (student.name, index + 1);
        let mark = student
            .earlier
            .map(|mark| format!("{mark}.00"))
            .unwrap_or_default();
        let group = if kind == Kind::MoodleGroups {
            GROUPS[index / 2]
        } else {
            ""
        };
        sheet += &match (kind, student.is_locked) {
            (Kind::Canvas | Kind::CanvasPairs, true) => format!("{name},{id},S,EX\n"),
            (Kind::Canvas | Kind::CanvasPairs, false) => format!("{name},{id},S,{mark}\n"),
            (_, true) => format!("Participant {id},{name},Submitted,{group},{mark},18,No,\n"),
            (_, false) => format!("Participant {id},{name},Submitted,{group},{mark},18,Yes,\n"),
        };
    }
    sheet
}

fn number(text: &str) -> Option<usize> {
    text.parse::<f64>().ok().map(|mark| mark as usize)
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[test]
#[ignore = "slow"]
fn every_output_has_the_one_right_mark() {
    let school = quick::school();
    let work: Vec<Files> = (0..=FULL as usize)
        .map(|points| quick::worth(&school, points))
        .collect();
    let kinds = [
        Kind::Canvas,
        Kind::CanvasPairs,
        Kind::Moodle,
        Kind::MoodleGroups,
    ];
    let mut reports_sent = 0;
    for (seed, kind) in (0..60).zip(kinds.into_iter().cycle()) {
        let students = enrol(&school, &work, kind, &mut Rng::with_seed(seed));
        let run = school
            .fill(sheet(&students, kind), &["--teams"])
            .expect_code(0);
        let (grades, feedback) = (school.grades(), school.feedback());
        let page = school.course.read("out/index.html");
        let table = page.split_once("<tbody>").unwrap().1;
        for (student, cell) in students
            .iter()
            .zip(school.column(&["Week 7 (77)", "Grade"]))
        {
            let (name, mark) = (student.name, student.mark());
            let context = format!("seed {seed}, {name}: {run}");
            assert_eq!(number(&cell), mark, "{context}");
            let Some(row) = grades.iter().find(|row| row["student"] == name) else {
                assert_eq!(student.points.or(student.own_mark), None, "{context}");
                continue;
            };
            assert_eq!(number(&row["score"]), mark, "{context}");
            let on_page = between(table, &format!("<bdi>{name}</bdi>"), "</td>");
            assert_eq!(
                number(on_page.rsplit('>').next().unwrap()),
                mark,
                "{context}"
            );
            let own_report = school.course.read(&format!("out/{}", row["report"]));
            let received = feedback
                .iter()
                .filter(|(path, _)| path.starts_with(&student.inbox));
            let received: Vec<&String> = received.map(|(_, report)| report).collect();
            assert!(!student.is_locked || received.is_empty(), "{context}");
            reports_sent += received.len();
            for report in received.into_iter().chain([&own_report]) {
                assert_eq!(number(between(report, "Score: ", " ")), mark, "{context}");
                let mut others = NAMES.iter().filter(|&&other| other != name);
                assert!(
                    !others.any(|other| report.contains(&format!("For {other} only"))),
                    "{context}"
                );
            }
        }
        school.clear();
    }
    assert!(reports_sent > 150, "{reports_sent}");
}
