//! Predict: asking the class "what happens next?", and judging the answer.

use super::{Mode, Search};
use crate::app::{Outcome, QuizAction};
use crate::index::Position;
use crate::puzzle::{Column, Line, Row, Square};
use crate::search::Event;
use crate::story::{self, Happening, Moment, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Place(Square),
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The teacher revealed the step without a guess.
    Revealed,
    Right,
    WrongSquare(Square, Objection),
    /// The class backtracked too soon.
    SafeRowRemained(Column),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Attacked { by: Square, line: Line },
    EarlierRowFirst,
    AlreadyTried,
    WrongColumn { open: Column },
    BoardIsFull,
}

impl Search {
    pub(super) fn update_quiz(&mut self, action: QuizAction) -> Outcome {
        match (action, self.mode) {
            (QuizAction::ResetScore, _) => self.score.clear(),
            (QuizAction::StepBack, _) => {
                self.position.previous_step();
                self.moved();
                return self.ask();
            }
            (QuizAction::Answer, Mode::Ask(square)) => self.reveal(Some(Guess::Place(square))),
            (QuizAction::Backtrack, Mode::Ask(_)) => self.reveal(Some(Guess::Backtrack)),
            (QuizAction::Reveal, Mode::Ask(_)) => self.reveal(None),
            (QuizAction::Answer | QuizAction::Backtrack | QuizAction::Reveal, _) => {
                return self.ask();
            }
        }
        Outcome::Done
    }

    /// The cursor starts at the top of the column whatever the answer is.
    pub(super) fn ask(&mut self) -> Outcome {
        if self.position.is_finished() {
            self.stop_in(Mode::Watch);
            return Outcome::notice(
                "The search is over, so there is nothing to predict. Home starts again.",
            );
        }
        let column = self.size().columns().take(self.position.solver().queens().count() + 1).last();
        self.stop_in(Mode::Ask(Square::new(Row::FIRST, column.unwrap_or(Column::FIRST))));
        Outcome::Moved
    }

    pub(super) fn reveal(&mut self, guess: Option<Guess>) {
        let before = self.position.clone();
        let Some(actual) = self.position.next_step() else { return };
        let verdict = guess.map_or(Verdict::Revealed, |guess| judge(&before, guess, actual));
        self.score.extend(guess.map(|_| verdict == Verdict::Right));
        self.moved();
        self.mode = Mode::Reveal(verdict);
    }
}

/// Judges `guess`, made at `before`, against the step that really came next.
fn judge(before: &Position, guess: Guess, actual: Event) -> Verdict {
    match (guess, actual) {
        (Guess::Backtrack, Event::Remove(_)) => Verdict::Right,
        (Guess::Place(guess), Event::Place(queen)) if guess == queen => Verdict::Right,
        (Guess::Backtrack, Event::Place(queen)) => Verdict::SafeRowRemained(queen.column),
        (Guess::Place(guess), _) => Verdict::WrongSquare(guess, objection(before, guess, actual)),
    }
}

fn objection(before: &Position, guess: Square, actual: Event) -> Objection {
    let open = before.size().columns().nth(before.solver().queens().count());
    match (open, before.board().attackers(guess).min_by_key(|&(_, line)| line), actual) {
        (None, ..) => Objection::BoardIsFull,
        (Some(open), ..) if open != guess.column => Objection::WrongColumn { open },
        (_, Some((by, line)), _) => Objection::Attacked { by, line },
        (.., Event::Place(queen)) if queen.row < guess.row => Objection::EarlierRowFirst,
        _ => Objection::AlreadyTried,
    }
}

/// Puts the question, or the verdict, to a moment that gives nothing away.
pub fn pose(mut moment: Moment, mode: Mode) -> Moment {
    // It gives no reason, since a reason can give the next step away.
    let last_step = match moment.happening {
        Happening::Start | Happening::Rejected { .. } => "The board is empty.".to_owned(),
        Happening::Placed { queen }
        | Happening::DeadEnd { queen }
        | Happening::Solved { queen, .. } => {
            format!("The search has placed a queen on {queen}.")
        }
        Happening::Removed { queen } | Happening::Finished { queen } => {
            format!("The search has backtracked: the queen on {queen} is off.")
        }
    };
    let next = "Enter asks again.";
    moment.sentence = match mode {
        Mode::Watch | Mode::Point(_) | Mode::Inspect(_) => return moment,
        Mode::Ask(cursor) => {
            moment.scene.cursor = Some(cursor);
            let question = "What happens next? Choose a square, or choose to backtrack.";
            Tone::Pointer.says("PREDICT", question).and(last_step)
        }
        Mode::Reveal(Verdict::Revealed) => Tone::Now.says("ANSWER", last_step).and(next),
        Mode::Reveal(Verdict::Right) => Tone::Solved.says("RIGHT", last_step).and(next),
        Mode::Reveal(Verdict::SafeRowRemained(column)) => Tone::Failure
            .says("NO", format!("Column {column} still had a safe row."))
            .and(last_step),
        Mode::Reveal(Verdict::WrongSquare(guess, objection)) => {
            moment.scene.cursor = Some(guess);
            if let Objection::Attacked { by, .. } = objection
                && moment.scene.has_queen(by)
            {
                moment.scene.blame(by, guess);
            }
            Tone::Failure.says("NO", explain(guess, objection)).and(last_step)
        }
    };
    moment
}

/// In the past tense, because the board has moved on.
fn explain(guess: Square, objection: Objection) -> String {
    let Square { row, column } = guess;
    match objection {
        Objection::Attacked { by, line } => {
            story::attack(guess, by, line).replace(" is ", " was ") + "."
        }
        Objection::EarlierRowFirst => format!("{guess} was safe, but an earlier row comes first."),
        Objection::AlreadyTried => format!("Row {row} of column {column} had been tried already."),
        Objection::WrongColumn { open } => {
            format!("{guess} is in column {column}, but the search was filling column {open}.")
        }
        Objection::BoardIsFull => format!("The board was full, so no queen could go on {guess}."),
    }
}
