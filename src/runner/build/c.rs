//! How C and C++ are compiled.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::clashes::{clashing_names, renamed};
use super::launcher::{Launcher, RUNTIME_FOLDER, Role};
use super::stand_ins::{PORTABLE, STAND_INS};
use super::warnings;
use crate::messages::Message;
use crate::runner::helpers::find_header;
use crate::runner::parse::includes_of;
use crate::runner::source::Language;
use crate::runner::supervise::{Build, Job, Plan};

const CONSOLE: (&str, &str) = asset!("c", "console.c");
const RECORDER: (&str, &str) = asset!("c", "recorder.c");
const HEADERS: &[(&str, &str)] = &[
    asset!("c", "recorder.h"),
    asset!("c", "heap.h"),
    asset!("c", "json.h"),
    asset!("c", "types.hpp"),
    asset!("c", "leetcode.h"),
];

/// Many programs have an `int` function that returns nothing. That runs in Dev-C++, but GCC 13 and
/// clang would make it crash.
const NO_TRAPS_FOR_GCC: &str =
    "#if __GNUC__ >= 13\n#pragma GCC optimize(\"no-unreachable-traps\")\n#endif\n";
const NO_TRAPS_FOR_CLANG: &str = "-fno-strict-return";

/// A way to compile a program.
#[derive(Clone, Copy, PartialEq)]
struct Attempt {
    standard: Option<&'static str>,
    /// The stand-ins that come before its first line.
    headers: &'static [&'static str],
    /// Whether globals with names such as `count` get other names.
    renames: bool,
}

const PLAIN: Attempt = Attempt { standard: None, headers: &[], renames: false };
/// GCC 5 defaults to C++98, where it accepts a range's `for` and then compiles it wrongly. `1z` is
/// the name for C++17 that it knows.
const CPP_17: Attempt = Attempt { standard: Some("-std=gnu++1z"), ..PLAIN };
/// Older programs use what C++17 has taken away, such as `register`.
const OLD_CPP: Attempt =
    Attempt { standard: Some("-std=gnu++14"), headers: &["habits.h"], ..PLAIN };

const C_ATTEMPTS: &[Attempt] = &[
    PLAIN,
    Attempt { standard: Some("-std=gnu11"), headers: &["habits.h"], ..PLAIN },
    Attempt { standard: Some("-std=gnu11"), headers: &["standard.h", "habits.h"], ..PLAIN },
];
const CPP_ATTEMPTS: &[Attempt] = &[
    CPP_17,
    Attempt { renames: true, ..CPP_17 },
    OLD_CPP,
    Attempt { renames: true, ..OLD_CPP },
    Attempt { headers: &["standard.h", "habits.h"], renames: true, ..CPP_17 },
    // The compiler's default, or an option in CXX, may be a later standard.
    PLAIN,
];

/// The files of a program, as they have been written for the compiler.
struct Written {
    /// With the student's own name for each.
    all: Vec<(PathBuf, String)>,
    /// Those that no other includes, and that are therefore compiled and linked.
    units: Vec<String>,
}

