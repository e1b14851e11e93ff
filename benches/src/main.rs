//! Runs the benchmarks that `docs/benchmarks.md` describes, and prints a Markdown table.

mod measure;
mod monitor;
mod project;
mod rows;

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use self::measure::Usage;
use self::rows::{Contender, Row};

/// Measures pulumi-args beside its peers, and prints a Markdown table.
#[derive(Parser)]
struct Options {
    /// The rows to run, or the start of their names [default: all]
    rows: Vec<String>,
    /// The contenders to measure [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Contender>,
    /// How many runs a figure is the median of
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// List the rows, and run none
    #[arg(long)]
    list: bool,
}

fn main() -> Result<()> {
    measure::act_as_launcher_if_asked()?;
    let options = Options::parse();
    let rows = select(rows::all(), &options)?;
    let mut table = io::stdout();
    if options.list {
        return rows.iter().try_for_each(|row| Ok(writeln!(table, "{:20}{}", row.name, row.work)?));
    }
    writeln!(table, "| Work | | CPU seconds | Ratio | Peak MiB | Ratio |\n| --- | --- | --: | --: | --: | --: |")?;
    for row in rows {
        let results = run(&row, options.runs).with_context(|| format!("in the row `{}`", row.name))?;
        let (mut work, first) = (format!("{} (`{}`)", row.work, row.name), results[0]);
        for (entry, Usage { seconds, mebibytes }) in row.entries.iter().zip(results) {
            let (slower, larger) = (seconds / first.seconds, mebibytes / first.mebibytes);
            let (work, label) = (std::mem::take(&mut work), &entry.label);
            writeln!(table, "| {work} | {label} | {seconds:.2} | {slower:.1} | {mebibytes:.0} | {larger:.1} |")?;
        }
    }
    Ok(())
}

fn select(mut rows: Vec<Row>, options: &Options) -> Result<Vec<Row>> {
    for name in &options.rows {
        ensure!(rows.iter().any(|row| row.name.starts_with(name)), "no row starts with `{name}`; see --list");
    }
    rows.retain_mut(|row| {
        row.entries.retain(|entry| options.only.is_empty() || options.only.contains(&entry.contender));
        let named = options.rows.is_empty() || options.rows.iter().any(|name| row.name.starts_with(name));
        named && !row.entries.is_empty()
    });
    ensure!(!rows.is_empty(), "those contenders are in none of those rows");
    Ok(rows)
}

/// The entries take turns, so that a change in the machine's load meets them all.
fn run(row: &Row, runs: u8) -> Result<Vec<Usage>> {
    let mut trials = Vec::new();
    for entry in &row.entries {
        eprintln!("{}: preparing {}", row.name, entry.label);
        trials.push(((entry.prepare)().with_context(|| format!("preparing {}", entry.label))?, Vec::new()));
    }
    for run in 1..=runs {
        eprintln!("{}: run {run} of {runs}", row.name);
        for (trial, samples) in &mut trials {
            samples.push(trial()?);
        }
    }
    Ok(trials.iter().map(|(_, samples)| Usage::median(samples)).collect())
}
