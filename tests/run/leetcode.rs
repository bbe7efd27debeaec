//! Functions in LeetCode's form. 4×4 has two solutions, and 6×6 has four.

use crate::lab::{Lab, errors, listing};

const PYTHON: &str = r#"class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        found, queens = deque(), []
        def place():
            if len(queens) == n:
                found.append(["." * at + "Q" + "." * (n - 1 - at) for at in copy.copy(queens)])
            for at in range(n):
                if all(abs(at - it) not in (0, len(queens) - row) for row, it in enumerate(queens)):
                    queens.append(at)
                    place()
                    queens.pop()
        place()
        return list(found)
# print(Solution().solveNQueens(4))"#;

const CPP: &str = r#"class Solution {
    vector<vector<string>> found;
    vector<int> queens;
public:
    vector<vector<string>> solveNQueens(int n) {
        int row = queens.size();
        if (row == n) {
            found.emplace_back(n, string(n, '.'));
            for (int i = 0; i < n; i++) found.back()[i][queens[i]] = 'Q';
        }
        for (int at = 0; at < n; at++) {
            int i = 0;
            while (i < row && queens[i] != at && abs(queens[i] - at) != row - i) i++;
            if (i < row) continue;
            queens.push_back(at);
            solveNQueens(n);
            queens.pop_back();
        }
        return found;
    }
};
"#;

const JAVA: &str = r#"class Solution {
    List<List<String>> found = new ArrayList<>();
    List<Integer> queens = new ArrayList<>();
    public List<List<String>> solveNQueens(int n) {
        int row = queens.size();
        if (row == n) {
            found.add(queens.stream().map(at -> new StringBuilder("........".substring(9 - n)).insert(at, "Q").toString()).collect(Collectors.toList()));
        }
        for (int at = 0; at < n; at++) {
            int i = 0;
            while (i < row && queens.get(i) != at && Math.abs(queens.get(i) - at) != row - i) i++;
            if (i < row) continue;
            queens.add(at);
            solveNQueens(n);
            queens.remove(row);
        }
        return found;
    }
}
"#;

const C: &str = r#"int queens[16], total;
char **found[99];
void place(int n, int row) {
    if (row == n) {
        char **board = found[total++] = malloc(n * sizeof *board);
        for (int i = 0; i < n; i++) (board[i] = memset(calloc(n + 1, 1), '.', n))[queens[i]] = 'Q';
    }
    for (int at = 0; at < n; at++) {
        int i = 0;
        while (i < row && queens[i] != at && abs(queens[i] - at) != row - i) i++;
        if (i == row) { queens[row] = at; place(n, row + 1); }
    }
}
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    place(n, 0);
    *returnColumnSizes = malloc(99 * sizeof(int));
    for (int i = 0; i < total; i++) (*returnColumnSizes)[i] = n;
    *returnSize = total;
    return found;
}
"#;

const FILES: [(&str, &str); 4] =
    [("51.py", PYTHON), ("51.cpp", CPP), ("51.java", JAVA), ("51.c", C)];

#[test]
fn the_boards_that_it_returns_are_judged() {
    for (file, source) in FILES {
        let Some(lab) = Lab::new(file, source) else { continue };
        let report = lab.report("-n 6");
        report.is(0, "all 4").has("search", "correct").has("solutions", 4);
        assert!(report.json["note"].as_str().unwrap().contains("solveNQueens(6"));
    }
}

#[test]
fn it_is_found_whatever_the_line_endings_are() {
    for ending in ["\r", "\r\n"] {
        let source = format!("\u{feff}{}", PYTHON.replace('\n', ending));
        let Some(lab) = Lab::new("51.py", source) else { return };
        lab.report("-n 4").is(0, "both solutions").has("search", "correct");
    }
}

