//! Programs that run to their end. The counts are the published ones: 2, 10, 4 and 92.

use std::process::Command;

use crate::lab::{Lab, QUEENS, listing};

const LISTINGS: [&str; 3] = ["lab.py", "lab.cpp", "Queens.java"];

/// Each solves 6×6, and keeps its queens in the given variable.
fn is_recorded_whole(file: &'static str, board: &str) {
    let path = format!("{}/tests/run/programs/{file}", env!("CARGO_MANIFEST_DIR"));
    let Some(lab) = Lab::new(file, std::fs::read(path).unwrap()) else { return };
    let report = lab.report("-n 6");
    report
        .is(0, "The search is correct.")
        .has("whole", true)
        .has("solutions", 4)
        .has("board", board);
}

#[test]
fn c_is_recorded() {
    is_recorded_whole("old_style.c", "place");
    is_recorded_whole("allocated_grid.c", "game.cells");
    is_recorded_whole("variable_length.c", "grid");
}

#[test]
fn cpp_is_recorded() {
    is_recorded_whole("classes.cpp", "this.place");
    is_recorded_whole("lambdas.cpp", "queens");
    is_recorded_whole("stack_of_pairs.cpp", "placed");
    is_recorded_whole("strings.cpp", "next");
}

#[test]
fn java_is_recorded() {
    is_recorded_whole("Inherited.java", "this.queens");
}

#[test]
fn python_is_recorded() {
    is_recorded_whole("objects.py", "solver.queens");
    is_recorded_whole("comprehensions.py", "queens");
}

#[test]
fn our_own_listings_pass_in_every_language() {
    for file in LISTINGS {
        for flags in ["--safety grid --by rows", "--safety scan --from 0 --iterative"] {
            let Some(lab) = Lab::new(file, listing(file, &format!("-n 5 {flags}"))) else {
                continue;
            };
            // With no -n, the size comes from the boards that it prints.
            lab.report("").is(0, "all 10").has("n", 5).has("solutions", 10);
        }
        let Some(lab) = Lab::new(file, listing(file, "")) else { continue };
        lab.report("").is(0, "all 92").has("whole", true).has("steps", 4112);
    }
}

#[test]
fn a_missing_undo_fails_at_a_step_in_every_language() {
    for file in LISTINGS {
        let Some(lab) = Lab::new(file, listing(file, "-n 6 --bug no-undo")) else { continue };
        let report = lab.report("-n 6");
        report.is(1, "no undo").has("search", "wrong");
        assert!(report.json["first_wrong_step"].is_u64() && report.json["line"].is_u64());
    }
}

#[test]
fn a_bug_is_never_taken_for_another_size() {
    for bug in ["early-return", "short-loop", "early-base"] {
        let Some(lab) = Lab::new("lab.py", listing("lab.py", &format!("--bug {bug}"))) else {
            return;
        };
        lab.report("").has("n", 8).has("search", "wrong").has("pass", false);
        assert_ne!(lab.report("-n 5").code, 0, "{bug}");
    }
}

#[test]
fn bounds_that_are_both_one_short_do_not_pass_as_a_smaller_board() {
    let source = "\
N = 8
def count(queens):
    safe = [row for row in range(7) if all(abs(row - at) not in (0, len(queens) - column) for column, at in enumerate(queens))]
    return 1 if len(queens) == N - 1 else sum(count(queens + [row]) for row in safe)
print('Total:', count([]))
";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("").is(2, "If that is meant, use -n 7");
}

#[test]
fn a_right_program_under_the_wrong_size_is_not_failed() {
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "")) else { return };
    lab.report("-n 4").is(2, "-n 8");
    // These have the number 8 too, in an array's length or an index.
    for n in [7, 9] {
        let lab = Lab::unchecked("lab.cpp", listing("lab.cpp", &format!("-n {n}")));
        lab.report("").is(2, &format!("-n {n}"));
    }
}

