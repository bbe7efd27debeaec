//! Moving line by line through a student's own program.

use super::{Playhead, Source, StepSize, Target, Traced};

impl Playhead {
    pub fn traced(&self) -> Option<&Traced> {
        if let Source::Traced(traced) = &self.source { Some(traced) } else { None }
    }

    /// The record of the line that has just run.
    pub fn record(&self) -> Option<usize> {
        Some(self.traced()?.record_of(self.step())? + self.lines)
    }

    /// The last step that this record's line has made, at that line.
    pub fn at_record(&self, record: usize) -> Option<Self> {
        let traced = self.traced()?;
        let record = record.min(traced.log.len().saturating_sub(1));
        let step = traced.step_records.partition_point(|&made_by| made_by <= record) as u64;
        let mut found = self.seek(Target::Step(step), None, StepSize::Steps)?;
        found.lines = record - traced.record_of(step)?;
        Some(found)
    }

    /// The next line that is not in a deeper call, or with `is_out`, that is in the caller.
    pub(super) fn past_calls(&self, is_out: bool) -> Option<Self> {
        let (log, from) = (&self.traced()?.log, self.record()?);
        let deepest = log.get(from)?.depth - usize::from(is_out);
        let next = (from + 1..log.len())
            .find(|&index| log.get(index).is_some_and(|record| record.depth <= deepest));
        self.at_record(next.unwrap_or(usize::MAX))
    }
}
