use super::*;
use crate::timeline::{NodeStatus, StepSize, TreeNode};

#[test]
fn the_arrows_browse_all_92_from_the_first_frame() {
    let mut session = open("");
    for (number, solution) in crate::index::Solutions::numbered(crate::testing::size(8), false) {
        let pairs = solution.to_string();
        session.press("↓").sees(&format!("solution {number} of 92: {pairs}"));
        session.sees(&format!("► {number:>2}  {}", &pairs[..23]));
    }
    session.sees("step 3894 of 4112").press("↓").sees("solution 1 of 92");
    session.press("↑↑").sees("solution 91 of 92");
}

#[test]
fn backspace_is_offered_after_a_run_of_jumps_and_returns() {
    let mut session = open("");
    session.press("→→→").lacks("Backspace").press("↓↓e⇲").sees("8×8 has 92 solutions");
    session.sees("Press [Backspace] to go back to step 3.").sees("Backspace go back  ");
    session.press("⌫").sees("step 3 of").lacks("Backspace").press("⌫").sees("no jump");
}

#[test]
fn a_typed_number_out_of_range_is_told_the_range() {
    let mut session = open("");
    session
        .press("g4113\n")
        .sees("from 0 to 4112")
        .sees("4113 is out of range")
        .press("2705⌫\n")
        .sees("step 270 of");
    session.press("n264\n").sees("from 1 to 16").press("3\n").sees("3×3 board has no solution");
    session.press("→↓").sees("3×3 board has no solution").press("⇲").sees("3×3 has no solution");
}

#[test]
fn tests_are_stops_but_not_steps() {
    let mut session = Session::new("--panes arrays,levels", 120, 30);
    session.press("→t→→").sees("(2,2) shares a \\ diagonal with (1,1): c[7] is false.");
    session.sees("a[2] && b[2] && c[7] → false").sees("step 1 of").sees("tests 3");
    session.press("←").sees("(1,2) shares a row with (1,1): a[1] is false.");
    session.press("t").sees("places a queen on (1,1)").sees("tests 1 ");
}

#[test]
fn the_statement_over_the_arrays_agrees_with_them() {
    let mut session = open("--panes arrays");
    session.press("→").sees("a[1] = b[0] = c[7] = false").sees("a row    F  T");
    session.press("o").sees("a[1] = b[0] = c[7] = true").sees("a row    T  T");
}

#[test]
fn test_by_test_a_dead_end_waits_for_the_last_rejection() {
    let mut session = Session::new("-n 4 --panes tree,levels", 120, 30);
    session.press("→t→→→").sees("places a queen on (3,2)");
    for _ in 0..4 {
        session.lacks("DEAD END").lacks("✗ dead end").sees("dead ends 0").press("→");
    }
    session.sees("DEAD END").sees("× pruned ◄").sees("dead ends 1");
    session.press("e").sees("No row of column 4 is safe").sees("dead ends 2");
    session.press("w").sees("No row of column 3 is safe");
    session.press("←←e").sees("No row of column 3 is safe");
}

#[test]
fn a_debuggers_moves_show_where_j_resumes() {
    let mut session = open("");
    session.press("3e").sees("step 5 of").press("→").sees("solve(i=5) j=4 resumes");
    session.sees("solve(i=6)     returned").press("u").sees("solve(i=4) j=2 resumes");
    session
        .press("w")
        .sees("DEAD END  It places a queen on")
        .press("ww")
        .sees("no earlier dead end");
    session.press("⇱→o").sees("so it removes (1,1)").sees("4 found, 88 to find");
}

#[test]
fn pointing_names_each_attacker_and_its_line() {
    let mut session = open("");
    session.press("→→i↑").sees("(2,2) shares its \\ diagonal with (1,1), its column with (3,2).");
    session.sees("a[2]=T b[2]=T c[7]=F.").press("⎋").click(33, 3).sees("(1,8) shares its row");
    session.press("→").sees("step 3 of");
    open("--step 42")
        .press("i↑")
        .sees("its column with (5,6)")
        .sees("=T. The program needs no array for columns.");
}

#[test]
fn the_newest_pane_wins_and_the_board_can_stand_alone() {
    let mut session = open("");
    session.press("⇲1").sees("void solve").sees("92 found").click_on("2 Arrays");
    session.sees("LineNum  ").sees("void solve").press("6").sees("92 found").lacks("void solve");
    session.press("2").sees("void solve");
    session
        .press("0")
        .lacks("Code")
        .sees("Press [0] to show the panes again")
        .press("0")
        .sees("void solve");
    session.press("5").sees("568 of 568").sees("dead ends 644");
    open("--panes code,arrays,code").sees("void solve").sees("LineNum  ").lacks("92 found");
}

