//! Totals, `--total` and `--in-order`.

use super::*;
use crate::program::By;
use Verdict::{CannotTell, Fail, Pass};

fn judged(task: Task, text: &str) -> Checked {
    Checked::of(check(text.as_bytes(), UTF_8, task).unwrap())
}

#[test]
fn a_required_total_is_the_named_number_or_else_the_last() {
    for (n, text, verdict) in [
        (8, "92\n", Pass),
        (8, "Enter n: 8\nThere are 92.\n", Pass),
        (8, "1 5 8 6 3 7 2 4\n共有９２种解\nplace (1,1)\n", Pass),
        (6, "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n", Pass),
        (5, "1 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 0 0 1 0\n10\n", Pass),
        (9, "136824975\n352\n", Pass),
        (3, "0 solutions\n", Pass),
        (8, "共有 184 种解\n", Fail),
        (8, "Total: 92.5\n", Fail),
        (8, "Total: -92\n", Fail),
        (8, "共-92种\n", Fail),
        (8, "-92\n", Fail),
        (8, "Total:-92\n", CannotTell),
        (8, "Total - 92\n", Pass),
        (8, "--92 solutions--\n", Pass),
        (8, "Total: 1,092\n", Fail),
        (8, "1 5 8 6 3 7 2 4\n", Fail),
        (4, "No. 1\n2 4 1 3\nNo. 2\n3 1 4 2\nTotal: 4\n", Fail),
        (4, "2 4 1 1\nTotal: 2\n", Fail),
        (8, "92 solutions for 8 queens\n", Pass),
        (8, "20230412\nTotal: 92\n", Pass),
        (8, "Total: 92\nTook 0.01 s\n", Pass),
        (8, "Total: 92\nNo. 1\n1 5 8 6 3 7 2 4\n", Pass),
        (8, "Found 92 of 100\n", CannotTell),
        (8, "Found 0 of 92 solutions\n", CannotTell),
        (8, "Number of solutions: 91\n", Fail),
        (8, "2 4 1 3\n3 1 4 2\n2\n", CannotTell),
        (3, "No solution\n", CannotTell),
        (8, "", CannotTell),
    ] {
        let report = judged(Task { needs_total: true, ..task(n) }, text);
        assert_eq!(report.verdict, verdict, "{text}");
        assert_eq!(report.reason().is_none(), verdict == Pass, "{text}");
    }
    let twelve = Task { size: size(12), solutions: 14_200, needs_total: true, ..task(8) };
    assert_eq!(judged(twelve, "Found 14,200 solutions").verdict, Pass);
}

/// The verdict on all 92 boards, with this line after them and with it before them.
#[track_caller]
fn beside_every_board(line: &str) -> Verdict {
    let boards: String = Solutions::new(size(8)).map(|board| format!("{board}\n")).collect();
    let verdict = judged(task(8), &format!("{boards}{line}")).verdict;
    assert_eq!(judged(task(8), &format!("{line}\n{boards}")).verdict, verdict, "{line}");
    verdict
}

#[test]
fn a_wrong_total_fails_only_if_it_cannot_count_something_else() {
    let plain =
        ["Total: #", "total=#", "# solutions", "共有 # 种解", "解的个数为：#", "方案总数：#"];
    let in_a_sentence = [
        "n = # solutions",
        "There are # possible solutions.",
        "The 8x8 board has # solutions",
        "8皇后问题一共有#个解，用时0.01秒",
        "# solutions, 12 unique",
    ];
    let with_other_words = [
        "Found # solutions in 17 ms",
        "Number of solutions for 8 queens: #",
        "Solutions found: #\nTime: 17 ms\nPress any key",
        "Total solutions found in 3 ms: #",
        "count = #",
        "#",
    ];
    let kinds = [
        (&plain[..], [Pass, Fail, Fail]),
        (&in_a_sentence[..], [Pass, Fail, CannotTell]),
        (&with_other_words[..], [Pass, CannotTell, CannotTell]),
    ];
    for (lines, verdicts) in kinds {
        for line in lines {
            let got = ["92", "91", "0"].map(|total| beside_every_board(&line.replace('#', total)));
            assert_eq!(got, verdicts, "{line}");
        }
    }
    for (line, verdict) in [
        ("Total: 92\nTotal: 93", CannotTell),
        ("Boards: 92\nTotal: 2056", CannotTell),
        ("总数: 2056\nBoards: 92", CannotTell),
        ("92\n17", Pass),
        ("Total time: 17", Pass),
        ("Total: 17 ms", Pass),
        ("Total placements: 2056", CannotTell),
        ("Total: 92\nTotal placements: 2056", Pass),
        ("Distinct solutions: 12", CannotTell),
        ("Total: 92\nDistinct solutions: 12", Pass),
        ("Symmetric solutions: 4", CannotTell),
        ("Half the board has 46 solutions", CannotTell),
        ("共尝试了 15720 种摆法", CannotTell),
        ("Found 0 of 92 solutions", CannotTell),
        ("请输入皇后个数：8", Pass),
        ("Lab 3: all solutions of 8 queens", Pass),
        ("92 solutions, 1965 backtracks", Pass),
        ("Expected 92 solutions, found 91", CannotTell),
        ("Student 2023114501", Pass),
    ] {
        assert_eq!(beside_every_board(line), verdict, "{line}");
    }
    let in_spanish = judged(task(4), "2 4 1 3\n3 1 4 2\nSoluciones encontradas: 3");
    assert_eq!(in_spanish.verdict, CannotTell);
}

