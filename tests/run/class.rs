//! A whole class in one command. 4×4 has two solutions.

use std::process::Output;

use serde_json::Value;

use crate::helpers::PROGRAMS;
use crate::lab::{Lab, errors, listing};

/// The folder `class`, with one right program in it. `None` without Python.
fn class() -> Option<Lab> {
    let mut lab = Lab::new("class/1_张三.py", listing("a.py", "-n 4"))?;
    lab.file = "class";
    Some(lab)
}

fn stdout(output: &Output) -> String {
    String::from_utf8(output.stdout.clone()).unwrap()
}

fn rows(output: &Output) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&output.stdout[..]);
    let rows = reader.deserialize::<Vec<String>>().map(Result::unwrap);
    rows.map(|row| row.iter().map(|field| field.replace('\\', "/")).collect()).collect()
}

#[test]
fn each_program_gets_a_row_and_a_bad_one_costs_only_its_own() {
    let Some(lab) = class() else { return };
    let lab = lab
        .with("class/0_hangs.py", "import time\ntime.sleep(600)")
        .with("class/2/src/crash.PY", "a = []\na[3] = 1\n")
        .with("class/3_floods.py", "while True: print('x' * 9999)")
        .with("class/4_syntax.py", "\n\nif:")
        .with("class/5_undo.py", listing("a.py", "-n 6 --bug no-undo"));
    let output = lab.run("--seconds 5 --format csv");
    let rows = rows(&output);
    assert_eq!(rows[0], ["file", "verdict", "reason", "line", "n", "note", "search", "solutions"]);
    let expected = [
        ["class/0_hangs.py", "cannot tell", "did not end in time", ""],
        ["class/1_张三.py", "pass", "both solutions", ""],
        ["class/2/src/crash.PY", "fail", "IndexError", "2"],
        ["class/3_floods.py", "cannot tell", "16 MiB", "1"],
        ["class/4_syntax.py", "cannot tell", "does not compile", "3"],
    ];
    assert_eq!((output.status.code(), rows.len()), (Some(2), 7));
    for (row, [file, verdict, reason, line]) in rows[1..].iter().zip(expected) {
        assert_eq!([&row[0], &row[1], &row[3]], [file, verdict, line]);
        assert!(row[2].contains(reason), "{row:?}");
    }
}

#[test]
fn the_exit_code_is_the_worst_verdict() {
    let Some(lab) = class() else { return };
    assert_eq!(lab.run("").status.code(), Some(0));
    let lab = lab.with("class/wrong.py", "print(1, 2, 3, 4)");
    let output = lab.run("-n 4");
    assert_eq!(output.status.code(), Some(1));
    assert!(stdout(&output).ends_with("2 files: 1 passed, 1 failed, 0 to look at\n"));
    let output = lab.run("-n 4 missing");
    assert_eq!(output.status.code(), Some(2));
    assert!(stdout(&output).contains("\nmissing: CANNOT TELL: "));
}

#[test]
fn every_format_has_the_same_rows_in_either_language() {
    let Some(lab) = class() else { return };
    let lab = lab.with("＝1+1.py", "print 1");
    let run = |flags: &str| {
        let mut command = std::process::Command::new(crate::lab::QUEENS);
        command.current_dir(&lab.folder).args(["run", "--locale", "zh", "class", "＝1+1.py"]);
        command.args(flags.split_whitespace()).output().unwrap()
    };
    let csv = rows(&run("--format csv"));
    assert_eq!(
        csv[1][1..],
        ["pass", "搜索过程正确。程序输出了全部 2 个解。", "", "4", "", "correct", "2"]
    );
    assert_eq!(csv[2][0], "'＝1+1.py");
    let excel = run("--format excel");
    assert!(stdout(&excel).starts_with("\u{feff}\"file\",") && rows(&excel)[1..] == csv[1..]);
    let json = stdout(&run("--format json"));
    let text = stdout(&run(""));
    assert_eq!(json.lines().count(), 2);
    for ((json, text), row) in json.lines().zip(text.lines()).zip(&csv[1..]) {
        let record: Value = serde_json::from_str(json).unwrap();
        assert_eq!([&record["verdict"], &record["reason"]], [&row[1], &row[2]]);
        assert!(text.contains(&row[2]), "{text}");
    }
    assert!(text.contains("按 4×4 棋盘判断"), "{text}");
}

