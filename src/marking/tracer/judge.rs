//! The verdict on a program, from its answer, its search and how it ended.

use super::answer::Output;
use super::ending::Ending;
use super::evidence::Evidence;
use super::search::Followed;
use super::size::{OtherSize, other_size, size_of_search};
use super::stops::Stops;
use super::table::{self, Answer, Search};
use super::tries::{TimedStep, Tries};
use crate::marking::Verdict;
use crate::marking::steps::Replay;
use crate::messages::Message;
use crate::puzzle::Size;
use crate::text::numbers::grouped;
use crate::text::printable;
use crate::timeline::{Fault, Playhead, Source, Summary, Tests, Traced};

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
    /// What was added to the program to make it run.
    pub note: Option<Message>,
    pub stderr: String,
    pub replay: Replay,
    pub steps: Vec<TimedStep>,
    pub traced: Traced,
}

/// The two findings, each with the sentence that says it.
struct Findings {
    answer: Answer,
    of_answer: Message,
    search: Search,
    of_search: Message,
}

impl Evidence<'_> {
    pub fn judge(self) -> Judgement {
        let asked = self.request.size.unwrap_or_default();
        let as_asked = self.read(&self.output, asked);
        let other = other_size(&self, asked, &as_asked);
        let (size, output) = match other {
            Some(OtherSize::Plain(size)) => (size, self.read(&self.output, size)),
            _ => (asked, as_asked),
        };
        let followed = Followed::best(&self, size, &output);
        let findings = self.findings(size, &output, &followed, other);
        let (verdict, reason) = self.verdict(&findings);
        let blames_step = verdict == Verdict::Fail
            && findings.search == Search::Wrong
            && !matches!(self.ending, Some(Ending::Crashed(_)));

        let (Followed { found, replay, .. }, log) = (followed, &self.stream.log);
        let has_every_step = self.stream.is_whole() && found.is_some() && replay.fault().is_none();
        let replay = if blames_step { replay } else { replay.without_wrong_step() };
        let records = found.as_ref().map_or(&[][..], |found| &found.records);
        let step_records = replay.origins().into_iter().map(|step| records[step]);
        let steps = Vec::from_iter(step_records.zip(replay.moves()));
        let wrong_step = blames_step.then_some(steps.len() as u64);
        let crash_line = self.ending.as_ref().and_then(Ending::line);
        let line = match steps.last() {
            Some(&(record, _)) if blames_step => log.get(record).map(|record| record.line),
            _ => crash_line,
        };
        let is_crash = |&index: &usize| log.get(index).map(|record| record.line) == crash_line;
        let crash_record = crash_line.and_then(|_| (0..log.len()).rfind(is_crash));
        let board = found.as_ref().map(|found| found.describe());
        // The caption has two lines, so it leaves out what is wrong with the step.
        let is_in_doubt = findings.search == Search::Wrong && self.ending == Some(Ending::Finished);
        let headline = match wrong_step {
            None if is_in_doubt => Message::sentences([msg!(run_may_be_wrong), findings.of_answer]),
            Some(step) => Message::sentences([findings.of_answer, msg!(run_goes_wrong, step)]),
            None => reason.clone(),
        };
        let title = if self.source.is_decoded {
            Message::verbatim(printable(&self.source.file_name))
        } else {
            msg!(traced_not_decoded, encoding = self.source.encoding.name())
        };
        let (encoding, note) = (self.source.output_encoding(), self.note());
        let traced = Traced {
            title,
            source: self.source.lines.clone(),
            log: log.clone(),
            is_whole: self.stream.is_whole(),
            has_every_step,
            stops: Vec::new(),
            tests: Tests::Unseen,
            board: found.map(|found| found.source.board.name.to_string()),
            summary: self.summary(verdict, headline, board.clone()),
            crash: crash_record.map(|record| (record, reason.clone())),
            output: self.copy_output,
            decode: Box::new(move |bytes| encoding.decode(bytes).0.into_owned()),
        };
        Judgement {
            size,
            answer: findings.answer,
            search: findings.search,
            verdict,
            reason,
            line,
            wrong_step,
            board,
            note,
            stderr: self.stderr,
            replay,
            steps,
            traced,
        }
    }

    fn findings(
        &self,
        size: Size,
        output: &Output,
        followed: &Followed,
        other: Option<OtherSize>,
    ) -> Findings {
        let (answer, mut of_answer) = match other {
            Some(OtherSize::Plain(size)) if self.request.size.is_some() => {
                (Answer::Unclear, msg!(run_other_size, n = size.len()))
            }
            Some(OtherSize::Possible(size)) => {
                (Answer::Unclear, msg!(run_answer_of_other_size, n = size.len()))
            }
            _ => output.answer(self.source),
        };
        let (mut search, mut of_search) = followed.search(self, output, answer);
        if search == Search::Wrong
            && answer == Answer::Nothing
            && self.ending.is_some()
            && let Some(other) = size_of_search(self, size)
        {
            (search, of_search) = (Search::Unseen, msg!(run_search_of_other_size, n = other.len()));
        }
        // The reading of its variables is only a guess, so it accuses no program that could be right.
        match (search, table::verdict(answer, search)) {
            (Search::Wrong, Verdict::CannotTell) if !output.solutions.is_empty() => {
                of_search = Message::sentences([msg!(run_may_be_wrong), of_search]);
            }
            (Search::Wrong, Verdict::CannotTell | Verdict::Pass) => {
                (search, of_search) = (Search::Unseen, msg!(run_unknown_method));
            }
            _ => {}
        }
        if table::verdict(answer, search) == Verdict::CannotTell && output.is_damaged() {
            let encoding = self.source.output_encoding().name();
            of_answer = Message::sentences([of_answer, msg!(run_try_encoding, encoding)]);
        }
        Findings { answer, of_answer, search, of_search }
    }

    /// The table is for a program that has run to its end.
    fn verdict(&self, findings: &Findings) -> (Verdict, Message) {
        let by_table = table::verdict(findings.answer, findings.search);
        let mut reasons = vec![findings.of_search.clone(), findings.of_answer.clone()];
        let Some(ending) = &self.ending else {
            let count = self.stream.log.len() as u64;
            return (Verdict::CannotTell, msg!(run_recording, count = grouped(count)));
        };
        match (ending, ending.describe()) {
            (Ending::Finished, _) if by_table == Verdict::Pass => {
                (by_table, Message::sentences(reasons))
            }
            _ if self.has_run_out_of_input() => (Verdict::CannotTell, msg!(run_needs_more_input)),
            (_, None) => (by_table, Message::sentences(reasons)),
            (Ending::Crashed(_), Some(crash)) => (Verdict::Fail, crash),
            (Ending::ErrorExit(_), Some(exit)) => {
                reasons.push(exit);
                (
                    if by_table == Verdict::Fail { by_table } else { Verdict::CannotTell },
                    Message::sentences(reasons),
                )
            }
            (_, Some(cause)) => (Verdict::CannotTell, cause),
        }
    }

    fn summary(&self, verdict: Verdict, headline: Message, board: Option<Message>) -> Summary {
        let (is_correct, tag) = match verdict {
            _ if self.ending.is_none() => (None, msg!(tag_wait)),
            Verdict::Pass => (Some(true), msg!(tag_correct)),
            Verdict::Fail => (Some(false), msg!(tag_wrong)),
            Verdict::CannotTell => (None, msg!(tag_cannot_tell)),
        };
        Summary { is_correct, tag, headline, board }
    }
}

impl Judgement {
    /// At the first wrong step or the crash, or else at the start.
    pub fn into_playhead(self) -> Playhead {
        let Self { size, replay, steps, mut traced, .. } = self;
        let (program, wrong_step) = (replay.program(), replay.wrong_step());
        let tries = Tries::find(&traced.log, &steps, size, program).filter(|_| !steps.is_empty());
        let mut stops =
            Stops::of(&steps, &tries.map(|it| it.all).unwrap_or_default(), wrong_step.is_some());
        // What follows a wrong step is not on the board.
        if !traced.has_every_step && !matches!(replay.fault(), Some(Fault::EndsEarly { .. })) {
            stops.end_at_last_step();
        }
        (traced.tests, traced.stops) = (stops.tests(), stops.lines);
        let record = traced.crash.as_ref().map(|&(record, _)| record);
        let source = Source::Traced(traced.into());
        let playhead = Playhead::of_moves(size, program, stops.moves, wrong_step, source);
        record.and_then(|record| playhead.at_record(record)).unwrap_or(playhead)
    }
}
