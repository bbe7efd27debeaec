//! The cause of a bug, for each kind of evidence.

use crate::lab::{Lab, listing};

const FLAGS: &str = include_str!("shapes/flags.cpp");
const LIST: &str = include_str!("shapes/growing_list.py");
const GRID: &str = include_str!("shapes/grid.py");
const LOOP: &str = include_str!("shapes/no_recursion.c");
const SETS: &str = include_str!("shapes/only_sets.py");

/// A right program for 5×5, a change to it, and what is then said of which line.
pub struct Case(&'static str, [&'static str; 2], u32, pub &'static str);

#[rustfmt::skip]
pub const CASES: [Case; 40] = [
    // An index outside its array.
    Case(FLAGS, ["i - j + n - 1", "i - j"], 15,
        "Line 15 reads down[-1], and down goes from 0 to 8. The index comes from i=2, j=3."),
    Case(FLAGS, ["up[2 * n - 1], down[2 * n - 1];\n\nvoid show() {", "up[99], down[99];\n\nvoid show() { up[total - 1] = false;"], 8,
        "Line 8 writes up[-1], and up starts at 0. The index comes from total=0."),
    Case(GRID, ["col + back < N and ", ""], 13,
        "Line 13 reads board[1][5], and board[1] goes from 0 to 4. The index comes from row=2, back=1, col=4."),
    // The level.
    Case(FLAGS, ["solve(i + 1)", "solve(i)"], 21,
        "Line 21 calls solve with i=1 again. The caller has i=1, so the next queen needs i=2."),
    Case(FLAGS, ["solve(i + 1)", "solve(i++)"], 21,
        "Line 21 calls solve with i=1 again."),
    Case(FLAGS, ["solve(i + 1)", "solve(++i)"], 21,
        "Line 21 changes i from 4 to 5, and the loop goes on with the new value."),
    Case(GRID, ["solve(row + 1)", "solve(col + 1)"], 27,
        "Line 27 calls solve with row=3. The caller has row=1, so the next queen needs row=2."),
    Case(FLAGS, ["solve(1)", "solve(0)"], 30,
        "Line 30 calls solve with i=0. To fill the board, the search must start with i=1."),
    Case(SETS, ["solve(0)", "solve(N)"], 24,
        "Line 24 calls solve with row=5. To fill the board, the search must start with row=0."),
    Case(GRID, ["solve(0)", "solve(1)"], 32,
        "Line 32 calls solve with row=1. So the search leaves out row=0."),
    // A search that never runs.
    Case(FLAGS, ["solve(1);", ""], 13,
        "Nothing calls solve. So the function on line 13 never runs."),
    Case(SETS, ["\nsolve(0)", "\ndef main():\n    solve(0)"], 24,
        "Nothing calls main."),
    Case(SETS, ["\nsolve(0)", "\nif __name__ == 'main':\n    solve(0)"], 25,
        "Line 25 would call solve, but the program never reaches that line."),
    // A try that is not undone.
    Case(FLAGS, ["row[j] = false;", ""], 24,
        "Line 24 ends the try of (4,5), but leaves row[4]=true. It was false before, and no undo has restored that. Line 17 changed it."),
    Case(SETS, ["ups.discard(row + col)", "pass"], 21,
        "Line 21 ends the try of (4,3), but leaves ups with length 5. It was 4 before, and no undo has restored that. Line 16 changed it."),
    Case(LIST, ["queens.pop()", "pass"], 24,
        "Line 24 ends the try of (1,2), but leaves queens[1]=2. It did not exist before, and no undo has removed it. Line 22 changed it."),
    Case(FLAGS, ["void solve(int i) {\n    for (int j", "int j; void solve(int i) {\n    for (j"], 21,
        "The call on line 21 changes its caller's j from 2 to 6."),
    // A safe square that gets no queen.
    Case(FLAGS, ["down[2 * n - 1];", "down[2 * n - 1] = {0, 0, 0, 1};"], 15,
        "Line 15 refuses (5,4), which is safe. down[3] is true from the start, and nothing has set it."),
    Case(FLAGS, ["!row[j] &&", "row[j] &&"], 15,
        "Line 15 refuses j=1 on an empty board. row[1] is false from the start, and nothing has set it."),
    Case(GRID, ["[[0] * N for _ in range(N)]", "[[0] * N] * N"], 11,
        "Line 11 refuses (2,4), which is safe. It read col=4, back=2. Line 26 set board[0][2]=1. Line 12 returns True from is_attacked."),
    Case(LIST, ["    return True", "        return True"], 21,
        "Line 21 refuses col=0 on an empty board. It read queens=[], row=0, col=0. is_safe ended with no return."),
    Case(LIST, ["return True", "return False"], 21,
        "Line 21 refuses col=0 on an empty board. It read queens=[], row=0, col=0. Line 13 returns False from is_safe."),
    Case(LIST, ["return True", "return row < 1"], 13,
        "Line 13 refuses (1,2), which is safe. It read row=1."),
    Case(LIST, ["range(0, N)", "range(0, N - 1)"], 20,
        "The loop on line 20 takes col from 0 to 3. (2,4) is safe, and is never tried."),
    Case(GRID, ["continue", "break"], 25,
        "Line 25 leaves the loop after (1,0). (1,2) is safe, and is never tried."),
    // An attacked square that gets one.
    Case(LIST, ["abs(queens[other] - col)", "(queens[other] - col)"], 11,
        "Line 11 lets (1,1) pass, but it shares a \\ diagonal with (0,0). It read queens[0]=0, col=1, row=1, other=0."),
    Case(LOOP, ["x[i] == x[k] || ", ""], 10,
        "Line 10 lets (1,2) pass, but it shares a row with (1,1). It read x[1]=1, x[2]=1, k=2, i=1."),
    Case(FLAGS, ["n - 1]) {  // test", "n - 1]); {"], 15,
        "The test on line 15 is false for (1,2), which is attacked, but the search still takes that square. It read row[1]=true."),
    Case(GRID, ["continue", "pass"], 24,
        "The test on line 24 is True for (1,0), which is attacked, but the search still takes that square."),
    Case(GRID, ["range(1, row + 1)", "range(1, row)"], 8,
        "The loop on line 8 ends without reading (0,0), which shares a column with (1,0)."),
    Case(LIST, ["range(0, row)", "range(1, row)"], 8,
        "The loop on line 8 ends without reading (0,0), which shares a column with (1,0)."),
    Case(LIST, ["row - other:  # test\n            return False", "row - other:\n            return True"], 12,
        "Line 12 returns True for (1,1), but that shares a \\ diagonal with (0,0). Line 11 read queens[0]=0, col=1, row=1, other=0."),
    Case(LIST, ["row - other:  # test\n            return False", "row - other:\n            break"], 13,
        "Line 13 returns True for (1,1), but that shares a \\ diagonal with (0,0). Line 11 read queens[0]=0, col=1, row=1, other=0."),
    Case(SETS, ["range(0, N)", "range(0, N + 1)"], 13,
        "Line 13 tries col=5, and the board goes from 0 to 4."),
    // The base case.
    Case(SETS, ["row == N", "row == N - 1"], 10,
        "After the test on line 10, the search turns back with 4 of 5 queens. It read row=4, N=5."),
    Case(GRID, ["row == N", "row > N"], 19,
        "The board is full, but after the test on line 19 the search only goes on. It read row=5, N=5."),
    // A loop that does not end.
    Case(LOOP, ["x[k] = x[k] + 1;", "x[k] + 1;"], 17,
        "The loop on line 17 never ends: it repeats with every variable as it was."),
    Case(LOOP, ["k = k - 1;", "x[k] = N + ++total % 999999;"], 17,
        "The loop on line 17 runs to the end of the recording, and moves no more queens."),
    // The answer.
    Case(SETS, ["total += 1", "total = 1"], 25,
        "The search is correct, and line 25 prints the wrong answer. It read total=1."),
    Case(GRID, ["count += solve", "count = solve"], 32,
        "The search is correct, and line 32 prints the wrong answer."),
];

