//! Programs that do not simply finish.

use crate::lab::{Lab, errors, listing};

#[test]
fn a_missing_tool_is_named_and_replay_is_offered() {
    for (file, tool) in [("lab.py", "Python 3"), ("lab.c", "GCC"), ("Lab.java", "JDK")] {
        let lab = Lab::unchecked(file, "");
        let mut command = lab.command("--format json");
        let message = errors(&command.env("PATH", "/nowhere").env_remove("CC").output().unwrap());
        assert!(message.contains(tool) && message.contains("replay"), "{message}");
    }
    assert!(errors(&Lab::unchecked("lab.rb", "").run("--format json")).contains("replay"));
}

#[test]
fn the_compiler_can_be_chosen() {
    for (file, variable) in [("lab.c", "CC"), ("lab.cpp", "CXX")] {
        let output = Lab::unchecked(file, "")
            .command("--format json")
            .env(variable, "own-compiler")
            .output();
        assert!(errors(&output.unwrap()).contains("own-compiler"));
    }
}

#[test]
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
        let Some(lab) = Lab::new(file, source) else { continue };
        lab.report("").is(1, "crashed").has("line", 2);
        let message =
            errors(&Lab::unchecked(file, source.replace("= 1", "= = 1")).run("--format json"));
        assert!(message.contains("a[3] = = 1"), "{message}");
    }
}

#[test]
fn endless_recursion_is_a_crash_on_the_line_of_the_call() {
    let programs = [
        ("lab.py", "def f(k):\n    f(k + 1)\nf(0)\n"),
        ("lab.c", "void f(int k) {\n f(k + 1);\n}\nint main(void) { f(0); }\n"),
        ("Lab.java", "class Lab { public static void main(String[] s) {\n main(s);\n} }\n"),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        let report = lab.report("");
        report.is(1, "crashed").has("line", 2);
        if file == "lab.py" {
            assert!(report.json["reason"].as_str().unwrap().ends_with("depth exceeded"));
        }
    }
}

#[test]
fn an_error_exit_never_passes_and_its_stderr_is_shown_as_text() {
    let source = listing("lab.py", "-n 4") + "raise SystemExit('no good\\x1b[2J')\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 4").is(2, "exit code 1").has("answer", "complete");
    let report = String::from_utf8(lab.run("-n 4 --format text").stdout).unwrap();
    assert!(report.contains("no good") && !report.contains('\u{1b}'), "{report}");
}

#[test]
fn what_the_computer_lacks_is_not_the_programs_fault() {
    let two_numbers = "#include <stdio.h>\nint main(void) { int a = 0, b = 0;\n scanf(\"%d %d\", &a, &b);\n printf(\"Total: %d\", b);\n}";
    let programs = [
        ("lab.py", "import no_such_module", "Install"),
        ("lab.py", "open('no such file')", "folder"),
        ("lab.py", "line = input()\nrows, columns = line.split()", "--input"),
        ("lab.py", "import sys\nn = int(sys.argv[1])", "after --"),
        ("lab.c", two_numbers, "--input"),
        (
            "Lab.java",
            "class Lab { public static void main(String[] args) {\n int n = Integer.parseInt(args[0]);\n} }",
            "after --",
        ),
    ];
    for (file, source, remedy) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        lab.report("").is(2, remedy);
    }
}

#[test]
fn a_program_that_never_ends_is_stopped() {
    // Its state never repeats, so it may only be slow.
    let Some(lab) = Lab::new("lab.py", "n = 0\nwhile True:\n    n += 1\n") else { return };
    lab.report("--seconds 1").is(2, "--seconds").has("whole", false);
    Lab::unchecked("lab.py", "while True: print('x' * 9999)\n")
        .report("")
        .is(2, "16 MiB")
        .has("whole", false);
}

#[test]
fn memory_is_limited() {
    // macOS would compress equal bytes, and does not count what it has compressed.
    let source = "import os\nblock = os.urandom(1_000_000)\n\
                  kept = [block * 100 for _ in range(30)]\nwhile True: pass\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("--seconds 120").is(2, "2 GiB");
}

#[test]
fn each_input_flag_is_one_line() {
    let asks = "first = int(input())\nsecond = int(input())\nassert (first, second) == (4, -1)\n";
    let source = listing("lab.py", "-n 4") + asks;
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 4").is(2, "an --input for each line");
    lab.report("-n 4 --input 4 --input -1").is(0, "both solutions");
}

#[test]
fn with_no_terminal_it_prints_and_exits() {
    let Some(lab) = Lab::new("lab.py", listing("lab.py", "-n 4")) else { return };
    let output = lab.run("");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(output.stdout, lab.run("--format text").stdout);
    let refused = Lab::unchecked("lab.py", "def solve(:").run("");
    assert!(crate::lab::errors(&refused).contains("does not compile, at line 1"));
}

#[test]
fn a_program_that_leaves_a_child_has_ended() {
    let child = "import subprocess, sys\n\
                 subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])\n";
    let Some(lab) = Lab::new("lab.py", listing("lab.py", "-n 4") + child) else { return };
    lab.report("-n 4").is(0, "both solutions");
}

#[test]
fn the_line_is_that_of_the_error_and_not_of_a_warning_before_it() {
    let source = "class Lab { public static void main(String[] s) {\n\
                  System.out.printf(\"%s\", null);\n missing();\n} }\n";
    let Some(lab) = Lab::new("Lab.java", source) else { return };
    let message = errors(&lab.run("--format text"));
    assert!(message.contains("at line 3: ") && message.contains("Lab.java:2:"), "{message}");
}

#[test]
fn java_that_gets_null_for_a_line_lacks_input() {
    let source = "import java.io.*;
        class Lab { public static void main(String[] s) throws Exception {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            String size = in.readLine(), name = in.readLine();
            System.out.println(name.trim());
        } }";
    let Some(lab) = Lab::new("Lab.java", source) else { return };
    lab.report("").is(2, "an --input for each line");
}

#[test]
fn code_for_a_later_java_runs_or_the_jdk_is_named() {
    let source = listing("a.java", "-n 4").replace("solve(1);", "var first = 1; solve(first);");
    let Some(lab) = Lab::new("a.java", source) else { return };
    let output = lab.run("-n 4 --format text");
    assert!(output.status.success() || errors(&output).contains("has JDK 8"), "{output:?}");
}
