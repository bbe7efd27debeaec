//! What each square of a board shows, at whatever size it is drawn.

use crate::app::Tone;
use crate::program::Program;
use crate::puzzle::{Board, Column, Line, MAX_N, Size, Square};

#[derive(Clone, Debug, Default, PartialEq)]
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
    labels: [[Option<Label>; MAX_N]; MAX_N],
}

/// The number of a square's diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label {
    pub number: i32,
    /// How it stands out, if that diagonal is in use.
    pub highlight: Option<Tone>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub ground: SquareState,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum SquareState {
    /// Safe, or on a board that does not show attacks.
    #[default]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum QueenState {
    Standing,
    Newest,
    /// It attacks the square or the queen in question.
    AtFault,
    /// Just removed: no longer on the board.
    Lifted,
    /// Left behind without an undo. It is no longer on the board, but its flags are.
    Forgotten,
    /// A hint says to remove it.
    ToRemove,
}

impl QueenState {
    /// What stands beside a queen on this ground, so that nothing depends on colour alone.
    pub fn sign(self, ground: SquareState) -> Option<char> {
        match self {
            Self::Lifted => Some('↑'),
            Self::AtFault => Some('!'),
            Self::Forgotten => Some('…'),
            Self::ToRemove => Some('-'),
            _ if ground == SquareState::Examined => Some('?'),
            Self::Newest => Some('+'),
            Self::Standing => None,
        }
    }

    pub fn is_on_board(self) -> bool {
        !matches!(self, Self::Lifted | Self::Forgotten)
    }
}

impl Scene {
    pub fn new(board: &Board, shows_attacks: bool) -> Self {
        let mut scene =
            Self { size: board.size(), first_number: 1, shows_attacks, ..Self::default() };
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

    pub fn tile_mut(&mut self, square: Square) -> &mut Tile {
        &mut self.tiles[square.row.offset()][square.column.offset()]
    }

    pub fn label(&self, square: Square) -> Option<Label> {
        self.labels[square.row.offset()][square.column.offset()]
    }

    pub fn set_label(&mut self, square: Square, label: Label) {
        self.labels[square.row.offset()][square.column.offset()] = Some(label);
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

    pub fn cover(&mut self, column: Option<Column>, ground: SquareState) {
        for square in self.size.squares().filter(|square| Some(square.column) == column) {
            self.tile_mut(square).ground = ground;
        }
    }
}

/// A queen in the air. Its place is in squares from the top left corner, and may be off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovingQueen {
    pub down: f32,
    pub right: f32,
    pub piece: QueenState,
}
