//! The Search view: one position on the timeline, and what the class is doing with it.

mod list;
mod quiz;
mod travel;

pub use list::{Listed, SolutionList};
pub use quiz::Verdict;

use super::scroll::Scroll;
use super::{Jump, Outcome, Playback, Room, SearchAction, Settings, Speed, Transport, Way};
use crate::index::{Index, Position};
use crate::puzzle::{Size, Square};
use crate::story::{Facts, Moment, Telling};

pub struct Search {
    pub position: Position,
    pub mode: Mode,
    pub playback: Playback,
    /// Whether each safety test is a stop of its own.
    pub every_test: bool,
    /// For each prediction so far, whether it was right.
    pub score: Vec<bool>,
    scroll: Scroll,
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

    fn pointer(self) -> Option<Square> {
        match self {
            Self::Point(square) | Self::Inspect(square) => Some(square),
            Self::Watch | Self::Ask(_) | Self::Reveal(_) => None,
        }
    }
}

impl Search {
    pub(super) fn new(position: Position) -> Self {
        Self {
            position,
            mode: Mode::Watch,
            playback: Playback::default(),
            every_test: false,
            score: Vec::new(),
            scroll: Scroll::default(),
            before_jumps: None,
            is_jumping: false,
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// The step to which Backspace would return.
    pub fn way_back(&self) -> Option<u64> {
        self.before_jumps.as_ref().map(Position::step)
    }

    pub(super) fn moment(&self, index: Option<&Index>, settings: Settings) -> Moment {
        let Settings { language, hides_attacks, .. } = settings;
        let telling = Telling { language, hides_attacks, pointer: self.mode.pointer() };
        let facts = Facts::at(&self.position, index, self.every_test);
        if self.mode.is_predicting() {
            return quiz::pose(Moment::redacted(facts, telling), self.mode);
        }
        let mut moment = Moment::new(&facts, telling);
        if let Some(step) = self.way_back().filter(|_| self.is_jumping && self.mode == Mode::Watch)
        {
            moment.sentence = moment.sentence.and(format!("Backspace returns to step {step}."));
        }
        moment
    }

    pub(super) fn update(
        &mut self,
        action: SearchAction,
        index: Option<&Index>,
        room: &Room,
    ) -> Outcome {
        self.scroll.settle(self.list(index).extent(room.listed));
        match action {
            SearchAction::Play(transport) => return self.play(transport, index),
            SearchAction::Jump(jump) => return self.jump(jump, index),
            SearchAction::Return => return self.go_back(),
            SearchAction::ToggleTests => {
                self.every_test ^= true;
                self.position.undo_rejections();
            }
            SearchAction::Scroll(way) => self.scroll.turn(way.sign()),
            SearchAction::Inspect => {
                let last = self.position.solver().last_stop().map(|stop| stop.square());
                self.stop_in(Mode::Inspect(self.mode.pointer().or(last).unwrap_or(Square::CORNER)));
            }
            SearchAction::Predict => {
                self.position.undo_rejections();
                return self.ask();
            }
            SearchAction::Move(direction) => match &mut self.mode {
                Mode::Inspect(at) | Mode::Ask(at) => {
                    *at = direction.nudge(self.position.size(), *at)
                }
                Mode::Reveal(_) => return self.ask(),
                Mode::Watch | Mode::Point(_) => {}
            },
            SearchAction::Pick(square) => match self.mode {
                Mode::Ask(_) => self.reveal(Some(quiz::Guess::Place(square))),
                Mode::Reveal(_) => return self.ask(),
                Mode::Inspect(_) => self.stop_in(Mode::Inspect(square)),
                Mode::Point(at) if at == square => self.stop_in(Mode::Watch),
                Mode::Watch | Mode::Point(_) => self.stop_in(Mode::Point(square)),
            },
            SearchAction::Quiz(action) => return self.update_quiz(action),
        }
        Outcome::Done
    }

    fn play(&mut self, transport: Transport, index: Option<&Index>) -> Outcome {
        match transport {
            Transport::Toggle if self.playback.is_playing() => self.playback.pause(),
            Transport::Toggle => {
                if self.position.is_finished() {
                    self.jump_to(Position::start(self.size()));
                }
                self.playback.play();
            }
            Transport::Step(way) => {
                self.playback.pause();
                self.step(way);
            }
            Transport::Edge(Way::Back) => self.jump_to(Position::start(self.size())),
            Transport::Edge(Way::Forward) => return self.jump(Jump::End, index),
            Transport::Speed(way) => {
                self.playback
                    .change_speed(way, Speed::covering(index.map_or(u64::MAX, Index::steps)));
                return Outcome::Done;
            }
            Transport::TogglePauseOnSolutions => {
                self.playback.passes_solutions ^= true;
                return Outcome::Done;
            }
        }
        Outcome::Moved
    }

    /// Starts afresh on another board, where Backspace returns to `left_at`.
    pub(super) fn resize(&mut self, size: Size, left_at: Option<Position>) {
        self.jump_to(Position::start(size));
        (self.before_jumps, self.scroll) = (left_at.filter(|at| at.step() > 0), Scroll::default());
    }

    fn stop_in(&mut self, mode: Mode) {
        self.playback.pause();
        self.mode = mode;
    }
}
