//! The `wayfield` program.

fn main() -> anyhow::Result<()> {
    #[cfg(feature = "gui")]
    wayfield::gui::run(std::env::args_os().skip(1).map(Into::into).collect())?;
    Ok(())
}
