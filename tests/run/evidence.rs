//! What the source and the recording say of an output. 6×6 has four solutions.

use std::process::Command;

use crate::lab::{Lab, Report, listing};

/// It prints its solutions with `SHOW`, and ends with `LAST`.
const SEARCH: &str = "\
N = 6
q, count = [0] * N, 0
def safe(r, c):
    return all(abs(c - q[i]) not in (0, r - i) for i in range(r))
def solve(r):
    global count
    if r == N:
        count += 1
        SHOW
        return
    for c in range(N):
        if safe(r, c):
            q[r] = c
            solve(r + 1)
solve(0)
LAST
";

/// With each text replaced, and then any `SHOW` or `LAST` that is left.
fn judged(changes: &[(&str, &str)], flags: &str) -> Option<Report> {
    let usual = [("SHOW", "print(q)"), ("LAST", "")];
    let change = |source: String, (old, new): &(&str, &str)| source.replace(old, new);
    let source = changes.iter().chain(&usual).fold(SEARCH.to_owned(), change);
    Some(Lab::new("lab.py", source)?.report(flags))
}

#[track_caller]
fn expect(changes: &[(&str, &str)], flags: &str, code: i32, words: &str) {
    if let Some(report) = judged(changes, flags) {
        report.is(code, words);
    }
}

#[test]
fn a_counter_that_never_goes_up_does_not_pass() {
    let total = ("LAST", "print('Total:', count)");
    for line in ["pass", "count = count", "count *= 2"] {
        expect(&[("count += 1", line), total], "", 2, "It prints 0.");
    }
    expect(&[("count += 1", "count -= 1"), total], "", 2, "It prints -4.");
}

#[test]
fn one_solution_and_a_total_of_one_are_no_complete_answer_where_there_is_one_family() {
    let total = ("LAST", "print(count)");
    expect(&[total, ("c in range(N)", "c in range(N if r else 2)")], "", 1, "It prints 1.");
    expect(&[total, ("solve(0)", "q[0] = 1\nsolve(1)")], "", 2, "It prints 1.");
}

#[test]
fn a_count_of_only_some_solutions_is_no_wrong_total() {
    let of_one_kind = ("count += 1", "if q[0] < 3:\n            count += 1");
    expect(&[of_one_kind, ("LAST", "print(count)")], "", 2, "It prints 2.");
    let by_row =
        "for first in range(N):\n    q[0], count = first, 0\n    solve(1)\n    print(count)";
    let changes = [("N = 6", "N = 8"), ("SHOW", "pass"), ("solve(0)", by_row)];
    expect(&changes, "", 2, "It prints 4.");
}

#[test]
fn a_counter_that_starts_from_rubbish_fails_although_the_copy_has_other_rubbish() {
    let rubbish = ("N = 6\n", "import os\nN = 6\n");
    let start = ("[0] * N, 0", "[0] * N, os.getpid()");
    expect(&[rubbish, start, ("LAST", "print(count)")], "", 1, "a total of");
}

#[test]
fn a_time_is_no_total_whatever_its_label() {
    let timed = "import time\nms = int(time.process_time() * 1000) + 5\nprint('Total:', ms)";
    expect(&[("LAST", timed)], "", 0, "all 4");
}

#[test]
fn a_wrong_board_fails_only_if_it_is_printed_for_a_solution() {
    expect(&[("SHOW", "print(sorted(q))"), ("LAST", "print(count)")], "", 1, "line 9 prints");
    expect(&[("q[r] = c", "q[r] = c; print(q)")], "", 2, "The search is correct");
    // This is only what the search has left in the list.
    expect(&[("SHOW", "pass"), ("LAST", "print(q)\nprint(count)")], "", 2, "may be a wrong answer");
    expect(&[("SHOW", "pass"), ("LAST", "print(q)")], "", 1, "a wrong board");
}

#[test]
fn a_right_answer_does_not_pass_if_the_second_run_is_wrong() {
    let in_copy = "import sys\nif sys.gettrace(): print(0, 1, 2, 3, 4, 5)";
    expect(&[("LAST", in_copy)], "", 2, "a second run printed a wrong one");
}

#[test]
fn our_own_input_fails_a_program_only_if_it_is_taken_as_the_size() {
    let short = ("c in range(N)", "c in range(N - 1)");
    expect(&[("N = 6", "N = int(input())"), short], "-n 6", 1, "takes c from 0 to 4");
    expect(&[("LAST", "input('Press Enter')\nprint('Bye')"), short], "-n 6", 1, "takes c from");
    let first_queen = ("solve(0)", "q[0] = int(input())\nsolve(1)");
    expect(&[first_queen], "-n 6", 2, "It got 6 as its input, and was not seen to use that as");
    expect(&[first_queen], "-n 6 --input 1", 0, "one solution");
    expect(&[("solve(0)", "at = int(input())\nq[at] = 0")], "-n 6", 2, "It got 6 as its input");
}

