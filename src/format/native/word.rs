//! Values that a file spells as the command line does: `8`, `0.5`, `"never"`, `"blocked"`.

use std::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;

use crate::{
    grid::{Corners, Diagonal, Moves, Step},
    map::{Colour, Cost},
};

/// Written as a number where it reads as one, else as a string. Either form is read.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Word<T>(pub T);

/// Parsing whose error tells the file's author what would do.
pub(super) trait Spelling: Sized + fmt::Display {
    fn parse(text: &str) -> Result<Self, String>;
}

impl Spelling for Cost {
    fn parse(text: &str) -> Result<Self, String> {
        Self::from_str(text).map_err(|error| error.to_string())
    }
}

impl Spelling for Colour {
    fn parse(text: &str) -> Result<Self, String> {
        Self::from_str(text).map_err(|error| error.to_string())
    }
}

/// A rule with a fixed list of values.
trait Choice: VariantArray + FromStr + fmt::Display {}
impl Choice for Moves {}
impl Choice for Corners {}
impl Choice for Step {}
impl Choice for Diagonal {}

impl<T: Choice> Spelling for T {
    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| {
            let values: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
            format!("`{text}` is not one of: {}", values.join(", "))
        })
    }
}

impl<T: Spelling> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.0.to_string();
        match (text.parse(), text.parse()) {
            (Ok(whole), _) => serializer.serialize_u64(whole),
            (_, Ok(fraction)) => serializer.serialize_f64(fraction),
            _ => serializer.serialize_str(&text),
        }
    }
}

impl<'de, T: Spelling> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordVisitor(PhantomData))
    }
}

struct WordVisitor<T>(PhantomData<T>);

impl<T: Spelling> de::Visitor<'_> for WordVisitor<T> {
    type Value = Word<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or a word in double quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Word<T>, E> {
        T::parse(text).map(Word).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Word<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Word<T>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Word<T>, E> {
        self.visit_str(&number.to_string())
    }
}
