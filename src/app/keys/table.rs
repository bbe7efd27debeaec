//! The one table of keys. The footer, the help and the buttons of the page all take their words
//! from it.
//!
//! `[` and the letters A to D stay unbound, because a split arrow sequence arrives as those.
//! So does `.`, which presentation clickers send.

use super::Footer::{Always, ForNow, IfRoom, Never, OnButton};
use super::Key::{Arrow, Backspace, Char, Control, End, Enter, F5, Home, PageDown, PageUp};
use super::{Binding, Group, Key};
use crate::app::Direction::{Down, Left, Right, Up};
use crate::app::Way::{Back, Forward};
use crate::app::search::{Mode, Pane};
use crate::app::{
    Action, App, AppAction, CompareAction, Direction, GalleryAction, HostAction, Jump, MenuAction,
    Pace, PlayControl, Playback, PracticeAction, PredictAction, Question, Search, SearchAction,
    Side, View, Way,
};
use crate::messages::Message;
use crate::puzzle::Symmetry;
use crate::timeline::{Remark, Source, StepSize, Target};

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
        (View::Search, Mode::Inspect(_)) => (inspect(app), vec![panes(source)]),
        (View::Search, Mode::Ask(_) | Mode::Reveal(_)) => (predict(app), vec![panes(source)]),
        (View::Solutions, _) => (gallery(app), vec![]),
        (View::Practice, _) => (practice(app), vec![]),
        (View::Compare, _) => (compare(app), vec![]),
    };
    [core, everywhere()].into_iter().chain(more).chain([screen(app)]).collect()
}

/// `to` turns each of `keys` into an action, as `Action::Gallery` does.
fn bind<T: Copy>(
    label: &str,
    help: Message,
    to: impl Fn(T) -> Action,
    keys: &[(Key, T)],
) -> Binding {
    Binding::new(label, help, keys.iter().map(|&(key, action)| (key, to(action))).collect())
}

/// One key, which is its own label.
fn key(glyph: char, help: Message, action: Action) -> Binding {
    Binding::new(&glyph.to_string(), help, vec![(Char(glyph), action)])
}

fn group(title: Message, bindings: impl IntoIterator<Item = Binding>) -> Group {
    Group { title, bindings: bindings.into_iter().collect() }
}

fn cursor(to: fn(Direction) -> Action) -> Binding {
    let arrows = [Left, Right, Up, Down].map(|way| (Arrow(way), way));
    bind("←→↑↓", msg!(help_move), to, &arrows).footer(msg!(key_move))
}

fn play_control(playback: &Playback, to: fn(PlayControl) -> Action) -> [Binding; 4] {
    use PlayControl::{Edge, Step, Toggle};
    let toggle = if playback.is_playing() { msg!(page_pause) } else { msg!(key_play) };
    let steps = [(Arrow(Left), Back), (Arrow(Right), Forward), (PageUp, Back), (PageDown, Forward)];
    let speeds = [(Char('-'), Back), (Char('+'), Forward), (Char('='), Forward), (Char('_'), Back)];
    [
        bind("Space", msg!(help_play), to, &[(Char(' '), Toggle), (F5, Toggle)])
            .footer(msg!(key_play))
            .in_page(msg!(help_play_in_page))
            .buttons([toggle]),
        bind("←→", msg!(help_step), |way| to(Step(way)), &steps)
            .footer(msg!(key_step))
            .buttons([msg!(page_back), msg!(page_forward)]),
        bind("-+", msg!(help_speed), |way| to(PlayControl::Pace(Pace::Speed(way))), &speeds)
            .footer(msg!(key_speed)),
        bind("Home End", msg!(help_edges), to, &edges(Edge))
            .in_page(msg!(help_edges_in_page))
            .buttons([msg!(page_to_start), msg!(page_to_end)]),
    ]
}

/// Some terminals keep Home and End for scrolling.
fn edges<T>(edge: fn(Way) -> T) -> [(Key, T); 4] {
    [(Home, Back), (End, Forward), (Control('a'), Back), (Control('e'), Forward)]
        .map(|(key, way)| (key, edge(way)))
}

