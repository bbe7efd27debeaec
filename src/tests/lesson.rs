use super::*;

/// Plays the lesson plan. A command opens the app, and each row's keys must bring up its text.
#[test]
fn the_lesson_runs_as_written() {
    let named = [
        ("Space", " "),
        ("Enter", "\n"),
        ("Tab", "\t"),
        ("Home", "⇱"),
        ("End", "⇲"),
        ("Backspace", "⌫"),
        ("Esc", "⎋"),
    ];
    for (width, height) in [(80, 24), (140, 40)] {
        let (mut session, mut rows) = (None, 0);
        for line in include_str!("../../docs/lesson.md").lines() {
            if line.starts_with("## ") {
                session = None;
            } else if let Some(flags) =
                line.strip_prefix("Open `queens").and_then(|rest| rest.split('`').next())
            {
                session = Some(Session::new(flags, width, height));
            } else if line.starts_with("| `") {
                let session = session.as_mut().expect("each part opens with a command");
                let cells: Vec<&str> =
                    line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
                for name in cells[1].split(' ') {
                    session.press(
                        named.iter().find(|(known, _)| *known == name).map_or(name, |(_, key)| key),
                    );
                    while session.app.playback().is_some_and(|playback| playback.is_playing()) {
                        session.app.tick(Duration::from_millis(500));
                    }
                }
                session.draw().sees(cells[2]);
                rows += 1;
            }
        }
        assert!(rows > 20);
    }
}
