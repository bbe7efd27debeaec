//! Random boards, written in every notation and read back.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const STYLES: usize = 13;

/// What programs print that is no answer.
const CHATTER: [&str; 20] = [
    "N-Queens, by a student",
    "How many queens? ",
    "Enter n (4-10): ",
    "Solving...",
    "Done!",
    "==========",
    "----------------",
    "Total time: 92",
    "92",
    "1234",
    "Took 0.25 s",
    "Elapsed: 12345678",
    "1,024,000 nodes",
    "2026-01-02 03:04:05",
    "Python 3.11.7",
    "Trying sizes 4, 6, 8",
    "Window is (80, 24)",
    "Press any key to continue . . .",
    "共尝试92次",
    "Process finished with exit code 0",
];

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
    fn any_boards_in_any_notation_read_back(
        (n, boards) in boards(1),
        style in 0..STYLES,
        windows: bool,
    ) {
        let text = format!(
            "N-Queens, n = {n}\n\n{}Total: {}\n",
            file(style, n, &boards),
            task(n).solutions
        );
        let text = if windows { text.replace('\n', "\r\n").to_uppercase() } else { text };
        let report = marked(n, false, &text);
        prop_assert_eq!(
            (report.verdict, report.parsed.boards),
            (Verdict::Pass, boards.len() as u64),
            "{}\n{}",
            text,
            described(n, &text)
        );
        for rows in boards {
            // These styles run down the rows, and the others along the columns.
            let queens = (1..)
                .zip(rows)
                .map(|(at, row)| if matches!(style, 1 | 6..=11) { (at, row) } else { (row, at) });
            prop_assert!(
                report
                    .parsed
                    .seen
                    .contains_key(&Solution::on(&board(n, &Vec::from_iter(queens))).unwrap()),
                "{}",
                text
            );
        }
    }

    #[test]
    fn steps_between_the_boards_change_nothing(
        (n, boards) in boards(1),
        style in 0..STYLES,
        steps in prop::collection::vec((any::<bool>(), 0..9, 0..9), 1..12),
    ) {
        let step = |&(is_place, row, column): &(bool, i32, i32)| {
            format!("{} ({row},{column})\n", if is_place { "place" } else { "remove" })
        };
        let steps: String = steps.iter().map(step).collect();
        let each = (1..)
            .zip(&boards)
            .map(|(number, rows)| format!("{steps}{}\n", write(style, n, number, rows)));
        let text = each.collect::<String>() + &steps;
        let report = marked(n, false, &text);
        prop_assert_eq!(
            (report.verdict, report.parsed.boards),
            (Verdict::Pass, boards.len() as u64),
            "{}",
            text
        );
    }

    #[test]
    fn chatter_never_turns_a_pass_into_a_fail(
        (n, boards) in boards(1),
        style in 0..STYLES,
        chatter in prop::collection::vec((prop::sample::select(&CHATTER[..]), any::<prop::sample::Index>()), 1..4),
    ) {
        let mut parts: Vec<String> =
            (1..).zip(&boards).map(|(number, rows)| write(style, n, number, rows) + "\n").collect();
        for (line, at) in chatter {
            // A prompt has no line of its own. A bare number of n digits among packed boards is
            // one.
            if !(style == 12 && line.len() == usize::from(n) && line.parse::<u32>().is_ok()) {
                parts.insert(
                    at.index(parts.len() + 1),
                    format!("{line}{}", if line.ends_with(' ') { "" } else { "\n" }),
                );
            }
        }
        let text = parts.concat();
        prop_assert!(
            marked(n, false, &text).verdict != Verdict::Fail,
            "{}\n{}",
            text,
            described(n, &text)
        );
    }

    #[test]
    fn damage_to_either_form_of_a_board_never_passes(
        (n, boards) in boards(1),
        styles in prop::sample::select(&[(0, 13), (13, 0), (2, 6), (3, 7), (12, 10), (10, 5), (0, 2)][..]),
        second: bool,
        damage in 0..4,
        pick: [prop::sample::Index; 3],
    ) {
        let victim = pick[0].index(boards.len());
        let shown = |style: usize, number: usize, is_damaged: bool| {
            let mut rows = boards[number].clone();
            let at = pick[1].index(n.into());
            let other = pick[2].index(usize::from(n) - 1) as u8 + 1;
            match damage {
                _ if !is_damaged => {}
                0 => rows[at] = (rows[at] + other - 1) % n + 1,
                1 if style != 12 => _ = rows.remove(at),
                2 if style != 12 => rows.insert(at, other),
                _ => rows[at] = rows[(at + 1) % usize::from(n)],
            }
            let line = |row: u8| {
                Vec::from_iter(rows.iter().map(|&at| if at == row { "Q" } else { "+" })).join(" ")
                    + "\n"
            };
            if style == 13 {
                (1..=n).map(line).collect()
            } else {
                write(style, n, number + 1, &rows) + "\n"
            }
        };
        let file = |victim: Option<usize>| -> String {
            let is_hit = |number: usize, form: bool| victim == Some(number) && form == second;
            (0..boards.len())
                .map(|number| {
                    shown(styles.0, number, is_hit(number, false))
                        + &shown(styles.1, number, is_hit(number, true))
                })
                .collect()
        };
        let whole = file(None);
        let damaged = file(Some(victim));
        prop_assert_eq!(
            marked(n, false, &whole).verdict,
            Verdict::Pass,
            "{}\n{}",
            whole,
            described(n, &whole)
        );
        prop_assert!(marked(n, false, &damaged).verdict != Verdict::Pass, "{}", damaged);
    }

    #[test]
    fn a_damaged_board_never_passes(
        (n, mut boards) in boards(2),
        style in 0..STYLES,
        damage in 0..5,
        pick: [prop::sample::Index; 3],
    ) {
        let victim = pick[0].index(boards.len());
        let at = pick[1].index(n.into());
        let other = pick[2].index(usize::from(n) - 1) as u8 + 1;
        match damage {
            0 => boards[victim][at] = (boards[victim][at] + other - 1) % n + 1,
            1 => _ = boards[victim].remove(at),
            2 => boards[victim].insert(at, other),
            3 => boards[victim].truncate(at.max(3).min(usize::from(n) - 1)),
            _ => boards.push(boards[victim].clone()),
        }
        let text = file(style, n, &boards);
        prop_assert!(marked(n, false, &text).verdict != Verdict::Pass, "{}", text);
    }

    #[test]
    fn arbitrary_bytes_never_panic(
        n in 1..=8u8,
        bytes in prop::collection::vec(prop_oneof![1 => any::<u8>(), 9 => prop::sample::select(&b"Qq.+-0011234789  \n\n,()[]|':=ab"[..])], 0..300),
    ) {
        let report = marked(n, true, bytes);
        write_in_full(&report, Default::default(), &mut Vec::new()).unwrap();
        prop_assert!(
            report.parsed.distinct() <= report.parsed.valid
                && report.parsed.valid <= report.parsed.boards
        );
    }
}
