//! What each square of a board shows, at whatever size it is drawn.

use super::{MovingQueen, ViewOptions};
use crate::program::StatementKind::{self, *};
use crate::program::{Interpreter, Outcome, Program};
use crate::puzzle::{Board, Column, Line, MAX_N, Size, Square};
use crate::timeline::{LastEvent, SearchState};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// The number of the first row and column.
    pub first_number: usize,
    /// The square that has just been dealt with. The axes point to it.
    pub focus: Option<Square>,
    pub cursor: Option<Square>,
    /// The line along which a new queen slides to its square, unless it is placed by hand.
    pub slides_along: Option<Line>,
    /// A queen that is between squares.
    pub moving_queen: Option<MovingQueen>,
    /// If not, an open square may be attacked all the same.
    pub shows_attacks: bool,
    /// Each attack that is pointed out, from the queen to its target.
    pub attacks: Vec<[Square; 2]>,
    tiles: [[Tile; MAX_N]; MAX_N],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: SquareState,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    /// Safe, or on a board that does not show attacks.
    Open,
    Attacked,
    /// The search has been here, and moved on.
    Tried,
    /// Rejected just now, or in a column that has no safe row.
    Failed,
    /// Safe, but a flag of the program says otherwise.
    Blocked,
    /// The square or the queen that `isSafe` is looking at.
    Examined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// On a line of the newest queen.
    NewAttack,
    /// Between a queen and what it attacks.
    AttackLine,
    /// A good square for the next queen.
    Hint,
    /// Attacked, but the program does not know.
    Danger,
    Queen(QueenState),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueenState {
    Standing,
    Newest,
    /// It attacks the square or the queen in question.
    AtFault,
    /// Just removed: no longer on the board.
    Lifted,
    /// Left behind without an undo. It is no longer on the board, but its flags are.
    Forgotten,
}

impl QueenState {
    pub fn is_on_board(self) -> bool {
        !matches!(self, Self::Lifted | Self::Forgotten)
    }
}

impl Scene {
    pub fn new(board: &Board, shows_attacks: bool) -> Self {
        let mut scene = Self {
            size: board.size(),
            first_number: 1,
            focus: None,
            cursor: None,
            slides_along: None,
            moving_queen: None,
            shows_attacks,
            attacks: Vec::new(),
            tiles: [[Tile { ground: SquareState::Open, mark: None }; _]; _],
        };
        for queen in board.queens() {
            scene.mark(queen, Mark::Queen(QueenState::Standing));
            for square in board.size().squares() {
                if shows_attacks && (square == queen || queen.line_to(square).is_some()) {
                    scene.tile_mut(square).ground = SquareState::Attacked;
                }
            }
        }
        scene
    }

    /// A finished board. Every square is attacked, so shading would say nothing.
    pub fn solved(board: &Board) -> Self {
        Self::new(board, false)
    }

    /// This scene of the solver's board, as `program` has it.
    pub fn shown(&self, program: Program) -> Self {
        let mut shown = Self {
            first_number: program.number(0),
            focus: self.focus.map(|square| program.shown(square)),
            cursor: self.cursor.map(|square| program.shown(square)),
            slides_along: self.slides_along.map(|line| program.shown_line(line)),
            attacks: self.attacks.iter().map(|ends| ends.map(|end| program.shown(end))).collect(),
            ..*self
        };
        self.size
            .squares()
            .for_each(|square| *shown.tile_mut(program.shown(square)) = self.tile(square));
        shown
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[square.row.offset()][square.column.offset()]
    }

    pub(super) fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.row.offset()][square.column.offset()]
    }

    /// Whether a queen is on the board at `square`.
    pub fn has_queen(&self, square: Square) -> bool {
        matches!(self.tile(square).mark, Some(Mark::Queen(piece)) if piece.is_on_board())
    }

    pub fn mark(&mut self, square: Square, mark: Mark) {
        self.tile_mut(square).mark = Some(mark);
    }

    /// Marks `queen` as just placed, and the squares that it attacks if those are shown.
    pub fn place(&mut self, queen: Square) {
        self.mark(queen, Mark::Queen(QueenState::Newest));
        for square in self.size.squares().filter(|&square| queen.line_to(square).is_some()) {
            if self.tile(square) == (Tile { ground: SquareState::Attacked, mark: None }) {
                self.mark(square, Mark::NewAttack);
            }
        }
    }

    /// Marks `queen` as at fault, and its line of attack as far as `target`.
    pub fn show_attack(&mut self, queen: Square, target: Square) {
        self.attacks.push([queen, target]);
        self.mark(queen, Mark::Queen(QueenState::AtFault));
        for square in self.size.squares().filter(|square| square.is_between(queen, target)) {
            if !matches!(self.tile(square).mark, Some(Mark::Queen(_))) {
                self.mark(square, Mark::AttackLine);
            }
        }
    }

    fn cover(&mut self, column: Option<Column>, ground: SquareState) {
        for square in self.size.squares().filter(|square| Some(square.column) == column) {
            self.tile_mut(square).ground = ground;
        }
    }
}

