//! Starting a thread, which the system may refuse.

use std::thread::{Builder, JoinHandle};

use crate::messages::Message;

pub fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<JoinHandle<T>, Message> {
    Builder::new()
        .spawn(work)
        .map_err(|error| msg!(error_cannot_start_thread, text = error.to_string()))
}
