//! What Windows has in place of signals: Ctrl-Break, and a Ctrl-C that bypasses the keyboard.

use anyhow::Result;

use super::screen;

/// The exit code of a program that Ctrl-C has ended.
const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32 as i32;

pub struct Signal;

pub fn with_signals_blocked<T>(start_threads: impl FnOnce() -> Result<T>) -> Result<T> {
    start_threads()
}

pub(super) fn forward(send: impl Fn(Signal) -> bool + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(move || _ = send(Signal))?)
}

pub(super) fn handle(_: Signal) -> Result<()> {
    screen::leave();
    std::process::exit(STATUS_CONTROL_C_EXIT)
}

pub(super) fn suspend_group() -> Result<()> {
    Ok(())
}
