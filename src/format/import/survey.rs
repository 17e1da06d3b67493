//! A file as it would be read, and what it leaves unsaid.

use super::{SourceFormat, text::list};
use crate::{
    format::{FormatError, Place},
    map::{Map, MapError, TerrainId, WorldFrame},
};

/// What a file offers of one kind, such as its layers, and which of them were read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// All that the file has.
    pub offered: Vec<String>,
    /// Those that were read.
    pub chosen: Vec<String>,
}

impl Choice {
    /// Takes the `wanted` names out of those `offered`; none wanted leaves none chosen.
    pub(super) fn pick(kind: &str, offered: Vec<String>, wanted: &[String]) -> Result<Self, FormatError> {
        let find = |name: &String| {
            let alike = || offered.iter().find(|each| each.eq_ignore_ascii_case(name));
            offered.iter().find(|&each| each == name).or_else(alike).cloned().ok_or_else(|| {
                let known = if offered.is_empty() { "none".to_owned() } else { list(&offered) };
                FormatError::unsupported(format!("there is no {kind} named `{name}`; the file has {known}"))
            })
        };
        Ok(Self { chosen: wanted.iter().map(find).collect::<Result<_, _>>()?, offered })
    }

    /// With none chosen, takes the first so that there is something to show. Returns the question that this
    /// leaves open where there were several.
    pub(super) fn settle_for_first(&mut self, kinds: &str, flag: &str) -> Option<String> {
        if !self.chosen.is_empty() {
            return None;
        }
        self.chosen.extend(self.offered.first().cloned());
        let offered = list(&self.offered);
        (self.offered.len() > 1)
            .then(|| format!("several {kinds} could be meant: {offered}. Choose with {flag} NAME"))
    }
}

/// A file as it would be read with some options, even where they leave questions open.
///
/// ```
/// use wayfield::{format::import::survey_bytes, map::ImportOptions};
/// let survey = survey_bytes(b"1,1,X\n1,2,X\n", &ImportOptions::default())?;
/// assert_eq!(survey.map().size().to_string(), "3×2");
/// assert_eq!(survey.unpriced(), ["X"]);
/// # Ok::<(), wayfield::format::FormatError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    /// The kind of file.
    pub format: SourceFormat,
    /// Its levels.
    pub levels: Choice,
    /// Its layers.
    pub layers: Choice,
    /// The tile properties that could hold a cost.
    pub properties: Choice,
    /// Whether inverting means anything, as it does for all but a picture in colour.
    pub is_invertible: bool,
    /// What was left out or taken for granted, in whole sentences.
    pub notes: Vec<String>,
    pub(super) map: Map,
    /// Each label that has no price, and where it first appears.
    pub(super) unpriced: Vec<(String, Option<Place>)>,
    /// A name that the options price and the map lacks. If misspelt, it would leave a wall open.
    pub(super) unmatched_price: Option<String>,
    /// A choice of layer or property that the user must make.
    pub(super) open_choice: Option<String>,
}

impl Survey {
    pub(super) fn new(format: SourceFormat, map: Map) -> Self {
        Self {
            format,
            levels: Choice::default(),
            layers: Choice::default(),
            properties: Choice::default(),
            is_invertible: true,
            notes: Vec::new(),
            map,
            unpriced: Vec::new(),
            unmatched_price: None,
            open_choice: None,
        }
    }

    /// Places the map as level editors do: in pixels, with y down.
    pub(super) fn set_pixel_frame(&mut self, cell_size: [f64; 2], origin: [f64; 2]) -> Result<(), MapError> {
        self.map.set_frame(Some(WorldFrame {
            cell_size,
            origin,
            unit: "px".to_owned(),
            ..WorldFrame::default()
        }))
    }

    /// The map so far. Labels with no price stand in at cost 1, and the first of several layers for the one meant.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// The labels that have no price.
    pub fn unpriced(&self) -> Vec<&str> {
        self.unpriced.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// Whether the file or the options gave this terrain its cost.
    pub fn is_priced(&self, terrain: TerrainId) -> bool {
        let terrain = self.map.palette().get(terrain);
        terrain.is_some_and(|terrain| self.unpriced.iter().all(|(name, _)| *name != terrain.name))
    }

    /// Whether a layer or a property must still be chosen.
    pub const fn needs_choice(&self) -> bool {
        self.open_choice.is_some()
    }

    /// The map, once nothing is left to choose. A price for a label that is not there does no harm here: it was
    /// given for another level, or an earlier state of the file.
    pub(crate) fn finished_map(&self) -> Option<&Map> {
        (!self.needs_choice() && self.unpriced.is_empty()).then_some(&self.map)
    }

    /// What must be answered before the map can be used, with the flag that answers it.
    pub fn question(&self) -> Option<String> {
        let unmatched = || {
            let known = list(self.map.palette().terrains().iter().map(|terrain| &terrain.name));
            Some(format!(
                "--cost names `{}`, which is not in the map; it has {known}",
                self.unmatched_price.as_ref()?
            ))
        };
        self.open_choice.clone().or_else(unmatched).or_else(|| {
            let (labels, first) = (list(self.unpriced()), &self.unpriced.first()?.0);
            Some(format!(
                "the file gives no cost for {labels}. Price each with --cost NAME=COST or --cost NAME=blocked, \
                 like --cost '{first}=2', or all the rest with --cost '*=1'"
            ))
        })
    }

    /// The map, unless a [`question`](Self::question) is open.
    pub fn into_map(self) -> Result<Map, FormatError> {
        let Some(question) = self.question() else { return Ok(self.map) };
        let is_about_labels = self.open_choice.is_none() && self.unmatched_price.is_none();
        let place = self.unpriced.into_iter().find_map(|(_, place)| place).filter(|_| is_about_labels);
        Err(FormatError { place, ..FormatError::ambiguous(question) })
    }
}
