//! Live routes against fresh searches.
