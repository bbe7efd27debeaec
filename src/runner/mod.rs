//! Building, running and recording a student's program. Nothing here knows about boards.
//!
//! The program runs twice. As it is written, it gives the answer. A copy, with a runtime from
//! `assets/tracers`, writes its variables before each line. A [`Recorder`] takes both through these
//! stages, and gives a [`Run`]:
//!
//! 1. [`parse`] reads the statements of the source.
//! 2. [`instrument`] makes the copy.
//! 3. [`build`] chooses the commands that compile and run each.
//! 4. [`supervise`] runs those commands, within limits.

mod build;
mod ending;
mod helpers;
mod instrument;
mod leetcode;
mod parse;
mod recorder;
mod request;
mod run;
mod self_test;
mod source;
mod sources;
mod stream;
mod supervise;

pub use build::{Refusal, Warning};
pub use ending::Ending;
#[cfg(test)]
pub use ending::{Error, Need};
pub use leetcode::only_returned;
pub use parse::literals_of;
pub use recorder::Recorder;
pub use request::Request;
pub use run::Run;
pub use self_test::ToolFault;
pub use source::Language;
#[cfg(test)]
pub use source::SourceFile;
pub use sources::{Sources, canonical};
#[cfg(test)]
pub use stream::Stream;
pub use stream::StreamEnd;
pub use supervise::guard;
