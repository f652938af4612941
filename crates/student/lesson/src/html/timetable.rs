//! Places each row of a timetable within the class.

use crate::document::{Table, plain_text};

/// One more cell for each row, the header first, if the table has a column of whole minutes.
pub fn column(table: &Table) -> Option<Vec<String>> {
    let (header, rows) = table.rows.split_first()?;
    let column = header
        .iter()
        .position(|name| plain_text(name).eq_ignore_ascii_case("minutes"))?;
    let minutes = rows
        .iter()
        .map(|row| plain_text(&row[column]).parse::<u16>().ok().map(u64::from));
    let minutes: Vec<u64> = minutes.collect::<Option<_>>()?;
    let total = minutes.iter().sum::<u64>().max(1);
    let percent = |minutes: u64| minutes as f64 * 100.0 / total as f64;

    let mut cells = vec!["<th scope=\"col\" lang=\"en\">Starts at</th>".to_string()];
    let mut start = 0;
    for length in minutes {
        cells.push(format!(
            "<td><div class=\"when\">{}:{:02}<span class=\"track\">\
             <span style=\"margin-inline-start:{:.1}%;width:{:.1}%\"></span></span></div></td>",
            start / 60,
            start % 60,
            percent(start),
            percent(length),
        ));
        start += length;
    }
    Some(cells)
}
