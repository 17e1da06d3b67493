//! Copies a TMX file. All but its links and counters stays as it was written.

use std::io::Write;

use quick_xml::{
    Reader, Writer, XmlVersion,
    events::{BytesDecl, BytesStart, Event},
};

use super::{
    document::{Additions, Outline},
    tmx,
};
use crate::format::FormatError;

/// Writes the map with additions.
pub fn write_copy(
    out: &mut dyn Write,
    text: &str,
    relink: &dyn Fn(&str) -> String,
    additions: &Additions,
) -> Result<(), FormatError> {
    let (counters, mut tileset) = (additions.counters(), additions.tileset.as_ref());
    let mut writer = Writer::new(out);
    for event in events(text) {
        let event = match event? {
            // The copy is UTF-8, whatever the source was.
            Event::Decl(_) => Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)),
            Event::Start(tag) => {
                // Tilesets come before the tile layers.
                if let Some(tileset) = tileset.take_if(|_| matches!(tag.name().0, "layer" | "group")) {
                    tmx::write_part(writer.get_mut(), "tileset", tileset)?;
                }
                Event::Start(respelt(tag, relink, counters)?)
            }
            Event::Empty(tag) => Event::Empty(respelt(tag, relink, counters)?),
            Event::End(tag) if tag.name().0 == "map" => {
                additions
                    .layers
                    .iter()
                    .try_for_each(|layer| tmx::write_part(writer.get_mut(), "layer", layer))?;
                Event::End(tag)
            }
            other => other,
        };
        writer.write_event(event)?;
    }
    Ok(())
}

fn events(text: &str) -> impl Iterator<Item = Result<Event<'_>, FormatError>> {
    let mut reader = Reader::from_str(text);
    std::iter::from_fn(move || match reader.read_event() {
        Ok(Event::Eof) => None,
        event => Some(event.map_err(FormatError::malformed)),
    })
}

fn attributes(tag: &BytesStart<'_>) -> Result<Vec<(String, String)>, FormatError> {
    let read = tag.attributes().map(|attribute| {
        let attribute = attribute.map_err(FormatError::malformed)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(FormatError::malformed)?;
        Ok((attribute.key.0.to_owned(), value.into_owned()))
    });
    read.collect()
}

pub fn outline(text: &str) -> Result<Outline, FormatError> {
    let mut outline = Outline::EMPTY;
    for event in events(text) {
        if let Event::Start(tag) | Event::Empty(tag) = event? {
            for (key, value) in attributes(&tag)? {
                outline.note(tag.name().0, &key, &value);
            }
        }
    }
    Ok(outline)
}

fn respelt<'a>(
    tag: BytesStart<'a>,
    relink: &dyn Fn(&str) -> String,
    counters: [(&str, u64); 2],
) -> Result<BytesStart<'a>, FormatError> {
    let name = tag.name().0;
    let link_key = match name {
        "tileset" | "image" => "source",
        "object" => "template",
        "property" | "item"
            if attributes(&tag)?.iter().any(|(key, kind)| key == "type" && kind == "file") =>
        {
            "value"
        }
        "map" => "",
        _ => return Ok(tag),
    };
    let mut attributes = attributes(&tag)?;
    match attributes.iter_mut().find(|(key, _)| key == link_key) {
        Some((_, link)) => *link = relink(link),
        None if name == "map" => {
            attributes.retain(|(key, _)| counters.iter().all(|(counter, _)| key != counter));
            attributes.extend(counters.map(|(counter, value)| (counter.to_owned(), value.to_string())));
        }
        None => return Ok(tag),
    }
    let pairs = attributes.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    Ok(BytesStart::new(name.to_owned()).with_attributes(pairs))
}
