//! One-line bugs, made at random in right programs of five shapes.
//!
//! A comment names the job of each line that may be changed. Whether a changed program is still
//! right is found by running it alone.

use std::process::Command;

use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::lab::Lab;

const SHAPES: [(&str, &str, &str); 5] = [
    ("lab.cpp", "--all --total", include_str!("shapes/flags.cpp")),
    ("lab.py", "--all --total", include_str!("shapes/growing_list.py")),
    ("lab.py", "--all --total", include_str!("shapes/grid.py")),
    ("lab.c", "--all --total", include_str!("shapes/no_recursion.c")),
    ("lab.py", "--total", include_str!("shapes/only_sets.py")),
];
/// From each shape. With `QUEENS_ALL_MUTANTS` set, it is every one.
const SAMPLE: usize = 10;

#[rustfmt::skip]
const EDITS: [(&str, &str); 24] = [
    (" <= ", " < "), (" < ", " <= "), (" >= ", " > "), (" > ", " >= "), (" == ", " != "), (" == ", " > "),
    (" + ", " - "), (" - ", " + "), (" + 1", ""), (" - 1", ""), (" += ", " = "), (", N)", ", N - 1)"),
    (" && ", " || "), (" || ", " && "), (" and ", " or "), ("abs(", "("), ("0", "1"), ("1", "0"),
    ("true", "false"), ("false", "true"), ("True", "False"), ("False", "True"),
    ("continue", "break"), ("== N", "== N - 1"),
];

/// The jobs of the other lines on which a bug in a line with this job can be seen.
fn shown_by(job: &str) -> &'static [&'static str] {
    match job {
        "test" => &["test"],
        "loop" => &["loop"],
        "base" | "call" => &["base"],
        "place" | "mark" => &["test", "undo"],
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

/// Its lines in any order, within a second of processor time.
fn output_alone(file: &'static str, source: &str) -> Vec<String> {
    let lab = Lab::unchecked(file, source);
    let run = match file {
        "lab.py" => "ulimit -t 1; python3 lab.py",
        "lab.c" => "cc lab.c -o lab && ulimit -t 1 && ./lab",
        _ => "c++ lab.cpp -o lab && ulimit -t 1 && ./lab",
    };
    let script = format!("ulimit -c 0; ({run}) | head -c 10000");
    let output =
        Command::new("sh").args(["-c", &script]).current_dir(&lab.folder).output().unwrap();
    String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).sorted().collect()
}

#[test]
fn three_bugs_in_four_are_shown_where_they_can_be_seen() {
    let mut runner = TestRunner::deterministic();
    let mut wrong = 0;
    let mut shown = 0;
    for (file, flags, source) in SHAPES {
        let flags = format!("-n 5 --seconds 2 {flags}");
        let Some(lab) = Lab::new(file, source) else { return };
        lab.report(&flags).is(0, "The search is correct").has("line", ()).has("note", ());
        let right_output = output_alone(file, source);
        let mut all = mutants(file, source);
        assert!(right_output.contains(&"Total: 10".to_owned()), "{right_output:?}");
        if std::env::var_os("QUEENS_ALL_MUTANTS").is_none() {
            let sample = proptest::sample::subsequence(all, SAMPLE);
            all = sample.new_tree(&mut runner).unwrap().current();
        }
        for (index, mutant) in all {
            let report = Lab::unchecked(file, &mutant).report(&flags);
            let line = report.json["line"].as_u64().map(|line| line as usize - 1);
            let told = format!("{}: {}", mutant.lines().nth(index).unwrap(), report.json["reason"]);
            if output_alone(file, &mutant) == right_output {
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
            let has_cause = report.json["reason"]
                .as_str()
                .unwrap()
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
    println!("{shown} of {wrong}");
    assert!(wrong >= 30 && 4 * shown >= 3 * wrong, "{shown} of {wrong}");
}
