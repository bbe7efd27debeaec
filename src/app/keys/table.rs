//! The one table of keys.
//!
//! `[` and the letters A to D stay unbound, because a split arrow sequence arrives as those.
//! So does `.`, which presentation clickers send.

use super::Footer::{Always, ForNow, IfRoom, Never};
use super::Key::{Arrow, Backspace, Char, Control, End, Enter, F5, Home, PageDown, PageUp};
use super::{Binding, Footer, Group, Key};
use crate::app::Direction::{Down, Left, Right, Up};
use crate::app::Way::{Back, Forward};
use crate::app::view::View;
use crate::app::{
    Action, App, AppAction, CompareAction, Direction, GalleryAction, HostAction, Jump, MenuAction,
    Mode, Pane, PlayControl, PracticeAction, Question, QuizAction, SearchAction, Side,
};
use crate::messages::{KeyHelp, KeyWord, Label, Message};
use crate::puzzle::Symmetry;
use crate::timeline::{StepSize, Target};

pub const QUITTING: [Key; 2] = [Char('q'), Control('c')];

/// It does what Tab does, for a page, where Tab moves between the controls.
pub const NEXT_VIEW: char = 'j';

pub fn groups(app: &App, is_in_menu: bool) -> Vec<Group> {
    let is_replay = app.search.playhead.is_students();
    let (core, more) = match (app.view, app.search.mode) {
        _ if is_in_menu => (menu(), vec![]),
        (View::Search, Mode::Watch | Mode::Point(_)) if app.search.playhead.traced().is_some() => {
            let (mut detail, mut panes) = (question(), panes(is_replay));
            // Its failed tests are not known.
            detail.bindings.retain(|binding| binding.help != KeyHelp::Tests);
            panes.bindings.insert(Pane::Output as usize, pane_key(Pane::Output));
            (watch(app), vec![detail, jump(), panes])
        }
        (View::Search, Mode::Watch | Mode::Point(_)) if is_replay => (
            watch(app),
            vec![group(KeyHelp::DetailGroup, [inspect_key()]), jump(), panes(is_replay)],
        ),
        (View::Search, Mode::Watch | Mode::Point(_)) => {
            (watch(app), vec![question(), program(), jump(), panes(is_replay)])
        }
        (View::Search, Mode::Inspect(_)) => (inspect(), vec![panes(is_replay)]),
        (View::Search, Mode::Ask(_) | Mode::Reveal(_)) => (predict(app), vec![]),
        (View::Solutions, _) => (gallery(), vec![]),
        (View::Practice, _) => (practice(app), vec![]),
        (View::Compare, _) => (compare(), vec![]),
    };
    [core, everywhere()].into_iter().chain(more).chain([screen()]).collect()
}

/// `to` nests each of `keys` under the view that it is for.
fn bind<T: Copy>(
    label: &str,
    footer: Footer,
    help: KeyHelp,
    to: impl Fn(T) -> Action,
    keys: &[(Key, T)],
) -> Binding {
    let keys = keys.iter().map(|&(key, action)| (key, to(action))).collect();
    Binding { label: label.to_owned(), help, footer, keys }
}

fn group(title: impl Into<Message>, bindings: impl IntoIterator<Item = Binding>) -> Group {
    Group { title: title.into(), bindings: bindings.into_iter().collect() }
}

fn cursor(to: fn(Direction) -> Action) -> Binding {
    bind(
        "←→↑↓",
        IfRoom(KeyWord::Move),
        KeyHelp::Move,
        to,
        &[Left, Right, Up, Down].map(|way| (Arrow(way), way)),
    )
}

#[rustfmt::skip]
fn play_control(to: fn(PlayControl) -> Action) -> [Binding; 5] {
    use PlayControl::*;
    [
        bind("Space", IfRoom(KeyWord::Play), KeyHelp::Play, to, &[(Char(' '), Toggle), (F5, Toggle)]),
        bind("←→", IfRoom(KeyWord::Step), KeyHelp::Step, to, &[(Arrow(Left), Step(Back)), (Arrow(Right), Step(Forward)), (PageUp, Step(Back)), (PageDown, Step(Forward))]),
        bind("-+", IfRoom(KeyWord::Speed), KeyHelp::Speed, to, &[(Char('-'), Speed(Back)), (Char('+'), Speed(Forward)), (Char('='), Speed(Forward)), (Char('_'), Speed(Back))]),
        bind("Home End", Never, KeyHelp::Edges, to, &edges(Edge)),
        bind("k", Never, KeyHelp::KeepPlaying, to, &[(Char('k'), TogglePauseOnSolutions)]),
    ]
}

