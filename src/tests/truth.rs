//! What the screen says is true, and answers in the screen's own terms.

use super::*;
use crate::app::View;
use crate::program::Language;
use crate::puzzle::Square;

#[test]
fn every_run_says_that_it_has_finished_on_its_last_line() {
    let programs =
        [programs::every_program(Language::Cpp), bugs::every_broken_program(Language::Cpp)];
    for program in programs.concat() {
        open(&format!("-n 4{}", flags_of(program))).press("f⇲").sees("FINISHED");
    }
    open("-n 4 --bug no-undo").press("f⇲").sees("solve(i=1) has returned. The program has found 0");
}

fn practising(flags: &str, queens: &str) -> Session {
    Session::new(&format!("{flags} --view practice --queens \"{queens}\""), 130, 24)
}

#[test]
fn practice_names_a_dead_end_and_counts_too_many_queens() {
    practising("-n 3", "(1,1) (3,2)")
        .sees("no safe square in column 3")
        .lacks("No queen is attacked");
    // Every empty column has a safe square here, but one row has none.
    practising("-n 5", "(1,2) (3,5)").sees("DEAD END  There is no safe square in row 2");
    practising("-n 4 --by rows", "(1,1) (3,2)").sees("no safe square in row 4");
    practising("-n 4", "(2,1)").sees("Place 3 more");
    practising("-n 2", "(1,1) (1,2) (2,1)").sees("1 too many").lacks("3 of 2");
}

#[test]
fn practice_offers_o_only_where_it_works() {
    let second_solution = "(3,1) (1,2) (4,3) (2,4)";
    for (flags, queens, works) in [
        ("", "(1,1) (3,2)", true),
        ("", "(1,2)", false),
        ("--first", "(2,1)", false),
        ("-n 4", second_solution, true),
        ("-n 4 --first", second_solution, false),
    ] {
        let mut session = practising(flags, queens);
        assert_eq!(
            ["o open", "Press [o]"].map(|offer| session.text().contains(offer)),
            [works; 2],
            "{queens}"
        );
        assert_eq!(session.press("o").app.view == View::Search, works, "{queens}");
    }
}

#[test]
fn a_prompt_reads_only_whole_numbers_and_asks_only_what_has_an_answer() {
    for typed in ["1.2", "1,2", "1 2", "-4", "1e1", "1/2", "1。2"] {
        open("").press(&format!("n{typed}\n")).sees("is not a whole number.").sees("8×8");
    }
    open("").press("g2,157\n").sees("step 2157 of").press("g 12 \n").sees("step 12 of");
    open("--bug no-undo").press("s").sees("This program prints no board.").lacks("1 to 0");
    open("--bug no-undo").press("\ts").sees("from 1 to 92");
}

#[test]
fn the_menu_refuses_in_the_words_of_its_own_rows() {
    for (flags, row) in [
        ("--safety grid", "\"Safety test: flags\""),
        ("--first", "\"It finds: all solutions\""),
        ("--iterative", "\"It uses: recursion\""),
        ("-n 10", "a board from 2×2 to 9×9"),
    ] {
        let mut session = open(flags);
        assert!(!english(session.press("m↑→").sees(row).app.notice().unwrap().text).contains("--"));
    }
}

#[test]
fn the_gallery_explains_each_key_on_a_board_of_any_size() {
    for (n, width) in itertools::iproduct!(8..=13, [80, 100, 120]) {
        let mut session = Session::new(&format!("-n {n} --view solutions"), width, 24);
        session.press("⇲").sees(&format!(",{n})")).sees("Press [Enter] to go there.");
        session.press("r").sees("clockwise gives solution").press("f").sees(" members");
    }
}

fn racing(flags: &str, strategies: &str) -> Session {
    open(&format!("{flags} --view compare --strategies {strategies}"))
}

#[test]
fn compare_says_what_each_side_did_and_who_won() {
    let mut session = open("--view compare");
    session.sees("End finish").sees("19,173,960").press("→→→→→→").sees("▚▐▌▞");
    session.sees("brute-force places (1,6): it makes no test.");
    session.sees("backtracking removes (4,5): column 6 had no safe row.");
    session.press("→→→").sees("brute-force removes (1,8): the full board had an attack.");
    session.click_on("finish").sees("backtracking wins, with 4,112 steps against 38,347,920.");
    // After (1,1) (3,2) (5,3) (2,4), column 6 is blocked though column 5 is not.
    racing("", "forward-checking,permutations")
        .press("→→→→→")
        .sees("forward-checking removes (2,4): column 6 had no safe row.");

    let mut tie = racing("-n 1", "brute-force,backtracking");
    tie.press("→").sees("brute-force has found a solution").sees("backtracking has found a");
    tie.press("→").sees("It is a tie: each needs 2 steps.");
}

#[test]
fn compare_rounds_all_its_large_figures_or_none() {
    let mut session = open("-n 13 --view compare");
    session.press("⇲").sees("16.9 billion").sees("4.67 million").lacks("4,674,889").lacks("e10");
    session.sees("Both have found 73,712 solutions.");
    session.resize(170, 50).sees("16,926,797,485").sees("4,674,889").lacks("illion");
}

#[test]
fn no_pane_or_caption_spells_a_truth_value_in_another_language() {
    for (language, foreign) in [("python", ["true", "false"]), ("java", ["True", "False"])] {
        for safety in ["flags", "scan", "grid"] {
            let flags = format!("-n 4 --first --language {language} --safety {safety}");
            let mut session = Session::new(&format!("{flags} --panes stack,arrays"), 120, 40);
            session.press("f");
            while !session.app.search.playhead.is_finished(session.app.search.step_size) {
                session.press("→").lacks(foreign[0]).lacks(foreign[1]);
            }
        }
    }
}

#[test]
fn the_gallery_names_the_step_that_enter_goes_to_under_any_program() {
    use clap::ValueEnum;

    let bugs = crate::program::Bug::value_variants().iter().map(crate::program::spelling);
    let programs = bugs.map(|bug| format!("--bug {bug}")).chain(["", "--first"].map(String::from));
    for flags in programs {
        for solution in 1..=10 {
            let mut session = open(&format!("-n 5 {flags} --view solutions --solution {solution}"));
            let screen = session.text();
            session.press("\n");
            match screen.split_once("finds it at step ") {
                Some((_, rest)) => {
                    let step = rest.split('.').next().unwrap();
                    session.sees(&format!("step {step} of"));
                }
                None => {
                    assert!(screen.contains("does not reach this solution"), "{screen}");
                    assert_eq!(session.app.view, crate::app::View::Solutions, "{flags}");
                }
            }
        }
    }
}

#[test]
fn a_queen_that_a_hint_removes_is_not_shown_as_an_attacker() {
    let mut session = open("-n 4 --view practice --queens 1,1");
    session.press("h").sees("Remove the one on (1,1)").lacks("!");
    let scene = session.app.practice_view().scene;
    assert_eq!(english(crate::app::meaning(&scene, Square::CORNER)), "a queen to remove");
}

#[test]
fn the_help_names_the_current_theme() {
    let mut session = Session::new("", 140, 40);
    session.press("?").sees("(now dark)").press("y?").sees("(now light)");
}
