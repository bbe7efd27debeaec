//! Programs of several files. 4×4 has two solutions.

use crate::lab::{Lab, errors};

const HEADER: &str = "#pragma once
#include <vector>
class Queens {
public:
    void solve(int row);
    int count = 0;
private:
    bool is_safe(int row, int column) const;
    std::vector<int> columns;
};";
const CLASS: &str = r#"#include "Queens.H"
#include <cstdio>
#include <cstdlib>
bool Queens::is_safe(int row, int column) const {
    for (int i = 0; i < row; i++)
        if (columns[i] == column || abs(columns[i] - column) == row - i) return false;
    return true;
}
void Queens::solve(int row) {
    if (row == 4) { count++; return; }
    for (int column = 0; column < 4; column++) {
        if (!is_safe(row, column)) continue;
        columns.push_back(column);
        solve(row + 1);
        columns.pop_back();
    }
}"#;
const MAIN: &str = r#"#include "queens.h"
#include <cstdio>
int main() {
    Queens queens;
    queens.solve(0);
    printf("ways %d\n", queens.count);
}"#;
const C_SEARCH: &str = r#"#include "..\include\皇后.h"
void solve(int *q, int row) {
    if (row == 4) { count++; return; }
    for (int column = 0; column < 4; column++) {
        int i = 0;
        while (i < row && q[i] != column && q[i] - i != column - row && q[i] + i != column + row) i++;
        if (i == row) { q[row] = column; solve(q, row + 1); }
    }
}"#;
const C_MAIN: &str = r#"#include <stdio.h>
#include "皇后.h"
int main(void) {
    int q[4];
    solve(q, 0);
    printf("ways %d\n", count);
}"#;
const JAVA_SEARCH: &str = "class Solver {
    int[] q = new int[4];
    int count;
    void solve(int row) {
        if (row == 4) { count++; return; }
        for (int column = 0; column < 4; column++) {
            int i = 0;
            while (i < row && q[i] != column && Math.abs(q[i] - column) != row - i) i++;
            if (i == row) { q[row] = column; solve(row + 1); }
        }
    }
}";
const JAVA_MAIN: &str = r#"public class Main { public static void main(String[] s) {
    Solver solver = new Solver();
    solver.solve(0);
    System.out.println("ways " + solver.count);
} }"#;
const PYTHON_SEARCH: &str = "count = 0
q = []
def solve(row):
    global count
    if row == 4:
        count += 1
        return
    for column in range(4):
        if all(q[i] != column and abs(q[i] - column) != row - i for i in range(row)):
            q.append(column)
            solve(row + 1)
            q.pop()
";
const PYTHON_MAIN: &str = "from lab import solver\nsolver.solve(0)\nprint('ways', solver.count)\n";

/// The main file, then the one with the search, and then any other.
pub const PROGRAMS: [&[(&str, &str)]; 4] = [
    &[("cpp/main.cpp", MAIN), ("cpp/queens.cpp", CLASS), ("cpp/queens.h", HEADER)],
    &[
        ("c/src/main.c", C_MAIN),
        ("c/src/搜索.c", C_SEARCH),
        ("c/include/皇后.h", "int count;\nvoid solve(int *q, int row);"),
    ],
    &[("java/Main.java", JAVA_MAIN), ("java/Solver.java", JAVA_SEARCH)],
    &[("py/main.py", PYTHON_MAIN), ("py/lab/solver.py", PYTHON_SEARCH)],
];

/// With one change, in whichever file has that text.
pub fn lab(files: &[(&'static str, &str)], old: &str, new: &str) -> Option<Lab> {
    let lab = Lab::new(files[0].0, "")?;
    Some(files.iter().fold(lab, |lab, (name, text)| lab.with(name, text.replace(old, new))))
}

/// The name and the number of the first line of the search that has this text.
fn place(files: &[(&str, &str)], text: &str) -> (String, usize) {
    let (path, source) = files[1];
    let name = path.rsplit('/').next().unwrap().to_owned();
    (name, source.lines().position(|line| line.contains(text)).unwrap() + 1)
}

#[test]
fn a_search_in_another_file_is_recorded() {
    for files in PROGRAMS {
        let Some(lab) = lab(files, "", "") else { continue };
        let report = lab.report("-n 4");
        report.is(0, "the right total").has("search", "correct").has("solutions", 2);
        assert_eq!(report.json["helpers"].as_array().unwrap().len(), files.len() - 1);
    }
}

#[test]
fn a_cause_names_its_file() {
    for files in PROGRAMS {
        let is_python = files[0].0.ends_with(".py");
        let (old, new) = if is_python { ("range(4)", "range(3)") } else { ("n < 4", "n < 3") };
        let Some(lab) = lab(files, old, new) else { continue };
        let (name, line) = place(files, old);
        let report = lab.report("-n 4");
        report.is(1, &format!("on line {line} of ")).is(1, &name).has("line", line);
        assert!(report.json["helper"].as_str().unwrap().ends_with(&name));
    }
}

#[test]
fn a_wrong_total_in_the_main_file_fails_there() {
    for files in PROGRAMS {
        let new = if files[0].0.ends_with(".java") { "count * 3);" } else { "count + 1)" };
        let Some(lab) = lab(files, "count)", new.trim_end_matches(';')) else { continue };
        lab.report("-n 4").is(1, "a total of ").has("helper", ());
    }
}

#[test]
fn an_error_in_a_helper_has_its_name_and_its_line() {
    for files in PROGRAMS {
        let Some(lab) = lab(files, "row + 1", "row + ") else { continue };
        let (name, line) = place(files, "row + 1");
        let message = errors(&lab.run("--format text"));
        assert!(message.contains(&format!("at line {line} of ")), "{message}");
        assert!(message.contains(&name) && !message.contains("queens_"), "{message}");
    }
}

#[test]
fn a_file_that_is_included_is_not_linked_too() {
    let Some(lab) = lab(PROGRAMS[0], "\"queens.h\"", "\"queens.cpp\"") else { return };
    lab.report("-n 4").is(0, "the right total").has("search", "correct");
}

#[test]
fn of_two_files_that_define_the_search_neither_is_guessed() {
    let Some(lab) = lab(PROGRAMS[0], "", "") else { return };
    let message = errors(&lab.with("cpp/old.cpp", CLASS).run("--format text"));
    assert!(message.contains("does not compile") && message.contains("solve"), "{message}");
}

#[test]
fn a_global_that_a_header_defines_twice_is_named() {
    let Some(lab) = lab(PROGRAMS[0], "class Queens {", "int twice;\nclass Queens {") else {
        return;
    };
    let message = errors(&lab.run("--format text"));
    assert!(message.lines().next().unwrap().contains("twice"), "{message}");
}

#[test]
fn a_header_with_a_chinese_name_is_found_from_gbk() {
    let Some(mut lab) = lab(PROGRAMS[1], "", "") else { return };
    for (name, text) in PROGRAMS[1] {
        lab = lab.with(name, encoding_rs::GBK.encode(text).0);
    }
    lab.report("-n 4").is(0, "the right total").has("search", "correct");
}

#[test]
fn an_answer_that_is_typed_in_a_helper_does_not_pass() {
    let main = "from answers import BOARDS\nfor board in BOARDS:\n    print(*board)\n";
    let Some(lab) = Lab::new("main.py", main) else { return };
    let lab = lab.with("answers.py", "BOARDS = [[2, 4, 1, 3], [3, 1, 4, 2]]");
    lab.report("-n 4").is(2, "No search").has("search", "too-short");
}
