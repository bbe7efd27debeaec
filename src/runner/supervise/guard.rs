//! A second copy of `queens`, which starts the student's program and holds it to its limits.
//!
//! The first copy cannot do that: Ctrl-Z suspends it, and a kill leaves it no time to clean up. The
//! guard gets neither. It reads jobs from a pipe, and cleans up when the pipe closes.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;

use super::job::{Exit, INPUT, Job, JobResult, MOST_MEMORY_GIB, MOST_OUTPUT_MIB};
use super::processes::{kill_all_that_use, memory_of};

const PAUSE: Duration = Duration::from_millis(4);
/// Listing every process takes milliseconds, so memory is measured less often than the rest.
const MEMORY_PAUSE: Duration = Duration::from_millis(200);

/// A job's process. Dropping it ends that process and all that it has started.
struct Running {
    job: Job,
    child: Box<dyn ChildWrapper>,
    /// It shares its position with the process's stdin.
    input: File,
    clock: Instant,
    progress: u64,
}

pub fn guard() -> Result<()> {
    let folder = tempfile::Builder::new().prefix("queens-").tempdir()?;
    writeln!(io::stdout(), "{}", serde_json::to_string(folder.path().as_os_str())?)?;
    let ascii_folder = temporary_folder_in_ascii(folder.path());
    run_jobs(folder.path(), ascii_folder.as_ref().unwrap_or(&folder).path())?;
    // On Windows, no child can leave its job.
    if cfg!(unix) {
        kill_all_that_use(folder.path());
    }
    Ok(folder.close()?)
}

/// On Windows, GCC makes even a relative `TMP` into a full path, and may then be unable to open it.
/// So under a user name such as 张三, jobs get a temporary folder that every user may write to.
fn temporary_folder_in_ascii(workspace: &Path) -> Option<TempDir> {
    if !cfg!(windows) || workspace.as_os_str().is_ascii() {
        return None;
    }
    let of_system = Path::new(&std::env::var_os("SystemRoot")?).join("Temp");
    tempfile::Builder::new().prefix("queens-").tempdir_in(of_system).ok()
}

fn run_jobs(folder: &Path, temporary_folder: &Path) -> Result<()> {
    let (sender, lines) = channel();
    std::thread::Builder::new()
        .spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line)))?;
    let mut jobs: Vec<Running> = Vec::new();
    let mut system = System::new();
    let mut measured = Instant::now();
    loop {
        match lines.recv_timeout(PAUSE) {
            Ok(line) => {
                let job: Job = serde_json::from_str(&line?)?;
                match Running::start(job.clone(), folder, temporary_folder) {
                    Ok(running) => jobs.push(running),
                    Err(error) => report(&job, folder, Exit::NotStarted(error.to_string()), false)?,
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if measured.elapsed() > MEMORY_PAUSE {
            let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
            system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
            measured = Instant::now();
        }
        let mut is_out_of_time = false;
        for mut running in std::mem::take(&mut jobs) {
            let Some(exit) = running.exit(folder, &system)? else {
                jobs.push(running);
                continue;
            };
            let job = running.job.clone();
            let has_read_input = running.input.stream_position()? > 0;
            drop(running);
            is_out_of_time |= exit == Exit::OutOfTime;
            report(&job, folder, exit, has_read_input)?;
        }
        // A copy's time starts again with each line, so it is stopped together with its original.
        if is_out_of_time {
            jobs.retain(|running| running.job.progress.is_none());
        }
    }
}

/// The file is renamed into place, so that nobody reads half of it.
fn report(job: &Job, folder: &Path, exit: Exit, has_read_input: bool) -> Result<()> {
    let draft = folder.join("outcome.draft");
    fs::write(&draft, serde_json::to_string(&JobResult { exit, has_read_input })?)?;
    Ok(fs::rename(draft, job.outcome(folder))?)
}

impl Running {
    fn start(job: Job, folder: &Path, temporary_folder: &Path) -> io::Result<Self> {
        let input = File::open(folder.join(INPUT))?;
        let mut command = Command::new(&job.program);
        command
            .args(&job.arguments)
            .envs(job.environment.iter().cloned())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary_folder)))
            .stdin(input.try_clone()?)
            .stdout(File::create(job.stdout(folder))?)
            .stderr(File::create(job.stderr(folder))?);
        if let Some(own_folder) = &job.folder {
            command.current_dir(own_folder);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        limit_files(job.file_bytes)?;
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
        Ok(Self { child: command.spawn()?, job, input, clock: Instant::now(), progress: 0 })
    }

    /// `None` while it runs within its limits.
    fn exit(&mut self, folder: &Path, system: &System) -> io::Result<Option<Exit>> {
        let size_of = |path: &Path| fs::metadata(path).map_or(0, |file| file.len());
        // Only the first process is waited for, since its children end with it. On Windows it has
        // two wrappers, and each would wait for them too.
        let status = self.child.inner_mut().inner_mut().try_wait()?;
        let printed = size_of(&self.job.stdout(folder)) + size_of(&self.job.stderr(folder));
        let progress = self.job.progress.as_ref().map_or(0, |name| size_of(&folder.join(name)));
        if progress > self.progress {
            self.progress = progress;
            self.clock = Instant::now();
        }
        Ok(if printed > MOST_OUTPUT_MIB << 20 {
            Some(Exit::PrintedTooMuch)
        } else if let Some(status) = status {
            Some(exit_of(status))
        } else if memory_of(Pid::from_u32(self.child.id()), system) > MOST_MEMORY_GIB << 30 {
            Some(Exit::OutOfMemory)
        } else if self.clock.elapsed().as_secs() >= self.job.seconds.into() {
            Some(Exit::OutOfTime)
        } else {
            None
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails only where no process is left.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().wait();
    }
}

/// A process gets the limits that the guard has when it starts it. Windows has no such limit.
#[cfg(unix)]
fn limit_files(bytes: u64) -> nix::Result<()> {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    let (_, highest) = getrlimit(Resource::RLIMIT_FSIZE)?;
    setrlimit(Resource::RLIMIT_FSIZE, bytes.min(highest), highest)?;
    // A crash could otherwise leave all of the program's memory in a file named `core`.
    setrlimit(Resource::RLIMIT_CORE, 0, 0)
}

#[cfg(unix)]
fn exit_of(status: ExitStatus) -> Exit {
    use std::os::unix::process::ExitStatusExt;
    let signal = status.signal().and_then(|number| nix::sys::signal::Signal::try_from(number).ok());
    match (status.code(), signal) {
        (Some(code), _) => Exit::Code(code),
        (None, Some(signal)) => Exit::Crash(signal.to_string()),
        (None, None) => Exit::Crash(status.to_string()),
    }
}

/// Windows has no signals. It gives a crash an exit code that starts with 0xC0.
#[cfg(windows)]
fn exit_of(status: ExitStatus) -> Exit {
    match status.code().unwrap_or_default() {
        code if code.cast_unsigned() >> 24 == 0xC0 => Exit::Crash(format!("{code:#X}")),
        code => Exit::Code(code),
    }
}