#[test]
fn files_that_are_not_programs_are_named_and_never_run() {
    let Some(lab) = class() else { return };
    let others = [
        "Debug/lab.obj",
        "Makefile",
        "__MACOSX/._lab.py",
        "b/report.DOCX",
        "b/stdafx.cpp",
        "b/venv/Lib/pip.py",
        "b/venv/pyvenv.cfg",
    ];
    let lab = others.iter().fold(lab, |lab, name| lab.with(&format!("class/{name}"), "?"));
    let lab = lab.with("class/b/lab.py", listing("a.py", "-n 4"));
    let named = "These are not programs, and were left out:
  class/Debug
  class/Makefile
  class/__MACOSX
  class/b/report.DOCX
  class/b/stdafx.cpp
  class/b/venv/Lib
  class/b/venv/pyvenv.cfg
";
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\\', "/");
    let output = lab.run("");
    assert!(output.status.success() && text(&output.stdout).ends_with(named), "{output:?}");
    let output = lab.run("--format csv");
    assert_eq!((rows(&output).len(), &*text(&output.stderr)), (3, named));

    let mut empty = Lab::unchecked("class/report.docx", "");
    empty.file = "class";
    assert!(errors(&empty.run("")).contains("no program was found"));
}

/// The file, the verdict and the reason of each row.
fn marks(lab: &Lab) -> Vec<String> {
    rows(&lab.run("-n 4 --format csv"))[1..].iter().map(|row| row[..3].join(" ")).collect()
}

#[track_caller]
fn assert_marks(lab: &Lab, expected: &[&str]) {
    let marks = marks(lab);
    let is_as_expected =
        |(mark, start): (&String, &&str)| mark.starts_with(&format!("class/{start}"));
    assert!(
        marks.len() == expected.len() && marks.iter().zip(expected).all(is_as_expected),
        "{marks:#?}"
    );
}

#[test]
fn each_student_gets_one_row() {
    let Some(mut lab) = class() else { return };
    for files in PROGRAMS {
        if Lab::new(files[0].0, "").is_none() {
            return;
        }
        for (name, text) in files {
            lab = lab.with(&format!("class/{name}"), text);
        }
    }
    let lab = lab
        .with("class/c/docs/report.pdf", "")
        .with("class/py.zip", "")
        .with("class/wang.RAR", "")
        .with("class/zhao/src/report.docx", "");
    assert_marks(
        &lab,
        &[
            "1_张三.py pass",
            "c/src/main.c pass",
            "cpp/main.cpp pass",
            "java/Main.java pass",
            "py/main.py pass",
            "wang.RAR cannot tell This is an archive",
            "zhao cannot tell This folder has no program",
        ],
    );
}

#[test]
fn a_folder_with_no_program_is_found_in_a_section_too() {
    let Some(lab) = class() else { return };
    let lab = lab
        .with("class/a/li/lab.py", listing("a.py", "-n 4"))
        .with("class/a/wang/lab.py", listing("a.py", "-n 4"))
        .with("class/a/zhao/lab.txt", "");
    assert_marks(&lab, &["1_", "a/li/lab.py pass", "a/wang/lab.py pass", "a/zhao cannot tell"]);
}

