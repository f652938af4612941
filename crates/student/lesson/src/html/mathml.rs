//! Typesets a formula as MathML, which a browser draws with no script and no download.

use crate::formula::Formula;
use course::escape_markup;
use pulldown_latex::config::DisplayMode;
use pulldown_latex::event::{Content, Event};
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};
use std::thread;

const MAX_BYTES: usize = 4000;
/// The library recurses on `\hat\hat…`. This is room for the longest such row.
const STACK_BYTES: usize = 64 << 20;
/// MathML breaks no lines, so a longer formula may be wider than a phone.
const SHORT_BYTES: usize = 24;

/// A formula that cannot be typeset is shown to the letter.
pub fn html(formula: &Formula) -> String {
    let html = typeset_apart(formula).unwrap_or_else(|| {
        let source = escape_markup(&formula.source());
        format!("<code class=\"tex\">{source}</code>")
    });
    if formula.is_display {
        // A formula that scrolls sideways must be within reach of the keyboard.
        format!("<span class=\"formula\" tabindex=\"0\">{html}</span>")
    } else if formula.tex.len() > SHORT_BYTES {
        format!("<span class=\"long-formula\">{html}</span>")
    } else {
        html
    }
}

/// On a thread of its own, which has the stack that the library needs, and survives its panics.
fn typeset_apart(formula: &Formula) -> Option<String> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        builder
            .spawn_scoped(scope, || typeset(formula))
            .ok()?
            .join()
            .ok()?
    })
}

fn typeset(Formula { tex, is_display }: &Formula) -> Option<String> {
    // TeX would drop the rest of the line after the `%` of `50% of n`.
    let has_comment = tex.replace("\\%", "").contains('%');
    let has_control = tex.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
    if tex.len() > MAX_BYTES || has_comment || has_control {
        return None;
    }
    let storage = Storage::new();
    let events: Vec<Event> = Parser::new(tex, &storage).collect::<Result<_, _>>().ok()?;
    if events.is_empty() || events.iter().any(holds_markup) {
        return None;
    }
    let source = escape_markup(tex);
    let config = RenderConfig {
        display_mode: if *is_display {
            DisplayMode::Block
        } else {
            DisplayMode::Inline
        },
        ..RenderConfig::with_annotation(&source)
    };
    let mut html = String::new();
    let events = events.into_iter().map(Ok::<_, ParserError>);
    push_mathml(&mut html, events, config).ok()?;
    // The library writes a lone `<` as it is.
    (!html.contains("<merror")).then(|| html.replace("><<", ">&lt;<"))
}

/// The library escapes `\text`, but not the name in `\operatorname`.
fn holds_markup(event: &Event) -> bool {
    match event {
        Event::Content(Content::Function(text) | Content::Number(text)) => {
            text.contains(['<', '>', '&'])
        }
        _ => false,
    }
}
