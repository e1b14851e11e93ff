//! A real provider plugin that serves any schema, with no cloud behind it.
//!
//! Started as `pulumi-resource-NAME`, it reads `NAME.schema.json` from the folder that it was started from. It rejects
//! inputs that break the schema, and makes up the outputs. It shares no encoding with the runtime that it tests.
//!
//! | Variable | Meaning |
//! | --- | --- |
//! | `STAND_IN_JOURNAL` | A file of JSON lines, one [`Entry`] for each call. It is also what reads and imports find |
//! | `STAND_IN_KNOBS` | [`Knobs`] as JSON |
//!
//! A component's schema names the type of its one child in `language.stand-in.child`.

mod component;
mod journal;
mod messages;
mod outputs;
mod provider;
mod schema;
mod validate;
pub mod wire;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io, process, thread};

use anyhow::{Context, Result};
use pulumi_args_grpc::Server;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::journal::{Entry, Journal};
use self::provider::Provider;
use self::schema::Schema;

/// Ways to misbehave. A subject is a resource's name or a function's token.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Knobs {
    /// Subjects whose create, update or invoke fails.
    pub fail: Vec<String>,
    /// How many milliseconds a subject's create, update or invoke takes.
    pub delay: BTreeMap<String, u64>,
    /// How many times the delete of a resource fails before it works.
    pub failed_deletes: BTreeMap<String, usize>,
    /// Top-level outputs to give a subject whatever the schema says, as wire values. A null leaves the output out.
    pub outputs: BTreeMap<String, BTreeMap<String, Value>>,
    /// The inputs of resources that exist already, by id.
    pub existing: BTreeMap<String, Value>,
}

/// Serves the engine until it kills the process or dies.
pub fn main() -> Result<()> {
    // Values are decoded by recursion, and may be nested hundreds deep.
    let server = thread::Builder::new().stack_size(256 * 1024 * 1024).spawn(serve)?;
    // The engine holds this pipe open, and a provider must not outlive it.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(0)
    });
    server.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn serve() -> Result<()> {
    let started_as = PathBuf::from(env::args_os().next().context("no program name")?);
    let name = started_as.file_name().and_then(|name| name.to_str()?.strip_prefix("pulumi-resource-"));
    let name = name.context("start the stand-in through a link named `pulumi-resource-NAME`")?;
    let provider = Arc::new(Provider {
        schema: Schema::read(&started_as.with_file_name(format!("{name}.schema.json")))?,
        journal: Journal::new(env::var_os("STAND_IN_JOURNAL").context("STAND_IN_JOURNAL is not set")?.into()),
        knobs: env::var("STAND_IN_KNOBS").map_or(Ok(Knobs::default()), |json| serde_json::from_str(&json))?,
    });
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let server = Server::bind().await?;
        println!("{}", server.port());
        Ok(server.serve(move |call| Arc::clone(&provider).answer(call)).await?)
    })
}
