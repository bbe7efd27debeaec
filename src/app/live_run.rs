//! What the app hears from the thread that records a student's program.

use std::sync::mpsc::Receiver;

use crate::timeline::{Playhead, StepSize};

pub enum RunUpdate {
    /// It only asks whether the app is still there.
    Nothing,
    /// The file has changed, and is being run again.
    Saved,
    /// The run so far, judged afresh.
    Recorded(Playhead),
    /// The saved file, and why it could not be run.
    NotRun(Playhead),
}

pub struct LiveRun {
    pub updates: Receiver<RunUpdate>,
    /// Whether the program on screen is older than its file.
    pub is_out_of_date: bool,
    pub has_been_saved: bool,
    /// Kept from a save until the program next runs, however many errors come between.
    pub place_before_save: Option<(Playhead, StepSize)>,
}
