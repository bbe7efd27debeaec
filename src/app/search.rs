//! The Search view: one position on the timeline, and what the class is doing with it.

use super::predict::{self, Guess, Score, Verdict};
use super::{Action, Jump, Outcome, Way};
use crate::index::{Index, Position};
use crate::puzzle::{Row, Size, Square};

/// Play walks up to this many stops in a frame, and seeks when it must go further.
const LONGEST_WALK: u64 = 5000;

pub struct Search {
    pub position: Position,
    pub mode: Mode,
    pub score: Score,
    /// How far the wheel has moved the list of solutions. Any move on the timeline resets it.
    pub list_top: Option<u64>,
    before_jumps: Option<Position>,
    is_jumping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// A clicked square is explained, and the arrow keys go on stepping.
    Point(Square),
    /// The arrow keys move the pointer.
    Inspect(Square),
    /// The class is choosing the next step, with the cursor on this square.
    Ask(Square),
    Reveal(Verdict),
}

impl Mode {
    pub fn is_predicting(self) -> bool {
        matches!(self, Self::Ask(_) | Self::Reveal(_))
    }

    pub fn pointer(self) -> Option<Square> {
        match self {
            Self::Point(square) | Self::Inspect(square) => Some(square),
            _ => None,
        }
    }
}

impl Search {
    pub(super) fn new(position: Position) -> Self {
        Self {
            position,
            mode: Mode::Watch,
            score: Score::default(),
            list_top: None,
            before_jumps: None,
            is_jumping: false,
        }
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        index: Option<&Index>,
        every_test: bool,
    ) -> Outcome {
        if self.mode.is_predicting() {
            return self.update_prediction(action);
        }
        match (action, self.mode) {
            (Action::Step(way), _) => self.step(way, every_test),
            (Action::Edge(Way::Back), _) => self.jump_to(Position::start(self.size())),
            (Action::Edge(Way::Forward), _) => {
                return self.jump(Jump::ToStep(index.map_or(0, Index::steps)), index);
            }
            (Action::Jump(jump), _) => return self.jump(jump, index),
            (Action::Undo, _) => match self.before_jumps.take() {
                Some(position) => {
                    self.position = position;
                    self.moved();
                }
                None => return Outcome::notice("There is no jump to return from."),
            },
            (Action::Inspect, mode) => {
                let last = self.position.solver().last_stop().map(|stop| stop.square());
                self.mode = Mode::Inspect(mode.pointer().or(last).unwrap_or(Square::CORNER));
            }
            (Action::Move(direction), Mode::Inspect(at)) => {
                self.mode = Mode::Inspect(direction.nudge(self.size(), at))
            }
            (Action::Pick(square), Mode::Inspect(_)) => self.mode = Mode::Inspect(square),
            (Action::Pick(square), Mode::Point(at)) if square == at => self.mode = Mode::Watch,
            (Action::Pick(square), _) => self.mode = Mode::Point(square),
            (Action::Close, _) => self.mode = Mode::Watch,
            (Action::Predict, _) => {
                self.position.undo_rejections();
                return self.ask();
            }
            _ => {}
        }
        Outcome::Done
    }

    fn update_prediction(&mut self, action: Action) -> Outcome {
        match (action, self.mode) {
            (Action::Close, _) => self.mode = Mode::Watch,
            (Action::Clear, _) => self.score = Score::default(),
            (Action::Step(Way::Back), _) => {
                self.step(Way::Back, false);
                return self.ask();
            }
            (Action::Move(direction), Mode::Ask(at)) => {
                self.mode = Mode::Ask(direction.nudge(self.size(), at))
            }
            (Action::Confirm, Mode::Ask(square)) | (Action::Pick(square), Mode::Ask(_)) => {
                self.reveal(Some(Guess::Place(square)))
            }
            (Action::GuessBacktrack, Mode::Ask(_)) => self.reveal(Some(Guess::Backtrack)),
            (Action::Reveal, Mode::Ask(_)) => self.reveal(None),
            (
                Action::Confirm
                | Action::Reveal
                | Action::GuessBacktrack
                | Action::Pick(_)
                | Action::Move(_),
                _,
            ) => return self.ask(),
            _ => {}
        }
        Outcome::Done
    }

