//! What this course adds to the reports of every week. A week's own check.rs is asked first.

pub const EXTRAS: checker::Extras = kit::OF_MAPS;
