//! How a case runs an `async fn` to its end.

const RUNTIME: &str = "tokio::runtime::Builder::new_current_thread().enable_all().start_paused(true).build().unwrap()";

#[derive(Clone, Copy, PartialEq)]
pub enum Awaiting {
    /// It is an ordinary function.
    No,
    /// The week has no runtime, so nothing can keep it waiting.
    Polled,
    OnTokio,
    /// The result comes with the milliseconds that have passed on tokio's paused clock. That moves
    /// only when every task sleeps, so it tells whether they overlap, on any machine.
    Timed,
}

impl Awaiting {
    /// What a report calls the two parts of a timed result.
    pub const TIMED_PARTS: [&str; 2] = [
        "The returned value",
        "The time that it takes, in milliseconds on a simulated clock,",
    ];

    pub fn around(self, call: &str) -> String {
        match self {
            Awaiting::No => call.to_string(),
            Awaiting::Polled => format!(
                "({{ use std::task::*; let mut future = std::pin::pin!(async {{ {call}.await }}); loop {{ \
                 if let Poll::Ready(result) = std::future::Future::poll(future.as_mut(), \
                 &mut Context::from_waker(Waker::noop())) {{ break result }} }} }})"
            ),
            Awaiting::OnTokio => format!("{RUNTIME}.block_on(async {{ {call}.await }})"),
            Awaiting::Timed => format!(
                "{RUNTIME}.block_on(async {{ let start = tokio::time::Instant::now(); \
                 ({call}.await, start.elapsed().as_millis()) }})"
            ),
        }
    }
}
