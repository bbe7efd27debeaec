//! Turning a student's program and its verdict into something that the Search view can show.

mod files;
mod not_run;
mod recorded;
mod summary;

pub use not_run::not_run;
pub use recorded::recorded;
