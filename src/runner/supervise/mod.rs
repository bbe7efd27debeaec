//! Running processes within limits, and cleaning up after them.

mod execution;
mod guard;
mod job;
mod processes;
mod workspace;

pub use execution::{Build, Execution, Plan, Stage};
pub use guard::guard;
pub use job::{Exit, Job, JobResult, MOST_FILE_MIB, MOST_MEMORY_GIB, MOST_OUTPUT_MIB};
pub use workspace::Workspace;
