//! Counts and lists in messages.

/// `1 route`, `2 routes`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list short enough for a message.
pub fn abridged(mut items: Vec<String>) -> Vec<String> {
    const MAX_LISTED: usize = 12;
    if items.len() > MAX_LISTED {
        let rest = items.split_off(MAX_LISTED - 1).len();
        items.push(format!("and {rest} more"));
    }
    items
}
