//! A tree of XML elements that borrows its text from the file.

use std::{borrow::Cow, str::FromStr};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use crate::format::{
    FormatError,
    import::text::{line_at, quote},
};

/// Far deeper than anyone nests groups, and shallow enough to walk by recursion.
const MAX_DEPTH: usize = 100;

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub children: Vec<Self>,
    pub text: Cow<'a, str>,
    /// The ids of the `<tile>` children of layer data, which may be too many to keep as elements.
    pub tile_ids: Vec<u32>,
    file: &'a str,
    offset: usize,
}

/// Parses a file as far as the opening tag of its root, or whole.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    RootTag,
    Whole,
}

impl<'a> Element<'a> {
    pub fn parse(file: &'a str, root: &str, extent: Extent) -> Result<Self, FormatError> {
        let (mut reader, mut open) = (Reader::from_str(file), Vec::<Self>::new());
        loop {
            let offset = reader.buffer_position() as usize;
            let fail = |message: String| FormatError::malformed(message).at(line_at(file, offset));
            let new = |tag| Self {
                tag,
                children: Vec::new(),
                text: Cow::default(),
                tile_ids: Vec::new(),
                file,
                offset,
            };
            let closed = match reader.read_event().map_err(|error| fail(error.to_string()))? {
                Event::Start(tag) | Event::Empty(tag) if open.is_empty() && tag.name().0 != root => {
                    return Err(fail(format!(
                        "this is not a Tiled {root}: it begins with {}",
                        quote(tag.name().0)
                    )));
                }
                Event::Start(_) if open.len() == MAX_DEPTH => {
                    return Err(fail("elements are nested too deeply".into()));
                }
                Event::Start(tag) if extent == Extent::Whole => {
                    open.push(new(tag));
                    None
                }
                Event::Start(tag) | Event::Empty(tag) => Some(new(tag)),
                Event::End(_) => open.pop(),
                Event::Text(text) => {
                    open.last_mut().into_iter().for_each(|parent| parent.add_text(text.clone().into_inner()));
                    None
                }
                Event::Eof => return Err(fail("the file is cut short".into())),
                _ => None,
            };
            match (closed, open.last_mut()) {
                (Some(element), Some(parent)) => parent.adopt(element)?,
                (Some(root), None) => return Ok(root),
                (None, _) => {}
            }
        }
    }

    pub fn name(&self) -> &str {
        self.tag.name().0
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name() == name)
    }

    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>, FormatError> {
        let Some(attribute) = self.tag.try_get_attribute(name).map_err(|error| self.error(error))? else {
            return Ok(None);
        };
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| self.error(error))?;
        value.parse().map(Some).map_err(|_| self.error(format!("`{name}` cannot be {}", quote(&value))))
    }

    pub fn or_default<T: FromStr + Default>(&self, name: &str) -> Result<T, FormatError> {
        self.optional(name).map(Option::unwrap_or_default)
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T, FormatError> {
        self.optional(name)?.ok_or_else(|| self.error(format!("<{}> has no `{name}`", self.name())))
    }

    /// Says that an error is about this element.
    pub fn locate(&self, error: impl Into<FormatError>) -> FormatError {
        error.into().at(line_at(self.file, self.offset))
    }

    fn error(&self, message: impl std::fmt::Display) -> FormatError {
        self.locate(FormatError::malformed(message))
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() && !text.trim().is_empty() {
            self.text = text;
        } else if !text.trim().is_empty() {
            self.text.to_mut().push_str(&text);
        }
    }

    fn adopt(&mut self, child: Self) -> Result<(), FormatError> {
        match (self.name(), child.name()) {
            ("data" | "chunk", "tile") => self.tile_ids.push(child.or_default("gid")?),
            _ => self.children.push(child),
        }
        Ok(())
    }
}
