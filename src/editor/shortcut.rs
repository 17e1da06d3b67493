//! Key combinations.

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shortcut {
    /// What is printed on the key (`"B"`, `"["`, `"1"`), or its name (`"Delete"`, `"F5"`, `"PageUp"`).
    pub key: &'static str,
    /// Ctrl, which is Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Shortcut {
    /// A key on its own.
    pub const fn key(key: &'static str) -> Self {
        Self { key, ctrl: false, shift: false, alt: false }
    }

    /// A key with Ctrl, or with Cmd on macOS.
    pub const fn ctrl(key: &'static str) -> Self {
        Self { ctrl: true, ..Self::key(key) }
    }

    pub const fn shift(self) -> Self {
        Self { shift: true, ..self }
    }

    pub const fn alt(self) -> Self {
        Self { alt: true, ..self }
    }
}
