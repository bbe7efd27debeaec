//! `queens run`, with the compilers and interpreters that are installed. A language whose tool is
//! missing is skipped, with a line that says so. With `QUEENS_TEST_ALL` set, that is a failure.

mod as_saved;
mod causes;
mod class;
mod endings;
mod evidence;
mod files;
mod habits;
mod helpers;
mod lab;
mod leetcode;
mod parts;
mod programs;
mod warnings;

// These look at /proc, or need a pseudo-terminal or a shell.
#[cfg(target_os = "linux")]
mod app;
#[cfg(target_os = "linux")]
mod claims;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod mutants;
#[cfg(target_os = "linux")]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod recording;
