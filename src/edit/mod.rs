//! Documents, their history, and the tools that change them.
