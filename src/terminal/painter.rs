//! Sending a terminal the cells that have changed since the last frame.

use std::io::{self, Write};
use std::mem::ManuallyDrop;

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use itertools::Itertools;
use ratatui::backend::Backend;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};
use ratatui_crossterm::CrosstermBackend;

use crate::text::cells::is_wide;

pub struct Painter<W: Write> {
    /// Never dropped: that reports errors with `eprintln!`, which panics on a closed terminal.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<W>>>,
    /// The size of the frame on show, or `None` if the terminal may be showing anything.
    pub showing: Option<Rect>,
    /// The index of each cell of that frame that holds a wide character.
    wide_cells: Vec<usize>,
}

impl<W: Write> Painter<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = Terminal::with_options(CrosstermBackend::new(out), options)?;
        Ok(Self { terminal: ManuallyDrop::new(terminal), showing: None, wide_cells: Vec::new() })
    }

    pub fn paint(&mut self, area: Rect, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
        // `clear` would ask where the cursor is, and the input thread would take the answer.
        if self.showing.replace(area) != Some(area) {
            self.terminal.resize(area)?;
            self.wide_cells.clear();
        }
        let frame = self.terminal.draw(render)?.buffer;
        let uncovered = uncovered_cells(&self.wide_cells, frame);
        self.wide_cells = frame.content.iter().positions(|cell| is_wide(cell.symbol())).collect();
        self.terminal.backend_mut().draw(uncovered.iter().map(|(x, y, cell)| (*x, *y, cell)))?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)
    }
}

/// The cells of `frame` that the last frame's wide characters covered, and that now show. A
/// terminal erases them in a colour of its own, and ratatui does not always paint them again.
fn uncovered_cells(were_wide: &[usize], frame: &Buffer) -> Vec<(u16, u16, Cell)> {
    let mut cells = Vec::new();
    for &index in were_wide {
        if let Some([first, second]) = frame.content.get(index..index + 2)
            && !is_wide(first.symbol())
        {
            let (x, y) = frame.pos_of(index + 1);
            cells.push((x, y, second.clone()));
        }
    }
    cells
}
