//! The board: a grid that a screen reader can walk, with SVG for what stands on it.

use maud::{Markup, PreEscaped, html};

use super::context::Context;
use crate::app::{Action, Label, Mark, QUEEN_SHAPE, QueenState, Scene, SquareState, Tile, meaning};
use crate::messages::Message;
use crate::puzzle::{Pair, Size, Square};

/// The side of a square, in the units of the SVG shapes.
const SIDE: usize = 100;

/// The shapes that boards of this size refer to.
pub fn shapes(size: Size) -> Markup {
    let mut dark_squares = String::new();
    for square in size.squares().filter(|square| !square.is_light()) {
        let (x, y) = corner(square);
        dark_squares += &format!("M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z");
    }
    html! {
        svg.shapes aria-hidden="true" {
            defs { (PreEscaped(QUEEN_SHAPE)) path #dark-squares d=(dark_squares) {} }
        }
    }
}

/// `number` tells the boards of one view apart. `on_pick` makes the squares controls.
pub fn board(
    cx: &Context,
    number: usize,
    scene: &Scene,
    on_pick: Option<fn(Square) -> Action>,
) -> Markup {
    // The words are those of the finished move, so they do not change while a queen slides.
    let size = scene.size;
    let moving = cx.app.motion.show(number, scene);
    let id = |square: Square| {
        format!("square-{number}-{}-{}", square.row.offset(), square.column.offset())
    };
    let description = |square: Square| {
        let row = square.row.offset();
        let column = square.column.offset();
        let pair = Pair { row: scene.first_number + row, column: scene.first_number + column };
        let number = scene.label(square).map(|it| msg!(page_diagonal, number = it.number));
        let what = Message::list([meaning(scene, square)].into_iter().chain(number));
        cx.text(msg!(page_square, pair, what))
    };
    let marked = scene.cursor.or(scene.focus);
    let tone = if scene.cursor.is_some() { "foreground pointer" } else { "foreground now" };
    let axis_class = |is_marked: bool| if is_marked { tone } else { "faint" };
    let [grid_role, cell_role] =
        if on_pick.is_some() { ["grid", "gridcell"] } else { ["table", "cell"] };
    html! {
        div.board-room { div.board style={ "--n:" (size.n()) } {
            div.across.faint aria-hidden="true" { (cx.text(msg!(board_column_axis))) }
            div.down.faint aria-hidden="true" { (cx.text(msg!(board_row_axis))) }
            div.squares role=(grid_role) aria-label=(cx.text(msg!(page_board)))
                tabindex=(if on_pick.is_some() { 0 } else { -1 })
                aria-activedescendant=[on_pick.and(scene.cursor).map(id)] {
                div role="row" {
                    div role="columnheader" {
                        span.screen-reader-only { (cx.text(msg!(board_row_axis))) }
                    }
                    @for column in size.columns() {
                        @let is_marked = marked.is_some_and(|at| at.column == column);
                        div role="columnheader" class=(axis_class(is_marked)) {
                            (scene.first_number + column.offset())
                        }
                    }
                }
                @for row in size.rows() {
                    div role="row" {
                        div role="rowheader"
                            class=(axis_class(marked.is_some_and(|at| at.row == row))) {
                            (scene.first_number + row.offset())
                        }
                        @for square in size.columns().map(|column| Square::new(row, column)) {
                            @let tile = moving.tile(square);
                            @let has_cursor = scene.cursor == Some(square);
                            div id=(id(square)) role=(cell_role) aria-label=(description(square))
                                class=(square_class(tile, square.is_light(), has_cursor))
                                data-command=[on_pick.map(|pick| cx.command(pick(square)))] {
                                (picture(tile))
                                @if let Some(label) = scene.label(square) { (number_on_square(label)) }
                            }
                        }
                    }
                }
            }
            (overlay(&moving))
        } }
    }
}

fn number_on_square(Label { number, highlight }: Label) -> Markup {
    let highlight = highlight.map(|tone| format!(" highlight {tone}")).unwrap_or_default();
    html! { span class={ "number" (highlight) } { (number) } }
}

/// What crosses several squares: lines of attack, and a queen on its way.
fn overlay(scene: &Scene) -> Markup {
    html! {
        svg.overlay viewBox=(view_box(scene.size)) aria-hidden="true" {
            @for &[queen, target] in &scene.attacks {
                @let ((x1, y1), (x2, y2)) = (corner(queen), corner(target));
                line x1=(x1 + SIDE / 2) y1=(y1 + SIDE / 2) x2=(x2 + SIDE / 2) y2=(y2 + SIDE / 2) {}
            }
            @if let Some(queen) = scene.moving_queen {
                use href="#queen" class={ "moving " (queen.piece) }
                    x=(queen.right * SIDE as f32) y=(queen.down * SIDE as f32) {}
            }
        }
    }
}

/// A board with nothing but its queens.
pub fn miniature(scene: &Scene) -> Markup {
    let queens = scene.size.squares().filter(|&square| scene.has_queen(square));
    html! {
        svg.miniature viewBox=(view_box(scene.size)) aria-hidden="true" {
            use.dark href="#dark-squares" {}
            @for (x, y) in queens.map(corner) {
                use href="#queen" x=(x) y=(y) {}
            }
        }
    }
}

pub fn square_class(tile: Tile, is_light: bool, has_cursor: bool) -> String {
    let shade = if is_light { "" } else { " dark" };
    let cursor = if has_cursor { " cursor" } else { "" };
    format!("square {}{shade}{cursor}", tile.ground)
}

/// What stands on a square. Each state has a sign of its own, so nothing depends on colour.
pub fn picture(Tile { ground, mark }: Tile) -> Markup {
    const CROSS: &str = "M38 38L62 62M62 38L38 62";
    const LARGE_CROSS: &str = "M28 28L72 72M72 28L28 72";
    const RING: &str = "M35 50a15 15 0 0 0 30 0a15 15 0 0 0-30 0";
    const BARRED_RING: &str = "M28 50a22 22 0 0 0 44 0a22 22 0 0 0-44 0M35 65L65 35";
    const PLUS: &str = "M50 28V72M28 50H72";
    const EXCLAMATION: &str = "M50 26V56M50 73V74";
    const QUESTION: &str = "M36 37a14 14 0 1 1 21 12q-7 4-7 11M50 76V77";
    let (class, path) = match (mark, ground) {
        (Some(Mark::Queen(state)), _) => return queen(state, ground),
        (_, SquareState::Failed) => ("heavy", LARGE_CROSS),
        (_, SquareState::Examined) => ("heavy", QUESTION),
        (Some(Mark::NewAttack), _) => ("attack-cross heavy newest", CROSS),
        (Some(Mark::AttackLine), _) => ("heavy at-fault", CROSS),
        (Some(Mark::Danger), _) => ("heavy at-fault", EXCLAMATION),
        (Some(Mark::Hint), _) => ("heavy", PLUS),
        (None, SquareState::Tried) => ("", RING),
        (None, SquareState::Blocked) => ("", BARRED_RING),
        (None, SquareState::Attacked) => ("attack-cross", CROSS),
        (None, SquareState::Open) => return html! {},
    };
    html! {
        svg class={ "sign " (class) } viewBox="0 0 100 100" aria-hidden="true" { path d=(path) {} }
    }
}

fn queen(state: QueenState, ground: SquareState) -> Markup {
    html! {
        svg class={ "queen " (state) } viewBox="0 0 100 100" aria-hidden="true" {
            use href="#queen" {}
            @if let Some(sign) = state.sign(ground) { text x="88" y="90" { (sign) } }
        }
    }
}

fn view_box(size: Size) -> String {
    format!("0 0 {0} {0}", SIDE * size.len())
}

fn corner(square: Square) -> (usize, usize) {
    (SIDE * square.column.offset(), SIDE * square.row.offset())
}
