use super::*;

fn session(n: u8) -> Session {
    Session::new(n, 80, 24)
}

#[test]
fn the_arrows_browse_all_92_from_the_first_frame() {
    let mut session = session(8);
    for (number, solution) in crate::index::Solutions::numbered(size(8), false) {
        session
            .press("↓")
            .sees(&format!("solution {number} of 92"))
            .sees(&format!("►✓{number:>2} {solution}"));
    }
    session
        .sees("step 3894 of 4112")
        .press("↓")
        .sees("solution 1 of 92")
        .press("↑↑")
        .sees("solution 91 of 92");
}

#[test]
fn backspace_returns_from_a_run_of_jumps() {
    session(8)
        .press("→→→↓↓e⇲")
        .sees("8×8 has 92 solutions")
        .press("⌫")
        .sees("step 3 of")
        .press("⌫")
        .sees("no jump");
}

#[test]
fn a_typed_number_out_of_range_is_told_the_range() {
    let mut session = session(8);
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
    let mut session = session(8);
    session.press("→t→→").sees("(2,2) is on the \\ diagonal of the queen at (1,1): c[7] is false.");
    session.sees("a[2] && b[2] && c[7]: false").sees("step 1 of").sees("tests 3");
    session.press("←").sees("(1,2) is on the row of the queen at (1,1): a[1] is false.");
    session.press("t").sees("place a queen on (1,1)").sees("tests 1 ");
}

#[test]
fn a_debuggers_moves_show_where_j_resumes() {
    let mut session = session(8);
    session
        .press("3e")
        .sees("step 5 of")
        .press("→")
        .sees("solve(i=5) j=4 resumes")
        .sees("solve(i=6) has returned");
    session
        .press("u")
        .sees("solve(i=4) j=2 resumes")
        .press("w")
        .sees("Dead end")
        .press("ww")
        .sees("no earlier dead end");
    session.press("⇱→o").sees("take back the queen on (1,1)").sees("solutions 4 ");
}

#[test]
fn pointing_shows_a_squares_entries_and_attackers() {
    let mut session = session(8);
    session.press("→→i↑").sees("(2,2): a[2]=T b[2]=T c[7]=F. Attacked by (1,1) (3,2).");
    session.press("⎋").click(31, 2).sees("(1,8): a[1]=F").press("→").sees("step 3 of");
}

#[test]
fn the_newest_pane_wins_and_the_board_can_stand_alone() {
    let mut session = session(8);
    session
        .press("⇲5")
        .sees(" 0   1")
        .sees(" 5 568")
        .sees("Arrays")
        .lacks("Code")
        .press("1")
        .sees("Code");
    session.press("0").lacks("Code").lacks("Solutions ↑↓").press("0").sees("Code");
}

#[test]
fn the_mouse_scrolls_picks_and_seeks() {
    let mut session = session(8);
    let list = session.find("1 (1,1) (5,2)");
    for _ in 0..12 {
        session.act(session.drawn.wheel(list, Way::Forward));
    }
    session.sees("step 0 of").click_on("14 (3,1)").sees("solution 14 of 92");
    session.click(60, 22).sees("step 4112 of").click(1, 22).sees("step 0 of");
    session
        .click_on("→ step")
        .sees("step 1 of")
        .click_on("? help")
        .click_on("predict the")
        .click_on("x backtrack")
        .sees("0 of 1");
}

#[test]
fn the_wheel_turns_back_at_once_from_the_end_of_the_list() {
    let mut session = session(8);
    for way in [Way::Forward; 200].into_iter().chain([Way::Back]) {
        session.act(Some(Action::Scroll(way)));
    }
    session.sees("90 (8,1)").lacks("92 (8,1)");
}

#[test]
fn pane_keys_that_share_a_frame_act_as_they_would_apart() {
    let mut together = session(8);
    for glyph in "01244".chars() {
        together.app.update(together.app.action_for(key(glyph)).unwrap());
    }
    assert_eq!(together.draw().text(), session(8).press("01244").text());
}

