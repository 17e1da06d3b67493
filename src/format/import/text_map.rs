//! Mazes typed in `S E . #`.

use super::{
    SourceFormat, Survey,
    cells::Cells,
    letters::{Letter, stray_character},
    text::{self, Line, TOP_LINES},
};
use crate::{
    format::{FormatError, screen},
    grid::{Cell, Size},
    map::{Colour, Cost, ImportOptions, Route},
};

const GROUND: Letter = Letter::new(b'.', "ground", Cost::ONE, Colour::GROUND);
const WALL: Letter = Letter::new(b'#', "wall", Cost::BLOCKED, Colour::WALL);
/// Marks on ground: the start, a goal, and the steps of a path that was exported.
const MARKS: &[u8] = b"SsEe*";

/// Whether a text with no telling extension or header is a maze, rather than a table.
pub(super) fn is_text_map(text: &str) -> bool {
    let top = || text::lines(text).filter(Line::has_content).take(TOP_LINES);
    let mut rows = top().skip_while(|line| !is_mostly_cells(line)).peekable();
    let is_numbers = |line: &Line| stated_size(line).is_none() && !line.text.contains(char::is_alphabetic);
    rows.peek().is_some()
        && !top().take_while(|line| !is_mostly_cells(line)).any(|line| is_numbers(&line))
        && rows.all(|line| !line.text.bytes().any(|byte| byte.is_ascii_digit()))
}

pub(super) fn read(text: &str, options: &ImportOptions) -> Result<Survey, FormatError> {
    let rows = Rows::find(text);
    let size = rows.checked_size()?;
    let mut cells = Cells::new(size, options);
    let ground = GROUND.define(&mut cells)?;
    WALL.define(&mut cells)?;
    MARKS.iter().for_each(|&mark| cells.define_code(mark, ground));

    let (mut ends, mut row) = (Ends::default(), Vec::new());
    for (y, &line) in (0..).zip(&rows.lines) {
        read_row(line, &mut row)?;
        if row.len() != size.width() as usize {
            return Err(line.ragged(row.len(), size.width() as usize));
        }
        ends.collect(&row, y).map_err(|error| error.at(line.place()))?;
        cells.push_codes(&row)?;
    }
    let mut survey = cells.finish(SourceFormat::Text)?;
    match (ends.start, ends.goals.first()) {
        (Some(start), Some(&goal)) => {
            survey.map.set_route(None, Route { goals: ends.goals, ..Route::new("Route 1", start, goal) })?;
        }
        (None, None) => {}
        _ => survey.notes.push("The map has no route, since that takes both an S and an E.".to_owned()),
    }
    Ok(survey)
}

/// The size of the rows that the start of a file has, unless its first line states one past the limits.
pub(super) fn measure(start: &str) -> Result<Size, FormatError> {
    let rows = Rows::find(start);
    rows.stated()?;
    rows.size().map_err(screen::counted_in_part)
}

/// The lines that hold cells.
struct Rows<'a> {
    lines: Vec<Line<'a>>,
    count: usize,
    /// The line `rows cols`, and the width and height that it states.
    header: Option<(Line<'a>, [u64; 2])>,
}

impl<'a> Rows<'a> {
    fn find(text: &'a str) -> Self {
        let (mut lines, mut header) = (text::lines(text).filter(Line::has_content).peekable(), None);
        while let Some(line) = lines.next_if(|line| stated_size(line).is_some() || is_title(line)) {
            header = stated_size(&line).map(|size| (line, size)).or(header);
        }
        let (lines, count) = text::collect_rows(lines);
        Self { lines, count, header }
    }

    fn size(&self) -> Result<Size, FormatError> {
        let width = self.lines.first().map_or(0, |line| line.text.chars().filter(|&c| !is_gap(c)).count());
        Ok(Size::new(width as u64, self.count as u64)?)
    }

    fn stated(&self) -> Result<Option<(Line<'a>, Size)>, FormatError> {
        let Some((line, [width, height])) = self.header else { return Ok(None) };
        Ok(Some((line, Size::new(width, height).map_err(|error| FormatError::from(error).at(line.place()))?)))
    }

    fn checked_size(&self) -> Result<Size, FormatError> {
        let Some((line, stated)) = self.stated()? else { return self.size() };
        let (width, height) = (stated.width(), stated.height());
        if self.count == height as usize {
            return Ok(stated);
        }
        let message = format!("this line promises {height} rows of {width} cells, but {} follow", self.count);
        Err(FormatError::malformed(message).at(line.place()))
    }
}

#[derive(Default)]
struct Ends {
    start: Option<Cell>,
    goals: Vec<Cell>,
}

impl Ends {
    fn collect(&mut self, row: &[u8], y: u32) -> Result<(), FormatError> {
        let cell = |x: usize| Cell::new(x as u32, y);
        for start in memchr::memchr2_iter(b'S', b's', row).map(cell) {
            if let Some(first) = self.start.replace(start) {
                return Err(FormatError::malformed(format!(
                    "a map has one start, but S is at both {first} and {start}"
                )));
            }
        }
        self.goals.extend(memchr::memchr2_iter(b'E', b'e', row).map(cell));
        Ok(())
    }
}

fn read_row(line: Line, row: &mut Vec<u8>) -> Result<(), FormatError> {
    row.clear();
    if line.text.is_ascii() {
        row.extend(line.text.bytes().filter(|&byte| !text::is_filler(byte)));
    } else {
        row.extend(line.text.chars().filter(|&c| !is_gap(c)).map(|c| u8::try_from(c).unwrap_or(u8::MAX)));
    }
    if row.iter().fold(true, |valid, &byte| valid & is_cell(byte)) {
        return Ok(());
    }
    let is_allowed = |c| is_gap(c) || u8::try_from(c).is_ok_and(is_cell);
    Err(stray_character(
        line,
        is_allowed,
        "use S for the start, E for the goal, . for ground and # for a wall",
    ))
}

const fn is_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'#' | b'S' | b's' | b'E' | b'e' | b'*')
}

/// Cells may stand between spaces, or between a spreadsheet's separators.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || u8::try_from(c).is_ok_and(text::is_filler)
}

/// S and E do not count for much, since words are full of them.
fn is_mostly_cells(line: &Line) -> bool {
    let marks = line.text.bytes().filter(|&byte| !text::is_filler(byte));
    let strangers = marks.clone().filter(|&byte| !is_cell(byte)).count();
    strangers == 0 || strangers < marks.filter(|byte| b".#*".contains(byte)).count()
}

/// A row with a slip in it is still mostly cells, and is not skipped.
fn is_title(line: &Line) -> bool {
    !is_mostly_cells(line) && line.text.chars().filter(|c| c.is_alphabetic()).nth(2).is_some()
}

fn stated_size(line: &Line) -> Option<[u64; 2]> {
    let mut numbers = line.text.split(is_gap).filter(|word| !word.is_empty()).map(str::parse);
    let (rows, columns) = (numbers.next()?.ok()?, numbers.next()?.ok()?);
    numbers.next().is_none().then_some([columns, rows])
}
