//! Background work.

mod job;
