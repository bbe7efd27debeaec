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
            format!("package lab.one; import util.Start;\n{java}"),
            (
                "src/util/Start.java",
                "package util; public class Start { public static int FIRST = 1; }",
            ),
        ),
        (
            "own/Queens.java",
            format!("package lab.one;\n{java}"),
            ("own/Start.java", "package lab.one; class Start { static int FIRST = 1; }"),
        ),
    ];
    for (file, source, (other, text)) in programs {
        let Some(lab) = Lab::new(file, source.replace("solve(1)", "solve(FIRST)")) else {
            continue;
        };
        is_recorded_and_passes(
            &lab.with(other, text).with("src/module-info.java", "module lab {}"),
        );
    }
}

#[test]
fn a_byte_order_mark_and_line_endings_do_not_matter() {
    for file in ["lab.cpp", "Queens.java", "lab.py"] {
        let text = listing(file, "-n 4 --locale zh");
        let mut saved = vec![format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()];
        saved.push(text.replace('\n', "\r").into());
        if file != "lab.py" {
            saved.push(utf16(&text));
            saved.push(gbk(&format!("{text}\u{1a}").replace('\n', "\r")));
        }
        for bytes in saved {
            let Some(lab) = Lab::new(file, bytes) else { continue };
            is_recorded_and_passes(&lab);
        }
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into()
}

/// A search of 4×4 in C or Java, which runs `print` for each solution and `last` at its end.
fn program(file: &str, print: &str, last: &str) -> Vec<u8> {
    let search = format!(
        "static void solve(int r) {{ // 放置皇后
            if (r == 4) {{ count++; {print} return; }}
            for (int c = 0; c < 4; c++) {{
                int i = 0;
                while (i < r && q[i] != c && q[i] - i != c - r && q[i] + i != c + r) i++;
                if (i == r) {{ q[r] = c; solve(r + 1); }}
            }}
        }}"
    );
    gbk(&if file.ends_with(".c") {
        format!(
            "#include <stdio.h>\nint q[4], count;\n{search}\nint main(void) {{ solve(0); {last} }}"
        )
    } else {
        let main = format!("public static void main(String[] s) {{ solve(0); {last} }}");
        format!("class Lab {{ static int q[] = new int[4], count;\n{search}\n{main} }}")
            .replace("printf", "System.out.printf")
    })
}

fn grid(queen: &str, empty: &str) -> String {
    format!(
        r#"printf("第%d个解:\n", count);
        for (int i = 0; i < 16; i++) {{
            printf(q[i / 4] == i % 4 ? "{queen}" : "{empty}");
            if (i % 4 == 3) printf("\n");
        }}"#
    )
}

#[test]
fn boards_of_gbk_symbols_need_the_flag() {
    for file in ["lab.c", "Lab.java"] {
        let Some(lab) = Lab::new(file, program(file, &grid("●", "○"), "")) else { continue };
        lab.report("-n 4 --encoding gbk").is(0, "both solutions").has("search", "correct");
        lab.report("-n 4").is(2, "--encoding gbk");
        // Half of each board is lost, so this is neither read nor taken for a wrong board.
        let lab = Lab::unchecked(file, program(file, &grid("Q", "□"), ""));
        lab.report("-n 4").is(2, "--encoding gbk");
    }
}

#[test]
fn gbk_in_comments_and_labels_changes_no_verdict() {
    let total = r#"printf("共有%d种解法\n用时15毫秒\n", count);"#;
    for file in ["lab.c", "Lab.java"] {
        let Some(lab) = Lab::new(file, program(file, &grid("Q", "."), total)) else { continue };
        is_recorded_and_passes(&lab);
        Lab::unchecked(file, program(file, "", total)).report("-n 4").is(0, "the right total");
        let first_column = grid("Q", ".").replace("q[i / 4] ==", "0 ==");
        Lab::unchecked(file, program(file, &first_column, "")).report("-n 4").is(1, "wrong board");
    }
}

