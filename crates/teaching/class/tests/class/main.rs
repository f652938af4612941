//! Whole classes, graded without a compiler.

mod adjustments;
mod agreement;
mod feedback;
mod gradebooks;
mod identity;
mod intake;
mod moodle;
mod quick;
mod reruns;
mod teams;
