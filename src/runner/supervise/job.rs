//! One process for the guard to run, and how it ended. Both cross a pipe or a file as JSON.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub const MOST_OUTPUT_MIB: u64 = 16;
pub const MOST_MEMORY_GIB: u64 = 2;
pub const MOST_FILE_MIB: u64 = 64;

/// The file of a workspace that every job gets as its stdin.
pub const INPUT: &str = "input.txt";

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Job {
    /// Its files in the workspace are named after it.
    pub name: String,
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// Where it runs, if not where `queens` does.
    pub folder: Option<OsString>,
    pub seconds: u32,
    /// The size to which it may write any one file.
    pub file_bytes: u64,
    /// A file in the workspace. The job's time starts again whenever that file grows.
    pub progress: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct JobResult {
    pub exit: Exit,
    pub has_read_input: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Exit {
    Code(i32),
    /// The system ended it, with this signal or status.
    Crash(String),
    OutOfTime,
    OutOfMemory,
    PrintedTooMuch,
    /// With the system's reason.
    NotStarted(String),
}

impl Job {
    pub fn new(name: &str, program: &Path, seconds: u32) -> Self {
        Self {
            name: name.to_owned(),
            program: program.into(),
            seconds,
            file_bytes: MOST_FILE_MIB << 20,
            ..Self::default()
        }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn with_path(self, option: &str, path: &Path) -> Self {
        self.with([option]).with([path])
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.environment.push((name.to_owned(), value.into()));
        self
    }

    pub fn stdout(&self, workspace: &Path) -> PathBuf {
        workspace.join(format!("{}.stdout", self.name))
    }

    pub fn stderr(&self, workspace: &Path) -> PathBuf {
        workspace.join(format!("{}.stderr", self.name))
    }

    /// This file appears when the job has ended.
    pub fn outcome(&self, workspace: &Path) -> PathBuf {
        workspace.join(format!("{}.json", self.name))
    }
}
