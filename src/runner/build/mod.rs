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
mod plan;
mod python;
mod refusal;
mod stand_ins;
mod tool;
mod warnings;

pub use clashes::RENAMED_PREFIX;
pub use launcher::{Launcher, RUNTIME_FOLDER, STREAM};
pub use refusal::{Refusal, linker_error};
pub use tool::Tool;
pub use warnings::{Warning, warnings_in};