#[test]
fn a_right_total_passes_with_no_board_but_not_with_no_search() {
    let masks = "\
def ways(left, down, right):
    free = [1 << at for at in range(8) if not (left | down | right) >> at & 1]
    return down == 255 or sum(ways((left | bit) * 2, down | bit, (right | bit) // 2) for bit in free)
print(ways(0, 0, 0))
";
    let Some(lab) = Lab::new("lab.py", masks) else { return };
    lab.report("").is(0, "the right total, 92").has("search", "unseen");
}

#[test]
fn an_answer_that_is_typed_in_the_source_is_none() {
    let draw = "for at in q: print('. ' * at + 'Q ' + '. ' * (7 - at))";
    let programs = [
        "print('Total: 92')".to_owned(),
        "total = 92\nprint(total)".to_owned(),
        "print('1 5 8 6 3 7 2 4')".to_owned(),
        format!("q = [0, 4, 7, 5, 2, 6, 1, 3]\n{draw}"),
        format!("q = []\nfor at in (0, 4, 7, 5, 2, 6, 1, 3):\n    q.append(7 - at)\n{draw}"),
        format!(
            "q = [0] * 8\nq[0] = 0; q[1] = 4; q[2] = 7; q[3] = 5\nq[4] = 2; q[5] = 6; q[6] = 1; q[7] = 3\n{draw}"
        ),
    ];
    for source in programs {
        let Some(lab) = Lab::new("lab.py", source) else { return };
        lab.report("").is(2, "No search was seen").has("search", "too-short");
    }
    // A search that reaches a typed solution has found it, and a comment types nothing.
    let first = listing("lab.py", "--first");
    for more in ["expected = [1, 5, 8, 6, 3, 7, 2, 4]\n", "'''1 5 8 6 3 7 2 4'''\n"] {
        Lab::unchecked("lab.py", first.clone() + more).report("").is(0, "one solution");
    }
}

#[test]
fn a_long_search_is_cut_by_lines_and_still_judged_by_its_answer() {
    let source = listing("lab.cpp", "-n 10 --safety scan");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let report = lab.report("-n 10");
    report
        .is(0, "all 724")
        .has("search", "correct-so-far")
        .has("whole", false)
        .has("lines", 1_000_000);
}

#[test]
fn the_answer_alone_is_judged_when_the_copy_fails() {
    let source = listing("lab.cpp", "-n 6");
    // This name is the recorder's own.
    let Some(lab) = Lab::new("lab.cpp", source.clone() + "int recorder_enter;") else { return };
    lab.report("-n 6").is(0, "queens could not record").has("lines", 0);

    let differs = source.replace("solve(1);", "\n#ifndef RECORDER_LINE\nsolve(1);\n#endif\n");
    Lab::unchecked("lab.cpp", differs).report("-n 6").is(0, "gave another answer");
}

#[test]
fn a_source_that_is_nested_very_deep_is_still_judged() {
    let deep = format!("int deep(void) {{ return {}0; }}\n", "1 + ".repeat(3000));
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "-n 4") + &deep) else { return };
    lab.report("-n 4").is(0, "both solutions");
}

#[test]
fn all_and_total_require_what_they_do_in_check() {
    let search = "kept = []\ndef go(x):\n    if len(x) == 4: kept.append(x)\n    for c in range(1, 5):\n        \
        if all(abs(c - d) not in (0, len(x) - r) for r, d in enumerate(x)):\n            go(x + [c])\ngo([])\n";
    let one = "2 4 1 3\n";
    let both = "2 4 1 3\n3 1 4 2\n";
    let outputs = [
        (one.to_owned(), [0, 1, 1]),
        (both.to_owned(), [0, 0, 1]),
        (format!("{one}Total: 2\n"), [0, 1, 0]),
        (format!("{both}Total: 2\n"), [0, 0, 0]),
        ("Total: 2\n".to_owned(), [0, 2, 0]),
    ];
    for (output, codes) in outputs {
        let printing = output
            .replace("2 4 1 3", "print(*kept[0])")
            .replace("3 1 4 2", "print(*kept[1])")
            .replace("Total: 2", "print('Total:', len(kept))");
        let Some(lab) = Lab::new("lab.py", format!("{search}{printing}")) else { return };
        let lab = lab.with("out.txt", &output);
        for (flag, code) in ["", "--all", "--total"].into_iter().zip(codes) {
            assert_eq!(lab.report(&format!("-n 4 {flag}")).code, code, "{flag} {output}");
            if !flag.is_empty() {
                let mut check = Command::new(QUEENS);
                check.current_dir(&lab.folder).args(["check", "-n", "4", flag, "out.txt"]);
                assert_eq!(check.output().unwrap().status.code(), Some(code), "{flag} {output}");
            }
        }
    }
}

#[test]
fn a_list_holds_rows_if_the_flag_says_so() {
    let source = "def go(x):\n    if len(x) == 6: print(x)\n    for c in range(6):\n        \
        if all(abs(c - d) not in (0, len(x) - r) for r, d in enumerate(x)):\n            go(x + [c])\ngo([])\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 6").is(0, "The search is correct").has("by", "columns");
    lab.report("-n 6 --by rows").is(0, "The search is correct").has("by", "rows").has("steps", 304);
    Lab::unchecked("lab.py", include_str!("shapes/growing_list.py"))
        .report("-n 5")
        .has("by", "rows");
    // A grid says for itself what it fills.
    let grid = listing("lab.py", "-n 6 --safety grid --by rows");
    Lab::unchecked("lab.py", grid).report("-n 6 --by columns").has("by", "rows");
}
