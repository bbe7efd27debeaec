//! The few SVG shapes that the figures use.

use std::borrow::Borrow;

use crate::app::QUEEN_SHAPE;
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::puzzle::{Board, Square};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

pub struct Svg {
    markup: String,
    locale: Locale,
}

impl Point {
    pub fn plus(self, x: usize, y: usize) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The top left of `square`, on a board whose top left is here.
    pub fn of_square(self, square: Square, side: usize) -> Self {
        self.plus(side * square.column.offset(), side * square.row.offset())
    }
}

impl Svg {
    pub fn new(width: usize, height: usize, title: &Message, locale: Locale) -> Self {
        let title = escaped(&locale.text(title));
        // Some Chinese characters have other shapes in Japanese fonts, so a viewer is told which.
        let language = match locale {
            Locale::ENGLISH => String::new(),
            _ => format!(" xml:lang=\"{}\"", spelling(&locale)),
        };
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let markup = format!(
            r##"<svg {NAMESPACES} {size} font-family="sans-serif" text-anchor="middle"{language}>
<title>{title}</title>
<defs>{QUEEN_SHAPE}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
"##
        );
        Self { markup, locale }
    }

    pub fn finish(self) -> String {
        self.markup + "</svg>\n"
    }

    /// `paint` holds the attributes for fill and stroke.
    pub fn square(&mut self, Point { x, y }: Point, side: usize, paint: &str) {
        self.add(format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" {paint}/>"#));
    }

    pub fn line(&mut self, from: Point, to: Point, weight: usize) {
        let path = format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
        self.add(format!(r##"<path d="{path}" stroke="#000" stroke-width="{weight}"/>"##));
    }

    /// An X that fills a square, whose top left corner is `at`.
    pub fn cross(&mut self, at: Point, side: usize, weight: usize) {
        self.line(at, at.plus(side, side), weight);
        self.line(at.plus(side, 0), at.plus(0, side), weight);
    }

    /// Text that is centred on `at`, and stands on it.
    pub fn text(&mut self, at: Point, height: usize, text: impl Borrow<Message>) {
        self.add_text(at, height, "", text.borrow());
    }

    /// Text that starts at `at`, and stands on it.
    pub fn label(&mut self, at: Point, height: usize, text: impl Borrow<Message>) {
        self.add_text(at, height, r#" text-anchor="start""#, text.borrow());
    }

    pub fn queen(&mut self, Point { x, y }: Point, side: usize, paint: &str) {
        // The shape is drawn on a square of 100.
        let transform = format!("translate({x} {y}) scale({})", side as f64 / 100.0);
        self.add(format!(r##"<use xlink:href="#queen" transform="{transform}" {paint}/>"##));
    }

    /// A chequered board with its queens and a frame of the given `weight`.
    pub fn small_board(&mut self, at: Point, side: usize, board: &Board, weight: usize) {
        let mut dark_squares = String::new();
        for square in board.size().squares().filter(|square| !square.is_light()) {
            let Point { x, y } = at.of_square(square, side);
            dark_squares += &format!("M{x} {y}h{side}v{side}h-{side}z");
        }
        self.add(format!(r##"<path d="{dark_squares}" fill="#ddd"/>"##));
        for queen in board.queens() {
            self.queen(at.of_square(queen, side), side, "");
        }
        let frame = format!(r##"fill="none" stroke="#000" stroke-width="{weight}""##);
        self.square(at, side * board.size().len(), &frame);
    }

    fn add_text(&mut self, Point { x, y }: Point, height: usize, anchor: &str, text: &Message) {
        let text = escaped(&self.locale.text(text));
        self.add(format!(r#"<text x="{x}" y="{y}" font-size="{height}"{anchor}>{text}</text>"#));
    }

    fn add(&mut self, element: String) {
        self.markup += &(element + "\n");
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let text = Message::verbatim("a < b && </text>");
        let mut svg = Svg::new(9, 9, &text, Locale::of_tag("zh"));
        svg.text(Point { x: 0, y: 0 }, 9, &text);
        let markup = svg.finish();
        let document = roxmltree::Document::parse(&markup).unwrap();
        let texts =
            document.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
        assert_eq!(texts.filter(|&found| found == "a < b && </text>").count(), 2);
    }
}
