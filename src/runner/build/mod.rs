//! The commands that compile and run a program twice: as it is written, and as a copy that records.

/// The name and the text of a file in `assets/tracers`.
macro_rules! asset {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!("../../../assets/tracers/", $folder, "/", $name)))
    };
}

mod c;
mod java;
mod python;
mod refusal;
mod stand_ins;
mod tool;

pub use refusal::{Refusal, linker_error};
pub use tool::Tool;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::bytes::Regex;

use super::instrument;
use super::request::Request;
use super::source::{Language, SourceFile};
use super::stream::{MOST_BYTES, MOST_LINES};
use super::supervise::{Job, Plan};

/// The file of the workspace that the copy writes its lines to.
pub const STREAM: &str = "stream.jsonl";

/// For a compiler, and for a copy that has stopped writing. Neither is meant to be reached.
const TOOL_TIMEOUT_SECONDS: u32 = 120;
/// An input file that is larger than this is not copied.
const MOST_INPUT_BYTES: u64 = 1 << 20;

/// A program is run once in each role.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Role {
    Original,
    Copy,
}

pub struct Launcher<'a> {
    pub request: &'a Request,
    pub source: &'a SourceFile,
    pub tool: &'a Tool,
    pub workspace: &'a Path,
}

impl Launcher<'_> {
    pub fn original(&self) -> Result<Plan> {
        self.plan(Role::Original, &self.source.bytes)
    }

    /// `None` if no copy can be made.
    pub fn copy(&self) -> Result<Option<Plan>> {
        let Some(copy) = instrument::of(self.source) else { return Ok(None) };
        let mut plan = self.plan(Role::Copy, &self.with_relative_paths(&copy)?)?;
        plan.run = Job {
            seconds: self.request.seconds + TOOL_TIMEOUT_SECONDS,
            file_bytes: MOST_BYTES as u64,
            progress: Some(STREAM.to_owned()),
            ..plan.run
        }
        .with_variable("QUEENS_STREAM", Path::new("..").join(STREAM))
        .with_variable("QUEENS_BYTES", MOST_BYTES.to_string())
        .with_variable("QUEENS_LINES", MOST_LINES.to_string());
        Ok(Some(plan))
    }

    /// Turns `"D:\\lab\\out.txt"` into `"./\\out.txt"` in a program that is saved in `D:\lab`. The
    /// copy would otherwise write that file while the original does.
    fn with_relative_paths(&self, code: &[u8]) -> Result<Vec<u8>> {
        let folder = self.source_folder()?;
        // Windows takes either slash, and ignores capitals.
        let mut pattern = String::from("(?i-u)\"");
        for byte in self.source.encoding.encode(&folder.to_string_lossy()).0.iter() {
            match byte {
                b'/' | b'\\' => pattern += r"(/|\\\\)",
                _ => pattern += &format!(r"\x{byte:02x}"),
            }
        }
        Ok(Regex::new(&pattern)?.replace_all(code, b"\"./").into_owned())
    }

    fn plan(&self, role: Role, code: &[u8]) -> Result<Plan> {
        fs::create_dir(self.folder(role))?;
        if self.has_own_folder(role) {
            self.copy_input_files(&self.source_folder()?, &self.folder(role));
        }
        if role == Role::Copy && !self.request.has_own_folder {
            self.copy_input_files(Path::new("."), &self.folder(role));
        }
        let mut plan = match self.source.language {
            Language::Python => self.python(role, code)?,
            Language::C | Language::Cpp => self.c(role, code)?,
            Language::Java => self.java(role, code)?,
        };
        plan.run = plan.run.with(&self.request.arguments);
        plan.run.folder = self.has_own_folder(role).then(|| self.folder(role).into());
        Ok(plan)
    }

    /// The copy always has, so that it cannot spoil a file that the original writes.
    fn has_own_folder(&self, role: Role) -> bool {
        role == Role::Copy || self.request.has_own_folder
    }

    fn folder(&self, role: Role) -> PathBuf {
        self.workspace.join(role.to_string())
    }

    /// Returns the path of the file.
    fn write(&self, role: Role, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder(role).join(name);
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// Writes those of our own files that a language needs, and returns their folder.
    fn write_runtime(&self, files: &[(&str, &str)]) -> Result<PathBuf> {
        let folder = self.workspace.join("runtime");
        fs::create_dir_all(&folder)?;
        for (name, text) in files {
            fs::write(folder.join(name), text)?;
        }
        Ok(folder)
    }

    /// The files that the source or an argument names. A program that lacks one says so itself, so
    /// a failure is ignored.
    fn copy_input_files(&self, from: &Path, to: &Path) {
        for entry in fs::read_dir(from).into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            let is_named = self.request.arguments.contains(&name)
                || self.source.contains(&format!("{}\"", name.to_string_lossy()))
                || self.source.contains(&format!("{}'", name.to_string_lossy()));
            let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MOST_INPUT_BYTES;
            if is_named && fs::metadata(&path).is_ok_and(is_small) {
                let _ = copy_contents(&path, &to.join(&name));
            }
        }
    }

    /// Where its own headers, classes and modules are.
    fn source_folder(&self) -> Result<PathBuf> {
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
