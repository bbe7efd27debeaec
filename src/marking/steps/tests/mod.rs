mod styles;

pub use styles::half_search;

use encoding_rs::UTF_8;

use super::*;
use crate::testing::english;
use crate::testing::size;

fn judged(n: u8, text: impl AsRef<[u8]>) -> Replay {
    let given = GivenConventions { has_size: true, ..GivenConventions::default() };
    read(text.as_ref(), UTF_8, size(n), given, |_| {}).unwrap().unwrap()
}

fn outcome(replay: &Replay) -> (Verdict, Option<u64>) {
    (replay.verdict(), replay.faulty_step())
}

/// Steps written as `+11 -11`, for `place (1,1)` and `remove (1,1)`.
fn trace(short: &str) -> String {
    let line = |step: &str| {
        format!(
            "{} ({},{})\n",
            if &step[..1] == "+" { "place" } else { "remove" },
            &step[1..2],
            &step[2..]
        )
    };
    short.split_whitespace().map(line).collect()
}

#[test]
fn each_kind_of_wrong_step_is_named_with_its_likely_cause() {
    let cases = [
        (
            "+11 +32 +53",
            3,
            "(5,3) is off the board, which counts from 1 to 4. Does it try one row or column too many?",
        ),
        ("+01 +22 +43", 1, "Do rows and columns count from the same number?"),
        (
            "+11 +32 +23",
            3,
            "(2,3) is on the / diagonal of the queen at (3,2). Does the test cover the / diagonal",
        ),
        (
            "+11 +32 +42 +21",
            3,
            "the one on (3,2) was never removed. Safe squares are missed later.",
        ),
        ("+11 +32 -42", 3, "(4,2) is removed, but the newest queen is on (3,2)."),
        ("+11 +32 -32 +32", 4, "(3,2) is tried again"),
        (
            "+11 +32 -32 -11 +21 -21 +31 +12 -12 -31",
            4,
            "(4,2) is safe, but column 2 was given up with no queen placed there. Does the loop reach the last row?",
        ),
        ("+11 +32 -32 -11", 4, "Does a return or a break end the loop after one try?"),
        ("+21 +42 +13", 3, "Does it treat the board as full one column too soon?"),
        ("+11 +32", 2, "It never backtracks."),
        ("+11 +32 -32 +42", 4, "Did it crash"),
    ];
    for (short, step, reason) in cases {
        let replay = judged(4, trace(short));
        assert_eq!(outcome(&replay), (Verdict::Fail, Some(step)), "{short}");
        assert!(english(replay.reason()).contains(reason), "{short}: {}", english(replay.reason()));
    }
}

#[test]
fn a_search_may_stop_at_a_solution_and_may_tidy_up_as_it_does() {
    for short in ["+21 +42 +13 +34", "+21 +42 +13 +34 -34 -13 -42 -21"] {
        assert_eq!(
            english(judged(4, trace(short)).reason()),
            "The search is right, and finds 1 solution."
        );
    }
    // On 5×5, (1,1) has another solution after this one, so going on from here skips that.
    let skipping = judged(5, trace("+11 +32 +53 +24 +45 -45 -24 -53 -32 -11 +21"));
    assert_eq!(outcome(&skipping), (Verdict::Fail, Some(10)));
}

#[test]
fn a_search_that_does_not_fill_each_line_in_order_is_not_judged() {
    let half = "+11 +32 -32 +42 +23 -23 -42 -11 +21 +42 +13 +34 -34 -13 -42 -21 +31";
    let cases = [(4, "+11 +32 +24", 3), (4, "+24 +43 +12 +31", 1), (5, "+22 +01 +43 +14 +30", 1)];
    for (n, short, step) in cases {
        assert_eq!(outcome(&judged(n, trace(short))), (Verdict::CannotTell, Some(step)), "{short}");
    }
    assert_eq!(outcome(&judged(4, trace(half))), (Verdict::Fail, Some(17)));
    let half_of_six = half_search(6);
    assert!(english(judged(6, &half_of_six).reason()).contains("mirror image"));
}

#[test]
fn a_square_past_the_end_that_only_ends_a_loop_is_not_judged() {
    let ends = judged(4, trace("+11 +32 +53 -32 +42 +23 +54 -23 -42 -11 +21 +42 +13 +34"));
    assert_eq!(outcome(&ends), (Verdict::CannotTell, Some(3)));
    let goes_on = judged(4, trace("+11 +32 +53 +24 -24 -53 -32 +42"));
    assert_eq!(outcome(&goes_on), (Verdict::Fail, Some(3)));
}

#[test]
fn a_search_that_queues_every_safe_square_is_not_judged() {
    for short in ["+11 +21 +31 +41 -41 +12 +22 -22", "+11 +21 +31 +41 -11 +32 +42 -21 +42"] {
        assert_eq!(outcome(&judged(4, trace(short))), (Verdict::CannotTell, Some(2)), "{short}");
    }
    assert_eq!(judged(4, trace("+11 +21 +31 +41")).verdict(), Verdict::Fail);
}

