use encoding_rs::{GBK, UTF_8};
use proptest::prelude::*;

use super::*;
use crate::index::Solutions;
use crate::testing::{seeded, size};

fn verdict(n: u8, text: impl AsRef<[u8]>) -> Result<Verdict> {
    check(text.as_ref(), UTF_8, size(n), Solutions::new(size(n)).count() as u64)
}

/// The full report, or the refusal.
fn report(n: u8, text: &str) -> String {
    verdict(n, text).map_or_else(
        |error| error.to_string(),
        |verdict| {
            let mut out = Vec::new();
            verdict.write_in_full(false, &mut out).unwrap();
            String::from_utf8(out).unwrap()
        },
    )
}

/// Checks every case before failing, so that one run shows them all.
#[track_caller]
fn expect(cases: &[(u8, &str, &str)]) {
    let wrong = cases.iter().filter(|(n, text, expected)| !report(*n, text).contains(expected));
    let wrong: Vec<_> = wrong
        .map(|(n, text, expected)| format!("{text}\nwanted: {expected}\n{}", report(*n, text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n=====\n"));
}

const ONE: &str = "pass: 1 board, 1 valid, 1 distinct";
const TWO: &str = "pass: 2 boards, 2 valid, 2 distinct";

#[test]
fn ordinary_layouts_are_read() {
    expect(&[
        (4, "（２，１）（４，２）（１，３）（３，４）", ONE),
        (4, "[[(1, 0), (3, 1), (0, 2), (2, 3)], [(2, 0), (0, 1), (3, 2), (1, 3)]]", TWO),
        (4, "Queen 1 at (2,1)\nQueen 2 at (4,2)\nQueen 3 at (1,3)\nQueen 4 at (3,4)\n", ONE),
        (4, "Enter n: 4\nSolution 1 of 2 (4x4): 2, 4, 1, 3\nTook 0.002 s, 1,024,000 ticks\n", ONE),
        (4, "Run on 2026-01-02 03:04\n1. 2 4 1 3\n2) 3 1 4 2\n2\n", TWO),
        (4, "[[1,3,0,2],[2,0,3,1]]", "counting from 0"),
        (4, "#   1 2 3 4\n1   2 4 1 3\n2   3 1 4 2\n", TWO),
        (4, "Copyright 2024\nno. 1: 2413\nno. 2: 3142\n", TWO),
        (8, "Tried 16777216 boards\n15863724\n92\n", ONE),
        (4, "A2, B4, C1, D3\nQa3 Qb1 Qc4 Qd2\n", TWO),
        (4, "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n", ONE),
        (
            4,
            "4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n    a b c d\n",
            ONE,
        ),
        (4, "row 1: 0 1 0 0\nrow 2: 0 0 0 1\nrow 3: 1 0 0 0\nrow 4: 0 0 1 0\n", ONE),
        (4, "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]\n", ONE),
        (4, "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]", TWO),
        (4, "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n", ONE),
        (4, " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|\n", ONE),
        (4, "----\n-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----\n", TWO),
        (4, "□ ■ □ □\n\n□ □ □ ■\n\n■ □ □ □\n\n□ □ ■ □\n", ONE),
        (4, ". \x1b[31mQ\x1b[0m . .\r. . . Q\rQ . . .\r. . Q .\r", ONE),
        (4, "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .\n", ONE),
        (4, "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.\n", ONE),
        (4, "..Q.\nQ...\n...Q\n.Q..\n(2,1) (4,2) (1,3) (3,4)\n", ONE),
        (5, "[1, 3, 0, 2]\n[2, 0, 3, 1]\n[0, 2, 4, 1, 3]\n", "Left out 2 boards for 4×4"),
        (1, "(1,1)\nQ\n", ONE),
    ]);
}

#[test]
fn each_mistake_has_its_line_and_its_reason() {
    expect(&[
        (
            4,
            "title\n2 4 1 1\n",
            "Line 2: the queens at (1,3) and (1,4) share row 1.\n    + + Q Q\n",
        ),
        (4, "(2,1) (4,1) (1,3) (3,4)", "(2,1) and (4,1) share column 1"),
        (4, "2 4 1 3\n\n2 4 1 3\n", "Line 3: a repeat of line 1"),
        (4, "2 4 1 5", "(5,4) is out of range"),
        (4, "2 4 -858993460 3", "a huge number is out of range"),
        (4, "2 4 1 3\nno yes no no\n", "Line 2: this looks like an answer"),
        (4, "2 4 -1 3", "(-1,3) is out of range"),
        (4, "(2,1) (4,2) (1,3)", "too few queens: 3, not 4"),
        (4, "(2,1) (4,2) (1,3) (1,3)", "too few queens: 3, not 4"),
        (4, "1 2 4 1 3", "too many queens: 5, not 4"),
        (4, ".Q..\n...Q\nQ...\n", "the board has 3 rows, not 4"),
        (4, ".Q..\n...Q\nQ..\n..Q.\n", "the row on line 3 has 3 squares"),
        (4, ".Q..\n...Q\nQ.?.\n..Q.\n", "the row on line 3 has a symbol"),
        (4, ".Q..\n....\nQ...\n..Q.\n", "too few queens"),
        (4, "(2,1) (4,2) (1,3) (3,4)\n.Q..\n...Q\nQ...\n..Q.\n", "rows and columns are swapped"),
        (4, "2 4 1 3\n3 1", "Line 2: the answer is cut off"),
        (4, "(2,1) (4,2) (1,3) (3,4)\n(3,", "Line 2: the answer is cut off"),
        (4, "2 4 1 3\n3-1-4-2\n", "Line 2: this looks like an answer"),
        (4, "(2,1) (4,2) (1,3) (3,4)\n+ + + +\n+ + + +\n+ + + +\n+ + + +\n", "FAIL"),
        (4, "1 2 3 4\n".repeat(5).as_str(), "and 2 more of the kind \"clash\""),
        // Without its last queen, this is a sound 7×7 board.
        (8, "1 5 8 6 3 7 2 4\n4 7 5 2 6 1 3\n", "too few queens: 7, not 8"),
        (
            8,
            "[1, 3, 0, 2]\n[2, 0, 3, 1]\n[0, 4, 7, 5, 2, 6, 1, 3]\n[3, 6, 4, 1, 5, 0, 2",
            "too few queens: 7",
        ),
        (4, "(2,1) (4,2) (1,3) (3,4)\n++Q+\nQ+++\n+++Q\n+Q++\n\n++", "the board has 1 row"),
        (4, "[['.Q..', '...Q', 'Q...', '..Q.'], ['..", "the board has 1 row"),
        (4, "# 1 2 3 4\n1  2 4 1 3\n2  3", "Line 3: the answer is cut off"),
        // The serial number must not stand in for the missing row.
        (8, "1  5 8 6 3 7 2 4\n2  1 6 8 3 7 4 2 5\n3  1 7 4 6 8 2 5 3\n", "too few queens"),
    ]);
}

#[test]
fn plain_evidence_names_the_bug() {
    expect(&[
        (4, "4 3 2 1", "so look at b."),
        (4, "1 2 3 4", "so look at c."),
        (4, "1 2 3 4\n4 3 2 1", "so look at b and c."),
        (4, "1 1 1 1\n4 4 4 4", "so look at a."),
        (8, "1 2 3 4 5 6\n6 5 4 3 2 1", "use -n 6"),
    ]);
    assert!(!report(4, "1 1 2 3").contains("Likely"));
}

#[test]
fn a_file_with_no_board_is_refused_with_the_cause() {
    expect(&[
        (8, "", "it is empty; accepted forms"),
        (8, "Segmentation fault\n", "no line looks like an answer"),
        (8, "2 4 1 3\n", "try -n 4"),
        (8, ".Q..\n...Q\nQ...\n..Q.\n", "try -n 4"),
        (4, "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3\n", "line 1 looks like an answer"),
        (3, "", "3×3 has no solution"),
    ]);
}

#[test]
fn a_byte_order_mark_or_a_label_chooses_the_encoding() {
    let text = "□■□□\r\n□□□■\r\n■□□□\r\n□□■□\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(verdict(4, utf16).unwrap().distinct, 1);
    let gbk = GBK.encode(text).0;
    assert_eq!(check(&gbk, GBK, size(4), 2).unwrap().distinct, 1);
    assert!(verdict(4, &gbk).err().unwrap().to_string().contains("--encoding"));
}

#[test]
fn an_endless_input_is_refused() {
    assert!(read_limited(std::io::repeat(b'1')).unwrap_err().to_string().contains("64 MiB"));
}

const STYLES: usize = 13;

/// Writes one board, given as the row of each column, or as a shorter or longer list than that.
fn write(style: usize, n: u8, number: usize, rows: &[u8]) -> String {
    let each = |item: &dyn Fn(u8, u8) -> String, between: &str| {
        rows.iter()
            .zip(1..)
            .map(|(&row, column)| item(row, column))
            .collect::<Vec<_>>()
            .join(between)
    };
    let grid = |queen: &str, empty: &str, between: &str, [left, right]: [&str; 2]| {
        let line = |row: u8| {
            (1..=n)
                .map(|at| if at == row { queen } else { empty })
                .collect::<Vec<_>>()
                .join(between)
        };
        each(&|row, _| format!("{left}{}{right}", line(row)), "\n")
    };
    let spaced = each(&|row, _| row.to_string(), " ");
    let rule = format!("+{}", "---+".repeat(n.into()));
    match style {
        0 => each(&|row, column| format!("({row},{column})"), " "),
        1 => format!(
            "Solution {number}: {}",
            each(&|row, column| format!("({}, {})", column - 1, row - 1), ", ")
        ),
        2 => spaced,
        3 => format!("[{}]", each(&|row, _| (row - 1).to_string(), ", ")),
        4 => format!("{number:>3}     {spaced}"),
        5 => each(&|row, column| format!("{}{row}", char::from(b'a' + column - 1)), " "),
        6 => grid("Q", "+", " ", ["", ""]) + "\n",
        7 => format!("No. {number}\n{}", grid("1", "0", "\t", ["", "\t"])),
        8 => format!("[{}]", grid("Q", ".", "", ["\"", "\""]).replace('\n', ", ")),
        9 => format!("{rule}\n{}\n", grid("Q", " ", " | ", ["| ", &format!(" |\n{rule}")])),
        10 => grid("*", "-", "", ["", ""]),
        11 => format!(
            "{}\n{}\n",
            each(&|row, column| format!("({column},{row})"), " "),
            grid("Q", "x", " ", ["", ""])
        ),
        _ if n <= 9 => spaced.replace(' ', ""),
        _ => format!("第{number}个解：{spaced}"),
    }
}

/// A size, and some of its solutions.
fn boards(fewest: usize) -> impl Strategy<Value = (u8, Vec<Vec<u8>>)> {
    (4..=10u8).prop_flat_map(move |n| {
        let all: Vec<Vec<u8>> = Solutions::new(size(n))
            .map(|s| s.rows().iter().map(|row| row.number()).collect())
            .collect();
        let most = all.len().min(12);
        (Just(n), prop::sample::subsequence(all, fewest..=most).prop_shuffle())
    })
}

fn file(style: usize, n: u8, boards: &[Vec<u8>]) -> String {
    (1..).zip(boards).map(|(number, rows)| write(style, n, number, rows) + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_boards_in_any_notation_read_back((n, boards) in boards(1), style in 0..STYLES, windows: bool) {
        let text = format!("N-Queens, n = {n}\n\n{}Total: {}\n", file(style, n, &boards), boards.len());
        let text = if windows { text.replace('\n', "\r\n").to_uppercase() } else { text };
        let reading = read::read(&text::decode(text.as_bytes(), UTF_8).0, size(n));
        let read: Vec<Vec<u8>> = reading.answers.iter().map(|answer| {
            // These styles run down the rows, and the others along the columns.
            let mut queens: Vec<_> = answer.queens.iter().map(|&(row, column)| if matches!(style, 1 | 6..=11) { (row, column) } else { (column, row) }).collect();
            queens.sort();
            queens.into_iter().map(|(_, number)| number as u8).collect()
        }).collect();
        prop_assert_eq!(read, boards, "{}", text);
        prop_assert!(verdict(n, &text).unwrap().passes(false), "{}", report(n, &text));
    }

    #[test]
    fn a_damaged_board_never_passes(
        (n, mut boards) in boards(2), style in 0..STYLES, damage in 0..5, pick: [prop::sample::Index; 3],
    ) {
        let victim = pick[0].index(boards.len());
        let (at, other) = (pick[1].index(n.into()), pick[2].index(usize::from(n) - 1) as u8 + 1);
        match damage {
            0 => boards[victim][at] = (boards[victim][at] + other - 1) % n + 1,
            1 => _ = boards[victim].remove(at),
            2 => boards[victim].insert(at, other),
            3 => boards[victim].truncate(at.max(3).min(usize::from(n) - 1)),
            _ => boards.push(boards[victim].clone()),
        }
        let text = file(style, n, &boards);
        prop_assert!(!verdict(n, &text).is_ok_and(|verdict| verdict.passes(false)), "{}", text);
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        n in 1..=8u8,
        bytes in prop::collection::vec(prop_oneof![1 => any::<u8>(), 9 => prop::sample::select(&b"Qq.+-0011234789  \n\n,()[]|':=ab"[..])], 0..300),
    ) {
        if let Ok(verdict) = verdict(n, bytes) {
            verdict.write_in_full(true, &mut Vec::new()).unwrap();
            prop_assert!(verdict.distinct <= verdict.valid && verdict.valid <= verdict.boards);
        }
    }
}
