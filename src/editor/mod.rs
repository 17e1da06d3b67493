//! The editor's state and commands, with no drawing.
