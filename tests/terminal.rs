//! The real binary in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::io::Read;

use pty::{Pty, cells, command, eventually, window};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

fn start(args: &[&str], environment: &[(&str, &str)]) -> Pty {
    let mut command = command(QUEENS, args);
    environment.iter().for_each(|(name, value)| command.env(name, value));
    Pty::spawn(command, window(80, 24))
}

fn open(args: &[&str]) -> Pty {
    let mut pty = start(args, &[]);
    pty.wait_for("q quit");
    assert!(pty.parser.screen().alternate_screen());
    pty
}

fn signal(pty: &Pty, name: &str) {
    let script = format!("kill -{name} {}", pty.child.process_id().unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn keys_clickers_and_the_mouse_all_steer() {
    let mut pty = open(&[]);
    pty.send("\x1b[C\x1b[C\x1b[6~\x1b[5~").wait_for("step 2 of 4112");
    pty.send("\x1b[B\x1b[B").wait_for("solution 2 of 92").send("\x7f").wait_for("step 2 of");
    pty.send("\x1b[<0;61;23M").wait_for("step 4112 of");
    pty.send("\x1b[Z").wait_for("brute-force").send("\t\x1b[15~").wait_for("playing");
}

#[test]
fn flags_choose_where_and_how_it_opens() {
    open(&["--step", "270", "--language", "python"])
        .wait_for("step 270 of 4112")
        .wait_for("def solve");
    open(&["--play", "--speed", "1000"]).wait_for("solution 1 of 92").wait_for("paused");
    let mut pty = open(&["-n", "6", "--solution", "4", "--ascii"]);
    assert!(pty.wait_for("solution 4 of 4").bytes.is_ascii());
}

#[test]
fn quitting_restores_the_terminal_even_while_counting() {
    for key in ["q", "Q", "\x03", "?q", "g\x03"] {
        let mut pty = open(&["-n", "16"]);
        pty.send(key).wait_until_restored();
        assert!(pty.child.wait().unwrap().success(), "{key:?}");
    }
}

#[test]
fn signals_restore_the_terminal() {
    for name in ["TERM", "INT", "HUP"] {
        let mut pty = open(&[]);
        signal(&pty, name);
        pty.wait_until_restored();
        assert!(pty.child.wait().unwrap().signal().is_some(), "{name}");
    }
}

#[test]
fn suspending_restores_the_terminal_and_continuing_redraws() {
    for by_key in [true, false] {
        let mut pty = open(&["--step", "270"]);
        if by_key {
            pty.send("\x1a");
        } else {
            signal(&pty, "TSTP");
        }
        pty.wait_until_restored();
        // A SIGCONT that comes before the process has stopped is lost, so keep sending.
        eventually(|| {
            signal(&pty, "CONT");
            while let Ok(bytes) = pty.output.recv_timeout(std::time::Duration::from_millis(100)) {
                pty.parser.process(&bytes);
            }
            pty.parser.screen().alternate_screen()
        });
        pty.wait_for("step 270 of").send("\x1b[C").wait_for("step 271 of");
    }
}

#[test]
fn a_closed_terminal_ends_the_process() {
    // With no controlling terminal, no hang-up is sent and the app has to notice by itself.
    for is_controlling in [true, false] {
        let pair = portable_pty::native_pty_system().openpty(window(80, 24)).unwrap();
        let mut command = command(QUEENS, &[]);
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
        while !seen.ends_with(b"\x1b[?2026l") {
            let mut byte = [0];
            reader.read_exact(&mut byte).unwrap();
            seen.push(byte[0]);
        }
        drop((reader, pair));
        eventually(|| child.try_wait().unwrap().is_some());
    }
}

#[test]
fn a_window_too_small_recovers() {
    let mut pty = open(&["--step", "5"]);
    for (columns, rows, text) in [(40, 10, "Enlarge the window"), (120, 40, "step 5 of 4112")] {
        pty.parser.screen_mut().set_size(cells(rows), cells(columns));
        pty.master.resize(window(columns, rows)).unwrap();
        pty.wait_for(text);
    }
}

#[test]
fn no_color_keeps_reverse_video() {
    let mut pty = start(&[], &[("NO_COLOR", "1")]);
    pty.wait_for("q quit");
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("8;5;"));
    assert!(pty.parser.screen().cell(0, 1).unwrap().inverse());
}

#[test]
fn wide_symbols_switch_to_ascii() {
    for (answer, title) in [("\x1b[1;9R", "8x8"), ("\x1b[1;5R", "8×8")] {
        let mut pty = start(&[], &[("LC_ALL", "ja_JP.UTF-8")]);
        pty.wait_until(|pty| pty.bytes.ends_with(b"\x1b[6n")).send(answer).wait_for(title);
    }
}

#[test]
fn a_dumb_terminal_is_refused() {
    let mut pty = start(&[], &[("TERM", "dumb")]);
    pty.wait_for("TERM=dumb");
    assert_eq!(pty.child.wait().unwrap().exit_code(), 2);
}
