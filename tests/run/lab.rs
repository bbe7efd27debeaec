//! A student's folder, with one program in it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::OnceLock;

use serde_json::Value;
use tempfile::TempDir;

pub const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// It has a temporary folder inside, which must end up empty.
pub struct Lab {
    pub folder: TempDir,
    pub file: &'static str,
    entries: usize,
}

/// The JSON report, and the exit code.
pub struct Report {
    pub code: i32,
    pub json: Value,
}

impl Lab {
    /// `None` if this file's language cannot be run here.
    pub fn new(file: &'static str, source: impl AsRef<[u8]>) -> Option<Self> {
        is_installed(file).then(|| Self::unchecked(file, source))
    }

    pub fn unchecked(file: &'static str, source: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Self { folder, file, entries: 0 }.with(file, source)
    }

    pub fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(QUEENS);
        command.current_dir(&self.folder);
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.folder.path().join("tmp"))));
        command.args(["run", "--locale", "en", self.file]).args(flags.split_whitespace());
        command
    }

    pub fn run(&self, flags: &str) -> Output {
        let output = self.command(flags).output().unwrap();
        assert!(self.has_no_new_files(), "{} left files behind", self.file);
        output
    }

    pub fn report(&self, flags: &str) -> Report {
        let output = self.run(&format!("--format json {flags}"));
        let json = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        Report { code: output.status.code().unwrap(), json }
    }

    /// Adds a file, in the folders that its name gives.
    pub fn with(mut self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self.entries = entries_below(self.folder.path());
        self
    }

    pub fn has_no_new_files(&self) -> bool {
        entries_below(self.folder.path()) == self.entries
    }
}

fn entries_below(folder: &Path) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| 1 + entries_below(&entry.path())).sum()
}

impl Report {
    #[track_caller]
    pub fn is(&self, code: i32, words: &str) -> &Self {
        let reason = self.json["reason"].as_str().unwrap();
        assert!(self.code == code && reason.contains(words), "{}", self.json);
        self
    }

    #[track_caller]
    pub fn has(&self, field: &str, value: impl Into<Value>) -> &Self {
        assert_eq!(self.json[field], value.into(), "{field} in {}", self.json);
        self
    }
}

/// One of our own programs, in the language of this file.
pub fn listing(file: &str, flags: &str) -> String {
    let language = if file.ends_with(".py") { "python" } else { &ending(file) };
    let mut command = Command::new(QUEENS);
    command.args(["listing", "--language", language]).args(flags.split_whitespace());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// What a run that ended in an error has said.
pub fn errors(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn ending(file: &str) -> String {
    file.rsplit('.').next().unwrap().to_lowercase()
}

fn is_installed(file: &str) -> bool {
    const EMPTY_FILES: [&str; 4] = ["empty.py", "empty.c", "empty.cpp", "Empty.java"];
    static ANSWERS: [OnceLock<bool>; 4] = [const { OnceLock::new() }; 4];
    let language = EMPTY_FILES.iter().position(|empty| ending(empty) == ending(file)).unwrap();
    *ANSWERS[language].get_or_init(|| {
        let output = Lab::unchecked(EMPTY_FILES[language], "").run("--format json");
        let message = String::from_utf8_lossy(&output.stderr);
        let is_missing = message.contains("was not found; install");
        if is_missing {
            assert!(std::env::var_os("QUEENS_TEST_ALL").is_none(), "{message}");
            // The test harness would hide what `eprintln!` writes.
            let _ = write!(
                std::io::stderr(),
                "skipping the tests of .{} files: {message}",
                ending(file)
            );
        }
        !is_missing
    })
}
