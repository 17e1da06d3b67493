//! Choosing benchmarks and printing their results.

use std::time::Duration;

/// Whether a benchmark's name holds every word given on the command line.
pub fn is_selected(name: &str) -> bool {
    std::env::args().skip(1).filter(|word| !word.starts_with("--")).all(|word| name.contains(&word))
}

/// A time to three figures, in the unit that suits it.
pub fn show(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds if seconds >= 1.0 => (seconds, "s"),
        seconds if seconds >= 1e-3 => (seconds * 1e3, "ms"),
        seconds => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// A Markdown table that is printed as it fills, and not at all if it stays empty.
pub struct Table {
    heading: Option<String>,
}

impl Table {
    /// A table with a title and the names of its columns.
    pub fn new(title: &str, columns: &[&str]) -> Self {
        let rule = "---|".repeat(columns.len());
        Self { heading: Some(format!("\n### {title}\n\n| {} |\n|{rule}", columns.join(" | "))) }
    }

    /// Prints one row.
    pub fn row(&mut self, cells: &[String]) {
        if let Some(heading) = self.heading.take() {
            println!("{heading}");
        }
        println!("| {} |", cells.join(" | "));
    }
}
