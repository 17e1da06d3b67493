//! Maps of the Moving AI benchmarks.

use super::{
    SourceFormat, Survey,
    cells::{Cells, Label},
    letters::{Letter, stray_character},
    text::{self, Line, TOP_LINES, quote},
};
use crate::{
    format::FormatError,
    grid::Size,
    map::{Colour, Cost, ImportOptions},
};

/// The first two are in every palette, so that any map can be painted on.
const LETTERS: [Letter; 7] = [
    Letter::new(b'.', "ground", Cost::ONE, Colour::GROUND),
    Letter::new(b'@', "wall", Cost::BLOCKED, Colour::WALL),
    Letter::new(b'G', "grass", Cost::ONE, Colour([0xa9, 0xc4, 0x7f])),
    Letter::new(b'S', "swamp", Cost::ONE, Colour([0x9c, 0xae, 0x94])),
    Letter::new(b'O', "outside", Cost::BLOCKED, Colour([0x2a, 0x2d, 0x35])),
    Letter::new(b'T', "trees", Cost::BLOCKED, Colour([0x3f, 0x63, 0x48])),
    Letter::new(b'W', "water", Cost::BLOCKED, Colour([0x4f, 0x8c, 0xb8])),
];

pub(super) fn is_header(text: &str) -> bool {
    let has = |key: &str| {
        let mut first_words =
            text::lines(text).take(TOP_LINES).filter_map(|line| line.text.split_whitespace().next());
        first_words.any(|word| word.eq_ignore_ascii_case(key))
    };
    (has("type") || has("map")) && (has("height") || has("width"))
}

pub(super) fn read(text: &str, options: &ImportOptions) -> Result<Survey, FormatError> {
    let mut lines = text::lines(text).filter(Line::has_content);
    let (size, mut last) = read_header(&mut lines)?;
    let (width, height) = (size.width() as usize, size.height());
    let (mut cells, mut defined) = (Cells::new(size, options), [false; 256]);
    for letter in &LETTERS[..2] {
        letter.define(&mut cells)?;
        defined[usize::from(letter.symbol)] = true;
    }
    for y in 0..height {
        last = lines.next().ok_or_else(|| {
            FormatError::malformed(format!("the file ends after {y} of its {height} rows")).at(last.place())
        })?;
        let row = last.text.trim().as_bytes();
        if !row.iter().fold(true, |known, &byte| known & defined[usize::from(byte)]) {
            define_letters(last, &mut cells, &mut defined)?;
        }
        if row.len() != width {
            return Err(last.ragged(row.len(), width));
        }
        cells.push_codes(row)?;
    }
    match lines.next() {
        Some(line) => {
            Err(FormatError::malformed(format!("the header promises only {height} rows")).at(line.place()))
        }
        None => cells.finish(SourceFormat::MovingAi),
    }
}

/// The size, and the line `map` that ends the header.
fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<(Size, Line<'a>), FormatError> {
    let (mut width, mut height) = (None, None);
    for line in lines.take(TOP_LINES) {
        let mut words = line.text.split_whitespace();
        let (key, value) = (words.next().unwrap_or_default().to_lowercase(), words.next());
        let number = || {
            let value = value.unwrap_or_default();
            let message =
                || FormatError::malformed(format!("{} is not a {key}: use a whole number", quote(value)));
            value.parse::<u64>().map_err(|_| message().at(line.place()))
        };
        match (key.as_str(), width.zip(height)) {
            ("width", _) => width = Some(number()?),
            ("height", _) => height = Some(number()?),
            ("map", Some((width, height))) => {
                return Ok((
                    Size::new(width, height).map_err(|error| FormatError::from(error).at(line.place()))?,
                    line,
                ));
            }
            _ => {}
        }
    }
    Err(FormatError::malformed("the header needs the lines `height N` and `width N`, and then `map`"))
}

/// Makes terrains of the letters that a row is the first to use.
fn define_letters(line: Line, cells: &mut Cells, defined: &mut [bool; 256]) -> Result<(), FormatError> {
    let row = Line { text: line.text.trim(), ..line };
    if !row.text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(stray_character(
            row,
            |c| c.is_ascii_graphic(),
            "use one ASCII character a cell, with no gaps",
        ));
    }
    for (x, symbol) in row.text.bytes().enumerate() {
        if !std::mem::replace(&mut defined[usize::from(symbol)], true) {
            let unknown = || Label {
                place: Some(line.place_of(&row.text[x..])),
                ..Label::new(char::from(symbol), None)
            };
            let label =
                LETTERS.iter().find(|letter| letter.symbol == symbol).map_or_else(unknown, Letter::label);
            let value = cells.label(label)?;
            cells.define_code(symbol, value);
        }
    }
    Ok(())
}
