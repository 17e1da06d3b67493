//! Starts the editor and acts as its user.
