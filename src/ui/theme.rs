//! Styles, named by role.
//!
//! Colours come from entries 16 to 255 of the palette: RGB garbles some terminals, and the first
//! sixteen differ from one to the next. Brightness carries the lesson in every theme, and a mark
//! repeats whatever a colour says.

use ratatui::style::{Color, Style};

use crate::app::ThemeName;

pub struct Theme {
    pub text: Style,
    pub faint: Style,
    pub rule: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The header and the footer.
    pub bar: Style,
    pub bar_key: Style,

    // What has just happened. The board, the narration and the code share these.
    pub place: Style,
    pub remove: Style,
    pub failure: Style,
    pub solution: Style,
    pub pointer: Style,

    pub queen: Style,
    /// Light squares, then dark.
    pub safe: [Style; 2],
    pub attacked: [Style; 2],
    pub doomed: Style,
    /// Laid over a square, so these set the foreground only.
    pub ray: Style,
    pub link: Style,
    pub tried: Style,
    /// Light squares, dark squares and queens of a miniature, if the theme has colours.
    pub miniature: Option<[Color; 3]>,
}

const fn ink(foreground: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground))
}

const fn on(foreground: u8, background: u8) -> Style {
    ink(foreground).bg(Color::Indexed(background))
}

const DARK: Theme = Theme {
    text: on(255, 233),
    faint: ink(248),
    rule: ink(241),
    accent: ink(220),
    good: ink(84),
    bad: ink(210),
    bar: on(253, 237),
    bar_key: on(220, 237),
    place: on(16, 220),
    remove: on(231, 127),
    failure: on(231, 160),
    solution: on(16, 41),
    pointer: on(16, 51),
    queen: on(231, 20),
    safe: [on(16, 231), on(16, 251)],
    attacked: [on(246, 238), on(246, 236)],
    doomed: on(231, 88),
    ray: ink(178),
    link: ink(203),
    tried: ink(170),
    miniature: Some([Color::Indexed(239), Color::Indexed(237), Color::Indexed(231)]),
};

const LIGHT: Theme = Theme {
    text: on(16, 255),
    faint: ink(240),
    rule: ink(247),
    accent: ink(25),
    good: ink(22),
    bad: ink(124),
    bar: on(16, 252),
    bar_key: on(19, 252),
    queen: on(16, 39),
    safe: [on(16, 231), on(16, 252)],
    attacked: [on(236, 246), on(236, 244)],
    ray: ink(226),
    link: ink(124),
    tried: ink(90),
    miniature: Some([Color::Indexed(253), Color::Indexed(251), Color::Indexed(17)]),
    ..DARK
};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const INVERSE: Style = Style::new().reversed();

const MONO: Theme = Theme {
    text: PLAIN,
    faint: PLAIN,
    rule: PLAIN,
    accent: BOLD,
    good: BOLD,
    bad: BOLD,
    bar: PLAIN,
    bar_key: BOLD,
    place: INVERSE,
    remove: INVERSE,
    failure: INVERSE,
    solution: INVERSE,
    pointer: INVERSE,
    queen: BOLD,
    safe: [INVERSE; 2],
    attacked: [PLAIN; 2],
    doomed: BOLD,
    ray: PLAIN,
    link: BOLD,
    tried: PLAIN,
    miniature: None,
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Mono => &MONO,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.miniature.is_some()
    }
}
