//! The sandbox on Linux: Landlock for files, seccomp for everything else, and resource limits.
//! All are put on between fork and exec, need no privilege, and cannot be taken off. A student's
//! program is also watched from outside.

#![allow(
    unsafe_code,
    reason = "it and its modules make system calls that std lacks"
)]

mod errno;
mod file_calls;
mod files;
mod limits;
mod listener;
mod refusal;
mod supervisor;
mod syscalls;
mod usage;
mod watch;

use super::Sandbox;
use anyhow::{Context, Result, ensure};
use runner::{Access, Confined, Confinement, Watch};
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{fs, io};
use syscalls::Filter;
use watch::ProgramWatch;

const NOBODY: u32 = 65534;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Compiler,
    Program,
}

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
    compiler_filter: Filter,
    program_filter: Filter,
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
        let has_landlock = matches!(files, Files::Landlock { .. });
        let mut sandbox = Linux {
            work: work.to_owned(),
            files,
            compiler_filter: Filter::for_compiler()?,
            program_filter: Filter::for_supervised_program(has_landlock)?,
        };
        sandbox.try_out(Role::Compiler)?;
        // A process can have only one supervisor, and some containers take that place.
        if sandbox.try_out(Role::Program).is_err() {
            sandbox.program_filter = Filter::for_lone_program(has_landlock)?;
            sandbox.try_out(Role::Program)?;
        }
        Ok(Arc::new(sandbox))
    }

    fn try_out(&self, role: Role) -> Result<()> {
        let shell = Path::new("/bin/sh");
        let Confined { mut command, watch } = self.confine(shell, &Access::default(), role)?;
        command.args(["-c", "exit 0"]).stdin(Stdio::null());
        let mut child = command.spawn().context("this kernel refuses it")?;
        // The watch is dropped before the wait, and its supervisor goes on.
        let watched = watch.map_or(Ok(()), |mut watch| watch.begin(child.id()));
        let status = child.wait()?;
        watched?;
        ensure!(
            status.success(),
            "a confined {} ended with {status}",
            shell.display()
        );
        Ok(())
    }

    fn confine(&self, program: &Path, access: &Access, role: Role) -> Result<Confined> {
        let mut command = Command::new(program);
        command.env_clear();
        let (limits, mut filter) = match role {
            Role::Compiler => {
                command.env("PATH", std::env::join_paths(linker_path())?);
                (limits::COMPILER, self.compiler_filter.clone())
            }
            Role::Program => (limits::PROGRAM, self.program_filter.clone()),
        };
        let ruleset = match (&self.files, role) {
            (Files::Landlock { private }, _) => {
                files::ensure_hidden(private, access)?;
                Some(files::ruleset(program, access)?)
            }
            (Files::Nobody, Role::Compiler) => None,
            (Files::Nobody, Role::Program) => {
                for folder in &access.write {
                    give_to_nobody(folder)?;
                }
                command.uid(NOBODY).gid(NOBODY);
                None
            }
        };
        let (mut our_end, mut childs_end) = (None, None);
        if filter.is_supervised() {
            (our_end, childs_end) = Some(UnixStream::pair()?).unzip();
        }
        let confine = move || {
            detach_from_teacher();
            if role == Role::Program {
                use_small_pages();
            }
            limits.enforce()?;
            ruleset.as_ref().map_or(Ok(()), files::enforce)?;
            filter.enforce(childs_end.as_ref())
        };
        // SAFETY: `confine` only makes system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(confine) };
        let watch: Option<Box<dyn Watch>> = match role {
            Role::Compiler => None,
            Role::Program => Some(Box::new(ProgramWatch::new(access, our_end))),
        };
        Ok(Confined { command, watch })
    }
}

impl Confinement for Linux {
    fn command(&self, program: &Path, access: &Access) -> Result<Confined> {
        let role = if program.starts_with(&self.work) {
            Role::Program
        } else {
            Role::Compiler
        };
        self.confine(program, access, role)
    }

    fn shows_toolchain(&self) -> bool {
        // It may lie in root's home.
        !matches!(self.files, Files::Nobody)
    }

    fn refusal_behind(&self, compile_error: &str) -> Option<String> {
        refusal::behind_compile_error(compile_error)
    }
}

/// A folder that is nobody's already is left alone, since it may hold links that the program made.
fn give_to_nobody(path: &Path) -> io::Result<()> {
    let metadata = path.symlink_metadata()?;
    if metadata.uid() == NOBODY {
        return Ok(());
    }
    if metadata.is_dir() {
        for entry in fs::read_dir(path)? {
            give_to_nobody(&entry?.path())?;
        }
    }
    lchown(path, Some(NOBODY), Some(NOBODY))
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

/// With huge pages, each thread's first byte of stack could count as 2 MiB of memory.
fn use_small_pages() {
    // SAFETY: the call takes no pointer.
    unsafe { libc::prctl(libc::PR_SET_THP_DISABLE, 1_u64, 0_u64, 0_u64, 0_u64) };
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
