//! The question of Predict, and what it says of an answer.

use crate::app::Tone;
use crate::app::search::guess::{GuessResult, WrongReason};
use crate::app::search::{Mode, SearchView};
use crate::messages::{Message, msg};
use crate::program::Program;
use crate::puzzle::Square;
use crate::timeline::LastEvent;

/// Adds the question or the verdict to a view that does not give the next step away.
pub fn add_question(mut view: SearchView, mode: Mode, is_repeat: bool) -> SearchView {
    let program = view.program;
    // They give no reason, since a reason can give the next step away.
    let (last_step, answer) = match view.last_event {
        LastEvent::Start
        | LastEvent::Rejected { .. }
        | LastEvent::Abandoned { .. }
        | LastEvent::InvalidStep => (msg!(predict_board_is_empty), msg!(predict_how_to_continue)),
        LastEvent::Placed { queen }
        | LastEvent::DeadEnd { queen }
        | LastEvent::Solved { queen, .. } => {
            let pair = program.pair(queen);
            (msg!(predict_has_placed, pair), msg!(predict_answer_was_place, pair))
        }
        LastEvent::Removed { queen } | LastEvent::Finished { queen } => {
            let pair = program.pair(queen);
            (msg!(predict_has_backtracked, pair), msg!(predict_answer_was_backtrack, pair))
        }
    };
    let Mode::Reveal(result) = mode else {
        if let Mode::Ask(cursor) = mode {
            view.scene.cursor = Some(program.shown(cursor));
            let question =
                if is_repeat { msg!(predict_what_next_unscored) } else { msg!(predict_what_next) };
            view.sentence = Tone::Pointer.says(msg!(tag_predict), question).and(last_step);
        }
        return view;
    };
    let wrong = |why: Message| Tone::Failure.says(msg!(tag_incorrect), why).and(answer);
    view.sentence = match result {
        GuessResult::Revealed => {
            Tone::Now.says(msg!(tag_answer), last_step).and(msg!(predict_how_to_continue))
        }
        GuessResult::Right => {
            Tone::Solved.says(msg!(tag_correct), last_step).and(msg!(predict_how_to_continue))
        }
        GuessResult::NotRemoved(bug) => {
            wrong(msg!(predict_bug_removed_nothing, cause = bug.summary()))
        }
        GuessResult::SafeRowRemained(column) => {
            let (at, choice) = (program.level_at(column.offset()), program.choice());
            wrong(match program.bug {
                Some(_) => msg!(predict_passing_square_remained, choice, at),
                None => msg!(predict_safe_square_remained, choice, at),
            })
        }
        GuessResult::WrongSquare(guess, wrong_reason) => {
            view.scene.cursor = Some(program.shown(guess));
            if let WrongReason::Attacked { by } = wrong_reason
                && view.scene.has_queen(program.shown(by))
            {
                view.scene.show_attack(program.shown(by), program.shown(guess));
            }
            wrong(explain(program, guess, wrong_reason))
        }
    };
    view
}

fn explain(program: Program, guess: Square, wrong_reason: WrongReason) -> Message {
    let (pair, choice) = (program.pair(guess), program.choice());
    let at = program.level_at(guess.column.offset());
    match wrong_reason {
        WrongReason::Attacked { by } => msg!(
            predict_was_attacked,
            pair,
            line = Message::same_line(program.shared_line(by, guess).line),
            by = program.pair(by)
        ),
        WrongReason::Blocked(flag) => {
            let truth = program.language.truth(program.flag_value(true));
            msg!(predict_was_blocked, pair, element = program.element_name(flag), truth)
        }
        WrongReason::EarlierRowFirst if program.bug.is_some() => {
            msg!(predict_earlier_passed_first, choice, pair)
        }
        WrongReason::EarlierRowFirst => msg!(predict_earlier_comes_first, pair, choice),
        WrongReason::AlreadyTried => {
            msg!(predict_was_tried, chosen = program.choice_at(guess.row), at)
        }
        WrongReason::WrongColumn { open } => {
            msg!(predict_wrong_level, pair, at, open = program.level_at(open.offset()))
        }
        WrongReason::NotReached(bug) => {
            msg!(predict_bug_never_reached, pair, cause = bug.summary())
        }
        WrongReason::ChoseAnother => msg!(predict_chose_another, pair),
        WrongReason::BoardIsFull => msg!(predict_board_was_full, pair),
    }
}
