//! The app, opened on a program.

use crate::lab::{Lab, QUEENS, listing};
use crate::pty::{Pty, command, window};

const END: &str = "\x1b[F";

fn open(lab: &Lab, flags: &[&str]) -> Pty {
    let path = lab.folder.path().join(lab.file);
    let arguments = [&["run", "--locale", "en", path.to_str().unwrap()], flags].concat();
    Pty::spawn(command(QUEENS, &arguments), window(140, 40))
}

/// Dropping it at once would kill the process that removes the temporary folder.
fn quit(pty: &mut Pty) {
    pty.send("q").wait_until_restored().child.wait().unwrap();
}

#[test]
fn the_app_shows_the_program_and_steps_through_it() {
    let Some(lab) = Lab::new("lab.py", listing("lab.py", "-n 4 --safety scan")) else { return };
    let mut pty = open(&lab, &["-n", "4"]);
    pty.wait_for("lab.py").wait_for("It prints both solutions");
    pty.send("\x1b[B").wait_for("(2,1)").send("f\x1b[C").wait_for("Line 38 calls solve(col=5)");
    quit(&mut pty);
}

#[test]
fn the_last_step_shows_what_is_printed_after_it() {
    let source = listing("lab.py", "-n 4") + "print('bye'.upper())\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    quit(open(&lab, &["-n", "4"]).wait_for("both solutions").send(END).wait_for("BYE"));
}

#[test]
fn the_board_takes_the_size_that_the_program_turns_out_to_use() {
    // It searches only once this folder is gone.
    let gate = tempfile::tempdir().unwrap();
    let wait =
        format!("import os, time\nwhile os.path.exists({:?}): time.sleep(0.001)", gate.path());
    let source = listing("lab.py", "-n 5").replace("\nsolve(1)", &format!("\n{wait}\nsolve(1)"));
    let Some(lab) = Lab::new("lab.py", source) else { return };
    let mut pty = open(&lab, &[]);
    pty.wait_for("Recording").wait_for("8×8");
    drop(gate);
    pty.wait_for("all 10 solutions").wait_for("5×5");
    quit(&mut pty);
}

#[test]
fn a_recording_that_was_cut_says_so_wherever_it_ends() {
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "-n 10 --safety scan")) else { return };
    let mut pty = open(&lab, &["-n", "10"]);
    pty.wait_for("as far as it was recorded").wait_for("in the steps shown");
    pty.send(END).wait_for("last step that could be recorded");
    pty.send("f").send(END).wait_for("The recording stops here");
    quit(&mut pty);
}

#[test]
fn the_panes_show_gbk_or_else_name_the_flag() {
    let source =
        listing("lab.cpp", "-n 4").replace("solve(1);", "std::puts(\"开始\"); solve(1); // 搜索");
    let Some(lab) = Lab::new("lab.cpp", encoding_rs::GBK.encode(&source).0) else { return };
    quit(open(&lab, &["-n", "4"]).wait_for("not UTF-8: try --encoding"));
    quit(
        open(&lab, &["-n", "4", "--encoding", "gbk"])
            .wait_for("// 搜索")
            .send("\x1b[C")
            .wait_for("│ 开始"),
    );
}

/// 6×6 has 153 nodes, of which 4 are solutions. Each of the other 149 tests six squares.
#[test]
fn every_refused_square_is_a_stop() {
    for file in ["lab.py", "lab.cpp"] {
        for flags in ["", "--safety grid --by rows --from 0", "--safety scan --iterative"] {
            let Some(lab) = Lab::new(file, listing(file, &format!("-n 6 {flags}"))) else { return };
            let mut pty = open(&lab, &["-n", "6", "--panes", "levels"]);
            quit(pty.wait_for("all 4 solutions").send("t").send(END).wait_for("tests 894"));
        }
    }
}

#[test]
fn a_refused_square_names_the_queen_that_the_test_has_found() {
    let Some(lab) = Lab::new("lab.py", listing("lab.py", "-n 4")) else { return };
    let mut pty = open(&lab, &["-n", "4", "--panes", "tree"]);
    // (1,1) attacks it too, but the test stops at the row's flag.
    pty.wait_for("both solutions").send("t").send(&"\x1b[C".repeat(7));
    pty.wait_for("(3,3) fails the test: it shares a row with (3,2).").wait_for("a[3]=False");
    quit(pty.wait_for("3 × pruned"));
}

#[test]
fn the_app_opens_at_the_cause_and_x_returns_there() {
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "--bug partial-undo")) else { return };
    let (mut pty, cause) =
        (open(&lab, &[]), "Line 24 ends the try of (2,4), but leaves c[9]=false.");
    pty.wait_for(cause).wait_for("► 24 ").wait_for("x wrong step");
    pty.send("f\x1b[H").wait_for("for the cause, on line 24.");
    quit(pty.send("x").wait_for(cause));
}

#[test]
fn a_saved_file_is_run_again_at_the_same_step() {
    let [right, wrong] = ["-n 4", "-n 4 --bug short-loop"].map(|flags| listing("lab.cpp", flags));
    let Some(lab) = Lab::new("lab.cpp", &right) else { return };
    let save = |source: &str| std::fs::write(lab.folder.path().join(lab.file), source).unwrap();
    let mut pty = open(&lab, &["-n", "4"]);
    pty.wait_for("both solutions").send("4\x1b[C\x1b[C").wait_for("step 2 of 32");
    save(&right.replace("LineNum[i] = j;", "LineNum[i] = j"));
    pty.wait_for("ERROR").wait_for("does not compile").wait_for("LineNum[i] = j ");
    save(&wrong);
    pty.wait_for("WRONG: ").wait_for("step 2 of").wait_for("╭ Code").wait_for("├ Tree");
    save(&right);
    pty.wait_for("CORRECT: ").wait_for("step 2 of 32");
    // The exit code is that of the last run.
    save(&wrong);
    pty.wait_for("WRONG: ").send("q").wait_until_restored();
    assert_eq!(pty.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn a_queen_is_removed_on_the_line_of_her_undo() {
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "-n 4")) else { return };
    let mut pty = open(&lab, &["-n", "4"]);
    pty.wait_for("both solutions").send(&"\x1b[C".repeat(3));
    quit(pty.wait_for("removes the queen on (3,2)").wait_for("►24 "));
}
