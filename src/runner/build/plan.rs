//! Choosing the commands for the program as it is written, and for its copy.

use std::fs;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use regex::bytes::Regex;

use super::launcher::{Launcher, Role, STREAM, TOOL_TIMEOUT_SECONDS};
use crate::runner::instrument;
use crate::runner::source::Language;
use crate::runner::stream::{MOST_BYTES, MOST_LINES};
use crate::runner::supervise::{Job, Plan};

impl Launcher<'_> {
    pub fn original(&self) -> Result<Plan> {
        self.plan(
            Role::Original,
            &self.sources.files.iter().map(|it| it.bytes.clone()).collect_vec(),
        )
    }

    /// `None` if no copy can be made.
    pub fn copy(&self) -> Result<Option<Plan>> {
        let Some(copies) = instrument::of(self.sources) else { return Ok(None) };
        let copies: Vec<_> =
            copies.iter().map(|code| self.with_relative_paths(code)).try_collect()?;
        let mut plan = self.plan(Role::Copy, &copies)?;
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
        for byte in self.sources.main().encoding.encode(&folder.to_string_lossy()).0.iter() {
            match byte {
                b'/' | b'\\' => pattern += r"(/|\\\\)",
                _ => pattern += &format!(r"\x{byte:02x}"),
            }
        }
        Ok(Regex::new(&pattern)?.replace_all(code, b"\"./").into_owned())
    }

    /// `codes` has the text of each of the program's files.
    fn plan(&self, role: Role, codes: &[Vec<u8>]) -> Result<Plan> {
        fs::create_dir(self.folder(role))?;
        if self.has_own_folder(role) {
            self.copy_input_files(&self.source_folder()?, &self.folder(role));
        }
        if role == Role::Copy && !self.request.has_own_folder {
            self.copy_input_files(Path::new("."), &self.folder(role));
        }
        let mut plan = match self.sources.main().language {
            Language::Python => self.python(role, &codes[0])?,
            Language::C | Language::Cpp => self.c(role, codes)?,
            Language::Java => self.java(role, codes)?,
        };
        plan.run = plan.run.with(&self.request.arguments);
        plan.run.folder = self.has_own_folder(role).then(|| self.folder(role).into());
        Ok(plan)
    }
}
