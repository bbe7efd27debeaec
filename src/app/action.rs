//! Everything that a key or a click can ask for, nested by the view that carries it out.

use super::search::Pane;
use super::{Direction, Pace, Question, Setting, View, Way};
use crate::messages::Message;
use crate::program::{By, Diagonals, Program};
use crate::puzzle::{Square, Symmetry};
use crate::strategy::Strategy;
use crate::timeline::{StepSize, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Host(HostAction),
    App(AppAction),
    Prompt(PromptAction),
    Menu(MenuAction),
    Search(SearchAction),
    Gallery(GalleryAction),
    Practice(PracticeAction),
    Compare(CompareAction),
}

/// What only the front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostAction {
    Quit,
    Suspend,
    Repaint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    Show(View),
    CycleView(Way),
    Resize(Way),
    NextTheme,
    NextLanguage,
    ToggleAttacks,
    NextDiagonals,
    TogglePane(Pane),
    ToggleBoardAlone,
    Help,
    Menu,
    /// Switches between the broken program and the mended one.
    ToggleBug,
    /// Switches between recursion and the explicit stack.
    ToggleIterative,
    Ask(Question),
    /// Says why a key has arrived as a Chinese character.
    ExplainInputMethod,
    /// Closes an overlay, or leaves inspecting or predicting.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptAction {
    Type(char),
    Erase,
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Move(Direction),
    /// A setting's option, by its place in the row.
    Choose(Setting, usize),
}

/// The controls of anything that plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayControl {
    Toggle,
    Step(Way),
    /// The start or the end.
    Edge(Way),
    Pace(Pace),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchAction {
    Play(PlayControl),
    Jump(Jump),
    /// Goes back to where the last run of jumps began.
    Return,
    /// Switches to this step size, or back to steps.
    ToggleStepSize(StepSize),
    /// A turn of the wheel over the list of solutions.
    Scroll(Way),
    /// Brings this solution, counted from 0, to the top of that list.
    ScrollTo(u64),
    ScrollCodeTo(u64),
    Inspect,
    StartPredicting,
    Move(Direction),
    /// A click on a square.
    Pick(Square),
    /// A click on the element with this index, in the array of these diagonals.
    PickDiagonal(Diagonals, usize),
    Predict(PredictAction),
}

/// A move along the timeline that needs the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    To(Target),
    Solution(Way),
    DeadEnd(Way),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PredictAction {
    Answer,
    Backtrack,
    Reveal,
    StepBack,
    ResetScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GalleryAction {
    Move(Direction),
    Edge(Way),
    Select(u64),
    /// Brings this row of tiles, counted from 0, to the top.
    ScrollTo(u64),
    Transform(Symmetry),
    ToggleFamilies,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Move(Direction),
    /// Places or lifts the queen on a square, or else under the cursor.
    Toggle(Option<Square>),
    Hint,
    ToggleCount,
    Undo,
    Clear,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompareAction {
    Play(PlayControl),
    NextStrategy(Side),
    SetStrategy(Side, Strategy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Action {
    pub fn play(control: PlayControl) -> Self {
        Self::Search(SearchAction::Play(control))
    }

    pub fn race(control: PlayControl) -> Self {
        Self::Compare(CompareAction::Play(control))
    }

    pub fn jump(jump: Jump) -> Self {
        Self::Search(SearchAction::Jump(jump))
    }

    pub fn go_to(target: Target) -> Self {
        Self::jump(Jump::To(target))
    }

    pub fn stop_at(step_size: StepSize) -> Self {
        Self::Search(SearchAction::ToggleStepSize(step_size))
    }

    pub fn predict(action: PredictAction) -> Self {
        Self::Search(SearchAction::Predict(action))
    }

    /// Whether the second half of a double click means it again. That is so for a move by one. A
    /// switch or an answer would undo the first click before anyone had seen it.
    pub fn is_repeatable(self) -> bool {
        use PlayControl::Step;
        match self {
            Self::Search(SearchAction::Play(control))
            | Self::Compare(CompareAction::Play(control)) => {
                matches!(control, Step(_) | PlayControl::Pace(Pace::Speed(_)))
            }
            Self::App(action) => matches!(
                action,
                AppAction::CycleView(_)
                    | AppAction::Resize(_)
                    | AppAction::NextTheme
                    | AppAction::NextLanguage
                    | AppAction::NextDiagonals
            ),
            Self::Search(action) => matches!(
                action,
                SearchAction::Jump(
                    Jump::Solution(_) | Jump::DeadEnd(_) | Jump::To(Target::Over | Target::Out)
                ) | SearchAction::Predict(PredictAction::Reveal | PredictAction::StepBack)
                    | SearchAction::Move(_)
                    | SearchAction::Scroll(_)
            ),
            Self::Gallery(action) => matches!(
                action,
                GalleryAction::Move(_) | GalleryAction::Transform(Symmetry::QuarterTurn)
            ),
            Self::Practice(action) => {
                matches!(action, PracticeAction::Move(_) | PracticeAction::Undo)
            }
            Self::Compare(action) => matches!(action, CompareAction::NextStrategy(_)),
            Self::Menu(_) => true,
            Self::Host(_) | Self::Prompt(_) => false,
        }
    }

    /// The user points at the program's board, and the views keep the solver's.
    pub(super) fn on_solvers_board(self, program: Program) -> Self {
        let turned = |direction: Direction| match (program.by, direction) {
            (By::Columns, _) => direction,
            (By::Rows, Direction::Left) => Direction::Up,
            (By::Rows, Direction::Up) => Direction::Left,
            (By::Rows, Direction::Right) => Direction::Down,
            (By::Rows, Direction::Down) => Direction::Right,
        };
        match self {
            Self::Search(SearchAction::Move(way)) => Self::Search(SearchAction::Move(turned(way))),
            Self::Search(SearchAction::Pick(at)) => {
                Self::Search(SearchAction::Pick(program.shown(at)))
            }
            Self::Practice(PracticeAction::Move(way)) => {
                Self::Practice(PracticeAction::Move(turned(way)))
            }
            Self::Practice(PracticeAction::Toggle(Some(at))) => {
                Self::Practice(PracticeAction::Toggle(Some(program.shown(at))))
            }
            _ => self,
        }
    }

    /// Whether this moves one queen, so that the move can be shown in motion.
    pub(super) fn is_one_move(self) -> bool {
        matches!(
            self,
            Self::Search(
                SearchAction::Play(PlayControl::Step(_))
                    | SearchAction::Predict(_)
                    | SearchAction::Pick(_)
            ) | Self::Compare(CompareAction::Play(PlayControl::Step(_)))
                | Self::Practice(PracticeAction::Toggle(_) | PracticeAction::Undo)
        )
    }
}

/// What came of an action.
pub enum ActionResult {
    Done,
    /// The user has gone elsewhere by hand, so this view's waiting jumps are no longer wanted.
    Moved,
    /// A reply for the user.
    Notice(Message),
    /// Nothing changed, because a background job has not finished.
    Waiting,
    /// The search should go to where these queens stand.
    Open(Vec<Square>),
    /// Another action follows from it, as a jump does from the answer to a prompt.
    Then(Action),
}
