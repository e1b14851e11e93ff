//! Where a program is, and the runtime options that its `Pulumi.yaml` gives.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use prost_types::value::Kind;

use super::messages::ProgramInfo;
use super::project_file;

/// A Pulumi project with `runtime: rust`.
#[derive(Default)]
pub struct Program {
    /// The folder of `Pulumi.yaml`.
    pub root: PathBuf,
    /// Where cargo and the program run.
    pub directory: PathBuf,
    /// The executable to build, if the project names one.
    pub wanted: Option<Wanted>,
    pub package: Option<String>,
    pub profile: Option<String>,
    pub features: Vec<String>,
    /// An executable to run in place of building one.
    pub prebuilt: Option<PathBuf>,
}

/// The ways to name one executable of a cargo workspace.
pub enum Wanted {
    Bin(String),
    Example(String),
    /// By the file that holds its `main`.
    Source(PathBuf),
}

impl Program {
    pub fn new(info: &ProgramInfo) -> Result<Self> {
        let root = PathBuf::from(&info.root_directory);
        let mut main = Path::new(&info.program_directory).join(&info.entry_point);
        // `pulumi package add` names the root whatever the project's `main` is.
        if main == root {
            let project = project_file::read(&root).unwrap_or_default();
            main = root.join(project["main"].as_str().unwrap_or_default());
        }
        let mut program = Self { root, directory: main.components().collect(), ..Self::default() };
        if main.is_file() {
            program.directory.pop();
            if main.extension().is_some_and(|extension| extension == "rs") {
                program.wanted = Some(Wanted::Source(main));
            }
        }
        for (name, value) in info.options.iter().flat_map(|options| &options.fields) {
            program.set_option(name, value.kind.as_ref())?;
        }
        Ok(program)
    }

    fn set_option(&mut self, name: &str, value: Option<&Kind>) -> Result<()> {
        let text = |value: Option<&Kind>| match value {
            Some(Kind::StringValue(text)) if !text.is_empty() => Ok(text.clone()),
            _ => bail!("the runtime option `{name}` in Pulumi.yaml must be text that is not empty"),
        };
        match (name, value) {
            ("bin" | "example", _) => {
                ensure!(self.wanted.is_none(), "Pulumi.yaml may give only one of `bin`, `example` and a `main` file");
                self.wanted = Some(if name == "bin" { Wanted::Bin } else { Wanted::Example }(text(value)?));
            }
            ("package", _) => self.package = Some(text(value)?),
            ("profile", _) => self.profile = Some(text(value)?),
            ("features", Some(Kind::ListValue(list))) => {
                self.features = list.values.iter().map(|item| text(item.kind.as_ref())).collect::<Result<_>>()?;
            }
            ("features", _) => self.features = vec![text(value)?],
            ("binary", _) => self.prebuilt = Some(self.root.join(text(value)?)),
            // Ignoring a misspelt `bin` would deploy another program, and delete this one's resources.
            _ => bail!(
                "unknown runtime option `{name}` in Pulumi.yaml; \
                 the options are `bin`, `example`, `package`, `profile`, `features` and `binary`"
            ),
        }
        Ok(())
    }

    /// Whether there is only a prebuilt executable, with no cargo project around it.
    pub fn has_no_source(&self) -> bool {
        self.prebuilt.is_some() && !self.directory.ancestors().any(|folder| folder.join("Cargo.toml").is_file())
    }
}
