//! Which panes of the Search view the teacher has asked for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Code,
    Arrays,
    Stack,
    Tree,
    Levels,
    Solutions,
}

pub struct Panes {
    /// The newest first. When space runs out, the last gives way.
    open: Vec<Pane>,
    /// What was open before the board was shown alone.
    put_away: Vec<Pane>,
}

impl Default for Panes {
    fn default() -> Self {
        Self {
            open: vec![Pane::Solutions, Pane::Code, Pane::Arrays, Pane::Stack],
            put_away: Vec::new(),
        }
    }
}

impl Panes {
    pub fn open(&self) -> &[Pane] {
        &self.open
    }

    /// Closes a pane that is on screen. Any other comes first, even one that is open but was
    /// crowded out, so the key always changes what the class sees.
    pub(super) fn toggle(&mut self, pane: Pane, is_on_screen: bool) {
        self.open.retain(|&open| open != pane);
        if !is_on_screen {
            self.open.insert(0, pane);
        }
    }

    pub(super) fn toggle_board_alone(&mut self) {
        if !self.open.is_empty() {
            self.put_away = std::mem::take(&mut self.open);
        } else if self.put_away.is_empty() {
            *self = Self::default();
        } else {
            self.open = std::mem::take(&mut self.put_away);
        }
    }
}
