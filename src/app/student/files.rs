//! A program's files, for the Code pane.

use crate::messages::Message;
use crate::runner::{Sources, Warning};
use crate::text::printable;
use crate::timeline::ShownFile;

pub fn shown_files(sources: &Sources, first_warning: Option<&Warning>) -> Vec<ShownFile> {
    let mut files = Vec::new();
    for file in &sources.files {
        let title = match first_warning {
            _ if !file.is_decoded => msg!(traced_not_decoded, encoding = file.encoding.name()),
            // The line may be out of sight. But with several files, the name matters more.
            Some(&Warning { line, .. }) if sources.helpers().is_empty() => {
                msg!(traced_has_warning, line)
            }
            _ => Message::verbatim(printable(&file.file_name)),
        };
        files.push(ShownFile { id: file.id, title, lines: file.lines.clone() });
    }
    files
}
