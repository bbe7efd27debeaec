use std::time::Duration;

use super::*;
use crate::index::Index;
use crate::program::Bug;
use crate::testing::size;
use crate::timeline::Playhead;

fn app(n: u8) -> App {
    App::new(Playhead::start(size(n), Default::default()), None, Settings::default())
}

fn step(app: &App) -> u64 {
    app.search.playhead.step()
}

fn press(app: &mut App, key: Key) {
    app.update(app.action_for(key).unwrap(), &Capacity::default());
}

/// The bindings of each view and mode.
fn all_modes() -> Vec<Vec<Binding>> {
    let broken = crate::program::Program { bug: Some(Bug::NoUndo), ..Default::default() };
    let mut app = App::new(Playhead::start(size(8), broken), None, Settings::default());
    let route = [
        Key::Escape,
        Key::Char('m'),
        Key::Escape,
        Key::Char('i'),
        Key::Escape,
        Key::Char('p'),
        Key::Tab,
        Key::Tab,
        Key::Tab,
    ];
    let bindings = route.map(|key| {
        press(&mut app, key);
        app.keys().into_iter().flat_map(|group| group.bindings).collect()
    });
    let [recorded, _] = crate::marking::run::tests::playheads();
    let groups = App::new(recorded, None, Settings::default()).keys();
    bindings
        .into_iter()
        .chain([groups.into_iter().flat_map(|group| group.bindings).collect()])
        .collect()
}

#[test]
fn no_key_has_two_meanings_at_once() {
    for bindings in all_modes() {
        let keys: Vec<Key> = bindings.iter().flat_map(|b| &b.keys).map(|&(key, _)| key).collect();
        for (at, key) in keys.iter().enumerate() {
            assert!(!keys[..at].contains(key), "{key:?} twice");
            assert!(!matches!(key, Key::Char('[' | '.' | 'a'..='d' | 'A'..='Z')), "{key:?}");
        }
    }
}

/// The manual has Ctrl-Z, which Windows lacks.
#[cfg(unix)]
#[test]
fn the_manual_lists_exactly_the_bound_keys() {
    use std::collections::BTreeSet;

    let rows =
        include_str!("../../docs/manual.md").lines().filter(|line| line.starts_with("| <kbd>"));
    let row = |binding: &Binding| {
        let label = binding.label.replace('<', "&lt;").replace('>', "&gt;");
        format!("| <kbd>{label}</kbd> | {} |", crate::testing::english(&binding.help))
    };
    let bound: BTreeSet<String> = all_modes().iter().flatten().map(row).collect();
    assert_eq!(rows.map(str::to_owned).collect::<BTreeSet<_>>(), bound);
}

#[test]
fn play_pauses_on_each_solution_at_any_speed() {
    for speed in [100.0, 5000.0, 1e9] {
        let mut app = app(8);
        app.search.playback.speed = Speed::new(speed).unwrap();
        let pauses = [(); 3].map(|()| {
            press(&mut app, Key::Char(' '));
            while app.search.playback.is_playing() {
                app.tick(Duration::from_millis(33));
            }
            step(&app)
        });
        assert_eq!(pauses, [218, 286, 338]);
    }
}

#[test]
fn the_speed_keys_span_half_a_step_to_a_whole_search_a_second() {
    let mut app = app(8);
    (0..50).for_each(|_| press(&mut app, Key::Char('-')));
    press(&mut app, Key::Char(' '));
    let steps = [(); 8].map(|()| {
        app.tick(Duration::from_millis(500));
        step(&app)
    });
    assert_eq!(steps, [1, 1, 1, 2, 2, 2, 2, 3]);

    (0..50).for_each(|_| press(&mut app, Key::Char('+')));
    press(&mut app, Key::Char('k'));
    app.tick(Duration::from_millis(500));
    assert_eq!(step(&app), 2503);
    app.tick(Duration::from_millis(500));
    assert_eq!((step(&app), app.until_next_tick()), (4112, None));
}

#[test]
fn play_does_not_race_after_a_sleep_and_ignores_escape() {
    let mut app = app(8);
    press(&mut app, Key::Char(' '));
    press(&mut app, Key::Escape);
    app.tick(Duration::from_secs(3600));
    assert_eq!((step(&app), app.search.playback.is_playing()), (2, true));
}

/// Where the search stands if `keys` are pressed while 12×12 is being counted.
fn after_counting(keys: &[Key]) -> Playhead {
    let mut app = app(12);
    let gate = std::sync::Arc::new(std::sync::Barrier::new(2));
    let held = gate.clone();
    app.index = Job::start(size(12), move |progress| {
        held.wait();
        Index::build_watched(size(12), progress)
    });
    keys.iter().for_each(|&key| press(&mut app, key));
    assert_eq!(app.progress(), Some(0));
    gate.wait();
    while app.progress().is_some() {
        app.tick(Duration::ZERO);
    }
    app.search.playhead
}

#[test]
fn jumps_made_while_counting_happen_unless_the_user_moves_on() {
    let [up, down, right] = [Direction::Up, Direction::Down, Direction::Right].map(Key::Arrow);
    assert_eq!(after_counting(&[right, up]).solution_number(), Some(14_200));
    assert_eq!(after_counting(&[down, down, down]).solution_number(), Some(3));
    let others = [Key::End, Key::Char('v'), Key::Char('+'), Key::Char('1'), Key::Escape, Key::Tab];
    assert_eq!(after_counting(&others).step(), 2 * 856_188);
    assert_eq!(after_counting(&[Key::Char('g'), Key::Char('7'), Key::Enter]).step(), 7);
    assert_eq!(after_counting(&[Key::End, right]).step(), 1);
}

#[test]
fn play_leaves_a_notice_long_enough_to_be_read_and_no_longer() {
    // The first keeps playing, and the second has paused at a solution before the time is up.
    for n in [8, 4] {
        let mut app = app(n);
        press(&mut app, Key::Char(' '));
        app.tell(msg!(notice_board_alone));
        let mut shown = Duration::ZERO;
        while app.notice().is_some() && shown < Duration::from_secs(60) {
            assert!(app.until_next_tick().is_some());
            app.tick(Duration::from_millis(100));
            shown += Duration::from_millis(100);
        }
        assert!((7..=9).contains(&shown.as_secs()), "{shown:?}");
    }
    let mut paused = app(8);
    paused.tell(msg!(notice_board_alone));
    paused.tick(Duration::from_secs(60));
    assert!(paused.notice().is_some());
}
