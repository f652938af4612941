//! For clippy only; see Cargo.toml.

use week08::*;

#[path = "../../../../checks/week08/bridge.rs"]
mod bridge;
#[path = "../../../../checks/week08/view_bridge.rs"]
mod view_bridge;

fn main() {
    harness::serve(&[bridge::answer, view_bridge::answer])
}
