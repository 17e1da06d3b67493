//! Queries and explanations against brute force.
