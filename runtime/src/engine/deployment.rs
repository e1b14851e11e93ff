//! What the engine says about this run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::grpc::{Channel, Status};
use crate::value::text::Text;
use crate::wire::messages::{DeploymentInfo, OneText, Pair, Supported, method};
use crate::wire::protobuf::{EnumSet, Message};

#[derive(Clone, Default)]
pub(crate) struct Deployment {
    pub project: String,
    pub stack: String,
    pub organization: String,
    pub root_directory: PathBuf,
    pub config: BTreeMap<String, Setting>,
    pub preview: bool,
    pub parallel: usize,
    pub features: EnumSet,
}

/// One config value, as text or JSON.
#[derive(Clone)]
pub(crate) struct Setting {
    /// `None` for a secret that the offline plan cannot decrypt.
    pub text: Option<String>,
    pub secret: bool,
}

/// A feature of the monitor: its number, and the name that older engines know it by.
#[derive(Clone, Copy)]
pub(crate) struct Feature(u32, &'static str);

impl Feature {
    pub const OUTPUT_VALUES: Self = Self(2, "outputValues");
    pub const REPLACEMENT_TRIGGER: Self = Self(4, "replacementTrigger");
    pub const DELETED_WITH: Self = Self(5, "deletedWith");
    pub const REPLACE_WITH: Self = Self(6, "replaceWith");
    pub const TRANSFORMS: Self = Self(7, "transforms");
    pub const INVOKE_TRANSFORMS: Self = Self(8, "invokeTransforms");
    pub const PARAMETERIZATION: Self = Self(9, "parameterization");
    pub const HOOKS: Self = Self(10, "resourceHooks");
    pub const ERROR_HOOKS: Self = Self(11, "errorHooks");
    pub const INVOKE_OUTPUT_VALUES: Self = Self(17, "");
    pub const CALL_OUTPUT_VALUES: Self = Self(18, "");

    const NAMED: [Self; 9] = [
        Self::OUTPUT_VALUES,
        Self::REPLACEMENT_TRIGGER,
        Self::DELETED_WITH,
        Self::REPLACE_WITH,
        Self::TRANSFORMS,
        Self::INVOKE_TRANSFORMS,
        Self::PARAMETERIZATION,
        Self::HOOKS,
        Self::ERROR_HOOKS,
    ];

    pub fn all_named() -> EnumSet {
        EnumSet(Self::NAMED.iter().map(|feature| 1 << feature.0).sum())
    }
}

pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

impl Deployment {
    pub fn supports(&self, feature: Feature) -> bool {
        self.features.0 >> feature.0 & 1 == 1
    }

    /// An engine ignores what it does not know, so using such an option must stop the program.
    pub fn require(&self, feature: Feature) -> Result<(), String> {
        let refusal = || format!("this Pulumi CLI does not support `{}`; upgrade it", feature.1);
        if self.supports(feature) { Ok(()) } else { Err(refusal()) }
    }

    pub async fn ask(monitor: &Channel) -> Result<Self, Status> {
        let info = match monitor.call(method::DEPLOYMENT_INFO, Vec::new()).await {
            Ok(reply) => Some(DeploymentInfo::decode(&reply)?).filter(|info| !info.project.is_empty()),
            Err(status) if status.is_unimplemented() => None,
            Err(status) => return Err(status),
        };
        let info = match info {
            Some(info) => info,
            None => from_environment(monitor).await?,
        };
        let secret_keys: std::collections::BTreeSet<_> = info.secret_keys.iter().map(Text::as_str).collect();
        let setting =
            |pair: &Pair| Setting { text: Some(pair.value.to_string()), secret: secret_keys.contains(&*pair.key) };
        Ok(Self {
            project: info.project.to_string(),
            stack: info.stack.to_string(),
            organization: info.organization.to_string(),
            root_directory: variable("PULUMI_ROOT_DIRECTORY").map_or_else(working_directory, PathBuf::from),
            config: info.config.iter().map(|pair| (pair.key.to_string(), setting(pair))).collect(),
            preview: info.dry_run,
            parallel: info.parallel as usize,
            features: info.features,
        })
    }
}

pub(crate) fn working_directory() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// For a monitor without `GetDeploymentInfo`.
async fn from_environment(monitor: &Channel) -> Result<DeploymentInfo, Status> {
    fn json<T: serde::de::DeserializeOwned + Default>(name: &str) -> Result<T, Status> {
        // The parser's message could quote a secret.
        let parse =
            |json: String| serde_json::from_str(&json).map_err(|_| Status::error(format!("{name} is not valid")));
        variable(name).map_or_else(|| Ok(T::default()), parse)
    }
    let text = |name, default: &str| Text::from(variable(name).as_deref().unwrap_or(default));
    let mut features = EnumSet::default();
    for Feature(number, name) in Feature::NAMED {
        match monitor.call(method::SUPPORTS_FEATURE, OneText { text: Text::Static(name) }.encoded()).await {
            Ok(reply) => features.0 |= u64::from(Supported::decode(&reply)?.supported) << number,
            Err(status) if status.is_unimplemented() => break,
            Err(status) => return Err(status),
        }
    }
    let config: BTreeMap<String, String> = json("PULUMI_CONFIG")?;
    let secret_keys: Option<Vec<String>> = json("PULUMI_CONFIG_SECRET_KEYS")?;
    Ok(DeploymentInfo {
        project: text("PULUMI_PROJECT", "project"),
        stack: text("PULUMI_STACK", "stack"),
        organization: text("PULUMI_ORGANIZATION", "organization"),
        config: config.into_iter().map(|(key, value)| Pair { key: key.into(), value: value.into() }).collect(),
        secret_keys: secret_keys.into_iter().flatten().map(Text::from).collect(),
        dry_run: variable("PULUMI_DRY_RUN").is_some_and(|flag| flag == "true"),
        parallel: variable("PULUMI_PARALLEL").and_then(|count| count.parse().ok()).unwrap_or(0),
        features,
    })
}
