//! Fetches schemas from the engine's loader.

use anyhow::{Context, Result, anyhow};
use pulumi_args_grpc::Client;
use tokio::runtime::Handle;

use super::messages::{PackageDependency, Parameterization};

/// A client for blocking threads, which is where the generator runs.
pub struct SchemaLoader {
    target: String,
    runtime: Handle,
}

#[derive(prost::Message)]
struct GetSchemaRequest {
    #[prost(string, tag = 1)]
    package: String,
    #[prost(string, tag = 2)]
    version: String,
    #[prost(string, tag = 3)]
    download_url: String,
    #[prost(message, tag = 4)]
    parameterization: Option<Parameterization>,
}

#[derive(prost::Message)]
struct GetSchemaResponse {
    #[prost(bytes, tag = 1)]
    schema: Vec<u8>,
}

impl SchemaLoader {
    pub fn new(target: &str) -> Self {
        Self { target: target.to_owned(), runtime: Handle::current() }
    }

    /// The package's schema, as JSON.
    pub fn schema(&self, package: &PackageDependency) -> Result<String> {
        let request = GetSchemaRequest {
            package: package.name.clone(),
            version: package.version.clone(),
            download_url: package.server.clone(),
            parameterization: package.parameterization.clone().or_else(|| package.extension.clone()),
        };
        let call = async { Client::new(&self.target)?.call("/codegen.Loader/GetSchema", request).await };
        let response: GetSchemaResponse =
            self.runtime.block_on(call).map_err(|status| anyhow!("{}", status.message()))?;
        String::from_utf8(response.schema).context("the schema is not UTF-8")
    }

    /// The schema of a package that has no parameters.
    pub fn schema_by_name(&self, name: &str, version: Option<&str>) -> Result<String> {
        let version = version.unwrap_or_default().to_owned();
        self.schema(&PackageDependency { name: name.to_owned(), version, ..PackageDependency::default() })
    }
}
