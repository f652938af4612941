//! The seccomp filter: the system calls that confined code may make. Every other call fails, most
//! with ENOSYS, so a call that a later kernel adds is closed too, and C libraries fall back on older ones.

use super::errno::checked;
use super::refusal::Refusal;
use super::{file_calls, listener};
use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::io;
use std::os::unix::net::UnixStream;

/// Stands for the confined process's id in a filter, until there is such a process.
const OWN_PID: u32 = 0x7fed_cba9;
const OWN_GROUP: u32 = OWN_PID.wrapping_neg();

/// Calls that touch only the process itself and its open files, or that only look at a path.
#[rustfmt::skip]
const EVERYONE: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockopt, SYS_getsockname, SYS_getpeername,
    SYS_brk, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_msync,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_getrusage, SYS_times, SYS_sysinfo, SYS_getcpu, SYS_getrandom, SYS_uname,
    SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_wait4, SYS_waitid, SYS_execve, SYS_exit, SYS_exit_group,
];

/// Older forms of those calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_time, SYS_arch_prctl,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

#[cfg(target_arch = "x86_64")]
const NEW_PROCESS: &[c_long] = &[SYS_clone, SYS_fork, SYS_vfork];
#[cfg(not(target_arch = "x86_64"))]
const NEW_PROCESS: &[c_long] = &[SYS_clone];

/// What rustc and the linker need besides, with any arguments. They run none of the student's code.
const COMPILER: &[c_long] = &[SYS_mmap, SYS_madvise, SYS_fallocate, SYS_fcntl];

/// Libraries try these, and manage without them. Refusing one explains no failure.
#[rustfmt::skip]
const OPTIONAL: &[c_long] = &[
    SYS_copy_file_range, SYS_sendfile, SYS_splice, SYS_openat2, SYS_ioctl, SYS_madvise, SYS_prctl,
    SYS_membarrier,
];

/// What a child needs to hand its listener over, and then to close these calls too.
const HANDING_OVER: &[c_long] = &[SYS_sendmsg, SYS_seccomp];

/// A call is allowed if any of its rules holds, or if it has none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

#[derive(Clone)]
pub struct Filter {
    program: BpfProgram,
    /// For a filter that passes calls on to the supervisor: a second one, to follow it.
    after_handing_over: Option<BpfProgram>,
}

impl Filter {
    pub fn for_compiler() -> Result<Filter> {
        let on_files = file_calls::all().map(|call| call.0).collect::<Vec<_>>();
        Filter::refusing_all_but(&[COMPILER, NEW_PROCESS, &on_files].concat())
    }

    /// The supervisor sees each call that is refused, and with Landlock each that names a file.
    /// Without Landlock, the program's user owns no files but its own, so it needs no help there.
    pub fn for_supervised_program(has_landlock: bool) -> Result<Filter> {
        let mut allowed = HANDING_OVER.to_vec();
        if !has_landlock {
            allowed.extend(file_calls::all().map(|call| call.0));
        }
        // seccompiler has no action for a supervisor, so that for a tracer stands in for it.
        let mut program = compile(
            rules(&allowed)?,
            SeccompAction::Allow,
            SeccompAction::Trace(0),
        )?;
        for instruction in &mut program {
            if (instruction.code, instruction.k) == ((BPF_RET | BPF_K) as u16, SECCOMP_RET_TRACE) {
                instruction.k = SECCOMP_RET_USER_NOTIF;
            }
        }
        // Each new thread tries `clone3` first, and need not wait for the supervisor to say no.
        let closed = HANDING_OVER.iter().chain(&[SYS_clone3]);
        let closed = closed.map(|&call| (call, Vec::new())).collect();
        Ok(Filter {
            program,
            after_handing_over: Some(compile(closed, missing(), SeccompAction::Allow)?),
        })
    }

    /// For where there can be no supervisor.
    pub fn for_lone_program(has_landlock: bool) -> Result<Filter> {
        let safe =
            file_calls::all().filter(|call| !has_landlock || call.1.is_guarded_by_landlock());
        Filter::refusing_all_but(&safe.map(|call| call.0).collect::<Vec<_>>())
    }

    fn refusing_all_but(more_calls: &[c_long]) -> Result<Filter> {
        Ok(Filter {
            program: compile(rules(more_calls)?, SeccompAction::Allow, missing())?,
            after_handing_over: None,
        })
    }

    pub fn is_supervised(&self) -> bool {
        self.after_handing_over.is_some()
    }

    /// Puts the filter on the calling process for good. A supervised one sends its listener on
    /// `socket`. It allocates nothing, so it is safe after a fork.
    pub fn enforce(&mut self, socket: Option<&UnixStream>) -> io::Result<()> {
        let pid = std::process::id();
        for instruction in &mut self.program {
            match instruction.k {
                OWN_PID => instruction.k = pid,
                OWN_GROUP => instruction.k = pid.wrapping_neg(),
                _ => {}
            }
        }
        // SAFETY: the call takes no pointer.
        checked(unsafe { prctl(PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64) })?;
        let Some((second, socket)) = self.after_handing_over.as_ref().zip(socket) else {
            return install(&self.program, 0).map(drop);
        };
        // The child's copy of the listener is closed when it starts its program.
        let listener = install(&self.program, SECCOMP_FILTER_FLAG_NEW_LISTENER)?;
        listener::hand_over(listener, socket)?;
        install(second, 0).map(drop)
    }
}

