//! `--encoding`, for the subcommands that read a program or what it printed.

use encoding_rs::Encoding;

use crate::messages::BadFlag;

#[derive(clap::Args)]
pub struct EncodingFlag {
    #[arg(
        long,
        value_name = "LABEL",
        default_value = "utf-8",
        value_parser = parse,
        help = msg!(usage_encoding)
    )]
    pub encoding: &'static Encoding,
}

fn parse(label: &str) -> Result<&'static Encoding, BadFlag> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or(BadFlag::anywhere(msg!(error_encoding_label)))
}
