//! One-line bugs, made at random in right programs of seven shapes.
//!
//! A comment names the job of each line that may be changed. Whether a changed program is still
//! right is found by running it alone. Every sentence about it is held against its recording.

use std::process::Command;

use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::claims::{Naming, Witness};
use crate::lab::{Lab, Report};
use crate::recording::report_and_states;

#[derive(Clone, Copy)]
struct Shape {
    file: &'static str,
    source: &'static str,
    naming: Naming,
}

const BY_COLUMNS: Naming = Naming("i", "j", false);
const BY_ROWS: Naming = Naming("row", "col", true);

const FLAGS: Shape = Shape::of("lab.cpp", include_str!("shapes/flags.cpp"), BY_COLUMNS);
const LIST: Shape = Shape::of("lab.py", include_str!("shapes/growing_list.py"), BY_ROWS);
const GRID: Shape = Shape::of("lab.py", include_str!("shapes/grid.py"), BY_ROWS);
const LOOP: Shape =
    Shape::of("lab.c", include_str!("shapes/no_recursion.c"), Naming("k", "x", false));
const SETS: Shape = Shape::of("lab.py", include_str!("shapes/only_sets.py"), BY_ROWS);
const WALKS: Shape = Shape::of("lab.c", include_str!("shapes/walks.c"), BY_ROWS);
const SCAN: Shape = Shape::of("Scan.java", include_str!("shapes/Scan.java"), BY_COLUMNS);

const SHAPES: [Shape; 7] = [FLAGS, LIST, GRID, LOOP, SETS, WALKS, SCAN];
/// From each shape. With `QUEENS_ALL_MUTANTS` set, it is every one.
const SAMPLE: usize = 7;

#[rustfmt::skip]
const EDITS: [(&str, &str); 24] = [
    (" <= ", " < "), (" < ", " <= "), (" >= ", " > "), (" > ", " >= "), (" == ", " != "), (" == ", " > "),
    (" + ", " - "), (" - ", " + "), (" + 1", ""), (" - 1", ""), (" += ", " = "), (", N)", ", N - 1)"),
    (" && ", " || "), (" || ", " && "), (" and ", " or "), ("abs(", "("), ("0", "1"), ("1", "0"),
    ("true", "false"), ("false", "true"), ("True", "False"), ("False", "True"),
    ("continue", "break"), ("== N", "== N - 1"),
];

/// A beginner's mistakes. Each must be shown on a line that has the third text, once it is made.
#[rustfmt::skip]
const MISTAKES: &[(Shape, [&str; 3])] = &[
    // The level.
    (FLAGS, ["solve(i + 1)", "solve(i)", "solve(i)"]),
    (FLAGS, ["solve(i + 1)", "solve(i++)", "solve(i++)"]),
    (FLAGS, ["solve(i + 1)", "solve(++i)", "solve(++i)"]),
    (FLAGS, ["solve(i + 1)", "solve(j + 1)", "solve(j + 1)"]),
    (FLAGS, ["solve(1)", "solve(0)", "solve(0)"]),
    (WALKS, ["solve(row + 1)", "solve(row)", "solve(row)"]),
    (WALKS, ["solve(row + 1)", "solve(row++)", "solve(row++)"]),
    (WALKS, ["solve(row + 1)", "solve(++row)", "solve(++row)"]),
    (WALKS, ["solve(row + 1)", "solve(col + 1)", "solve(col + 1)"]),
    (WALKS, ["solve(0)", "solve(1)", "solve(1)"]),
    (SCAN, ["solve(i + 1)", "solve(i)", "solve(i)"]),
    (SCAN, ["solve(i + 1)", "solve(i++)", "solve(i++)"]),
    (SCAN, ["solve(i + 1)", "solve(++i)", "solve(++i)"]),
    (SCAN, ["solve(i + 1)", "solve(j + 1)", "solve(j + 1)"]),
    (SCAN, ["solve(1)", "solve(0)", "solve(0)"]),
    (SCAN, ["solve(i + 1);  // call\n                free[j] = true;  // undo\n            }\n        }\n    }",
        "solve(i); } } }\n    static void print() { for (int r : q) System.out.print(r); }", "solve(i)"]),
    (LIST, ["queens, row + 1)", "queens, row)", "  solve(queens, row)"]),
    (LIST, ["queens, row + 1)", "queens, col + 1)", "col + 1"]),
    (GRID, ["count += solve(row + 1)", "row += 1; count += solve(row); continue", "row += 1"]),
    (SETS, ["solve(0)", "solve(1)", "solve(1)"]),
    // A search that never runs, and flags that start wrong.
    (FLAGS, ["solve(1);", "", "void solve"]),
    (WALKS, ["solve(0);", "", "void solve"]),
    (SCAN, ["solve(1);", "", "void solve"]),
    (LIST, ["solve([], 0)", "", "def solve"]),
    (FLAGS, ["!up[", "up[", "&& up["]),
    (WALKS, ["grid[N][N],", "grid[N][N] = {{0, 0, 1}},", "grid[y][col]"]),
    (SCAN, ["free[j] = true;  // setup", ";", "if (free[j]"]),
    (GRID, ["[0] * N", "[1] * N", "[col] == 1"]),
    // The safety function.
    (WALKS, ["return 0;  // test\n        y--", "return 2;\n        y--", "return 2"]),
    (WALKS, ["y >= 0 && x < N;", "y > 1 && x < N;", "y > 1"]),
    (WALKS, ["y >= 0 && x >= 0", "y >= 0 && x > 1", "x > 1"]),
    (SCAN, ["return false;  // test", "return true;  // here", "// here"]),
    (SCAN, ["k < i;", "k < i - 1;", "k < i - 1"]),
    (LIST, ["range(0, row)", "range(0, row - 1)", "row - 1"]),
    (GRID, ["+ back] == 1:  # test\n            return True", "+ back] == 1:\n            return 0", "return 0"]),
    // What the compiler sees.
    (FLAGS, ["i == n", "i = n", "i = n"]),
    (FLAGS, ["row[j] = true", "row[j] == true", "== true"]),
    (FLAGS, ["solve(1);", "bool up[9];\n up[0] = true; total++; solve(1);", "bool up[9]"]),
    (WALKS, ["row == N", "row = N", "row = N"]),
    (WALKS, ["grid[row][col] = 0", "grid[row][col] == 0", "== 0"]),
    (WALKS, ["safe(row, col)) {", "safe(row, col)); {", "); {"]),
    (SCAN, ["clear(i, j)) {", "clear(i, j)); {", "); {"]),
];

