//! `--help` in the user's language. This replaces each word that clap would add in English.

use std::fmt::Write;

use clap::builder::PossibleValue;
use clap::{Arg, Command, CommandFactory};
use itertools::Itertools;

use crate::messages::Locale;
use crate::text::cells::{padding, width};

/// The whole command line.
pub fn command<Cli: CommandFactory>(locale: Locale) -> Command {
    locale.use_for_help();
    let mut command = Cli::command();
    // This adds `--help`, `--version` and the global flags to each subcommand.
    command.build();
    translate(command, locale)
}

fn translate(command: Command, locale: Locale) -> Command {
    let heading = locale.text(msg!(usage_heading));
    let style = *command.get_styles().get_usage();
    let template = format!(
        "{{about-with-newline}}\n{style}{heading}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let command = match command.get_name() {
        "help" => command.about(msg!(usage_help_command)),
        _ => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading(locale.text(msg!(usage_commands)))
        .mut_args(|argument| translate_argument(argument, locale))
        .mut_subcommands(|subcommand| translate(subcommand, locale))
}

fn translate_argument(argument: Arg, locale: Locale) -> Arg {
    let mut help = match argument.get_id().as_str() {
        "help" => locale.text(msg!(usage_help)),
        "version" => locale.text(msg!(usage_version)),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let takes_value = argument.get_action().takes_values();
    if takes_value && let [default] = argument.get_default_values() {
        let text = default.to_string_lossy().into_owned();
        let _ = write!(help, " {}", locale.text(msg!(usage_default, text)));
    }
    let values = if takes_value { argument.get_possible_values() } else { Vec::new() };
    let long_help = values
        .iter()
        .any(|value| value.get_help().is_some())
        .then(|| help.clone() + &table_of(&values));
    if !values.is_empty() {
        let values = values.iter().map(PossibleValue::get_name).join(", ");
        let _ = write!(help, " {}", locale.text(msg!(usage_values, values)));
    }
    let usual = if argument.is_positional() { msg!(usage_arguments) } else { msg!(usage_options) };
    let heading = argument.get_help_heading().map_or_else(|| locale.text(usual), str::to_owned);
    let argument =
        argument.long_help(long_help.unwrap_or(help.clone())).help(help).help_heading(heading);
    if takes_value {
        argument.hide_default_value(true).hide_possible_values(true)
    } else {
        argument
    }
}

/// Each value on a line of its own, with its meaning.
fn table_of(values: &[PossibleValue]) -> String {
    let widest = values.iter().map(|value| width(value.get_name())).fold(0, usize::max);
    let mut table = String::new();
    for value in values {
        let name = value.get_name();
        let meaning = value.get_help().cloned().unwrap_or_default();
        let _ = write!(table, "\n  {name}{}  {meaning}", padding(name, widest));
    }
    table
}
