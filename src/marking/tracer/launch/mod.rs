//! The commands that compile and run a program twice: as it is written, and as a copy that records.

mod c;
mod java;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::execution::Plan;
use super::job::Job;
use super::source::{Language, SourceFile};
use super::stream::{MOST_BYTES, MOST_LINES};
use super::tool::Tool;
use super::{Request, copy};

/// The file of the workspace that the copy writes its lines to.
pub const STREAM: &str = "stream.jsonl";

/// For a compiler, and for a copy that has stopped writing. Neither is meant to be reached.
const TOOL_TIMEOUT_SECONDS: u32 = 120;
/// An input file that is larger than this is not given to the copy.
const MOST_INPUT_BYTES: u64 = 1 << 20;

const C_RUNTIME: &[(&str, &str)] = &[
    ("recorder.h", include_str!("../../../../assets/tracers/c/recorder.h")),
    ("recorder.c", include_str!("../../../../assets/tracers/c/recorder.c")),
    ("heap.h", include_str!("../../../../assets/tracers/c/heap.h")),
    ("json.h", include_str!("../../../../assets/tracers/c/json.h")),
    ("types.hpp", include_str!("../../../../assets/tracers/c/types.hpp")),
];
const JAVA_RUNTIME: &[(&str, &str)] = &[
    ("Recorder.java", include_str!("../../../../assets/tracers/java/Recorder.java")),
    ("Values.java", include_str!("../../../../assets/tracers/java/Values.java")),
];

pub struct Launcher<'a> {
    pub request: &'a Request,
    pub source: &'a SourceFile,
    pub tool: &'a Tool,
    pub workspace: &'a Path,
}

impl Launcher<'_> {
    pub fn original(&self) -> Result<Plan> {
        // A name that starts with a hyphen must not be taken for an option.
        let file = if self.request.file.to_string_lossy().starts_with('-') {
            Path::new(".").join(&self.request.file)
        } else {
            self.request.file.clone()
        };
        let mut plan = match self.source.language {
            Language::Python => self.python("original", &[file]),
            Language::C | Language::Cpp => self.c("original", vec![file.into()])?,
            Language::Java => self.java("original", &[file])?,
        };
        plan.run = plan.run.with(&self.request.arguments);
        Ok(plan)
    }

    /// The copy runs in a folder of its own, so that it cannot spoil a file that the original writes.
    /// `None` if no copy can be made.
    pub fn copy(&self) -> Result<Option<Plan>> {
        let folder = self.workspace.join("copy");
        fs::create_dir(&folder)?;
        self.copy_input_files(&folder);
        let write = |name: &str, text: &[u8]| {
            fs::write(folder.join(name), text).map(|()| folder.join(name))
        };
        let file = std::path::absolute(&self.request.file)?;
        let mut plan = match self.source.language {
            Language::Python => {
                let script = include_bytes!("../../../../assets/tracers/python.py");
                self.python("copy", &[write("queens_tracer.py", script)?, file])
            }
            Language::C | Language::Cpp => {
                let Some(copy) = copy::of(self.source) else { return Ok(None) };
                let (runtime, ending) = (self.write_runtime(C_RUNTIME)?, self.c_ending());
                // The runtime is compiled as the program's language.
                let recorder = runtime.join("recorder").with_extension(ending);
                fs::rename(runtime.join("recorder.c"), &recorder)?;
                let mut arguments = vec![OsString::from("-w")];
                arguments.extend(["-include".into(), runtime.join("recorder.h").into()]);
                arguments.extend(["-iquote".into(), self.source_folder()?.into()]);
                arguments
                    .extend([write(&format!("copy.{ending}"), &copy)?.into(), recorder.into()]);
                self.c("copy", arguments)?
            }
            Language::Java => {
                let Some(copy) = copy::of(self.source) else { return Ok(None) };
                let runtime = self.write_runtime(JAVA_RUNTIME)?;
                let mut files = vec![write(&self.source.file_name, &copy)?];
                files.extend(JAVA_RUNTIME.iter().map(|(name, _)| runtime.join(name)));
                self.java("copy", &files)?
            }
        };
        plan.run = Job {
            folder: Some(folder.into()),
            seconds: self.request.seconds + TOOL_TIMEOUT_SECONDS,
            progress: Some(STREAM.to_owned()),
            ..plan.run
        }
        .with(&self.request.arguments)
        .with_variable("QUEENS_STREAM", Path::new("..").join(STREAM))
        .with_variable("QUEENS_BYTES", MOST_BYTES.to_string())
        .with_variable("QUEENS_LINES", MOST_LINES.to_string());
        Ok(Some(plan))
    }

    /// Returns their folder.
    fn write_runtime(&self, files: &[(&str, &str)]) -> Result<PathBuf> {
        let folder = self.workspace.join("runtime");
        fs::create_dir(&folder)?;
        for (name, text) in files {
            fs::write(folder.join(name), text)?;
        }
        Ok(folder)
    }

    fn c_ending(&self) -> &'static str {
        if self.source.language == Language::Cpp { "cpp" } else { "c" }
    }

    /// The files here that the source or an argument names. Without one, the copy would only give
    /// another answer, so a failure is ignored.
    fn copy_input_files(&self, folder: &Path) {
        for entry in fs::read_dir(".").into_iter().flatten().flatten() {
            let name = entry.file_name();
            let is_named = self.request.arguments.contains(&name)
                || self.source.contains(&format!("{}\"", name.to_string_lossy()))
                || self.source.contains(&format!("{}'", name.to_string_lossy()));
            let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MOST_INPUT_BYTES;
            if is_named && fs::metadata(&name).is_ok_and(is_small) {
                let _ = fs::copy(&name, folder.join(&name));
            }
        }
    }

    /// Where its own headers and classes are.
    fn source_folder(&self) -> Result<PathBuf> {
        let mut folder = std::path::absolute(&self.request.file)?;
        folder.pop();
        Ok(folder)
    }
}