pub fn of(state: &SearchState, options: ViewOptions) -> Scene {
    let (size, board) = (state.size, state.board());
    let is_solved = state.is_solved();
    let mut scene = Scene::new(&board, !options.hides_attacks && !is_solved);
    let interpreter = state.interpreter.as_ref();
    scene.focus = interpreter.and_then(Interpreter::square).or(state.last_event.square());
    scene.cursor = options.pointer;
    scene.slides_along = Some(Line::Column);
    if let Some(square) = options.pointer {
        board.attackers(square).for_each(|(queen, _)| scene.show_attack(queen, square));
        return scene;
    }
    if is_solved {
        return scene;
    }
    for square in state.tried() {
        scene.tile_mut(square).ground = SquareState::Tried;
    }
    if let Some(interpreter) = interpreter.filter(|interpreter| interpreter.is_testing()) {
        show_test(&mut scene, interpreter);
        return scene;
    }
    let has_returned = interpreter.is_some_and(|interpreter| interpreter.returned.is_some());
    match (state.statement_between_stops(), interpreter.and_then(Interpreter::square)) {
        (
            Some((Start | Loop | Index | Test | NextChoice, Outcome::Ran) | (PopLoop, _)),
            Some(square),
        ) => scene.cursor = Some(square),
        (Some((Record | StatementKind::Mark, _)), Some(queen)) => {
            scene.mark(queen, Mark::Queen(QueenState::Newest))
        }
        (Some((Call, _)), _) if !has_returned => show_stop(&mut scene, state),
        (
            Some(
                (Loop | GiveUp | Call | EarlyReturn | NextChoice | PopLoop | Pop | IndexAgain, _)
                | (_, Outcome::Finished),
            ),
            _,
        ) => {
            if state.is_trusted() {
                scene.cover(size.columns().nth(state.queens.len()), SquareState::Tried);
            }
        }
        _ => show_stop(&mut scene, state),
    }
    scene
}

fn show_test(scene: &mut Scene, interpreter: &Interpreter) {
    scene.cursor = interpreter.square();
    let (Some(tested), Some(examined)) = (scene.cursor, interpreter.examined()) else { return };
    if interpreter.has_found_attacker() {
        scene.show_attack(examined, tested);
    } else {
        scene.tile_mut(examined).ground = SquareState::Examined;
    }
}

fn show_stop(scene: &mut Scene, state: &SearchState) {
    let size = state.size;
    match state.last_event {
        LastEvent::Start | LastEvent::Solved { .. } | LastEvent::Abandoned { .. } => {}
        LastEvent::InvalidStep => scene.focus = None,
        LastEvent::Placed { queen } => scene.place(queen),
        LastEvent::DeadEnd { queen } => {
            // A student's program may be about to give up a column that has safe squares.
            let is_sure =
                !state.is_students() || state.board().safe_in(state.queens.len()).next().is_none();
            if is_sure {
                scene.cover(size.column_after(queen.column), SquareState::Failed);
            }
            scene.place(queen);
        }
        LastEvent::Rejected { square, is_dead_end } => {
            if is_dead_end {
                scene.cover(Some(square.column), SquareState::Failed);
            }
            scene.tile_mut(square).ground = SquareState::Failed;
            if let Some(by) = state.attacker(square) {
                scene.show_attack(by, square);
            }
        }
        LastEvent::Removed { queen } | LastEvent::Finished { queen } => {
            // With the queen gone, the next column may be safe again. But its loop is over.
            if state.is_trusted() {
                scene.cover(size.column_after(queen.column), SquareState::Tried);
            }
            *scene.tile_mut(queen) =
                Tile { ground: SquareState::Open, mark: Some(Mark::Queen(QueenState::Lifted)) };
        }
    }
}
