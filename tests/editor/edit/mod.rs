//! The document, the tools and the generators.

mod clips;
mod document;
mod generators;
mod pictures;
mod random_edits;
mod regions;
mod reshape;
mod soft;
mod studio;
mod tools;
