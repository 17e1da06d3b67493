//! Background work.

mod fixture;
mod job;
mod planners;
mod playback;
mod routing;
mod trace;
