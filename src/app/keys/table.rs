//! The one table of keys. The footer, the help and the buttons of the page all take their words
//! from it.
//!
//! `[` and the letters A to D stay unbound, because a split arrow sequence arrives as those.
//! So does `.`, which presentation clickers send.

use super::Footer::{Always, ForNow, IfRoom, Never, OnButton};
use super::Key::{Arrow, Backspace, Char, Control, End, Enter, F5, Home, PageDown, PageUp};
use super::{Binding, Footer, Group, Key};
use crate::app::Direction::{Down, Left, Right, Up};
use crate::app::Way::{Back, Forward};
use crate::app::search::{Mode, Pane};
use crate::app::{
    Action, App, AppAction, CompareAction, Direction, GalleryAction, HostAction, Jump, MenuAction,
    Pace, PlayControl, Playback, PracticeAction, PredictAction, Question, SearchAction, Side, View,
};
use crate::messages::Message;
use crate::puzzle::Symmetry;
use crate::timeline::{Source, StepSize, Target};

pub const QUITTING: [Key; 2] = [Char('q'), Control('c')];

/// It does what Tab does, for a page, where Tab moves between the controls.
pub const NEXT_VIEW: char = 'j';

pub fn groups(app: &App, is_in_menu: bool) -> Vec<Group> {
    let source = &app.search.playhead.source;
    let (core, more) = match (app.view, app.search.mode) {
        _ if is_in_menu => (menu(), vec![]),
        (View::Search, Mode::Watch | Mode::Point(_)) => match source {
            Source::BuiltIn(_) => {
                (watch(app), vec![detail(app), program(), jump(app), panes(source)])
            }
            _ => (watch(app), vec![detail(app), jump(app), panes(source)]),
        },
        (View::Search, Mode::Inspect(_)) => (inspect(), vec![panes(source)]),
        (View::Search, Mode::Ask(_) | Mode::Reveal(_)) => (predict(app), vec![panes(source)]),
        (View::Solutions, _) => (gallery(app), vec![]),
        (View::Practice, _) => (practice(app), vec![]),
        (View::Compare, _) => (compare(app), vec![]),
    };
    [core, everywhere()].into_iter().chain(more).chain([screen(app)]).collect()
}

/// `to` nests each of `keys` under the view that it is for.
fn bind<T: Copy>(
    label: &str,
    footer: Footer,
    help: Message,
    to: impl Fn(T) -> Action,
    keys: &[(Key, T)],
) -> Binding {
    let keys = keys.iter().map(|&(key, action)| (key, to(action))).collect();
    Binding {
        label: label.to_owned(),
        help,
        help_in_page: None,
        footer,
        other_word: None,
        buttons: Vec::new(),
        is_on: None,
        keys,
    }
}

fn group(title: Message, bindings: impl IntoIterator<Item = Binding>) -> Group {
    Group { title, bindings: bindings.into_iter().collect() }
}

fn cursor(to: fn(Direction) -> Action) -> Binding {
    bind(
        "←→↑↓",
        IfRoom(msg!(key_move)),
        msg!(help_move),
        to,
        &[Left, Right, Up, Down].map(|way| (Arrow(way), way)),
    )
}

#[rustfmt::skip]
fn play_control(playback: &Playback, to: fn(PlayControl) -> Action) -> [Binding; 4] {
    use PlayControl::{Edge, Step, Toggle};
    let pace = |pace| to(PlayControl::Pace(pace));
    let toggle = if playback.is_playing() { msg!(page_pause) } else { msg!(key_play) };
    [
        bind("Space", IfRoom(msg!(key_play)), msg!(help_play), to, &[(Char(' '), Toggle), (F5, Toggle)]).in_page(msg!(help_play_in_page))
            .buttons([toggle]),
        bind("←→", IfRoom(msg!(key_step)), msg!(help_step), to, &[(Arrow(Left), Step(Back)), (Arrow(Right), Step(Forward)), (PageUp, Step(Back)), (PageDown, Step(Forward))])
            .buttons([msg!(page_back), msg!(page_forward)]),
        bind("-+", IfRoom(msg!(key_speed)), msg!(help_speed), pace, &[(Char('-'), Pace::Speed(Back)), (Char('+'), Pace::Speed(Forward)), (Char('='), Pace::Speed(Forward)), (Char('_'), Pace::Speed(Back))]),
        bind("Home End", Never, msg!(help_edges), to, &edges(Edge)).in_page(msg!(help_edges_in_page))
            .buttons([msg!(page_to_start), msg!(page_to_end)]),
    ]
}

