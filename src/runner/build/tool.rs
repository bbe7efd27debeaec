//! Finding the compiler or the interpreter that a student already has.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use crate::messages::Message;
use crate::runner::source::{Language, PerLanguage};
use crate::runner::supervise::Job;

/// On Windows, python.org's installer adds only `py`, and `python` is then a stub for the Store.
const PYTHONS: &[&str] =
    if cfg!(windows) { &["py -3", "python", "python3"] } else { &["python3", "python"] };

pub struct Tool {
    language: Language,
    /// As it would be typed.
    name: String,
    path: PathBuf,
    options: Vec<String>,
}

impl Tool {
    pub fn find(language: Language) -> Result<Self, Message> {
        let (variable, usual): (Option<&str>, &[&str]) = match language {
            Language::Python => (None, PYTHONS),
            Language::C => (Some("CC"), &["gcc", "clang", "cc"]),
            Language::Cpp => (Some("CXX"), &["g++", "clang++", "c++"]),
            Language::Java => (None, &["javac"]),
        };
        let chosen = variable.and_then(|name| std::env::var(name).ok());
        let names = match chosen.as_deref().map(str::trim) {
            Some(name) if !name.is_empty() => &[name],
            _ => usual,
        };
        let found = names.iter().find_map(|name| Self::named(name, language));
        found.ok_or_else(|| missing(names[0], language))
    }

    /// `name` is a path, which may have spaces, or else a command with its options.
    fn named(name: &str, language: Language) -> Option<Self> {
        let mut words =
            if Path::new(name).is_file() { vec![name] } else { name.split_whitespace().collect() };
        let path = which::which(words.remove(0)).ok()?;
        let options = words.into_iter().map(str::to_owned).collect();
        Some(Self { language, name: name.to_owned(), path, options })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A job that starts this tool.
    pub fn job(&self, name: &str, seconds: u32) -> Job {
        Job::new(name, &self.path, seconds).with(&self.options)
    }

    /// On a Mac, `gcc` and `g++` are clang too.
    pub fn is_clang(&self) -> bool {
        self.version().is_some_and(|it| it.contains("clang"))
    }

    pub fn is_jdk_8(&self) -> bool {
        self.language == Language::Java && self.version().is_some_and(|it| it.contains("javac 1.8"))
    }

    /// The `java` of the same JDK as this `javac`. The one on the path may be older.
    pub fn java(&self) -> PathBuf {
        // On Windows that would give a form of path that Java cannot start from.
        let javac = if cfg!(unix) { self.path.canonicalize().ok() } else { None };
        let folder = javac.as_ref().unwrap_or(&self.path).parent();
        which::which_in("java", folder, ".").unwrap_or_else(|_| "java".into())
    }

    /// macOS and Windows have stubs in place of tools that are not installed. A stub's complaint
    /// must not be taken for a fault in the program.
    pub fn check(&self) -> Result<(), Message> {
        self.version().map(|_| ()).ok_or_else(|| missing(&self.name, self.language))
    }

    /// What it says of itself. It is asked only once.
    fn version(&self) -> Option<&'static str> {
        static VERSIONS: PerLanguage<OnceLock<Option<String>>> = [const { OnceLock::new() }; _];
        VERSIONS[self.language as usize].get_or_init(|| self.ask_for_version()).as_deref()
    }

    fn ask_for_version(&self) -> Option<String> {
        // Without its first option, Java leaves a folder in the temporary one.
        let options: &[&str] = match self.language {
            Language::Java => &["-J-XX:-UsePerfData", "-version"],
            _ => &["--version"],
        };
        let mut command = Command::new(&self.path);
        let output =
            command.args(&self.options).args(options).stdin(Stdio::null()).output().ok()?;
        let text = [output.stdout, output.stderr].concat();
        output.status.success().then(|| String::from_utf8_lossy(&text).into_owned())
    }
}

fn missing(name: &str, language: Language) -> Message {
    let package = match language {
        Language::Python => "Python 3",
        Language::C | Language::Cpp => "GCC / clang",
        Language::Java => "JDK 8+",
    };
    msg!(error_missing_tool, name = name.to_owned(), package)
}
