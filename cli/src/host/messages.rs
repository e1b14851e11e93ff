//! The messages of the `LanguageRuntime` service, with only the fields that the host uses.

use std::collections::BTreeMap;

use prost::Message;

#[derive(Clone, Message)]
pub struct ProgramInfo {
    #[prost(string, tag = 1)]
    pub root_directory: String,
    #[prost(string, tag = 2)]
    pub program_directory: String,
    #[prost(string, tag = 3)]
    pub entry_point: String,
    #[prost(message, tag = 4)]
    pub options: Option<prost_types::Struct>,
}

/// Any request whose first field is the program, and whose other fields the host ignores.
#[derive(Message)]
pub struct ProgramRequest {
    #[prost(message, required, tag = 1)]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct PluginInfo {
    #[prost(string, tag = 1)]
    pub version: String,
}

#[derive(Message)]
pub struct AboutResponse {
    #[prost(string, tag = 1)]
    pub executable: String,
    #[prost(string, tag = 2)]
    pub version: String,
}

#[derive(Message)]
pub struct DependenciesRequest {
    #[prost(bool, tag = 4)]
    pub transitive: bool,
    #[prost(message, required, tag = 5)]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct DependenciesResponse {
    #[prost(message, repeated, tag = 1)]
    pub dependencies: Vec<DependencyInfo>,
}

#[derive(Message)]
pub struct DependencyInfo {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(string, tag = 2)]
    pub version: String,
}

#[derive(Message)]
pub struct RequiredPackagesResponse {
    #[prost(message, repeated, tag = 1)]
    pub packages: Vec<PackageDependency>,
}

#[derive(PartialEq, Message)]
pub struct PackageDependency {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(string, tag = 2)]
    pub kind: String,
    #[prost(string, tag = 3)]
    pub version: String,
    #[prost(string, tag = 4)]
    pub server: String,
    #[prost(message, tag = 6)]
    pub parameterization: Option<Parameterization>,
    #[prost(message, tag = 7)]
    pub extension: Option<Parameterization>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Parameterization {
    #[prost(string, tag = 1)]
    pub name: String,
    #[prost(string, tag = 2)]
    pub version: String,
    #[prost(bytes, tag = 3)]
    pub value: Vec<u8>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub struct RunRequest {
    #[prost(string, tag = 1)]
    pub project: String,
    #[prost(string, tag = 2)]
    pub stack: String,
    #[prost(string, repeated, tag = 5)]
    pub args: Vec<String>,
    /// Decrypted, which is why this message has no `Debug`.
    #[prost(btree_map = "string, string", tag = 6)]
    pub config: BTreeMap<String, String>,
    #[prost(bool, tag = 7)]
    pub dry_run: bool,
    #[prost(int32, tag = 8)]
    pub parallel: i32,
    #[prost(string, tag = 9)]
    pub monitor_address: String,
    #[prost(string, repeated, tag = 11)]
    pub config_secret_keys: Vec<String>,
    #[prost(string, tag = 12)]
    pub organization: String,
    #[prost(message, required, tag = 14)]
    pub info: ProgramInfo,
}

/// With no `error` and no `bail`, this tells the engine to delete every resource that the run did not register.
#[derive(Message)]
pub struct RunResponse {
    #[prost(string, tag = 1)]
    pub error: String,
    #[prost(bool, tag = 2)]
    pub bail: bool,
}

#[derive(Message)]
pub struct InstallRequest {
    #[prost(message, required, tag = 3)]
    pub info: ProgramInfo,
}

#[derive(Message)]
pub struct InstallResponse {
    #[prost(bytes, tag = 2)]
    pub stderr: Vec<u8>,
}

#[derive(Message)]
pub struct TemplateRequest {
    #[prost(message, required, tag = 1)]
    pub info: ProgramInfo,
    #[prost(string, tag = 2)]
    pub project_name: String,
}

#[derive(Message)]
pub struct GeneratePackageRequest {
    #[prost(string, tag = 1)]
    pub directory: String,
    #[prost(string, tag = 2)]
    pub schema: String,
    #[prost(btree_map = "string, bytes", tag = 3)]
    pub extra_files: BTreeMap<String, Vec<u8>>,
    #[prost(string, tag = 4)]
    pub loader_target: String,
    #[prost(btree_map = "string, string", tag = 5)]
    pub local_dependencies: BTreeMap<String, String>,
}

#[derive(Message)]
pub struct GeneratePackageResponse {
    #[prost(message, repeated, tag = 1)]
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
pub struct Diagnostic {
    #[prost(enumeration = "Severity", tag = 1)]
    pub severity: i32,
    #[prost(string, tag = 2)]
    pub summary: String,
}

#[derive(Clone, Copy, Debug, prost::Enumeration)]
pub enum Severity {
    Invalid = 0,
    Error = 1,
    Warning = 2,
}

#[derive(Message)]
pub struct PackRequest {
    #[prost(string, tag = 1)]
    pub package_directory: String,
    #[prost(string, tag = 2)]
    pub destination_directory: String,
}

#[derive(Message)]
pub struct PackResponse {
    #[prost(string, tag = 1)]
    pub artifact_path: String,
}

#[derive(Message)]
pub struct LinkRequest {
    #[prost(message, required, tag = 1)]
    pub info: ProgramInfo,
    #[prost(string, tag = 2)]
    pub loader_target: String,
    #[prost(message, repeated, tag = 3)]
    pub packages: Vec<LinkDependency>,
}

#[derive(Message)]
pub struct LinkDependency {
    #[prost(message, required, tag = 1)]
    pub package: PackageDependency,
    #[prost(string, tag = 2)]
    pub path: String,
}

#[derive(Message)]
pub struct LinkResponse {
    #[prost(string, tag = 1)]
    pub import_instructions: String,
}
