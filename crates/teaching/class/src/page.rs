//! The teacher's pages: HTML files that need no network. The templates escape all that they are given.

mod class;
mod document;
mod report;

pub use class::class;
pub use document::Note;
pub use report::report;