pub fn watch(app: &App) -> Group {
    let Search { playhead, playback, .. } = &app.search;
    let [play, step, speed, edge] = play_control(playback, Action::play);
    let mut bindings = vec![play, step];
    let has_bug = app.program().bug.or(app.last_bug).is_some();
    if has_bug || !playhead.source.is_trusted() {
        let wrong = key('x', msg!(help_wrong_step), Action::go_to(Target::FirstWrong));
        bindings.push(match app.search.next_remark() {
            Some(Remark::Warning { .. }) => wrong.footer(msg!(key_warning)),
            Some(Remark::Note(_)) => wrong.footer(msg!(key_note)),
            None if has_bug || playhead.goes_wrong() => wrong.footer(msg!(key_wrong_step)),
            None => wrong,
        });
    }
    if has_bug {
        let toggle = key('r', msg!(help_toggle_bug), Action::App(AppAction::ToggleBug));
        let is_broken = app.program().bug.is_some();
        bindings.push(toggle.alternating(is_broken, msg!(key_fix_bug), msg!(key_add_bug)));
    }
    let solutions = [(Arrow(Up), Jump::Solution(Back)), (Arrow(Down), Jump::Solution(Forward))];
    let back = if app.search.return_step().is_some() { ForNow(msg!(key_go_back)) } else { Never };
    bindings.extend([
        bind("↑↓", msg!(help_solutions), Action::jump, &solutions)
            .footer(msg!(key_solutions))
            .buttons([msg!(page_previous_solution), msg!(page_next_solution)]),
        bind("Backspace", msg!(help_go_back), Action::Search, &[(Backspace, SearchAction::Return)])
            .listed(back)
            .buttons([msg!(key_go_back)]),
        speed,
        edge,
    ]);
    group(msg!(help_watch_group), bindings)
}

pub fn detail(app: &App) -> Group {
    let predict = key('p', msg!(help_predict), Action::Search(SearchAction::StartPredicting))
        .footer(msg!(key_predict));
    let tests = key('t', msg!(help_tests), Action::stop_at(StepSize::Tests))
        .footer(msg!(key_tests))
        .switch(app.search.step_size == StepSize::Tests);
    let lines = key('f', msg!(help_lines), Action::stop_at(StepSize::Lines))
        .footer(msg!(key_lines))
        .switch(app.search.step_size == StepSize::Lines);
    let inspect = key('i', msg!(help_inspect), Action::Search(SearchAction::Inspect))
        .footer(msg!(key_inspect));
    let bindings = match &app.search.playhead.source {
        Source::Printed { .. } => vec![diagonals(app), inspect],
        source if source.has_tests() => vec![predict, tests, lines, diagonals(app), inspect],
        _ => vec![predict, lines, diagonals(app), inspect],
    };
    group(msg!(help_detail_group), bindings)
}

fn diagonals(app: &App) -> Binding {
    key('/', msg!(help_diagonals), Action::App(AppAction::NextDiagonals))
        .footer(msg!(key_diagonals))
        .switch(app.search.diagonals.is_some())
}

fn program() -> Group {
    let bindings = [
        key('m', msg!(help_menu), Action::App(AppAction::Menu)).footer(msg!(key_menu)),
        key('z', msg!(help_iterative), Action::App(AppAction::ToggleIterative)),
    ];
    group(msg!(help_program_group), bindings)
}

fn menu() -> Group {
    let close = bind("Enter", msg!(help_close_menu), Action::App, &[(Enter, AppAction::Close)])
        .or(Char('m'))
        .footer(msg!(key_close));
    group(msg!(menu_title), [cursor(|way| Action::Menu(MenuAction::Move(way))), close])
}

