//! The verdict on a program, from its answer, its search and how it ended.

use std::collections::HashSet;

use super::answer::Output;
use super::ending::Ending;
use super::evidence::Evidence;
use super::search::Followed;
use super::size::{OtherSize, other_size, size_of_search};
use super::stops::Stops;
use super::tries::{TimedStep, Tries};
use crate::marking::Verdict;
use crate::marking::output::{Finding, Total};
use crate::marking::steps::Replay;
use crate::marking::table::{self, Answer, Search};
use crate::messages::Message;
use crate::puzzle::Size;
use crate::text::numbers::grouped;
use crate::text::printable;
use crate::timeline::{Cause, Fault, Playhead, Source, Summary, Tests, Traced};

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

/// The two findings, each with the sentence that says it.
struct Findings {
    answer: Answer,
    of_answer: Message,
    search: Search,
    of_search: Message,
    cause: Option<Cause>,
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
        let (mut followed, log) = (Followed::best(&self, size, &output), &self.stream.log);
        let findings = self.findings(size, &output, &followed, other);
        let (verdict, reason) = self.verdict(&findings);
        let blames_step = verdict == Verdict::Fail
            && findings.search == Search::Wrong
            && !matches!(self.ending, Some(Ending::Crashed(_)));

        let has_every_step =
            self.stream.is_whole() && followed.found.is_some() && followed.replay.fault().is_none();
        if !blames_step {
            followed.replay = followed.replay.without_wrong_step();
        }
        let steps = followed.steps();
        let wrong_step = blames_step.then_some(steps.len() as u64);
        let causes = Vec::from_iter(findings.cause.iter().cloned().chain(self.crash()));
        let of_wrong_step = steps.last().filter(|_| blames_step).map(|&(record, _)| record);
        let record = causes.first().map(|cause| cause.record).or(of_wrong_step);
        let line = record.and_then(|record| Some(log.get(record)?.line));
        let line = line.or(self.ending.as_ref().and_then(Ending::line));
        let board = followed.found.as_ref().map(|found| found.describe());
        let headline = self.headline(&findings, verdict, &reason, wrong_step, line);
        let title = if self.source.is_decoded {
            Message::verbatim(printable(&self.source.file_name))
        } else {
            msg!(traced_not_decoded, encoding = self.source.encoding.name())
        };
        let bug_in_pass =
            findings.cause.filter(|_| verdict == Verdict::Pass).map(|it| it.in_full());
        let (encoding, note) = (self.source.output_encoding(), self.note(bug_in_pass));
        let traced = Traced {
            title,
            source: self.source.lines.clone(),
            log: log.clone(),
            is_recording: self.ending.is_none(),
            is_whole: self.stream.is_whole(),
            has_every_step,
            stops: Vec::new(),
            tests: Tests::Unseen,
            changing: HashSet::new(),
            board: followed.board().map(str::to_owned),
            summary: self.summary(verdict, headline, board.clone()),
            causes,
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
            replay: followed.replay,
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
        let facts = self.facts(output, followed);
        let total = Total::of(&output.marking, &facts);
        let (answer, of_answer) = match other {
            Some(OtherSize::Plain(size)) if self.request.size.is_some() => {
                (Answer::Unclear, msg!(run_other_size, n = size.len()))
            }
            Some(OtherSize::Possible(size)) => {
                (Answer::Unclear, msg!(run_answer_of_other_size, n = size.len()))
            }
            _ => {
                let finding = Finding::of(&output.marking, &total, &facts);
                (finding.answer, finding.reason)
            }
        };
        let (mut search, mut of_search) = followed.search(self, output, &facts, answer);
        if search == Search::Wrong
            && answer == Answer::Nothing
            && self.ending.is_some()
            && let Some(other) = size_of_search(self, size)
        {
            (search, of_search) = (Search::Unseen, msg!(run_search_of_other_size, n = other.len()));
        }
        // A search that would be right on another board is no evidence of a bug.
        let is_other_size = other.is_some() && answer == Answer::Unclear;
        let cause = self.cause(
            followed,
            wrong_line(output, &total),
            answer,
            if is_other_size { Search::Unseen } else { search },
        );
        // The reading of its variables is only a guess, so it accuses no program that could be right.
        match (search, table::verdict(answer, Some(search))) {
            (Search::Wrong, Verdict::CannotTell) if !output.solutions.is_empty() => {
                of_search = Message::sentences([msg!(run_may_be_wrong), of_search]);
            }
            (Search::Wrong, Verdict::CannotTell | Verdict::Pass) => {
                (search, of_search) = (Search::Unseen, msg!(run_unknown_method));
            }
            _ => {}
        }
        Findings { answer, of_answer, search, of_search, cause }
    }

