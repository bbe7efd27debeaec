//! A file as a student has saved it gets the verdict of a clean one. 4×4 has two solutions.

use crate::lab::{Lab, errors, listing};

#[track_caller]
fn is_recorded_and_passes(lab: &Lab) {
    lab.report("-n 4").is(0, "both solutions").has("search", "correct").has("solutions", 2);
}

#[test]
fn the_name_of_a_file_does_not_matter() {
    for file in ["LAB.CPP", "2026001_张三.java", "张三 (1).cpp", "作业/Lab.JAVA"] {
        let Some(lab) = Lab::new(file, listing(file, "-n 4")) else { continue };
        is_recorded_and_passes(&lab);
    }
}

#[test]
fn errors_have_the_students_own_name_for_the_file() {
    let source = "public class Main { public static void main(String[] s) {\n s[3] = null;\n} }\n";
    let Some(lab) = Lab::new("hand-in.java", source) else { return };
    let report = lab.report("");
    report.is(1, "crashed").has("line", 2);
    assert!(report.json["stderr"].as_str().unwrap().contains("(hand-in.java:2)"));
    for (file, source) in [("hand-in.java", "public class Main {\n main\n}"), ("b.c", "\nmain x")] {
        let Some(lab) = Lab::new(file, source) else { continue };
        let message = errors(&lab.run("--format text"));
        assert!(message.contains(&format!("\n{file}:2:")) && !message.contains("tmp"), "{message}");
    }
}

#[test]
fn a_header_a_class_or_a_module_beside_the_file_is_found() {
    let java = listing("a.java", "-n 4").replace("solve(1);", "solve(Start.FIRST);");
    let programs = [
        (
            "own/lab.cpp",
            format!("#include \"start.h\"\n{}", listing("a.cpp", "-n 4")),
            ("own/start.h", "enum { FIRST = 1 };"),
        ),
        (
            "own/lab.py",
            listing("a.py", "-n 4").replace("\nsolve(", "\nfrom start import FIRST\nsolve("),
            ("own/start.py", "FIRST = 1"),
        ),
        (
            "src/lab/one/Queens.java",
            format!("package lab.one;\n{java}"),
            ("src/lab/one/Start.java", "package lab.one; class Start { static int FIRST = 1; }"),
        ),
    ];
    for (file, source, (other, text)) in programs {
        let Some(lab) = Lab::new(file, source.replace("solve(1)", "solve(FIRST)")) else {
            continue;
        };
        is_recorded_and_passes(&lab.with(other, text));
    }
}