fn jump(app: &App) -> Group {
    let dead_ends = [(Char('w'), Jump::DeadEnd(Back)), (Char('e'), Jump::DeadEnd(Forward))];
    let toggle_pauses = Action::play(PlayControl::Pace(Pace::TogglePauseOnSolutions));
    let bindings = [
        bind("w e", msg!(help_dead_ends), Action::jump, &dead_ends)
            .buttons([msg!(page_previous_dead_end), msg!(page_next_dead_end)]),
        key('o', msg!(help_step_over), Action::go_to(Target::Over)),
        key('u', msg!(help_step_out), Action::go_to(Target::Out)),
        key('g', msg!(help_go_to_step), Action::App(AppAction::Ask(Question::Step))),
        go_to_solution(),
        key('k', msg!(help_keep_playing), toggle_pauses)
            .switch(app.search.playback.passes_solutions),
    ];
    group(msg!(help_jump_group), bindings)
}

fn go_to_solution() -> Binding {
    key('s', msg!(help_go_to_solution), Action::App(AppAction::Ask(Question::Solution)))
}

fn panes(source: &Source) -> Group {
    let key_of =
        |pane: Pane| key(pane.key(), pane.help(), Action::App(AppAction::TogglePane(pane)));
    let alone = key('0', msg!(help_board_alone), Action::App(AppAction::ToggleBoardAlone));
    let language = key('l', msg!(help_code_language), Action::App(AppAction::NextLanguage));
    let others = match source {
        Source::BuiltIn(_) => vec![alone, language],
        Source::Traced(_) => vec![key_of(Pane::Output), alone],
        Source::Printed { .. } => vec![alone],
    };
    group(msg!(help_panes_group), Pane::all().map(key_of).chain(others))
}

fn inspect(app: &App) -> Group {
    let stop = key('i', msg!(help_stop_inspecting), Action::App(AppAction::Close))
        .or(Enter)
        .footer(msg!(key_stop));
    let pointer = cursor(|way| Action::Search(SearchAction::Move(way)));
    group(msg!(help_inspect_group), [pointer, stop, diagonals(app)])
}

fn predict(app: &App) -> Group {
    use PredictAction::*;
    let to = Action::predict;
    let is_revealed = matches!(app.search.mode, Mode::Reveal(_));
    let answer = bind("Enter", msg!(help_answer), to, &[(Enter, Answer)]);
    let bindings = [
        cursor(|way| Action::Search(SearchAction::Move(way))),
        answer.alternating(is_revealed, msg!(key_continue), msg!(key_answer)),
        key('x', msg!(help_answer_backtrack), to(Backtrack))
            .or(Backspace)
            .footer(msg!(key_backtrack)),
        key('p', msg!(help_stop_predicting), Action::App(AppAction::Close)).footer(msg!(key_stop)),
        bind("Space", msg!(help_reveal), to, &[(Char(' '), Reveal)])
            .or(PageDown)
            .or(F5)
            .footer(msg!(key_reveal)),
        bind("PgUp", msg!(help_step_back), to, &[(PageUp, StepBack)])
            .listed(OnButton(msg!(page_back))),
        key('r', msg!(help_reset_score), to(ResetScore)).listed(OnButton(msg!(page_reset_score))),
        diagonals(app),
    ];
    group(msg!(help_predict_group), bindings)
}

fn gallery(app: &App) -> Group {
    use GalleryAction::*;
    let to = Action::Gallery;
    let bindings = [
        cursor(|way| Action::Gallery(Move(way)))
            .buttons([msg!(page_previous_board), msg!(page_next_board)]),
        key('r', msg!(help_rotate), to(Transform(Symmetry::QuarterTurn))).footer(msg!(key_rotate)),
        key('m', msg!(help_mirror), to(Transform(Symmetry::LeftRight))).footer(msg!(key_mirror)),
        key('f', msg!(help_families), to(ToggleFamilies))
            .footer(msg!(key_families))
            .switch(app.gallery.is_folded),
        bind("Enter", msg!(help_open_in_search), to, &[(Enter, Open)]).footer(msg!(key_open)),
        bind("PgUp PgDn", msg!(help_boards), to, &[(PageUp, Move(Left)), (PageDown, Move(Right))]),
        bind("Home End", msg!(help_first_or_last), to, &edges(Edge))
            .in_page(msg!(help_first_or_last_in_page))
            .buttons([msg!(page_to_start), msg!(page_to_end)]),
        go_to_solution(),
    ];
    group(msg!(header_solutions_view), bindings)
}