    /// The cursor starts at the top of the column whatever the answer is.
    fn ask(&mut self) -> Outcome {
        let solver = self.position.solver();
        if solver.is_finished() {
            self.mode = Mode::Watch;
            return Outcome::notice(
                "The search is over, so there is nothing to predict. Home starts again.",
            );
        }
        let column = solver.open_column().or(solver.stack().last().map(|queen| queen.column));
        self.mode =
            Mode::Ask(column.map_or(Square::CORNER, |column| Square::new(Row::FIRST, column)));
        Outcome::Done
    }

    fn reveal(&mut self, guess: Option<Guess>) {
        let before = self.position.solver().clone();
        let Some(actual) = self.position.next_step() else { return };
        let verdict =
            guess.map_or(Verdict::Revealed, |guess| predict::judge(&before, guess, actual));
        self.score.asked += u32::from(guess.is_some());
        self.score.right += u32::from(verdict == Verdict::Right);
        self.moved();
        self.mode = Mode::Reveal(verdict);
    }

    fn step(&mut self, way: Way, every_test: bool) {
        match (way, every_test) {
            (Way::Forward, true) => _ = self.position.next_stop(),
            (Way::Forward, false) => _ = self.position.next_step(),
            (Way::Back, true) => _ = self.position.previous_stop(),
            (Way::Back, false) => _ = self.position.previous_step(),
        }
        self.moved();
    }

    /// Plays `stops` stops, and says whether play should go on.
    pub(super) fn play(
        &mut self,
        stops: u64,
        index: Option<&Index>,
        every_test: bool,
        pause_on_solution: bool,
    ) -> bool {
        let found = self.position.solutions();
        let has_paused = |position: &Position| pause_on_solution && position.solutions() > found;
        if let Some(index) = index.filter(|_| stops > LONGEST_WALK) {
            let far = index.at_step((self.position.step() + stops).min(index.steps()));
            let next = if far.as_ref().is_some_and(has_paused) {
                index.at_solution(found + 1)
            } else {
                far
            };
            self.position = next.unwrap_or_else(|| self.position.clone());
            self.moved();
        } else {
            for _ in 0..stops.min(LONGEST_WALK) {
                self.step(Way::Forward, every_test);
                if has_paused(&self.position) {
                    break;
                }
            }
        }
        !has_paused(&self.position) && !self.position.solver().is_finished()
    }

    fn jump(&mut self, jump: Jump, index: Option<&Index>) -> Outcome {
        let Some(index) = index else { return Outcome::Waiting };
        match (destination(index, &self.position, jump), jump) {
            (Some(position), _) => self.jump_to(position),
            (None, Jump::DeadEnd(Way::Forward)) => {
                return Outcome::notice("There is no later dead end.");
            }
            (None, Jump::DeadEnd(Way::Back)) => {
                return Outcome::notice("There is no earlier dead end.");
            }
            (None, _) => return Outcome::Notice(self.size().no_solution()),
        }
        Outcome::Done
    }

    fn jump_to(&mut self, position: Position) {
        let from = std::mem::replace(&mut self.position, position);
        if !self.is_jumping {
            self.before_jumps = Some(from);
        }
        self.moved();
        self.is_jumping = true;
    }

    fn moved(&mut self) {
        (self.mode, self.list_top, self.is_jumping) = (Mode::Watch, None, false);
    }

    fn size(&self) -> Size {
        self.position.size()
    }
}

fn destination(index: &Index, from: &Position, jump: Jump) -> Option<Position> {
    let (solutions, dead_ends) = (from.solutions(), from.counts().dead_ends());
    match jump {
        Jump::ToStep(step) => index.at_step(step),
        Jump::ToSolution(number) => index.at_solution(number),
        // Browsing wraps round, so that both keys work from anywhere.
        Jump::Solution(Way::Forward) => {
            index.at_solution(solutions + 1).or_else(|| index.at_solution(1))
        }
        Jump::Solution(Way::Back) => index
            .at_solution(solutions - u64::from(from.solution_number().is_some()))
            .or_else(|| index.at_solution(index.solutions())),
        Jump::DeadEnd(Way::Forward) => index.at_dead_end(dead_ends + 1),
        Jump::DeadEnd(Way::Back) => {
            index.at_dead_end(dead_ends - u64::from(from.solver().is_dead_end()))
        }
        Jump::Over => Some(index.step_over(from)),
        Jump::Out => index.step_out(from),
    }
}
