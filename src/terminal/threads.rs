//! Starting a thread, which the system may refuse.

use std::thread::{Builder, JoinHandle};

use crate::messages::Problem;

pub fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>, Problem> {
    Builder::new().spawn(work).map_err(Problem::cannot_start_thread)
}
