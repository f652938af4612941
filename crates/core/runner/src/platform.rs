//! All that differs between systems in starting and ending the runner's children.

#![allow(unsafe_code, reason = "std cannot end a tree of processes")]

use crate::compiler::Compiler;
use std::io;
use std::path::Path;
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

/// So a folder can be cleared while a program that has used it is still ending.
pub const CAN_REMOVE_OPEN_FILES: bool = cfg!(unix);

pub fn add_link_flags(rustc: &mut Command) {
    if LINKS_DYNAMICALLY {
        rustc.arg("-Cprefer-dynamic");
    }
}

/// For a program that nobody will debug: the linker writes no symbols, and merges no strings.
pub fn add_quick_link_flags(rustc: &mut Command) {
    if LINKS_DYNAMICALLY {
        rustc.args(["-Cstrip=symbols", "-Clink-arg=-Wl,-O0,--build-id=none"]);
    }
}

/// macOS and Windows keep them beside the program, and look for them there.
pub fn move_line_tables(built: &Path, moved: &Path) {
    if !cfg!(target_os = "linux") {
        for tables in ["dSYM", "pdb"].map(|ending| built.with_extension(ending)) {
            let name = tables.file_name().unwrap_or_default();
            let _ = std::fs::rename(&tables, moved.with_file_name(name));
        }
    }
}

pub fn add_library_path(program: &mut Command, compiler: &Compiler) {
    if LINKS_DYNAMICALLY {
        program.env("LD_LIBRARY_PATH", compiler.library_folder());
    }
}

/// Of our own variables, a student's program gets only those without which it cannot start.
pub fn set_program_environment(program: &mut Command, compiler: &Compiler, temp_folder: &Path) {
    add_library_path(program.env_clear(), compiler);
    program.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, temp_folder);
    if cfg!(target_os = "linux") {
        // Otherwise glibc reserves 512 MiB for each core, and a sandbox limits what is reserved.
        program.env("MALLOC_ARENA_MAX", "16");
    }
    if let Some(root) = std::env::var_os("SystemRoot") {
        program.env("SystemRoot", root);
    }
}

/// On Unix, lets [`Tree::end`] find whatever the child starts.
pub fn start_new_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// A child, with all that it starts.
pub struct Tree {
    pub child: Child,
    #[cfg(windows)]
    job: Option<job::Job>,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Tree> {
        let child = command.spawn()?;
        Ok(Tree {
            #[cfg(windows)]
            job: job::Job::around(&child),
            child,
        })
    }

    /// Call it before waiting for the child, while its id cannot be another process's.
    pub fn end(&mut self) {
        #[cfg(unix)]
        // SAFETY: `kill` touches no memory, and the group is the one that this child leads.
        unsafe {
            libc::kill(-(self.child.id() as libc::pid_t), libc::SIGKILL);
        }
        #[cfg(windows)]
        self.job.iter().for_each(job::Job::end_processes);
        let _ = self.child.kill();
    }
}

#[cfg(windows)]
mod job {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
    use std::process::Child;
    use std::time::Duration;

    const BASIC_ACCOUNTING: i32 = 1;
    /// In that structure, as 32-bit words.
    const ACTIVE_PROCESSES: usize = 10;
    const MAX_WAITS: usize = 400;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn CreateJobObjectW(attributes: Option<&u8>, name: Option<&u16>) -> HandleOrNull;
        safe fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
        safe fn TerminateJobObject(job: RawHandle, code: u32) -> i32;
        fn QueryInformationJobObject(
            job: RawHandle,
            class: i32,
            into: *mut Accounting,
            size: u32,
            written: Option<&mut u32>,
        ) -> i32;
    }

    #[repr(C, align(8))]
    struct Accounting([u32; 12]);

    pub struct Job(OwnedHandle);

    impl Job {
        pub fn around(child: &Child) -> Option<Job> {
            let job = OwnedHandle::try_from(CreateJobObjectW(None, None)).ok()?;
            let is_inside =
                AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) != 0;
            is_inside.then_some(Job(job))
        }

        fn is_empty(&self) -> bool {
            let (job, mut counts) = (self.0.as_raw_handle(), Accounting([0; 12]));
            let size = size_of::<Accounting>() as u32;
            // SAFETY: `counts` has the size that is given, and any bytes are valid for it.
            unsafe {
                QueryInformationJobObject(job, BASIC_ACCOUNTING, &raw mut counts, size, None)
            };
            counts.0[ACTIVE_PROCESSES] == 0
        }

        /// Waits too, until they have let go of their files.
        pub fn end_processes(&self) {
            TerminateJobObject(self.0.as_raw_handle(), 1);
            for _ in (0..MAX_WAITS).take_while(|_| !self.is_empty()) {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}
