//! What a browser's tab keeps through a reload, and a link does not hold. It is written as an
//! address is: `4=(2,1)&8=(1,1)(3,2)&no-letter-keys`.

use itertools::Itertools;

use crate::app::App;
use crate::program::Program;
use crate::puzzle::Size;

const NO_LETTER_KEYS: &str = "no-letter-keys";

fn sizes(app: &App) -> impl Iterator<Item = Size> + use<> {
    (1..=app.settings.host.largest_n()).filter_map(Size::new)
}

/// The practice board of each size, and the switch for letter keys.
pub fn write(app: &App, uses_letter_keys: bool) -> String {
    let mut parts = Vec::new();
    for size in sizes(app).filter(|&size| !app.practice_queens(size).is_empty()) {
        let mut pairs =
            app.practice_queens(size).iter().map(|&queen| Program::default().pair(queen));
        parts.push(format!("{}={}", size.n(), pairs.join("")));
    }
    if !uses_letter_keys {
        parts.push(NO_LETTER_KEYS.to_owned());
    }
    parts.join("&")
}

/// A board that the link has filled stays as it is.
pub fn restore_boards(app: &mut App, state: &str) {
    for (name, pairs) in form_urlencoded::parse(state.as_bytes()) {
        if let Some(size) = sizes(app).find(|size| size.n().to_string() == name)
            && let Ok(queens) = Program::default().read_pairs(size, &pairs)
            && app.practice_queens(size).is_empty()
        {
            app.set_practice_queens(size, &queens);
        }
    }
}

pub fn uses_letter_keys(state: &str) -> bool {
    !state.split('&').contains(&NO_LETTER_KEYS)
}
