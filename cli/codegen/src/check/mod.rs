//! Checks hand-written declarations against a schema. It reads their source, so nothing has to be compiled.

mod compare;
mod declaration;
mod source;
mod types;

use std::collections::BTreeSet;
use std::path::Path;

use self::compare::Comparison;
use self::declaration::Kind;
use self::source::Source;
use crate::bind::{Loader, Roots};
use crate::error::{Diagnostic, Error, suggestion};
use crate::model::{Package, Role};
use crate::schema::Schema;

/// What a check that found no mistake has covered.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The tokens of the resources and functions that were checked.
    pub checked: Vec<String>,
    /// What the schema has and the declarations leave out, where that is harmless.
    pub omitted: Vec<Diagnostic>,
    /// Fields whose types are declared outside the given files, and so were not checked.
    pub unchecked: Vec<Diagnostic>,
}

/// Checks each resource and function of the schema's package that these Rust files and folders declare.
///
/// The error lists every wrong name, type, default or requiredness and every lost secret mark, by file and line.
/// Finding nothing to check is an error too.
///
/// ```no_run
/// use pulumi_args_codegen::{NoOtherPackages, Schema, check};
///
/// check(&Schema::read("schemas/azure-native.json")?, &mut NoOtherPackages, &["src"])?;
/// # Ok::<(), pulumi_args_codegen::Error>(())
/// ```
pub fn check(schema: &Schema, loader: &mut dyn Loader, sources: &[impl AsRef<Path>]) -> Result<Report, Error> {
    let source = Source::read(sources)?;
    let provider = schema.provider_token();
    let resources: BTreeSet<&str> = schema.spec.resources.keys().chain([&*provider]).collect();
    let functions: BTreeSet<&str> = schema.spec.functions.keys().collect();
    let (mut roots, mut mistakes) = (Vec::new(), Vec::new());
    for (index, declaration) in source.declarations.iter().enumerate() {
        let (role, known) = match declaration.kind {
            Kind::Resource if !declaration.attributes.has("component") => (Role::Resource, &resources),
            Kind::Function => (Role::Function, &functions),
            _ => continue,
        };
        let token = declaration.attributes.text("token").unwrap_or_default();
        let package =
            token.strip_prefix("pulumi:providers:").unwrap_or(token).split([':', '/']).next().unwrap_or_default();
        if known.contains(token) {
            roots.push((index, token.to_owned(), role));
        } else if strsim::damerau_levenshtein(package, schema.name()) <= schema.name().len() / 6 {
            // The package's name may be what is misspelt. Any other package's declarations are not ours to judge.
            let message =
                format!("`{}` has no token `{token}`{}", schema.name(), suggestion(token, known.iter().copied()));
            mistakes.push(Diagnostic::new(&declaration.place, message));
        }
    }
    if roots.is_empty() && mistakes.is_empty() {
        let places: Vec<_> = sources.iter().map(|path| path.as_ref().display().to_string()).collect();
        return Err(Error::new(
            places.join(", "),
            format!("no resource or function of `{}` is declared here", schema.name()),
        ));
    }
    let checked: Vec<String> = roots.iter().map(|(_, token, _)| token.clone()).collect();
    let package = Package::bind_roots(schema, loader, Roots::Loose(&checked))?;
    let mut comparison = Comparison::new(&package, &source);
    for (index, token, role) in roots {
        match package.find(&token, role) {
            Some(item) => comparison.pending.push((index, item)),
            None => {
                mistakes.push(Diagnostic::new(&source.declarations[index].place, "the provider does not serve this"))
            }
        }
    }
    comparison.run();
    mistakes.append(&mut comparison.mistakes);
    Error::unless_empty(mistakes)?;
    Ok(Report { checked, ..comparison.report })
}
