//! `queens run` with the real debuggers. The tests that need one are ignored, and `.ci/run` runs them.

#![cfg(target_os = "linux")]

#[path = "../support/pty.rs"]
mod pty;

use std::fs;
use std::process::{Command, Output};

use pty::{Pty, command, eventually, window};
use serde_json::Value;
use tempfile::TempDir;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const LANGUAGES: [(&str, &str); 3] =
    [("python", "lab.py"), ("cpp", "lab.cpp"), ("java", "Queens.java")];

/// A student's folder, with a temporary folder inside that must end up empty.
struct Lab {
    folder: TempDir,
    file: &'static str,
}

impl Lab {
    fn new(file: &'static str, source: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), source).unwrap();
        fs::create_dir(folder.path().join("tmp")).unwrap();
        Self { folder, file }
    }

    fn of_listing(language: &str, file: &'static str, flags: &str) -> Self {
        let mut listing = Command::new(QUEENS);
        listing.args(["listing", "--language", language]).args(flags.split(' '));
        Self::new(file, listing.output().unwrap().stdout)
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(QUEENS);
        command.current_dir(&self.folder).env("TMPDIR", self.folder.path().join("tmp"));
        command
            .args(["run", "--locale", "en", "--format", "json", self.file])
            .args(flags.split(' '));
        command
    }

    fn run(&self, flags: &str) -> Output {
        let output = self.command(flags).output().unwrap();
        assert!(self.is_clean());
        output
    }

    fn verdict(&self, flags: &str) -> (Option<i32>, Value) {
        let output = self.run(flags);
        let record =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        (output.status.code(), record)
    }

    fn is_clean(&self) -> bool {
        let entries = |name: &str| fs::read_dir(self.folder.path().join(name)).unwrap().count();
        (entries("."), entries("tmp"), self.processes()) == (2, 0, 0)
    }

    /// Those that are working in this folder.
    fn processes(&self) -> usize {
        let folders = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter_map(|entry| fs::read_link(entry.path().join("cwd")).ok());
        folders.filter(|folder| folder == self.folder.path()).count()
    }
}

fn errors(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn a_missing_tool_is_named_and_replay_is_offered() {
    for (file, tool) in [("lab.py", "Python 3"), ("lab.c", "GCC"), ("Lab.java", "JDK")] {
        let lab = Lab::new(file, "");
        let message = errors(&lab.command("-n 4").env("PATH", "/nowhere").output().unwrap());
        assert!(message.contains(tool) && message.contains("replay"), "{message}");
        assert!(lab.is_clean());
    }
    assert!(errors(&Lab::new("lab.rb", "").run("-n 4")).contains("replay"));
}

#[test]
#[ignore = "needs Python, GCC, gdb and a JDK"]
fn our_own_listings_pass_in_every_language() {
    for (language, file) in LANGUAGES {
        for flags in
            ["--safety flags", "--safety grid --by rows", "--safety scan --from 0 --iterative"]
        {
            let (code, record) = Lab::of_listing(language, file, &format!("-n 4 {flags}"))
                .verdict("-n 4 --seconds 60");
            assert_eq!(
                (code, &record["solutions"]),
                (Some(0), &2.into()),
                "{language} {flags}: {record}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python, GCC, gdb and a JDK"]
fn a_missing_undo_fails_at_a_step_in_every_language() {
    for (language, file) in LANGUAGES {
        let (code, record) =
            Lab::of_listing(language, file, "-n 6 --bug no-undo").verdict("-n 6 --seconds 60");
        assert_eq!(code, Some(1), "{language}: {record}");
        assert!(
            record["first_wrong_step"].is_u64() && record["line"].is_u64(),
            "{language}: {record}"
        );
    }
}

#[test]
#[ignore = "needs Python, GCC, gdb and a JDK"]
fn a_crash_has_its_line_and_a_compile_error_its_message() {
    let programs = [
        ("lab.py", "a = []\na[3] = 1\n"),
        ("lab.c", "int main(void) { int *a = 0;\n a[3] = 1;\n}\n"),
        (
            "Lab.java",
            "class Lab { public static void main(String[] s) { int[] a = {};\n a[3] = 1;\n} }\n",
        ),
    ];
    for (file, source) in programs {
        let (code, record) = Lab::new(file, source).verdict("-n 4");
        assert_eq!((code, &record["line"]), (Some(1), &2.into()), "{file}: {record}");
        let message = errors(&Lab::new(file, source.replace("= 1", "= = 1")).run("-n 4"));
        assert!(message.contains("a[3] = = 1"), "{message}");
    }
}

#[test]
#[ignore = "needs Python, GCC, gdb and a JDK"]
fn an_endless_program_is_stopped_even_if_queens_is_killed() {
    let programs = [
        ("lab.py", "while True:\n    pass\n"),
        ("lab.c", "int main(void) {\n for (;;) {}\n}\n"),
        ("Lab.java", "class Lab { public static void main(String[] s) {\n for (;;) {}\n} }\n"),
    ];
    for (file, source) in programs {
        let lab = Lab::new(file, source);
        let output = lab.command("--seconds 1").output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{file}");
        eventually(|| lab.is_clean());

        let mut queens = lab.command("--seconds 60").spawn().unwrap();
        eventually(|| lab.processes() >= 3);
        queens.kill().unwrap();
        queens.wait().unwrap();
        eventually(|| lab.is_clean());
    }
}

#[test]
#[ignore = "needs Python"]
fn the_last_step_shows_what_is_printed_after_it() {
    let lab = Lab::of_listing("python", "lab.py", "-n 4");
    let file = lab.folder.path().join(lab.file);
    fs::write(&file, fs::read_to_string(&file).unwrap() + "print('bye'.upper())\n").unwrap();
    let flags = ["run", "-n", "4", "--locale", "en", file.to_str().unwrap()];
    let mut pty = Pty::spawn(command(QUEENS, &flags), window(140, 40));
    pty.wait_for("finds 2 solutions").send("\x1b[F").wait_for("BYE");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_is_stopped_was_not_judged_whole() {
    let (code, record) = Lab::new("lab.py", "while True: print('x' * 9999)\n").verdict("-n 4");
    assert_eq!((code, &record["whole"]), (Some(2), &false.into()), "{record}");
}

#[test]
#[ignore = "needs Python"]
fn endless_recursion_is_reported_in_the_programs_own_terms() {
    let (code, record) = Lab::new("lab.py", "def f(k):\n    f(k + 1)\nf(0)\n").verdict("-n 4");
    assert_eq!(code, Some(1));
    assert!(record["reason"].as_str().unwrap().ends_with("depth exceeded"), "{record}");
}

#[test]
#[ignore = "needs Python"]
fn the_app_shows_the_program_and_steps_through_it() {
    let lab = Lab::of_listing("python", "lab.py", "-n 4 --safety scan");
    let file = lab.folder.path().join(lab.file);
    let flags = ["run", "-n", "4", "--locale", "en", file.to_str().unwrap()];
    let mut pty = Pty::spawn(command(QUEENS, &flags), window(140, 40));
    pty.wait_for("lab.py").wait_for("finds 2 solutions");
    pty.send("\x1b[B").wait_for("(2,1)").send("f\x1b[C").wait_for("has run");
    pty.send("q").wait_until_restored();
}
