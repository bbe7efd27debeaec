//! A moment is all that the app opens on: a program, a view and a place in it. It is parsed from a
//! command line or a page's address, opened, and printed again.

mod conventions;
mod display;
mod errors;
mod flags;
mod open;
mod position;
mod print;

pub use conventions::Conventions;
pub use display::DisplayFlags;
pub use errors::describe;
pub use flags::Moment;
pub use position::PositionFlags;
pub use print::Flag;
