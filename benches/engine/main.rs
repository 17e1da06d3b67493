//! The search engine beside its peers. Words on the command line choose among the benchmarks, as in
//! `cargo bench --bench engine -- query 8-way island`.

mod huge;
mod jump;
mod live;
mod peers;
#[path = "../support/mod.rs"]
pub mod support;
mod weighted;

fn main() {
    weighted::run();
    jump::run();
    live::run();
    huge::run();
}
