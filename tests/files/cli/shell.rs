//! A scratch folder in which to run the program.

use std::fs;

use assert_cmd::{Command, cargo_bin};
use serde_json::Value;
use tempfile::TempDir;

pub struct Shell(pub TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Two ways round a wall: a short one over a dear cell, and a long one that only a narrow unit fits.
pub const LEVEL: &str = r#"(
    version: 1,
    terrains: [
        (symbol: '.', name: "grass", cost: 1), (symbol: '~', name: "mud", cost: 9), (symbol: '#', name: "wall", cost: "blocked"),
    ],
    profiles: [(name: "frog", costs: {"mud": 0.5}), (name: "cart", rules: (size: 2))],
    routes: [
        (name: "Walk", start: (0, 0), goals: [(4, 0)], expect: CostAtMost(8.0)),
        (name: "Hop", profile: "frog", start: (0, 0), goals: [(4, 0)], expect: CostAtLeast(3.5)),
        (name: "Haul", profile: "cart", start: (0, 0), goals: [(3, 0)], expect: Unreachable),
    ],
    frame: (cell_size: (0.5, 0.5), origin: (-1.0, -1.0), y_axis: Up, unit: "m"),
    rows: ["..~..", "..#..", "....."],
)"#;

impl Shell {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let shell = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(shell.0.path().join(name), text).unwrap());
        shell
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs `wayfield` with these space-separated arguments and no display.
    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Ran {
        let mut command = Command::new(cargo_bin!("wayfield"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        let output = command.write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Expects exit code 2, nothing on standard output, and a message with all these parts.
    pub fn assert_refuses(&self, arguments: &str, parts: &[&str]) {
        let Ran { code, out, err } = self.run(arguments);
        assert_eq!((code, out.as_str()), (2, ""), "{arguments}: {err}");
        assert!(parts.iter().all(|part| err.contains(part)), "{arguments}: {err}");
    }
}

impl Ran {
    pub fn json(&self, code: i32) -> Value {
        assert_eq!(self.code, code, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}
