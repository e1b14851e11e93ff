//! The stand-in provider's executable.

fn main() -> anyhow::Result<()> {
    stand_in::main()
}