/// Some terminals keep Home and End for scrolling.
fn edges<T>(edge: fn(crate::app::Way) -> T) -> [(Key, T); 4] {
    [(Home, Back), (End, Forward), (Control('a'), Back), (Control('e'), Forward)]
        .map(|(key, way)| (key, edge(way)))
}

#[rustfmt::skip]
pub fn watch(app: &App) -> Group {
    let [play, step, speed, edge] = play_control(&app.search.playback, Action::play);
    let back = if app.search.return_step().is_some() { ForNow(msg!(key_go_back)) } else { Never };
    let has_bug = app.program().bug.or(app.last_bug).is_some();
    let to_wrong = if has_bug || app.search.playhead.goes_wrong() { IfRoom(msg!(key_wrong_step)) } else { Never };
    let wrong = bind("x", to_wrong, msg!(help_wrong_step), Action::jump, &[(Char('x'), Jump::To(Target::FirstWrong))]);
    let toggle_bug = bind("r", Never, msg!(help_toggle_bug), Action::App, &[(Char('r'), AppAction::ToggleBug)])
        .alternating(app.program().bug.is_some(), msg!(key_fix_bug), msg!(key_add_bug));
    let bugs = [(has_bug || !app.search.playhead.source.is_trusted()).then_some(wrong), has_bug.then_some(toggle_bug)];
    group(msg!(help_watch_group), [play, step].into_iter().chain(bugs.into_iter().flatten()).chain([
        bind("↑↓", IfRoom(msg!(key_solutions)), msg!(help_solutions), Action::jump, &[(Arrow(Up), Jump::Solution(Back)), (Arrow(Down), Jump::Solution(Forward))])
            .buttons([msg!(page_previous_solution), msg!(page_next_solution)]),
        bind("Backspace", back, msg!(help_go_back), Action::Search, &[(Backspace, SearchAction::Return)]).buttons([msg!(key_go_back)]),
        speed,
        edge,
    ]))
}

#[rustfmt::skip]
pub fn detail(app: &App) -> Group {
    let to = Action::Search;
    let predict = bind("p", IfRoom(msg!(key_predict)), msg!(help_predict), to, &[(Char('p'), SearchAction::StartPredicting)]);
    let tests = bind("t", IfRoom(msg!(key_tests)), msg!(help_tests), to, &[(Char('t'), SearchAction::ToggleStepSize(StepSize::Tests))])
        .switch(app.search.step_size == StepSize::Tests);
    let lines = bind("f", IfRoom(msg!(key_lines)), msg!(help_lines), to, &[(Char('f'), SearchAction::ToggleStepSize(StepSize::Lines))])
        .switch(app.search.step_size == StepSize::Lines);
    let inspect = bind("i", IfRoom(msg!(key_inspect)), msg!(help_inspect), to, &[(Char('i'), SearchAction::Inspect)]);
    let source = &app.search.playhead.source;
    group(msg!(help_detail_group), match source {
        Source::BuiltIn(_) => vec![predict, tests, lines, inspect],
        Source::Traced(_) if source.has_tests() => vec![predict, tests, lines, inspect],
        Source::Traced(_) => vec![predict, lines, inspect],
        Source::Printed { .. } => vec![inspect],
    })
}

#[rustfmt::skip]
fn program() -> Group {
    group(msg!(help_program_group), [
        bind("m", IfRoom(msg!(key_menu)), msg!(help_menu), Action::App, &[(Char('m'), AppAction::Menu)]),
        bind("z", Never, msg!(help_iterative), Action::App, &[(Char('z'), AppAction::ToggleIterative)]),
    ])
}

#[rustfmt::skip]
fn menu() -> Group {
    group(msg!(menu_title), [
        cursor(|way| Action::Menu(MenuAction::Move(way))),
        bind("Enter", IfRoom(msg!(key_close)), msg!(help_close_menu), Action::App, &[(Enter, AppAction::Close), (Char('m'), AppAction::Close)]),
    ])
}

