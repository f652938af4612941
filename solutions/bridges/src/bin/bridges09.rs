//! For clippy only; see Cargo.toml.

use week09::*;

#[path = "../../../../checks/week09/bridge.rs"]
mod bridge;
#[path = "../../../../checks/week09/view_bridge.rs"]
mod view_bridge;

fn main() {
    harness::serve(&[bridge::answer, view_bridge::answer])
}
