//! The calls to Windows that `win32job` does not wrap.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;

use win32job::Job;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    // Undocumented, but psutil has long relied on it. `Child` does not give the thread that
    // `ResumeThread` needs, and to find it takes a list of every thread on the machine.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Makes a crash or a missing DLL end a program, and not wait for a click. Children inherit it.
pub(super) fn suppress_error_dialogs() {
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Lets a process that was created suspended begin.
pub(super) fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: `child` keeps its handle open while it is borrowed.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it cannot be resumed: status {status:#x}"))),
    }
}

/// Ends every process of a job, which keeps its accounts.
pub(super) fn terminate(job: &Job) {
    // SAFETY: `job` keeps its handle open while it is borrowed.
    unsafe { TerminateJobObject(job.handle() as HANDLE, 1) };
}

/// A handle through which a process's memory can be measured. `None` if it has gone.
pub(super) fn open_to_measure(id: u32) -> Option<OwnedHandle> {
    // SAFETY: the call takes only numbers.
    let handle = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id) };
    // SAFETY: a handle that is not null is open, and nothing else owns it.
    (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
}
