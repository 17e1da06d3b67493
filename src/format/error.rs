//! Errors that name the file, the place and the cause.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use crate::{
    grid::{Cell, SizeError},
    map::MapError,
};

/// Where in a file something is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line, from 1.
    Line(u64),
    /// A line and a column, both from 1.
    LineColumn(u64, u64),
    /// A cell of the map that the file holds.
    Cell(Cell),
    /// A named part, such as ``layer `Ground` ``.
    Part(String),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(f, "line {line}"),
            Self::LineColumn(line, column) => write!(f, "line {line}, column {column}"),
            Self::Cell(cell) => write!(f, "cell {cell}"),
            Self::Part(part) => f.write_str(part),
        }
    }
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// It could not be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Its map is empty or past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It describes something that a map cannot be.
    #[error(transparent)]
    Map(#[from] MapError),
    /// It breaks its format's rules.
    #[error("{0}")]
    Malformed(String),
    /// It is well formed, but holds something that Wayfield cannot use.
    #[error("{0}")]
    Unsupported(String),
    /// It can be read in several ways, and the user must choose.
    #[error("{0}")]
    Ambiguous(String),
}

/// A failure to read or write a file.
#[derive(Debug)]
pub struct FormatError {
    /// The file, once known.
    pub file: Option<PathBuf>,
    /// The place in it, where there is one.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: Cause,
}

impl FormatError {
    /// A breach of the format's rules.
    pub fn malformed(message: impl fmt::Display) -> Self {
        Cause::Malformed(message.to_string()).into()
    }

    /// Something that Wayfield cannot use.
    pub fn unsupported(message: impl fmt::Display) -> Self {
        Cause::Unsupported(message.to_string()).into()
    }

    /// A choice that the user must make.
    pub fn ambiguous(message: impl fmt::Display) -> Self {
        Cause::Ambiguous(message.to_string()).into()
    }

    /// Names the place, unless a closer one is named already.
    pub fn at(mut self, place: Place) -> Self {
        self.place.get_or_insert(place);
        self
    }

    /// Names the file, unless one that it refers to is named already.
    pub fn in_file(mut self, file: &Path) -> Self {
        self.file.get_or_insert_with(|| file.to_owned());
        self
    }
}

impl<C: Into<Cause>> From<C> for FormatError {
    fn from(cause: C) -> Self {
        Self { file: None, place: None, cause: cause.into() }
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", file.display())?;
        }
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for FormatError {}
