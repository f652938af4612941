//! What a week is built for, which decides what goes into its program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Grading,
    /// Like grading, for code that has run out of time.
    Optimised,
    /// Takes only the calls of cases, and [counts their steps](harness::steps).
    Counting,
    /// Like grading, for a teacher's solutions: also links the libraries that are for checks.
    Recording,
    /// Adds the week's view_bridge.rs. Optimising pays only on large maps.
    Viewing {
        optimise: bool,
    },
    /// The week's view.rs is the program, which takes no calls.
    OwnView,
    /// The files as they are, for clippy.
    Linting,
    /// Like grading, for files with probes in them. See [`crate::ProbesRefused`].
    Tracing,
}
