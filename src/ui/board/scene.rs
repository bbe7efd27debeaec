//! What each square of the board pane shows, whatever its size.

use ratatui::style::Style;

use crate::puzzle::{Board, Line, MAX_N, Size, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Plain,
    /// Held a queen earlier in this column's loop.
    Tried,
    /// In a column that has no safe row.
    Doomed,
    /// Crossed by a queen's line of attack.
    Ray(Line),
    /// Between a queen and what it attacks.
    Link(Line),
    Queen,
    /// A queen that matters just now.
    Marked(Style),
    /// A queen that has just been removed.
    Ghost,
    /// A square that matters just now, with a mark to say why.
    Flag(char, Style),
}

pub struct Scene {
    pub board: Board,
    pub shows_attacks: bool,
    pub cursor: Option<Square>,
    /// A few characters to write on one square, if they fit.
    pub caption: Option<(Square, String)>,
    tiles: [[Tile; MAX_N]; MAX_N],
}

impl Scene {
    pub fn new(board: Board, shows_attacks: bool) -> Self {
        let mut scene = Self {
            board,
            shows_attacks,
            cursor: None,
            caption: None,
            tiles: [[Tile::Plain; _]; _],
        };
        board.queens().for_each(|queen| scene.set(queen, Tile::Queen));
        scene
    }

    /// A finished board. Every square is attacked, so shading would say nothing.
    pub fn solved(board: Board, style: Style) -> Self {
        let mut scene = Self::new(board, false);
        board.queens().for_each(|queen| scene.set(queen, Tile::Marked(style)));
        scene
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[square.row.offset()][square.column.offset()]
    }

    pub fn set(&mut self, square: Square, tile: Tile) {
        self.tiles[square.row.offset()][square.column.offset()] = tile;
    }

    /// Draws the `wanted` lines through `queen`, from edge to edge.
    pub fn rays(&mut self, queen: Square, wanted: impl Fn(Line) -> bool) {
        for square in self.size().squares() {
            let is_clear =
                self.shows_attacks && matches!(self.tile(square), Tile::Plain | Tile::Tried);
            if let Some(line) = queen.line_to(square).filter(|&line| is_clear && wanted(line)) {
                self.set(square, Tile::Ray(line));
            }
        }
    }

    /// Draws the line from one square to another.
    pub fn link(&mut self, from: Square, to: Square) {
        let Some(line) = from.line_to(to) else { return };
        let rows = from.row.min(to.row)..=from.row.max(to.row);
        let columns = from.column.min(to.column)..=from.column.max(to.column);
        for square in self
            .size()
            .squares()
            .filter(|square| rows.contains(&square.row) && columns.contains(&square.column))
        {
            let is_clear = matches!(
                self.tile(square),
                Tile::Plain | Tile::Tried | Tile::Doomed | Tile::Ray(_)
            );
            if is_clear && square != to && from.line_to(square) == Some(line) {
                self.set(square, Tile::Link(line));
            }
        }
    }
}
