//! The one table of keys. Dispatch, the footer, the buttons and the help overlay all read it.
//!
//! `[` and the letters A to D stay unbound, because a split arrow sequence arrives as those.
//! So does `.`, which presentation clickers send.

use super::Action::{self, *};
use super::Way::{Back, Forward};
use super::{Direction, Jump as To, Pane, Question, Side};
use crate::puzzle::Symmetry;
use Key::{Char, Control};

/// A key, with letters in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Arrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Backspace,
    Tab,
    BackTab,
    F5,
}

/// A group of keys that are live together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Playback,
    Cursor,
    Search,
    Panes,
    Inspect,
    Predict,
    Solutions,
    Practice,
    Compare,
    Everywhere,
}

pub struct Binding {
    pub scope: Scope,
    /// How the keys are written on screen and in the manual.
    pub label: &'static str,
    /// A word for the footer and for buttons. Without one, only the help lists the keys.
    pub word: &'static str,
    pub help: &'static str,
    pub keys: &'static [(Key, Action)],
}

const LEFT: Key = Key::Arrow(Direction::Left);
const RIGHT: Key = Key::Arrow(Direction::Right);
const UP: Key = Key::Arrow(Direction::Up);
const DOWN: Key = Key::Arrow(Direction::Down);

const fn bind(
    scope: Scope,
    label: &'static str,
    word: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { scope, label, word, help, keys }
}