#[test]
fn in_one_folder_no_classmate_is_taken_for_a_helper() {
    let (Some(lab), Some(_), Some(_)) = (class(), Lab::new("a.cpp", ""), Lab::new("a.java", ""))
    else {
        return;
    };
    // The listings have arrays named `a` and `b`.
    let with_vector = listing("a.cpp", "-n 4")
        .replace("solve(1);", "int n = 4; std::vector<int> q(n); solve(1);");
    let lab = lab
        .with("class/a.cpp", format!("#include <vector>\n{with_vector}"))
        .with("class/a.java", listing("a.java", "-n 4"))
        .with("class/b.cpp", "int q[4];\nvoid solve(int row) {}")
        .with("class/b.java", "class b {}")
        .with("class/one.py", "import two")
        .with("class/two.py", "import one")
        .with("class/x.py", "import y")
        .with("class/y.py", listing("a.py", "-n 4"));
    let no_main = ["b.cpp cannot tell It has no main", "b.java cannot tell It has no main"];
    let python = ["one.py cannot tell", "two.py cannot tell", "x.py pass", "y.py pass"];
    assert_marks(&lab, &[&["1_", "a.cpp pass", "a.java pass"], &no_main[..], &python].concat());
}

#[test]
fn a_broken_tool_is_blamed_once_and_no_student_is() {
    // The first cannot compile, and the second cannot run what it has compiled.
    let cases = [("a.cpp", "CXX", "g++ -nostdinc"), ("a.java", "JAVA_TOOL_OPTIONS", "-Xms3g")];
    for (file, variable, value) in cases {
        let (Some(mut lab), Some(_)) = (class(), Lab::new(file, "")) else { continue };
        for name in ["a", "b"].map(|name| format!("class/{name}/{file}")) {
            lab = lab.with(&name, listing(&name, "-n 4"));
        }
        let output = lab.command("--format csv").env(variable, value).output().unwrap();
        let rows = rows(&output);
        assert_eq!(rows[1][1], "pass");
        assert!(rows[2..].iter().all(|row| row[2].starts_with("It was not marked")), "{rows:?}");
        assert_eq!(errors(&output).matches("known to be right").count(), 1, "{output:?}");
    }
}

#[test]
fn each_program_has_a_folder_of_its_own_with_its_input_files() {
    let Some(mut lab) = class() else { return };
    // `Lab::run` fails if a file is left behind.
    let files = "import os
assert not os.path.exists('out.txt') and open('in.txt').read() == 'mine'
open('out.txt', 'w').close()
open(os.path.join(os.path.dirname(__file__), 'log.txt'), 'w').close()
import beside
";
    for name in ["a", "b", "c"] {
        lab = lab.with(&format!("class/{name}.py"), listing("a.py", "-n 4") + files);
    }
    let lab = lab.with("class/in.txt", "mine").with("class/beside/__init__.py", "");
    assert!(stdout(&lab.run("")).contains("4 files: 4 passed"));
}

#[test]
fn a_classmates_file_does_not_replace_a_module_of_python() {
    let Some(lab) = class() else { return };
    let lab = lab.with("class/json.py", "raise SystemExit(3)");
    assert!(stdout(&lab.run("")).contains(".py: pass: The search is correct."));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_keeps_the_rows_behind_a_program_that_hangs() {
    use crate::pty::{Pty, command, eventually, window};

    let Some(lab) = class() else { return };
    if std::thread::available_parallelism().unwrap().get() == 1 {
        return;
    }
    let lab = lab.with("class/0_hangs.py", "import time\ntime.sleep(600)");
    let mut queens = command(crate::lab::QUEENS, &["run", "--seconds", "600", "class"]);
    queens.cwd(lab.folder.path());
    queens.env("TMPDIR", lab.folder.path().join("tmp"));
    let mut pty = Pty::spawn(queens, window(120, 24));
    pty.wait_for(" 1/2").send("\x03").wait_for(".py: pass").wait_for("stopped after 1 of 2");
    assert_eq!(pty.child.wait().unwrap().exit_code(), 2);
    eventually(|| lab.has_no_new_files());
}