#[test]
fn the_size_is_read_from_the_input_in_every_language() {
    let body = "int count = 0, q[] = NEW; void go(int r, int n) { if (r == n) count++; else for (int c = 0; c < n; c++) {
        int i = 0;
        while (i < r && q[i] != c && q[i] - i != c - r) i++;
        if (i == r) { q[r] = c; go(r + 1, n); }
    } }";
    let in_c = body.replace("NEW", "{0, 0, 0, 0, 0, 0, 0, 0}");
    let in_java = body.replace("NEW", "new int[8]");
    let programs = [
        (
            "lab.c",
            format!(
                "#include <stdio.h>\n{in_c}\nint main(void) {{ int k; scanf(\"%d\", &k); go(0, SIZE); printf(\"%d\", count); }}"
            ),
        ),
        (
            "lab.cpp",
            format!(
                "#include <iostream>\n{in_c}\nint main() {{ int k; std::cin >> k; go(0, SIZE); std::cout << count; }}"
            ),
        ),
        (
            "Lab.java",
            format!(
                "class Lab {{ {in_java}\npublic static void main(String[] s) {{ Lab it = new Lab();\nint k = new java.util.Scanner(System.in).nextInt(); it.go(0, SIZE); System.out.println(it.count); }} }}"
            ),
        ),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source.replace("SIZE", "k")) else { continue };
        lab.report("-n 6").is(1, "a total of 83");
        Lab::unchecked(file, source.replace("SIZE", "6")).report("-n 6").is(2, "--input");
    }
}

#[test]
fn a_search_that_is_right_on_another_size_is_judged_there_or_not_at_all() {
    let unnamed = [("N = 6", "N = 2 * 3"), ("SHOW", "pass"), ("LAST", "print(count)")];
    expect(&unnamed, "", 0, "the right total, 4");
    expect(&unnamed, "-n 8", 2, "Its board is 6×6, and -n asks for 8×8.");
}

