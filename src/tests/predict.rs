//! Asking the class for the next step.

use super::*;
use crate::app::{Action, AppAction};

#[test]
fn a_step_is_scored_once_and_a_reset_says_so() {
    let mut session = open("--predict");
    session.press("\n⇞").sees("so it is not scored").press("\n⇞x⇞\n").sees("1 of 1 correct");
    session.press("\n ⇞↓↓\n").sees("CORRECT").sees("1 of 1 correct");
    session.press("r").sees("The score is now 0. It was 1 of 1 correct.");
    session.press("⇞↓↓\n").sees("1 of 1 correct");
}

#[test]
fn a_wrong_answer_gets_a_reason_and_a_way_on_even_under_a_bug() {
    for (flags, keys, reason) in [
        ("--step 1", "\n", "(1,2) shared a row with the queen on (1,1)."),
        ("--step 1", "⌫", "There was still a safe row in column 2."),
        ("--bug no-undo --step 5", "x", "No queen was removed. The undo is missing"),
        ("--bug no-undo --step 5", "\n", "but the search was filling column 5"),
        ("--bug one-diagonal --step 2", "↓↓↓↓\n", "An earlier row than (5,3) passed"),
        ("--bug one-diagonal --step 2", "x", "A row of column 3 still passed"),
        (
            "--bug short-loop --step 6",
            "↓↓↓↓↓↓↓\n",
            "It never reached (8,5). The loop ends one try too early.",
        ),
        ("--bug abs-diagonal --step 3", "↓\n", "(2,4) failed the test: because of the bug,"),
    ] {
        let mut session = open(&format!("--predict {flags}"));
        session.press(keys).sees(reason).sees("Press [Enter] to continue.").sees("Enter next");
        session.click_on("Next question").lacks(" WRONG ");
    }
}

#[test]
fn the_pane_keys_work_and_keep_the_question() {
    let mut session = open("--step 3 --predict");
    session.press("2").sees("T: no queen there").press("2").lacks("T: no queen there");
    session.press("l").sees("Python").press("1").lacks("Python");
    session.sees("What happens next?").press("4").sees("would show the answer").lacks(" Tree ─");
    session.press("↓\n").sees("CORRECT").press("p1").lacks(" Tree ─").sees(" Solutions ─");
}

#[test]
fn a_change_of_bug_asks_the_question_again_and_keeps_the_score() {
    for keys in ["↑→\n", "↑←\n", "↑↑↑↑→\n"] {
        let mut session = open("--step 5 --predict");
        session.press("x").sees("CORRECT");
        // Only the page has a way to the menu from here.
        session.app.update(Action::App(AppAction::Menu), &Default::default());
        session.press(keys).sees("What happens next?").sees("step 5").sees("1 of 1 correct");
    }
    open("--step 5 --predict").press("xl").sees("CORRECT");
}

#[test]
fn a_held_key_gives_one_answer_at_most() {
    for (start, held) in [("", "\n"), ("", "x"), ("", "⌫"), ("↓\n", "\n"), ("↓\n", "x")] {
        let mut session = open("--step 3 --predict");
        session.press(start).press(held);
        for milliseconds in [660].into_iter().chain([33; 90]) {
            session.app.tick(Duration::from_millis(milliseconds));
            session.press(held);
        }
        session.sees(" of 1 correct").sees("What happens next?").sees("step 4");
        session.app.tick(Duration::from_secs(1));
        session.press(held).sees(" of 2 correct");
    }
}

#[test]
fn the_bug_is_named_while_the_class_predicts_or_inspects() {
    open("--bug abs-diagonal --no-attacks").press("i").sees("bug abs-diagonal");
    let mut session = open("--bug abs-diagonal --no-attacks --predict");
    session.press("\n").click_on("bug abs-diagonal").sees("1 of 1 correct");
}
