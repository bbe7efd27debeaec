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
        Facts {
            program,
            size,
            step: self.step(),
            grain,
            happening,
            beat,
            is_between_stops: self.lines > 0,
            choices: Choice::tree(size, &queens, finished),
            queens,
            memory,
            tally,
        }
    }

    fn happening(&self, grain: Grain, has_printed: bool, beat: Beat) -> Happening {
        match self.last() {
            None => Happening::Start,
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
        Tally {
            removals: self.step() - levels.iter().map(|&(so_far, _)| so_far).sum::<u64>(),
            levels,
            tests,
            dead_ends: self.dead_ends(),
            solutions: self.solutions(),
            all_solutions: self.totals(index).map(|totals| totals.solutions),
        }
    }
}