/// The jobs of the other lines on which a bug in a line with this job can be seen.
fn shown_by(job: &str) -> &'static [&'static str] {
    match job {
        "test" => &["test"],
        "loop" => &["loop"],
        "base" | "call" | "start" => &["base"],
        "place" | "mark" => &["test", "undo"],
        "setup" => &["test"],
        // A missing undo has no line, so the one before it stands for it.
        "undo" => &["undo", "call"],
        _ => &["print"],
    }
}

fn code_and_job(line: &str) -> Option<(&str, &str)> {
    line.split_once("  # ").or(line.split_once("  // "))
}

/// Each with the index of the line that was changed.
fn mutants(file: &str, source: &str) -> Vec<(usize, String)> {
    let lines = source.lines().collect_vec();
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let Some((code, _)) = code_and_job(line).filter(|(_, job)| *job != "print") else {
            continue;
        };
        let mut versions = Vec::new();
        for (old, new) in EDITS {
            for (at, _) in code.match_indices(old) {
                versions.push(format!("{}{new}{}", &code[..at], &code[at + old.len()..]));
            }
        }
        if !code.ends_with([':', '{']) && !code.contains("if ") {
            versions
                .push(code.replace(code.trim(), if file.ends_with(".py") { "pass" } else { "" }));
        }
        for version in versions {
            let mut changed = lines.clone();
            changed[index] = &version;
            mutants.push((index, changed.join("\n") + "\n"));
        }
    }
    mutants
}

/// A grid ends with an empty line. Any two have the same rows, so those are kept together.
fn sorted_boards(output: &str) -> Vec<&str> {
    output.split(if output.contains("\n\n") { "\n\n" } else { "\n" }).sorted().collect()
}

impl Shape {
    const fn of(file: &'static str, source: &'static str, naming: Naming) -> Self {
        Self { file, source, naming }
    }

    fn flags(self) -> &'static str {
        if self.source == SETS.source {
            "-n 5 --seconds 2 --total"
        } else {
            "-n 5 --seconds 2 --all --total"
        }
    }

    /// What a version of it prints within a few seconds of processor time.
    fn output_alone(self, source: &str) -> String {
        let lab = Lab::unchecked(self.file, source);
        let run = match self.file {
            "lab.py" => "ulimit -t 1; python3 lab.py",
            "lab.c" => "gcc lab.c -o lab && ulimit -t 1 && ./lab",
            "lab.cpp" => "g++ lab.cpp -o lab && ulimit -t 1 && ./lab",
            _ => "javac Scan.java && ulimit -t 3 && java Scan",
        };
        let script = format!("ulimit -c 0; ({run}) | head -c 1000000");
        let output =
            Command::new("sh").args(["-c", &script]).current_dir(&lab.folder).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Runs a version of it, and holds the reason against the recording and the `output`.
    fn report(self, source: &str, output: &str, sentences: &mut Sentences) -> Report {
        let (report, states) = report_and_states(&Lab::unchecked(self.file, source), self.flags());
        let reason = report.json["reason"].as_str().unwrap_or_default();
        match (Witness { naming: self.naming, source, states: &states, output }).check(reason) {
            Ok(count) => sentences.held += count,
            Err(sentence) => {
                let changed = source.lines().filter(|line| !self.source.contains(line)).join("\n");
                sentences
                    .untrue
                    .push(format!("{}: {changed}\n  {sentence}\n  in: {reason}", self.file));
            }
        }
        report
    }
}

