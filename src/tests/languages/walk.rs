//! Keys that lead to every message of the screen. The window is 80×24, unless a message is only
//! for another size.

use super::checks::Checker;
use crate::app::{Action, GalleryAction, Host};
use crate::marking::run;
use crate::marking::steps::{self, GivenConventions};
use crate::messages::Locale;
use crate::program::{By, Diagonals};
use crate::puzzle::Symmetry;
use crate::tests::*;
use crate::timeline::Playhead;

/// Flags, and the keys to press. A key followed by `*` is pressed 100 times.
const WALKS: &[(&str, &str)] = &[
    ("", "????m↓→↓→↓→↓→↓→↓↓→⎋g9x\ng99999\n⎋s⎋n⎋⌫w⇲e你g你⎋0v0vk  ⇱↓⇲p"),
    ("--panes stack,arrays", "t→*↓f→*"),
    ("--panes tree,levels,arrays,code", "→*⇲t←*"),
    ("--panes tree", "↓→*t→*"),
    ("--panes levels", "↓1"),
    ("-n 12 --panes levels", "⇲6←*"),
    ("-n 10 --panes levels", "⇲>⇲>⇲>⇲>⇲"),
    ("-n 16 --panes levels", "⇲>6↓↓\t↓rf\t\t⇲"),
    ("-n 4 --panes tree", "t→*"),
    ("-n 3", "s⇲\t\th\t⇲"),
    ("-n 1", "\tf\t\t⇲"),
    ("-n 4 --view solutions", "f"),
    ("-n 4 --first --panes stack", "f→*→*⇲6\t→"),
    ("-n 4 --first --iterative --panes stack", "f→*→*⇲←*"),
    ("-n 4 --by rows --from 0 --panes stack,arrays", "f→*→*→*2z←*⇲←*"),
    ("-n 4 --iterative --panes stack", "→*f←*←*←*"),
    ("-n 4 --safety scan --first --panes stack", "→*⇱f→*→*????"),
    ("-n 4 --safety grid --panes stack", "f→*→*→*"),
    ("-n 4 --safety grid --iterative", "f→*"),
    ("--by rows --panes tree", "k"),
    ("--view solutions", "y???⎋y???"),
    ("--iterative --panes stack -n 12", "↓z"),
    ("--step 5", "i←←←←↑↑↑→→→→↓→↓→↓↓↓←←←←←????"),
    ("--step 4 --safety scan", "i←→→→"),
    ("--predict", "????\n\n↑\n\nx\n→\n\n⇞↓↓↓↓↓↓↓\n\n r\nx"),
    ("--predict --step 6", "4↓↓↓\n"),
    ("--predict --step 3", "↓↓↓↓↓↓\n"),
    ("--predict --solution 1", "\n"),
    ("--predict --bug no-undo --step 5", "x"),
    ("--predict --bug short-loop --step 4", "↓↓↓↓↓↓↓\n"),
    ("-n 4 --predict --bug short-loop --step 3", "↓↓↓\n"),
    ("--predict --bug abs-diagonal --step 3", "↓\n"),
    ("--predict --bug one-diagonal --step 2", "x⇞↓↓↓↓↓↓↓\n"),
    ("--view solutions", "????rmfs14\nfrrs99\n"),
    ("-n 6 --view solutions", "rm"),
    ("--view practice", "????fh\n→\nhox→\no<v"),
    ("-n 4 --view practice", "f\nh→↓↓\nx↓\n→↓↓\n→↑↑↑\n→↓↓\n←\n←\nh"),
    ("-n 4 --first --view practice --queens 3,1", "o"),
    ("--bug no-undo --view practice --queens 2,1", "o"),
    ("--view practice --queens 1,1;2,2", "o"),
    ("--view compare", "????→*⇲"),
    ("-n 4 --view compare", "→*1→*2→*→*2→*⇲2⇲2⇲"),
    ("-n 5 --view compare --strategies permutations,fewest-first", "→*→*"),
    ("--bug no-undo --panes code,solutions", "????srr→*xrxrzm↑↑↑→⎋n12\n⇱t→*f⇲"),
    ("--bug partial-undo", "x"),
    ("--bug one-diagonal --panes tree", "⇲"),
    ("--bug short-loop --panes tree", "x→*"),
    ("-n 4 --bug early-return", "xf←*"),
    ("-n 4 --bug one-diagonal --panes tree", "→*x6"),
    ("--bug abs-diagonal --panes tree --step 4", "x⇱"),
    ("-n 4 --bug short-loop", "x⇱f→*"),
    ("-n 4 --bug early-base", "x→*"),
    ("--safety scan", "m↑→"),
    ("", "/→*/t→*f→*"),
    ("--by rows --from 0 --bug abs-diagonal", "//→*"),
    ("--by rows --diagonals falling", "→*"),
    ("--safety scan", "/→/t→*"),
    ("-n 12", "m↑→"),
];