impl Launcher<'_> {
    pub(super) fn c(&self, role: Role, codes: &[Vec<u8>]) -> Result<Plan> {
        let attempts = if self.is_cpp() { CPP_ATTEMPTS } else { C_ATTEMPTS };
        let clashes = if self.is_cpp() { clashing_names(self.sources) } else { Vec::new() };
        let written = self.write_c_files(&role.to_string(), codes)?;
        let mut with_new_names = None;
        if !clashes.is_empty() {
            let codes: Vec<_> = codes.iter().map(|code| renamed(code, &clashes)).try_collect()?;
            with_new_names = Some(self.write_c_files(&format!("{role}-renamed"), &codes)?);
        }
        self.write_stand_ins()?;
        let runtime = self.c_runtime(role)?;
        let program = format!("{role}.exe");

        let mut builds = Vec::new();
        // With nothing to rename, some attempts are the same as the one before.
        let attempts =
            attempts.iter().map(|&it| Attempt { renames: it.renames && !clashes.is_empty(), ..it });
        for (number, attempt) in attempts.dedup().enumerate() {
            let files = with_new_names.as_ref().filter(|_| attempt.renames).unwrap_or(&written);
            let compile = |purpose: &str, pragma: &str| {
                self.compile(&format!("{role}-{purpose}-{number}"), pragma, &attempt, &files.units)
            };
            let mut job = compile("build", NO_TRAPS_FOR_GCC)?.with(["-w"]).with(&runtime);
            job = job.with(self.tool.is_clang().then_some(NO_TRAPS_FOR_CLANG));
            // MinGW's own libraries may not be on the path.
            job = job.with([if cfg!(windows) { "-static" } else { "-lm" }]);
            let mut warnings = None;
            if role == Role::Original {
                warnings = Some(compile("warnings", warnings::PRAGMA)?.with(warnings::OPTIONS));
            }
            let note = match attempt {
                Attempt { headers: [_, ..], .. } => Some(msg!(run_used_stand_ins)),
                Attempt { renames: true, .. } => Some(msg!(
                    run_renamed,
                    text = Message::list(clashes.iter().map(Message::verbatim))
                )),
                _ => None,
            };
            builds.push(Build { job: job.with(["-o", &program]), note, warnings });
        }
        let run = Job::new(&role.to_string(), &self.workspace.join(program), self.request.seconds);
        let files = with_new_names.into_iter().chain([written]).flat_map(|it| it.all).collect();
        Ok(Plan { files, builds, run })
    }

    fn is_cpp(&self) -> bool {
        self.sources.main().language == Language::Cpp
    }

    fn c_ending(&self) -> &str {
        if self.is_cpp() { "cpp" } else { "c" }
    }

    /// The student's own name for a file may be one that the compiler cannot open. So each gets a
    /// number, in the `#include` lines too.
    fn write_c_files(&self, folder: &str, codes: &[Vec<u8>]) -> Result<Written> {
        let files = &self.sources.files;
        let name = |index: usize| format!("queens_source_{index}.{}", self.c_ending());
        let mut all = Vec::new();
        let mut included = HashSet::new();
        for (index, (file, code)) in files.iter().zip(codes).enumerate() {
            let mut code = code.clone();
            for include in includes_of(file, &code).into_iter().rev() {
                let path = find_header(file, &include.name);
                if let Some(header) = files.iter().position(|it| Some(&it.path) == path.as_ref()) {
                    code.splice(include.bytes, name(header).into_bytes());
                    included.insert(header);
                }
            }
            all.push((
                self.write(format!("{folder}/{}", name(index)), code)?,
                file.file_name.clone(),
            ));
        }
        let units = (0..files.len()).filter(|index| *index == 0 || !included.contains(index));
        Ok(Written { all, units: units.map(|index| format!("{folder}/{}", name(index))).collect() })
    }

    /// The compiler gets a short file for each unit, which includes our headers and then the unit.
    fn compile(
        &self,
        name: &str,
        pragma: &str,
        attempt: &Attempt,
        units: &[String],
    ) -> Result<Job> {
        let mut start = pragma.to_owned();
        for header in attempt.headers {
            start += &format!("#include \"{STAND_INS}/{header}\"\n");
        }
        if self.sources.main().call.is_some() {
            start += &format!("#include \"{STAND_INS}/standard.h\"\n");
            start += &format!("#include \"{RUNTIME_FOLDER}/leetcode.h\"\n");
        }
        let mut job = self.compiler(name).with(attempt.standard).with(["-idirafter", PORTABLE]);
        for (number, unit) in units.iter().enumerate() {
            let path = format!("{RUNTIME_FOLDER}-{name}-{number}.{}", self.c_ending());
            job = job.with([self.write(path, format!("{start}#include \"{unit}\"\n"))?]);
        }
        if !attempt.headers.is_empty() {
            job = job.with(["-idirafter", STAND_INS, "-fpermissive"]);
        }
        // Before GCC 10, two files of C could both have `int count;`, from one header.
        Ok(job.with((units.len() > 1 && !self.is_cpp()).then_some("-fcommon")))
    }

    /// The arguments that add our own code to the program. It is compiled as the program's language.
    fn c_runtime(&self, role: Role) -> Result<Vec<PathBuf>> {
        let write = |(name, text): (&str, &str)| {
            self.write(Path::new(RUNTIME_FOLDER).join(name).with_extension(self.c_ending()), text)
        };
        self.write_runtime(HEADERS)?;
        let mut arguments = vec![write(CONSOLE)?];
        if role == Role::Copy {
            arguments.push(write(RECORDER)?);
            arguments.extend(["-include".into(), format!("{RUNTIME_FOLDER}/recorder.h").into()]);
        }
        Ok(arguments)
    }
}
