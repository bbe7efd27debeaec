//! The commands that compile and run a program twice: as it is written, and as a copy that records.

/// The name and the text of a file in `assets/tracers`.
macro_rules! asset {
    ($folder:literal, $name:literal) => {
        ($name, include_str!(concat!("../../../assets/tracers/", $folder, "/", $name)))
    };
}

mod c;
mod clashes;
mod java;
mod launcher;
mod own_names;
mod plan;
mod python;
mod refusal;
mod stand_ins;
mod tool;
mod warnings;

pub use launcher::{Launcher, STREAM};
pub use own_names::with_own_names;
pub use refusal::Refusal;
pub use tool::Tool;
pub use warnings::{Warning, warnings_in};
