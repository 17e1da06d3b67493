//! Names and rows, as they stand in a file.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Deserializer, Serialize, de};

/// A string that points into the file where it can, which spares a copy and tells its line.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// A row's text or, if it has been painted since it was imported, a pair of that and its text as imported.
pub(super) struct Row<'a> {
    pub now: Text<'a>,
    pub imported: Option<Text<'a>>,
}

impl<'de: 'a, 'a> Deserialize<'de> for Row<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowVisitor)
    }
}

struct RowVisitor;

impl<'de> de::Visitor<'de> for RowVisitor {
    type Value = Row<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row in double quotes, or a pair of them")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Row { now: Text(text.into()), imported: None })
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Row { now: Text(text.to_owned().into()), imported: None })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, pair: A) -> Result<Self::Value, A::Error> {
        let (now, imported) = Deserialize::deserialize(de::value::SeqAccessDeserializer::new(pair))?;
        Ok(Row { now, imported: Some(imported) })
    }
}
