//! Recording a program while the app shows it, and again whenever one of its files is saved.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, SystemTime};

use anyhow::{Error, Result};

use super::report::explanation_of;
use crate::app::RunUpdate;
use crate::app::student::{not_run, recorded};
use crate::marking::run::judge;
use crate::marking::{Options, Verdict};
use crate::puzzle::Size;
use crate::runner::{Recorder, Request, Sources};
use crate::timeline::Playhead;

/// Long enough for the first few queens, and for most small programs to finish.
pub const FIRST_WAIT: Duration = Duration::from_millis(200);
/// How long to record between two checks on the app and on the file.
pub const PAUSE: Duration = Duration::from_millis(40);
/// Each update judges all that has been recorded, so they come less and less often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// An editor may remove a file as it saves it, so one is deleted only after this many checks.
const CHECKS_UNTIL_DELETED: u32 = 12;

/// For each file, its time of change and its length. `None` for one that is not there.
type Version = Vec<Option<(SystemTime, u64)>>;

#[derive(Default)]
pub struct WatchedFiles {
    /// The main file, and then each that has ever been its helper, since an edit may make it one again.
    paths: Vec<PathBuf>,
    last_run: Version,
    last_seen: Version,
    /// How many checks in a row have seen that.
    times_seen: u32,
}

impl WatchedFiles {
    /// This must come before the program is run, or a save in between would be missed.
    pub fn note_run_of(&mut self, request: &Request) {
        let sources = Sources::read(&request.file, request.encoding);
        let helpers = sources.iter().flat_map(Sources::helpers).map(|helper| &helper.path);
        for path in [&request.file].into_iter().chain(helpers) {
            if !self.paths.contains(path) {
                self.paths.push(path.clone());
            }
        }
        self.last_run = self.version();
    }

    fn version(&self) -> Version {
        let of_file = |path: &PathBuf| {
            let metadata = fs::metadata(path).ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        self.paths.iter().map(of_file).collect()
    }

    /// An editor may write a file in parts, so a version must be seen twice.
    fn have_changed(&mut self) -> bool {
        let version = self.version();
        self.times_seen =
            if version == self.last_seen { self.times_seen.saturating_add(1) } else { 1 };
        let needed = if self.has_lost_a_file(&version) { CHECKS_UNTIL_DELETED } else { 2 };
        self.last_seen = version;
        self.last_seen != self.last_run && self.times_seen >= needed
    }

    fn has_lost_a_file(&self, version: &Version) -> bool {
        self.last_run.iter().zip(version).any(|(old, new)| old.is_some() && new.is_none())
    }

    fn are_being_saved(&self) -> bool {
        let version = self.version();
        version != self.last_run && !self.has_lost_a_file(&version)
    }
}

pub struct Watcher {
    request: Request,
    options: Options,
    files: WatchedFiles,
    app: Sender<RunUpdate>,
    /// Those of the latest run.
    verdict: Verdict,
    size: Size,
}

impl Watcher {
    pub fn new(
        request: Request,
        options: Options,
        files: WatchedFiles,
        app: Sender<RunUpdate>,
    ) -> Self {
        let size = options.size.unwrap_or_default();
        Self { request, options, files, app, verdict: Verdict::CannotTell, size }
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
                not_run(&self.request, self.size, explanation_of(error).0, error.downcast_ref())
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
            while !self.files.have_changed() {
                if self.app.send(RunUpdate::Nothing).is_err() {
                    return self.verdict;
                }
                std::thread::sleep(PAUSE);
            }
            self.files.note_run_of(&self.request);
            if !self.request.file.exists() {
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

    /// Until the program ends, or the app does, or a file changes.
    fn record(&mut self, mut recorder: Recorder, mut wait: Duration) -> Result<()> {
        let mut waited = Duration::ZERO;
        while !recorder.has_ended() && self.app.send(RunUpdate::Nothing).is_ok() {
            if self.files.are_being_saved() {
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
