//! Plots, overlays and explanations.
