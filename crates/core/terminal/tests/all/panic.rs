//! The terminal guard, in a program that panics.

use std::env;
use std::process::Command;
use terminal::Terminal;
use testkit::pty::Pty;

const IS_CHILD: &str = "SEARCH_LAB_TEST_PANICS";

/// The test starts itself again on a pseudo-terminal, and that copy does the panicking.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if env::var_os(IS_CHILD).is_some() {
        let mut terminal = Terminal::open().unwrap();
        terminal.use_mouse(true).unwrap();
        terminal.while_busy(|| panic!("on purpose"));
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["--nocapture", "a_panic_restores"])
        .env(IS_CHILD, "1")
        .env("RUST_BACKTRACE", "0");
    let mut pty = Pty::spawn(command, 80, 40);
    assert!(!pty.finish().success());
    pty.wait_for("on purpose");
}
