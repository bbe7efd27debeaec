//! Unix signals and job control.
//!
//! The signals are blocked and waited for, not handled. So each keeps its usual meaning, and once
//! the terminal has been given back, it can be let through to do what it always does.

pub use nix::sys::signal::Signal;

use std::time::Duration;

use anyhow::Result;
use nix::sys::signal::Signal::*;
use nix::sys::signal::{SigSet, killpg, raise};
use nix::unistd::getpgrp;

use super::{screen, spawn};

const FATAL: [Signal; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the loop has to give the terminal back. On a frozen link it is stuck in a write.
const GRACE: Duration = Duration::from_secs(1);

/// With SIGTTIN and SIGTTOU blocked, touching the terminal from the background cannot stop us.
fn blocked_signals() -> SigSet {
    SigSet::from_iter(FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGTTIN, SIGTTOU]))
}

/// Runs `start_threads` with the signals blocked, because a thread inherits that. Any thread that
/// did not would die of a signal with the terminal still taken over.
pub fn with_signals_blocked<T>(start_threads: impl FnOnce() -> Result<T>) -> Result<T> {
    blocked_signals().thread_block()?;
    let started = start_threads();
    blocked_signals().thread_unblock()?;
    started
}

/// `send` says whether the loop is still there to take the signal.
pub(super) fn forward(send: impl Fn(Signal) -> bool + Send + 'static) -> Result<()> {
    blocked_signals().thread_block()?;
    spawn(move || {
        while let Ok(signal) = blocked_signals().wait() {
            if send(signal) && FATAL.contains(&signal) {
                std::thread::sleep(GRACE);
                let _ = send_unblocked(signal, || raise(signal));
            }
        }
    })?;
    Ok(())
}

/// If the process is still here afterwards, the loop takes the terminal again.
pub(super) fn handle(signal: Signal) -> Result<()> {
    screen::leave();
    if signal != SIGCONT {
        send_unblocked(signal, || raise(signal))?;
    }
    Ok(())
}

/// What Ctrl-Z does outside raw mode. It stops a wrapper script too, and the system ignores it
/// where there is no shell to return to. We stop with the wrapper, not after it, or a quick `fg`
/// could come first and leave us stopped. If the waiting thread gets our copy, `handle` stops us.
pub(super) fn suspend_group() -> Result<()> {
    screen::leave();
    send_unblocked(SIGTSTP, || killpg(getpgrp(), SIGTSTP))
}

/// Sends a signal that this thread will take at once, with its usual meaning.
fn send_unblocked(signal: Signal, send: impl FnOnce() -> nix::Result<()>) -> Result<()> {
    let only = SigSet::from(signal);
    only.thread_unblock()?;
    send()?;
    Ok(only.thread_block()?)
}
