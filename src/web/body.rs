//! What a view puts in the page.

use maud::Markup;

use super::panel::Panel;
use crate::app::Sentence;

pub struct Body {
    pub boards: Markup,
    pub panel: Panel,
    pub sentence: Sentence,
}
