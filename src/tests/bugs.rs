//! Searches that go wrong: our own programs with a bug, and students' traces.

use clap::ValueEnum;

use super::*;
use crate::app::{Mark, QueenState, SquareState};
use crate::marking::steps::{GivenConventions, read};
use crate::program::{Bug, By, Language, Origin, Program};
use crate::testing::{size, square};
use crate::timeline::{Playhead, StepSize, Target};

pub fn every_broken_program(language: Language) -> Vec<Program> {
    let conventions = [
        (By::Columns, Origin::One),
        (By::Columns, Origin::Zero),
        (By::Rows, Origin::One),
        (By::Rows, Origin::Zero),
    ];
    let with = |&bug: &Bug| {
        conventions.map(|(by, from)| Program {
            by,
            from,
            language,
            bug: Some(bug),
            ..Program::default()
        })
    };
    Bug::value_variants().iter().flat_map(with).collect()
}

#[test]
fn each_bug_places_and_prints_the_published_figures() {
    // Placements, boards printed and valid boards, on 4×4, 6×6 and 8×8.
    let published = [
        [[3, 0, 0], [6, 0, 0], [8, 0, 0]],
        [[5, 0, 0], [8, 0, 0], [11, 0, 0]],
        [[10, 1, 1], [52, 1, 1], [571, 1, 1]],
        [[32, 7, 2], [485, 83, 4], [12756, 2113, 92]],
        [[12, 0, 0], [88, 0, 0], [746, 0, 0]],
        [[5, 0, 0], [53, 0, 0], [551, 0, 0]],
        [[14, 4, 0], [148, 40, 0], [1964, 312, 0]],
    ];
    for program in every_broken_program(Language::Cpp) {
        let figures = [4, 6, 8].map(|n| {
            let counters = Playhead::start(size(n), program).state(None, StepSize::Steps).counters;
            [
                counters.levels.iter().map(|&(_, all)| all).sum(),
                counters.all_solutions.unwrap(),
                counters.all_valid,
            ]
        });
        assert_eq!(figures, published[program.bug.unwrap() as usize], "{}", flags_of(program));
    }
}

#[test]
fn the_first_wrong_step_is_tied_to_the_marked_line() {
    let cases = [
        (
            "no-undo",
            6,
            "A queen goes on (8,5), but the one on (4,5) was never removed.",
            "// (no undo)",
        ),
        (
            "one-diagonal",
            3,
            "(2,3) is on the / diagonal of the queen at (3,2).",
            "if (a[j] && c[i-j+7]) {",
        ),
        ("partial-undo", 10, "but (7,4) is safe and comes first.", "a[j] = b[i+j-2] = true;"),
        ("abs-diagonal", 4, "A queen goes on (7,4), but (2,4) is safe", "c[abs(i-j)]) {"),
        ("short-loop", 7, "(8,5) is safe, but column 5 was given up", "j < 8"),
        (
            "early-return",
            219,
            "(2,7) is removed, but the newest queen is on (4,8).",
            "if (i == 8) return;",
        ),
    ];
    for (bug, step, sentence, line) in cases {
        let mut session = open(&format!("--bug {bug}"));
        session
            .press("x")
            .sees(&format!("step {step} of"))
            .sees(sentence)
            .sees("marked l")
            .sees("▚▐▌▞");
        let text = session.text();
        assert!(text.lines().any(|row| row.contains(line) && row.ends_with('!')), "{text}");
    }
}

#[test]
fn the_first_wrong_step_is_the_first_that_differs_from_the_right_search() {
    for (program, n) in itertools::iproduct!(every_broken_program(Language::Cpp), 2..=7) {
        let shown = |playhead: &Playhead| (playhead.last(), playhead.solution_number());
        let mut broken = Playhead::start(size(n), program);
        let mut right = Playhead::start(size(n), Program { bug: None, ..program });
        let found = broken.seek(Target::FirstWrong, None, StepSize::Steps);
        let differs = loop {
            let has_moved = [&mut broken, &mut right].map(|it| it.forward(StepSize::Steps));
            if has_moved == [false; 2] || shown(&broken) != shown(&right) {
                break has_moved != [false; 2];
            }
        };
        let expected = differs.then(|| broken.step());
        assert_eq!(found.map(|it| it.step()), expected, "-n {n}{}", flags_of(program));
    }
}

#[test]
fn every_broken_program_fits_and_says_where_it_goes_wrong() {
    for program in
        Language::value_variants().iter().flat_map(|&language| every_broken_program(language))
    {
        let mut session = open(&flags_of(program));
        let sentence = session.press("x").sees("WRONG").sees("▚▐▌▞").app.search_view().sentence;
        session.sees(&english(sentence.text)).sees(&english(sentence.detail.unwrap()));
        let code = session.app.search_view().snapshot.unwrap().code.lines;
        assert_eq!(code.iter().filter(|line| line.is_broken).count(), 1);
        for line in code.iter().filter(|line| line.is_broken || line.is_running) {
            session.sees(&line.text);
        }
    }
}

