//! The seccomp filter: the system calls that a confined program may make.
//!
//! Any other call fails with "not implemented". That covers sockets, and also changes to a file's
//! mode, owner or dates, which Landlock does not check. A call that a later kernel adds is refused
//! too.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use nix::libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const ALWAYS_ALLOWED: &[c_long] = &[
    // Open files
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_flock, SYS_getdents64, SYS_recvfrom, SYS_recvmsg, SYS_sendto, SYS_shutdown,
    // Paths. Landlock checks those that change something.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_umask,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
    SYS_membarrier,
    // Its own threads and processes
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq, SYS_sched_yield,
    SYS_set_tid_address, SYS_set_robust_list, SYS_getrlimit, SYS_setrlimit, SYS_getrusage,
    // Signals that it receives
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall,
    // Clocks and waiting
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl,
    SYS_epoll_pwait, SYS_ppoll, SYS_pselect6,
    // Questions about itself and the machine
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_capget, SYS_uname, SYS_sysinfo, SYS_getrandom,
    SYS_getcpu, SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];

/// Older forms of the calls above, which later processors do not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_dup2, SYS_pipe, SYS_getdents, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat,
    SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_pause,
    SYS_time, SYS_alarm, SYS_epoll_create, SYS_epoll_wait, SYS_poll, SYS_select, SYS_getpgrp,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// The supervisor needs these to confine a program and to end it. [`SignalFilter`] then narrows them.
const FOR_THE_SUPERVISOR: &[c_long] =
    &[SYS_landlock_restrict_self, SYS_seccomp, SYS_setpgid, SYS_kill, SYS_tgkill];

/// For each call, a list of rules of which one must hold. An empty list always holds.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

const REFUSE: SeccompAction = SeccompAction::Errno(ENOSYS as u32);
/// Stands for the program's process ID, which is known only after the fork. No other number in the
/// filter has this value.
const OWN_ID: u32 = 0x7e57_1d00;
/// From `asm-generic/fcntl.h`.
const F_SETOWN_EX: c_int = 15;
/// The bits of a socket's type that are not flags.
const SOCKET_TYPE: c_int = 0xf;

/// Restricts this thread, and all that it starts, to the calls that are listed here.
pub(super) fn restrict_this_thread() -> Result<()> {
    let mut rules: Rules = allowed_with_some_arguments()?;
    let calls = [ALWAYS_ALLOWED, OLDER_FORMS, FOR_THE_SUPERVISOR].concat();
    rules.extend(calls.into_iter().map(|call| (call, Vec::new())));
    Ok(seccompiler::apply_filter(&compile(rules, REFUSE, SeccompAction::Allow)?)?)
}

fn compile(rules: Rules, otherwise: SeccompAction, on_match: SeccompAction) -> Result<BpfProgram> {
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(rules, otherwise, on_match, processor)?.try_into()?)
}

/// A second filter, for one program. It can signal only itself and its own process group, and
/// nothing that it starts can leave that group.
#[derive(Clone)]
pub(super) struct SignalFilter(BpfProgram);

impl SignalFilter {
    pub(super) fn new() -> Result<Self> {
        let own_id = OWN_ID as c_int;
        // Without `SIGKILL`, a program that dies of it must have been ended from outside.
        let refused = BTreeMap::from([
            // To `kill`, 0 is the caller's process group.
            (SYS_kill, [none_of(0, &[0, own_id])?, one_of(1, &[SIGKILL])?].concat()),
            (SYS_tgkill, [none_of(0, &[own_id])?, one_of(2, &[SIGKILL])?].concat()),
            (SYS_setpgid, Vec::new()),
        ]);
        Ok(Self(compile(refused, SeccompAction::Allow, REFUSE)?))
    }

    /// Confines this process and all that it starts. It allocates nothing.
    pub(super) fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|instruction| instruction.k == OWN_ID) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

fn allowed_with_some_arguments() -> Result<Rules> {
    let harmless_requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    // These make the kernel send signals to another process, or hold up its use of a file.
    let harmful_commands = [F_SETOWN, F_SETOWN_EX, F_SETLEASE];
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWPID;
    Ok(BTreeMap::from([
        // To these two, 0 is the caller.
        (SYS_prlimit64, one_of(0, &[0])?),
        (SYS_sched_setaffinity, one_of(0, &[0])?),
        // Mono gives each thread the usual policy, and gives up if it cannot.
        (SYS_sched_setscheduler, one_of(1, &[SCHED_OTHER])?),
        // Go's linker needs it. Other modes take up room without making the file longer.
        (SYS_fallocate, one_of(1, &[0])?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS])?),
        (SYS_ioctl, one_of(1, &harmless_requests.map(|request| request as c_int))?),
        (SYS_fcntl, none_of(1, &harmful_commands)?),
        (SYS_clone, with_bits(0, &[(namespaces, 0)])?),
        // Some runtimes use a connected pair as a pipe. A datagram could be sent elsewhere.
        (
            SYS_socketpair,
            with_bits(1, &[(SOCKET_TYPE, SOCK_STREAM), (SOCKET_TYPE, SOCK_SEQPACKET)])?,
        ),
        (SYS_openat, truncates_only_for_writing(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, truncates_only_for_writing(1)?),
    ]))
}

/// Before Linux 6.2, Landlock lets a program empty any file that it may open for reading.
fn truncates_only_for_writing(flags: u8) -> Result<Vec<SeccompRule>> {
    const MODE: c_int = O_WRONLY | O_RDWR;
    with_bits(flags, &[(O_TRUNC, 0), (MODE, O_WRONLY), (MODE, O_RDWR)])
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    let rule =
        |&value: &c_int| Ok(SeccompRule::new(vec![condition(argument, SeccompCmpOp::Eq, value)?])?);
    values.iter().map(rule).collect()
}

fn none_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    let conditions = values.iter().map(|&value| condition(argument, SeccompCmpOp::Ne, value));
    Ok(vec![SeccompRule::new(conditions.collect::<Result<_>>()?)?])
}

/// Each choice is a mask, and the value that the argument must have under it.
fn with_bits(argument: u8, choices: &[(c_int, c_int)]) -> Result<Vec<SeccompRule>> {
    let rule = |&(mask, value): &(c_int, c_int)| {
        let comparison = SeccompCmpOp::MaskedEq(mask as u64);
        Ok(SeccompRule::new(vec![condition(argument, comparison, value)?])?)
    };
    choices.iter().map(rule).collect()
}

/// The kernel reads only the lower 32 bits of each argument that we test.
fn condition(argument: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    Ok(SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)?)
}
