//! JSON without its bulk, made as the file streams past.
//!
//! Lists of numbers, rows and long strings are emptied, and lists of tiles and objects lose their items. A table
//! keeps its first row, which tells its width.

use memchr::{memchr, memchr2, memrchr};

use crate::format::screen::HEAD;

/// The keys of the lists that grow with a map, in Tiled and LDtk.
const CHUNKS: &[u8] = b"\"chunks\":";
const LONG_LISTS: [&[u8]; 5] =
    [CHUNKS, b"\"objects\":", b"\"gridTiles\":", b"\"autoLayerTiles\":", b"\"entityInstances\":"];
/// No name is longer.
const LONGEST_STRING: usize = 4 << 10;

#[derive(Default)]
pub(super) struct Outline {
    text: Vec<u8>,
    /// Where in `text` the brackets are that have yet to close.
    open: Vec<usize>,
    /// The length of `text` after its last bracket.
    settled: usize,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Between,
    /// `start` is where in `text` its contents begin.
    String {
        start: usize,
        is_escaped: bool,
    },
    FirstRow,
    Cells,
}

impl Outline {
    pub const fn len(&self) -> usize {
        self.text.len()
    }

    /// Whether the outermost bracket has closed.
    pub const fn is_whole(&self) -> bool {
        self.open.is_empty() && self.settled > 0
    }

    /// Takes the next bytes of the file, and passes the outline of each of Tiled's chunks to `take_chunk`.
    pub fn add(&mut self, mut bytes: &[u8], mut take_chunk: impl FnMut(&[u8])) {
        while !bytes.is_empty() && !self.is_whole() {
            bytes = match self.state {
                State::Between => self.add_syntax(bytes.trim_ascii_start(), &mut take_chunk),
                State::String { start, is_escaped } => self.add_string(bytes, start, is_escaped),
                State::FirstRow | State::Cells => self.add_cells(bytes),
            };
        }
    }

    /// The outline so far, as JSON that ends properly.
    pub fn closed(&self) -> String {
        let closing = self.open.iter().rev().map(|&at| if self.text[at] == b'[' { ']' } else { '}' });
        let mut text = String::from_utf8_lossy(&self.text[..self.settled]).into_owned();
        text.extend(closing);
        text
    }