/// Some terminals keep Home and End for scrolling.
fn edges<T>(edge: fn(crate::app::Way) -> T) -> [(Key, T); 4] {
    [(Home, Back), (End, Forward), (Control('a'), Back), (Control('e'), Forward)]
        .map(|(key, way)| (key, edge(way)))
}

fn to_play(play_control: PlayControl) -> Action {
    Action::Search(SearchAction::Play(play_control))
}

fn to_jump(jump: Jump) -> Action {
    Action::Search(SearchAction::Jump(jump))
}

#[rustfmt::skip]
fn watch(app: &App) -> Group {
    let [play, step, speed, edge, _] = play_control(to_play);
    let back = if app.search.return_step().is_some() { ForNow(KeyWord::GoBack) } else { Never };
    let wrong = bind("x", IfRoom(KeyWord::WrongStep), KeyHelp::WrongStep, to_jump, &[(Char('x'), Jump::To(Target::FirstWrong))]);
    let word = if app.program().bug.is_some() { KeyWord::FixBug } else { KeyWord::AddBug };
    let toggle_bug = bind("r", IfRoom(word), KeyHelp::ToggleBug, Action::App, &[(Char('r'), AppAction::ToggleBug)]);
    let has_bug = app.program().bug.or(app.last_bug).is_some();
    let bugs = [(has_bug || app.search.playhead.is_students()).then_some(wrong), has_bug.then_some(toggle_bug)];
    group(KeyHelp::WatchGroup, [play, step].into_iter().chain(bugs.into_iter().flatten()).chain([
        bind("↑↓", IfRoom(KeyWord::Solutions), KeyHelp::Solutions, to_jump, &[(Arrow(Up), Jump::Solution(Back)), (Arrow(Down), Jump::Solution(Forward))]),
        bind("Backspace", back, KeyHelp::GoBack, Action::Search, &[(Backspace, SearchAction::Return)]),
        speed,
        edge,
    ]))
}

#[rustfmt::skip]
fn question() -> Group {
    group(KeyHelp::DetailGroup, [
        bind("p", IfRoom(KeyWord::Predict), KeyHelp::Predict, Action::Search, &[(Char('p'), SearchAction::Predict)]),
        bind("t", IfRoom(KeyWord::Tests), KeyHelp::Tests, Action::Search, &[(Char('t'), SearchAction::ToggleStepSize(StepSize::Tests))]),
        bind("f", IfRoom(KeyWord::Lines), KeyHelp::Lines, Action::Search, &[(Char('f'), SearchAction::ToggleStepSize(StepSize::Lines))]),
        inspect_key(),
    ])
}

fn inspect_key() -> Binding {
    bind(
        "i",
        IfRoom(KeyWord::Inspect),
        KeyHelp::Inspect,
        Action::Search,
        &[(Char('i'), SearchAction::Inspect)],
    )
}

#[rustfmt::skip]
fn program() -> Group {
    group(KeyHelp::ProgramGroup, [
        bind("m", IfRoom(KeyWord::Menu), KeyHelp::Menu, Action::App, &[(Char('m'), AppAction::Menu)]),
        bind("z", Never, KeyHelp::Iterative, Action::App, &[(Char('z'), AppAction::ToggleIterative)]),
    ])
}

#[rustfmt::skip]
fn menu() -> Group {
    group(Label::MenuTitle, [
        cursor(|way| Action::Menu(MenuAction::Move(way))),
        bind("Enter", IfRoom(KeyWord::Close), KeyHelp::CloseMenu, Action::App, &[(Enter, AppAction::Close), (Char('m'), AppAction::Close)]),
    ])
}