pub const ARGUMENTS: &str = "-n 5 --seconds 2";

impl Case {
    pub fn lab(&self) -> Option<Lab> {
        let Self(source, [old, new], ..) = *self;
        assert!(source.contains(old), "{old}");
        let file = match source {
            FLAGS => "lab.cpp",
            LOOP => "lab.c",
            _ => "lab.py",
        };
        Lab::new(file, source.replace(old, new))
    }
}

#[test]
fn each_rule_says_what_was_recorded() {
    let mut wrong = Vec::new();
    for case in &CASES {
        let Some(lab) = case.lab() else { continue };
        let json = lab.report(ARGUMENTS).json;
        let said = json["note"].as_str().or(json["reason"].as_str()).unwrap();
        if !said.starts_with(case.3) || json["line"] != case.2 {
            wrong.push(format!("{}\n  line {}: {said}", case.3, json["line"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_of_our_own_bugs_gets_its_cause_in_every_language() {
    // The bug, a part of the line that shows it, and a part of the reason.
    let bugs = [
        ("no-undo", &["solve(i+1)", "no undo"][..], "no undo has restored"),
        ("partial-undo", &["a[j] = b[i+j-2] = "], "but leaves c["),
        ("early-return", &["return"], "no undo has restored"),
        ("one-diagonal", &["if"], "shares a / diagonal"),
        ("abs-diagonal", &["if"], "set c["),
        ("short-loop", &["for"], "takes j from 1 to 5"),
        ("early-base", &["i < 5"], "with 5 of 6 queens"),
    ];
    for file in ["lab.py", "lab.cpp", "Queens.java"] {
        for (bug, code, words) in bugs {
            let source = listing(file, &format!("-n 6 --bug {bug}"));
            let Some(lab) = Lab::new(file, &source) else { break };
            let report = lab.report("-n 6 --all");
            let line =
                source.lines().nth(report.is(1, words).json["line"].as_u64().unwrap() as usize - 1);
            assert!(code.iter().any(|code| line.unwrap().contains(code)), "{bug}: {line:?}");
        }
    }
}

#[test]
fn an_index_outside_its_array_is_a_note_on_a_lucky_pass() {
    let source = LOOP
        .replace("int x[N + 1];", "struct { int x[N], spare; } game;")
        .replace("x[i]", "game.x[i]")
        .replace("x[k]", "game.x[k]");
    let Some(lab) = Lab::new("lab.c", source) else { return };
    let report = lab.report("-n 5");
    let note = report.is(0, "all 10 solutions").has("line", 27).json["note"].as_str().unwrap();
    assert!(note.starts_with("Line 27 writes game.x[5], and game.x goes from 0 to 4."), "{note}");
}

#[test]
fn a_map_or_a_pointer_into_an_array_may_take_a_negative_index() {
    let with_map = FLAGS
        .replace("<cstdio>", "<cstdio>\n#include <map>")
        .replace(", down[2 * n - 1];", "; std::map<int, bool> down;");
    let with_pointer = FLAGS.replace(", down[2 * n - 1];", ", all[2 * n], *down = all + n;");
    for source in [with_map, with_pointer] {
        let Some(lab) = Lab::new("lab.cpp", source.replace("i - j + n - 1", "i - j")) else {
            return;
        };
        lab.report("-n 5").is(0, "The search is correct").has("note", ()).has("line", ());
    }
}

#[test]
fn with_no_evidence_it_gives_the_wrong_step_and_no_hint() {
    // The loop is in a macro, which is not recorded.
    let source = FLAGS
        .replace("<cstdio>", "<cstdio>\n#define EACH() for (j = 1; j < n; j++)")
        .replace("for (int j = 1; j <= n; j++)", "int j; EACH()");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let report = lab.report("-n 5");
    let reason = report.is(1, "is safe, but column").json["reason"].as_str().unwrap();
    assert!(report.json["first_wrong_step"].is_u64() && !reason.contains('?'), "{reason}");
}

#[test]
fn a_right_search_of_another_size_gets_no_cause() {
    let source = SETS.replace("N = 5", "N = 7  # or 8");
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 8").is(2, "use -n 7").has("line", ());
}

#[test]
fn brute_force_that_prints_one_solution_passes_with_no_cause() {
    // It tests only whole boards, so its calls look like a wrong search.
    let source = "x = [0] * 5\ndef go(k):\n    if k == 5:\n        \
        return all(abs(x[a] - x[b]) not in (0, a - b) for a in range(5) for b in range(a))\n    \
        for v in range(5):\n        x[k] = v\n        if go(k + 1):\n            return True\n\
        go(0)\nprint(x)\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 5").is(0, "one solution").has("line", ());
}

/// It tests only full boards, and stops after three solutions.
const BRUTE_FORCE: &str = "\
N = 5
q = []
shown = 0
def valid():
    return all(q[i] != q[j] and abs(q[i] - q[j]) != i - j for i in range(N) for j in range(i))
def go():
    global shown
    if len(q) == N:
        if valid():
            shown += 1
            print(q)
        return
    for c in range(N):
        if shown == 3:
            return
        q.append(c)
        go()
        q.pop()
go()
";

#[test]
fn brute_force_that_stops_early_does_not_fail() {
    let silent = BRUTE_FORCE.replace("print(q)", "pass");
    let permutations =
        silent.replace("q.append(c)", "if c in q:\n            continue\n        q.append(c)");
    for source in [BRUTE_FORCE, &silent, &permutations] {
        let Some(lab) = Lab::new("lab.py", source) else { return };
        for options in ["", "-n 5"] {
            lab.report(options).is(2, "not the usual search").has("line", ());
        }
    }
}

#[test]
fn brute_force_with_a_wrong_total_fails() {
    let counts_every_board = BRUTE_FORCE.replace("if valid():", "if True:");
    let source = counts_every_board.replace("shown == 3", "False").replace("print(q)", "pass");
    let Some(lab) = Lab::new("lab.py", source + "print(shown)\n") else { return };
    lab.report("-n 5").is(1, "a total of 3125");
}

#[test]
fn the_calls_that_a_crash_ends_are_no_evidence() {
    let source = SETS.replace("if col not in cols and", "if 1 / (2 - row) and col not in cols and");
    let Some(lab) = Lab::new("lab.py", source) else { return };
    let report = lab.report("-n 5");
    let reason = report.is(1, "ZeroDivisionError").has("line", 14).json["reason"].as_str().unwrap();
    assert!(reason.starts_with("It crashed on line 14"), "{reason}");
}

#[test]
fn a_search_that_counts_down_is_told_its_own_squares() {
    let down = SETS
        .replace("row == N", "row < 0")
        .replace("row + 1)", "row - 1)")
        .replace("solve(0)", "solve(N - 1)")
        .replace("total = 0", "total = 0; q = {}")
        .replace("cols.add(col)", "q[row] = col; cols.add(col)");
    let Some(lab) = Lab::new("lab.py", &down) else { return };
    lab.report("-n 5").is(0, "The search is correct");
    // Its first two queens are on (4,0) and (3,1).
    let wrong = Lab::unchecked("lab.py", down.replace(" and row + col not in ups", ""));
    wrong.report("-n 5").is(1, "Line 14 lets (3,1) pass, but it shares a / diagonal with (4,0).");
}

#[test]
fn a_level_that_may_be_meant_is_not_blamed() {
    let silent = SETS.replace("print(\"Total:\", total)", "");
    let restored = "row += 1; solve(row); row -= 1";
    let own_order = silent.replace("solve(row + 1)", "solve([2, 3, 4, 5, 1][row])");
    let first_in_main = "for c in range(N):\n    cols, ups, downs = {c}, {c}, {-c}\n    solve(1)";
    for source in [
        silent.replace("solve(row + 1)", restored),
        own_order,
        silent.replace("solve(0)", first_in_main),
    ] {
        let Some(lab) = Lab::new("lab.py", source) else { return };
        lab.report("-n 5").is(2, "It prints no board").has("line", ());
    }
}

#[test]
fn a_flag_that_starts_wrong_is_traced_to_the_line_that_set_it_if_there_is_one() {
    let source = FLAGS
        .replace("!row[j] &&", "row[j] &&")
        .replace("<cstdio>\n", "<cstdio>\n#include <cstring>");
    for (setup, words) in [
        ("row[1] = false;", "Line 30 set row[1]=false."),
        ("std::memset(row, 0, sizeof row);", "and no line has changed it."),
        (
            "bool row[n + 1]; row[1] = true;",
            "row[1] is false from the start, and nothing has set it.",
        ),
    ] {
        let source = source.replace("solve(1);", &format!("{setup} solve(1);"));
        let Some(lab) = Lab::new("lab.cpp", source) else { return };
        lab.report("-n 5").is(1, words);
    }
}

#[test]
fn a_reason_counts_as_the_program_does_and_quotes_its_output_as_printed() {
    let wrong_test = GRID.replace("col - back >= 0", "False");
    let prints = |what: &str| LIST.replace("print(solution)", &format!("print({what})"));
    for (source, words) in [
        (wrong_test, "the queens at (0,0) and (1,1) share a \\ diagonal"),
        (prints("[*solution[:4], solution[0]]"), "it has 0 twice"),
        (prints("sorted(solution)"), "its 0 and its 1 share a \\ diagonal"),
        (prints("[*solution[:4], 6]"), "6 is out of range: rows and columns go from 0 to 4"),
        (
            prints("list(enumerate(sorted(solution)))"),
            "its (0,0) and its (1,1) share a \\ diagonal",
        ),
        (
            prints("[(k, 7 if k == 4 else c) for k, c in enumerate(solution)]"),
            "(4,7) is out of range",
        ),
    ] {
        let Some(lab) = Lab::new("lab.py", source) else { return };
        lab.report("-n 5 --all").is(1, words);
    }
}

#[test]
fn a_level_that_is_named_row_is_the_row_of_a_square() {
    let source = SETS.replace(" and row + col not in ups", "").replace("col", "k");
    let Some(lab) = Lab::new("lab.py", source) else { return };
    lab.report("-n 5")
        .is(1, "lets (2,1) pass, but it shares a / diagonal with (1,2)")
        .has("by", "rows");
}

#[test]
fn an_overload_that_gets_the_same_level_is_not_blamed() {
    let source = FLAGS
        .replace(
            "void solve(int i) {",
            "void solve(int i);\nvoid solve(int i, int) { solve(i + 1); }\nvoid solve(int i) {",
        )
        .replace("else solve(i + 1)", "else solve(i, j)")
        .replace("show();", "total++;")
        .replace("std::printf(\"Total: %d\\n\", total);", "");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    lab.report("-n 5").is(2, "It prints no board").has("line", ());
}

#[test]
fn a_board_with_both_a_0_and_a_5_names_the_two_numbers() {
    let source = listing("lab.cpp", "-n 5").replacen("i = 1; i <= 5", "i = 0; i < 5", 1);
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    lab.report("-n 5").is(1, "but the numbers of 5×5 cannot include both 0 and 5");
}

#[test]
fn a_wrong_level_does_not_make_the_row_the_count_of_queens() {
    let source = listing("lab.cpp", "-n 8").replace("solve(i+1)", "solve(j+1)");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let report = String::from_utf8(lab.run("--format text").stdout).unwrap();
    assert!(report.contains("calls solve with i=4"), "{report}");
    assert!(!report.contains("up to j"), "{report}");
}
