//! Running a program and its copy side by side, and gathering what they leave.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::build::{Launcher, Refusal, STREAM, Tool, warnings_in, with_own_names};
use super::ending::Ending;
use super::leetcode;
use super::request::Request;
use super::run::Run;
use super::self_test::{ToolFault, test_tool};
use super::source::Language;
use super::sources::Sources;
use super::stream::Stream;
use super::supervise::{Execution, Exit, Job, JobResult, Stage, Workspace};
use crate::messages::Message;

const PAUSE: Duration = Duration::from_millis(4);
/// Enough for a program that waits after each solution of 10×10.
const ENTER_PRESSES: usize = 1000;

pub struct Recorder {
    request: Request,
    sources: Sources,
    tool: Tool,
    /// Whether blank lines follow the input, for a program that says `Press Enter`.
    presses_enter: bool,
    original: Execution,
    /// `None` if no copy could be made.
    copy: Option<Execution>,
    stream: Stream,
    reader: BufReader<File>,
    /// The part of a line that the copy has written so far.
    partial: Vec<u8>,
    has_ended: bool,
    workspace: Workspace,
}

impl Recorder {
    pub fn start(request: Request) -> Result<Self> {
        Self::start_with(request, false)
    }

    fn start_with(request: Request, presses_enter: bool) -> Result<Self> {
        let mut sources = Sources::read(&request.file, request.encoding)?;
        leetcode::add_call(&mut sources.files[0], request.n);
        let language = sources.main().language;
        let tool = Tool::find(language).map_err(|reason| ToolFault::new(language, reason))?;
        let needs_main = language != Language::Python;
        ensure!(!needs_main || sources.contains("main"), Refusal::of_missing_main());
        let newlines = "\n".repeat(if presses_enter { ENTER_PRESSES } else { 1 });
        let mut workspace = Workspace::new(&(request.input.clone() + &newlines))?;
        let folder = workspace.folder().to_owned();
        fs::write(folder.join(STREAM), "")?;
        let launcher =
            Launcher { request: &request, sources: &sources, tool: &tool, workspace: &folder };
        let original = launcher.original()?;
        let copy = launcher.copy()?;
        Ok(Self {
            copy: copy.map(|plan| Execution::start(plan, &mut workspace)).transpose()?,
            original: Execution::start(original, &mut workspace)?,
            reader: BufReader::with_capacity(1 << 16, File::open(folder.join(STREAM))?),
            stream: Stream::new(&sources.files),
            request,
            sources,
            tool,
            presses_enter,
            partial: Vec::new(),
            has_ended: false,
            workspace,
        })
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn lines(&self) -> usize {
        self.stream.log.len()
    }

    /// Records for about this long, or until there is no more to record.
    pub fn record_for(&mut self, time: Duration) -> Result<()> {
        let until = Instant::now() + time;
        while !self.has_ended && Instant::now() < until {
            if !self.original.is_over() {
                self.original.advance(&mut self.workspace)?;
                if let Err(error) = self.check_that_it_compiled() {
                    self.test_tool()?;
                    return Err(error);
                }
                // Blank lines could break a program that reads to the end, so they are added only
                // once it has asked for one.
                if !self.presses_enter && self.ending().is_some_and(|end| end.wants_another_line())
                {
                    *self = Self::start_with(self.request.clone(), true)?;
                }
            }
            if let Some(copy) = &mut self.copy {
                copy.advance(&mut self.workspace)?;
            }
            let has_read = self.read_some()?;
            // A copy of a program that is waiting for something would wait too.
            let is_out_of_time =
                self.original.outcome().is_some_and(|outcome| outcome.exit == Exit::OutOfTime);
            self.has_ended = is_out_of_time
                || (self.original.is_over()
                    && self.copy.as_ref().is_none_or(Execution::is_over)
                    && !has_read);
            if !has_read && !self.has_ended {
                std::thread::sleep(PAUSE);
            }
        }
        // Java or Python may be unable to start at all.
        if self.has_ended
            && matches!(self.ending(), Some(Ending::ErrorExit(_) | Ending::NotStarted(_)))
        {
            self.test_tool()?;
        }
        Ok(())
    }

    pub fn record_to_end(mut self) -> Result<Self> {
        while !self.has_ended {
            self.record_for(PAUSE)?;
        }
        Ok(self)
    }

    fn test_tool(&self) -> Result<(), ToolFault> {
        test_tool(&self.tool, self.sources.main().language, self.request.has_own_folder)
    }

    fn check_that_it_compiled(&self) -> Result<()> {
        match &self.original.stage {
            Stage::NotBuilt(Exit::Code(_)) => {
                let messages =
                    self.original.plan.builds.iter().map(|build| self.stderr(&build.job));
                let mut refusal = Refusal::of_compiler(messages.collect(), &self.sources);
                if self.tool.is_jdk_8() {
                    refusal.reason = Message::sentences([msg!(error_old_jdk), refusal.reason]);
                }
                bail!(refusal)
            }
            Stage::NotBuilt(Exit::NotStarted(text) | Exit::Crash(text)) => {
                bail!(msg!(error_compiler_failed, text = text.clone()))
            }
            Stage::NotBuilt(..) => bail!(msg!(error_compiler_over_limit)),
            Stage::Ended(JobResult { exit: Exit::Code(code), .. })
                if *code != 0 && self.sources.main().language == Language::Python =>
            {
                let text = self.stderr(&self.original.plan.run);
                if let Some(refusal) = Refusal::of_python(text, &self.sources) {
                    bail!(refusal);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Says whether there was anything to read.
    fn read_some(&mut self) -> Result<bool> {
        for count in 0..1000 {
            self.reader.read_until(b'\n', &mut self.partial)?;
            if !self.partial.ends_with(b"\n") {
                return Ok(count > 0);
            }
            self.stream.take_line(&self.partial);
            self.partial.clear();
        }
        Ok(true)
    }

    /// What a job of the original has written there, with the student's own name for each file.
    fn stderr(&self, job: &Job) -> String {
        let is_program = job.name == self.original.plan.run.name;
        let encoding =
            if is_program { self.sources.main().output_encoding() } else { encoding_rs::UTF_8 };
        let text = encoding.decode(&self.workspace.stderr(job)).0.into_owned();
        with_own_names(&text, &self.original.plan, self.workspace.folder())
    }

    fn ending(&self) -> Option<Ending> {
        let outcome = self.original.outcome()?;
        let stderr = self.stderr(&self.original.plan.run);
        Some(Ending::of(outcome, &stderr, &self.sources, self.stream.crash_line()))
    }

    pub fn run_so_far(&self) -> Run<'_> {
        let warnings = self.original.warnings_job().map(|job| self.stderr(job)).unwrap_or_default();
        Run {
            request: &self.request,
            sources: &self.sources,
            build_note: self.original.build_note(),
            warnings: warnings_in(&warnings, &self.sources),
            ending: self.ending().filter(|_| self.has_ended),
            output: self.workspace.stdout(&self.original.plan.run),
            has_read_input: self.original.outcome().is_some_and(|outcome| outcome.has_read_input),
            stderr: self.stderr(&self.original.plan.run),
            stream: &self.stream,
            copy_output: self
                .copy
                .as_ref()
                .map(|copy| self.workspace.stdout(&copy.plan.run))
                .unwrap_or_default(),
        }
    }
}
