//! Figures for slides and worksheets, as SVG in black, white and grey.

mod board;
mod sheet;
mod svg;
mod tree;

pub use board::BoardFigure;
pub use sheet::sheet;
pub use tree::tree;
