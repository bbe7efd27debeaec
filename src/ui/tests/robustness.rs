use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn every_small_window_draws() {
    for (n, keys) in [
        (1, "→"),
        (4, "453"),
        (8, "e?"),
        (8, "p"),
        (10, "45↓g"),
        (9, "\tf"),
        (8, "\t\t\n"),
        (8, "\t\t\t"),
    ] {
        let mut session = Session::new(n, 0, 0);
        session.press(keys);
        for (width, height) in
            (0..=90).flat_map(|width| (0..=26).map(move |height| (width, height)))
        {
            session.buffer.resize(Rect::new(0, 0, width, height));
            let (least_width, least_height) = least_window(&session.draw().app);
            assert_eq!(
                session.drawn.targets.is_empty(),
                width < least_width || height < least_height
            );
        }
    }
}

#[derive(Clone, Debug)]
enum Input {
    Key(char),
    Click(u16, u16),
    Wheel(u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn input() -> impl Strategy<Value = Input> {
    let keys: Vec<char> =
        "←→→→↑↓↓⇱⇲⇞⌫⎋\n\n\t  +++-0123456789<>?efghiklmnoprstuvwxy".chars().collect();
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Input::Key),
        3 => (0..100u16, 0..40u16).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (0..100u16, 0..40u16).prop_map(|(x, y)| Input::Wheel(x, y)),
        2 => (0..220u16, 0..70u16).prop_map(|(width, height)| Input::Resize(width, height)),
        2 => (0..2000u64).prop_map(Input::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn random_input_at_random_sizes_never_panics(n in 1..=16u8, inputs in prop::collection::vec(input(), 0..120)) {
        let app = App::new(size(n), Settings::default());
        let mut session = Session { app, buffer: Buffer::empty(Rect::new(0, 0, 80, 24)), drawn: Drawn::default() };
        for input in inputs {
            let action = match input {
                Input::Key(glyph) => session.app.action_for(key(glyph)),
                Input::Click(x, y) => session.drawn.click(Position { x, y }),
                Input::Wheel(x, y) => session.drawn.wheel(Position { x, y }, Way::Forward),
                Input::Resize(width, height) => {
                    session.buffer.resize(Rect::new(0, 0, width, height));
                    None
                }
                Input::Wait(milliseconds) => {
                    session.app.tick(Duration::from_millis(milliseconds));
                    None
                }
            };
            // Background jobs are left running, so that input also meets them unfinished.
            action.into_iter().for_each(|action| session.app.update(action));
            let app = &session.draw().app;
            let position = &app.search.position;
            if let Some(sought) = app.index.get().and_then(|index| index.at_step(position.step())) {
                prop_assert_eq!(sought.counts(), position.counts());
            }
        }
    }
}
