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
    /// Fills out a wide window, until the teacher makes a choice about it.
    filler: Option<Pane>,
}

impl Default for Panes {
    fn default() -> Self {
        Self {
            open: vec![Pane::Solutions, Pane::Code, Pane::Arrays],
            put_away: Vec::new(),
            filler: Some(Pane::Stack),
        }
    }
}

impl Panes {
    pub fn wanted(&self, is_wide: bool) -> impl Iterator<Item = Pane> {
        let filler = self.filler.filter(|_| is_wide && self.open.contains(&Pane::Code));
        self.open.iter().copied().chain(filler)
    }

    /// Closes a pane that is on screen. Any other comes first, even one that is open but was
    /// crowded out, so the key always changes what the class sees.
    ///
    /// Both toggles keep `on_screen` up to date, since several keys can arrive within one frame.
    pub(super) fn toggle(&mut self, pane: Pane, on_screen: &mut Vec<Pane>) {
        self.open.retain(|&open| open != pane);
        self.filler.take_if(|filler| *filler == pane);
        if on_screen.contains(&pane) {
            on_screen.retain(|&shown| shown != pane);
        } else {
            self.open.insert(0, pane);
            on_screen.push(pane);
        }
    }

    pub(super) fn toggle_board_alone(&mut self, on_screen: &mut Vec<Pane>) {
        if !self.open.is_empty() {
            self.put_away = std::mem::take(&mut self.open);
        } else if self.put_away.is_empty() {
            *self = Self::default();
        } else {
            self.open = std::mem::take(&mut self.put_away);
        }
        on_screen.clone_from(&self.open);
    }
}
