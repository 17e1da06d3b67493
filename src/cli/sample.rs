//! `wayfield sample`.

use std::io::{self, Write};

use clap::{Args, builder::PossibleValuesParser};
use tabwriter::TabWriter;

use super::Outcome;
use crate::{map::Map, samples};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  wayfield sample valley > valley.ron")]
pub struct SampleCommand {
    /// The sample to print as RON; without one, all are listed
    #[arg(value_parser = PossibleValuesParser::new(samples::ALL.iter().map(|sample| sample.name)))]
    name: Option<String>,
}

impl SampleCommand {
    pub fn run(&self) -> anyhow::Result<Outcome> {
        match samples::ALL.iter().find(|sample| Some(sample.name) == self.name.as_deref()) {
            Some(sample) => io::stdout().write_all(sample.ron.as_bytes())?,
            None => {
                let mut out = TabWriter::new(io::stdout().lock());
                for sample in samples::ALL {
                    writeln!(out, "{}\t{}", sample.name, Map::from_ron(sample.ron)?.description)?;
                }
                out.flush()?;
            }
        }
        Ok(Outcome::Yes)
    }
}
