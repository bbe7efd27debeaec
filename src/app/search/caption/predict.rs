//! The question of Predict, and what it says of an answer.

use crate::app::Tone;
use crate::app::board::Scene;
use crate::app::search::mode::Guess;
use crate::app::search::{Mode, SearchView};
use crate::messages::Message;
use crate::puzzle::Square;
use crate::timeline::{LastEvent, Move, Playhead, StepSize};

/// Adds the question or the verdict to a view that does not give the next step away.
pub fn add_question(
    mut view: SearchView,
    playhead: &Playhead,
    mode: Mode,
    is_repeat: bool,
) -> SearchView {
    let program = view.program;
    // They give no reason, since a reason can give the next step away.
    let (last_step, answer) = match view.last_event {
        LastEvent::Start
        | LastEvent::Rejected { .. }
        | LastEvent::Abandoned(_)
        | LastEvent::InvalidStep => (msg!(predict_board_is_empty), msg!(predict_how_to_continue)),
        LastEvent::Placed(queen) | LastEvent::DeadEnd(queen) | LastEvent::Solved { queen, .. } => {
            let pair = program.pair(queen);
            (msg!(predict_has_placed, pair), msg!(predict_answer_was_place, pair))
        }
        LastEvent::Removed(queen) | LastEvent::Finished(queen) => {
            let pair = program.pair(queen);
            (msg!(predict_has_backtracked, pair), msg!(predict_answer_was_backtrack, pair))
        }
    };
    let go_on = msg!(predict_how_to_continue);
    view.sentence = match (mode, playhead.last()) {
        (Mode::Ask(cursor), _) => {
            view.scene.cursor = Some(program.shown(cursor));
            let question =
                if is_repeat { msg!(predict_what_next_unscored) } else { msg!(predict_what_next) };
            Tone::Pointer.says(msg!(tag_predict), question).and(last_step)
        }
        (Mode::Reveal(Some(guess)), Some(actual)) if !guess.is_right(actual) => {
            let mut before = playhead.clone();
            before.back(StepSize::Steps);
            let why = match guess {
                Guess::Place(square) => why_not_there(square, &before, actual, &mut view.scene),
                Guess::Backtrack => why_not_back(&before, actual.square()),
            };
            Tone::Failure.says(msg!(tag_incorrect), why).and(answer)
        }
        (Mode::Reveal(Some(_)), _) => Tone::Solved.says(msg!(tag_correct), last_step).and(go_on),
        _ => Tone::Now.says(msg!(tag_answer), last_step).and(go_on),
    };
    view
}

/// Why the search did not backtrack at `before`, but placed `queen`.
fn why_not_back(before: &Playhead, queen: Square) -> Message {
    let program = before.program();
    let at = program.level_at(queen.column.offset());
    let choice = program.choice();
    match program.bug {
        Some(bug) if queen.column.offset() < before.queens().len() => {
            msg!(predict_bug_removed_nothing, cause = bug.summary())
        }
        Some(_) => msg!(predict_passing_square_remained, choice, at),
        None => msg!(predict_safe_square_remained, choice, at),
    }
}

/// Why the search did not place a queen on `guess` at `before`. It marks that on the board too.
fn why_not_there(guess: Square, before: &Playhead, actual: Move, scene: &mut Scene) -> Message {
    let program = before.program();
    let state = before.state(None, StepSize::Steps);
    let pair = program.pair(guess);
    let choice = program.choice();
    let at = program.level_at(guess.column.offset());
    // Without its undo, a program goes back to an earlier column with no step of its own.
    let open =
        if let Move::Place(queen) = actual { queen.column.offset() } else { state.queens.len() };
    let is_earlier = matches!(actual, Move::Place(queen) if queen.row < guess.row);
    let is_tried = matches!(before.last(), Some(Move::Remove(last)) if last.row >= guess.row);
    scene.cursor = Some(program.shown(guess));
    if state.queens.len() >= state.size.len() {
        msg!(predict_board_was_full, pair)
    } else if guess.column.offset() != open {
        msg!(predict_wrong_level, pair, at, open = program.level_at(open))
    } else if let Some(by) = state.attacker(guess) {
        if scene.has_queen(program.shown(by)) {
            scene.show_attack(program.shown(by), program.shown(guess));
        }
        msg!(predict_was_attacked, pair, line = program.same_line(by, guess), by = program.pair(by))
    } else if state.interpreter.is_none() {
        // A student's program may try its squares in any order.
        msg!(predict_chose_another, pair)
    } else if let Some(flag) = state.blocking_element(guess) {
        // No queen explains this flag, so a bug has left it.
        let truth = program.language.truth(program.flag_value(true));
        msg!(predict_was_blocked, pair, element = program.element_name(flag), truth)
    } else {
        match program.bug {
            Some(_) if is_earlier => msg!(predict_earlier_passed_first, choice, pair),
            None if is_earlier => msg!(predict_earlier_comes_first, pair, choice),
            Some(bug) if !is_tried => msg!(predict_bug_never_reached, pair, cause = bug.summary()),
            _ => msg!(predict_was_tried, chosen = program.choice_at(guess.row), at),
        }
    }
}
