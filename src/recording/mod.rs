//! A program that has been recorded line by line, in any language.
//!
//! A [`Log`] has one [`Record`] for each line that ran, with the variables that changed. Its
//! [`Statements`] are the parsed source. From the two, a [`TracedLine`] works out what a line read
//! and wrote. Nothing here knows about queens.

mod evaluation;
mod literals;
mod log;
mod source_line;
mod statement;
mod traced_line;
mod value;

pub use evaluation::{Access, Location};
pub use literals::shortened;
pub use log::{Log, ProgramState, Record, value_of};
pub use source_line::{FileId, SourceLine};
pub use statement::{Expression, Kind, Statement, Statements};
pub use traced_line::TracedLine;
pub use value::{MOST_ENTRIES, Name, Value};
