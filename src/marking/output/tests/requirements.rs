//! Totals, `--total` and `--in-order`.

use super::*;
use crate::program::By;
use Verdict::{CannotTell, Fail, Pass};

fn judged(task: Task, text: &str) -> Marking {
    check(text.as_bytes(), UTF_8, task).unwrap()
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
        (8, "Total: 92\nTook 0.01 s\n", Pass),
        (8, "Total: 92\nNo. 1\n1 5 8 6 3 7 2 4\n", Pass),
        (8, "Found 92 of 100\n", CannotTell),
        (8, "2 4 1 3\n3 1 4 2\n2\n", CannotTell),
        (3, "No solution\n", CannotTell),
        (8, "", CannotTell),
    ] {
        let marking = judged(Task { needs_total: true, ..task(n) }, text);
        assert_eq!(marking.verdict(), verdict, "{text}");
        assert_eq!(marking.reason().is_none(), verdict == Pass, "{text}");
    }
    let twelve = Task { size: size(12), solutions: 14_200, needs_total: true, ..task(8) };
    assert_eq!(judged(twelve, "Found 14,200 solutions").verdict(), Pass);
}

#[test]
fn a_total_that_is_plainly_wrong_fails_by_default() {
    let boards = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2\n";
    for line in [
        "Total: #",
        "total=#",
        "n = # solutions",
        "# solutions",
        "There are # possible solutions.",
        "Found # solutions in 17 ms",
        "Number of solutions for 6 queens: #",
        "The 6x6 board has # solution(s)",
        "Total solutions for N = 6 is #",
        "Solutions found: #\nTime: 17 ms\nPress any key",
        "# solutions, 1 unique",
        "共有 # 种解",
        "6皇后问题一共有#个解，用时0.01秒",
        "解的个数为：#",
        "方案总数：#",
    ] {
        for (total, verdict) in [("4", Pass), ("5", Fail), ("0", Fail)] {
            let line = line.replace('#', total);
            assert_eq!(judged(task(6), &format!("{boards}{line}")).verdict(), verdict, "{line}");
            assert_eq!(judged(task(6), &format!("{line}\n{boards}")).verdict(), verdict, "{line}");
        }
    }
    for (line, verdict) in [
        ("5", CannotTell),
        ("count = 5", CannotTell),
        ("Total: 4\nTotal: 5", CannotTell),
        ("4\n17", Pass),
        ("Total time: 17", Pass),
        ("Total: 17 ms", Pass),
        ("Total placements: 152", CannotTell),
        ("Time to find all solutions: 17", Pass),
        ("The first 3 solutions were easy", Pass),
        ("Unique solutions: 1", Pass),
        ("其中有 1 种本质不同的解", Pass),
        ("n=6: 4 solutions\nn=7: 40 solutions", Pass),
        ("共尝试了 894 种摆法", Pass),
        ("请输入皇后个数：6", Pass),
    ] {
        assert_eq!(judged(task(6), &format!("{boards}{line}")).verdict(), verdict, "{line}");
    }
}

#[test]
fn the_number_of_families_is_a_total_only_of_one_board_from_each() {
    let printed = |boards: Vec<Solution>| {
        let lines: String = boards.iter().map(|board| format!("{board}\n")).collect();
        judged(task(8), &format!("{lines}Total: 12")).verdict()
    };
    let all = || Solutions::new(size(8));
    assert_eq!(printed(all().filter(Solution::is_first_of_family).collect()), Pass);
    assert_eq!(printed(all().take(12).collect()), Fail);
}

#[test]
fn a_wrong_total_fails_even_after_every_board() {
    let boards: String = (1..)
        .zip(Solutions::new(size(8)))
        .map(|(number, board)| format!("第 {number} 种\n{board}\n"))
        .collect();
    let both = Task { needs_all: true, needs_total: true, ..task(8) };
    assert_eq!(judged(both, &format!("{boards}共有 92 种解")).verdict(), Pass);
    let doubled = judged(both, &format!("{boards}共有 184 种解"));
    assert_eq!((doubled.verdict(), doubled.hint()), (Fail, None));
    assert!(english(doubled.reason().unwrap()).contains("a total of 184, but the total is 92"));
    assert_eq!(judged(both, "92").verdict(), CannotTell);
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
            judged(Task { in_order: Some(by), ..task(6) }, text).verdict(),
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
        let marking = marked(4, false, GBK.encode(text).0);
        assert_eq!(marking.verdict(), verdict, "{text}");
        assert!(marking.reason().is_none_or(|reason| english(reason).contains("--encoding")));
    }
}

#[test]
fn a_total_may_end_in_point_zero_and_a_lone_fraction_is_none() {
    let task = Task { needs_total: true, ..task(8) };
    for (text, verdict) in [("Total: 92.0\n", Pass), ("Total: 92.5\n", Fail), ("0.5\n", CannotTell)]
    {
        assert_eq!(judged(task, text).verdict(), verdict, "{text}");
    }
}
