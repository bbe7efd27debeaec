//! The real binary in a pseudo-terminal.
#![cfg(unix)]

#[path = "support/pty.rs"]
mod pty;

use std::io::{Read, Write};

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

fn kill(signal: &str, process: impl std::fmt::Display) {
    let script = format!("kill -{signal} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn keys_clickers_and_the_mouse_all_steer() {
    let mut pty = open(&[]);
    pty.send("\x1b[C\x1b[C\x1b[6~\x1b[5~").wait_for("step 2 of 4112");
    pty.send("\x1b[B\x1b[B").wait_for("solution 2 of 92").send("\x7f").wait_for("step 2 of");
    pty.send("\x1b[<0;60;23M").wait_for("step 4112 of");
    pty.send("\x1b[Z").wait_for("brute-force").send("\t\x1b[15~").wait_for("playing");
}

#[test]
fn two_clicks_in_one_write_are_a_double_click() {
    let mut pty = open(&["--view", "practice"]);
    pty.send("\x1b[<0;6;5M\x1b[<0;6;5m\x1b[<0;6;5M\x1b[<0;30;9M").wait_for("2 of 8 placed");
}

#[test]
fn flags_choose_where_and_how_it_opens() {
    open(&["--step", "270", "--language", "python", "--panes", "code"])
        .wait_for("step 270 of 4112")
        .wait_for("def solve");
    open(&["--play", "--speed", "1000"]).wait_for("solution 1 of 92").wait_for("paused");
    let mut pty = open(&["-n", "6", "--solution", "4", "--ascii"]);
    assert!(pty.wait_for("solution 4 of 4").bytes.is_ascii());
}

#[test]
fn quitting_restores_the_terminal_once_a_count_has_begun() {
    for key in ["q", "Q", "\x03", "?q", "g\x03"] {
        let mut pty = start(&["-n", "16"], &[("RAYON_NUM_THREADS", "1")]);
        pty.wait_for("q quit").send(key).wait_until_restored();
        assert!(pty.child.wait().unwrap().success(), "{key:?}");
    }
}

#[test]
fn signals_restore_the_terminal() {
    for name in ["TERM", "INT", "HUP"] {
        let mut pty = open(&[]);
        kill(name, pty.child.process_id().unwrap());
        pty.wait_until_restored();
        assert!(pty.child.wait().unwrap().signal().is_some(), "{name}");
    }
}

/// An interactive shell, with job control, that has started `line`. `$Q` is the app.
fn in_a_shell(line: &str) -> Pty {
    let mut shell = command("bash", &["--norc", "-i"]);
    [("Q", QUEENS), ("PS1", "prompt> "), ("HISTFILE", "/dev/null")]
        .iter()
        .for_each(|(name, value)| shell.env(name, value));
    let mut pty = Pty::spawn(shell, window(80, 24));
    pty.wait_for("prompt>").send(&format!("{line}\n")).wait_for("q quit");
    pty
}

fn wait_until_stopped(pty: &mut Pty) -> &mut Pty {
    pty.wait_until(|pty| {
        let screen = pty.parser.screen();
        let is_at_prompt =
            screen.contents().rsplit("Stopped").next().is_some_and(|rest| rest.contains("prompt>"));
        !screen.alternate_screen() && screen.contents().contains("Stopped") && is_at_prompt
    })
}

#[test]
fn one_ctrl_z_gives_a_prompt_even_under_a_wrapper_and_fg_redraws() {
    for line in ["$Q --step 270", "sh -c '$Q --step 270; exit'"] {
        let mut pty = in_a_shell(line);
        wait_until_stopped(pty.send("\x1a")).send("fg\n").wait_for("step 270 of");
        pty.send("\x1b[C").wait_for("step 271 of").send("q");
    }
}

#[test]
fn two_ctrl_z_at_once_stop_it_once_and_alt_q_does_not_quit() {
    let mut pty = in_a_shell("$Q --step 270");
    wait_until_stopped(pty.send("\x1a\x1a")).send("fg\n").wait_for("step 270 of");
    pty.send("\x1bq\x1b[C").wait_for("step 271 of");
}

#[test]
fn a_stop_signal_gives_the_terminal_back_too() {
    let mut pty = in_a_shell("$Q --step 270");
    kill("TSTP", pty.master.process_group_leader().unwrap());
    wait_until_stopped(&mut pty).send("fg\n").wait_for("step 270 of").send("q");
}

#[test]
fn a_suspended_app_can_be_killed() {
    let mut pty = in_a_shell("$Q");
    wait_until_stopped(pty.send("\x1a"));
    pty.send("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done; echo $((6*7))\n")
        .wait_for("\n42");
}

fn has_taken_its_signals(process: i32) -> bool {
    let mut ps = std::process::Command::new("ps");
    let pending = ps.args(["-o", "pending=", "-p", &process.to_string()]).output().unwrap().stdout;
    u64::from_str_radix(String::from_utf8_lossy(&pending).trim(), 16) == Ok(0)
}

#[test]
fn an_app_in_the_background_leaves_the_keyboard_to_the_shell() {
    for _ in 0..5 {
        let mut pty = in_a_shell("$Q --step 270");
        let app = pty.master.process_group_leader().unwrap();
        let gate = tempfile::NamedTempFile::new().unwrap();
        // The shell reads nothing until the gate is gone, so the second line is there to be stolen.
        let line = format!("clear; bg; while [ -e {:?} ]; do sleep 0.01; done; jobs", gate.path());
        wait_until_stopped(pty.send("\x1a")).send(&format!("{line}\n")).wait_for("270 &");
        pty.send("echo $((6*7))\n");
        eventually(|| has_taken_its_signals(app));
        drop(gate);
        pty.wait_for("\n42").wait_for("Running");
        pty.send("fg\n").wait_for("step 270 of").send("\x1b[C").wait_for("step 271 of");
        wait_until_stopped(pty.send("\x1a")).send("bg\n").send("echo $((7*7))\n").wait_for("\n49");
        pty.send("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done; echo $((8*7))\n");
        pty.wait_for("\n56");
    }
}

#[test]
fn a_signal_ends_the_app_while_the_terminal_reads_nothing() {
    let pair = portable_pty::native_pty_system().openpty(window(600, 200)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    // A shell leads the session, since on macOS a leader cannot exit until its output is read.
    let script =
        r#"exec 2>/dev/null; sh -c 'echo $$ > pid; exec "$0" --solution 1' "$0"; touch ended"#;
    let mut shell = command("sh", &["-c", script, QUEENS]);
    shell.cwd(folder.path());
    let _shell = pair.slave.spawn_command(shell).unwrap();
    // The rest of this frame is far more than the terminal's buffer holds.
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    kill("TERM", std::fs::read_to_string(folder.path().join("pid")).unwrap());
    eventually(|| folder.path().join("ended").exists());
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_does_no_harm() {
    let mut pty = open(&["--step", "270"]);
    pty.send("\x1a")
        .wait_until(|pty| String::from_utf8_lossy(&pty.bytes).matches("?1049h").count() > 1);
    pty.send("\x1b[C").wait_for("step 271 of");
}

#[test]
fn replay_reads_a_pipe_and_then_the_keyboard() {
    let mut pty = in_a_shell("$Q trace --bug short-loop | $Q replay -n 8; echo status $?");
    pty.wait_for("Does the loop reach the last row?")
        .send("\x1b[D")
        .wait_for("step 6 of")
        .send("q")
        .wait_for("status 1");
}

#[test]
fn a_flood_of_keys_is_read_to_its_end() {
    let mut pty = open(&[]);
    pty.send(&"\x1b[C".repeat(1000))
        .wait_for("step 1000 of")
        .send(&"\x1b[D".repeat(1000))
        .send("q");
    assert!(pty.wait_until_restored().child.wait().unwrap().success());
}

#[test]
fn the_tail_of_a_sequence_and_pasted_text_are_not_keys() {
    let mut pty = open(&["--solution", "14"]);
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    assert!(pty.parser.screen().bracketed_paste());
    pty.send("\x1b\x1b[<35;40;12M\x1b[200~Q + +\x1b[201~\x1b[B").wait_for("solution 15 of 92");
    pty.wait_for("paused 2/s").send("g\x1b[200~270\n\x1b[201~\r").wait_for("step 270 of");
}

#[test]
fn home_end_and_help_have_other_spellings() {
    let mut pty = open(&["--no-mouse"]);
    assert_eq!(pty.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    pty.send("\x05")
        .wait_for("step 4112 of")
        .send("\x01")
        .wait_for("step 0 of")
        .send("？")
        .wait_for("Help");
}

#[test]
fn a_jump_on_a_large_board_arrives_with_no_further_key() {
    open(&["-n", "16"]).send("\x1b[F").wait_for("step 2282380604 of");
}

#[test]
fn quitting_in_the_middle_of_a_frame_restores_the_terminal() {
    let pair = portable_pty::native_pty_system().openpty(window(600, 200)).unwrap();
    let mut child = pair.slave.spawn_command(command(QUEENS, &["--solution", "1"])).unwrap();
    let mut reader = pair.master.try_clone_reader().unwrap();
    let mut seen = String::new();
    let mut read_until = |text: &str| {
        let mut piece = [0; 1024];
        while !seen.contains(text) {
            let count = reader.read(&mut piece).unwrap();
            seen += &String::from_utf8_lossy(&piece[..count]);
        }
    };
    read_until("Search");
    // Nothing more is read for now, so the app is stuck in this frame. It has read the first `q`
    // once it has taken more keys than a terminal can hold.
    let mut keys = pair.master.take_writer().unwrap();
    keys.write_all(&[b'q'; 200_000]).unwrap();
    read_until("?1049l");
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_thread_that_cannot_start_is_an_error() {
    // No system can give a thread a stack of this size.
    let no_threads = [("RUST_MIN_STACK", "1000000000000000")];
    for args in [&[][..], &["compare"], &["count"], &["export", "board", "-n", "12"]] {
        let mut pty = start(args, &no_threads);
        assert_eq!(pty.wait_for("cannot start").child.wait().unwrap().exit_code(), 2);
    }
    assert!(
        start(&["export", "board", "-o", "/dev/null"], &no_threads).child.wait().unwrap().success()
    );
}

#[test]
fn a_closed_terminal_ends_the_process() {
    // With no controlling terminal, no hang-up is sent and the app has to notice by itself.
    for is_controlling in [true, false] {
        let pair = portable_pty::native_pty_system().openpty(window(80, 24)).unwrap();
        let mut command = command(QUEENS, &[]);
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut seen = Vec::new();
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
    assert!(pty.parser.screen().cell(4, 5).unwrap().inverse());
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
