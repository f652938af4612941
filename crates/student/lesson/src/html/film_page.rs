//! A page with no lesson: one figure, which plays a film or a race.

use super::{THEME_BUTTON, document, figures};
use course::escape_markup;
use serde_json::json;

const KEYS: &str = "Space plays, ← and → step, Home and End jump, and F fills the screen.";

pub struct FilmPage<'a> {
    pub title: &'a str,
    /// A sentence on whose code ran.
    pub source: &'a str,
    /// Each film as JSON. Two race.
    pub films: &'a [String],
    /// Steps a second.
    pub pace: f64,
    /// Shown once the last step is reached.
    pub verdict: Option<String>,
}

impl FilmPage<'_> {
    pub fn html(&self) -> String {
        let figure = json!({
            "scene": "map",
            "films": (0..self.films.len()).collect::<Vec<_>>(),
            "pace": self.pace,
            "slider": "Step",
            "code": [],
            "early": false,
            "note": "",
            "verdict": self.verdict,
        });
        // The films are large, so they are not parsed again.
        let films = self.films.join(",");
        let recorded = format!("{{\"figures\":{{\"film\":{figure}}},\"films\":[{films}]}}");
        let title = escape_markup(self.title);
        let top_bar = format!(
            "<header class=\"top\"><h1 class=\"brand\">{title}</h1>{THEME_BUTTON}</header>"
        );
        let body = format!(
            "<main id=\"main\" class=\"film\">\n\
             <figure data-figure=\"film\" aria-label=\"{title}\">{}</figure>\n\
             <p class=\"source\">{} <span class=\"keys\">{KEYS}</span></p>\n\
             </main>",
            figures::NO_SCRIPT,
            escape_markup(self.source)
        );
        document(self.title, &top_bar, &body, &figures::embed(&recorded))
    }
}
