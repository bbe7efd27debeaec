//! How Java is compiled and run.

use std::ffi::OsStr;
use std::path::Path;
use std::{fs, io};

use anyhow::Result;
use tree_sitter::Node;

use super::launcher::{Launcher, Role, TOOL_TIMEOUT_SECONDS, copy_contents};
use crate::runner::leetcode::JAVA_MAIN_CLASS;
use crate::runner::parse::{
    child_of_kind, children, children_in, has_modifier, name_of, parse, text,
};
use crate::runner::source::{Language, SourceFile};
use crate::runner::supervise::{Build, Job, MOST_MEMORY_GIB, Plan};

const RECORDER: &[(&str, &str)] = &[asset!("java", "Recorder.java"), asset!("java", "Values.java")];
const LEETCODE: (&str, &str) = asset!("java", "LeetCode.java");
/// The first leaves no file behind, and the second starts sooner.
const QUICK_START: [&str; 2] = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
/// Only the quicker of the two compilers within Java. The other pays for itself only in a long run.
const SHORT_RUN: &str = "-XX:TieredStopAtLevel=1";
/// The properties that say how Java prints. Which ones it obeys depends on its version.
const CHARSETS: [&str; 3] = ["file.encoding", "stdout.encoding", "stderr.encoding"];

/// What a Java file says of its own classes.
#[derive(Default)]
struct Names {
    package: Option<String>,
    public_class: Option<String>,
    main_class: Option<String>,
}

impl Launcher<'_> {
    pub(super) fn java(&self, role: Role, code: &[u8]) -> Result<Plan> {
        let Names { package, public_class, mut main_class } = Names::of(self.source);
        // The compiler wants a file to have the name of its public class.
        let stem = public_class.unwrap_or_else(|| "QueensSource".to_owned());
        let file = self.write(role, &format!("{stem}.java"), code)?;
        let mut files = vec![file.clone()];
        if self.source.call.is_some() {
            files.push(self.write_runtime(&[LEETCODE])?.join(LEETCODE.0));
            main_class = Some(JAVA_MAIN_CLASS.to_owned());
        }
        if role == Role::Copy {
            let runtime = self.write_runtime(RECORDER)?;
            files.extend(RECORDER.iter().map(|(name, _)| runtime.join(name)));
        }
        let mut sources = self.source_folder()?;
        let mut main_class = main_class.unwrap_or(stem);
        let classes = self.workspace.join(format!("{role}-classes"));
        if let Some(package) = package {
            main_class = format!("{package}.{main_class}");
            // The classes of the package `a.b` are looked for in a folder `a/b`. The file may still
            // be in that folder, or it may have been handed in without it.
            let _ = copy_java_files(&sources, &classes.join(package.replace('.', "/")));
            for _ in package.split('.') {
                sources.pop();
            }
        }
        // This charset has a character for every byte, so text that was not decoded is kept whole.
        let charset =
            if self.source.is_decoded { self.source.encoding.name() } else { "ISO-8859-1" };
        let separator = OsStr::new(if cfg!(windows) { ";" } else { ":" });
        let class_path = [classes.as_os_str(), sources.as_os_str()].join(separator);
        let build = self
            .tool
            .job(&format!("{role}-build"), TOOL_TIMEOUT_SECONDS)
            .with(QUICK_START.map(|option| format!("-J{option}")))
            .with([format!("-J{SHORT_RUN}")])
            // JDK 8 does not have the second of these.
            .with(["-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:CompileThresholdScaling=5"])
            // Otherwise a program's first `+` of strings takes long to link.
            .with(["-XDstringConcat=inline"])
            .with(CHARSETS.map(|property| format!("-J-D{property}=UTF-8")))
            .with(["-proc:none", "-encoding", charset])
            // Under -sourcepath, the module-info.java of an Eclipse project would be an error.
            .with(["-Xprefer:source", "-cp"])
            .with([&class_path])
            .with_path("-d", &classes)
            .with(files);
        let run = Job::new(&role.to_string(), &self.tool.java(), self.request.seconds)
            .with(QUICK_START)
            .with((role == Role::Copy).then_some(SHORT_RUN))
            .with([format!("-Xmx{MOST_MEMORY_GIB}g")])
            .with(CHARSETS.map(|property| format!("-D{property}={charset}")))
            .with(["-cp"])
            .with([class_path])
            .with([main_class]);
        Ok(Plan {
            file,
            builds: vec![Build { job: build, has_stand_ins: false, warnings: None }],
            run,
        })
    }
}

fn copy_java_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let path = entry?.path();
        if Language::of(&path) == Some(Language::Java) && path.is_file() {
            copy_contents(&path, &to.join(path.file_name().unwrap_or_default()))?;
        }
    }
    Ok(())
}

impl Names {
    fn of(source: &SourceFile) -> Self {
        let mut names = Self::default();
        let Some(tree) = parse(source) else { return names };
        let name = |node: Node| name_of(&source.bytes, node);
        let package = child_of_kind(tree.root_node(), "package_declaration");
        names.package = package.and_then(|it| Some(text(&source.bytes, it.named_child(0)?)));
        for class in children(tree.root_node()) {
            let is_public = has_modifier(class, "public");
            if is_public {
                names.public_class = name(class);
            }
            let mut members = children_in(class, "body").into_iter().flat_map(children);
            let has_main = members.any(|member| name(member).as_deref() == Some("main"));
            let is_named_as_file = name(class).is_some_and(|it| source.file_name == it + ".java");
            if has_main && (is_public || is_named_as_file || names.main_class.is_none()) {
                names.main_class = name(class);
            }
        }
        names
    }
}
