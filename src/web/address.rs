//! The page's address, which holds the app's flags: `#n=6&step=20&by=rows`.

use clap::{CommandFactory, Parser};
use itertools::Itertools;

use crate::app::{App, Flag, Mode, Moment, Settings, View, describe};
use crate::index::Index;
use crate::messages::{BadFlag, Message};
use crate::program::Program;
use crate::puzzle::Size;
use crate::text::printable;
use crate::timeline::Playhead;

/// The other parts depend on these, so where two disagree it is the other that is ignored.
const TRIED_FIRST: [&str; 9] =
    ["n", "by", "from", "safety", "first", "iterative", "bug", "view", "stop-at"];
/// Each part may have to be tried by itself. No real link has nearly so many.
const MOST_PARTS: usize = 40;
/// A message quotes no more characters of the link than this.
const LONGEST_QUOTE: usize = 40;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Address {
    #[command(flatten)]
    moment: Moment,
}

/// Without its `#`, and empty for the usual board.
pub fn fragment(app: &App, preferred: Settings) -> String {
    Moment::of(app, preferred).flags().iter().map(|flag| written(&flag.name, flag)).join("&")
}

/// Says what the link opens, where that is not what is on screen.
pub fn difference(app: &App) -> Option<Message> {
    let step = app.compare.seekable_step();
    match (app.view, app.search.mode) {
        (View::Search, Mode::Reveal(_)) => Some(msg!(page_link_opens_question)),
        (View::Compare, _) if step != app.compare.clock() => Some(msg!(page_link_opens_step, step)),
        _ => None,
    }
}

/// Uses as many of its parts as it can.
/// `preferred` is what the browser asks for, where the address is silent.
pub fn open(query: &str, fragment: &str, preferred: Settings) -> App {
    let (mut parts, replaced) = join(query, fragment);
    let surplus = parts.split_off(parts.len().min(MOST_PARTS));
    let (mut app, mut ignored) = match try_open(&parts, preferred) {
        Ok(app) => (app, Vec::new()),
        Err(_) => open_good_parts(parts, preferred),
    };
    ignored.extend(replaced.into_iter().map(|part| (part, msg!(page_replaced))));
    ignored.extend(surplus.into_iter().map(|part| (part, msg!(page_does_not_fit))));
    if let Some(((part, cause), others)) = ignored.split_first() {
        let first = msg!(page_ignored, part = quote(&written(&part.name, part)), cause);
        let parts = quote(&others.iter().map(|(part, _)| written(&part.name, part)).join("&"));
        app.tell(if others.is_empty() { first } else { msg!(page_also_ignored, first, parts) });
    }
    app
}

/// The parts to use, and those of the query that the fragment has replaced.
///
/// A fragment adds to the query. One that repeats a name of the query describes a whole moment.
fn join(query: &str, fragment: &str) -> (Vec<Flag>, Vec<Flag>) {
    let mut before = parts_of(query);
    let after = parts_of(fragment);
    before.retain(is_for_page);
    if before.iter().any(|part| after.iter().any(|other| other.name == part.name)) {
        before.retain(|part| !after.contains(part));
        (after, before)
    } else {
        ([before, after].concat(), Vec::new())
    }
}

/// What is left of `query` for the site, with its `?`. The page's own parts go in the fragment.
pub fn query_of_site(query: &str) -> String {
    let all = query.trim_start_matches('?').split('&');
    let rest = all.filter(|part| !parts_of(part).iter().all(is_for_page)).join("&");
    if rest.is_empty() { rest } else { format!("?{rest}") }
}

fn parts_of(text: &str) -> Vec<Flag> {
    let pairs = form_urlencoded::parse(text.trim_start_matches(['?', '#']).as_bytes());
    pairs.map(|(name, value)| Flag { name: name.into(), value: value.into() }).collect()
}

fn names() -> Vec<String> {
    let command = Address::command();
    let long = command.get_arguments().filter_map(clap::Arg::get_long);
    long.chain(["n"]).map(str::to_owned).collect()
}

/// A course site may add parts of its own to a query. Ours have one of our names, or a typo of one.
fn is_for_page(part: &Flag) -> bool {
    let typed = part.name.to_lowercase();
    names().iter().any(|name| strsim::osa_distance(name, &typed) <= (name.len() + 1) / 4)
}

/// Adds one part at a time, and keeps each that the app accepts.
fn open_good_parts(mut parts: Vec<Flag>, preferred: Settings) -> (App, Vec<(Flag, Message)>) {
    parts.sort_by_key(|part| {
        TRIED_FIRST.iter().position(|&name| name == part.name).unwrap_or(TRIED_FIRST.len())
    });
    let mut app = App::new(Playhead::start(Size::default(), Program::default()), None, preferred);
    let mut good = Vec::new();
    let mut ignored = Vec::new();
    for part in parts {
        match try_open(&[&good[..], std::slice::from_ref(&part)].concat(), preferred) {
            Ok(opened) => {
                app = opened;
                good.push(part);
            }
            Err(_) if !names().contains(&part.name) => {
                ignored.push((part, msg!(page_unknown_name)))
            }
            Err(bad) => ignored.push((part, bad.in_address)),
        }
    }
    (app, ignored)
}

fn try_open(parts: &[Flag], preferred: Settings) -> Result<App, BadFlag> {
    let arguments = parts.iter().map(|part| written(&part.with_dashes(), part));
    let address = Address::try_parse_from(arguments).map_err(|error| describe(&error))?;
    address.moment.open(preferred, Index::build)
}

/// As in `step=20` or `first`.
fn written(name: &str, flag: &Flag) -> String {
    if flag.value.is_empty() { name.to_owned() } else { format!("{name}={}", flag.value) }
}

fn quote(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    printable(&start) + if start.len() < text.len() { "…" } else { "" }
}
