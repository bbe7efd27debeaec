//! How C and C++ are compiled.

use std::ffi::OsString;
use std::fs;

use anyhow::Result;

use super::{Launcher, Role, TOOL_TIMEOUT_SECONDS};
use crate::marking::tracer::execution::Plan;
use crate::marking::tracer::job::Job;
use crate::marking::tracer::source::Language;

const RUNTIME: &[(&str, &str)] = &[
    asset!("c", "recorder.h"),
    asset!("c", "recorder.c"),
    asset!("c", "heap.h"),
    asset!("c", "json.h"),
    asset!("c", "types.hpp"),
    asset!("c", "console.c"),
];

impl Launcher<'_> {
    pub(super) fn c(&self, role: Role, code: &[u8]) -> Result<Plan> {
        let is_cpp = self.source.language == Language::Cpp;
        let ending = if is_cpp { "cpp" } else { "c" };
        // The student's own name for the file may be one that the compiler cannot open.
        let file = self.write(role, &format!("queens_source.{ending}"), code)?;
        let program = self.workspace.join(format!("{role}.exe"));
        let mut arguments = self.c_runtime(role, ending)?;
        arguments.extend(["-iquote".into(), self.source_folder()?.into()]);
        arguments.extend(["-idirafter".into(), self.source_folder()?.into()]);
        // MinGW's own libraries may not be on the path.
        arguments.push(if cfg!(windows) { "-static".into() } else { "-lm".into() });

        // GCC 5 defaults to C++98, where it accepts a range's `for` and then compiles it wrongly.
        // `1z` is the name for C++17 that it knows.
        let standards: &[Option<&str>] =
            if is_cpp { &[Some("-std=gnu++1z"), None] } else { &[None] };
        let mut builds = Vec::new();
        for (number, &standard) in standards.iter().enumerate() {
            let compiler = self.tool.job(&format!("{role}-build-{number}"), TOOL_TIMEOUT_SECONDS);
            let compiler = compiler.with(standard).with_path("-w", &file).with(&arguments);
            builds.push(compiler.with_path("-o", &program));
        }
        let run = Job::new(&role.to_string(), &program, self.request.seconds);
        Ok(Plan { file, builds, run })
    }

    /// The arguments that add our own code to the program.
    fn c_runtime(&self, role: Role, ending: &str) -> Result<Vec<OsString>> {
        let runtime = self.write_runtime(RUNTIME)?;
        let mut arguments: Vec<OsString> = Vec::new();
        let mut linked = vec!["console.c"];
        if role == Role::Copy {
            arguments.extend(["-include".into(), runtime.join("recorder.h").into()]);
            linked.push("recorder.c");
        }
        for name in linked {
            // It is compiled as the program's language.
            let file = runtime.join(name).with_extension(ending);
            fs::rename(runtime.join(name), &file)?;
            arguments.push(file.into());
        }
        Ok(arguments)
    }
}
