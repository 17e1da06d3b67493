//! Every algorithm under every rule.
