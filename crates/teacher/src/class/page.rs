//! The teacher's page: one HTML file that needs no scripts and no network.

use super::mark::Work;
use super::table::{Row, columns, max_score, needing_a_look};
use course::Week;
use report::escape;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Write};

const SHOWN_MISTAKES: usize = 10;
const MAX_BARS: u32 = 25;
const BAR_PIXELS: usize = 64;

/// Each status as JSON spells it, with its sign and its name.
const STATUSES: [(&str, &str, &str); 4] = [
    ("passed", "✓", "passed"),
    ("failed", "✗", "failed"),
    ("blocked", "…", "blocked by an earlier one"),
    ("not_started", "·", "not started"),
];

pub fn html(week: &Week, rows: &[Row]) -> Result<String, fmt::Error> {
    let usable = Vec::from_iter(rows.iter().filter(|row| row.work != Work::None));
    let title = escape(&format!("{} · {}", week.label(), week.title));
    let mut page = format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{}</style>
<h1>{title}</h1>
"#,
        include_str!("page.css")
    );
    overview(&mut page, max_score(week), rows.len(), &usable)?;
    mistakes(&mut page, week, &usable)?;
    problems(&mut page, rows)?;
    grid(&mut page, week, rows, &usable)?;
    Ok(page + "</html>\n")
}

fn overview(page: &mut String, max_score: u32, total: usize, usable: &[&Row]) -> fmt::Result {
    let mut scores = Vec::from_iter(usable.iter().map(|row| row.score));
    scores.sort_unstable();
    let middle = scores
        .get(scores.len().saturating_sub(1) / 2)
        .zip(scores.get(scores.len() / 2));
    let median = middle.map_or(0.0, |(&low, &high)| {
        (f64::from(low) + f64::from(high)) / 2.0
    });
    let full = scores.iter().filter(|&&score| score == max_score).count();
    writeln!(page, r#"<section class="overview"><dl>"#)?;
    for (name, value) in [
        ("Submissions", total.to_string()),
        (
            "Median score",
            format!("{median} <small>of {max_score}</small>"),
        ),
        ("Full marks", full.to_string()),
        ("Unusable", (total - usable.len()).to_string()),
    ] {
        writeln!(page, "<div><dt>{name}</dt><dd>{value}</dd></div>")?;
    }
    let step = max_score / MAX_BARS + 1;
    let mut bars = vec![0; (max_score / step + 1) as usize];
    scores
        .iter()
        .for_each(|score| bars[(score / step) as usize] += 1);
    let tallest = bars.iter().copied().max().unwrap_or(0).max(1);
    writeln!(
        page,
        r#"</dl><ol class="scores" aria-label="Students by score">"#
    )?;
    for (bar, count) in (0..).zip(bars) {
        let (score, height) = (bar * step, BAR_PIXELS * count / tallest);
        let above = if count > 0 {
            count.to_string()
        } else {
            String::new()
        };
        writeln!(
            page,
            r#"<li>{above}<i style="height:{height}px"></i><b>{score}</b></li>"#
        )?;
    }
    writeln!(page, "</ol></section>")
}

fn mistakes(page: &mut String, week: &Week, usable: &[&Row]) -> fmt::Result {
    let exercises = Vec::from_iter(columns(week));
    let mut groups: BTreeMap<(usize, &str), (&str, Vec<&Row>)> = BTreeMap::new();
    for &row in usable {
        for (column, cell) in row.cells.iter().enumerate() {
            if let Some(mistake) = &cell.mistake {
                groups
                    .entry((column, &mistake.id))
                    .or_insert((&mistake.says, Vec::new()))
                    .1
                    .push(row);
            }
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, (_, rows))| Reverse(rows.len()));
    writeln!(page, "<section><h2>The most common mistakes</h2>")?;
    if groups.is_empty() {
        return writeln!(
            page,
            "<p>Nothing that was started has a mistake in it.</p></section>"
        );
    }
    writeln!(page, r#"<ol class="list">"#)?;
    for ((column, _), (says, rows)) in groups.iter().take(SHOWN_MISTAKES) {
        let (count, exercise) = (rows.len(), exercises[*column]);
        let (share, students) = (
            100 * count / usable.len(),
            if count == 1 { "student" } else { "students" },
        );
        writeln!(
            page,
            r#"<li><div><b>{count} {students}</b> <small>{share}%</small><div class="share"><i style="width:{share}%"></i></div></div>
<div><b>{} <code>{}</code></b> {}<details><summary>Who</summary>{}</details></div></li>"#,
            exercise.label(),
            escape(&exercise.name),
            escape(says),
            Vec::from_iter(rows.iter().map(|row| link(row))).join(", ")
        )?;
    }
    writeln!(page, "</ol></section>")
}

fn problems(page: &mut String, rows: &[Row]) -> fmt::Result {
    let rows = needing_a_look(rows);
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(
        page,
        r#"<section><h2>Submissions to look at</h2><ul class="list short">"#
    )?;
    for row in rows {
        writeln!(page, "<li><div>{}</div><div>", link(row))?;
        for problem in &row.problems {
            writeln!(page, "<p>{}</p>", escape(&problem.to_string()))?;
        }
        writeln!(page, "</div></li>")?;
    }
    writeln!(page, "</ul></section>")
}

fn grid(page: &mut String, week: &Week, rows: &[Row], usable: &[&Row]) -> fmt::Result {
    write!(
        page,
        r#"<section><h2>Students and exercises</h2><p class="key"><small>"#
    )?;
    for (status, sign, name) in STATUSES {
        write!(page, r#"<span class="{status}">{sign}</span>{name}&emsp;"#)?;
    }
    writeln!(
        page,
        "Point at a failure to see why; a name opens the report.</small></p>"
    )?;
    write!(
        page,
        r#"<div class="grid"><table><thead><tr><th>Student</th><th>Score</th>"#
    )?;
    for exercise in columns(week) {
        write!(
            page,
            "<th><span>{}<br><code>{}</code></span></th>",
            exercise.label(),
            escape(&exercise.name)
        )?;
    }
    write!(page, "</tr>\n<tr><td>Passed</td><td></td>")?;
    for column in 0..columns(week).count() {
        let passed = usable
            .iter()
            .filter(|row| row.cells[column].status == "passed")
            .count();
        write!(page, "<td>{}%</td>", 100 * passed / usable.len().max(1))?;
    }
    writeln!(page, "</tr></thead><tbody>")?;
    for row in rows {
        let late = if row.submission.late {
            " <small>late</small>"
        } else {
            ""
        };
        write!(
            page,
            r#"<tr><th scope="row">{}{late}</th><td class="score">{}</td>"#,
            link(row),
            row.score
        )?;
        if row.work == Work::None {
            let (span, reason) = (row.cells.len(), escape(&row.reason()));
            writeln!(
                page,
                r#"<td class="unusable" colspan="{span}" title="{reason}">unusable</td></tr>"#
            )?;
            continue;
        }
        for cell in &row.cells {
            let (status, sign, name) = STATUSES
                .into_iter()
                .find(|it| it.0 == cell.status)
                .unwrap_or_default();
            let title = escape(cell.mistake.as_ref().map_or(name, |mistake| &mistake.says));
            write!(page, r#"<td class="{status}" title="{title}">{sign}</td>"#)?;
        }
        writeln!(page, "</tr>")?;
    }
    writeln!(page, "</tbody></table></div></section>")
}

fn link(row: &Row) -> String {
    format!(
        r#"<a href="{}"><bdi>{}</bdi></a>"#,
        escape(&row.report),
        escape(&row.submission.student)
    )
}
