//! Writes a program in its language. In a template, a word in capitals after `$` is a part.

use super::wording::Wording;
use super::{Boards, Program, Search, Total};

const PYTHON: &str = "\
# $COMMENT
N = $SIZE
q = [0] * N
taken, up, down = [0] * N, [0] * (2 * N), [0] * (2 * N)
kept, count, calls = [], 0, 0
def show():
    $SERIAL
    $BOARD
def report(number):
    $REPORT
def mark(r, c, value):
    taken[c] = up[r + c] = down[r - c + N] = value
def solve(r):
    global count, calls
    calls += 1
    if $STOP: return 0
    if r == $BASE:
        count += 1
        kept.append(q[:])
        show()
        return 1
    ways = 0
    for c in range($LIMIT):
        if taken[c] + $UP + down[r - c + N] == 0:
            q[r] = c
            mark(r, c, 1)
            ways += solve(r + 1)
            $UNDO
    return ways
$TITLE
$GIVEN
$CALL
$TOTAL
$CALLS
$FOOTER
";

/// C, C++ and Java differ only in what stands around this.
const BRACES: &str = "\
// $COMMENT
static int count = 0, calls = 0;
static void show() {
    $SERIAL
    $BOARD
}
static void report(int number) {
    $REPORT
}
static void mark(int r, int c, int value) {
    taken[c] = up[r + c] = down[r - c + N] = value;
}
static int solve(int r) {
    calls++;
    if ($STOP) return 0;
    if (r == $BASE) {
        $KEEP
        count++;
        show();
        return 1;
    }
    int ways = 0;
    for (int c = 0; c < $LIMIT; c++) {
        if (taken[c] + $UP + down[r - c + N] == 0) {
            q[r] = c;
            mark(r, c, 1);
            ways += solve(r + 1);
            $UNDO
        }
    }
    return ways;
}
$MAIN {
    $TITLE
    $GIVEN
    $CALL
    $TOTAL
    $CALLS
    $FOOTER
}
";
const C: &str =
    "#include <stdio.h>\n#define N $SIZE\nint q[N], taken[N], up[2 * N], down[2 * N];\n$BODY";
const CPP: &str = "#include <iostream>\n#include <vector>\nconst int N = $SIZE;\n\
    std::vector<int> q(N), taken(N), up(2 * N), down(2 * N);\nstd::vector<std::vector<int>> kept;\n$BODY";
const JAVA: &str = "import java.util.*;\nclass Lab {\nstatic final int N = $SIZE;\n\
    static int[] q = new int[N], taken = new int[N], up = new int[2 * N], down = new int[2 * N];\n\
    static List<int[]> kept = new ArrayList<>();\n$BODY}\n";

