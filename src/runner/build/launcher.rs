//! The folders and files that the commands of every language need.
//!
//! A compiler runs in the workspace, and gets only relative names in ASCII. Many builds of MinGW
//! cannot open `C:\Users\张三\lab.cpp`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Tool;
use crate::runner::supervise::Job;
use crate::runner::{Request, Sources};

/// The file of the workspace that the copy writes its lines to.
pub const STREAM: &str = "stream.jsonl";

/// The name of each of our own files starts with this, or is in a folder of this name.
pub const RUNTIME_FOLDER: &str = "queens_runtime";

/// For a compiler, and for a copy that has stopped writing. Neither is meant to be reached.
pub const TOOL_TIMEOUT_SECONDS: u32 = 120;
/// An input file that is larger than this is not copied.
const MOST_INPUT_BYTES: u64 = 1 << 20;

/// A program is run once in each role.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Original,
    Copy,
}

pub struct Launcher<'a> {
    pub request: &'a Request,
    pub sources: &'a Sources,
    pub tool: &'a Tool,
    pub workspace: &'a Path,
}

impl Launcher<'_> {
    /// The copy always has, so that it cannot spoil a file that the original writes.
    pub fn has_own_folder(&self, role: Role) -> bool {
        role == Role::Copy || self.request.has_own_folder
    }

    pub fn folder(&self, role: Role) -> PathBuf {
        self.workspace.join(role.to_string())
    }

    /// `path` is within the workspace, and is returned.
    pub fn write(&self, path: impl Into<PathBuf>, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = path.into();
        let full_path = self.workspace.join(&path);
        fs::create_dir_all(full_path.parent().unwrap_or(self.workspace))?;
        fs::write(full_path, contents)?;
        Ok(path)
    }

    /// Writes those of our own files that a language needs, and returns their paths.
    pub fn write_runtime(&self, files: &[(&str, &str)]) -> Result<Vec<PathBuf>> {
        files
            .iter()
            .map(|(name, text)| self.write(format!("{RUNTIME_FOLDER}/{name}"), text))
            .collect()
    }

    pub fn compiler(&self, job_name: &str) -> Job {
        Job { folder: Some(self.workspace.into()), ..self.tool.job(job_name, TOOL_TIMEOUT_SECONDS) }
    }

    /// The files that the source or an argument names. A program that lacks one says so itself, so
    /// a failure is ignored.
    pub fn copy_input_files(&self, from: &Path, to: &Path) {
        for entry in fs::read_dir(from).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let path = entry.path();
            let is_named = self.request.arguments.contains(&name)
                || self.sources.contains(&format!("{}\"", name.to_string_lossy()))
                || self.sources.contains(&format!("{}'", name.to_string_lossy()));
            let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MOST_INPUT_BYTES;
            if is_named && fs::metadata(&path).is_ok_and(is_small) {
                let _ = copy_contents(&path, &to.join(&name));
            }
        }
    }

    /// Where its own headers, classes and modules are.
    pub fn source_folder(&self) -> Result<PathBuf> {
        let mut folder = std::path::absolute(&self.request.file)?;
        folder.pop();
        Ok(folder)
    }
}

/// `fs::copy` would keep a file read-only, and it could then not be written again or removed.
fn copy_contents(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
    Ok(())
}