    /// Each of these takes what it can from the start of `bytes`, and returns the rest.
    fn add_syntax<'a>(&mut self, bytes: &'a [u8], take_chunk: &mut impl FnMut(&[u8])) -> &'a [u8] {
        let Some((&byte, rest)) = bytes.split_first() else { return bytes };
        let begins_list = self.text.ends_with(b"[");
        match byte {
            b'[' | b'{' => {
                self.open.push(self.text.len());
                self.text.push(byte);
                self.settled = self.text.len();
            }
            b']' | b'}' => self.close(byte, take_chunk),
            // The item before it was left out.
            b',' if begins_list => {}
            _ if begins_list && self.text.ends_with(b"[[") => return self.enter(State::FirstRow, bytes),
            _ if begins_list && (byte != b'"' || self.is_in_row()) => return self.enter(State::Cells, bytes),
            b'"' => {
                self.text.push(byte);
                self.state = State::String { start: self.text.len(), is_escaped: false };
            }
            _ => {
                let plain = rest.iter().take_while(|&&byte| matches!(byte, b','..=b':')).count();
                self.text.extend_from_slice(&bytes[..=plain]);
                return &rest[plain..];
            }
        }
        rest
    }

    const fn enter<'a>(&mut self, state: State, bytes: &'a [u8]) -> &'a [u8] {
        self.state = state;
        bytes
    }

    fn is_in_row(&self) -> bool {
        matches!(self.open[..], [.., outer, _] if self.text[outer] == b'[')
    }

    fn close(&mut self, bracket: u8, take_chunk: &mut impl FnMut(&[u8])) {
        self.text.push(bracket);
        let start = self.open.pop().unwrap_or_default();
        if bracket == b'}'
            && let Some(key) = self.text[..start].strip_suffix(b"[")
            && let Some(list) = LONG_LISTS.into_iter().find(|list| key.ends_with(list))
        {
            if list == CHUNKS {
                take_chunk(&self.text[start..]);
            }
            self.text.truncate(start);
        }
        self.settled = self.text.len();
    }

    fn add_string<'a>(&mut self, bytes: &'a [u8], start: usize, is_escaped: bool) -> &'a [u8] {
        let mark = if is_escaped { Some(0) } else { memchr2(b'"', b'\\', bytes) };
        let (taken, rest) = bytes.split_at(mark.map_or(bytes.len(), |at| at + 1));
        let room = (start + LONGEST_STRING).saturating_sub(self.text.len());
        self.text.extend_from_slice(&taken[..taken.len().min(room)]);
        let mark = mark.filter(|_| !is_escaped).map(|at| bytes[at]);
        self.state = State::String { start, is_escaped: mark == Some(b'\\') };
        if mark == Some(b'"') {
            self.state = State::Between;
            if self.text.len() == start + LONGEST_STRING {
                self.text.truncate(start);
                self.text.push(b'"');
            }
        }
        rest
    }

    fn add_cells<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let (cells, rest) = bytes.split_at(memchr(b']', bytes).unwrap_or(bytes.len()));
        if matches!(self.state, State::FirstRow) {
            self.text.extend_from_slice(cells);
            if let row = &self.text[self.settled..]
                && row.len() > HEAD
            {
                self.text.truncate(self.settled + memrchr(b',', row).unwrap_or_default());
                (self.settled, self.state) = (self.text.len(), State::Cells);
            }
        }
        if rest.is_empty() { rest } else { self.enter(State::Between, rest) }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use serde_json::{Map, Value, json};

    use super::{LONGEST_STRING, Outline};

    /// A value, and what its outline should be.
    fn sample(rng: &mut Rng, depth: usize, chunks: &mut usize) -> (Value, Value) {
        let same = |value: Value| (value.clone(), value);
        let letters = ['a', 'é', ' ', '"', '\\', '[', ']', '{', '}', ',', '\n'];
        let name: String = (0..rng.usize(..9)).filter_map(|_| rng.choice(letters)).collect();
        let cells: Vec<_> = (0..rng.usize(1..9)).map(|_| rng.i8(..)).collect();
        match rng.usize(..if depth == 0 { 6 } else { 8 }) {
            0 => same(json!(-1.5)),
            1 => same(json!([name])),
            2 => (json!("\\".repeat(LONGEST_STRING + cells.len())), json!("")),
            3 => (json!(cells), json!([])),
            4 => (json!([cells, cells, ["a"]]), json!([cells, [], []])),
            5 => {
                *chunks += cells.len();
                let list = vec![json!({"data": cells, "name": name}); cells.len()];
                (json!({"chunks": list, "gridTiles": list}), json!({"chunks": [], "gridTiles": []}))
            }
            _ => {
                let member = |key| {
                    let (value, outline) = sample(rng, depth - 1, chunks);
                    ((format!("{name}{key}"), value), (format!("{name}{key}"), outline))
                };
                let (value, outline): (Map<_, _>, Map<_, _>) = (0..cells.len()).map(member).unzip();
                (json!({"layers": [value, {}]}), json!({"layers": [outline, {}]}))
            }
        }
    }

    #[test]
    fn an_outline_is_json_wherever_the_file_is_cut_and_ends_as_the_file_without_its_bulk() {
        for seed in 0..100 {
            let (mut rng, mut chunks, mut taken) = (Rng::with_seed(seed), 0, 0);
            let (value, expected) = sample(&mut rng, 2, &mut chunks);
            let mut outline = Outline::default();
            for part in format!("{{\"a\": {value:#}}}").as_bytes().chunks(1 << rng.u32(..12)) {
                outline.add(part, |_| taken += 1);
                if rng.u8(..) < 8 {
                    serde_json::from_str::<Value>(&outline.closed()).unwrap();
                }
            }
            assert_eq!(serde_json::from_str::<Value>(&outline.closed()).unwrap()["a"], expected);
            assert_eq!((taken, outline.is_whole()), (chunks, true));
        }
    }
}
