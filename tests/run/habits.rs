//! Programs for Visual C++ and Turbo C. 4×4 has two solutions.

use crate::lab::{Lab, errors};

const SEARCH: &str = r#"
int q[4], count;
void solve(int r) {
    int c, i;
    if (r == 4) { count++; printf("%d %d %d %d\n", q[0], q[1], q[2], q[3]); return; }
    for (c = 0; c < 4; c++) {
        for (i = 0; i < r && q[i] != c && abs(q[i] - c) != r - i; ) i++;
        if (i == r) { q[r] = c; solve(r + 1); }
    }
}
"#;
const STANDARD: &str = "#include <stdio.h>\n#include <stdlib.h>";

fn lab(file: &'static str, top: &str, main: &str) -> Option<Lab> {
    Lab::new(file, format!("{top}{SEARCH}{main}\n"))
}

#[track_caller]
fn passes_with_stand_ins(lab: &Lab) {
    let report = lab.report("-n 4");
    report.is(0, "both solutions").has("search", "correct").has("solutions", 2);
    assert!(report.json["note"].as_str().unwrap().contains("stand-in"));
}

#[test]
fn each_habit_compiles_with_stand_ins() {
    let programs = [
        ("lab.c", "#include <conio.h>", "void main() { clrscr(); solve(0); getch(); }"),
        ("lab.c", "#include <DOS.H>\n#include <STDIO.H>", "main() { clrscr(); solve(0); }"),
        (
            "lab.c",
            STANDARD,
            "int main() { bool ok = true; uint8_t first = 0; solve(first); return !ok; }",
        ),
        ("lab.cpp", STANDARD, "void  main(void) { solve(0); if (count) return; }"),
        (
            "lab.cpp",
            "#include \"StdAfx.h\"\n#include <tchar.h>\n#include <Windows.h>\nusing namespace std;",
            "int _tmain(int argc, _TCHAR* argv[]) { int n; scanf_s(\"%d\", &n); Sleep(1); solve(0); }",
        ),
        (
            "lab.cpp",
            "#include <iostream.h>\n#include <iomanip.h>\nint left, y1, index;",
            "void main() { solve(0); cout << \"Total:\" << setw(3) << count << endl; }",
        ),
        (
            "lab.cpp",
            "#include <iostream>\nusing namespace std;\nint size;",
            "int main() { memset(q, size, sizeof q); solve(0); clrscr(); }",
        ),
        ("lab.cpp", STANDARD, "int main() { std::sort(q, q + 4); solve(0); }"),
    ];
    for (file, top, main) in programs {
        let Some(lab) = lab(file, top, main) else { continue };
        passes_with_stand_ins(&lab);
    }
}

#[test]
fn a_program_that_compiles_as_it_is_gets_no_stand_in() {
    let main = "int clrscr(int a) { return a; }\nint main() { solve(clrscr(0)); }";
    let Some(lab) = lab("lab.cpp", STANDARD, main) else { return };
    lab.report("-n 4").is(0, "both solutions").has("note", ());
}

#[test]
fn an_int_function_that_returns_nothing_does_not_crash() {
    let main = "int start() { solve(0); }\nint main() { start(); }";
    let Some(lab) = lab("lab.cpp", STANDARD, main) else { return };
    lab.report("-n 4").is(0, "both solutions").has("search", "correct");
}

#[test]
fn a_projects_own_stdafx_is_used_even_in_utf16() {
    let top = "#include \"stdafx.h\"";
    let Some(lab) = lab("lab.cpp", top, "void main() { solve(FIRST); }") else { return };
    let header = "\u{feff}#include \"targetver.h\"\r\n#define FIRST 0\r\n".encode_utf16();
    passes_with_stand_ins(&lab.with("stdafx.h", Vec::from_iter(header.flat_map(u16::to_le_bytes))));
}

#[test]
fn a_real_error_is_shown_and_not_the_missing_header() {
    let top = "#include \"stdafx.h\"\nusing namespace std;";
    let Some(lab) = lab("作业.cpp", top, "void main() { solve(nothing); }") else { return };
    let message = errors(&lab.run("--format text"));
    assert!(message.contains("at line 12: ") && message.contains("\n作业.cpp:12:"), "{message}");
    assert!(!message.contains("stdafx") && !message.contains("tmp"), "{message}");
}

#[test]
fn a_function_that_is_defined_nowhere_is_named() {
    let main = "void nowhere(void);\nvoid main() { getch(); nowhere(); }";
    for file in ["lab.c", "lab.cpp"] {
        let Some(lab) = lab(file, "#include <conio.h>", main) else { continue };
        let message = errors(&lab.run("--format text"));
        assert!(message.contains("nowhere") && !message.contains("conio"), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn clang_is_known_under_another_name() {
    let main = "int start() { solve(0); }\nint main() { start(); }";
    let (Some(lab), Ok(clang)) = (lab("lab.cpp", STANDARD, main), which::which("clang++")) else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(clang, folder.path().join("g++")).unwrap();
    let mut command = lab.command("-n 4 --format text");
    let output = command.env("CXX", folder.path().join("g++")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn headers_that_a_mac_lacks_need_no_note() {
    let top = "#include <bits/stdc++.h>\n#include <malloc.h>";
    let main = "int main() { std::deque<int> rows(1); free(malloc(1)); solve(rows[0]); }";
    let Some(lab) = lab("lab.cpp", top, main) else { return };
    lab.report("-n 4").is(0, "both solutions").has("search", "correct").has("note", ());
}

#[test]
fn a_global_may_have_a_name_of_the_library() {
    // `<algorithm>` has `count` in every library, as `<iostream>` has on a Mac.
    let top = "#include <algorithm>\n#include <cstdio>\n#include <set>\nusing namespace std;
        #define TOTAL count
        int size = 4;";
    let main = "int main() {
        set<int> rows;
        solve(rows.size() + rows.count(size) + std::count(q, q + size, 1));
        printf(\"count: %d\", TOTAL);
    }";
    let Some(right) = lab("lab.cpp", top, main) else { return };
    let report = right.report("-n 4");
    report.is(0, "both solutions").has("search", "correct");
    assert!(report.json["note"].as_str().unwrap().contains("also uses count, size, so"));

    let wrong = lab("lab.cpp", top, "int main() {\ncount.x = size; }").unwrap();
    let message = errors(&wrong.run("--format text"));
    assert!(message.contains("at line 17: ") && message.contains("count.x"), "{message}");
    assert!(!message.contains("queens_") && !message.contains("original"), "{message}");
}