fn practice(app: &App) -> Group {
    use PracticeAction::*;
    let to = Action::Practice;
    let open = if app.can_open_practice() { IfRoom(msg!(key_open_in_search)) } else { Never };
    let bindings = [
        cursor(|way| Action::Practice(Move(way))),
        bind("Enter", msg!(help_place), to, &[(Enter, Toggle(None))])
            .or(Char(' '))
            .footer(msg!(key_place)),
        key('h', msg!(help_hint), to(Hint)).footer(msg!(key_hint)),
        key('u', msg!(help_undo), to(Undo)).or(Backspace).footer(msg!(key_undo)),
        key('x', msg!(help_clear), to(Clear)).footer(msg!(key_clear)),
        key('f', msg!(help_count), to(ToggleCount))
            .footer(msg!(key_count))
            .switch(app.practice.wants_count),
        key('o', msg!(help_open_in_search), to(Open)).listed(open).buttons([msg!(key_open)]),
    ];
    group(msg!(header_practice_view), bindings)
}

fn compare(app: &App) -> Group {
    let to = Action::race;
    let [play, step, speed, _] = play_control(&app.compare.playback, to);
    let [home, end, control_a, control_e] = edges(PlayControl::Edge);
    let change = |side: Side| Action::Compare(CompareAction::NextStrategy(side));
    let sides = [(Char('1'), Side::Left), (Char('2'), Side::Right)];
    let bindings = [
        play,
        step,
        bind("End", msg!(help_finish), to, &[end, control_e])
            .footer(msg!(key_finish))
            .in_page(msg!(help_finish_in_page)),
        bind("1 2", msg!(help_strategies), change, &sides).footer(msg!(key_change)),
        speed,
        bind("Home", msg!(help_restart), to, &[home, control_a])
            .listed(OnButton(msg!(page_restart)))
            .in_page(msg!(help_restart_in_page)),
    ];
    group(msg!(header_compare_view), bindings)
}

pub fn everywhere() -> Group {
    use AppAction::*;
    let to = Action::App;
    let views = [(Key::Tab, Forward), (Key::BackTab, Back), (Char(NEXT_VIEW), Forward)];
    let quit = QUITTING.map(|key| (key, HostAction::Quit));
    let bindings = [
        bind("Tab", msg!(help_view), |way| to(CycleView(way)), &views)
            .listed(Always(msg!(key_view)))
            .in_page(msg!(help_view_in_page)),
        key('n', msg!(help_type_size), to(Ask(Question::Size))),
        key('?', msg!(help_help), to(Help)).listed(Always(msg!(key_help))),
        bind("q", msg!(help_quit), Action::Host, &quit).listed(Always(msg!(key_quit))),
    ];
    group(msg!(help_everywhere_group), bindings)
}

pub fn screen(app: &App) -> Group {
    use HostAction::{Repaint, Suspend};
    let to = Action::App;
    let sizes = [(Char('<'), Back), (Char('>'), Forward)];
    let mut bindings = vec![
        bind("< >", msg!(help_resize), |way| to(AppAction::Resize(way)), &sizes),
        key('v', msg!(help_attacks), to(AppAction::ToggleAttacks))
            .listed(OnButton(msg!(page_attacks)))
            .switch(!app.settings.hides_attacks),
        key('y', msg!(help_theme, name = app.settings.theme.name()), to(AppAction::NextTheme)),
        bind("Esc", msg!(help_close), to, &[(Key::Escape, AppAction::Close)]),
        bind("Ctrl-L", msg!(help_repaint), Action::Host, &[(Control('l'), Repaint)]),
        bind("Shift", msg!(help_select), Action::Host, &[]),
    ];
    if cfg!(unix) {
        bindings.push(bind("Ctrl-Z", msg!(help_suspend), Action::Host, &[(Control('z'), Suspend)]));
    }
    group(msg!(help_screen_group), bindings)
}
