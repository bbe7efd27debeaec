//! Controls stay put, and do what their words say.

use super::*;

impl Session {
    fn double_click(&mut self, at: Position) -> &mut Self {
        self.give(Input::Click(at)).wait().give(Input::DoubleClick(at)).wait()
    }
}

#[test]
fn a_double_click_answers_once_and_goes_on_once() {
    let mut session = open("--predict");
    let square = Position::new(5, 4);
    let enter = session.find("[Enter] Place a queen");
    session.double_click(square).sees("CORRECT").sees("1 of 1 correct");
    session.double_click(square).sees("What happens next?").sees("1 of 1 correct");
    session.double_click(enter).sees(" WRONG ").double_click(enter).sees("1 of 2 correct");
    open("--view practice").double_click(square).sees("1 of 8 placed");
}

#[test]
fn a_double_click_does_not_undo_itself() {
    for (flags, control, result) in [
        ("", "p predict", "What happens next?"),
        ("", "Space play", "playing"),
        ("", "t tests", "2/s  tests"),
        ("--bug no-undo", "r fix bug", "bug fixed"),
        ("--view solutions", "f families", "12 families"),
        ("--view practice", "f count", "92 solutions from here"),
    ] {
        let mut session = Session::new(flags, 140, 40);
        let at = session.find(control);
        session.give(Input::Click(at)).give(Input::DoubleClick(at));
        while session.app.progress().is_some() {
            session.app.tick(Duration::ZERO);
        }
        session.draw().sees(result);
    }
}

#[test]
fn a_control_is_still_there_for_the_next_click() {
    for (width, flags, keys, control, result) in [
        (80, "", "", "↓ solutions", "solution 3 of 92"),
        (80, "", "", "solutions  ", "solution 3 of 92"),
        (140, "", "", "↓ solutions", "solution 3 of 92"),
        (140, "--solution 1", "↓", "speed", "paused 20/s"),
        (80, "", "", "step  ↑", "step 3 of"),
        (80, "-n 11", "", "‹", "8×8"),
        (80, "--bug no-undo", "m", "›  ", "--bug one-diagonal"),
    ] {
        let mut session = Session::new(flags, width, 24);
        let at = session.press(keys).find(control);
        session.click(at.x, at.y).double_click(at).sees(result);
    }
}

#[test]
fn a_drag_holds_its_slider_wherever_the_pointer_strays() {
    let drag =
        |session: &mut Session, x, y| _ = session.give(Input::Drag(Position { x, y })).wait();
    let mut session = open("");
    drag(session.click(30, 22), 79, 20);
    drag(session.sees("step 4112 of"), 0, 23);
    // A drag that began elsewhere moves nothing.
    drag(session.sees("step 0 of").click(40, 0), 30, 22);
    session.sees("step 0 of").click(79, 18).sees(" 92  (8,1) (4,2)").sees("step 0 of");
    drag(&mut session, 70, 0);
    session.sees(" 1  (1,1) (5,2)");

    let mut gallery = open("--view solutions");
    gallery.click(63, 19).sees(" 92 ").lacks("►1 ").sees("solution 1 of 92").press("→").sees("►2 ");
    let mut code = open("--safety grid --panes code,stack");
    code.lacks("bool isSafe").click(79, 2).sees("bool isSafe").press("→").lacks("bool isSafe");
}

#[test]
fn the_words_of_a_dialog_do_what_they_say() {
    open("").press("?").click_on("[?] more keys").sees(" Help ").lacks("play or pause");
    open("")
        .press("g27")
        .click_on("Type a number")
        .click_on("Then press [Enter]")
        .sees("step 27 of");
    open("").press("g27").click_on("[Esc] cancel").lacks("Go to step").sees("step 0 of");
    open("")
        .press("m")
        .click_on("This command opens")
        .click_on("[Enter] close")
        .lacks("This command opens");
    open("").press("g27").click(1, 2).lacks("Go to step");
}

#[test]
fn a_click_on_a_square_that_has_just_gone_does_nothing() {
    for flags in ["--from 0", "--view practice"] {
        let mut session = open(flags);
        let mut unclicked = open(flags);
        for _ in 0..4 {
            session.give(key('<'));
        }
        assert_eq!(session.click(34, 4).text(), unclicked.press("<<<<").text());
    }
}