#[rustfmt::skip]
fn jump(app: &App) -> Group {
    group(msg!(help_jump_group), [
        bind("w e", Never, msg!(help_dead_ends), Action::jump, &[(Char('w'), Jump::DeadEnd(Back)), (Char('e'), Jump::DeadEnd(Forward))])
            .buttons([msg!(page_previous_dead_end), msg!(page_next_dead_end)]),
        bind("o", Never, msg!(help_step_over), Action::jump, &[(Char('o'), Jump::To(Target::Over))]),
        bind("u", Never, msg!(help_step_out), Action::jump, &[(Char('u'), Jump::To(Target::Out))]),
        bind("g", Never, msg!(help_go_to_step), Action::App, &[(Char('g'), AppAction::Ask(Question::Step))]),
        go_to_solution(),
        bind("k", Never, msg!(help_keep_playing), Action::play, &[(Char('k'), PlayControl::Pace(Pace::TogglePauseOnSolutions))])
            .switch(app.search.playback.passes_solutions),
    ])
}

fn go_to_solution() -> Binding {
    bind(
        "s",
        Never,
        msg!(help_go_to_solution),
        Action::App,
        &[(Char('s'), AppAction::Ask(Question::Solution))],
    )
}

#[rustfmt::skip]
fn panes(source: &Source) -> Group {
    let key_of = |pane: Pane| bind(&pane.key().to_string(), Never, pane.help(), Action::App, &[(Char(pane.key()), AppAction::TogglePane(pane))]);
    let alone = bind("0", Never, msg!(help_board_alone), Action::App, &[(Char('0'), AppAction::ToggleBoardAlone)]);
    let language = bind("l", Never, msg!(help_code_language), Action::App, &[(Char('l'), AppAction::NextLanguage)]);
    group(msg!(help_panes_group), Pane::all().map(key_of).chain(match source {
        Source::BuiltIn(_) => vec![alone, language],
        Source::Traced(_) => vec![key_of(Pane::Output), alone],
        Source::Printed { .. } => vec![alone],
    }))
}

#[rustfmt::skip]
fn inspect() -> Group {
    group(msg!(help_inspect_group), [
        cursor(|way| Action::Search(SearchAction::Move(way))),
        bind("i", IfRoom(msg!(key_stop)), msg!(help_stop_inspecting), Action::App, &[(Char('i'), AppAction::Close), (Enter, AppAction::Close)]),
    ])
}

#[rustfmt::skip]
fn predict(app: &App) -> Group {
    use PredictAction::*;
    let to = Action::predict;
    let is_revealed = matches!(app.search.mode, Mode::Reveal(_));
    group(msg!(help_predict_group), [
        cursor(|way| Action::Search(SearchAction::Move(way))),
        bind("Enter", Never, msg!(help_answer), to, &[(Enter, Answer)]).alternating(is_revealed, msg!(key_continue), msg!(key_answer)),
        bind("x", IfRoom(msg!(key_backtrack)), msg!(help_answer_backtrack), to, &[(Char('x'), Backtrack), (Backspace, Backtrack)]),
        bind("p", IfRoom(msg!(key_stop)), msg!(help_stop_predicting), Action::App, &[(Char('p'), AppAction::Close)]),
        bind("Space", IfRoom(msg!(key_reveal)), msg!(help_reveal), to, &[(Char(' '), Reveal), (PageDown, Reveal), (F5, Reveal)]),
        bind("PgUp", OnButton(msg!(page_back)), msg!(help_step_back), to, &[(PageUp, StepBack)]),
        bind("r", OnButton(msg!(page_reset_score)), msg!(help_reset_score), to, &[(Char('r'), ResetScore)]),
    ])
}

#[rustfmt::skip]
fn gallery(app: &App) -> Group {
    use GalleryAction::*;
    let to = Action::Gallery;
    group(msg!(header_solutions_view), [
        cursor(|way| Action::Gallery(Move(way))).buttons([msg!(page_previous_board), msg!(page_next_board)]),
        bind("r", IfRoom(msg!(key_rotate)), msg!(help_rotate), to, &[(Char('r'), Transform(Symmetry::QuarterTurn))]),
        bind("m", IfRoom(msg!(key_mirror)), msg!(help_mirror), to, &[(Char('m'), Transform(Symmetry::LeftRight))]),
        bind("f", IfRoom(msg!(key_families)), msg!(help_families), to, &[(Char('f'), ToggleFamilies)])
            .switch(app.gallery.is_folded),
        bind("Enter", IfRoom(msg!(key_open)), msg!(help_open_in_search), to, &[(Enter, Open)]),
        bind("PgUp PgDn", Never, msg!(help_boards), to, &[(PageUp, Move(Left)), (PageDown, Move(Right))]),
        bind("Home End", Never, msg!(help_first_or_last), to, &edges(Edge)).in_page(msg!(help_first_or_last_in_page))
            .buttons([msg!(page_to_start), msg!(page_to_end)]),
        go_to_solution(),
    ])
}

