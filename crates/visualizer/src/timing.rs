//! A chart of two ways to do one job, timed at sizes that double.

use crate::layout::bar;
use crate::palette::{self, Color};
use anyhow::Result;
use terminal::{Line, grouped};

const BAR: usize = 30;

/// Each size with its best times of three tries, since anything else that runs only adds to them.
pub fn measure(
    sizes: [usize; 3],
    time: &mut dyn FnMut(usize) -> Result<(f64, f64)>,
) -> Result<Vec<(usize, f64, f64)>> {
    let mut timings = Vec::from(sizes.map(|size| (size, f64::MAX, f64::MAX)));
    for _ in 0..3 {
        for (size, slow, quick) in &mut timings {
            let tried = time(*size)?;
            (*slow, *quick) = (slow.min(tried.0), quick.min(tried.1));
        }
    }
    Ok(timings)
}

/// `timings` holds a size, then the seconds taken the slow way and the quick way.
pub fn chart(names: [&str; 2], timings: &[(usize, f64, f64)]) -> Vec<Line> {
    let longest = timings
        .iter()
        .map(|timing| timing.1.max(timing.2))
        .fold(1e-9, f64::max);
    let width = names[0].len().max(names[1].len());
    let row = |size: &str, name: &str, seconds: f64, before: Option<f64>, color: Color| {
        let growth = before.map(|before| format!("  ×{:.1}", seconds / before.max(1e-9)));
        Line::new()
            .bold(&format!("{size:>6}"))
            .muted(&format!("  {name:<width$}  "))
            .then(&bar(seconds / longest, BAR, color))
            .plain(&format!(" {:>8.2} ms", seconds * 1000.0))
            .colored(&growth.unwrap_or_default(), color)
    };
    let mut lines = Vec::new();
    let mut before: Option<(f64, f64)> = None;
    for &(size, slow, quick) in timings {
        lines.push(row(
            &grouped(size as u64),
            names[0],
            slow,
            before.map(|it| it.0),
            palette::RED,
        ));
        lines.push(row(
            "",
            names[1],
            quick,
            before.map(|it| it.1),
            palette::GREEN,
        ));
        before = Some((slow, quick));
    }
    lines
}
