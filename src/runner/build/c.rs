//! How C and C++ are compiled.

use std::ffi::OsString;
use std::fs;

use anyhow::Result;

use super::launcher::{Launcher, Role, TOOL_TIMEOUT_SECONDS};
use super::warnings;
use crate::runner::source::{Language, SourceFile};
use crate::runner::supervise::{Build, Job, Plan};

const RUNTIME: &[(&str, &str)] = &[
    asset!("c", "recorder.h"),
    asset!("c", "recorder.c"),
    asset!("c", "heap.h"),
    asset!("c", "json.h"),
    asset!("c", "types.hpp"),
    asset!("c", "console.c"),
    asset!("c", "leetcode.h"),
];

/// Many programs have an `int` function that returns nothing. That runs in Dev-C++, but GCC 13 and
/// clang would make it crash.
const NO_TRAPS_FOR_GCC: &str =
    "#if __GNUC__ >= 13\n#pragma GCC optimize(\"no-unreachable-traps\")\n#endif\n";
const NO_TRAPS_FOR_CLANG: &str = "-fno-strict-return";

/// A way to compile a program.
struct Attempt {
    standard: Option<&'static str>,
    /// The stand-ins that come before its first line.
    headers: &'static [&'static str],
}

const C_ATTEMPTS: &[Attempt] = &[
    Attempt { standard: None, headers: &[] },
    Attempt { standard: Some("-std=gnu11"), headers: &["habits.h"] },
    Attempt { standard: Some("-std=gnu11"), headers: &["standard.h", "habits.h"] },
];
const CPP_ATTEMPTS: &[Attempt] = &[
    // GCC 5 defaults to C++98, where it accepts a range's `for` and then compiles it wrongly.
    // `1z` is the name for C++17 that it knows.
    Attempt { standard: Some("-std=gnu++1z"), headers: &[] },
    // C++17 has taken names that older programs use, such as `size` and `data`.
    Attempt { standard: Some("-std=gnu++14"), headers: &["habits.h"] },
    Attempt { standard: Some("-std=gnu++1z"), headers: &["standard.h", "habits.h"] },
    // The compiler's default, or an option in CXX, may be a later standard.
    Attempt { standard: None, headers: &[] },
];

impl Launcher<'_> {
    pub(super) fn c(&self, role: Role, code: &[u8]) -> Result<Plan> {
        let (ending, attempts) = match self.source.language {
            Language::Cpp => ("cpp", CPP_ATTEMPTS),
            _ => ("c", C_ATTEMPTS),
        };
        // The student's own name for the file may be one that the compiler cannot open.
        let name = format!("queens_source.{ending}");
        let file = self.write(role, &name, code)?;
        let program = self.workspace.join(format!("{role}.exe"));
        let beside = self.source_folder()?;
        let stand_ins = self.write_stand_ins()?;
        let runtime = self.c_runtime(role, ending)?;
        self.write_own_headers(role)?;

        let mut builds = Vec::new();
        for (number, Attempt { standard, headers }) in attempts.iter().enumerate() {
            let mut includes = String::new();
            for header in headers.iter() {
                includes += &format!("#include \"stand-ins/{header}\"\n");
            }
            if self.source.call.is_some() {
                includes += "#include \"stand-ins/standard.h\"\n#include \"runtime/leetcode.h\"\n";
            }
            includes += &format!("#include \"{role}/{name}\"\n");
            let has_stand_ins = !headers.is_empty();
            let compile = |purpose: &str, pragma: &str| -> Result<Job> {
                let job_name = format!("{role}-{purpose}-{number}");
                let whole = self.workspace.join(format!("{job_name}.{ending}"));
                fs::write(&whole, format!("{pragma}{includes}"))?;
                let mut job = self.tool.job(&job_name, TOOL_TIMEOUT_SECONDS).with(*standard);
                job = job.with([whole]).with_path("-iquote", &beside);
                if has_stand_ins {
                    job = job.with_path("-idirafter", &stand_ins).with(["-fpermissive"]);
                }
                Ok(job)
            };

            let mut job = compile("build", NO_TRAPS_FOR_GCC)?.with(["-w"]).with(&runtime);
            job = job.with(self.tool.is_clang().then_some(NO_TRAPS_FOR_CLANG));
            // MinGW's own libraries may not be on the path.
            job = job.with([if cfg!(windows) { "-static" } else { "-lm" }]);
            let mut warnings = None;
            if role == Role::Original {
                let job = compile("warnings", warnings::PRAGMA)?.with(warnings::OPTIONS);
                warnings = Some(job.with_path("-o", &self.workspace.join("warnings.s")));
            }
            builds.push(Build { job: job.with_path("-o", &program), has_stand_ins, warnings });
        }
        let run = Job::new(&role.to_string(), &program, self.request.seconds);
        Ok(Plan { file, builds, run })
    }

    /// Those beside the file, which are saved in the same ways as it is. The compiler finds any
    /// other in its own place.
    fn write_own_headers(&self, role: Role) -> Result<()> {
        for entry in fs::read_dir(self.source_folder()?).into_iter().flatten().flatten() {
            let path = entry.path();
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            if (ending == "h" || ending == "hpp")
                && path.is_file()
                && let Ok(header) = SourceFile::read(&path, Language::C, self.request.encoding)
            {
                self.write(role, &header.file_name, header.bytes)?;
            }
        }
        Ok(())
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
