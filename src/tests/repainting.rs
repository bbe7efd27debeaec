//! What a terminal emulator shows after many frames, against what it shows after one.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::terminal::Painter;
use crate::testing::seeded;

#[derive(Clone)]
struct Emulator(Rc<RefCell<vt100::Parser>>);

impl Emulator {
    fn new(area: Rect) -> Self {
        let [rows, columns] = [area.height, area.width].map(|cells| cells.try_into().unwrap());
        Self(Rc::new(RefCell::new(vt100::Parser::new(rows, columns, 0))))
    }

    /// Each cell's text and style, but for the second halves of wide characters.
    fn cells(&self, area: Rect) -> Vec<String> {
        let parser = self.0.borrow();
        let cells = area.positions().map(|at| (at, parser.screen().cell(at.y, at.x).unwrap()));
        let describe = |(at, cell): (Position, &vt100::Cell)| {
            let text = cell.contents().trim();
            let foreground = (!text.is_empty()).then(|| (cell.fgcolor(), cell.bold()));
            format!(
                "{at} {text} {foreground:?} {:?} {} {}",
                cell.bgcolor(),
                cell.inverse(),
                cell.underline()
            )
        };
        cells.filter(|(_, cell)| !cell.is_wide_continuation()).map(describe).collect()
    }
}

impl Write for Emulator {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().process(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_half_character_stays_behind(
        look in prop::sample::select(vec!["--theme dark", "--theme mono", "--theme light --ascii"]),
        width in 79..102u16,
        keys in prop::collection::vec(prop::sample::select(Vec::from_iter("←→→→↑↓⇲⎋\n\t123456?efgimptxz皇".chars())), 40),
    ) {
        crossterm::style::force_color_output(true);
        let mut session = Session::new(&format!("--locale zh {look}"), width, 24);
        let area = session.buffer.area;
        let emulator = Emulator::new(session.buffer.area);
        let mut painter = Painter::new(emulator.clone())?;
        for key in keys {
            let Session { app, ui, .. } = session.press(&key.to_string());
            painter.paint(area, |frame| ui.draw(app, frame))?;
            let fresh = Emulator::new(area);
            Painter::new(fresh.clone())?.paint(area, |frame| ui.draw(app, frame))?;
            for (shown, repainted) in emulator.cells(area).into_iter().zip(fresh.cells(area)) {
                prop_assert_eq!(shown, repainted);
            }
        }
    }
}
