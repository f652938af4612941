//! The channel on which the kernel holds up a program's system call, and asks us what to do.

use super::errno::checked;
use libc::{c_int, c_long};
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;

pub struct Listener(OwnedFd);

/// A call that waits for an answer.
pub struct Call {
    id: u64,
    pub thread: u32,
    pub number: c_long,
    pub arguments: [u64; 6],
}

pub enum Answer {
    /// The kernel makes the call, and Landlock has its say.
    Proceed,
    /// We have done what it asks.
    Done,
    Error(c_int),
}

impl Listener {
    /// Takes what the child sent with `hand_over` before it started its program.
    pub fn receive(socket: &UnixStream) -> io::Result<Listener> {
        with_message(0, |message, parcel| {
            let flags = libc::MSG_DONTWAIT | libc::MSG_CMSG_CLOEXEC;
            // SAFETY: `message` points to live buffers. If the kernel has filled in the parcel,
            // its descriptor is a new one, which nothing else owns.
            unsafe {
                checked(libc::recvmsg(socket.as_raw_fd(), message, flags) as c_int)?;
                if message.msg_controllen == 0 {
                    return Err(io::ErrorKind::InvalidData.into());
                }
                Ok(Listener(OwnedFd::from_raw_fd((*parcel).descriptor)))
            }
        })
    }

    /// Waits for the next call. `None` once the program is gone.
    pub fn next_call(&self) -> Option<Call> {
        loop {
            let mut wanted = libc::pollfd {
                fd: self.0.as_raw_fd(),
                events: libc::POLLIN,
                revents: 0,
            };
            // SAFETY: all zeros are a valid `seccomp_notif`, and both structures outlive the calls.
            let received = unsafe {
                let mut notice: libc::seccomp_notif = zeroed();
                if libc::poll(&mut wanted, 1, -1) > 0 && wanted.revents & libc::POLLIN == 0 {
                    return None;
                }
                let request = libc::SECCOMP_IOCTL_NOTIF_RECV;
                checked(libc::ioctl(wanted.fd, request, &raw mut notice)).map(|_| notice)
            };
            match received {
                Ok(notice) => {
                    return Some(Call {
                        id: notice.id,
                        thread: notice.pid,
                        number: notice.data.nr.into(),
                        arguments: notice.data.args,
                    });
                }
                // A signal has taken the call back, or has woken us.
                Err(error) if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::EINTR)) => {}
                Err(_) => return None,
            }
        }
    }

    pub fn answer(&self, call: &Call, answer: Answer) {
        let (error, flags) = match answer {
            Answer::Proceed => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Answer::Done => (0, 0),
            Answer::Error(code) => (-code, 0),
        };
        let response = libc::seccomp_notif_resp {
            id: call.id,
            val: 0,
            error,
            flags,
        };
        let request = libc::SECCOMP_IOCTL_NOTIF_SEND;
        // SAFETY: `response` outlives the call, which fails only if nobody waits any more.
        unsafe { libc::ioctl(self.0.as_raw_fd(), request, &raw const response) };
    }
}

/// Sends the child's listener to the parent. It allocates nothing, so it is safe after a fork.
pub fn hand_over(listener: RawFd, socket: &UnixStream) -> io::Result<()> {
    with_message(listener, |message, _| {
        // SAFETY: `message` points to live buffers.
        checked(unsafe { libc::sendmsg(socket.as_raw_fd(), message, 0) } as c_int).map(drop)
    })
}

/// A control message that carries one descriptor.
#[repr(C)]
struct Parcel {
    header: libc::cmsghdr,
    descriptor: RawFd,
}

fn with_message<T>(
    descriptor: RawFd,
    exchange: impl FnOnce(&mut libc::msghdr, *const Parcel) -> T,
) -> T {
    // SAFETY: all zeros are valid for both structures.
    let (mut message, mut parcel): (libc::msghdr, Parcel) = unsafe { (zeroed(), zeroed()) };
    parcel.header.cmsg_len = (size_of::<libc::cmsghdr>() + size_of::<RawFd>()) as _;
    parcel.header.cmsg_level = libc::SOL_SOCKET;
    parcel.header.cmsg_type = libc::SCM_RIGHTS;
    parcel.descriptor = descriptor;
    let mut byte = 0_u8;
    let mut data = libc::iovec {
        iov_base: (&raw mut byte).cast(),
        iov_len: 1,
    };
    let parcel = &raw mut parcel;
    message.msg_iov = &raw mut data;
    message.msg_iovlen = 1;
    message.msg_control = parcel.cast();
    message.msg_controllen = size_of::<Parcel>() as _;
    exchange(&mut message, parcel)
}
