//! Readers for the kinds of field that several parts of an adventure file share.

use pipfall_common::ronfile::Node;

/// In characters, for a title, a name or a choice.
pub const LONGEST_TITLE: usize = 100;
/// In characters, for one piece of a text.
pub const LONGEST_TEXT: usize = 2000;

/// Reads every item, so that each reports its faults, and succeeds only if all do.
pub fn all<Written, T>(items: Vec<Written>, read: impl FnMut(Written) -> Option<T>) -> Option<Vec<T>> {
    let items: Vec<Option<T>> = items.into_iter().map(read).collect();
    items.into_iter().collect()
}

/// Reads a field that may be left out. `None` only if it is there and has a fault.
#[expect(clippy::option_option, reason = "the outer one is for `?`, as with every other reader")]
pub fn optional<'a, T>(node: Option<Node<'a>>, read: impl FnOnce(Node<'a>) -> Option<T>) -> Option<Option<T>> {
    node.map_or(Some(None), |node| read(node).map(Some))
}

/// Text for the player to read, on one line and with nothing in it that a terminal would act on.
pub fn words(node: Node<'_>, longest: usize) -> Option<String> {
    let words = node.prose()?;
    match words.chars().count() {
        0 => node.fault("this text is empty", "write something between the quotes"),
        length if length > longest => {
            node.fault(format!("this text has {length} characters, past the limit of {longest}"), "shorten it")
        }
        _ => {}
    }
    Some(words)
}

/// A list that must have something in it.
pub fn filled_list<'a>(node: Node<'a>, what: &str, most: usize) -> Vec<Node<'a>> {
    let items = node.list(most);
    if items.is_empty() && is_list(node) {
        node.fault(format!("there are no {what}"), "add at least one");
    }
    items
}

pub fn is_list(node: Node<'_>) -> bool {
    node.raw().starts_with('[')
}

pub fn is_record(node: Node<'_>) -> bool {
    node.raw().starts_with(['(', '{'])
}