#[test]
fn a_wrong_total_in_gbk_does_not_pass() {
    let source = program("lab.c", &grid("Q", "."), r#"printf("共有%d种解法\n", count + 1);"#);
    let Some(lab) = Lab::new("lab.c", source) else { return };
    // The label of the last solution has the right number, but is no total.
    let labelled = Lab::unchecked("lab.c", program("lab.c", &grid("Q", "."), ""));
    for flag in ["", "--encoding gbk"] {
        lab.report(&format!("-n 4 {flag}")).is(1, "a total of 3");
        labelled.report(&format!("-n 4 --total {flag}")).is(1, "is required");
    }
}

#[test]
fn a_gbk_character_that_ends_in_a_backslash_escapes_nothing() {
    let last = "// 運\nprintf(\"運\"); printf(\"\\nTotal: %d\", count);";
    let Some(lab) = Lab::new("lab.c", program("lab.c", "", last)) else { return };
    lab.report("-n 4 --encoding gbk").is(0, "the right total");
    assert!(errors(&lab.run("-n 4 --format text")).contains("--encoding"));
}

#[test]
fn a_compile_error_has_its_line_and_no_spelled_out_tab() {
    let programs = [
        ("lab.c", "int main(void) {\n\treturn\tmissing;\n}\n"),
        ("Lab.java", "class Lab { static int main() {\n\treturn\tmissing;\n} }\n"),
        ("lab.py", "def main():\n\treturn\t= missing\n"),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        let message = errors(&lab.run("--format text"));
        assert!(message.contains("does not compile, at line 2: "), "{message}");
        assert!(message.contains("missing") && !message.contains("u0009"), "{message}");
    }
}

#[test]
fn python_2_is_named() {
    let programs = ["print 'a'\n", "if 1:\n\tx = 1\n        print x\n", "xrange(8)", "raw_input()"];
    for source in programs {
        let Some(lab) = Lab::new("lab.py", source) else { return };
        assert!(errors(&lab.run("--format text")).contains("This is Python 2"), "{source}");
    }
    for source in ["print(“a”)\n", "print（1）\n", "print (1) 2\n"] {
        let message = errors(&Lab::unchecked("lab.py", source).run("--format text"));
        assert!(message.contains("does not compile, at line 1"), "{message}");
    }
}

#[test]
fn a_file_that_python_refuses_does_not_pass() {
    let text = listing("lab.py", "-n 4") + "print('完')\n";
    for (bytes, flags) in [(gbk(&text), ""), (gbk(&text), "--encoding gbk"), (utf16(&text), "")] {
        let Some(lab) = Lab::new("lab.py", bytes) else { return };
        assert!(errors(&lab.run(&format!("--format text {flags}"))).contains("Save it as UTF-8"));
    }
    is_recorded_and_passes(&Lab::unchecked("lab.py", gbk(&format!("# coding: gbk\n{text}"))));
}

#[test]
fn commands_for_the_console_neither_wait_nor_spoil_the_output() {
    let print = r#"printf("%d %d %d %d", q[0], q[1], q[2], q[3]); system("PAUSE"); system("cls");"#;
    let c = [b"#include <stdlib.h>\n", &program("lab.c", print, r#"system("chcp 936");"#)[..]];
    let python = listing("lab.py", "-n 4") + "import os\nos.system('pause > nul')\n";
    for (file, source) in
        [("lab.c", c.concat()), ("lab.cpp", c.concat()), ("lab.py", python.into())]
    {
        let Some(lab) = Lab::new(file, source) else { continue };
        lab.report("-n 4").is(0, "both solutions").has("search", "correct").has("stderr", "");
    }
}

#[test]
fn any_other_command_is_run() {
    let c = "#include <stdlib.h>\nint main(void) { system(\"echo 1 2 3 4\"); }";
    for (file, source) in [("lab.c", c), ("lab.py", "import os\nos.system('echo 1 2 3 4')")] {
        let Some(lab) = Lab::new(file, source) else { continue };
        lab.report("-n 4").is(1, "a wrong board");
    }
}

#[test]
fn a_utf8_file_keeps_its_newlines_when_the_whole_class_is_given_as_gbk() {
    let source = "#include <stdio.h>\nint main(void) { fputs(\"解\\nend\", stderr); }";
    let Some(lab) = Lab::new("lab.c", source) else { return };
    let report = lab.report("-n 4 --encoding gbk");
    assert!(report.json["stderr"].as_str().unwrap().ends_with("\nend"), "{}", report.json);
}

#[test]
fn a_compile_error_names_the_flag_only_if_undecoded_code_may_be_its_cause() {
    let Some(lab) = Lab::new("Lab.java", program("Lab.java", "char queen = '●';", "")) else {
        return;
    };
    assert!(errors(&lab.run("--format text")).contains("--encoding"));
    assert_eq!(lab.report("-n 4 --encoding gbk").json["search"], "correct");
    let lab = Lab::unchecked("Lab.java", program("Lab.java", "missing(); // 注释\n", ""));
    assert!(!errors(&lab.run("--format text")).contains("--encoding"));
}

#[test]
fn a_wrong_total_in_utf8_does_not_pass_when_the_whole_class_is_given_as_gbk() {
    let print = r#"printf("%d %d %d %d\n", q[0], q[1], q[2], q[3]);"#;
    for (more, code, words) in [(0, 0, "both solutions"), (1, 1, "a total of 3")] {
        let last = format!(r#"printf("共有%d种解\n", count + {more});"#);
        let Some(lab) = Lab::new("lab.c", utf8(&program("lab.c", print, &last))) else { return };
        lab.report("-n 4 --encoding gbk").is(code, words);
    }
}

#[test]
fn output_that_is_not_gbk_is_not_told_to_try_gbk() {
    let Some(lab) = Lab::new("lab.c", utf8(&program("lab.c", &grid("Q", "□"), ""))) else {
        return;
    };
    lab.report("-n 4 --encoding gbk").is(2, "not GBK, so try it without --encoding");
}

fn utf8(in_gbk: &[u8]) -> String {
    encoding_rs::GBK.decode(in_gbk).0.into_owned()
}

#[test]
fn a_chinese_user_name_does_not_matter() {
    for file in ["张三/lab.c", "张三/lab.cpp", "张三/lab.py"] {
        let source = utf8(&program("lab.c", &grid("Q", "."), ""));
        let source = if file.ends_with(".py") { listing(file, "-n 4") } else { source };
        let Some(lab) = Lab::new(file, source) else { continue };
        let temporary = lab.folder.path().join("张三");
        let mut command = lab.command("-n 4 --format text");
        let output =
            command.envs(["TMPDIR", "TMP"].map(|name| (name, &temporary))).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("pass: The search is correct"), "{output:?}");
    }
}
