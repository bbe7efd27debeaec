//! The verdict on a program, from its answer, its search and how it ended.

use super::findings::Findings;
use super::input::doubt_about_input;
use super::reason::{reason, warnings};
use super::size::{OtherSize, other_size};
use crate::marking::board::{Level, Mismatch, Stops, TimedStep, Tries};
use crate::marking::causes::{crash, endless_loop};
use crate::marking::evidence::Evidence;
use crate::marking::steps::Replay;
use crate::marking::table::{self, Answer, Assumption, End, SearchStatus};
use crate::marking::typed::Typed;
use crate::marking::{Options, Verdict};
use crate::messages::Message;
use crate::puzzle::Size;
use crate::recording::{Log, Name, SourceLine};
use crate::runner::{Ending, Run, Warning};
use crate::timeline::{Cause, Fault};

pub struct Judgement {
    pub size: Size,
    pub answer: Answer,
    pub search: SearchStatus,
    pub verdict: Verdict,
    /// Why it has that verdict, in full.
    pub reason: Message,
    /// The part of the reason that says what it has printed.
    pub of_answer: Message,
    /// Why the size or the input that `queens` chose may be at fault, and not the program.
    pub doubt: Option<Message>,
    /// The line that shows why it goes wrong.
    pub cause: Option<Cause>,
    /// The line at which it has crashed.
    pub crash: Option<Cause>,
    /// The line of the source to look at.
    pub line: Option<SourceLine>,
    /// The number of the first wrong step, if that is why it fails.
    pub wrong_step: Option<u64>,
    /// The variable that holds the board.
    pub board: Option<String>,
    /// The parameter that says which column a call fills.
    pub level: Option<Name>,
    /// How the board was read.
    pub how_read: Option<Message>,
    /// A bug that has not spoiled the answer, and what was added to the program to make it run.
    pub note: Option<Message>,
    /// Those of the compiler's warnings that are worth showing with this verdict.
    pub warnings: Vec<Warning>,
    pub replay: Replay,
    pub steps: Vec<TimedStep>,
    /// Whether those steps are all that its search made.
    pub has_every_step: bool,
}

/// Something that `queens` has chosen may not suit the program.
struct Doubt {
    about: Assumption,
    text: Message,
}

pub fn judge(run: &Run, options: &Options) -> Judgement {
    let evidence = Evidence { run, options, log: &run.stream.log, typed: Typed::of(run.sources) };
    let (mut findings, doubt) = findings_and_doubt(&evidence);
    let assumed = doubt.as_ref().map(|doubt| doubt.about);
    let verdict = table::verdict_on_run(findings.answer, findings.search, end(&evidence), assumed);

    let doubt = doubt.map(|doubt| doubt.text).filter(|_| verdict != Verdict::Pass);
    let mut crash = crash(&evidence);
    // What might be right with another size or another input is no evidence of a bug.
    if doubt.is_some() {
        findings.cause = None;
        crash = None;
    }
    let reason = reason(&evidence, &findings, verdict, doubt.clone());
    let Findings { mut followed, answer, of_answer, search, mut cause, .. } = findings;

    // A right search is worth watching, even in a mirror.
    let has_level_bug =
        verdict != Verdict::Pass && followed.mismatch.as_ref().is_some_and(Mismatch::is_bug);
    let is_cut = (has_level_bug || !followed.is_correct()) && followed.drop_misread_steps();
    if let Some(cause) = cause.as_mut().filter(|_| followed.is_mirrored()) {
        cause.square = None;
    }
    let has_every_step = run.stream.is_whole()
        && followed.found.is_some()
        && followed.replay.fault().is_none()
        && !is_cut;
    let fails_by_step = verdict == Verdict::Fail
        && search == SearchStatus::Wrong
        && !followed.is_correct()
        && !matches!(run.ending, Some(Ending::Crashed(_)));
    // A step that only looks wrong may come from misreading the board, so it is not shown.
    if !fails_by_step {
        followed.replay = followed.replay.without_wrong_step();
    }
    let steps = followed.steps();

    // The line to look at is that of the cause, or else of the crash, or else of the wrong step.
    let of_wrong_step = steps.last().filter(|_| fails_by_step).map(|&(record, _)| record);
    let record = cause.as_ref().or(crash.as_ref()).map(|it| it.record).or(of_wrong_step);
    let line = cause.as_ref().and_then(|cause| cause.other_line);
    let line = line.or_else(|| Some(evidence.log.get(record?)?.line));
    let warnings = warnings(run, verdict);
    let mut notes = Vec::new();
    if verdict == Verdict::Pass {
        notes.extend(cause.as_ref().map(Cause::in_full));
        notes.extend(warnings.iter().map(|warning| warning.text.clone()));
    }
    notes.extend(run.additions());
    Judgement {
        size: followed.size,
        answer,
        search,
        verdict,
        reason,
        of_answer,
        doubt,
        cause,
        crash,
        line: line.or(run.ending.as_ref().and_then(Ending::line)),
        wrong_step: fails_by_step.then_some(steps.len() as u64),
        board: followed.board().map(str::to_owned),
        level: Level::find(evidence.log, followed.size).map(|level| level.name),
        // With a wrong level, the variable that seems to count the queens is not the real one.
        how_read: followed.describe().filter(|_| !has_level_bug),
        note: (!notes.is_empty()).then(|| Message::sentences(notes)),
        warnings,
        replay: followed.replay,
        steps,
        has_every_step,
    }
}

