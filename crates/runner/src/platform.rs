//! All that differs between systems in starting and ending the runner's children.

#![allow(unsafe_code, reason = "std cannot end a process group")]

use crate::compiler::Compiler;
use std::process::{Child, Command};

pub const INSTALL_A_LINKER: &str = if cfg!(windows) {
    "Install the Visual Studio Build Tools with \"Desktop development with C++\""
} else if cfg!(target_os = "macos") {
    "Run `xcode-select --install`"
} else {
    "Install a C compiler, such as with `sudo apt install build-essential`"
};

/// Linking the standard library dynamically is quicker. Only on Linux does that library then still
/// use the program's counting allocator.
const LINKS_DYNAMICALLY: bool = cfg!(all(target_os = "linux", target_env = "gnu"));

pub fn add_link_flags(rustc: &mut Command) {
    if LINKS_DYNAMICALLY {
        rustc.arg("-Cprefer-dynamic");
    }
}

pub fn add_library_path(program: &mut Command, compiler: &Compiler) {
    if LINKS_DYNAMICALLY {
        program.env("LD_LIBRARY_PATH", compiler.library_folder());
    }
}

/// A student's program gets only the variables without which it cannot start.
pub fn set_program_environment(program: &mut Command, compiler: &Compiler) {
    add_library_path(program.env_clear(), compiler);
    if let Some(root) = std::env::var_os("SystemRoot") {
        program.env("SystemRoot", root);
    }
}

/// Lets `end_with_descendants` find whatever the child starts.
pub fn start_new_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Call it before waiting for the child, while its id cannot be another process's.
pub fn end_with_descendants(child: &mut Child) {
    #[cfg(unix)]
    // SAFETY: `kill` touches no memory, and the group is the one that this child leads.
    unsafe {
        libc::kill(-(child.id() as libc::pid_t), libc::SIGKILL);
    }
    let _ = child.kill();
}