#[test]
fn the_mouse_scrolls_picks_and_seeks() {
    let mut session = open("");
    let list = session.find("1  (1,1) (5,2)");
    for _ in 0..12 {
        session.give(Input::Wheel(list, Way::Forward));
    }
    let fourteenth = session.draw().sees("step 0 of").find("14  (3,1)");
    assert_eq!(
        session.click_on("14  (3,1)").sees("solution 14 of 92").find("14  (3,1)"),
        fourteenth
    );
    session.click(59, 22).sees("step 4112 of").click(1, 22).sees("step 0 of");
    session.click_on("→ step").sees("step 1 of").click_on("? help").click_on("predict the");
    session.click_on("x backtrack").sees("0 of 1");
}

#[test]
fn the_wheel_turns_back_at_once_from_the_end_of_the_list() {
    let mut session = open("");
    for way in [Way::Forward; 200].into_iter().chain([Way::Back]) {
        session.give(Input::Wheel(Position::new(50, 5), way));
    }
    session.draw().sees("91  (8,1)").lacks("92  (8,1)");
}

#[test]
fn keys_that_share_a_frame_act_as_they_would_apart() {
    for keys in ["01244", "1216", "\t↓↓↓↓f↓", "??", "???"] {
        let mut together = open("");
        keys.chars().for_each(|glyph| _ = together.give(key(glyph)));
        assert_eq!(together.draw().text(), open("").press(keys).text());
    }
}

#[test]
fn each_kind_of_wrong_prediction_is_explained() {
    let cases = [
        ("→p↓\n", "(2,2) shared a \\ diagonal with the queen on (1,1)"),
        ("→p↓↓↓\n", "(4,2) was safe, but an earlier row comes first"),
        ("e→p↓↓↓\n", "already tried row 4 of column 5"),
        ("→px", "There was still a safe row in column 2"),
        ("→p→\n", "the search was filling column 2"),
        ("↓p\n", "The board was full"),
    ];
    for (keys, explanation) in cases {
        open("").press(keys).sees(explanation).sees("0 of 1 correct");
    }
}

#[test]
fn predicting_keeps_score_and_gives_nothing_away() {
    let mut session = open("");
    session
        .press("4p\n")
        .sees("CORRECT")
        .press("\n  ")
        .sees("1 of 1 correct")
        .sees("a queen on (3,2)");
    session.press("pep").sees("What happens next?");
    for spoiler in ["DEAD END", "✗", "dead end", "Tree", "(5,2) (8,3)", "•"] {
        session.lacks(spoiler);
    }
    session.press("v").lacks("×  ").press("x").sees("CORRECT").sees("2 of 2 correct");
    session.press("p⇲p").sees("The search has finished");
}

#[test]
fn a_walk_through_practice() {
    let mut session = open("-n 4");
    session.press("\t\tf").sees("2 solutions from here").press("\n").sees("No solution from here");
    session.press("→↓\n").sees("The queens at (1,1) and (2,2) share a \\ diagonal");
    session
        .press("h")
        .sees("You must remove more than one queen")
        .press("uh")
        .sees("Remove the one on (1,1)");
    session.press("\n").press("h\nh\nh\nh\n").sees("solution 1 of 2");
    session.press("x").sees("0 of 4").press("uo").sees("solution 1 of 2").sees("step 12 of 32");
}

#[test]
fn a_walk_through_solutions() {
    let mut session = open("");
    session
        .press("\t")
        .sees("Q + + + + + + +")
        .press("↓→")
        .sees("solution 5 of 92")
        .press("↑←")
        .sees("solution 1 of 92");
    session
        .press("m")
        .sees("(4,1) (2,2) (7,3) (3,4) (6,5) (8,6) (5,7) (1,8)")
        .press("mrrrr")
        .sees("solution 1 of 92");
    session
        .press("f⇲")
        .sees("Family 12 of 12")
        .sees("solution 18 of 92")
        .click_on("14 ×4")
        .sees("only 4 members");
    session
        .press("f")
        .click_on("rotate 180°")
        .sees("solution 14 by 180° clockwise gives solution 14")
        .press("s3\n\n")
        .sees("step 338 of");
}