#[test]
fn the_verdict_says_how_the_steps_were_read() {
    let stored =
        "+11 +12 +22 +32 +13 +23 +33 +43 +42 +13 +23 +14 +24 +34 +44 +33 +43 +21 +42 +13 +34";
    let replay = judged(4, trace(stored));
    assert_eq!(
        english(replay.reason()),
        "The search is right, and finds 1 solution. Read with implied removes, failed tests."
    );
    // The app shows the 8 placements and 4 removes of the usual search.
    assert_eq!(replay.into_playhead().totals(None).unwrap().steps, 12);
    let twice = judged(4, trace("+21 +42 +13 +34 -34 -13 -42 -21 +21 +42 +13 +34"));
    assert_eq!((twice.allowances(), twice.solutions()), (vec!["repeated"], 1));
}

#[test]
fn a_hint_claims_no_more_than_the_steps_show() {
    let reason = |n: u8, short: &str| english(judged(n, trace(short)).reason());
    assert!(
        reason(8, "+11 +32 +53 +24 +45")
            .ends_with("It never backtracks. Does a dead end stop it? Or is it -n 5?")
    );
    let starts_late = english(judged(8, styles::without_first_square(8)).reason());
    assert!(starts_late.ends_with("Does the loop start at the first row?"));
    // It has no remove lines, but it does use the rows of earlier queens again.
    let short_loop = reason(6, "+11 +32 +53 +24 +45 +42 +23 +54 +35 +52 +23 +21 +42 +13");
    assert!(
        short_loop.contains("reach the last row") && !short_loop.contains("undo"),
        "{short_loop}"
    );
}

#[test]
fn a_trace_that_is_right_on_another_size_fails_only_as_a_short_loop_on_a_given_size() {
    let of_four = trace("+21 +42 +13 +34");
    let replay = judged(8, &of_four);
    assert_eq!(replay.verdict(), Verdict::CannotTell);
    assert!(english(replay.reason()).ends_with("Or is it -n 4?"));
    assert_eq!(judged(5, &of_four).verdict(), Verdict::Fail);
    let by_default = read(of_four.as_bytes(), UTF_8, size(5), Default::default(), |_| {});
    assert_eq!(by_default.unwrap().unwrap().verdict(), Verdict::CannotTell);
}

#[test]
fn a_search_that_reaches_every_solution_in_its_own_way_is_not_judged() {
    // It knows that no solution of 4×4 has a corner, and gives each up at once.
    let no_corners = judged(4, trace("+11 -11 +21 +42 +13 +34 -34 -13 -42 -21 +31 +12 +43 +24"));
    assert_eq!(no_corners.verdict(), Verdict::CannotTell);
    assert!(english(no_corners.reason()).contains("reaches every solution"));
    // Brute force, until it has a solution. Without one, its test is missing.
    let attacked = "+11 +22 +33 +44 +21 +12 +33 +44";
    assert_eq!(judged(4, trace(attacked)).verdict(), Verdict::Fail);
    let solved = judged(4, trace(&format!("{attacked} +42 +13 +34")));
    assert_eq!(solved.verdict(), Verdict::CannotTell);
}

#[test]
fn steps_are_read_as_students_print_them() {
    let text = "N-Queens\r\nEnter n: PLACE(2, 1)\r\n  place 4 2\rplacements: 2\n\x1b[1mPlace ［１，３］\x1b[0m\ncannot place (1,4)\nplace: 3,4";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for replay in [judged(4, text), judged(4, utf16)] {
        assert_eq!((replay.steps(), replay.solutions()), (4, 1));
    }
    for line in [
        "place (3,",
        "place queen at (3,2)",
        "placed (3,2)",
        "place 1 2 3",
        "放置皇后 (3,2)",
        "remove 3",
    ] {
        let error = read(
            format!("title\n{line}\n").as_bytes(),
            UTF_8,
            size(4),
            GivenConventions::default(),
            |_| {},
        );
        assert!(
            error.err().unwrap().to_string().starts_with("line 2 starts like a step"),
            "{line}"
        );
    }
}

#[test]
fn a_step_is_found_anywhere_in_its_line() {
    for text in [
        "Enter n place (2,1)\nplace (4,2)\nplace (1,3)\nplace (3,4)",
        "Enter nplace (2,1)place (4,2) place 1 3 place 3,4 done",
        "step  action\n 1  place (2,1)\n      reject (1,2)\n 2    place (4,2)\n 3 place (1,3)\n 4 place (3,4)  <- solution 1",
        "输入 n放置（2，1）\n不能放置 (1,2)\n放置 (4,2)\n放置 (1,3)\n放置 (3,4)\n放置次数：4",
        "place 2 1\ntry to place 4 2\nplace 4 2\ncan't place 4 3\nplace 1 3\nreplace 1 3\nplace 3 4",
    ] {
        let replay = judged(4, text);
        assert_eq!((replay.steps(), replay.solutions()), (4, 1), "{text}");
    }
}

/// Repeats its text for ever.
struct Endless<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(slot, byte)| *slot = byte);
        Ok(buffer.len())
    }
}

#[test]
fn an_endless_program_is_judged_and_left() {
    let start = trace("+11 +32");
    let endless = start.as_bytes().chain(Endless("remove (3,2)\nplace (3,2)\n".bytes().cycle()));
    let replay =
        read(endless, UTF_8, size(4), GivenConventions::default(), |_| {}).unwrap().unwrap();
    assert_eq!((replay.steps(), outcome(&replay)), (4 + LOOKAHEAD, (Verdict::Fail, Some(4))));
}
