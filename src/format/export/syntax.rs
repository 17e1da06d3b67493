//! Names and numbers as other programs' parsers need them.

use std::{fmt::Write as _, io};

use crate::format::FormatError;

/// Text for an XML attribute or element. Characters that XML 1.0 forbids become U+FFFD.
pub(super) fn xml(text: &str) -> String {
    let allowed = text.replace(
        |c| matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    );
    quick_xml::escape::escape(allowed).replace('\n', "&#10;").replace('\t', "&#9;")
}

/// A double-quoted string on one line, in the syntax that YAML and Godot share.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let unprintable = character.is_control()
            || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if unprintable => _ = write!(quoted, "\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// A number with a point and no exponent. YAML 1.1 reads `1e-5` as a string, and ROS refuses `1` as a float.
pub(super) fn decimal(value: f64) -> String {
    // Adding zero turns -0 into 0.
    let text = (value + 0.0).to_string();
    if text.contains('.') { text } else { text + ".0" }
}

/// Rounds away what is finer than a billionth of `scale`, so that 1.5 × 0.05 is written as 0.075.
pub(super) fn tidy(value: f64, scale: f64) -> f64 {
    let places = (9.0 - scale.log10().floor()).max(0.0) as usize;
    format!("{value:.places$}").parse().unwrap_or(value) + 0.0
}

/// A number to six significant digits, for a sentence.
pub(super) fn brief(value: f64) -> f64 {
    format!("{value:.5e}").parse().unwrap_or(value)
}

/// Serialising to a stream fails only when the stream does.
pub(super) fn stream_error(error: impl Into<io::Error>) -> FormatError {
    error.into().into()
}
