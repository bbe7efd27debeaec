//! Writing frames to the terminal, which may be at the end of a slow link.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[cfg(unix)]
use nix::sys::termios::{FlushArg, tcflush};

/// As much as a pseudo-terminal passes on at a time. An ordinary step's frame is one piece.
const PIECE: usize = 4096;
/// A frame that has taken this long is on a slow link.
const SLOW_FRAME: Duration = Duration::from_millis(100);

/// Set by the input thread, since the loop cannot read keys while it waits to write.
pub static IS_QUITTING: AtomicBool = AtomicBool::new(false);

/// Gathers a frame and sends it at once, so that it does not tear.
#[derive(Default)]
pub struct FrameWriter(Vec<u8>);

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.0);
        if !send(&frame, &mut stdout().lock(), &IS_QUITTING, SLOW_FRAME)? {
            // This drops what has been written, but has not yet left for the terminal.
            #[cfg(unix)]
            let _ = tcflush(stdout(), FlushArg::TCOFLUSH);
        }
        Ok(())
    }
}

/// Says whether all was sent. Someone who has pressed quit waits no longer than `longest_wait`.
pub fn send(
    frame: &[u8],
    out: &mut impl Write,
    is_quitting: &AtomicBool,
    longest_wait: Duration,
) -> io::Result<bool> {
    let start = Instant::now();
    for piece in frame.chunks(PIECE) {
        out.write_all(piece)?;
        out.flush()?;
        if is_quitting.load(Relaxed) && start.elapsed() >= longest_wait {
            return Ok(false);
        }
    }
    Ok(true)
}
