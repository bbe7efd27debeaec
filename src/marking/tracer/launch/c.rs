//! How C and C++ are compiled.

use std::ffi::OsString;
use std::fs;

use anyhow::Result;

use super::{Launcher, TOOL_TIMEOUT_SECONDS};
use crate::marking::tracer::execution::Plan;
use crate::marking::tracer::job::Job;
use crate::marking::tracer::source::Language;

impl Launcher<'_> {
    pub(super) fn c(&self, name: &str, mut arguments: Vec<OsString>) -> Result<Plan> {
        let program = self.workspace.join(format!("{name}.exe"));
        if cfg!(windows) {
            let extra = self.workspace.join("no_dialog").with_extension(self.c_ending());
            fs::write(&extra, include_str!("../../../../assets/tracers/c/no_dialog.c"))?;
            // MinGW's own libraries may not be on the path.
            arguments.extend([extra.into(), "-static".into()]);
        } else {
            arguments.push("-lm".into());
        }
        // GCC 5 defaults to C++98, where it accepts a range's `for` and then compiles it wrongly.
        // `1z` is the name for C++17 that it knows.
        let is_cpp = self.source.language == Language::Cpp;
        let standards: &[Option<&str>] =
            if is_cpp { &[Some("-std=gnu++1z"), None] } else { &[None] };
        let mut builds = Vec::new();
        for (number, &standard) in standards.iter().enumerate() {
            let compiler = self.tool.job(&format!("{name}-build-{number}"), TOOL_TIMEOUT_SECONDS);
            builds.push(compiler.with(standard).with(&arguments).with_path("-o", &program));
        }
        Ok(Plan { builds, run: Job::new(name, &program, self.request.seconds) })
    }
}
