//! What the app shows of a program that has run.

use super::files::shown_files;
use super::summary::summary;
use crate::marking::Verdict;
use crate::marking::run::Judgement;
use crate::runner::Run;
use crate::timeline::{Playhead, Remark, Source, Traced};

/// At the cause or the first wrong step of a program that does not pass, or else at the start.
pub fn recorded(run: Run, judgement: Judgement) -> Playhead {
    let log = &run.stream.log;
    let stops = judgement.stops(log);
    let mut remarks = Vec::new();
    for warning in &judgement.warnings {
        remarks.push(Remark::Warning { line: warning.line, text: warning.text.clone() });
    }
    remarks.extend(run.additions().into_iter().map(Remark::Note));
    let summary = summary(&run, &judgement, remarks.first());
    let files = shown_files(run.sources, judgement.warnings.first());
    let Judgement { size, verdict, replay, cause, crash, .. } = judgement;
    let encoding = run.sources.main().output_encoding();
    let traced = Traced {
        files,
        log: log.clone(),
        is_recording: run.ending.is_none(),
        is_whole: run.stream.is_whole(),
        has_every_step: judgement.has_every_step,
        output: run.copy_output,
        decode: Box::new(move |bytes| encoding.decode(bytes).0.into_owned()),
        tests: stops.tests(),
        changing: log.changing_after(stops.lines.first().map_or(0, |stop| stop.first)),
        stops: stops.lines,
        board: judgement.board,
        level: judgement.level,
        summary,
        causes: cause.into_iter().chain(crash).collect(),
        remarks,
    };
    let source = Source::Traced(traced.into());
    let playhead =
        Playhead::of_moves(size, replay.program(), stops.moves, replay.wrong_step(), source);
    match verdict {
        Verdict::Pass => playhead.at_record(0).unwrap_or(playhead),
        Verdict::Fail | Verdict::CannotTell => playhead.at_first_wrong(),
    }
}
