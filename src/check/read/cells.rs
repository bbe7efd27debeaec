//! Cutting a line into rows of squares, before anyone knows which symbol is the queen.

/// More squares than this make no row of any board, even a damaged one.
const WIDEST: usize = 40;
const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// A run of one-character squares with at most three different symbols.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub width: usize,
    /// Characters from the first square to the last. It tells a row from a ruled line.
    pub span: usize,
    /// Each symbol, with a bit for each square that it fills.
    pub symbols: [(char, u64); 3],
}

impl Cells {
    fn new(squares: impl Iterator<Item = (usize, char)>) -> Option<Self> {
        let mut cells = Self { width: 0, span: 0, symbols: [('\0', 0); 3] };
        let mut first = None;
        for (at, glyph) in squares {
            let slot = cells
                .symbols
                .iter_mut()
                .find(|(symbol, places)| *symbol == glyph || *places == 0)?;
            *slot = (glyph, slot.1 | 1 << cells.width);
            cells.span = at + 1 - *first.get_or_insert(at);
            cells.width += 1;
            if cells.width > WIDEST {
                return None;
            }
        }
        first.map(|_| cells)
    }

    pub fn places_of(&self, symbol: char) -> u64 {
        self.symbols.iter().find(|(glyph, _)| *glyph == symbol).map_or(0, |&(_, places)| places)
    }

    pub fn is_uniform(&self) -> bool {
        self.symbols[1].1 == 0
    }

    /// The symbol that appears once and the symbol that fills the rest, if the row is like that.
    pub fn odd_one_out(&self) -> Option<(char, char)> {
        let [one, other, (_, 0)] = self.symbols else { return None };
        match (one.1.count_ones(), other.1.count_ones()) {
            (1, 2..) => Some((one.0, other.0)),
            (2.., 1) => Some((other.0, one.0)),
            _ => None,
        }
    }
}

/// The parts of a line that would each be a row. One that cannot be is `None`.
pub fn rows_in(line: &str) -> impl Iterator<Item = Option<Cells>> {
    let line = without_label(line);
    // A list of rows has more kinds of digit than any grid, and this finds that out quickly.
    let digits = line
        .bytes()
        .filter(u8::is_ascii_digit)
        .fold(0u16, |seen, digit| seen | 1 << (digit - b'0'));
    let line = if digits.count_ones() > 4 { "" } else { line };
    // Squares in boxes, as in `| |q| |` or `[ ][q][ ]`, may be blank.
    let boxes = if line.matches('|').count() >= 3 { Some(line.trim_matches('|')) } else { None };
    let boxes = boxes.or_else(|| {
        line.strip_prefix('[')?
            .strip_suffix(']')
            .filter(|inside| inside.contains("][") || inside.contains("] ["))
    });
    let boxed = boxes.and_then(boxed);
    let line = if boxed.is_some() { "" } else { line };
    // An item of a list is a row if it has several squares, as in `['q...', '..q.']` or
    // `[q..., ..q.]`, and else a square.
    let is_square = |&(_, glyph): &(usize, char)| {
        !matches!(glyph, ' ' | ',' | '\'' | '|')
            && !OPENING.contains(&glyph)
            && !CLOSING.contains(&glyph)
    };
    let has_rows =
        line.split(',').any(|item| item.char_indices().filter(is_square).nth(2).is_some());
    let parts = line.split(move |glyph| CLOSING.contains(&glyph) || has_rows && glyph == ',');
    let parts = parts.map(move |part| part.chars().enumerate().filter(is_square).peekable());
    let rows =
        parts.filter_map(|mut squares| squares.peek().is_some().then(|| Cells::new(squares)));
    rows.chain(boxed.map(Some))
}

fn boxed(inside: &str) -> Option<Cells> {
    let mut is_sound = true;
    let squares = inside.split(['|', ']']).enumerate().map(|(at, square)| {
        let mut glyphs = square.trim_matches([' ', '[']).chars();
        let first = glyphs.next();
        // `___` and `_q_` pad a square with the line that closes it below.
        let glyph =
            glyphs.clone().chain(first).find(|&glyph| glyph != '_').or(first).unwrap_or(' ');
        is_sound &= glyphs.chain(first).filter(|&glyph| glyph != '_').count() <= 1;
        (at, glyph)
    });
    Cells::new(squares).filter(|_| is_sound)
}

/// Drops `row 3:` from the front, and a row's number from either end.
fn without_label(line: &str) -> &str {
    let is_digit = |glyph: char| glyph.is_ascii_digit();
    let line = match line.split_once([':', '=']) {
        Some((label, rest))
            if label.contains(char::is_alphanumeric)
                && !label.contains(OPENING)
                && !rest.is_empty() =>
        {
            rest.trim()
        }
        _ => line,
    };
    let inner = line.trim_matches(is_digit).trim();
    // A digit among squares may be a square itself. It is a label only if a frame follows it,
    // or if the squares have no digits and already have their queen.
    let is_framed = inner.starts_with(['|', '[']) && line.ends_with(['|', ']']);
    let mut symbols = inner.chars().filter(|&glyph| glyph != ' ');
    let has_queen = symbols.next().is_some_and(|first| symbols.any(|glyph| glyph != first));
    if is_framed || has_queen && !inner.contains(is_digit) { inner } else { line }
}
