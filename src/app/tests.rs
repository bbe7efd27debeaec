use std::collections::BTreeSet;

use super::keys::BINDINGS;
use super::*;
use crate::testing::size;

fn app(n: u8) -> App {
    App::new(size(n), Settings::default())
}

fn step(app: &App) -> u64 {
    app.search.position.step()
}

#[test]
fn no_key_has_two_meanings_at_once() {
    let mut app = app(8);
    let mut seen_scopes = Vec::new();
    let routes = [Action::Close, Action::Inspect, Action::Predict];
    for action in routes.into_iter().chain(View::ALL.map(Action::Show)) {
        app.update(action);
        seen_scopes.extend(app.scopes());
        let keys: Vec<Key> =
            bindings(app.scopes()).flat_map(|b| b.keys).map(|&(key, _)| key).collect();
        for (at, key) in keys.iter().enumerate() {
            assert!(!keys[..at].contains(key), "{key:?} twice in {:?}", app.scopes());
            assert!(!matches!(key, Key::Char('[' | '.' | 'a'..='d' | 'A'..='Z')), "{key:?}");
        }
    }
    assert!(BINDINGS.iter().all(|binding| seen_scopes.contains(&binding.scope)));
}

#[test]
fn the_manual_lists_exactly_the_bound_keys() {
    let rows =
        include_str!("../../docs/manual.md").lines().filter(|line| line.starts_with("| <kbd>"));
    let row = |binding: &Binding| {
        let label = binding.label.replace('<', "&lt;").replace('>', "&gt;");
        format!("| <kbd>{label}</kbd> | {} |", binding.help)
    };
    assert_eq!(
        rows.map(str::to_owned).collect::<BTreeSet<_>>(),
        BINDINGS.iter().map(row).collect()
    );
}

#[test]
fn play_pauses_on_each_solution_at_any_speed() {
    for speed in [100.0, 5000.0, 1e9] {
        let mut app = app(8);
        app.playback.speed = Speed::new(speed).unwrap();
        let pauses = [(); 3].map(|()| {
            app.update(Action::TogglePlay);
            while app.playback.is_playing() {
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
    (0..50).for_each(|_| app.update(Action::Speed(Way::Back)));
    app.update(Action::TogglePlay);
    let steps = [(); 8].map(|()| {
        app.tick(Duration::from_millis(500));
        step(&app)
    });
    assert_eq!(steps, [1, 1, 1, 2, 2, 2, 2, 3]);

    (0..50).for_each(|_| app.update(Action::Speed(Way::Forward)));
    app.update(Action::TogglePauseOnSolutions);
    app.tick(Duration::from_millis(500));
    assert_eq!(step(&app), 2503);
    app.tick(Duration::from_millis(500));
    assert_eq!((step(&app), app.until_next_tick()), (4112, None));
}

#[test]
fn play_does_not_race_after_a_sleep_and_ignores_escape() {
    let mut app = app(8);
    app.update(Action::TogglePlay);
    app.update(Action::Close);
    app.tick(Duration::from_secs(3600));
    assert_eq!((step(&app), app.playback.is_playing()), (2, true));
}

#[test]
fn a_jump_made_while_counting_happens_when_the_count_is_done() {
    let mut app = app(12);
    let (release, held) = std::sync::mpsc::channel::<()>();
    app.index = Job::start(size(12), move |progress| {
        held.recv().ok()?;
        Index::build_watched(size(12), progress)
    });
    app.update(Action::Step(Way::Forward));
    app.update(Action::Jump(Jump::Solution(Way::Back)));
    assert_eq!((step(&app), app.progress()), (1, Some(0)));
    release.send(()).unwrap();
    while app.progress().is_some() {
        app.tick(Duration::ZERO);
    }
    assert_eq!(app.search.position.solution_number(), Some(14_200));
}
