//! For clippy only; see Cargo.toml.

use week06::*;

#[path = "../../../../checks/week06/bridge.rs"]
mod bridge;
#[path = "../../../../checks/week06/view_bridge.rs"]
mod view_bridge;

fn main() {
    harness::serve(&[bridge::answer, view_bridge::answer])
}
