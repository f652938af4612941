//! What `teacher` carries, to put into handouts and bundles.

/// The sources of the tools, as this binary was built from them.
pub static TOOLS: handout::Packed = include!(concat!(env!("OUT_DIR"), "/packed.rs"));