#[rustfmt::skip]
fn jump() -> Group {
    let [.., keep] = play_control(to_play);
    group(KeyHelp::JumpGroup, [
        bind("w e", Never, KeyHelp::DeadEnds, to_jump, &[(Char('w'), Jump::DeadEnd(Back)), (Char('e'), Jump::DeadEnd(Forward))]),
        bind("o", Never, KeyHelp::StepOver, to_jump, &[(Char('o'), Jump::To(Target::Over))]),
        bind("u", Never, KeyHelp::StepOut, to_jump, &[(Char('u'), Jump::To(Target::Out))]),
        bind("g", Never, KeyHelp::GoToStep, Action::App, &[(Char('g'), AppAction::Ask(Question::Step))]),
        go_to_solution(),
        keep,
    ])
}

fn go_to_solution() -> Binding {
    bind(
        "s",
        Never,
        KeyHelp::GoToSolution,
        Action::App,
        &[(Char('s'), AppAction::Ask(Question::Solution))],
    )
}

fn pane_key(pane: Pane) -> Binding {
    let key = pane.key();
    bind(
        &key.to_string(),
        Never,
        pane.help(),
        Action::App,
        &[(Char(key), AppAction::TogglePane(pane))],
    )
}

#[rustfmt::skip]
fn panes(is_replay: bool) -> Group {
    let each = Pane::all().map(pane_key);
    let alone = bind("0", Never, KeyHelp::BoardAlone, Action::App, &[(Char('0'), AppAction::ToggleBoardAlone)]);
    let language = bind("l", Never, KeyHelp::CodeLanguage, Action::App, &[(Char('l'), AppAction::NextLanguage)]);
    group(KeyHelp::PanesGroup, each.chain([alone]).chain((!is_replay).then_some(language)))
}

#[rustfmt::skip]
fn inspect() -> Group {
    group(KeyHelp::InspectGroup, [
        cursor(|way| Action::Search(SearchAction::Move(way))),
        bind("i", IfRoom(KeyWord::Stop), KeyHelp::StopInspecting, Action::App, &[(Char('i'), AppAction::Close), (Enter, AppAction::Close)]),
    ])
}

#[rustfmt::skip]
fn predict(app: &App) -> Group {
    use QuizAction::*;
    let to = |action| Action::Search(SearchAction::Quiz(action));
    let enter = if matches!(app.search.mode, Mode::Reveal(_)) { KeyWord::Continue } else { KeyWord::Answer };
    group(KeyHelp::PredictGroup, [
        cursor(|way| Action::Search(SearchAction::Move(way))),
        bind("Enter", IfRoom(enter), KeyHelp::Answer, to, &[(Enter, Answer)]),
        bind("x", IfRoom(KeyWord::Backtrack), KeyHelp::AnswerBacktrack, to, &[(Char('x'), Backtrack), (Backspace, Backtrack)]),
        bind("p", IfRoom(KeyWord::Stop), KeyHelp::StopPredicting, Action::App, &[(Char('p'), AppAction::Close)]),
        bind("Space", IfRoom(KeyWord::Reveal), KeyHelp::Reveal, to, &[(Char(' '), Reveal), (PageDown, Reveal), (F5, Reveal)]),
        bind("PgUp", Never, KeyHelp::StepBack, to, &[(PageUp, StepBack)]),
        bind("r", Never, KeyHelp::ResetScore, to, &[(Char('r'), ResetScore)]),
    ])
}

#[rustfmt::skip]
fn gallery() -> Group {
    use GalleryAction::*;
    let to = Action::Gallery;
    group(Label::SolutionsView, [
        cursor(|way| Action::Gallery(Move(way))),
        bind("r", IfRoom(KeyWord::Rotate), KeyHelp::Rotate, to, &[(Char('r'), Transform(Symmetry::QuarterTurn))]),
        bind("m", IfRoom(KeyWord::Mirror), KeyHelp::Mirror, to, &[(Char('m'), Transform(Symmetry::LeftRight))]),
        bind("f", IfRoom(KeyWord::Families), KeyHelp::Families, to, &[(Char('f'), ToggleFamilies)]),
        bind("Enter", IfRoom(KeyWord::Open), KeyHelp::OpenInSearch, to, &[(Enter, Open)]),
        bind("PgUp PgDn", Never, KeyHelp::Boards, to, &[(PageUp, Move(Left)), (PageDown, Move(Right))]),
        bind("Home End", Never, KeyHelp::FirstOrLast, to, &edges(Edge)),
        go_to_solution(),
    ])
}

