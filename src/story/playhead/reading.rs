//! Reading the facts off a playhead.

use super::{Grain, Move, Playhead, Track, indexed};
use crate::index::Index;
use crate::story::beats::{Act, Beat};
use crate::story::facts::Choice;
use crate::story::{Facts, Happening, Tally};

impl Playhead {
    pub fn facts(&self, index: Option<&Index>, grain: Grain) -> Facts {
        let (program, size, queens) = (self.program, self.size, self.queens());
        let beats = self.beats();
        let is_print = |beat: &&Beat| beat.act == Act::Print;
        let printed = if grain == Grain::Lines { &beats[..self.lines] } else { &beats[..] }
            .iter()
            .find(is_print);
        let line = beats[..self.lines].last().or(printed.filter(|_| grain != Grain::Lines));
        let beat = line.copied().unwrap_or_else(|| Beat::at(program, self.last()));

        let happening = self.happening(grain, printed.is_some(), beat);
        let (mut memory, finished) = match &self.track {
            Track::Indexed(position) => {
                (indexed::memory(position, program), indexed::finished(position, index))
            }
            Track::Recorded(tape) => (tape.state.memory, tape.state.finished.clone()),
        };
        if beat.act == Act::Record {
            memory.recorded[beat.level] = beat.row;
        }
        // What has been counted at its step is not told before the program has found it.
        let mut tally = self.tally(index);
        let is_told = matches!(
            happening,
            Happening::DeadEnd { .. } | Happening::Rejected { is_dead_end: true, .. }
        );
        tally.dead_ends -= u64::from(self.is_in_dead_end() && !is_told);
        tally.solutions = self.found(grain);
        tally.valid = tally.valid.min(tally.solutions);
        let tape = if let Track::Recorded(tape) = &self.track { Some(tape) } else { None };
        let tested = self.last().map(Move::square).filter(|last| !queens.contains(last));
        let reached: Vec<_> =
            queens.iter().copied().chain(tested).filter(|_| !self.is_students()).collect();
        Facts {
            program,
            size,
            step: self.step(),
            grain,
            happening,
            beat,
            is_between_stops: self.lines > 0,
            choices: Choice::tree(size, &queens, finished, &reached),
            queens,
            memory,
            abandoned: tape.map(|tape| tape.state.abandoned.clone()).unwrap_or_default(),
            is_students: self.is_students(),
            finding: tape.and_then(|tape| tape.recording.finding.clone()),
            is_at_last_step: self.is_finished(grain),
            tally,
        }
    }

    fn happening(&self, grain: Grain, has_printed: bool, beat: Beat) -> Happening {
        match self.last() {
            None => Happening::Start,
            Some(Move::Blunder) => Happening::Blunder,
            Some(Move::Abandon(queen)) => Happening::Abandoned { queen },
            Some(Move::Place(queen)) if has_printed => {
                Happening::Solved { queen, number: self.solutions() }
            }
            Some(Move::Place(queen)) if grain == Grain::Steps && self.is_in_dead_end() => {
                Happening::DeadEnd { queen }
            }
            Some(Move::Place(queen)) => Happening::Placed { queen },
            Some(Move::Remove(queen)) if beat.act == Act::Done || self.is_finished(grain) => {
                Happening::Finished { queen }
            }
            Some(Move::Remove(queen)) => Happening::Removed { queen },
            Some(Move::Reject(square)) => Happening::Rejected {
                square,
                is_dead_end: self.is_in_dead_end()
                    && !matches!(self.upcoming(), Some(Move::Reject(_))),
            },
        }
    }

    fn tally(&self, index: Option<&Index>) -> Tally {
        let (levels, tests): (Vec<(u64, u64)>, u64) = match &self.track {
            Track::Indexed(position) => {
                let (so_far, all) =
                    (position.counts(), index.map_or(position.counts(), Index::total));
                (
                    self.size
                        .columns()
                        .map(|i| (so_far.placements_in(i), all.placements_in(i)))
                        .collect(),
                    position.tests(),
                )
            }
            Track::Recorded(tape) => (
                tape.state
                    .levels
                    .into_iter()
                    .zip(tape.end().levels)
                    .take(self.size.len())
                    .collect(),
                tape.state.tests,
            ),
        };
        let all_solutions = self.totals(index).map(|totals| totals.solutions);
        let [misprints, all_misprints] = match &self.track {
            Track::Indexed(_) => [0; 2],
            Track::Recorded(tape) => [tape.state.misprints, tape.end().misprints],
        };
        Tally {
            removals: self.step() - levels.iter().map(|&(so_far, _)| so_far).sum::<u64>(),
            levels,
            tests: Some(tests).filter(|_| !self.is_students()),
            dead_ends: self.dead_ends(),
            solutions: self.solutions(),
            valid: self.solutions() - misprints,
            all_solutions,
            all_valid: all_solutions.unwrap_or(0) - all_misprints,
        }
    }
}
