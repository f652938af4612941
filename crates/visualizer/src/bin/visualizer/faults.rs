//! For `teacher verify`: opens each of a week's views, and tries its challenges and its gallery.

use crate::weeks::views_of;
use anyhow::{Error, Result, bail};
use course::Week;
use lab::Lab;
use runner::BrokenChecks;
use visualizer::Recorder;

/// Why views do not open, or what is wrong with the challenges and the gallery.
pub fn of_views(lab: &Lab, week: &Week) -> Vec<String> {
    let said = |error: Error| match error.downcast::<BrokenChecks>() {
        Ok(broken) => format!(
            "they do not build. rustc said:\n{}",
            (broken.error).replace("src/__grader/", &format!("checks/{}/", week.name))
        ),
        Err(error) => format!("{error:#}"),
    };
    open_all(lab, week).unwrap_or_else(|error| vec![said(error)])
}

fn open_all(lab: &Lab, week: &Week) -> Result<Vec<String>> {
    let (Some(owner), name) = (&week.views, &week.name) else {
        return Ok(Vec::new());
    };
    let views = views_of(week)?;
    let Some(map) = week.starter.file("map.txt") else {
        bail!("views need a map: list one under `maps` in checks/{name}/week.toml");
    };
    let map = mapfile::parse(map.as_bytes(), &mapfile::Options::default())?;
    let (runner, solutions) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &solutions, map);
    let mut faults = Vec::new();
    for view in views.menu {
        match (view.record)(&mut recorder) {
            Ok(_) => {}
            Err(error) if error.is::<BrokenChecks>() => return Err(error),
            Err(error) => faults.push(format!("{:?} does not open: {error:#}", view.title)),
        }
    }
    if faults.is_empty() {
        return visualizer::activity_faults(&mut recorder, views);
    }
    faults.push(format!(
        "The views are in checks/{owner}/views/, and call the week through \
         checks/{name}/view_bridge.rs. Mend those, or remove `views` from checks/{name}/week.toml."
    ));
    Ok(faults)
}
