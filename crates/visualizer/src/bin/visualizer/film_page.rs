//! A page with no lesson: one figure, which plays a film or a race.

use anyhow::Result;
use course::escape_markup;
use serde_json::json;
use std::path::Path;

const KEYS: &str = "Space plays, ← and → step, Home and End jump, and F fills the screen.";

pub struct FilmPage<'a> {
    pub title: &'a str,
    /// A sentence on whose code ran.
    pub source: &'a str,
    /// Each film as JSON. Two race.
    pub films: &'a [String],
    /// Steps a second.
    pub pace: f64,
    /// What the numbers on the cells mean.
    pub note: &'a str,
    /// Shown once the last step is reached.
    pub verdict: Option<String>,
}

impl FilmPage<'_> {
    /// `root` is the course's, which has the player.
    pub fn html(&self, root: &Path) -> Result<String> {
        let figure = json!({
            "scene": "map",
            "films": (0..self.films.len()).collect::<Vec<_>>(),
            "pace": self.pace,
            "slider": "Step",
            "code": [],
            "early": false,
            "note": self.note,
            "verdict": self.verdict,
        });
        // The films are large, so they are not parsed again.
        let films = self.films.join(",");
        let recorded = format!("{{\"figures\":{{\"film\":{figure}}},\"films\":[{films}]}}");
        let title = escape_markup(self.title);
        let body = format!(
            "<main id=\"main\" class=\"film\">\n\
             <figure data-figure=\"film\" aria-label=\"{title}\">{}</figure>\n\
             <p class=\"source\">{} <span class=\"keys\">{KEYS}</span></p>\n\
             </main>",
            lesson::NO_SCRIPT,
            escape_markup(self.source)
        );
        lesson::figure_page(root, self.title, &body, &recorded)
    }
}
