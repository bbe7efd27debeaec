//! The app, opened on a program.

use std::process::Command;

use crate::causes::{ARGUMENTS, CASES};
use crate::helpers::{self, PROGRAMS};
use crate::lab::{Lab, QUEENS, listing};
use crate::pty::{Pty, command, window};

const END: &str = "\x1b[F";

fn open(lab: &Lab, flags: &[&str]) -> Pty {
    let path = lab.folder.path().join(lab.file);
    let arguments = [&["run", "--locale", "en", path.to_str().unwrap()], flags].concat();
    Pty::spawn(command(QUEENS, &arguments), window(140, 40))
}

fn open_small(lab: &Lab, locale: &str) -> Pty {
    let path = lab.folder.path().join(lab.file);
    let arguments = ["run", "--locale", locale, path.to_str().unwrap()];
    Pty::spawn(command(QUEENS, &arguments), window(80, 24))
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
    let mut pty = open(&lab, &[]);
    let cause = "Line 24 ends the try of (2,4), but leaves c[9]=false.";
    pty.wait_for(cause).wait_for("► 24 ").wait_for("x wrong step");
    pty.send("f\x1b[H").wait_for("for the cause, on line 24.");
    quit(pty.send("x").wait_for(cause));
}

#[test]
fn a_saved_file_keeps_its_step_if_it_passes_and_else_shows_its_cause() {
    let [right, wrong] = ["-n 4", "-n 4 --bug short-loop"].map(|flags| listing("lab.cpp", flags));
    let Some(lab) = Lab::new("lab.cpp", &right) else { return };
    let save = |source: &str| std::fs::write(lab.folder.path().join(lab.file), source).unwrap();
    let mut pty = open(&lab, &["-n", "4"]);
    pty.wait_for("both solutions").send("4\x1b[C\x1b[C").wait_for("step 2 of 32");
    save(&right.replace("LineNum[i] = j;", "LineNum[i] = j"));
    pty.wait_for("ERROR").wait_for("does not compile").wait_for("LineNum[i] = j ");
    save(&right);
    pty.wait_for(" CORRECT  The search is correct")
        .wait_for("step 2 of 32")
        .wait_for("╭ Code")
        .wait_for("├ Tree");
    save(&listing("lab.cpp", "-n 4 --bug partial-undo"));
    pty.wait_for("no undo has restored");
    // The exit code is that of the last run.
    save(&wrong);
    pty.wait_for("takes j from 1 to 3").send("q").wait_until_restored();
    assert_eq!(pty.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn a_queen_is_removed_on_the_line_of_her_undo() {
    let Some(lab) = Lab::new("lab.cpp", listing("lab.cpp", "-n 4")) else { return };
    let mut pty = open(&lab, &["-n", "4"]);
    pty.wait_for("both solutions").send(&"\x1b[C".repeat(3));
    quit(pty.wait_for("removes the queen on (3,2)").wait_for("►24 "));
}

#[test]
fn every_cause_fits_the_caption_of_a_small_window_in_both_languages() {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "");
    for case in &CASES {
        let Some(lab) = case.lab() else { continue };
        let path = lab.folder.path().join(lab.file);
        let arguments = |locale| {
            [
                vec!["run", "--locale", locale, path.to_str().unwrap()],
                ARGUMENTS.split(' ').collect(),
            ]
            .concat()
        };
        let output =
            Command::new(QUEENS).args(arguments("zh")).args(["--format", "json"]).output().unwrap();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let said = json["note"].as_str().or(json["reason"].as_str()).unwrap();
        let chinese =
            String::from_iter(said.split_inclusive('。').take(case.3.split(". ").count()));
        for (locale, cause) in [("en", case.3), ("zh", &chinese)] {
            let mut pty = Pty::spawn(command(QUEENS, &arguments(locale)), window(80, 24));
            // A pass opens at its start.
            if json["pass"] == true {
                pty.wait_for(if locale == "en" { "has a bug" } else { "有错误" }).send("x");
            }
            quit(pty.wait_until(|pty| {
                squeezed(&pty.parser.screen().contents()).contains(&squeezed(cause))
            }));
        }
    }
}

#[test]
fn a_search_from_a_given_queen_is_named_in_a_small_window() {
    let source = listing("lab.py", "--safety scan --from 0");
    let Some(lab) = Lab::new("lab.py", source.replace("\nsolve(0)", "\nqueens[0] = 3\nsolve(1)"))
    else {
        return;
    };
    for (locale, words) in [("en", "start from given queens. It prints 18"), ("zh", "给定的皇后")]
    {
        quit(open_small(&lab, locale).wait_for(words));
    }
}

#[test]
fn an_input_that_may_not_suit_the_program_is_named_and_no_line_is_blamed() {
    for start in ["queens[0] = int(input())\nsolve(1)", "queens[int(input())] = 0"] {
        let source = listing("lab.py", "--safety scan --from 0");
        let source = source.replace("\nsolve(0)", &format!("\n{start}"));
        let Some(lab) = Lab::new("lab.py", source) else { return };
        quit(open(&lab, &[]).wait_for("It got 8 as its input"));
    }
}

#[test]
fn each_line_says_what_it_did() {
    let source = "def half(n):\n    return n - 2\na = [1, 2, 3]\nfor i in range(3):\n    if a[i] == 1:\n        continue\n    \
        a[i] = half(4)\n    a[0] = 7\n    print('hi', i)\n    break\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    let mut pty = open(&lab, &[]);
    pty.wait_for("CANNOT TELL").wait_for("It prints no board");
    for caption in [
        "Line 3 sets a=[1,2,3].",
        "The loop on line 4 goes on with i=0.",
        "It read a[0]=1.",
        "Line 6 goes on to the next pass of the loop.",
        "The loop on line 4 goes on with i=1.",
        "The test on line 5 is False.",
        "Line 7 calls half(n=4).",
        "Line 2 returns 2 from half.",
        "Line 8 sets a[0]=7.",
        "Line 9 prints: hi 1",
        "Line 10 leaves the loop.",
    ] {
        pty.send("\x1b[C").wait_for(caption);
    }
    assert!(!pty.parser.screen().contents().contains("wrong step"));
    quit(pty.send("x").wait_for("has found no line and no step to blame"));
}

#[test]
fn a_small_window_has_the_code_and_the_arrays_and_no_line_is_cut() {
    let source = listing("lab.py", "")
        .replace("if a[j] and", "if 'a long line' != 'a longer line' and a[j] and");
    let Some(lab) = Lab::new("lab.py", source) else { return };
    let mut pty = open_small(&lab, "en");
    pty.wait_for("all 92").send("t\x1b[C\x1b[C").wait_for("(1,2) fails the test");
    quit(pty.wait_for("c[i-j+7]:").wait_for("├ Arrays").wait_for("0 1 2 3 4 5 6 7 8 9 10"));
}

#[test]
fn a_small_window_has_the_handouts_arrays_whole_and_marks_rows_that_do_not_fit() {
    let source = listing("lab.cpp", "");
    let Some(lab) = Lab::new("lab.cpp", &source) else { return };
    for locale in ["en", "zh"] {
        quit(open_small(&lab, locale).wait_for("92").send("\x1b[C").wait_for("10 11 12 13 14│"));
    }
    let lab = Lab::unchecked("lab.cpp", source.replace("LineNum", "rowOfEachQueen"));
    quit(open_small(&lab, "en").wait_for("all 92").send("\x1b[C").wait_for(" …\n"));
}

#[test]
fn the_app_opens_on_a_file_that_cannot_run_yet_and_waits_for_a_save() {
    for (file, first, words) in [
        ("lab.py", "", "The file is empty."),
        ("lab.py", "def solve(:", "does not compile, at line 1"),
        ("lab.cpp", "\n", "The file is empty."),
        ("lab.cpp", "int LineNum[9];", "It has no main function"),
        ("lab.cpp", "int main() {\n  solve(1);\n}", "does not compile, at line 2"),
    ] {
        let Some(lab) = Lab::new(file, first) else { continue };
        let mut pty = open_small(&lab, "en");
        pty.wait_for(words).send("x\x1b[C\x1b[Bft\x1b[F");
        std::fs::write(lab.folder.path().join(file), listing(file, "-n 4")).unwrap();
        pty.wait_for("both solutions").send("q").wait_until_restored();
        assert_eq!(pty.child.wait().unwrap().exit_code(), 0);
    }
}

#[test]
fn a_deleted_file_is_reported_and_loses_its_verdict() {
    let Some(lab) = Lab::new("lab.py", listing("lab.py", "-n 4")) else { return };
    let path = lab.folder.path().join(lab.file);
    let moved = path.with_extension("old");
    let mut pty = open_small(&lab, "en");
    pty.wait_for("both solutions");
    std::fs::rename(&path, &moved).unwrap();
    pty.wait_for("has been deleted or moved");
    std::fs::rename(&moved, &path).unwrap();
    pty.wait_for("both solutions");
    std::fs::remove_file(&path).unwrap();
    pty.wait_for("has been deleted or moved").send("q").wait_until_restored();
    assert_eq!(pty.child.wait().unwrap().exit_code(), 2);
}

#[test]
fn x_shows_each_warning_and_note_after_the_cause() {
    let source = include_str!("shapes/flags.cpp")
        .replace("<cstdio>", "<conio.h>")
        .replace("int main", "void main")
        .replace("row[j] = true;", "row[j] == true;");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let mut pty = open_small(&lab, "en");
    pty.wait_for("lets (1,2) pass").wait_for("warning on line 17").wait_for("x warning");
    pty.send("x").wait_for("Line 17 compares with ==").wait_for("►17 ").wait_for("x note");
    pty.send("x").wait_for("stand-in headers");
    quit(pty.send("x").wait_for("lets (1,2) pass"));
}

#[test]
fn a_pass_says_in_a_small_window_how_it_was_called() {
    let source = "def totalNQueens(n, q=()):\n    if len(q) == n:\n        return 1\n    \
        safe = [c for c in range(n) if all(abs(c - d) not in (0, k + 1) for k, d in enumerate(q))]\n    \
        return sum(totalNQueens(n, (c,) + q) for c in safe)\n";
    let Some(lab) = Lab::new("lab.py", source) else { return };
    for (locale, words) in [("en", "As LeetCode does"), ("zh", "像力扣那样")] {
        quit(open_small(&lab, locale).wait_for("92").wait_for(words));
    }
}

#[test]
fn the_report_and_the_app_give_the_same_step_for_a_cause() {
    for bug in
        ["no-undo", "partial-undo", "early-return", "abs-diagonal", "short-loop", "early-base"]
    {
        let source = listing("lab.py", &format!("-n 6 --bug {bug}"));
        let Some(lab) = Lab::new("lab.py", source) else { return };
        let report = String::from_utf8(lab.run("-n 6 --all --format text").stdout).unwrap();
        let (_, rest) = report.split_once("FAIL at step ").expect(&report);
        let (step, _) = rest.split_once(',').unwrap();
        quit(
            open(&lab, &["-n", "6", "--all"])
                .wait_for("WRONG")
                .wait_for(&format!(" step {step} of ")),
        );
    }
}

#[test]
fn the_stack_shows_a_level_that_never_changes() {
    let source = include_str!("shapes/flags.cpp").replace("solve(i + 1)", "solve(i)");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let mut pty = open(&lab, &["-n", "5", "--panes", "stack"]);
    quit(pty.wait_for("with i=1 again").wait_for("solve:21 i=1 j=1"));
}

#[test]
fn a_students_own_folder_opens_on_the_file_with_the_search() {
    for files in PROGRAMS {
        let Some(mut lab) = helpers::lab(files, "", "") else { continue };
        lab.file = files[0].0.split('/').next().unwrap();
        let [main, search] = [0, 1].map(|index| files[index].0.rsplit('/').next().unwrap());
        let mut pty = open(&lab, &["-n", "4"]);
        pty.wait_for("the right total").wait_for(search).wait_for("row == 4");
        pty.send("f").wait_for(main).wait_for("ways");
        let mended = files[1].1.replace("row == 4", "row == 3");
        std::fs::write(lab.folder.path().join(files[1].0), mended).unwrap();
        pty.wait_for("WRONG").wait_for("row == 3").wait_for(&format!("{search},"));
        quit(&mut pty);
    }
}
