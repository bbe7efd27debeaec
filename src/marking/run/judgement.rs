//! The verdict on a program, from its answer, its search and how it ended.

use std::collections::HashSet;

use super::findings::Findings;
use super::size::{OtherSize, other_size};
use crate::marking::Verdict;
use crate::marking::board::{Stops, TimedStep, Tries};
use crate::marking::causes::endless_loop;
use crate::marking::evidence::Evidence;
use crate::marking::options::Options;
use crate::marking::steps::Replay;
use crate::marking::table::{self, Answer, End, Guess, Search};
use crate::marking::typed::Typed;
use crate::messages::Message;
use crate::puzzle::Size;
use crate::runner::{Ending, Run};
use crate::text::printable;
use crate::timeline::{Fault, Playhead, Source, Tests, Traced};

pub struct Judgement {
    pub size: Size,
    pub answer: Answer,
    pub search: Search,
    pub verdict: Verdict,
    pub reason: Message,
    /// The line of the source to look at.
    pub line: Option<u32>,
    /// The number of the first wrong step, if that is why it fails.
    pub wrong_step: Option<u64>,
    /// How the board was read.
    pub board: Option<Message>,
    /// A bug that has not spoiled the answer, and what was added to the program to make it run.
    pub note: Option<Message>,
    pub stderr: String,
    pub replay: Replay,
    pub steps: Vec<TimedStep>,
    pub traced: Traced,
}

pub fn judge(run: Run, options: &Options) -> Judgement {
    Evidence { log: &run.stream.log, typed: Typed::of(run.source), run, options }.judge()
}

impl Evidence<'_> {
    fn judge(self) -> Judgement {
        let (mut findings, guess) = self.findings_and_guess();
        let kind_of_guess = guess.as_ref().map(|&(kind, _)| kind);
        let verdict =
            table::verdict_on_run(findings.answer, findings.search, self.end(), kind_of_guess);
        // What might be right with another size or another input is no evidence of a bug.
        let doubt = guess.map(|(_, doubt)| doubt).filter(|_| verdict != Verdict::Pass);
        let mut crash = self.crash();
        if doubt.is_some() {
            findings.cause = None;
            crash = None;
        }
        let reason = self.reason(&findings, verdict, doubt.clone());
        let blames_step = verdict == Verdict::Fail
            && findings.search == Search::Wrong
            && !findings.followed.is_correct()
            && !matches!(self.run.ending, Some(Ending::Crashed(_)));
        let headline = doubt.or_else(|| self.headline(&findings, verdict, blames_step));
        let Findings { mut followed, answer, search, cause, .. } = findings;
        let log = self.log;

        let has_every_step = self.run.stream.is_whole()
            && followed.found.is_some()
            && followed.replay.fault().is_none();
        if !blames_step {
            followed.replay = followed.replay.without_wrong_step();
        }
        let steps = followed.steps();
        let wrong_step = blames_step.then_some(steps.len() as u64);
        let causes = Vec::from_iter(cause.iter().cloned().chain(crash));
        let of_wrong_step = steps.last().filter(|_| blames_step).map(|&(record, _)| record);
        let record = causes.first().map(|cause| cause.record).or(of_wrong_step);
        let line = record.and_then(|record| Some(log.get(record)?.line));
        let line = line.or(self.run.ending.as_ref().and_then(Ending::line));
        let board = followed.found.as_ref().map(|found| found.describe());
        let title = if self.run.source.is_decoded {
            Message::verbatim(printable(&self.run.source.file_name))
        } else {
            msg!(traced_not_decoded, encoding = self.run.source.encoding.name())
        };
        let bug_in_pass = cause.filter(|_| verdict == Verdict::Pass).map(|it| it.in_full());
        let (encoding, note) = (self.run.source.output_encoding(), self.note(bug_in_pass));
        let traced = Traced {
            title,
            source: self.run.source.lines.clone(),
            log: log.clone(),
            is_recording: self.run.ending.is_none(),
            is_whole: self.run.stream.is_whole(),
            has_every_step,
            stops: Vec::new(),
            tests: Tests::Unseen,
            changing: HashSet::new(),
            board: followed.board().map(str::to_owned),
            summary: self.summary(verdict, headline.unwrap_or(reason.clone()), board.clone()),
            causes,
            output: self.run.copy_output,
            decode: Box::new(move |bytes| encoding.decode(bytes).0.into_owned()),
        };
        Judgement {
            size: followed.size,
            answer,
            search,
            verdict,
            reason,
            line,
            wrong_step,
            board,
            note,
            stderr: self.run.stderr,
            replay: followed.replay,
            steps,
            traced,
        }
    }

    /// On the program's own size, if that is plain. With them comes our choice that may not suit it.
    fn findings_and_guess(&self) -> (Findings, Option<(Guess, Message)>) {
        let asked = self.options.size.unwrap_or_default();
        let mut findings = Findings::of(self, asked);
        let other = other_size(self, &findings);
        if let Some(OtherSize::Plain(size)) = other {
            findings = Findings::of(self, size);
        }
        let guess = match other {
            Some(OtherSize::Plain(size)) if self.options.size.is_some() => {
                Some((Guess::Size, msg!(run_other_size, n = size.len(), size = asked)))
            }
            Some(OtherSize::Possible(size)) => {
                Some((Guess::Size, msg!(run_may_be_other_size, n = size.len(), size = asked)))
            }
            _ => self.doubt_about_input(&findings).map(|doubt| (Guess::Input, doubt)),
        };
        (findings, guess)
    }

    fn end(&self) -> End {
        match self.run.ending {
            Some(Ending::Finished) => End::Finished,
            Some(Ending::ErrorExit(_)) => End::ErrorExit,
            Some(Ending::Crashed(_)) => End::Crashed,
            Some(Ending::PrintedTooMuch) => End::Endless,
            Some(Ending::OutOfTime) if endless_loop(self.log).is_some() => End::Endless,
            _ => End::Unfinished,
        }
    }
}

impl Judgement {
    /// At the cause or the first wrong step of a program that does not pass, or else at the start.
    pub fn into_playhead(self) -> Playhead {
        let Self { size, verdict, replay, steps, mut traced, .. } = self;
        let (program, wrong_step) = (replay.program(), replay.wrong_step());
        let tries = Tries::find(&traced.log, &steps, size, program).filter(|_| !steps.is_empty());
        let mut stops = Stops::of(&steps, tries.as_ref(), wrong_step.is_some());
        // What follows a wrong step is not on the board.
        if !traced.has_every_step && !matches!(replay.fault(), Some(Fault::EndsEarly { .. })) {
            stops.end_at_last_step();
        }
        (traced.tests, traced.stops) = (stops.tests(), stops.lines);
        traced.changing = traced.log.changing_after(traced.stops.first().map_or(0, |it| it.first));
        let source = Source::Traced(traced.into());
        let playhead = Playhead::of_moves(size, program, stops.moves, wrong_step, source);
        playhead.at_record(0).filter(|_| verdict == Verdict::Pass).unwrap_or(playhead)
    }
}
