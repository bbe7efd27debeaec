//! clap's errors as our own messages, since clap speaks only English.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::messages::BadFlag;

pub fn describe(error: &clap::Error) -> BadFlag {
    let part = |kind: ContextKind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = part(ContextKind::InvalidArg);
    let text = part(ContextKind::InvalidValue);
    let earlier = part(ContextKind::PriorArg);
    let values = part(ContextKind::ValidValue);
    let invalid = |cause: BadFlag| {
        let BadFlag { on_command_line: cause, in_address } = cause;
        BadFlag::new(msg!(error_invalid_value, text = &*text, flag = &*flag, cause), in_address)
    };
    let mut bad = match error.kind() {
        ErrorKind::InvalidValue if text.is_empty() => {
            BadFlag::new(msg!(error_missing_value, flag), msg!(page_needs_value))
        }
        ErrorKind::InvalidValue => invalid(BadFlag::anywhere(msg!(error_choose_from, values))),
        ErrorKind::ValueValidation => {
            // Every parser but our own reads a whole number.
            let ours = error.source().and_then(|source| source.downcast_ref::<BadFlag>());
            invalid(ours.cloned().unwrap_or(BadFlag::anywhere(msg!(error_whole_number))))
        }
        ErrorKind::TooManyValues => {
            BadFlag::new(msg!(error_unexpected_value, flag), msg!(page_takes_no_value))
        }
        kind => BadFlag::conflict(match kind {
            ErrorKind::UnknownArgument => msg!(error_unknown_argument, text = flag),
            ErrorKind::InvalidSubcommand => {
                msg!(error_unknown_command, text = part(ContextKind::InvalidSubcommand))
            }
            ErrorKind::ArgumentConflict if flag == earlier => msg!(error_repeated, flag),
            ErrorKind::ArgumentConflict => msg!(error_conflict, flag, text = earlier),
            ErrorKind::MissingRequiredArgument => msg!(error_missing_argument, flag),
            ErrorKind::MissingSubcommand => {
                msg!(error_missing_command, values = part(ContextKind::ValidSubcommand))
            }
            ErrorKind::InvalidUtf8 => msg!(error_not_unicode),
            _ => msg!(error_bad_arguments),
        }),
    };
    if let Some(text) = most_similar(error) {
        bad.on_command_line = msg!(error_did_you_mean, cause = bad.on_command_line, text);
    }
    bad
}

fn most_similar(error: &clap::Error) -> Option<String> {
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    match suggestions.into_iter().find_map(|kind| error.get(kind))? {
        ContextValue::String(text) => Some(text.clone()),
        // The most similar comes last.
        ContextValue::Strings(texts) => texts.last().cloned(),
        _ => None,
    }
}
