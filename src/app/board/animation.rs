//! Timing the animation of the last move.

use std::time::Duration;

use super::Scene;

pub const LENGTH: Duration = Duration::from_millis(220);
const FRAME: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Motion {
    /// The view's boards before the last move. Empty if that move is not shown in motion.
    before: Vec<Scene>,
    time_left: Duration,
}

impl Motion {
    /// A move that comes before the last has ended is shown at once, as is each one after it for
    /// as long as a key is held.
    pub fn start(&mut self, before: Vec<Scene>) {
        self.before = if self.time_left.is_zero() { before } else { Vec::new() };
        self.time_left = LENGTH;
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Lets time pass, and says whether anything moved.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let was_moving = !self.before.is_empty();
        self.time_left = self.time_left.saturating_sub(elapsed);
        if self.time_left.is_zero() {
            self.before.clear();
        }
        was_moving
    }

    pub fn until_next_frame(&self) -> Option<Duration> {
        (!self.before.is_empty()).then(|| FRAME.min(self.time_left))
    }

    /// One frame of the move that ends in `scene`. Compare has two boards, so `board` says which.
    pub fn show(&self, board: usize, scene: &Scene) -> Scene {
        let progress = 1.0 - self.time_left.div_duration_f32(LENGTH);
        self.before
            .get(board)
            .map_or_else(|| scene.clone(), |before| scene.arriving_from(before, progress))
    }
}
