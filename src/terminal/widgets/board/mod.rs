//! The board, which all four views share.

mod labels;
mod miniature;
mod sprite;
mod square;

pub use miniature::{draw_miniature, miniature_size};
pub use square::SquareWidget;

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use super::context::DrawContext;
use crate::app::{Action, Scene, SquareState, Tone};
use crate::puzzle::{Size, Square};

/// Larger squares would only add empty space round the largest sprite.
const LARGEST_SCALE: u16 = 10;
/// Left of the squares: the word "row", written downwards, and the numbers.
const GUTTER: u16 = 4;

/// What a click on a square does, if anything.
type OnPick = Option<fn(Square) -> Action>;

/// How large a board is drawn.
#[derive(Clone, Copy)]
pub struct BoardSize {
    n: u16,
    /// The rows of text in one square. Twice as many cells across make it look square.
    scale: u16,
    /// The rows above the squares.
    axis: u16,
}

impl BoardSize {
    /// The largest board that fits, with its axes.
    pub fn within(size: Size, width: u16, height: u16) -> Option<Self> {
        let n = u16::from(size.n());
        let scale = (width.checked_sub(GUTTER)? / (2 * n))
            .min(height.checked_sub(1)? / n)
            .min(LARGEST_SCALE);
        let shape = Self { n, scale, axis: (height - n * scale).min(2) };
        (scale > 0 && (shape.axis == 2 || !shape.is_staggered())).then_some(shape)
    }

    pub fn scale(self) -> u16 {
        self.scale
    }

    pub fn width(self) -> u16 {
        GUTTER + 2 * self.n * self.scale
    }

    /// Whether numbers of two digits take turns on two rows, so as not to run together.
    fn is_staggered(self) -> bool {
        self.scale == 1 && self.n >= 10
    }
}

/// Gives the board all of `area` that a panel this wide can do without, or else all of it.
pub fn beside_panel(size: Size, panel: Option<u16>, area: Rect) -> [Rect; 2] {
    let room = panel.and_then(|panel| area.width.checked_sub(panel));
    let shape = room.and_then(|room| BoardSize::within(size, room, area.height));
    let width = shape.map_or(area.width, BoardSize::width);
    let margin = if area.width >= width + panel.unwrap_or(0) + 16 { 2 } else { 0 };
    area.layout(&Layout::horizontal([Length(width + margin), Constraint::Fill(1)]))
}

/// A board with its axes, as large as it fits, in the middle of its area.
pub fn draw_board(
    scene: &Scene,
    context: &DrawContext,
    on_pick: OnPick,
    area: Rect,
    buf: &mut Buffer,
) {
    let Some(shape) = BoardSize::within(scene.size, area.width, area.height) else {
        return draw_miniature(scene, false, context, area, buf);
    };
    let side = shape.n * shape.scale;
    let top = area.y + (area.height - side - shape.axis) / 2 + shape.axis;
    let grid = Rect::new(
        area.centered_horizontally(Length(shape.width())).x + GUTTER,
        top,
        2 * side,
        side,
    );
    draw_squares(scene, context, grid, buf);
    draw_axes(scene, context, shape, grid, buf);
    if let Some(pick) = on_pick {
        scene
            .size
            .squares()
            .for_each(|square| context.on_click(place_of(square, grid, shape.scale), pick(square)));
    }
}

fn draw_axes(scene: &Scene, context: &DrawContext, shape: BoardSize, grid: Rect, buf: &mut Buffer) {
    let theme = context.theme;
    let left = grid.x - GUTTER;
    let above = grid.y - 1;
    let mut write = |x: u16, y: u16, span: Span| {
        Line::from(span.clone()).render(Rect::new(x, y, span.width() as u16, 1), buf)
    };

    // Both words keep clear of the numbers of two digits.
    let middle = shape.n.min(if shape.is_staggered() { 9 } else { u16::MAX }) * shape.scale;
    let across = context.styled(msg!(board_column_axis), theme.faint);
    let half = across.width() as u16 / 2;
    if shape.axis == 2 && middle >= half {
        write(grid.x + middle - half, above - 1, across);
    } else {
        write(left, above, context.styled(msg!(board_short_column), theme.faint));
    }
    let down = context.text(msg!(board_row_axis));
    let top = grid.y + grid.height.saturating_sub(down.chars().count() as u16) / 2;
    for (y, letter) in (top..grid.bottom()).zip(down.chars()) {
        write(left, y, Span::styled(letter.to_string(), theme.faint));
    }

    let marked =
        scene.cursor.map(|at| (at, Tone::Pointer)).or(scene.focus.map(|at| (at, Tone::Now)));
    let style = |is_marked: &dyn Fn(Square) -> bool| {
        marked
            .filter(|&(at, _)| is_marked(at))
            .map_or(theme.faint, |(_, tone)| theme.foreground(tone).bold())
    };
    for (row, column) in scene.size.rows().zip(scene.size.columns()) {
        let place = place_of(Square::new(row, column), grid, shape.scale);
        let down = Span::styled(
            (scene.first_number + row.offset()).to_string(),
            style(&|at| at.row == row),
        );
        write(grid.x - 1 - down.width() as u16, place.y + (shape.scale - 1) / 2, down);
        let across = Span::styled(
            (scene.first_number + column.offset()).to_string(),
            style(&|at| at.column == column),
        );
        let is_raised = shape.is_staggered()
            && across.width() == 2
            && (scene.first_number + column.offset()).is_multiple_of(2);
        write(place.x + shape.scale - 1, above - u16::from(is_raised), across);
    }
}

/// The squares alone. They fill their area, which is twice as wide as it is tall.
pub fn draw_squares(scene: &Scene, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let scale = area.height / u16::from(scene.size.n());
    for square in scene.size.squares() {
        let tile = scene.tile(square);
        let is_light = square.is_light();
        let has_cursor = scene.cursor == Some(square);
        let has_label = scene.label(square).is_some();
        SquareWidget { tile, is_light, has_cursor, has_label, context }
            .render(place_of(square, area, scale), buf);
    }
    labels::draw_labels(scene, context.theme, |square| place_of(square, area, scale), buf);
    if let Some(moving_queen) = scene.moving_queen {
        let cells = |squares: f32, scale: u16| (squares * f32::from(scale)).round() as i32;
        let x = i32::from(area.x) + cells(moving_queen.right, 2 * scale);
        let y = i32::from(area.y) + cells(moving_queen.down, scale);
        // A moving queen crosses bright and dark squares, so each cell gets the colour that
        // shows there.
        for (at, glyph) in
            sprite::cells(scale, context.is_ascii, x, y).filter(|&(at, _)| area.contains(at))
        {
            let below = scene.size.square(
                i32::from((at.y - area.y) / scale) + 1,
                i32::from((at.x - area.x) / (2 * scale)) + 1,
            );
            let ground = below.map_or(SquareState::Open, |square| scene.tile(square).ground);
            buf[at].set_char(glyph).set_style(context.theme.piece(moving_queen.piece, ground));
        }
    }
}

fn place_of(square: Square, grid: Rect, scale: u16) -> Rect {
    let down = square.row.offset() as u16;
    let right = square.column.offset() as u16;
    Rect::new(grid.x + 2 * scale * right, grid.y + scale * down, 2 * scale, scale)
}
