//! Styles, named by role.
//!
//! There are few colours, and each has one meaning: gold is now, red is failure, green is solved
//! and blue is the pointer. Brightness carries the lesson, and a mark repeats whatever a colour
//! says. Colours come from entries 16 to 255 of the palette: RGB garbles some terminals, and the
//! first sixteen differ from one to the next.

use ratatui::prelude::*;

use crate::app::{Emphasis, QueenState, SquareState, ThemeName, Tone};
use crate::program::Syntax;

pub struct Theme {
    pub text: Style,
    pub strong: Style,
    /// The name of a key, set apart from the word beside it.
    pub key: Style,
    /// Much darker than this, and it vanishes on a projector.
    pub faint: Style,
    pub border: Style,
    /// Every other item of a list, and the running line.
    pub stripe: Style,
    /// Also the indices of arrays and levels.
    pub keyword: Style,
    literal: Style,
    /// Bars that count safe squares, in the colour of those.
    pub chart: Style,
    /// These two have a style for each [`Tone`].
    foregrounds: [Style; 5],
    highlights: [Style; 5],

    /// For each [`SquareState`], the light squares and then the dark.
    grounds: [[Style; 2]; 6],
    /// The square under the cursor, if it is open and if it is not.
    cursor: [Style; 2],
    /// For each [`QueenState`], its ink on a bright square and on a dark one.
    pieces: [[Style; 2]; 6],
    /// The colour of a number on a queen, which stands on a bright square or on a dark one.
    on_pieces: [Color; 2],
    /// A small board that is not the selected one: its light squares, its dark ones and its queens.
    pub muted_board: [Color; 3],
    pub has_colour: bool,
}

const fn foreground(color: u8) -> Style {
    Style::new().fg(Color::Indexed(color))
}

const fn on(text: u8, background: u8) -> Style {
    foreground(text).bg(Color::Indexed(background))
}

const DARK: Theme = Theme {
    text: on(253, 234),
    strong: foreground(231).bold(),
    key: on(231, 239).bold(),
    faint: foreground(249),
    border: foreground(241),
    stripe: Style::new().bg(Color::Indexed(236)),
    keyword: foreground(110),
    literal: foreground(182),
    chart: foreground(180),
    foregrounds: [
        foreground(231),
        foreground(221),
        foreground(210),
        foreground(114),
        foreground(117),
    ],
    highlights: [on(16, 250), on(16, 221), on(16, 203), on(16, 114), on(16, 117)],
    grounds: [
        [on(16, 223), on(16, 180)],
        [on(245, 238), on(244, 236)],
        [on(231, 243), on(231, 242)],
        [on(224, 124), on(224, 88)],
        [on(16, 174), on(16, 174)],
        [on(16, 220), on(16, 220)],
    ],
    cursor: [on(16, 117), on(231, 25)],
    pieces: [
        [foreground(16), foreground(231)],
        [foreground(94), foreground(221)],
        [foreground(124), foreground(203)],
        [foreground(160), foreground(203)],
        [foreground(242), foreground(247)],
        [foreground(94), foreground(221)],
    ],
    on_pieces: [Color::Indexed(231), Color::Indexed(16)],
    muted_board: [Color::Indexed(238), Color::Indexed(236), Color::Indexed(231)],
    has_colour: true,
};

/// In a bright room, dark colours look alike on a projector. So the squares are light, and the
/// queens are dark.
const LIGHT: Theme = Theme {
    text: on(16, 231),
    strong: foreground(16).bold(),
    key: on(16, 252).bold(),
    faint: foreground(239),
    border: foreground(247),
    stripe: Style::new().bg(Color::Indexed(254)),
    keyword: foreground(25),
    literal: foreground(90),
    // A bar has its count on it in white, which needs a darker colour than a safe square's.
    chart: foreground(94),
    foregrounds: [foreground(16), foreground(130), foreground(160), foreground(28), foreground(26)],
    grounds: [
        [on(16, 230), on(16, 223)],
        [on(238, 248), on(238, 247)],
        [on(16, 246), on(16, 246)],
        [on(16, 204), on(16, 203)],
        [on(16, 218), on(16, 218)],
        [on(16, 220), on(16, 220)],
    ],
    cursor: [on(16, 117), on(16, 75)],
    pieces: [
        [foreground(16); 2],
        [foreground(130); 2],
        [foreground(124); 2],
        [foreground(160), foreground(124)],
        [foreground(242), foreground(240)],
        [foreground(130); 2],
    ],
    on_pieces: [Color::Indexed(231); 2],
    muted_board: [Color::Indexed(253), Color::Indexed(250), Color::Indexed(16)],
    ..DARK
};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const INVERSE: Style = Style::new().reversed();

const MONO: Theme = Theme {
    text: PLAIN,
    strong: BOLD,
    key: BOLD.underlined(),
    faint: PLAIN,
    border: PLAIN,
    stripe: PLAIN,
    keyword: PLAIN,
    literal: PLAIN,
    chart: PLAIN,
    foregrounds: [BOLD; 5],
    highlights: [INVERSE; 5],
    grounds: [[INVERSE; 2], [PLAIN; 2], [PLAIN; 2], [BOLD; 2], [INVERSE; 2], [BOLD; 2]],
    cursor: [INVERSE, BOLD],
    pieces: [[PLAIN; 2]; 6],
    on_pieces: [Color::Reset; 2],
    muted_board: [Color::Reset; 3],
    has_colour: false,
};

impl Theme {
    pub fn named(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::Mono => &MONO,
        }
    }

    pub fn foreground(&self, tone: Tone) -> Style {
        self.foregrounds[tone as usize]
    }

    pub fn highlight(&self, tone: Tone) -> Style {
        self.highlights[tone as usize]
    }

    pub fn style(&self, emphasis: Emphasis) -> Style {
        match emphasis {
            Emphasis::Plain => Style::new(),
            Emphasis::Faint => self.faint,
            Emphasis::Foreground(tone) => self.foreground(tone),
            Emphasis::Highlight(tone) => self.highlight(tone),
        }
    }

    pub fn syntax(&self, syntax: Syntax) -> Style {
        match syntax {
            Syntax::Plain => Style::new(),
            Syntax::Keyword => self.keyword,
            Syntax::Literal => self.literal,
            Syntax::Comment => self.faint,
            Syntax::Function => self.strong,
        }
    }

    pub fn ground(&self, ground: SquareState, is_light: bool, has_cursor: bool) -> Style {
        if has_cursor {
            self.cursor[usize::from(ground != SquareState::Open)]
        } else {
            self.grounds[ground as usize][usize::from(!is_light)]
        }
    }

    pub fn piece(&self, piece: QueenState, ground: SquareState) -> Style {
        self.pieces[piece as usize][usize::from(!is_bright(ground))]
    }

    /// Swaps the ink and the ground of a square. With no colour, a safe one is reversed already.
    pub fn inverse(&self, ground: SquareState) -> Style {
        let is_reversed = !self.has_colour && ground == SquareState::Open;
        if is_reversed { PLAIN.not_reversed() } else { INVERSE }
    }

    /// For text on the body of a queen.
    pub fn on_piece(&self, piece: QueenState, ground: SquareState) -> Style {
        let text = self.on_pieces[usize::from(!is_bright(ground))];
        self.piece(piece, ground).bg(text).patch(self.inverse(ground))
    }
}

fn is_bright(ground: SquareState) -> bool {
    matches!(ground, SquareState::Open | SquareState::Blocked | SquareState::Examined)
}
