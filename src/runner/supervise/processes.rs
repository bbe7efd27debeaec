//! Finding the processes that a job has started.

use std::ffi::OsString;
use std::path::Path;

use sysinfo::{Pid, ProcessRefreshKind, RefreshKind, System, UpdateKind};

/// In bytes, with that of its children and theirs.
pub fn memory_of(first: Pid, system: &System) -> u64 {
    let mut family = vec![first];
    let mut bytes = 0;
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        let Some(process) = system.process(parent) else { break };
        bytes += process.memory();
        for (&id, other) in system.processes() {
            // Windows reuses the number of a parent that has ended, so an older process is no
            // child.
            let is_child =
                other.parent() == Some(parent) && other.start_time() >= process.start_time();
            if is_child && !family.contains(&id) {
                family.push(id);
            }
        }
        next += 1;
    }
    bytes
}

/// A child can leave its process group, as a daemon does, but it keeps its environment.
pub fn kill_all_that_use(temporary_folder: &Path) {
    let mut variable = OsString::from("TMPDIR=");
    variable.push(temporary_folder);
    let environments = ProcessRefreshKind::nothing().with_environ(UpdateKind::Always);
    let wanted = RefreshKind::nothing().with_processes(environments.without_tasks());
    for process in System::new_with_specifics(wanted).processes().values() {
        if process.environ().contains(&variable) {
            process.kill();
        }
    }
}
