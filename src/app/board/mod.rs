//! The board that all four views share: what each square shows, and how a queen moves.

mod animation;
mod legend;
mod motion;
mod scene;

pub use animation::{LENGTH, Motion};
pub use legend::*;
pub use scene::{Label, Mark, QueenState, Scene, SquareState, Tile};

/// An SVG group named `queen`, in a box of 100 by 100. As a shape, it needs no chess font.
pub const QUEEN_SHAPE: &str = include_str!("../../../assets/sprites/queen.svg").trim_ascii_end();
