//! Timing the animation of the last move.

use std::time::Duration;

use super::Scene;

pub const LENGTH: Duration = Duration::from_millis(220);
const FRAME: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Motion {
    /// The view's boards before the last move. Empty if that move is not shown in motion.
    before: Vec<Scene>,
    left: Duration,
}

impl Motion {
    /// A move that comes before the last has ended is shown at once, as is each one after it for
    /// as long as a key is held.
    pub fn start(&mut self, before: Vec<Scene>) {
        self.before = if self.left.is_zero() { before } else { Vec::new() };
        self.left = LENGTH;
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Lets time pass, and says whether anything moved.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let was_moving = !self.before.is_empty();
        self.left = self.left.saturating_sub(elapsed);
        if self.left.is_zero() {
            self.before.clear();
        }
        was_moving
    }

    pub fn until_next_frame(&self) -> Option<Duration> {
        (!self.before.is_empty()).then(|| FRAME.min(self.left))
    }

    /// The view's board with this number, as far as it has come on its way to `scene`.
    pub fn show(&self, board: usize, scene: &Scene) -> Scene {
        let time = 1.0 - self.left.div_duration_f32(LENGTH);
        self.before
            .get(board)
            .map_or_else(|| scene.clone(), |before| scene.arriving_from(before, time))
    }
}
