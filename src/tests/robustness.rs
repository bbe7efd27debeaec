use proptest::prelude::*;

use super::*;
use crate::messages::Locale;
use crate::testing::seeded;
use crate::timeline::{Playhead, StepSize, Target};

#[test]
fn every_small_window_draws_a_board_or_asks_for_one_that_does() {
    let screens = [
        (1, "→"),
        (4, "453"),
        (8, "e?"),
        (8, "p"),
        (8, "m"),
        (8, "/→"),
        (10, "42↓g"),
        (9, "\tf"),
        (8, "\t\t\n"),
        (11, "\t\t\t"),
    ];
    for (n, keys) in screens {
        let mut session = open(&format!("-n {n}"));
        let plea = session.press(keys).resize(70, 3).text();
        let asked = plea.split([' ', '×', '.']).filter_map(|word| word.parse::<u16>().ok());
        let [least_width, least_height, ..] = asked.collect::<Vec<_>>()[..] else {
            panic!("{plea}")
        };
        for (width, height) in
            (0..=90).flat_map(|width| (0..=26).map(move |height| (width, height)))
        {
            let text = session.resize(width, height).text();
            assert_eq!(
                text.contains("? help  q quit"),
                width >= least_width && height >= least_height,
                "{text}"
            );
        }
        let text = session.press("⎋").resize(least_width, least_height).text();
        assert!(text.contains("col") || text.contains('▀'), "{text}");
    }
}

#[derive(Clone, Debug)]
enum Deed {
    Key(char),
    Click(u16, u16),
    Drag(u16, u16),
    Wheel(u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn deed() -> impl Strategy<Value = Deed> {
    let keys: Vec<char> =
        "←→→→↑↓↓⇱⇲⇞⌫⎋\n\n\t  +++-0123456789<>?//efghiklmnoprstuvwxyz".chars().collect();
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Deed::Key),
        3 => (0..100u16, 0..40u16).prop_map(|(x, y)| Deed::Click(x, y)),
        1 => (0..100u16, 0..40u16).prop_map(|(x, y)| Deed::Drag(x, y)),
        1 => (0..100u16, 0..40u16).prop_map(|(x, y)| Deed::Wheel(x, y)),
        2 => (0..220u16, 0..70u16).prop_map(|(width, height)| Deed::Resize(width, height)),
        2 => prop_oneof![0..200u64, 0..2000u64].prop_map(Deed::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_input_at_random_sizes_never_panics(
        n in 1..=16u8,
        program in 0..76usize,
        is_ascii: bool,
        is_chinese: bool,
        deeds in prop::collection::vec(deed(), 0..120),
    ) {
        let mut session = open("");
        let language = Default::default();
        let program = [programs::every_program(language), bugs::every_broken_program(language)]
            .concat()[program];
        let n = if program.bug.is_some() { n.clamp(2, 7) } else { n };
        let locale = if is_chinese { Locale::of_tag("zh") } else { Locale::ENGLISH };
        let settings = crate::app::Settings { ascii: is_ascii, locale, ..Default::default() };
        session.app = App::new(Playhead::start(crate::testing::size(n), program), None, settings);
        for deed in deeds {
            // Background jobs are left running, so that input also meets them unfinished.
            match deed {
                Deed::Key(glyph) => _ = session.give(key(glyph)),
                Deed::Click(x, y) => _ = session.give(Input::Click(Position { x, y })),
                Deed::Drag(x, y) => _ = session.give(Input::Drag(Position { x, y })),
                Deed::Wheel(x, y) => {
                    _ = session.give(Input::Wheel(Position { x, y }, Way::Forward))
                }
                Deed::Resize(width, height) => _ = session.resize(width, height),
                Deed::Wait(milliseconds) => {
                    _ = session.app.tick(Duration::from_millis(milliseconds))
                }
            }
            for glyph in session
                .draw()
                .text()
                .chars()
                .filter(|glyph| !glyph.is_ascii() && !cells::is_wide(&glyph.to_string()))
            {
                prop_assert!(
                    !is_ascii
                        && (stand_in(glyph).is_some()
                            || ('▖'..='▟').contains(&glyph)
                            || "▌▐".contains(glyph)),
                    "{glyph}"
                );
            }
            let playhead = &session.app.search.playhead;
            let index = session.app.index.get();
            if let Some(sought) =
                playhead.seek(Target::Step(playhead.step()), index, StepSize::Steps)
            {
                prop_assert_eq!(
                    (sought.queens(), sought.dead_ends()),
                    (playhead.snapped(StepSize::Steps).queens(), playhead.dead_ends())
                );
            }
        }
    }
}
