//! The languages, and the text of a message in each.

use std::borrow::Borrow;
use std::cell::Cell;
use std::sync::OnceLock;

use clap::ValueEnum;
use clap::builder::{PossibleValue, StyledStr};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Message;
use super::message::Content;
use super::message::catalog::FILES;
use crate::text::numbers::scaled;

/// The language of the words, as a place in [`FILES`]. That of the code is `program::Language`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

/// Each file is parsed when its language is first used.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
    [const { OnceLock::new() }; _];

impl Locale {
    pub const ENGLISH: Self = Self(0);

    /// From a language tag such as `zh-CN`. It is English if that is not one of ours.
    pub fn of_tag(tag: &str) -> Self {
        let language = tag.split('-').next().unwrap_or_default();
        Self::from_str(language, true).unwrap_or(Self::ENGLISH)
    }

    pub fn text(self, message: impl Borrow<Message>) -> String {
        #[cfg(test)]
        super::tests::record(message.borrow());
        self.format(message.borrow())
    }

    fn format(self, message: &Message) -> String {
        let setting = |message: Message| self.format(&message).parse().unwrap_or(3);
        match message.0 {
            Content::Named(name, ref arguments) => self.format_named(name, arguments),
            Content::Verbatim(ref text) => text.clone(),
            Content::Number(number) => number.to_string(),
            Content::Rounded(number) => {
                let (number, zeros) = scaled(number, setting(msg!(number_digits_per_word)), 3);
                self.format(&msg!(number_rounded, number, zeros))
            }
            Content::Abbreviated(number) => {
                let digits = setting(msg!(number_abbreviated_digits));
                let (number, zeros) =
                    scaled(number.into(), setting(msg!(number_digits_per_word)), digits);
                self.format(&msg!(number_abbreviated, number, zeros))
            }
        }
    }

    fn format_named(self, name: &str, arguments: &[(&str, Message)]) -> String {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument.0 {
                Content::Number(number) => values.set(*name, number),
                _ => values.set(*name, self.format(argument)),
            }
        }
        let bundle = BUNDLES[self.0].get_or_init(|| self.parse());
        let pattern = bundle.get_message(name).and_then(|message| message.value());
        let pattern = pattern.expect("build.rs has found every message in every file");
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    fn parse(self) -> FluentBundle<FluentResource> {
        let (code, text) = FILES[self.0];
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Some terminals show the invisible marks that would keep right-to-left text apart.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(text.to_owned());
        bundle.add_resource_overriding(resource.expect("build.rs has parsed this file"));
        bundle
    }
}

impl ValueEnum for Locale {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: OnceLock<Vec<Locale>> = OnceLock::new();
        ALL.get_or_init(|| (0..FILES.len()).map(Self).collect())
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(FILES[self.0].0))
    }
}

thread_local! {
    /// clap's derive has no way to pass a value to its attributes, so the language is kept here.
    static HELP_LOCALE: Cell<Option<Locale>> = Cell::default();
}

impl Locale {
    /// Writes all help that this thread builds from now on in this language.
    pub fn use_for_help(self) {
        HELP_LOCALE.set(Some(self));
    }
}

impl Message {
    /// Its text in the language of the help. Flags are parsed with no help, which starts faster.
    pub fn as_help(&self) -> String {
        HELP_LOCALE.get().map(|locale| locale.text(self)).unwrap_or_default()
    }
}

/// So that a flag can say `#[arg(help = msg!(usage_size))]`.
impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        message.as_help().into()
    }
}