/// A student's steps on 4×4: `+` places and `-` removes, at a row and a column.
const TRACES: &[&str] = &[
    "+21 +42 +13 +34",
    "+11 +52",
    "+11 +02 +32",
    "+11 +22",
    "+11 +32 -32 +22",
    "+11 +12",
    "+11 +21",
    "+01 +22 +43",
    "+11 +32 -42",
    "+11 +12 +22 +32 +42 +23 +21 +42 +13 +34 +21 +42 +13 +34",
    "+11 +32 -32 +42 +23 -23 -42 -11 +21 +42 +13 +34 -13 -42 -21 +41 +12",
    "+11 -11 +21 +31",
    "+21 +42 +13 +34 -34 -13 -42 -21 +11 +32 -32 +42 +23 -23 -42 -11 -11",
    "+11 +32 +42",
    "+11 +32 +42 -42",
    "+21 +42 +13 +34 +13 -13",
    "+11 +32 +23 +14 +13 +14",
    "+12 +33 +14 +12 +13 +14",
    "+11 +32 +14",
    "+11 +32 -11",
    "-11",
    "+11 +32 -32 +32",
    "+21 +42 +13",
    "+11 +32",
    "+11 +32 -32 -11",
    "+11 +32 -32 -11 +21 +12",
    "+11 +32 -32 +42 +23 -23 -42 -11 +21 -21",
    "+11 +32 -32 +42 -42",
    "+21 +42 -42 -21 +31",
    "+21 +42 +13 +34 -34 -13 -42 -21 +11 +32 -32 +42 +23 -23 -42 -11 +31 +12 +43 +24 -24 -43 -12 -31",
];

