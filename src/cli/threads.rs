//! Starting the threads that count. Left to itself, rayon would panic if it could not.

use anyhow::Result;

use super::output::with_progress_bar;
use crate::index::Index;
use crate::puzzle::Size;

/// A command calls this once at most.
pub fn start() -> Result<()> {
    Ok(rayon::ThreadPoolBuilder::new()
        .build_global()
        .map_err(|error| msg!(error_cannot_start_thread, text = error.to_string()))?)
}

/// A small board's index needs no thread, so it can be had where none may be started.
pub fn index(size: Size) -> Result<Index> {
    if Index::needs_threads(size) {
        start()?;
    }
    Ok(with_progress_bar(|progress| Index::build_watched(size, progress)))
}
