//! Styles, named by role.
//!
//! There are few colours, and each has one meaning: gold is now, red is failure, green is solved
//! and blue is the pointer. Brightness carries the lesson, and a mark repeats whatever a colour
//! says. Colours come from entries 16 to 255 of the palette: RGB garbles some terminals, and the
//! first sixteen differ from one to the next.

use ratatui::prelude::*;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType};

use crate::app::ThemeName;
use crate::program::Syntax;
use crate::story::{Emphasis, Ground, Phrase, Piece, Tone};

pub struct Theme {
    pub text: Style,
    pub strong: Style,
    /// Much darker than this, and it vanishes on a projector.
    pub faint: Style,
    pub rule: Style,
    /// Every other item of a list, and the running line.
    pub stripe: Style,
    /// Also the indices of arrays and levels.
    pub keyword: Style,
    literal: Style,
    /// Bars that count safe squares, in the colour of those.
    pub chart: Style,
    /// These two have a style for each [`Tone`].
    inks: [Style; 5],
    tags: [Style; 5],

    /// For each [`Ground`], the light squares and then the dark.
    grounds: [[Style; 2]; 5],
    /// The square under the cursor, if it is open and if it is not.
    cursor: [Style; 2],
    /// For each [`Piece`], its ink on an open square and on any other.
    pieces: [[Style; 2]; 5],
    pub has_colour: bool,
}

const fn ink(foreground: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground))
}

const fn on(foreground: u8, background: u8) -> Style {
    ink(foreground).bg(Color::Indexed(background))
}

const DARK: Theme = Theme {
    text: on(253, 234),
    strong: ink(231).bold(),
    faint: ink(249),
    rule: ink(241),
    stripe: Style::new().bg(Color::Indexed(236)),
    keyword: ink(110),
    literal: ink(182),
    chart: ink(180),
    inks: [ink(231), ink(221), ink(210), ink(114), ink(117)],
    tags: [on(16, 250), on(16, 221), on(16, 203), on(16, 114), on(16, 117)],
    grounds: [
        [on(16, 223), on(16, 180)],
        [on(245, 238), on(244, 236)],
        [on(231, 243), on(231, 242)],
        [on(224, 124), on(224, 88)],
        [on(16, 174), on(16, 174)],
    ],
    cursor: [on(16, 117), on(231, 25)],
    pieces: [
        [ink(16), ink(231)],
        [ink(94), ink(221)],
        [ink(124), ink(203)],
        [ink(160), ink(203)],
        [ink(242), ink(247)],
    ],
    has_colour: true,
};

/// The board keeps its colours, which a bright room needs all the more.
const LIGHT: Theme = Theme {
    text: on(16, 231),
    strong: ink(16).bold(),
    faint: ink(239),
    rule: ink(247),
    stripe: Style::new().bg(Color::Indexed(254)),
    keyword: ink(25),
    literal: ink(90),
    inks: [ink(16), ink(130), ink(160), ink(28), ink(26)],
    ..DARK
};

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const INVERSE: Style = Style::new().reversed();

const MONO: Theme = Theme {
    text: PLAIN,
    strong: BOLD,
    faint: PLAIN,
    rule: PLAIN,
    stripe: PLAIN,
    keyword: PLAIN,
    literal: PLAIN,
    chart: PLAIN,
    inks: [BOLD; 5],
    tags: [INVERSE; 5],
    grounds: [[INVERSE; 2], [PLAIN; 2], [PLAIN; 2], [BOLD; 2], [INVERSE; 2]],
    cursor: [INVERSE, BOLD],
    pieces: [[PLAIN; 2]; 5],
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

    pub fn ink(&self, tone: Tone) -> Style {
        self.inks[tone as usize]
    }

    pub fn tag(&self, tone: Tone) -> Style {
        self.tags[tone as usize]
    }

    pub fn style(&self, emphasis: Emphasis) -> Style {
        match emphasis {
            Emphasis::Plain => Style::new(),
            Emphasis::Faint => self.faint,
            Emphasis::Ink(tone) => self.ink(tone),
            Emphasis::Tag(tone) => self.tag(tone),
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

    pub fn span(&self, phrase: &Phrase) -> Span<'static> {
        Span::styled(phrase.text.clone(), self.style(phrase.emphasis))
    }

    pub fn ground(&self, ground: Ground, is_light: bool, has_cursor: bool) -> Style {
        if has_cursor {
            self.cursor[usize::from(ground != Ground::Open)]
        } else {
            self.grounds[ground as usize][usize::from(!is_light)]
        }
    }

    pub fn piece(&self, piece: Piece, ground: Ground) -> Style {
        self.pieces[piece as usize][usize::from(!matches!(ground, Ground::Open | Ground::Blocked))]
    }

    /// A titled box. Boxes that overlap by one cell join into one panel.
    pub fn section(&self, title: &str) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.rule)
            .merge_borders(MergeStrategy::Fuzzy)
            .title(Line::styled(format!(" {title} "), self.strong))
    }

    /// A quiet remark for the right end of a section's border.
    pub fn note(&self, text: &str) -> Line<'static> {
        let text = if text.is_empty() { String::new() } else { format!(" {text} ") };
        Line::styled(text, self.faint).right_aligned()
    }
}
