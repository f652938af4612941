//! The seccomp filter: the system calls that confined code may make. Every other call fails with
//! ENOSYS, so a call that a later kernel adds is closed too, and C libraries fall back on older ones.

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;

/// Stands for the confined process's id in a filter, until there is such a process.
const OWN_PID: u32 = 0x7fed_cba9;
const OWN_GROUP: u32 = OWN_PID.wrapping_neg();

/// Calls that touch only the process itself, its open files, or paths that Landlock guards.
#[rustfmt::skip]
const EVERYONE: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_ppoll, SYS_pselect6, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_openat, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2,
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_getrusage, SYS_getrandom, SYS_uname, SYS_getpid, SYS_gettid, SYS_getppid,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_execve, SYS_exit, SYS_exit_group,
];

/// Older forms of those calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: (&[c_long], &[c_long]) = (
    &[
        SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink,
        SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_time, SYS_arch_prctl,
    ],
    &[SYS_fork, SYS_vfork, SYS_chmod, SYS_link],
);
#[cfg(not(target_arch = "x86_64"))]
const OLDER: (&[c_long], &[c_long]) = (&[], &[]);

/// What rustc and the linker need besides. They run none of the student's code.
#[rustfmt::skip]
const COMPILER: &[c_long] = &[
    SYS_clone, SYS_wait4, SYS_waitid, SYS_socketpair, SYS_recvfrom, SYS_madvise, SYS_msync,
    SYS_fchmod, SYS_fchmodat, SYS_umask, SYS_linkat, SYS_flock, SYS_fallocate, SYS_statfs, SYS_fstatfs,
    SYS_sysinfo, SYS_times, SYS_fcntl,
];

pub fn filter(compiler: bool) -> Result<BpfProgram> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    let mut allow_if =
        |call: c_long, argument: u8, test: SeccompCmpOp, values: &[u64]| -> Result<()> {
            for &value in values {
                let condition =
                    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test.clone(), value)?;
                rules
                    .entry(call)
                    .or_default()
                    .push(SeccompRule::new(vec![condition])?);
            }
            Ok(())
        };
    // Threads, but no processes: there is then nothing to leave behind.
    allow_if(
        SYS_clone,
        0,
        MaskedEq(CLONE_THREAD as u64),
        &[CLONE_THREAD as u64],
    )?;
    // Signals to itself only, as `abort` and the harness send.
    allow_if(SYS_kill, 0, Eq, &[OWN_PID.into(), OWN_GROUP.into()])?;
    allow_if(SYS_tgkill, 0, Eq, &[OWN_PID.into()])?;
    // Not F_SETOWN, which is another way to send a signal.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    allow_if(SYS_fcntl, 1, Eq, &commands.map(|command| command as u64))?;
    allow_if(
        SYS_ioctl,
        1,
        Eq,
        &[TCGETS as _, FIONBIO as _, FIONREAD as _, FIOCLEX as _],
    )?;
    allow_if(SYS_prctl, 0, Eq, &[PR_SET_NAME as u64, PR_GET_NAME as u64])?;
    allow_if(
        SYS_madvise,
        2,
        Eq,
        &[MADV_DONTNEED as u64, MADV_FREE as u64],
    )?;
    // Limits may be read but not set, since root could raise them.
    let no_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, Eq, 0)?;
    rules.insert(SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]);

    let mut always = [EVERYONE, OLDER.0].concat();
    if compiler {
        always.extend([COMPILER, OLDER.1].concat());
    }
    rules.extend(always.into_iter().map(|call| (call, Vec::new())));
    let refuse = SeccompAction::Errno(ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, refuse, SeccompAction::Allow, processor)?.try_into()?)
}

/// Puts the filter on the calling process for good. It allocates nothing, so it is safe after a fork.
pub fn enforce(filter: &mut BpfProgram) -> std::io::Result<()> {
    let pid = std::process::id();
    for instruction in filter.iter_mut() {
        match instruction.k {
            OWN_PID => instruction.k = pid,
            OWN_GROUP => instruction.k = pid.wrapping_neg(),
            _ => {}
        }
    }
    seccompiler::apply_filter(filter).map_err(|_| std::io::Error::last_os_error())
}
