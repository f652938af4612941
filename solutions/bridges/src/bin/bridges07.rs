//! For clippy only; see Cargo.toml.

use week07::*;

#[path = "../../../../checks/week07/bridge.rs"]
mod bridge;
#[path = "../../../../checks/week07/view_bridge.rs"]
mod view_bridge;

fn main() {
    harness::serve(&[bridge::answer, view_bridge::answer])
}
