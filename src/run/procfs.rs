//! The processes below this one, from Linux's `/proc`.

use std::fs;
use std::time::Duration;

struct Process {
    id: i32,
    parent: i32,
    /// With those of the children that it has waited for.
    ticks: u64,
    pages: u64,
}

pub(super) fn descendants() -> Vec<i32> {
    below_us().iter().map(|process| process.id).collect()
}

/// Their CPU time and resident bytes, together.
pub(super) fn usage() -> (Duration, u64) {
    let (ticks, pages) = below_us()
        .iter()
        .fold((0, 0), |sum, process| (sum.0 + process.ticks, sum.1 + process.pages));
    let milliseconds = ticks * 1000 / rustix::param::clock_ticks_per_second();
    (Duration::from_millis(milliseconds), pages * rustix::param::page_size() as u64)
}

fn below_us() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others: Vec<Process> =
        entries.filter_map(|entry| read(entry.file_name().to_str()?.parse().ok()?)).collect();
    let mut found: Vec<Process> = Vec::new();
    let mut parents = vec![std::process::id() as i32];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

fn read(id: i32) -> Option<Process> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name, which is field 2 in proc(5), may hold anything.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    Some(Process {
        id,
        parent: field(4)? as i32,
        ticks: (14..=17).filter_map(field).sum(),
        pages: field(24)?,
    })
}