#[test]
fn a_walk_through_compare() {
    let mut session = open("");
    session.press("\t\t\t").sees("19,173,960").sees("2,056").sees("1,360");
    session
        .press("11→→→←")
        .sees("1 backtracking")
        .sees("steps 2 ")
        .press("22⇲")
        .sees("fewest-first wins, with 2,720 steps against 4,112");
    session.press("←").sees("steps 4,111").sees("fewest-first has won");
    session.press("⇱ ").app.compare.playback.speed = crate::app::Speed::new(5000.0).unwrap();
    session.app.tick(Duration::from_millis(500));
    session.draw().sees("playing").app.tick(Duration::from_millis(500));
    session.draw().sees("Both have found 92 solutions").sees("paused");
}

#[test]
fn switching_views_loses_nobodys_place() {
    let mut session = open("");
    session.press("g270\n\t→→\t\n\t→\t").sees("step 270 of");
    session
        .press("\t")
        .sees("solution 3 of")
        .press("\t")
        .sees("1 of 8 placed")
        .press("\t")
        .sees("steps 1 ");
}

#[test]
fn the_gallery_follows_the_search_to_a_solution() {
    let mut session = open("");
    session.press("s5\n\t").sees("solution 5 of 92").press("→\t\t\t\t").sees("solution 6 of 92");
    open("--solution 14").press("\t").sees("solution 14 of 92");
}

#[test]
fn each_view_has_its_own_speed() {
    let mut session = open("--speed 5");
    session.press("\t\t\t++").sees("20/s").press("\t").sees("paused 5/s");
}

#[test]
fn a_change_of_size_loses_no_work() {
    let mut session = open("--step 270");
    session.press("p\np\t\t\n→↓↓\n>").sees("Your 8×8 board is kept").sees("0 of 9 placed");
    session.press("<").sees("(1,1) (3,2)").press("u").sees("1 of 8 placed");
    session
        .press("\t\t")
        .sees("step 0 of")
        .press("⌫")
        .sees("step 271 of")
        .press("p")
        .sees(" of 1 correct");
}

#[test]
fn a_failed_test_says_what_it_prunes_and_levels_adds_it_up() {
    let mut session = open("--panes levels");
    session.press("t→→").sees("PRUNE").sees("This test prunes 8^6 = 262,144 full boards.");
    session.press("→").sees("pruned 524,288 of 8^8 boards");
    session.press("e").sees("8^2 = 64 full boards. No row of column 6 is safe.");
    session.press("⇲").sees("pruned 16,777,124 of 8^8");
    open("-n 4 --solution 1 --panes levels").sees("pruned 114 of 4^4 = 256 boards");
    open("--bug no-undo --panes levels").lacks(" of 8^8");
}

#[test]
fn test_by_test_the_tree_has_a_cut_branch_for_each_rejected_square() {
    fn cuts(nodes: &[TreeNode]) -> u64 {
        nodes
            .iter()
            .map(|node| u64::from(node.status == NodeStatus::Pruned) + cuts(&node.next))
            .sum()
    }
    let mut session = open("-n 4 --panes tree");
    session.press("t→→→").sees("1 × pruned").sees("2 × pruned ◄").press("t").lacks("× pruned");
    let mut playhead = session.app.search.playhead.clone();
    while playhead.forward(StepSize::Tests) {
        let state = playhead.state(None, StepSize::Tests);
        let placed: u64 = state.counters.levels.iter().map(|(so_far, _)| so_far).sum();
        assert_eq!(Some(cuts(&state.nodes) + placed), state.counters.tests);
    }
    // On 8×8 the newest cut stays in sight, however deep it is.
    let mut session = open("--step 200 --panes tree,solutions");
    session.press("t");
    for _ in 0..150 {
        if session.press("→").text().contains("PRUNE") {
            session.sees("× pruned ◄");
        }
    }
}

#[test]
fn a_size_may_be_written_as_it_is_shown() {
    for size in ["6×6", "6x6", "6 x 6", "6*6"] {
        open("").press(&format!("n{size}\n")).sees("step 0 of 304");
        open(&format!("-n \"{size}\"")).sees("step 0 of 304");
    }
    open("").press("n6×8\n").sees("6×8 is not").press("⎋g6×6\n").sees("6×6 is not");
    assert!(try_app_with("-n 6x8").is_err());
}
