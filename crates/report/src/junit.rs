//! The JUnit XML report, for continuous integration.

use crate::{message, visible};
use grading::{Status, Verdict, WeekVerdict};

/// A warm-up or TODO that does not pass is a failure, so that the report agrees with the exit
/// status. An upgrade that does not pass is skipped.
pub fn junit(weeks: &[WeekVerdict]) -> String {
    let all = Vec::from_iter(weeks.iter().flat_map(|week| &week.exercises));
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += &format!("<testsuites name=\"Search Lab\" {}>\n", counts(&all));
    for week in weeks {
        let counts = counts(&Vec::from_iter(&week.exercises));
        xml += &format!("  <testsuite name=\"{}\" {counts}>\n", week.week);
        xml.extend(week.exercises.iter().map(|it| test_case(week, it)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts(verdicts: &[&Verdict]) -> String {
    let unpassed = |optional| {
        let unpassed = verdicts.iter().filter(|it| !it.is_passed());
        unpassed.filter(|it| it.is_optional() == optional).count()
    };
    format!(
        "tests=\"{}\" failures=\"{}\" errors=\"0\" skipped=\"{}\"",
        verdicts.len(),
        unpassed(false),
        unpassed(true)
    )
}

fn test_case(week: &WeekVerdict, verdict: &Verdict) -> String {
    let Verdict { id, name, file, .. } = verdict;
    let opening = format!(
        "    <testcase classname=\"{}\" name=\"{id}_{name}\" file=\"{file}\"",
        week.week
    );
    let text = escape(&message(week, verdict));
    let summary = text.lines().next().unwrap_or_default();
    let kind = match &verdict.status {
        Status::Failed(failure) => failure.cause.name(),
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

/// Text for XML or HTML, in an element or between double quotes.
pub fn escape(text: &str) -> String {
    let text = visible(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
