//! Opening, saving and recovery.
