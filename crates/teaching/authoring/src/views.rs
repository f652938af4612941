//! Opens each of a week's views on its solutions, and tries its challenges and its gallery.

use anyhow::Result;
use course::{Answers, Week};
use runner::{BrokenChecks, Runner};

/// Whether this program was built with the views of that name.
pub fn are_built_in(name: &str) -> bool {
    #[cfg(feature = "maps")]
    let mut names = checks::view_sets().map(|(name, _)| name);
    #[cfg(not(feature = "maps"))]
    let mut names = std::iter::empty::<&str>();
    names.any(|it| it == name)
}

/// Why views do not open, or what is wrong with the challenges and the gallery.
pub fn faults(week: &Week, solutions: &Answers, runner: &Runner) -> Vec<String> {
    let said = |error: anyhow::Error| match error.downcast::<BrokenChecks>() {
        Ok(broken) => format!(
            "they do not build. rustc said:\n{}",
            (broken.error).replace("src/__grader/", &format!("checks/{}/", week.name))
        ),
        Err(error) => format!("{error:#}"),
    };
    open_built_in(week, solutions, runner).unwrap_or_else(|error| vec![said(error)])
}

#[cfg(not(feature = "maps"))]
fn open_built_in(week: &Week, _: &Answers, _: &Runner) -> Result<Vec<String>> {
    let name = &week.name;
    anyhow::bail!("this course has no built-in views. Remove `views` from checks/{name}/week.toml.")
}

#[cfg(feature = "maps")]
fn open_built_in(week: &Week, solutions: &Answers, runner: &Runner) -> Result<Vec<String>> {
    let (Some(owner), name) = (&week.views, &week.name) else {
        return Ok(Vec::new());
    };
    let views = checks::views_of(week)?;
    let Some(map) = week.starter.file("map.txt") else {
        anyhow::bail!("views need a map: list one under `maps` in checks/{name}/week.toml");
    };
    let map = mapfile::parse(map.as_bytes(), &mapfile::Options::default())?;
    let mut faults = Vec::new();
    let mut recorder = visualizer::Recorder::new(runner, week, solutions, map);
    for view in views.menu {
        match (view.record)(&mut recorder) {
            Ok(_) => {}
            Err(error) if error.is::<BrokenChecks>() => return Err(error),
            Err(error) => faults.push(format!("{:?} does not open: {error:#}", view.title)),
        }
    }
    if faults.is_empty() {
        faults = visualizer::activity_faults(&mut recorder, views)?;
    } else {
        faults.push(format!(
            "The views are in checks/{owner}/views/, and call the week through \
             checks/{name}/view_bridge.rs. Mend those, or remove `views` from checks/{name}/week.toml."
        ));
    }
    Ok(faults)
}
