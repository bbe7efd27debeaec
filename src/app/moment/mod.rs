//! The flags that open the app, on a command line or in a page's address.

mod conventions;
mod display;
mod errors;
mod flags;
mod open;
mod position;

pub use conventions::Conventions;
pub use display::DisplayFlags;
pub use errors::describe;
pub use flags::{AppFlags, Launch, bad_size};
pub use position::PositionFlags;
