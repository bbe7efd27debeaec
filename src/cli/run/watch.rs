//! Recording a program while the app shows it, and again whenever its file is saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, SystemTime};

use anyhow::{Error, Result};

use super::report::reason_of;
use crate::app::RunUpdate;
use crate::app::student::{not_run, recorded};
use crate::marking::run::judge;
use crate::marking::{Options, Verdict};
use crate::puzzle::Size;
use crate::runner::{Recorder, Request};
use crate::timeline::Playhead;

/// Long enough for the first few queens, and for most small programs to finish.
pub const FIRST_WAIT: Duration = Duration::from_millis(200);
/// How long to record between two checks on the app and on the file.
pub const PAUSE: Duration = Duration::from_millis(40);
/// Each update judges all that has been recorded, so they come less and less often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// An editor may remove a file as it saves it, so one is deleted only after this many checks.
const CHECKS_UNTIL_DELETED: u32 = 12;

/// A file's time of change, and its length.
type Version = (SystemTime, u64);

pub struct WatchedFile {
    path: PathBuf,
    last_run: Option<Version>,
    last_seen: Option<Version>,
    /// How many checks in a row have seen that.
    times_seen: u32,
}

impl WatchedFile {
    /// This must come before the file is read, or a save in between would be missed.
    pub fn new(path: &Path) -> Self {
        let version = version_of(path);
        Self { path: path.to_owned(), last_run: version, last_seen: version, times_seen: 0 }
    }

    /// An editor may write the file in parts, so a version must be seen twice.
    fn has_changed(&mut self) -> bool {
        let version = version_of(&self.path);
        self.times_seen =
            if version == self.last_seen { self.times_seen.saturating_add(1) } else { 1 };
        self.last_seen = version;
        let needed = if version.is_some() { 2 } else { CHECKS_UNTIL_DELETED };
        let is_new = version != self.last_run && self.times_seen >= needed;
        if is_new {
            self.last_run = version;
        }
        is_new
    }
}

fn version_of(path: &Path) -> Option<Version> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

pub struct Watcher {
    request: Request,
    options: Options,
    file: WatchedFile,
    app: Sender<RunUpdate>,
    /// Those of the latest run.
    verdict: Verdict,
    size: Size,
}

impl Watcher {
    pub fn new(
        request: Request,
        options: Options,
        file: WatchedFile,
        app: Sender<RunUpdate>,
    ) -> Self {
        let size = options.size.unwrap_or_default();
        Self { request, options, file, app, verdict: Verdict::CannotTell, size }
    }

    /// Judges the run so far, or says why there is none.
    pub fn playhead_of(&mut self, recorder: Result<&Recorder, &Error>) -> Playhead {
        match recorder {
            Ok(recorder) => {
                let run = recorder.run_so_far();
                let judgement = judge(&run, &self.options);
                self.verdict = judgement.verdict;
                self.size = judgement.size;
                recorded(run, judgement)
            }
            Err(error) => {
                self.verdict = Verdict::CannotTell;
                not_run(&self.request, self.size, reason_of(error), error.downcast_ref())
            }
        }
    }

    /// Until the app ends. There is no `first` run if the file did not compile.
    pub fn watch(mut self, first: Option<Recorder>) -> Verdict {
        let mut result = first.map_or(Ok(()), |first| self.record(first, FIRST_WAIT));
        loop {
            if let Err(error) = result {
                let playhead = self.playhead_of(Err(&error));
                let _ = self.app.send(RunUpdate::NotRun(playhead));
            }
            while !self.file.has_changed() {
                if self.app.send(RunUpdate::Nothing).is_err() {
                    return self.verdict;
                }
                std::thread::sleep(PAUSE);
            }
            if self.file.last_run.is_none() {
                result = Err(msg!(traced_file_is_gone).into());
                continue;
            }
            self.verdict = Verdict::CannotTell;
            let _ = self.app.send(RunUpdate::Saved);
            // The old run stays on screen, so a quick program shows only its verdict.
            result =
                Recorder::start(self.request.clone()).and_then(|it| self.record(it, LONGEST_WAIT));
        }
    }

    /// Until the program ends, or the app does, or the file changes.
    fn record(&mut self, mut recorder: Recorder, mut wait: Duration) -> Result<()> {
        let mut waited = Duration::ZERO;
        while !recorder.has_ended() && self.app.send(RunUpdate::Nothing).is_ok() {
            if version_of(&self.file.path).is_some_and(|it| Some(it) != self.file.last_run) {
                break;
            }
            recorder.record_for(PAUSE)?;
            waited += PAUSE;
            if (waited >= wait && recorder.lines() > 0) || recorder.has_ended() {
                wait = (2 * wait).min(LONGEST_WAIT);
                waited = Duration::ZERO;
                let playhead = self.playhead_of(Ok(&recorder));
                let _ = self.app.send(RunUpdate::Recorded(playhead));
            }
        }
        Ok(())
    }
}
