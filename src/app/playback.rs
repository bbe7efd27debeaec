//! Turning elapsed time into steps.

use std::fmt;
use std::time::Duration;

use super::Way;

/// After a frozen console or a sleeping laptop, play catches up by no more than this.
const LONGEST_TICK: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(33);

/// Steps per second.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(f64);

// It is never NaN.
impl Eq for Speed {}

/// A change to how a view plays, which does not move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Speed(Way),
    SetSpeed(Speed),
    TogglePauseOnSolutions,
}

#[derive(Default)]
pub struct Playback {
    pub speed: Speed,
    pub passes_solutions: bool,
    /// The fraction of a step that is due, or `None` while paused.
    steps_due: Option<f64>,
}

impl Speed {
    pub const SLOWEST: Self = Self(0.5);
    /// All of 16×16 in under a second.
    pub const FASTEST: Self = Self(5e9);

    pub fn new(steps_per_second: f64) -> Option<Self> {
        (Self::SLOWEST..=Self::FASTEST)
            .contains(&Self(steps_per_second))
            .then_some(Self(steps_per_second))
    }

    /// The slowest stop of the keys that plays `steps` within a second. Even a small board may be
    /// played as fast as a whole 8×8 search in a second.
    pub fn covering(steps: u64) -> Self {
        Self::stops().find(|speed| speed.0 >= steps.max(5000) as f64).unwrap_or(Self::FASTEST)
    }

    pub fn at_most(self, fastest: Self) -> Self {
        Self(self.0.min(fastest.0))
    }

    /// Whether something that takes this long can end between two steps.
    pub fn leaves_time_for(self, length: Duration) -> bool {
        self.0 * length.as_secs_f64() < 1.0
    }

    pub fn up_to(fastest: Self) -> Vec<Self> {
        Self::stops().take_while(|&stop| stop <= fastest).collect()
    }

    /// 0.5, 1, 2, 5, 10, 20 and so on.
    fn stops() -> impl Iterator<Item = Self> {
        let decades = (0..10)
            .flat_map(|power| [1, 2, 5].map(|digit| Self((digit * 10u64.pow(power)) as f64)));
        [Self::SLOWEST].into_iter().chain(decades)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(2.0)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.steps_due.is_some()
    }

    /// The first step is due at once, so that the key visibly does something at any speed.
    pub fn play(&mut self) {
        self.steps_due = Some(1.0);
    }

    pub fn pause(&mut self) {
        self.steps_due = None;
    }

    pub fn change(&mut self, pace: Pace, fastest: Speed) {
        let mut stops = Speed::up_to(fastest).into_iter();
        let now = self.speed;
        match pace {
            Pace::Speed(Way::Forward) => self.speed = stops.find(|&it| it > now).unwrap_or(now),
            Pace::Speed(Way::Back) => self.speed = stops.rfind(|&it| it < now).unwrap_or(now),
            Pace::SetSpeed(speed) => self.speed = speed,
            Pace::TogglePauseOnSolutions => self.passes_solutions = !self.passes_solutions,
        }
    }

    /// The whole steps that fall due in `elapsed`.
    pub fn steps_in(&mut self, elapsed: Duration) -> u64 {
        let Some(steps_due) = &mut self.steps_due else { return 0 };
        *steps_due += self.speed.0 * elapsed.min(LONGEST_TICK).as_secs_f64();
        let whole = steps_due.floor();
        *steps_due -= whole;
        whole as u64
    }

    /// How long until there is something new to draw, or `None` while paused.
    pub fn until_next_frame(&self) -> Option<Duration> {
        self.steps_due.map(|steps_due| {
            Duration::from_secs_f64((1.0 - steps_due).max(0.0) / self.speed.0).max(FRAME)
        })
    }
}