#[test]
fn a_larger_search_is_not_judged_by_the_smaller_one_inside_it() {
    // Its first five rows and columns are a correct search of 5×5.
    let source = |last: &str| {
        format!(
            "#include <stdio.h>
#include <stdlib.h>
int n = 7, q[7], count;
int safe(int r, int c) {{
    for (int i = 0; i < r; i++)
        if (q[i] == c || abs(q[i] - c) == r - i) return 0;
    return 1;
}}
void solve(int r) {{
    if (r == n) {{ count++; return; }}
    for (int c = 0; c < n; c++)
        if (safe(r, c)) {{ q[r] = c; solve(r + 1); }}
}}
int main(void) {{ solve(0); printf(\"Total: %d\\n\", {last}); }}
"
        )
    };
    for total in ["count + 1", "count"] {
        let Some(lab) = Lab::new("lab.c", source(total)) else { return };
        lab.report("-n 5").is(2, "Its board is 7×7, and -n asks for 5×5.");
    }
}

#[test]
fn a_search_may_start_from_a_given_queen() {
    let eight = [("N = 6", "N = 8"), ("SHOW", "pass"), ("LAST", "print(count)")];
    let skips = ("if safe(r, c):", "if (r != 3 or c == 2) and safe(r, c):");
    for given in [skips, ("solve(0)", "q[0] = 2\nsolve(1)")] {
        expect(&[&eight[..], &[given]].concat(), "", 2, "given queens");
    }
    // No solution of 6×6 has a corner.
    expect(&[("solve(0)", "q[0] = 5\nsolve(1)")], "-n 6", 2, "given queens");
    let too_soon = ("c in range(N)", "c in range(N if r else 3)");
    expect(&[&eight[..], &[too_soon]].concat(), "", 1, "takes c from 0 to 2");
}

#[test]
fn a_given_queen_may_leave_only_two_solutions() {
    let skips = ("if safe(r, c):", "if (r != 2 or c == 0) and safe(r, c):");
    expect(&[("N = 6", "N = 5"), skips], "", 2, "given queens");
    let in_last_column = ("if safe(r, c):", "if (r != 4 or c == 0) and safe(r, c):");
    expect(&[("N = 6", "N = 5"), in_last_column], "", 2, "given queens");
    let two_given = ("solve(0)", "q[:2] = [0, 6]\nsolve(2)");
    expect(
        &[("N = 6", "N = 8"), ("SHOW", "pass"), ("LAST", "print(count)"), two_given],
        "",
        2,
        "given queens",
    );
}

/// With `solve(j+1)`, the search reaches two solutions by chance, among many wrong boards.
#[test]
fn two_solutions_among_wrong_boards_show_no_given_queen() {
    let by_row = listing("lab.cpp", "").replace("solve(i+1)", "solve(j+1)");
    let in_bounds = by_row.replace("[9]", "[10]").replace("[15]", "[16]");
    let Some(lab) = Lab::new("lab.cpp", in_bounds) else { return };
    lab.report("-n 8").is(1, "(0,6) is out of range");
}

/// A queen on (1,4) is in 18 solutions, and seven queens can stand on seven columns in 312 ways.
#[test]
fn a_given_queen_may_be_only_in_the_flags_or_the_bit_masks() {
    let flags = "#include <stdio.h>\nint a[9], b[17], c[17], total;\nvoid solve(int i) {
        if (i > 8) { total++; return; }
        for (int j = 1; j <= 8; j++) {
            if (a[j] || b[i + j] || c[i - j + 8]) continue;
            a[j] = b[i + j] = c[i - j + 8] = 1;
            solve(i + 1);
            a[j] = b[i + j] = c[i - j + 8] = 0;
        } }\nint main(void) { GIVEN; solve(2); printf(\"%d\", total); }";
    let masks = "#include <stdio.h>\nint total;\nvoid solve(int a, int b, int c) {
        if (a == 255) { total++; return; }
        int open = 255 & ~(a | b | c);
        while (open) {
            int bit = open & -open;
            open -= bit;
            solve(a | bit, (b | bit) << 1, (c | bit) >> 1);
        } }\nint main(void) { solve(8, 16, 4); printf(\"%d\", total); }";
    for source in [&flags.replace("GIVEN", "a[4] = b[5] = c[5] = 1"), masks] {
        let Some(lab) = Lab::new("lab.c", source) else { return };
        lab.report("").is(2, "It prints 18.");
    }
    Lab::unchecked("lab.c", flags.replace("GIVEN", "")).report("").is(1, "a total of 312");
}

#[test]
fn a_certain_cause_fails_a_program_with_no_right_answer() {
    expect(&[("return all", "return not all")], "-n 6", 1, "refuses c=0 on an empty board");
    let stuck = ("for c in range(N):", "c = 0\n    while c < N:");
    expect(&[stuck], "-n 6 --seconds 2", 1, "never ends");
    let floods =
        [("N = 6", "N = 8"), ("if safe(r, c):", "if True:"), ("SHOW", "print(q, ' ' * 999)")];
    expect(&floods, "", 1, "16 MiB");
    // It only keeps its window open.
    expect(&[("SHOW", "pass"), ("LAST", "while True: pass")], "-n 6 --seconds 2", 2, "did not end");
}

#[test]
fn a_wrong_step_that_is_known_is_named_whatever_the_verdict() {
    let unread = [("c in range(N)", "c in range(N - 1)"), ("LAST", "print('0x601060')")];
    if let Some(report) = judged(&unread, "-n 6") {
        report.is(2, "takes c from 0 to 4").has("search", "wrong");
    }
}

#[test]
fn a_wrong_total_does_not_pass_because_it_reaches_the_output_by_another_way() {
    let in_cpp = "#include <cstdio>\nint q[6];\nvoid go(int r, int &found) {
        if (r == 6) { found += 2; printf(\"%d %d %d %d %d %d\\n\", q[0], q[1], q[2], q[3], q[4], q[5]); return; }
        for (int c = 0; c < 6; c++) {
            int i = 0;
            while (i < r && q[i] != c && q[i] - i != c - r && q[i] + i != c + r) i++;
            if (i == r) { q[r] = c; go(r + 1, found); }
        } }\nint main() { int total = 0; go(0, total); printf(\"%d\\n\", total); }";
    if let Some(lab) = Lab::new("lab.cpp", in_cpp) {
        lab.report("").is(1, "a total of 8");
    }
    let permutations = "import itertools\nfound = 1\nfor q in itertools.permutations(range(6)):\n    \
        if len({q[i] + i for i in range(6)}) == len({q[i] - i for i in range(6)}) == 6:\n        \
        found += 1\n        print(q)\nprint(found)\n";
    if let Some(lab) = Lab::new("lab.py", permutations) {
        lab.report("").is(1, "a total of 5");
    }
    expect(&[("LAST", "print(eval('count') + 1)")], "", 2, "It prints 5.");
}

#[test]
fn a_running_count_that_passes_the_total_is_no_answer() {
    let one_diagonal = ("abs(c - q[i])", "c - q[i]");
    let counting = ("SHOW", "print('found', count, 'so far')\n        print()");
    expect(&[("N = 6", "N = 7"), one_diagonal, counting], "-n 7", 1, "diagonal");
}

#[test]
fn a_wrong_search_does_not_pass_on_a_total_that_it_has_not_counted() {
    let short_loop = ("c in range(N)", "c in range(N - 1)");
    let changes = [("N = 6", "N = 8"), short_loop, ("LAST", "print(46 * 2)")];
    expect(&changes, "", 2, "was not seen to count that");
}

#[test]
fn a_loop_that_tests_typed_solutions_is_no_wrong_search() {
    let arguments = ["solutions", "--from", "0", "--format", "list"];
    let lists = Command::new(env!("CARGO_BIN_EXE_queens")).args(arguments).output().unwrap().stdout;
    let table = String::from_utf8(lists).unwrap().trim().replace(' ', ", ").replace('\n', "], [");
    let source = format!(
        "\
table = [[{table}]]
def ok(s):
    for i in range(8):
        for j in range(i):
            if s[i] == s[j] or abs(s[i] - s[j]) == i - j:
                return False
    return True
for s in [s for s in table if ok(s)]: print(s)
"
    );
    let Some(lab) = Lab::new("lab.py", &source) else { return };
    lab.report("").is(2, "typed in its source").has("search", "too-short");
}
