//! The processes below this one, from Linux's `/proc`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use super::sample::Sample;

// The fields of a `stat` file, as proc_pid_stat(5) numbers them.
const STATE: usize = 3;
const PARENT: usize = 4;
const FLAGS: usize = 9;
/// User and system time, its own and then of the children that it has waited for.
const TIMES: [usize; 4] = [14, 15, 16, 17];
const THREADS: usize = 20;
const RESIDENT_PAGES: usize = 24;
/// `PF_FORKNOEXEC`: it has forked, and not yet started another program.
const IS_A_FORK: u64 = 0x40;

struct Process {
    id: u64,
    parent: u64,
    is_a_fork: bool,
    ticks: u64,
    pages: u64,
    threads: u64,
}

pub(super) fn descendants() -> Vec<i32> {
    processes_below_us(u64::MAX).iter().map(|process| process.id as i32).collect()
}

pub(super) fn sample(most_tasks: u64) -> Option<Sample> {
    let processes = processes_below_us(most_tasks);
    let tasks: u64 = processes.iter().map(|process| process.threads).sum();
    if tasks > most_tasks {
        // It may be doubling with every moment that we spend here.
        return Some(Sample { tasks, ..Sample::default() });
    }
    let ticks: u64 = processes.iter().map(|process| process.ticks).sum();
    let pages: u64 = processes.iter().map(|process| own_pages(process, &processes)).sum();
    // Even an ended program is listed until it is waited for, so none means there is no `/proc`.
    (!processes.is_empty()).then(|| Sample {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        memory: pages * rustix::param::page_size() as u64,
        is_working: Some(processes.iter().any(is_working)),
        tasks,
        deleted_file_bytes: processes.iter().map(deleted_file_bytes).sum(),
    })
}

fn deleted_file_bytes(process: &Process) -> u64 {
    let descriptors = fs::read_dir(format!("/proc/{}/fd", process.id)).into_iter().flatten();
    let files = descriptors.filter_map(|entry| fs::metadata(entry.ok()?.path()).ok());
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}

/// A fork, such as the one inside `system`, shows its parent's pages as its own. It is charged only
/// for what it has beyond them.
fn own_pages(process: &Process, processes: &[Process]) -> u64 {
    let parent = processes.iter().find(|other| process.is_a_fork && other.id == process.parent);
    process.pages.saturating_sub(parent.map_or(0, |parent| parent.pages))
}

/// Whether any thread is runnable (`R`) or held up by the disk (`D`).
fn is_working(process: &Process) -> bool {
    numbered_entries(&format!("/proc/{}/task", process.id)).any(|thread| {
        let stat = Stat::read(&format!("/proc/{}/task/{thread}/stat", process.id));
        stat.is_some_and(|stat| matches!(stat.field(STATE), Some("R" | "D")))
    })
}

/// It stops after one more than `most`.
fn processes_below_us(most: u64) -> Vec<Process> {
    let mut found: Vec<Process> = Vec::new();
    let mut waiting = children(std::process::id().into());
    while found.len() as u64 <= most
        && let Some(id) = waiting.pop()
    {
        waiting.extend(children(id));
        found.extend(read(id));
    }
    // One that changes its parent meanwhile may be seen under both.
    found.sort_by_key(|process| process.id);
    found.dedup_by_key(|process| process.id);
    found
}

/// Most kernels list each thread's children. Reading every process instead costs a fifth of a core.
fn children(parent: u64) -> Vec<u64> {
    static ARE_LISTED: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if !*ARE_LISTED {
        let all = numbered_entries("/proc").filter_map(read);
        return all.filter(|process| process.parent == parent).map(|process| process.id).collect();
    }
    let list =
        |thread: u64| fs::read_to_string(format!("/proc/{parent}/task/{thread}/children")).ok();
    let lists: String =
        numbered_entries(&format!("/proc/{parent}/task")).filter_map(list).collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = u64> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// `None` if the process has just gone.
fn read(id: u64) -> Option<Process> {
    let stat = Stat::read(&format!("/proc/{id}/stat"))?;
    let number = |field: usize| stat.field(field)?.parse::<u64>().ok();
    Some(Process {
        id,
        parent: number(PARENT)?,
        is_a_fork: number(FLAGS)? & IS_A_FORK != 0,
        ticks: TIMES.into_iter().filter_map(number).sum(),
        pages: number(RESIDENT_PAGES)?,
        threads: number(THREADS)?,
    })
}

/// The fields from the state on. The name before them may hold anything.
struct Stat(String);

impl Stat {
    fn read(path: &str) -> Option<Self> {
        Some(Self(String::from_utf8_lossy(&fs::read(path).ok()?).rsplit_once(") ")?.1.into()))
    }

    fn field(&self, number: usize) -> Option<&str> {
        self.0.split(' ').nth(number - STATE)
    }
}
