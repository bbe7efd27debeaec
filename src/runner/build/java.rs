//! How Java is compiled and run.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tree_sitter::Node;

use super::launcher::{Launcher, Role};
use crate::runner::leetcode::JAVA_MAIN_CLASS;
use crate::runner::parse::{
    child_of_kind, children, children_in, has_modifier, name_of, parse, text,
};
use crate::runner::source::SourceFile;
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
    pub(super) fn java(&self, role: Role, codes: &[Vec<u8>]) -> Result<Plan> {
        let main = self.sources.main();
        let Names { package, public_class, mut main_class } = Names::of(main);
        // The compiler wants a file to have the name of its public class.
        let stem = public_class.unwrap_or_else(|| "QueensSource".to_owned());
        let file = self.write(format!("{role}/{stem}.java"), &codes[0])?;
        let mut compiled = vec![file.clone()];
        let mut files = vec![(file, main.file_name.clone())];
        // The compiler takes from here the helpers that it needs. It looks for the classes of the
        // package `a.b` in a folder `a/b`, which a student may not have handed in.
        let classes = PathBuf::from(format!("{role}-classes"));
        fs::create_dir(self.workspace.join(&classes))?;
        for (helper, code) in self.sources.helpers().iter().zip(&codes[1..]) {
            let mut path = classes.clone();
            path.extend(Names::of(helper).package.iter().flat_map(|it| it.split('.')));
            path.push(Path::new(&helper.file_name).with_extension("java"));
            files.push((self.write(path, code)?, helper.file_name.clone()));
        }
        if main.call.is_some() {
            compiled.extend(self.write_runtime(&[LEETCODE])?);
            main_class = Some(JAVA_MAIN_CLASS.to_owned());
        }
        if role == Role::Copy {
            compiled.extend(self.write_runtime(RECORDER)?);
        }
        // A class that is already compiled is found where it is.
        let mut own_root = self.source_folder()?;
        let mut main_class = main_class.unwrap_or(stem);
        if let Some(package) = package {
            main_class = format!("{package}.{main_class}");
            for _ in package.split('.') {
                own_root.pop();
            }
        }
        let separator = OsStr::new(if cfg!(windows) { ";" } else { ":" });
        let class_path = |first: &Path| [first.as_os_str(), own_root.as_os_str()].join(separator);
        // This charset has a character for every byte, so text that was not decoded is kept whole.
        let is_decoded = self.sources.files.iter().all(|file| file.is_decoded);
        let charset = if is_decoded { main.encoding.name() } else { "ISO-8859-1" };
        let build = self
            .compiler(&format!("{role}-build"))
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
            .with([class_path(&classes)])
            .with_path("-d", &classes)
            .with(compiled);
        // Java on Windows cannot open a name that the system's language has no characters for.
        let start = if self.has_own_folder(role) { Path::new("..") } else { self.workspace };
        let run = Job::new(&role.to_string(), &self.tool.java(), self.request.seconds)
            .with(QUICK_START)
            .with((role == Role::Copy).then_some(SHORT_RUN))
            .with([format!("-Xmx{MOST_MEMORY_GIB}g")])
            .with(CHARSETS.map(|property| format!("-D{property}={charset}")))
            .with(["-cp"])
            .with([class_path(&start.join(classes))])
            .with([main_class]);
        Ok(Plan { files, builds: vec![Build { job: build, note: None, warnings: None }], run })
    }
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