/// Where a label is one character for each key, the keys come in the label's order, so that a
/// click on either character does the right thing.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Scope::Playback, "Space", "play", "play or pause (also F5)", &[(Char(' '), TogglePlay), (Key::F5, TogglePlay)]),
    bind(Scope::Playback, "←→", "step", "one step (also PgUp PgDn)", &[(LEFT, Step(Back)), (RIGHT, Step(Forward)), (Key::PageUp, Step(Back)), (Key::PageDown, Step(Forward))]),
    bind(Scope::Search, "↑↓", "solutions", "previous or next solution", &[(UP, Jump(To::Solution(Back))), (DOWN, Jump(To::Solution(Forward)))]),
    bind(Scope::Playback, "+-", "speed", "faster or slower", &[(Char('+'), Speed(Forward)), (Char('-'), Speed(Back)), (Char('='), Speed(Forward)), (Char('_'), Speed(Back))]),
    bind(Scope::Playback, "Home End", "", "start or end of the search", &[(Key::Home, Edge(Back)), (Key::End, Edge(Forward))]),
    bind(Scope::Playback, "k", "", "keep playing past solutions", &[(Char('k'), TogglePauseOnSolutions)]),
    bind(Scope::Cursor, "←→↑↓", "move", "move", &[(LEFT, Move(Direction::Left)), (RIGHT, Move(Direction::Right)), (UP, Move(Direction::Up)), (DOWN, Move(Direction::Down))]),

    bind(Scope::Search, "p", "predict", "predict the next step", &[(Char('p'), Predict)]),
    bind(Scope::Search, "t", "tests", "stop at every safety test", &[(Char('t'), ToggleTests)]),
    bind(Scope::Search, "i", "inspect", "inspect a square", &[(Char('i'), Inspect)]),
    bind(Scope::Search, "w e", "", "previous or next dead end", &[(Char('w'), Jump(To::DeadEnd(Back))), (Char('e'), Jump(To::DeadEnd(Forward)))]),
    bind(Scope::Search, "o", "", "step over this subtree", &[(Char('o'), Jump(To::Over))]),
    bind(Scope::Search, "u", "", "step out of this column", &[(Char('u'), Jump(To::Out))]),
    bind(Scope::Search, "g", "", "go to a step", &[(Char('g'), Ask(Question::Step))]),
    bind(Scope::Search, "s", "", "go to a solution", &[(Char('s'), Ask(Question::Solution))]),
    bind(Scope::Search, "Backspace", "", "return from the last jumps", &[(Key::Backspace, Undo)]),

    bind(Scope::Inspect, "i", "done", "stop inspecting (also Esc)", &[(Char('i'), Close), (Key::Enter, Close)]),

    bind(Scope::Predict, "Enter", "answer", "answer with this square", &[(Key::Enter, Confirm)]),
    bind(Scope::Predict, "x", "backtrack", "answer \"backtrack\"", &[(Char('x'), GuessBacktrack), (Key::Backspace, GuessBacktrack)]),
    bind(Scope::Predict, "Space", "reveal", "just reveal (also PgDn)", &[(Char(' '), Reveal), (Key::PageDown, Reveal), (Key::F5, Reveal)]),
    bind(Scope::Predict, "p", "leave", "stop predicting (also Esc)", &[(Char('p'), Close)]),
    bind(Scope::Predict, "PgUp", "", "one step back", &[(Key::PageUp, Step(Back))]),
    bind(Scope::Predict, "r", "", "reset the score", &[(Char('r'), Clear)]),

    bind(Scope::Panes, "1 2", "", "panes: code, arrays", &[(Char('1'), TogglePane(Pane::Code)), (Char('2'), TogglePane(Pane::Arrays))]),
    bind(Scope::Panes, "3 4", "", "panes: call stack, tree", &[(Char('3'), TogglePane(Pane::Stack)), (Char('4'), TogglePane(Pane::Tree))]),
    bind(Scope::Panes, "5 6", "", "panes: levels, solutions", &[(Char('5'), TogglePane(Pane::Levels)), (Char('6'), TogglePane(Pane::Solutions))]),
    bind(Scope::Panes, "0", "", "the board alone", &[(Char('0'), ToggleBoardAlone)]),
    bind(Scope::Panes, "l", "", "C++, Python or Java", &[(Char('l'), NextLanguage)]),

    bind(Scope::Solutions, "r", "rotate", "rotate a quarter turn", &[(Char('r'), Transform(Symmetry::QuarterTurn))]),
    bind(Scope::Solutions, "m", "mirror", "mirror left to right", &[(Char('m'), Transform(Symmetry::LeftRight))]),
    bind(Scope::Solutions, "f", "families", "fold into families", &[(Char('f'), ToggleFamilies)]),
    bind(Scope::Solutions, "Enter", "open", "open it in the search", &[(Key::Enter, OpenInSearch)]),
    bind(Scope::Solutions, "PgUp PgDn", "", "previous or next board", &[(Key::PageUp, Move(Direction::Left)), (Key::PageDown, Move(Direction::Right))]),
    bind(Scope::Solutions, "Home End", "", "first or last board", &[(Key::Home, Edge(Back)), (Key::End, Edge(Forward))]),
    bind(Scope::Solutions, "s", "", "go to a solution", &[(Char('s'), Ask(Question::Solution))]),

    bind(Scope::Practice, "Enter", "place/lift", "place or lift (also Space)", &[(Key::Enter, Confirm), (Char(' '), Confirm)]),
    bind(Scope::Practice, "h", "hint", "give a hint", &[(Char('h'), Hint)]),
    bind(Scope::Practice, "f", "how many fit", "count solutions that fit", &[(Char('f'), ToggleCount)]),
    bind(Scope::Practice, "u", "undo", "undo (also Backspace)", &[(Char('u'), Undo), (Key::Backspace, Undo)]),
    bind(Scope::Practice, "x", "clear", "clear the board", &[(Char('x'), Clear)]),
    bind(Scope::Practice, "o", "open in search", "open it in the search", &[(Char('o'), OpenInSearch)]),

    bind(Scope::Compare, "1 2", "strategies", "next left or right strategy", &[(Char('1'), NextStrategy(Side::Left)), (Char('2'), NextStrategy(Side::Right))]),

    bind(Scope::Everywhere, "Tab", "view", "next view (Shift: previous)", &[(Key::Tab, CycleView(Forward)), (Key::BackTab, CycleView(Back))]),
    bind(Scope::Everywhere, "n", "", "type a board size", &[(Char('n'), Ask(Question::Size))]),
    bind(Scope::Everywhere, "< >", "", "smaller or larger board", &[(Char('<'), Resize(Back)), (Char('>'), Resize(Forward))]),
    bind(Scope::Everywhere, "v", "", "show or hide attacks", &[(Char('v'), ToggleShading)]),
    bind(Scope::Everywhere, "y", "", "theme: dark, light, mono", &[(Char('y'), NextTheme)]),
    bind(Scope::Everywhere, "Esc", "", "close an overlay", &[(Key::Escape, Close)]),
    bind(Scope::Everywhere, "Ctrl-L", "", "repaint the screen", &[(Control('l'), Repaint)]),
    bind(Scope::Everywhere, "Ctrl-Z", "", "suspend", &[(Control('z'), Suspend)]),
    bind(Scope::Everywhere, "?", "help", "this help", &[(Char('?'), Help)]),
    bind(Scope::Everywhere, "q", "quit", "quit (also Ctrl-C)", &[(Char('q'), Quit), (Control('c'), Quit)]),
];

pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(|binding| scopes.contains(&binding.scope))
}

pub fn lookup(scopes: &[Scope], key: Key) -> Option<Action> {
    bindings(scopes)
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}
