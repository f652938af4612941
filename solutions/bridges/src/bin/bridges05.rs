//! For clippy only; see Cargo.toml.

use week05::*;

#[path = "../../../../checks/week05/bridge.rs"]
mod bridge;
#[path = "../../../../checks/week05/view_bridge.rs"]
mod view_bridge;

fn main() {
    harness::serve(&[bridge::answer, view_bridge::answer])
}