#[test]
fn each_kind_of_wrong_prediction_is_explained() {
    let cases = [
        ("→p↓\n", "(2,2) is on the \\ diagonal of the queen at (1,1)"),
        ("→p↓↓↓\n", "(4,2) is safe, but an earlier row comes first"),
        ("e→p↓↓↓\n", "row 4 of column 5 has been tried already"),
        ("→px", "column 2 still had a safe row"),
        ("→p→\n", "the search was filling column 2"),
        ("↓p\n", "the board was full"),
    ];
    for (keys, explanation) in cases {
        session(8).press(keys).sees(explanation).sees("Score: 0 of 1");
    }
}

#[test]
fn predicting_keeps_score_and_gives_nothing_away() {
    let mut session = session(8);
    session.press("4p\n").sees("Right!").press("\n  ").sees("Score: 1 of 1").sees("place (3,2)");
    session.press("pep").sees("What happens next?");
    for spoiler in ["Dead end", "XX", "dead ends", "Tree", "(5,2) (8,3)", "•"] {
        session.lacks(spoiler);
    }
    session.press("v").lacks("×  ").press("x").sees("Right!").sees("Score: 2 of 2");
    session.press("p⇲p").sees("nothing to predict");
}

#[test]
fn a_walk_through_practice() {
    let mut session = session(4);
    session.press("\t\tf").sees("2 solutions still fit").press("\n").sees("No solution fits");
    session.press("→↓\n").sees("the queens at (1,1) and (2,2) share a \\ diagonal");
    session
        .press("h")
        .sees("more than one queen must go")
        .press("uh")
        .sees("Lift the one on (1,1)");
    session
        .press("\no")
        .sees("Only a finished board")
        .press("h\nh\nh\nh\n")
        .sees("solution 1 of 2");
    session.press("x").sees("0 of 4").press("uo").sees("solution 1 of 2").sees("step 12 of 32");
}

#[test]
fn a_walk_through_solutions() {
    let mut session = session(8);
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
        .click_on("half turn")
        .sees("takes solution 14 to solution 14")
        .press("s3\n\n")
        .sees("step 338 of");
}

#[test]
fn a_walk_through_compare() {
    let mut session = session(8);
    session.press("\t\t\t").sees("19,173,960").sees("2,056").sees("1,360");
    session
        .press("11→→→←")
        .sees("1 backtracking")
        .sees("Tick 2")
        .press("22⇲")
        .sees("finished, at tick 4,112");
    session.press("←").sees("Tick 4,111").sees("placements 1,360").sees("92  finished");
    session.press("⇱ ").app.playback.speed = crate::app::Speed::new(5000.0).unwrap();
    session.app.tick(Duration::from_millis(500));
    session.draw().sees("solutions  1").sees("paused");
}

#[test]
fn switching_views_loses_nobodys_place() {
    let mut session = session(8);
    session.press("g270\n\t→→\t\n\t→\t").sees("step 270 of");
    session
        .press("\t")
        .sees("solution 3 of")
        .press("\t")
        .sees("1 of 8 queens")
        .press("\t")
        .sees("Tick 1");
}

/// Plays the tables of the lesson plan: each row's keys must bring up that row's text.
#[test]
fn the_lesson_runs_as_written() {
    let rows =
        include_str!("../../../docs/lesson.md").lines().filter(|line| line.starts_with("| `"));
    assert!(rows.clone().count() > 20);
    for (width, height) in [(80, 24), (140, 40)] {
        let mut session = Session::new(4, width, height);
        for row in rows.clone() {
            let cells: Vec<&str> =
                row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
            for name in cells[1].split(' ') {
                let named = [
                    ("Space", " "),
                    ("Enter", "\n"),
                    ("Tab", "\t"),
                    ("Home", "⇱"),
                    ("End", "⇲"),
                    ("Backspace", "⌫"),
                ];
                session.press(
                    named.iter().find(|(known, _)| *known == name).map_or(name, |(_, key)| key),
                );
                while session.app.playback.is_playing() {
                    session.app.tick(Duration::from_millis(500));
                }
            }
            session.draw().sees(cells[2]);
        }
    }
}