pub fn everywhere(locale: Locale) -> Checker {
    let mut checker = Checker::new(locale);
    for (flags, keys) in WALKS {
        checker.walk(&mut open(flags), keys);
    }
    for trace in TRACES {
        checker.walk(&mut replaying(4, trace), "1>4⇱→→→→→→→→⇲");
    }
    checker.walk(&mut replaying(5, "+11 +32 +53 +24 +45 -45 -24 -53 -32 -11 +21"), "");
    checker.walk(&mut replaying(8, "+11 +32 -32 +42 +23 -23 -42 -11 +21 +42 +13 +34"), "");
    checker.walk(&mut replaying_text(6, &steps::tests::half_search(6)), "⇱");
    checker.walk(&mut replaying(8, TRACES[0]), "");
    checker.walk(&mut replaying(4, "+11 +22 +33 +21 +12 +33 +42 +13 +34"), "");
    checker.walk(&mut replaying(4, "+11 -11 +21 +42 +13 +34 +31 +12 +43 +24"), "");
    checker.walk(&mut replaying(4, "+21 +52 +42 +13 +34"), "");
    checker.walk(&mut replaying(4, "+11 +21 +31 +41 -41 +12"), "");
    for playhead in run::tests::playheads() {
        checker.walk(&mut showing(playhead), "????⎋⇱→→7f→*←*f⇱p↓↓\n");
    }
    for playhead in run::tests::verdicts() {
        checker.walk(&mut showing(playhead), "⇱⇲f⇲6");
    }
    let (recorder, updates) = std::sync::mpsc::channel();
    let mut recording = open("");
    recording.app.follow_recording(updates);
    recorder.send(crate::app::RunUpdate::Saved).unwrap();
    recording.app.tick(std::time::Duration::ZERO);
    checker.walk(&mut recording, "");
    checker.walk(&mut Session::new("--iterative --solution 1", 170, 50), "z5z");
    let mut wide = Session::new("--view solutions", 170, 50);
    checker.walk(&mut wide, "");
    wide.app
        .update(Action::Gallery(GalleryAction::Transform(Symmetry::Identity)), &Default::default());
    checker.check(&mut wide);
    checker.walk(&mut Session::new("-n 4 --bug no-undo", 200, 50), "→*");
    checker.walk(&mut Session::new("", 240, 24), "pp\t\t\nh\t");
    checker.walk(&mut Session::new("--panes code,arrays,stack,tree,levels,solutions", 46, 24), "");
    checker.walk(&mut Session::new("", 40, 10), "");
    let mut in_page = open("");
    in_page.app.settings.host = Host::Page;
    checker.walk(&mut in_page, "????j????jj????");
    for flags in ["--step 5", "--step 6 --stop-at tests --advance 1", "--step 30"] {
        // The pointer visits every square.
        let keys = format!("i{}{}", "↑←".repeat(7), "↓↓↓↓↓↓↓→↑↑↑↑↑↑↑→".repeat(4));
        checker.walk(&mut open(flags), &keys);
    }
    for index in [0, 1] {
        let mut session = open("--step 1");
        let click = Action::Search(SearchAction::PickDiagonal(Diagonals::Rising, index));
        session.app.update(click, &Default::default());
        checker.walk(&mut session, "");
    }
    while_counting(&mut checker);
    super::page::walk(&mut checker);
    checker
}

fn while_counting(checker: &mut Checker) {
    let mut session = open("-n 14");
    session.app.settings.locale = checker.locale;
    checker.check(session.give(key('\t')).give(key('f')));
    let count = session.hold_count();
    for glyph in "\t\t\t↓g⎋4→→→→→→→→→→→→→→→→→→→→→→→→→→→→→→\t".chars()
    {
        checker.check(session.give(key(glyph)));
    }
    drop(count);
    // A number that is out of range is refused only once the count is done.
    for keys in ["g999999\n", "s9999\n"] {
        let mut session = open("-n 10");
        session.app.settings.locale = checker.locale;
        let count = session.hold_count();
        for glyph in keys.chars() {
            session.give(key(glyph));
        }
        drop(count);
        checker.check(session.wait());
    }
}

fn replaying(n: u8, trace: &str) -> Session {
    let mut text = String::new();
    for step in trace.split(' ') {
        let verb = if step.starts_with('+') { "place" } else { "remove" };
        text += &format!("{verb} ({},{})\n", &step[1..2], &step[2..]);
    }
    replaying_text(n, &text)
}

fn replaying_text(n: u8, text: &str) -> Session {
    let size = crate::testing::size(n);
    let replay = steps::read(
        text.as_bytes(),
        encoding_rs::UTF_8,
        size,
        GivenConventions { by: Some(By::Columns), from: None, has_size: true },
        |_| {},
    );
    showing(replay.unwrap().unwrap().into_playhead())
}

fn showing(playhead: Playhead) -> Session {
    let mut session = open("");
    session.app = App::new(playhead, None, session.app.settings);
    session
}

impl Checker {
    fn walk(&mut self, session: &mut Session, keys: &str) {
        session.app.settings.locale = self.locale;
        self.check(session);
        let mut keys = keys.chars().peekable();
        while let Some(glyph) = keys.next() {
            let times = if keys.next_if_eq(&'*').is_some() { 100 } else { 1 };
            for _ in 0..times {
                self.check(session.give(key(glyph)).wait());
            }
        }
    }
}
