//! The JUnit XML report, for continuous integration.

use crate::message;
use grading::{Status, Verdict, WeekVerdict};
use terminal::visible;

/// A warm-up or TODO that does not pass is a failure, so that the report agrees with the exit
/// status. An upgrade that does not pass is skipped.
pub fn junit(weeks: &[WeekVerdict], title: &str) -> String {
    let all: Vec<_> = weeks.iter().flat_map(|week| &week.exercises).collect();
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let title = course::escape_markup(&visible(title));
    // Jenkins's schema allows no `skipped` here, and no `file` on a case.
    xml += &format!("<testsuites name=\"{title}\" {}>\n", counts(&all));
    for week in weeks {
        let verdicts = Vec::from_iter(&week.exercises);
        let (name, counts) = (&week.week, counts(&verdicts));
        let skipped = unpassed(&verdicts).filter(|verdict| verdict.is_optional());
        let skipped = skipped.count();
        xml += &format!("  <testsuite name=\"{name}\" {counts} skipped=\"{skipped}\">\n");
        xml.extend(week.exercises.iter().map(|it| test_case(week, it)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts(verdicts: &[&Verdict]) -> String {
    let failures = unpassed(verdicts).filter(|verdict| !verdict.is_optional());
    let (tests, failures) = (verdicts.len(), failures.count());
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"0\"")
}

fn unpassed<'a>(verdicts: &[&'a Verdict]) -> impl Iterator<Item = &'a Verdict> {
    let verdicts = verdicts.iter().copied();
    verdicts.filter(|verdict| !verdict.is_passed())
}

fn test_case(week: &WeekVerdict, verdict: &Verdict) -> String {
    let Verdict { id, name, .. } = verdict;
    let opening = format!(
        "    <testcase classname=\"{}\" name=\"{id}_{name}\"",
        week.week
    );
    let text = course::escape_markup(&visible(&message(week, verdict)));
    let summary = text.lines().next().unwrap_or_default();
    let kind = match &verdict.status {
        Status::Failed(failure) => failure.cause().name(),
        other => other.name().to_string(),
    };
    let child = match (verdict.is_passed(), verdict.is_optional()) {
        (true, _) if verdict.swapped_in => {
            "<system-out>Swapped in from solutions/.</system-out>".to_string()
        }
        (true, _) => return opening + "/>\n",
        (false, true) => format!("<skipped message=\"{summary}\"/>"),
        (false, false) => {
            format!("<failure type=\"{kind}\" message=\"{summary}\">{text}</failure>")
        }
    };
    format!("{opening}>\n      {child}\n    </testcase>\n")
}
