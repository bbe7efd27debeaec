//! The race and the chart, as scenes and figures.

use super::{Compare, Racer};
use crate::app::board::Scene;
use crate::app::{App, Sentence};
use crate::index::Effort;
use crate::messages::Message;
use crate::strategy::Strategy;

impl App {
    /// `count` says whether large numbers are rounded, which depends on the room for them.
    pub fn compare_view(&self, count: fn(u128) -> Message) -> CompareView {
        let compare = &self.compare;
        let program = self.program();
        let lane = |racer: &Racer| Lane {
            strategy: racer.stepper.strategy,
            rule: racer.stepper.strategy.rule(program.level(), program.choice()),
            scene: racer.scene(!self.settings.hides_attacks).shown(program),
            steps: msg!(race_steps, figure = count(racer.steps)),
            placements: count(racer.placements()),
            solutions: count(racer.solutions.into()),
            is_finished: racer.stepper.is_finished(),
        };
        CompareView {
            lanes: compare.racers.each_ref().map(lane),
            sentence: compare.sentence(program, count),
            charts: [
                compare.chart(msg!(race_to_first), |effort| effort.to_first, count),
                compare.chart(msg!(race_to_all), |effort| Some(effort.to_all), count),
            ],
        }
    }
}

impl Compare {
    /// The steps of the slowest strategy. No figure of the view is larger.
    pub fn most_steps(&self) -> u128 {
        let efforts = self.efforts().unwrap_or_default();
        efforts.iter().map(super::total_steps).fold(2, u128::max)
    }

    fn chart(
        &self,
        title: Message,
        placements: fn(&Effort) -> Option<u128>,
        count: fn(u128) -> Message,
    ) -> Chart {
        let longest = ((self.most_steps() / 2) as f64).ln_1p();
        let mut bars = Vec::new();
        for effort in self.efforts().unwrap_or_default() {
            let (figure, length) = match placements(effort) {
                Some(number) => (count(number), (number as f64).ln_1p()),
                None => (msg!(race_never), 0.0),
            };
            let is_racing =
                self.racers.iter().any(|racer| racer.stepper.strategy == effort.strategy);
            bars.push(ChartBar { figure, length: length / longest, is_racing });
        }
        Chart { title, bars }
    }
}

pub struct CompareView {
    /// The left side, and the right.
    pub lanes: [Lane; 2],
    pub sentence: Sentence,
    /// The placements that each strategy needs: to the first solution, and to find them all.
    pub charts: [Chart; 2],
}

/// One side of the race.
pub struct Lane {
    pub strategy: Strategy,
    pub rule: Message,
    pub scene: Scene,
    pub steps: Message,
    pub placements: Message,
    pub solutions: Message,
    pub is_finished: bool,
}

pub struct Chart {
    pub title: Message,
    /// In the order of [`Strategy::ALL`]. There are none while they are being counted.
    pub bars: Vec<ChartBar>,
}

pub struct ChartBar {
    pub figure: Message,
    /// From 0 to 1, on a logarithmic scale that both charts share.
    pub length: f64,
    pub is_racing: bool,
}
