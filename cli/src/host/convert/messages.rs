//! The messages of `GenerateProgram` and `GenerateProject`.

use std::collections::BTreeMap;

use prost::Message;

use crate::host::messages::Severity;

/// The source holds an import's secrets, so this has no `Debug`.
#[derive(Message)]
#[prost(skip_debug)]
pub struct GenerateProgramRequest {
    #[prost(btree_map = "string, string", tag = 1)]
    pub source: BTreeMap<String, String>,
    #[prost(string, tag = 2)]
    pub loader_target: String,
}

#[derive(Message)]
pub struct GenerateProjectRequest {
    #[prost(string, tag = 1)]
    pub source_directory: String,
    #[prost(string, tag = 2)]
    pub target_directory: String,
    /// `Pulumi.yaml`, as JSON.
    #[prost(string, tag = 3)]
    pub project: String,
    #[prost(string, tag = 5)]
    pub loader_target: String,
    #[prost(btree_map = "string, string", tag = 6)]
    pub local_dependencies: BTreeMap<String, String>,
}

/// The reply to both. Only a program's has a `source`.
#[derive(Message)]
pub struct Generated {
    #[prost(message, repeated, tag = 1)]
    pub diagnostics: Vec<PlacedDiagnostic>,
    #[prost(btree_map = "string, bytes", tag = 2)]
    pub source: BTreeMap<String, Vec<u8>>,
}

#[derive(Message)]
pub struct PlacedDiagnostic {
    #[prost(enumeration = "Severity", tag = 1)]
    severity: i32,
    #[prost(string, tag = 2)]
    summary: String,
    #[prost(string, tag = 3)]
    pub detail: String,
    #[prost(message, required, tag = 4)]
    subject: Range,
}

#[derive(Message)]
struct Range {
    #[prost(string, tag = 1)]
    file: String,
    #[prost(message, required, tag = 2)]
    start: Position,
    #[prost(message, required, tag = 3)]
    end: Position,
}

#[derive(Message)]
struct Position {
    #[prost(uint64, tag = 1)]
    line: u64,
    #[prost(uint64, tag = 2)]
    column: u64,
    #[prost(uint64, tag = 3)]
    byte: u64,
}

impl From<&pulumi_args_convert::Diagnostic> for PlacedDiagnostic {
    fn from(diagnostic: &pulumi_args_convert::Diagnostic) -> Self {
        let [start, end] = [diagnostic.start, diagnostic.end].map(|at| Position {
            line: at.line as u64,
            column: at.column as u64,
            byte: at.byte as u64,
        });
        Self {
            severity: Severity::Error.into(),
            summary: diagnostic.message.clone(),
            detail: String::new(),
            subject: Range { file: diagnostic.file.clone(), start, end },
        }
    }
}