#[test]
fn the_serial_number_of_a_board_is_no_total() {
    let required = Task { needs_total: true, ..task(4) };
    for text in [
        "No. 1\n2 4 1 3\nNo. 2\n3 1 4 2\n",
        "第0个解\n2 4 1 3\n第1个解\n3 1 4 2\n",
        "2 4 1 3\n第1个解\n3 1 4 2\n第2个解\n",
    ] {
        assert_eq!(judged(task(4), text).verdict, Pass, "{text}");
        assert_eq!(judged(required, text).verdict, Fail, "{text}");
        assert_eq!(judged(required, &format!("{text}2\n")).verdict, Pass, "{text}");
    }
}

#[test]
fn the_number_of_families_is_a_total_only_of_one_board_from_each() {
    let printed = |boards: Vec<Solution>| {
        let lines: String = boards.iter().map(|board| format!("{board}\n")).collect();
        judged(task(8), &format!("{lines}Total: 12")).verdict
    };
    let all = || Solutions::new(size(8));
    assert_eq!(printed(all().filter(Solution::is_first_of_family).collect()), Pass);
    assert_eq!(printed(all().take(12).collect()), CannotTell);
}

#[test]
fn a_wrong_total_fails_even_after_every_board() {
    let boards: String = (1..)
        .zip(Solutions::new(size(8)))
        .map(|(number, board)| format!("第 {number} 种\n{board}\n"))
        .collect();
    let both = Task { needs_all: true, needs_total: true, ..task(8) };
    assert_eq!(judged(both, &format!("{boards}共有 92 种解")).verdict, Pass);
    let doubled = judged(both, &format!("{boards}共有 184 种解"));
    assert_eq!((doubled.verdict, doubled.hint()), (Fail, None));
    assert!(english(doubled.reason().unwrap()).contains("a total of 184, and there are 92"));
    assert_eq!(judged(both, "92").verdict, CannotTell);
}

#[test]
fn the_boards_must_be_the_first_of_the_search() {
    // The first two solutions of 6×6, as a search by rows draws them.
    let grids = ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n\n..Q...\n.....Q\n.Q....\n....Q.\nQ.....\n...Q..\n";
    let lists = "2 4 6 1 3 5\n3 6 2 5 1 4\n";
    for (text, by, verdict) in [
        (lists, By::Columns, Pass),
        (lists, By::Rows, Pass),
        (grids, By::Rows, Pass),
        (&format!("{lists}\n{grids}"), By::Rows, Pass),
        ("(2,1) (4,2) (6,3) (1,4) (3,5) (5,6)", By::Columns, Pass),
        ("(2,1) (4,2) (6,3) (1,4) (3,5) (5,6)", By::Rows, Fail),
        (grids, By::Columns, Fail),
        ("3 6 2 5 1 4\n2 4 6 1 3 5\n", By::Columns, Fail),
        ("2 4 6 1 3 5\n4 1 5 2 6 3\n", By::Rows, Fail),
        ("2 4 6 1 3 5\n3-6-2-5-1-4\n4 1 5 2 6 3\n", By::Rows, CannotTell),
    ] {
        assert_eq!(
            judged(Task { in_order: Some(by), ..task(6) }, text).verdict,
            verdict,
            "{by:?}\n{text}"
        );
    }
    let by_columns = judged(Task { in_order: Some(By::Columns), ..task(6) }, grids);
    assert!(english(by_columns.hint().unwrap()).ends_with("try --by rows"));
    assert!(english(by_columns.reason().unwrap()).contains("line 1 should be solution 1"));
}

#[test]
fn a_wrong_total_does_not_pass_because_its_words_did_not_decode() {
    let outputs = [
        ("2 4 1 3\n3 1 4 2\n共有3种解法\n", CannotTell),
        ("2 4 1 3\n以上是第1个解\n3 1 4 2\n以上是第2个解\n共有5种解法\n", CannotTell),
        ("2 4 1 3\n3 1 4 2\n共有2种解法\n", Pass),
        ("2 4 1 3\n3 1 4 2\n共有2种解法\n用时15毫秒\n", Pass),
        ("第1个解\n2 4 1 3\n第2个解\n3 1 4 2\n用时0.01秒\n", Pass),
    ];
    for (text, verdict) in outputs {
        let report = marked(4, false, GBK.encode(text).0);
        assert_eq!(report.verdict, verdict, "{text}");
        assert!(report.reason().is_none_or(|reason| english(reason).contains("--encoding")));
    }
}

#[test]
fn a_total_may_end_in_point_zero_and_a_lone_fraction_is_none() {
    let task = Task { needs_total: true, ..task(8) };
    for (text, verdict) in [("Total: 92.0\n", Pass), ("Total: 92.5\n", Fail), ("0.5\n", CannotTell)]
    {
        assert_eq!(judged(task, text).verdict, verdict, "{text}");
    }
}