#[test]
fn the_total_that_it_returns_is_judged() {
    let in_class = |class: &str, method: &str| class.replacen('{', &format!("{{ {method}"), 1);
    for more in [0, 1] {
        let total = format!("int totalNQueens(int n) {{ return boards(n).size() + {more}; }}");
        let programs = [
            (
                "52.py",
                format!(
                    "{PYTHON}\n    def totalNQueens(self, n): return len(self.boards(n)) + {more}"
                ),
            ),
            ("52.cpp", in_class(CPP, &format!("public: {total}"))),
            ("52.java", in_class(JAVA, &total)),
            (
                "52.c",
                format!("{C}int totalNQueens(int n) {{ place(n, 0); return total + {more}; }}"),
            ),
        ];
        for (file, source) in programs {
            let Some(lab) = Lab::new(file, source.replace("solveNQueens", "boards")) else {
                continue;
            };
            lab.report("-n 4").is(more, ["the right total", "a total of 3"][more as usize]);
        }
    }
}

#[test]
fn it_is_found_inside_other_code() {
    let main = "public static void main(String[] s) { new Outer().new Solution(); }";
    let heading = "vector<vector<string>>";
    let declaration = format!("public: {heading} solveNQueens(int n);");
    let declared = CPP.replace("solveNQueens", "all").replace("public:", &declaration);
    let programs = [
        ("a.cpp", format!("namespace one {{ {CPP} }}\nint main() {{ one::Solution s; }}")),
        ("a.java", format!("package leetcode.cn;\npublic class Outer {{ {main}\n{JAVA} }}")),
        (
            "a.cpp",
            format!("{declared} {heading} Solution::solveNQueens(int n) {{ return all(n); }}"),
        ),
        ("a.java", format!("class Outer {{ static {JAVA} }}")),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        lab.report("-n 4").is(0, "both solutions").has("search", "correct");
    }
}

#[test]
fn what_it_prints_itself_counts_for_nothing() {
    let noisy = PYTHON.replace("queens.pop()", "print(queens.pop(), queens, 'Total: 7')");
    let Some(lab) = Lab::new("51.py", noisy) else { return };
    lab.report("-n 4").is(0, "both solutions");
    let forgetful = PYTHON.replace("return list(found)", "return print(list(found)) or []");
    Lab::unchecked("51.py", forgetful).report("-n 4").is(1, "a total of 0");
}

#[test]
fn boards_that_were_emptied_after_they_were_kept_fail() {
    let Some(lab) = Lab::new("51.py", PYTHON.replace("\"Q\"", "\".\"")) else { return };
    lab.report("-n 6").is(1, "too few queens: 0, not 6");
}

#[test]
fn a_file_that_calls_it_gets_neither_a_call_nor_the_imports() {
    let Some(lab) = Lab::new("51.py", PYTHON.replace("# print", "print")) else { return };
    lab.report("-n 4").is(1, "NameError").has("note", ());
}

#[test]
fn a_file_with_a_working_main_is_run_as_it_is() {
    let stubs = [
        ("lab.py", "def totalNQueens(n): return 0\n"),
        ("lab.cpp", "int totalNQueens(int n) { return 0; }\n"),
        ("Queens.java", "class Solution { int totalNQueens(int n) { return 0; } }\n"),
    ];
    for (file, stub) in stubs {
        let Some(lab) = Lab::new(file, listing(file, "-n 4") + stub) else { continue };
        lab.report("-n 4").is(0, "both solutions").has("note", ());
    }
}

#[test]
fn an_error_is_on_the_students_line_or_else_on_none() {
    let Some(lab) = Lab::new("51.py", PYTHON.replace("return list", "list")) else { return };
    lab.report("-n 4").is(2, "take and return").has("line", ());
    Lab::unchecked("51.py", PYTHON.replace("pop()", "pop(9)"))
        .report("")
        .is(1, "crashed")
        .has("line", 11);
    let Some(lab) = Lab::new("51.cpp", CPP.replace("public:", "")) else { return };
    assert!(errors(&lab.run("--format text")).contains("take and return"));
    let helper = Lab::unchecked("board.cpp", "int side() { return 8; }");
    assert!(errors(&helper.run("--format text")).contains("no main"));
}