    /// The table is for a program that has run to its end.
    fn verdict(&self, findings: &Findings) -> (Verdict, Message) {
        let Findings { answer, of_answer, search, of_search, cause } = findings;
        let by_table = table::verdict(*answer, Some(*search));
        let Some(ending) = &self.ending else {
            let count = self.stream.log.len() as u64;
            return (Verdict::CannotTell, msg!(run_recording, count = grouped(count)));
        };
        let both = vec![of_search.clone(), of_answer.clone()];
        let cause = cause.as_ref().map(Cause::in_full);
        // A cause says more than a wrong step does, or than that no board was found.
        let explained = match cause.clone() {
            Some(cause) => vec![cause, of_answer.clone()],
            None => both.clone(),
        };
        let (verdict, reasons) = match (ending, ending.describe()) {
            (Ending::Finished, _) if by_table == Verdict::Pass => (by_table, both),
            _ if self.has_run_out_of_input() => {
                (Verdict::CannotTell, vec![msg!(run_needs_more_input)])
            }
            (_, None) => (by_table, explained),
            (Ending::Crashed(_), Some(crash)) => {
                (Verdict::Fail, cause.into_iter().chain([crash]).collect())
            }
            (Ending::ErrorExit(_), Some(exit)) if by_table == Verdict::Fail => {
                (by_table, [explained, vec![exit]].concat())
            }
            (Ending::ErrorExit(_), Some(exit)) => {
                (Verdict::CannotTell, [explained, vec![exit]].concat())
            }
            (Ending::OutOfTime, _) if cause.is_some() => {
                (Verdict::CannotTell, cause.into_iter().chain([msg!(run_was_stopped)]).collect())
            }
            (_, Some(ending)) => (Verdict::CannotTell, cause.into_iter().chain([ending]).collect()),
        };
        (verdict, Message::sentences(reasons))
    }

    /// The caption has two rows, so it leaves the cause or the wrong step to a key.
    fn headline(
        &self,
        findings: &Findings,
        verdict: Verdict,
        reason: &Message,
        wrong_step: Option<u64>,
        line: Option<u32>,
    ) -> Message {
        let Some(ending) = &self.ending else { return reason.clone() };
        let outcome = ending.describe().unwrap_or(findings.of_answer.clone());
        match (line.filter(|_| findings.cause.is_some()), wrong_step) {
            (Some(line), _) if verdict == Verdict::Pass => {
                Message::sentences([outcome, msg!(run_passes_with_bug, line)])
            }
            (Some(line), _) if *ending == Ending::Finished => {
                Message::sentences([outcome, msg!(run_has_cause, line)])
            }
            (Some(_), _) => outcome,
            (None, Some(step)) => {
                Message::sentences([findings.of_answer.clone(), msg!(run_goes_wrong, step)])
            }
            (None, None) if findings.search == Search::Wrong && *ending == Ending::Finished => {
                Message::sentences([msg!(run_may_be_wrong), outcome])
            }
            (None, None) => reason.clone(),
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

/// The line of the output that has the first wrong board, or else the wrong total.
fn wrong_line(output: &Output, total: &Total) -> Option<usize> {
    let of_total = total.number().filter(|_| !total.is_right()).map(|number| number.line);
    output.marking.examples.first().map(|mistake| mistake.line).or(of_total)
}