impl Program {
    pub fn source(&self, wording: &Wording) -> String {
        let (template, main, keep, length) = match self.file {
            "lab.py" => (PYTHON, "", "", "len(kept)"),
            "lab.c" => (C, "int main(void)", "", "count"),
            "lab.cpp" => (CPP, "int main()", "kept.push_back(q);", "kept.size()"),
            _ => {
                (JAVA, "public static void main(String[] s)", "kept.add(q.clone());", "kept.size()")
            }
        };
        let has = |search: Search, yes: &str, no: &str| {
            if self.search == search { yes } else { no }.to_owned()
        };
        let solve = has(Search::FromGivenQueen, "solve(1)", "solve(0)");
        let more = if self.is_total_one_more { " + 1" } else { "" };
        let print_total = |value: &str| self.print(wording.total, &format!("{value}{more}"));
        let total = match self.total {
            Total::None => String::new(),
            Total::Counter => print_total("count"),
            Total::Passed => self.statement(&format!("report(count{more})")),
            Total::Returned => print_total(&solve),
            Total::List => print_total(length),
            Total::Typed => self.print(&wording.total.replace('#', "@"), ""),
        };
        let serial = if self.boards == Boards::None { "" } else { wording.serial };
        let parts = [
            ("$BODY", BRACES.to_owned()),
            ("$SIZE", self.n.to_string()),
            ("$COMMENT", wording.comment.replace('@', &self.solutions.to_string())),
            ("$MAIN", main.to_owned()),
            ("$KEEP", keep.to_owned()),
            ("$SERIAL", self.print(serial, "count")),
            ("$BOARD", self.board()),
            ("$REPORT", self.print(wording.total, "number")),
            ("$STOP", has(Search::StopsAfterThree, "count == 3", "r < 0")),
            ("$BASE", has(Search::EarlyBase, "N - 1", "N")),
            ("$LIMIT", has(Search::ShortLoop, "N - 1", "N")),
            ("$UP", has(Search::OneDiagonal, "0", "up[r + c]")),
            ("$UNDO", self.statement(&has(Search::NoUndo, "", "mark(r, c, 0)"))),
            ("$TITLE", self.print(wording.title, "")),
            ("$GIVEN", self.statement(&has(Search::FromGivenQueen, "q[0] = 1; mark(0, 1, 1)", ""))),
            ("$CALLS", self.print(wording.calls, "calls")),
            ("$CALL", self.statement(if self.total == Total::Returned { "" } else { &solve })),
            ("$TOTAL", total),
            ("$FOOTER", self.print(wording.footer, "")),
        ];
        parts.iter().fold(template.to_owned(), |source, (name, part)| source.replace(name, part))
    }

    fn statement(&self, code: &str) -> String {
        match (self.file, code) {
            ("lab.py", "") => "pass".to_owned(),
            ("lab.py", _) | (_, "") => code.to_owned(),
            _ => format!("{code};"),
        }
    }

    /// Prints a line, with `value` in place of its `#`.
    fn print(&self, text: &str, value: &str) -> String {
        let text = text.replace('@', &self.solutions.to_string());
        let code = match (self.file, text.split_once('#')) {
            _ if text.is_empty() => String::new(),
            ("lab.py", Some((before, after))) => format!("print(f'{before}{{{value}}}{after}')"),
            ("lab.c", Some((before, after))) => {
                format!("printf(\"{before}%d{after}\\n\", {value})")
            }
            ("lab.cpp", Some((before, after))) => {
                format!("std::cout << \"{before}\" << {value} << \"{after}\" << std::endl")
            }
            (_, Some((before, after))) => {
                format!("System.out.println(\"{before}\" + ({value}) + \"{after}\")")
            }
            ("lab.py", None) => format!("print('{text}')"),
            ("lab.c", None) => format!("puts(\"{text}\")"),
            ("lab.cpp", None) => format!("std::cout << \"{text}\\n\""),
            (_, None) => format!("System.out.println(\"{text}\")"),
        };
        self.statement(&code)
    }

    fn board(&self) -> String {
        let at = if self.boards == Boards::Misprinted { "q[0]" } else { "q[r]" };
        let put = match self.file {
            "lab.py" => {
                return match self.boards {
                    Boards::None => "pass".to_owned(),
                    Boards::Lists => "print(q)".to_owned(),
                    _ => format!(
                        "print(*('. ' * {at} + 'Q ' + '. ' * (N - 1 - {at}) for r in range(N)), '', sep='\\n')"
                    ),
                };
            }
            "lab.c" => "printf(TEXT);",
            "lab.cpp" => "std::cout << (TEXT);",
            _ => "System.out.print(TEXT);",
        };
        let [number, newline] =
            [if self.file == "lab.c" { "\"%d\", q[r]" } else { "q[r]" }, "\"\\n\""];
        let put = |text: &str| put.replace("TEXT", text);
        let row = match self.boards {
            Boards::None => return String::new(),
            Boards::Lists => put(number) + &put("\" \""),
            _ => {
                let square = put(&format!("{at} == c ? \"Q \" : \". \""));
                format!("for (int c = 0; c < N; c++) {square} {}", put(newline))
            }
        };
        format!("for (int r = 0; r < N; r++) {{ {row} }} {}", put(newline))
    }
}
