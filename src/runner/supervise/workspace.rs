//! A temporary folder and the processes that use it, which are gone however `queens` ends.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Result, ensure};

use super::job::{INPUT, Job, JobResult, MOST_OUTPUT_MIB};

/// Gives the guard a hidden console of its own. Ctrl-C and the closing of the user's console then
/// do not reach it.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// The guard owns the folder and the processes. This is the other end of its pipe.
pub struct Workspace {
    guard: Child,
    folder: PathBuf,
}

impl Workspace {
    /// Every job gets `input` on its stdin.
    pub fn new(input: &str) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("guard").stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own, it gets no Ctrl-C or Ctrl-Z.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        let mut guard = command.spawn()?;
        let mut line = String::new();
        if let Some(out) = guard.stdout.take() {
            BufReader::new(out).read_line(&mut line)?;
        }
        let folder: OsString =
            serde_json::from_str(&line).map_err(|_| msg!(error_guard_stopped))?;
        let workspace = Self { guard, folder: folder.into() };
        fs::write(workspace.folder.join(INPUT), input)?;
        Ok(workspace)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn start(&mut self, job: &Job) -> Result<()> {
        if let Some(pipe) = &mut self.guard.stdin {
            let line = serde_json::to_string(job)?;
            writeln!(pipe, "{line}").map_err(|_| msg!(error_guard_stopped))?;
        }
        Ok(())
    }

    /// `None` until the job has ended.
    pub fn outcome(&mut self, job: &Job) -> Result<Option<JobResult>> {
        ensure!(self.guard.try_wait()?.is_none(), msg!(error_guard_stopped));
        match fs::read(job.outcome(&self.folder)) {
            Ok(json) => Ok(Some(serde_json::from_slice(&json)?)),
            Err(_) => Ok(None),
        }
    }

    /// What the job has printed so far.
    pub fn stdout(&self, job: &Job) -> Vec<u8> {
        read(&job.stdout(&self.folder))
    }

    pub fn stderr(&self, job: &Job) -> Vec<u8> {
        read(&job.stderr(&self.folder))
    }
}

/// A job that has not started has no files yet.
fn read(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ =
        File::open(path).and_then(|file| file.take(MOST_OUTPUT_MIB << 20).read_to_end(&mut bytes));
    bytes
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.guard.wait();
    }
}