#[rustfmt::skip]
fn practice(app: &App) -> Group {
    use PracticeAction::*;
    let to = Action::Practice;
    let open = if app.can_open_practice() { IfRoom(msg!(key_open_in_search)) } else { Never };
    group(msg!(header_practice_view), [
        cursor(|way| Action::Practice(Move(way))),
        bind("Enter", IfRoom(msg!(key_place)), msg!(help_place), to, &[(Enter, Toggle(None)), (Char(' '), Toggle(None))]),
        bind("h", IfRoom(msg!(key_hint)), msg!(help_hint), to, &[(Char('h'), Hint)]),
        bind("u", IfRoom(msg!(key_undo)), msg!(help_undo), to, &[(Char('u'), Undo), (Backspace, Undo)]),
        bind("x", IfRoom(msg!(key_clear)), msg!(help_clear), to, &[(Char('x'), Clear)]),
        bind("f", IfRoom(msg!(key_count)), msg!(help_count), to, &[(Char('f'), ToggleCount)]),
        bind("o", open, msg!(help_open_in_search), to, &[(Char('o'), Open)]).buttons([msg!(key_open)]),
    ])
}

#[rustfmt::skip]
fn compare(app: &App) -> Group {
    use CompareAction::*;
    let to = Action::race;
    let [play, step, speed, _] = play_control(&app.compare.playback, to);
    let [home, end, control_a, control_e] = edges(PlayControl::Edge);
    group(msg!(header_compare_view), [
        play,
        step,
        bind("End", IfRoom(msg!(key_finish)), msg!(help_finish), to, &[end, control_e]).in_page(msg!(help_finish_in_page)),
        bind("1 2", IfRoom(msg!(key_change)), msg!(help_strategies), Action::Compare, &[(Char('1'), NextStrategy(Side::Left)), (Char('2'), NextStrategy(Side::Right))]),
        speed,
        bind("Home", OnButton(msg!(page_restart)), msg!(help_restart), to, &[home, control_a]).in_page(msg!(help_restart_in_page)),
    ])
}

#[rustfmt::skip]
pub fn everywhere() -> Group {
    use AppAction::*;
    let to = Action::App;
    group(msg!(help_everywhere_group), [
        bind("Tab", Always(msg!(key_view)), msg!(help_view), to, &[(Key::Tab, CycleView(Forward)), (Key::BackTab, CycleView(Back)), (Char(NEXT_VIEW), CycleView(Forward))]).in_page(msg!(help_view_in_page)),
        bind("n", Never, msg!(help_type_size), to, &[(Char('n'), Ask(Question::Size))]),
        bind("< >", Never, msg!(help_resize), to, &[(Char('<'), Resize(Back)), (Char('>'), Resize(Forward))]),
        bind("?", Always(msg!(key_help)), msg!(help_help), to, &[(Char('?'), Help)]),
        bind("q", Always(msg!(key_quit)), msg!(help_quit), Action::Host, &QUITTING.map(|key| (key, HostAction::Quit))),
    ])
}

#[rustfmt::skip]
pub fn screen(app: &App) -> Group {
    let suspend = bind("Ctrl-Z", Never, msg!(help_suspend), Action::Host, &[(Control('z'), HostAction::Suspend)]);
    group(msg!(help_screen_group), [
        bind("v", OnButton(msg!(page_attacks)), msg!(help_attacks), Action::App, &[(Char('v'), AppAction::ToggleAttacks)])
            .switch(!app.settings.hides_attacks),
        bind("y", Never, msg!(help_theme, name = app.settings.theme.name()), Action::App, &[(Char('y'), AppAction::NextTheme)]),
        bind("Esc", Never, msg!(help_close), Action::App, &[(Key::Escape, AppAction::Close)]),
        bind("Ctrl-L", Never, msg!(help_repaint), Action::Host, &[(Control('l'), HostAction::Repaint)]),
        bind("Shift", Never, msg!(help_select), Action::Host, &[]),
    ].into_iter().chain(cfg!(unix).then_some(suspend)))
}