/// What a call that the filter does not allow was after, if that is worth telling, and its error.
pub fn refusal_of(call: c_long) -> (Option<Refusal>, c_int) {
    let is_among = |calls: &[c_long]| calls.contains(&call);
    if is_among(&[SYS_socket, SYS_socketpair]) {
        (Some(Refusal::Network), EACCES)
    } else if is_among(NEW_PROCESS) {
        (Some(Refusal::Process), EPERM)
    } else if is_among(&[SYS_kill, SYS_tgkill]) {
        (Some(Refusal::Signal), EPERM)
    } else if is_among(OPTIONAL) {
        (None, ENOSYS)
    } else {
        (Some(Refusal::OtherCall), ENOSYS)
    }
}

/// What everyone may do, and `more_calls` with any arguments.
fn rules(more_calls: &[c_long]) -> Result<Rules> {
    let mut rules = Rules::new();
    let mut allow_if =
        |call: c_long, argument: u8, test: SeccompCmpOp, values: &[c_int]| -> Result<()> {
            for &value in values {
                let value = (value as u32).into();
                let condition = SeccompCondition::new(argument, Dword, test.clone(), value)?;
                let rule = SeccompRule::new(vec![condition])?;
                rules.entry(call).or_default().push(rule);
            }
            Ok(())
        };
    let masked = |bits: c_int| MaskedEq(bits as u64);
    // Threads, but no processes: there is then nothing to leave behind.
    allow_if(SYS_clone, 0, masked(CLONE_THREAD), &[CLONE_THREAD])?;
    // Signals to itself only, as `abort` and the harness send.
    allow_if(SYS_kill, 0, Eq, &[OWN_PID as _, OWN_GROUP as _])?;
    allow_if(SYS_tgkill, 0, Eq, &[OWN_PID as _])?;
    // Not F_SETOWN, which is another way to send a signal.
    let on_descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let locks = [
        F_GETLK,
        F_SETLK,
        F_SETLKW,
        F_OFD_GETLK,
        F_OFD_SETLK,
        F_OFD_SETLKW,
    ];
    allow_if(SYS_fcntl, 1, Eq, &[on_descriptors, locks].concat())?;
    let requests = [TCGETS as _, FIONBIO as _, FIONREAD as _, FIOCLEX as _];
    allow_if(SYS_ioctl, 1, Eq, &requests)?;
    allow_if(SYS_prctl, 0, Eq, &[PR_SET_NAME, PR_GET_NAME])?;
    allow_if(SYS_madvise, 2, Eq, &[MADV_DONTNEED, MADV_FREE])?;
    // Not memory that is both shared and anonymous, nor huge pages: neither need count as resident.
    allow_if(SYS_mmap, 3, masked(MAP_SHARED | MAP_HUGETLB), &[0])?;
    allow_if(SYS_mmap, 3, masked(MAP_ANONYMOUS | MAP_HUGETLB), &[0])?;
    allow_if(SYS_setsockopt, 2, Eq, &[SO_RCVTIMEO, SO_SNDTIMEO])?;
    // A local, connected pair. Not one for datagrams, which could be sent to any address.
    const SOCKET_TYPE: c_int = 0xf;
    for kind in [SOCK_STREAM, SOCK_SEQPACKET] {
        let is_local = SeccompCondition::new(0, Dword, Eq, AF_UNIX as u64)?;
        let is_of_kind = SeccompCondition::new(1, Dword, masked(SOCKET_TYPE), kind as u64)?;
        let rule = SeccompRule::new(vec![is_local, is_of_kind])?;
        rules.entry(SYS_socketpair).or_default().push(rule);
    }
    // Limits may be read but not set, since root could raise them.
    let no_new_limit = SeccompCondition::new(2, Qword, Eq, 0)?;
    rules.insert(SYS_prlimit64, vec![SeccompRule::new(vec![no_new_limit])?]);

    let always = [EVERYONE, OLDER, more_calls].concat();
    rules.extend(always.into_iter().map(|call| (call, Vec::new())));
    Ok(rules)
}

fn missing() -> SeccompAction {
    SeccompAction::Errno(ENOSYS as u32)
}

fn compile(rules: Rules, if_listed: SeccompAction, otherwise: SeccompAction) -> Result<BpfProgram> {
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, otherwise, if_listed, processor)?.try_into()?)
}

/// Returns the listener, if `flags` ask for one.
fn install(program: &BpfProgram, flags: c_ulong) -> io::Result<c_int> {
    let program = sock_fprog {
        len: program.len() as u16,
        filter: program.as_ptr().cast_mut().cast(),
    };
    // SAFETY: the kernel only reads the instructions, which have the layout of its own.
    let returned = unsafe {
        syscall(
            SYS_seccomp,
            SECCOMP_SET_MODE_FILTER,
            flags,
            &raw const program,
        )
    };
    checked(returned as c_int)
}
