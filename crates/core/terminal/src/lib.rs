//! Everything that knows about terminals: how wide text is and where it wraps, lines of styled
//! text, printing and exit codes for the command lines, and a full screen with its keys.
//!
//! It knows nothing of courses, verdicts or maps.

pub mod color;
mod console;
mod depth;
mod input;
mod lending;
mod line;
mod pager;
mod raw_mode;
mod screen;
#[cfg(unix)]
mod signals;
mod style;
mod text;
#[cfg(windows)]
mod windows;
mod wrap;

pub use console::{Activity, Outcome, Stream, exit_code, is_dumb, write_err, write_out};
pub use depth::ColorDepth;
pub use input::Input;
pub use lending::lend_to;
pub use line::{Glyph, Line, widest};
pub use pager::{Page, page_or_print, scrolled};
pub use screen::Terminal;
pub use style::Style;
pub use text::{columns, counted, grouped, shorten, slashed, visible, visible_prose};
pub use wrap::{fold, wrap};
