//! What is measured.

mod derives;
mod features;
mod program;
mod sdk;
mod tools;

use anyhow::Result;
use clap::ValueEnum;

use crate::measure::Usage;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Contender {
    Ours,
    Bon,
    TypedBuilder,
    DeriveBuilder,
    NoBuilder,
    Gestalt,
    Go,
}

/// One measured run.
pub type Trial = Box<dyn FnMut() -> Result<Usage>>;

/// A line of the table.
pub struct Entry {
    pub contender: Contender,
    pub label: String,
    /// Does the work that is not measured.
    pub prepare: Box<dyn Fn() -> Result<Trial>>,
}

/// Entries that are compared with the first of them.
pub struct Row {
    pub name: String,
    pub work: String,
    pub entries: Vec<Entry>,
}

pub fn all() -> Vec<Row> {
    [derives::rows(), sdk::rows(), program::rows(), features::rows(), tools::rows()].into_iter().flatten().collect()
}

impl Contender {
    fn name(self) -> &'static str {
        match self {
            Self::Ours => "pulumi-args",
            Self::Bon => "bon",
            Self::TypedBuilder => "typed-builder",
            Self::DeriveBuilder => "derive_builder",
            Self::NoBuilder => "no builder",
            Self::Gestalt => "pulumi-gestalt",
            Self::Go => "Go SDK",
        }
    }
}

impl Row {
    /// The same work at one size and at ten times that. Linear growth is a ratio of 10.
    fn growing(
        name: &str,
        work: &str,
        size: usize,
        unit: &str,
        prepare: impl Fn(usize) -> Result<Trial> + Copy + 'static,
    ) -> Self {
        let entries = [size, size * 10].map(|size| Entry {
            contender: Contender::Ours,
            label: format!("{size} {unit}"),
            prepare: Box::new(move || prepare(size)),
        });
        Self { name: name.into(), work: work.into(), entries: entries.into() }
    }

    fn comparing(
        name: &str,
        work: &str,
        contenders: &[Contender],
        prepare: impl Fn(Contender) -> Result<Trial> + Copy + 'static,
    ) -> Self {
        let entry = |&contender: &Contender| Entry {
            contender,
            label: contender.name().into(),
            prepare: Box::new(move || prepare(contender)),
        };
        Self { name: name.into(), work: work.into(), entries: contenders.iter().map(entry).collect() }
    }
}
