//! The sandbox on Linux: Landlock for files, seccomp for everything else, and resource limits.
//! All are put on between fork and exec, need no privilege, and cannot be taken off.

#![allow(unsafe_code, reason = "it and `files` make system calls after a fork")]

mod files;
mod syscalls;

use super::Sandbox;
use anyhow::{Context, Result, ensure};
use runner::{Access, Confinement};
use seccompiler::BpfProgram;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;

/// For each process. The program's are a backstop: the runner's own limits come first.
#[derive(Clone, Copy)]
struct Limits {
    cpu_seconds: u64,
    memory_bytes: u64,
    file_bytes: u64,
}

const COMPILER: Limits = Limits {
    cpu_seconds: 20,
    memory_bytes: 2 << 30,
    file_bytes: 256 << 20,
};
const PROGRAM: Limits = Limits {
    cpu_seconds: 120,
    memory_bytes: 2 << 30,
    file_bytes: 16 << 20,
};
const OPEN_FILES: u64 = 1024;
const NOBODY: u32 = 65534;

enum Files {
    /// No rule may open the way to one of these paths.
    Landlock { private: Vec<PathBuf> },
    /// The program runs as a user who owns nothing but its scratch folder.
    Nobody,
}

struct Linux {
    /// Whatever runs from inside this folder is a student's program. The compiler lies outside it.
    work: PathBuf,
    files: Files,
    compiler_filter: BpfProgram,
    program_filter: BpfProgram,
}

/// The whole sandbox, or why this machine cannot give it. Confined code must not be able to read `private`.
pub fn full(work: &Path, private: &[&Path]) -> Result<Sandbox> {
    let private = private
        .iter()
        .flat_map(|path| path.canonicalize())
        .collect();
    Linux::tested(work, Files::Landlock { private })
}

/// For root in a container that holds one submission and no secrets, on a kernel without Landlock.
pub fn without_landlock(work: &Path) -> Result<Sandbox> {
    // SAFETY: it takes no arguments and cannot fail.
    let user = unsafe { libc::geteuid() };
    ensure!(user == 0, "only root can run code as another user");
    Linux::tested(work, Files::Nobody)
}

impl Linux {
    fn tested(work: &Path, files: Files) -> Result<Sandbox> {
        let sandbox = Linux {
            work: work.to_owned(),
            files,
            compiler_filter: syscalls::filter(true)?,
            program_filter: syscalls::filter(false)?,
        };
        let shell = Path::new("/bin/sh");
        let access = Access {
            read: vec![],
            write: vec![],
        };
        let mut trial = sandbox.command(shell, &access)?;
        let status = trial
            .args(["-c", "exit 0"])
            .stdin(Stdio::null())
            .status()
            .context("this kernel refuses it")?;
        ensure!(
            status.success(),
            "a confined {} ended with {status}",
            shell.display()
        );
        Ok(Arc::new(sandbox))
    }
}

impl Confinement for Linux {
    fn shows_toolchain(&self) -> bool {
        // It may lie in root's home.
        !matches!(self.files, Files::Nobody)
    }

    fn command(&self, program: &Path, access: &Access) -> Result<Command> {
        let mut command = Command::new(program);
        command.env_clear();
        let compiler = !program.starts_with(&self.work);
        let (limits, mut filter) = if compiler {
            command.env("PATH", std::env::join_paths(linker_path())?);
            (COMPILER, self.compiler_filter.clone())
        } else {
            (PROGRAM, self.program_filter.clone())
        };
        let ruleset = match &self.files {
            Files::Landlock { private } => {
                files::ensure_hidden(private, access)?;
                Some(files::ruleset(program, access)?)
            }
            Files::Nobody if compiler => None,
            Files::Nobody => {
                for folder in &access.write {
                    std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY))?;
                }
                command.uid(NOBODY).gid(NOBODY);
                None
            }
        };
        let confine = move || {
            detach_from_teacher();
            limits.enforce(compiler)?;
            ruleset.as_ref().map_or(Ok(()), files::enforce)?;
            syscalls::enforce(&mut filter)
        };
        // SAFETY: `confine` only makes system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }
}

/// The folders in which rustc looks for `cc`: those of the teacher's PATH that it may read.
fn linker_path() -> impl Iterator<Item = PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders: Vec<PathBuf> = std::env::split_paths(&path).collect();
    folders.retain(|folder| files::is_system(folder) && !has_compiler_wrapper(folder));
    folders
        .into_iter()
        .chain(["/usr/bin".into(), "/bin".into()])
}

/// Such a `cc` needs a cache or a network, and confined code has neither.
fn has_compiler_wrapper(folder: &Path) -> bool {
    let real = folder.join("cc").canonicalize().unwrap_or_default();
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    ["ccache", "distcc", "icecc"]
        .iter()
        .any(|it| name.contains(it))
}

/// Dies with the teacher's process, and keeps none of the files that a shell left open in it.
fn detach_from_teacher() {
    // SAFETY: neither call takes a pointer. Every kernel that has Landlock has both.
    unsafe {
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        libc::syscall(
            libc::SYS_close_range,
            3,
            u32::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        );
    }
}

impl Limits {
    fn enforce(self, compiler: bool) -> io::Result<()> {
        // A linker reserves far more address space than it uses; a program could hide memory in shared maps.
        let memory = if compiler {
            libc::RLIMIT_DATA
        } else {
            libc::RLIMIT_AS
        };
        for (resource, most) in [
            (libc::RLIMIT_CPU, self.cpu_seconds),
            (memory, self.memory_bytes),
            (libc::RLIMIT_FSIZE, self.file_bytes),
            (libc::RLIMIT_NOFILE, OPEN_FILES),
            (libc::RLIMIT_CORE, 0),
        ] {
            let mut limit = libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            };
            // SAFETY: `limit` outlives both calls.
            let failed = unsafe {
                libc::getrlimit(resource, &mut limit) != 0 || {
                    let most = most.min(limit.rlim_max);
                    libc::setrlimit(
                        resource,
                        &libc::rlimit {
                            rlim_cur: most,
                            rlim_max: most,
                        },
                    ) != 0
                }
            };
            if failed {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folder_whose_cc_is_ccache_is_not_searched_for_the_linker() {
        for (program, is_wrapper) in [("ccache", true), ("gcc", false)] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(program), "").unwrap();
            std::os::unix::fs::symlink(program, folder.path().join("cc")).unwrap();
            assert_eq!(super::has_compiler_wrapper(folder.path()), is_wrapper);
        }
    }
}
