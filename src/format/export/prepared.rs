//! An export that knows what it will lose and which files it will write, and has written nothing yet.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{check_not_input, output::Output};
use crate::{
    format::{FormatError, write_safely},
    search::Control,
};

type Fill<'a> = Box<dyn Fn(&mut Output<'_>) -> Result<(), FormatError> + 'a>;

/// Paths, a map or a field, ready to be written. Made by [`paths`](Self::paths), [`map`](Self::map) or
/// [`field`](Self::field).
///
/// ```
/// use wayfield::{Map, Size, format::export::{Export, MapFormat}};
/// let map = Map::from_costs(Size::new(3, 1)?, &[1.0, 2.5, 0.0])?;
/// let unit = map.default_unit();
/// assert_eq!(Export::map(&map, &unit, MapFormat::Csv).to_text()?, "1,2.5,0\n");
/// assert_eq!(Export::map(&map, &unit, MapFormat::Text).losses(), ["Costs change: 2.5 becomes 1."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Export<'a> {
    fill: Fill<'a>,
    /// Each with what takes the place of the main file's extension in its name.
    companions: Vec<(&'static str, Fill<'a>)>,
    legend: String,
    losses: Vec<String>,
    control: Option<&'a Control>,
}

impl<'a> Export<'a> {
    /// A sentence or two on what the numbers mean: axes, codes and rules.
    pub fn legend(&self) -> &str {
        &self.legend
    }

    /// What the format cannot hold, a sentence each.
    pub fn losses(&self) -> &[String] {
        &self.losses
    }

    /// The files that saving as `path` writes: that one, then its companions.
    pub fn files(&self, path: &Path) -> Vec<PathBuf> {
        let companions = self.companions.iter().map(|(suffix, _)| companion_path(path, suffix));
        std::iter::once(path.to_owned()).chain(companions).collect()
    }

    /// Reports progress to `control`, and stops when it is cancelled.
    pub fn watched_by(self, control: &'a Control) -> Self {
        Self { control: Some(control), ..self }
    }

    /// Writes the main file alone.
    pub fn write(&self, out: &mut dyn Write) -> Result<(), FormatError> {
        (self.fill)(&mut Output::new(out, None, self.control))
    }

    /// The main file of a text format.
    pub fn to_text(&self) -> Result<String, FormatError> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        String::from_utf8(bytes).map_err(|_| FormatError::unsupported("this format is not text"))
    }

    /// The first `limit` bytes of the main file, as it would be at `path`. The rest is never made.
    pub fn head(&self, path: Option<&Path>, limit: usize) -> Result<Vec<u8>, FormatError> {
        let mut head = vec![0; limit];
        let mut room = head.as_mut_slice();
        let result = (self.fill)(&mut Output::new(&mut room, path, self.control));
        let length = limit - room.len();
        head.truncate(length);
        if length == limit { Ok(head) } else { result.map(|()| head) }
    }

    /// Writes all its [`files`](Self::files), unless one of them is among `inputs`. No old file is replaced
    /// until all the new ones are complete.
    pub fn save(&self, path: &Path, inputs: &[PathBuf]) -> Result<(), FormatError> {
        let files = self.files(path);
        if files[1..].contains(&files[0]) {
            let message =
                "the file that goes with this one would have the same name: choose another extension";
            return Err(FormatError::unsupported(message).in_file(path));
        }
        files.iter().try_for_each(|file| check_not_input(file, inputs))?;
        let fills = std::iter::once(&self.fill).chain(self.companions.iter().map(|(_, fill)| fill));
        self.save_nested(&files.iter().zip(fills).collect::<Vec<_>>())
    }

    /// Each file stays a temporary one while the rest are written.
    fn save_nested(&self, files: &[(&PathBuf, &Fill<'a>)]) -> Result<(), FormatError> {
        let Some(((path, fill), rest)) = files.split_first() else { return Ok(()) };
        write_safely(path, |out| {
            fill(&mut Output::new(out, Some(path), self.control))?;
            out.flush()?;
            self.save_nested(rest)
        })
    }

    pub(super) fn new(fill: impl Fn(&mut Output<'_>) -> Result<(), FormatError> + 'a) -> Self {
        Self {
            fill: Box::new(fill),
            companions: Vec::new(),
            legend: String::new(),
            losses: Vec::new(),
            control: None,
        }
    }

    pub(super) fn with_companion(
        mut self,
        suffix: &'static str,
        fill: impl Fn(&mut Output<'_>) -> Result<(), FormatError> + 'a,
    ) -> Self {
        self.companions.push((suffix, Box::new(fill)));
        self
    }

    /// Adds to the legend.
    pub(super) fn saying(mut self, sentence: impl AsRef<str>) -> Self {
        self.legend = [self.legend.as_str(), sentence.as_ref()].join(" ").trim().to_owned();
        self
    }

    pub(super) fn losing(mut self, losses: impl IntoIterator<Item = String>) -> Self {
        self.losses.extend(losses);
        self
    }
}

pub(super) fn companion_path(main: &Path, suffix: &str) -> PathBuf {
    let mut name = main.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    main.with_file_name(name)
}
