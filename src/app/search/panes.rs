//! The panes of the Search view, and which of them the teacher has asked for.

use clap::ValueEnum;

use crate::messages::Message;
use crate::timeline::Playhead;

/// A variant gives a pane its name for `--panes`, and its key by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pane {
    Code,
    Arrays,
    Stack,
    Tree,
    Levels,
    Solutions,
    /// Only a student's own program has one.
    #[value(skip)]
    Output,
    /// Opens by itself while the class predicts.
    #[value(skip)]
    Score,
}

#[derive(Default)]
pub struct Panes {
    /// The most wanted first. Until there is a choice, the window's size decides.
    chosen: Option<Vec<Pane>>,
    /// The choice before the board was shown alone.
    before_board_alone: Option<Vec<Pane>>,
}

impl Pane {
    /// The panes that have a key.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    pub fn key(self) -> char {
        char::from(b'1' + self as u8)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Output => msg!(traced_output_pane),
            Self::Code => msg!(pane_code),
            Self::Arrays => msg!(pane_arrays),
            Self::Stack => msg!(pane_stack),
            Self::Tree => msg!(pane_tree),
            Self::Levels => msg!(pane_levels),
            Self::Solutions => msg!(pane_solutions),
            Self::Score => msg!(pane_score),
        }
    }

    pub fn help(self) -> Message {
        match self {
            Self::Code => msg!(help_code_pane),
            Self::Arrays => msg!(help_arrays_pane),
            Self::Stack => msg!(help_stack_pane),
            Self::Tree => msg!(help_tree_pane),
            Self::Levels => msg!(help_levels_pane),
            Self::Solutions => msg!(help_solutions_pane),
            Self::Output => msg!(help_output_pane),
            Self::Score => msg!(help_predict),
        }
    }
}

impl Panes {
    pub fn choose(&mut self, panes: &[Pane]) {
        let firsts = panes.iter().enumerate().filter(|&(at, pane)| !panes[..at].contains(pane));
        self.chosen = Some(firsts.map(|(_, &pane)| pane).collect());
    }

    /// The most wanted first. Until there is a choice, our own code is shown only if it crowds
    /// nothing, and a student's program has the panes that it fills.
    pub fn wanted(&self, playhead: &Playhead, has_spare_room: bool) -> Vec<Pane> {
        let usual = match playhead.traced() {
            Some(traced) => {
                let last_stop = traced.stops.last().and_then(|stop| traced.log.get(stop.last));
                let has_output = last_stop.map_or(!traced.output.is_empty(), |it| it.printed > 0);
                let has_solutions = playhead.totals(None).is_some_and(|it| it.solutions > 0);
                let has_run = traced.log.len() > 1;
                vec![
                    (Pane::Code, true),
                    (Pane::Arrays, has_run),
                    (Pane::Solutions, has_solutions),
                    (Pane::Stack, has_run),
                    (Pane::Output, has_output),
                ]
            }
            None => vec![(Pane::Solutions, true), (Pane::Code, has_spare_room)],
        };
        let usual = usual.into_iter().filter_map(|(pane, is_wanted)| is_wanted.then_some(pane));
        self.chosen.clone().unwrap_or_else(|| usual.collect())
    }

    pub fn chosen(&self) -> Option<&[Pane]> {
        self.chosen.as_deref()
    }

    /// Closes a pane that is on screen. Any other comes first, even one that is open but was
    /// crowded out, so the key always changes what the class sees.
    pub fn toggle(&mut self, pane: Pane, on_screen: &[Pane]) {
        if on_screen.contains(&pane) {
            self.chosen.get_or_insert_with(|| on_screen.to_vec()).retain(|&open| open != pane);
        } else {
            self.show(pane, on_screen);
        }
    }

    /// Puts a pane first. So the panes that nobody has asked for stay last, and are hidden first.
    pub fn show(&mut self, pane: Pane, on_screen: &[Pane]) {
        let chosen = self.chosen.get_or_insert_with(|| on_screen.to_vec());
        chosen.retain(|&open| open != pane);
        chosen.insert(0, pane);
    }

    /// Says whether the board is now alone.
    pub fn toggle_board_alone(&mut self) -> bool {
        let was_alone = self.chosen().is_some_and(<[Pane]>::is_empty);
        if was_alone {
            self.chosen = self.before_board_alone.take();
        } else {
            self.before_board_alone = self.chosen.replace(Vec::new());
        }
        !was_alone
    }
}