#[test]
fn a_caption_speaks_of_the_marked_line_only_while_that_is_in_sight() {
    for program in every_broken_program(Language::Cpp) {
        for (keys, shows_code) in [("x", true), ("x2", true), ("x4", false), ("x0v", false)] {
            let mut session = open(&flags_of(program));
            let text = session.press(keys).text();
            let shows_line = text.lines().any(|row| row.chars().nth(79) == Some('!'));
            assert_eq!([text.contains("marked l"), shows_line], [shows_code; 2], "{text}");
        }
    }
    open("--bug one-diagonal").press("→→→").sees("WRONG").sees("The / diagonal is not tested.");
}

#[test]
fn the_board_shows_where_belief_and_truth_part() {
    // The forgotten queen on (4,5) still holds row 4, which no standing queen attacks in column 8.
    let scene = open("--bug no-undo --step 6").app.search_view().scene;
    assert_eq!(scene.tile(square(4, 5)).mark, Some(Mark::Queen(QueenState::Forgotten)));
    assert_eq!(
        [square(4, 7), square(1, 7)].map(|at| scene.tile(at).ground),
        [SquareState::Blocked, SquareState::Attacked]
    );
    open("--bug no-undo --step 7").press("t→→→→").sees("But there is no queen on that");

    let mut session = open("--bug one-diagonal --step 2");
    assert_eq!(session.app.search_view().scene.tile(square(2, 3)).mark, Some(Mark::Danger));
    let scene = session.press("→4").sees("2! ◄ here").app.search_view().scene;
    assert_eq!(scene.tile(square(2, 3)).mark, Some(Mark::Queen(QueenState::AtFault)));
    open("--bug abs-diagonal --step 4").press("4").sees("2 ! safe, but missed");
}

#[test]
fn the_panel_lists_what_it_prints() {
    open("--bug one-diagonal -n 4")
        .sees("2 of 7 boards valid")
        .sees("✗ 2  (2,1) (4,2) (3,3) (1,4)")
        .press("↓↓")
        .sees("INVALID");
    open("--bug no-undo").sees("This program prints nothing.").press("↓").sees("prints no board");
    open("--bug early-base")
        .press("↓")
        .sees("column 8 has no queen")
        .press("↓")
        .sees("board 2 of 312");
}

#[test]
fn a_wrong_search_rewinds_through_the_same_moments() {
    for program in every_broken_program(Language::Python).into_iter().step_by(3) {
        for step_size in [StepSize::Steps, StepSize::Tests, StepSize::Lines] {
            let told = |playhead: &Playhead| {
                let view = crate::app::SearchView::new(
                    &playhead.state(None, step_size),
                    Default::default(),
                    None,
                );
                (view.scene, view.sentence)
            };
            let mut playhead = Playhead::start(size(4), program);
            let mut history = vec![told(&playhead)];
            while playhead.forward(step_size) {
                history.push(told(&playhead));
            }
            assert_eq!(
                Some(&told(&playhead.seek(Target::End, None, step_size).unwrap())),
                history.last()
            );
            for expected in history.iter().rev() {
                assert_eq!(&told(&playhead), expected);
                playhead.back(step_size);
            }
        }
    }
}

#[test]
fn one_key_mends_and_breaks_and_the_menu_refuses_what_cannot_be() {
    let mut session = open("--bug no-undo");
    session
        .press("xr")
        .sees("step 6 of 4112")
        .sees("so it removes (4,5)")
        .sees("bug fixed")
        .press("r")
        .sees("WRONG");
    session
        .press("m↓↓↓→")
        .sees("A bug needs \"Safety test: flags\"")
        .press("↓↓↓↓→")
        .sees("--bug partial-undo");
    session.press("⎋>>").sees("from 2×2 to 9×9").sees("9×9  ›");
    open("").lacks("fix bug").press("m↑→⎋").sees("bug no-undo");
}

fn replaying(trace: &str) -> Session {
    let replay =
        read(trace.as_bytes(), encoding_rs::UTF_8, size(4), GivenConventions::default(), |_| {});
    let mut session = open("");
    session.app = App::new(replay.unwrap().unwrap().into_playhead(), None, session.app.settings);
    session.wait();
    session
}

#[test]
fn a_replay_opens_at_its_first_wrong_step_and_shows_none_of_our_code() {
    let mut session = replaying("place 0 0\nplace 1 2\nplace 1 3\nplace 2 1\n");
    session.sees("step 3 of 3").sees("the one on (1,2) was never removed").sees("by rows from 0");
    session.press("4").sees("pruned columns are not shown").press("4");
    session
        .lacks("Code")
        .lacks("solve")
        .press("1")
        .sees("not its code")
        .press("mtflp>")
        .sees("keeps its size");
    session
        .press("←")
        .sees("step 2 of")
        .press("⇱")
        .sees("first wrong step is step 3")
        .press("x⌫x")
        .sees("WRONG");
    replaying("place 2 1\nplace 4 2\nplace 1 3\nplace 3 4\n")
        .sees("This search is correct")
        .press("⇲")
        .sees("SOLVED");
}