#[derive(Default)]
struct Sentences {
    held: usize,
    untrue: Vec<String>,
}

#[test]
fn three_bugs_in_four_are_shown_where_they_can_be_seen() {
    let mut runner = TestRunner::deterministic();
    let mut sentences = Sentences::default();
    let mut wrong = 0;
    let mut shown = 0;
    for shape in SHAPES {
        let Shape { file, source, .. } = shape;
        let Some(lab) = Lab::new(file, source) else { return };
        lab.report(shape.flags()).is(0, "The search is correct").has("line", ()).has("note", ());
        let right_output = shape.output_alone(source);
        let mut all = mutants(file, source);
        assert!(right_output.contains("Total: 10\n"), "{right_output:?}");
        if std::env::var_os("QUEENS_ALL_MUTANTS").is_none() {
            let sample = proptest::sample::subsequence(all, SAMPLE);
            all = sample.new_tree(&mut runner).unwrap().current();
        }
        for (index, mutant) in all {
            let output = shape.output_alone(&mutant);
            let report = shape.report(&mutant, &output, &mut sentences);
            let Some(reason) = report.json["reason"].as_str() else { continue };
            let line = report.json["line"].as_u64().map(|line| line as usize - 1);
            let told = format!("{}: {reason}", mutant.lines().nth(index).unwrap());
            if sorted_boards(&output) == sorted_boards(&right_output) {
                // An index outside its array is a bug, even where the answer is right.
                let is_lucky =
                    report.json["note"].as_str().is_some_and(|it| it.contains("goes from"));
                assert!(report.code == 0 && (line.is_none() || is_lucky), "right: {told}");
                continue;
            }
            assert_ne!(report.code, 0, "wrong: {told}");
            let job = |index: usize| Some(code_and_job(source.lines().nth(index)?)?.1);
            let other_jobs = shown_by(job(index).unwrap());
            // With no cause, the line is only that of the first wrong step.
            let has_cause = reason
                .to_lowercase()
                .contains(&format!("line {}", line.map_or(0, |line| line + 1)));
            let is_shown = has_cause
                && line.is_some_and(|line| {
                    line == index || job(line).is_some_and(|job| other_jobs.contains(&job))
                });
            println!("{} line {}: {told}", if is_shown { "shown" } else { "MISSED" }, index + 1);
            wrong += 1;
            shown += usize::from(is_shown);
        }
    }
    println!("{shown} of {wrong}, and {} sentences", sentences.held);
    assert!(
        sentences.untrue.is_empty() && sentences.held > wrong,
        "{}",
        sentences.untrue.join("\n")
    );
    assert!(wrong >= 30 && 4 * shown >= 3 * wrong, "{shown} of {wrong}");
}

#[test]
fn a_beginners_mistake_is_shown_where_it_is_written() {
    let mut sentences = Sentences::default();
    let mut missed = Vec::new();
    for &(shape, [old, new, shown]) in MISTAKES {
        assert!(shape.source.contains(old), "{old}");
        let mutant = shape.source.replace(old, new);
        if Lab::new(shape.file, &mutant).is_none() {
            return;
        }
        let report = shape.report(&mutant, &shape.output_alone(&mutant), &mut sentences);
        let warnings = report.json["warnings"].as_array().unwrap().iter();
        let mut lines = warnings.chain([&report.json]).filter_map(|it| it["line"].as_u64());
        let is_shown =
            lines.any(|line| mutant.lines().nth(line as usize - 1).unwrap().contains(shown));
        if report.code == 0 || !is_shown {
            missed.push(format!("{} with {new}: {}", shape.file, report.json["reason"]));
        }
    }
    let faults = [missed, sentences.untrue].concat();
    assert!(faults.is_empty() && sentences.held > MISTAKES.len(), "{}", faults.join("\n"));
}

#[test]
fn a_false_square_or_value_or_result_is_not_borne_out() {
    let source = SCAN.source.replace("return false;", "return true;");
    let Some(lab) = Lab::new(SCAN.file, &source) else { return };
    let (report, states) = report_and_states(&lab, SCAN.flags());
    let output = SCAN.output_alone(&source);
    let witness =
        Witness { naming: SCAN.naming, source: &source, states: &states, output: &output };
    let reason = report.json["reason"].as_str().unwrap();
    assert_eq!(witness.check(reason), Ok(3), "{reason}");
    for [old, new] in [
        ["(2,2)", "(2,1)"],
        ["returns true", "returns false"],
        ["a \\ diagonal with", "a row with"],
        ["q[1]=1", "q[1]=7"],
        ["Line 13 returns true for", "Line 12 lets it pass, as"],
        ["its 2", "its 6"],
    ] {
        assert!(
            reason.contains(old) && witness.check(&reason.replace(old, new)).is_err(),
            "{old}: {reason}"
        );
    }
}