#[rustfmt::skip]
fn practice(app: &App) -> Group {
    use PracticeAction::*;
    let to = Action::Practice;
    let open = if app.can_open_practice() { IfRoom(KeyWord::OpenInSearch) } else { Never };
    group(Label::PracticeView, [
        cursor(|way| Action::Practice(Move(way))),
        bind("Enter", IfRoom(KeyWord::Place), KeyHelp::Place, to, &[(Enter, Toggle(None)), (Char(' '), Toggle(None))]),
        bind("h", IfRoom(KeyWord::Hint), KeyHelp::Hint, to, &[(Char('h'), Hint)]),
        bind("u", IfRoom(KeyWord::Undo), KeyHelp::Undo, to, &[(Char('u'), Undo), (Backspace, Undo)]),
        bind("x", IfRoom(KeyWord::Clear), KeyHelp::Clear, to, &[(Char('x'), Clear)]),
        bind("f", IfRoom(KeyWord::Count), KeyHelp::Count, to, &[(Char('f'), ToggleCount)]),
        bind("o", open, KeyHelp::OpenInSearch, to, &[(Char('o'), Open)]),
    ])
}

#[rustfmt::skip]
fn compare() -> Group {
    use CompareAction::*;
    let to = |play_control| Action::Compare(Play(play_control));
    let [play, step, speed, _, keep] = play_control(to);
    let [home, end, control_a, control_e] = edges(PlayControl::Edge);
    group(Label::CompareView, [
        play,
        step,
        bind("End", IfRoom(KeyWord::Finish), KeyHelp::Finish, to, &[end, control_e]),
        bind("1 2", IfRoom(KeyWord::Change), KeyHelp::Strategies, Action::Compare, &[(Char('1'), NextStrategy(Side::Left)), (Char('2'), NextStrategy(Side::Right))]),
        speed,
        bind("Home", Never, KeyHelp::Restart, to, &[home, control_a]),
        keep,
    ])
}

#[rustfmt::skip]
pub fn everywhere() -> Group {
    use AppAction::*;
    let to = Action::App;
    group(KeyHelp::EverywhereGroup, [
        bind("Tab", Always(KeyWord::View), KeyHelp::View, to, &[(Key::Tab, CycleView(Forward)), (Key::BackTab, CycleView(Back)), (Char(NEXT_VIEW), CycleView(Forward))]),
        bind("n", Never, KeyHelp::TypeSize, to, &[(Char('n'), Ask(Question::Size))]),
        bind("< >", Never, KeyHelp::Resize, to, &[(Char('<'), Resize(Back)), (Char('>'), Resize(Forward))]),
        bind("?", Always(KeyWord::Help), KeyHelp::Help, to, &[(Char('?'), Help)]),
        bind("q", Always(KeyWord::Quit), KeyHelp::Quit, Action::Host, &QUITTING.map(|key| (key, HostAction::Quit))),
    ])
}

#[rustfmt::skip]
pub fn screen() -> Group {
    let suspend = bind("Ctrl-Z", Never, KeyHelp::Suspend, Action::Host, &[(Control('z'), HostAction::Suspend)]);
    group(KeyHelp::ScreenGroup, [
        bind("v", Never, KeyHelp::Attacks, Action::App, &[(Char('v'), AppAction::ToggleAttacks)]),
        bind("y", Never, KeyHelp::Theme, Action::App, &[(Char('y'), AppAction::NextTheme)]),
        bind("Esc", Never, KeyHelp::Close, Action::App, &[(Key::Escape, AppAction::Close)]),
        bind("Ctrl-L", Never, KeyHelp::Repaint, Action::Host, &[(Control('l'), HostAction::Repaint)]),
        bind("Shift", Never, KeyHelp::Select, Action::Host, &[]),
    ].into_iter().chain(cfg!(unix).then_some(suspend)))
}
