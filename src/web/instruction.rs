//! A sentence that says "Press [→]", for a reader who may have no such key.

use super::context::Context;
use super::controls::button_names;
use crate::messages::Message;

/// Where the page shows no keys, it names the button in place of each.
pub fn instruction(cx: &Context, message: &Message) -> String {
    let mut text = cx.text(message);
    if !cx.shows_keys() && text.contains(" [") {
        // A key follows a space, which an index such as `b[u]` never does.
        for (key, name) in button_names(cx) {
            text = text.replace(&format!(" [{key}]"), &format!(" [{name}]"));
        }
    }
    text
}