/// It is judged on the size that was asked for, unless it certainly solves another.
fn findings_and_doubt(evidence: &Evidence) -> (Findings, Option<Doubt>) {
    let asked = evidence.options.size.unwrap_or_default();
    let mut findings = Findings::of(evidence, asked);
    let other = other_size(evidence, &findings);
    if let Some(OtherSize::Certain(size)) = other {
        findings = Findings::of(evidence, size);
    }
    let about_size = match other {
        Some(OtherSize::Certain(size)) if evidence.options.size.is_some() => {
            Some(msg!(run_other_size, n = size.len(), size = asked))
        }
        Some(OtherSize::Possible(size)) => {
            Some(msg!(run_may_be_other_size, n = size.len(), size = asked))
        }
        _ => None,
    };
    let doubt = match about_size {
        Some(text) => Some(Doubt { about: Assumption::Size, text }),
        None => doubt_about_input(evidence, &findings)
            .map(|text| Doubt { about: Assumption::Input, text }),
    };
    (findings, doubt)
}

fn end(evidence: &Evidence) -> End {
    match evidence.run.ending {
        Some(Ending::Finished) => End::Finished,
        Some(Ending::ErrorExit(_)) => End::ErrorExit,
        Some(Ending::Crashed(_)) => End::Crashed,
        Some(Ending::PrintedTooMuch) => End::Endless,
        Some(Ending::OutOfTime) if endless_loop(evidence.log).is_some() => End::Endless,
        _ => End::Unfinished,
    }
}

impl Judgement {
    /// The step that the app shows at `line`. A cause may come before the first wrong step.
    pub fn step_at_line(&self, log: &Log) -> Option<u64> {
        let wrong_step = self.wrong_step?;
        let Some(cause) = &self.cause else { return Some(wrong_step) };
        let Stops { moves, lines, .. } = self.stops(log);
        let made = lines.partition_point(|stop| stop.last <= cause.record);
        Some(moves[..made].iter().filter(|stop| stop.is_step()).count() as u64)
    }

    /// Its steps, and between them the squares that it has refused.
    pub fn stops(&self, log: &Log) -> Stops {
        let Self { size, replay, steps, .. } = self;
        let tries = Tries::find(log, steps, *size, replay.program()).filter(|_| !steps.is_empty());
        let mut stops = Stops::of(steps, tries.as_ref(), replay.fault().is_some());
        // What follows a wrong step is not on the board.
        if !self.has_every_step && !matches!(replay.fault(), Some(Fault::EndsEarly { .. })) {
            stops.end_at_last_step();
        }
        stops
    }
}
