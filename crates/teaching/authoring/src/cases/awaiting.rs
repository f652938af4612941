//! How a case runs an `async fn` to its end.

use course::blocking_on;

#[derive(Clone, Copy, PartialEq)]
pub enum Awaiting {
    /// It is an ordinary function.
    No,
    /// The week has no runtime.
    Polled,
    OnTokio,
    /// The result comes with the milliseconds that have passed on tokio's paused clock. That moves
    /// only when every task sleeps, so it tells whether they overlap, on any machine.
    Timed,
}

impl Awaiting {
    /// What a report calls the two parts of a timed result.
    pub const TIMED_PARTS: [&str; 2] = ["The returned value", grading::diagnosis::TIME_TAKEN];

    pub fn around(self, call: &str) -> String {
        match self {
            Awaiting::No => call.to_string(),
            Awaiting::Polled => blocking_on(&format!("{call}.await"), false),
            Awaiting::OnTokio => blocking_on(&format!("{call}.await"), true),
            Awaiting::Timed => blocking_on(
                &format!(
                    "let start = tokio::time::Instant::now(); ({call}.await, start.elapsed().as_millis())"
                ),
                true,
            ),
        }
    }
}
