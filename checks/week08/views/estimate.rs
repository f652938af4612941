//! The student's `a_star` with an estimate of the viewer's choice, against the same with none.

use super::{Kind, Run, filmed, frontier_or_route, g_h_f};
use anyhow::Result;
use visualizer::notes::taken;
use visualizer::{
    CellText, FilmView, Frame, Line, Recorder, Search, Setting, View, counted, grouped,
};

pub const DISTANCE: Setting = Setting {
    view: "estimate",
    name: "estimate",
    choices: &["manhattan", "euclidean", "chebyshev"],
    usual: 0,
};

pub const WEIGHT: Setting = Setting {
    view: "estimate",
    name: "weight",
    choices: &["0", "0.5", "1", "1.5", "2", "3", "5", "10"],
    usual: 2,
};

pub fn record(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (distance, weight) = (recorder.chosen(&DISTANCE), recorder.chosen(&WEIGHT));
    let call = recorder.map_call("trace_weighted").arg(&distance);
    let (trace, values) = recorder.call("a_star", call.arg(&weight.parse::<f64>()?))?;
    let search = Search::checked(trace, "a_star", &recorder.map)?;
    let unaimed = Kind::Dijkstra.search(recorder)?;
    let Run {
        search,
        mut film,
        estimates,
    } = filmed(recorder, Kind::AStar, search, values);
    film.title = format!("A* with {weight} × {distance}");
    if let (Some(last), Some(verdict)) = (film.steps.last_mut(), verdict(&search, &unaimed)) {
        last.caption = verdict;
    }
    let source = match distance {
        "chebyshev" => "rows or columns apart, whichever is more".into(),
        name => format!("your {name}_distance"),
    };
    let source = Line::new().muted(&format!("your a_star, with h = {weight} × {source}"));
    let notes = move |frame: &Frame| {
        let stats = taken(frame).plain("   ").then(&g_h_f(frame, &estimates));
        vec![source.clone(), stats, frontier_or_route(frame)]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Numbers, notes).with_pace(8.0),
    ))
}

/// With an estimate of 0, the student's `a_star` finds the cheapest route. `None` if there is none.
fn verdict(aimed: &Search, unaimed: &Search) -> Option<String> {
    let (cost, least) = aimed.cost.zip(unaimed.cost)?;
    let price = if cost > least {
        format!(
            "Pays {}, but the cheapest is {}",
            grouped(cost),
            grouped(least)
        )
    } else {
        format!("Pays {}, the cheapest", grouped(cost))
    };
    Some(format!(
        "{price}. Takes {}, against {} with h = 0.",
        counted(aimed.takes().len(), "cell"),
        grouped(unaimed.takes().len() as u64)
    ))
}
