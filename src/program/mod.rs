//! The program that the class is reading.

mod listing;

pub use listing::{Language, Listing, Role};
