//! Nothing that a user has done is lost.

use super::*;

#[test]
fn another_program_and_back_returns_to_the_same_step() {
    for there_and_back in ["m↑→←\n", "m↑↑↑↑→←\n", "m↑→→→←←←\n", "m↑→\nr", "m↑→\nrrr"]
    {
        open("--step 2157").press(there_and_back).sees("step 2157 of 4112").lacks("Backspace");
    }
    // After moving about in the shorter run, Backspace leads back.
    let mut session = open("--step 2157");
    session.press("m↑→\n").sees("step 8 of 8").press("xr").sees("step 6 of 4112");
    session.press("⌫").sees("step 2157 of 4112");
    session.press("r←⌫").sees("step 8 of 8").press("r").sees("step 2157 of 4112");
}

#[test]
fn another_size_and_back_keeps_every_view() {
    let mut session = open("");
    session.press("\ts14\nf\t\n\t2→→→→→");
    let screens = |session: &mut Session| [(); 4].map(|()| session.press("\t").text());
    let before = screens(&mut session);
    session.press(">→<");
    assert_eq!(screens(&mut session)[1..], before[1..]);
}

#[test]
fn a_strategy_that_was_chosen_holds_on_every_size() {
    use crate::strategy::Strategy::{Backtracking, Permutations};
    for keys in ["→>1<", "→>1<>", "→>1→<>", ">→<1>", ">→<1><"] {
        let strategies = open("--view compare").press(keys).app.compare.strategies();
        assert_eq!(strategies, [Permutations, Backtracking], "{keys}");
    }
}

#[test]
fn the_code_stays_in_sight_when_its_line_is_put_back() {
    for keys in ["xr", "r", "m↑←\n"] {
        open("--bug no-undo").sees(" Code ─").press(keys).sees(" Code ─").sees(" Solutions ─");
    }
    open("--bug no-undo").press("xr").sees("►       a[j] = b[i+j-2] = c[i-j+7] = true;");
}

#[test]
fn flags_open_the_same_moment_as_keys() {
    let cases = [
        ("--view solutions", "", "\t"),
        ("-n 6 --view solutions --solution 3", "-n 6", "\ts3\n"),
        ("-n 6 --view solutions --solution 3 --first", "-n 6 --first", "\ts3\n"),
        ("--view practice --queens \"(2,2) (1,1)\"", "", "\t\t→↓\n←↑\n"),
        ("--view compare --strategies permutations,forward-checking", "", "\t\t\t12"),
        ("--view compare --step 3", "", "\t\t\t→→→"),
        ("--view compare --step 38347918", "", "\t\t\t⇲←←"),
        ("--view compare --play", "", "\t\t\t "),
        ("--step 5 --stop-at tests --advance 3", "--step 5", "t→→→"),
        ("--step 5 --stop-at lines --advance 2", "--step 5", "f→→"),
        ("--view solutions --solution 14 --families", "", "\ts14\nf"),
        ("--step 3 --diagonals falling", "--step 2", "//→"),
        ("--no-pauses --panes", "", "0k"),
        ("--step 3 --predict --no-attacks", "--step 3", "pv"),
    ];
    for (flags, start, keys) in cases {
        assert_eq!(open(flags).text(), open(start).press(keys).text(), "{flags}");
    }
    open("--step 3 --by rows --inspect 4,1").sees("INSPECT").sees("(4,1)").sees("(1,1)");
    for (flags, cause) in [
        ("--view practice --queens (9,1)", "outside the 8×8 board"),
        ("--view practice --play", "--play needs"),
        ("--view solutions --solution 93", "from 1 to 92"),
        ("-n 4 --view compare --step 681", "ends at step 680"),
        ("--view compare --step 38347921", "ends at step 38347920"),
        ("--view compare --step 9000000", "within 2000000 steps"),
        ("--inspect 9,1", "outside the 8×8 board"),
        ("--inspect \"1,1 2,2\"", "is not a square"),
        ("--strategies backtracking", "takes two"),
        ("-n 1 --stop-at tests --advance 3", "ends 2 stops"),
    ] {
        let error = try_app_with(flags).err().unwrap();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
    }
}

#[test]
fn a_jump_promised_during_the_count_survives_other_keys() {
    let mut session = open("-n 10");
    let count = session.hold_count();
    session.give(key('⇲')).give(key('v')).draw().sees("still counting").sees("attacks hidden");
    drop(count);
    session.wait().sees("step 71076 of 71076");
}

#[test]
fn undo_removes_the_queens_of_a_given_board_one_at_a_time() {
    let mut session = open("--view practice --queens 5,3;1,1;3,2");
    session.press("u").sees("(1,1) (5,3)").press("u").sees("1 of 8 placed").sees("(5,3)");
}
