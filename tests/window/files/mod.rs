//! Opening, saving and closing.
