//! Opening the app from an address, with as many of its parts as can be used.

use clap::{CommandFactory, Parser};
use itertools::Itertools;

use super::Part;
use crate::app::{App, Host, Launch, Settings, bad_size, describe};
use crate::index::Index;
use crate::messages::{BadFlag, Locale, Message, msg};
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
struct Flags {
    #[command(flatten)]
    launch: Launch,

    #[arg(long, ignore_case = true)]
    locale: Option<Locale>,
}

/// `preferred` is what the browser asks for, where the address is silent.
pub fn open(query: &str, fragment: &str, preferred: Settings) -> App {
    let mut parts = parts_of(fragment);
    // A course site may add a query of its own.
    if parts.is_empty() && parts_of(query).iter().any(is_known) {
        parts = parts_of(query);
    }
    let surplus = parts.split_off(parts.len().min(MOST_PARTS));
    let (mut app, mut ignored) = match try_open(&parts, preferred) {
        Ok(app) => (app, Vec::new()),
        Err(_) => open_good_parts(parts, preferred),
    };
    ignored.extend(surplus.into_iter().map(|part| (part, msg!(page_does_not_fit))));
    if let Some(((part, cause), others)) = ignored.split_first() {
        let first = msg!(page_ignored, part = quote(&part.to_string()), cause);
        let parts = quote(&others.iter().map(|(part, _)| part).join("&"));
        app.tell(if others.is_empty() { first } else { msg!(page_also_ignored, first, parts) });
    }
    app
}

fn parts_of(text: &str) -> Vec<Part> {
    let pairs = form_urlencoded::parse(text.trim_start_matches(['?', '#']).as_bytes());
    pairs.map(|(name, value)| Part { name: name.into(), value: value.into() }).collect()
}

fn is_known(part: &Part) -> bool {
    let is_long = |flag: &clap::Arg| flag.get_long() == Some(&part.name);
    part.name == "n" || Flags::command().get_arguments().any(is_long)
}

/// Adds one part at a time, and keeps each that the app accepts.
fn open_good_parts(mut parts: Vec<Part>, preferred: Settings) -> (App, Vec<(Part, Message)>) {
    parts.sort_by_key(|part| {
        TRIED_FIRST.iter().position(|&name| name == part.name).unwrap_or(TRIED_FIRST.len())
    });
    let mut app = App::new(Playhead::start(Size::default(), Program::default()), None, preferred);
    let (mut good, mut ignored) = (Vec::new(), Vec::new());
    for part in parts {
        match try_open(&[&good[..], std::slice::from_ref(&part)].concat(), preferred) {
            Ok(opened) => {
                app = opened;
                good.push(part);
            }
            Err(_) if !is_known(&part) => ignored.push((part, msg!(page_unknown_name))),
            Err(bad) => ignored.push((part, bad.in_address)),
        }
    }
    (app, ignored)
}

fn try_open(parts: &[Part], preferred: Settings) -> Result<App, BadFlag> {
    let flags = parts.iter().map(|part| match part.name.as_str() {
        "n" => format!("-{part}"),
        _ => format!("--{part}"),
    });
    let Flags { launch, locale } =
        Flags::try_parse_from(flags).map_err(|error| describe(&error))?;
    if launch.size.unwrap_or_default().n() > Host::Page.largest_n() {
        return Err(bad_size());
    }
    let mut app = launch.open(Index::build)?;
    app.settings.host = Host::Page;
    app.settings.locale = locale.unwrap_or(preferred.locale);
    app.settings.no_motion |= preferred.no_motion;
    if !parts.iter().any(|part| part.name == "theme") {
        app.settings.theme = preferred.theme;
    }
    Ok(app)
}

fn quote(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    printable(&start) + if start.len() < text.len() { "…" } else { "" }
}
