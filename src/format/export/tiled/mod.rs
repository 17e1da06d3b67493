//! Tiled maps. They are put together in the shape of Tiled's JSON, which `tmx` spells as XML.

mod document;
mod fit;
mod generated;
mod painted;
mod read_back;
mod routes;
mod source;
mod source_json;
mod source_xml;
mod tileset;
mod tmx;

pub(super) use document::Dialect;
pub(super) use generated::map;
pub(super) use routes::paths;
