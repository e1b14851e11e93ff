//! The choices that an `OperationalizationCluster` offers.

use pulumi_args::PulumiEnum;

/// A size of virtual machine. For one that is not listed, give its name as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
#[allow(missing_docs, reason = "each is named after its size")]
pub enum AgentVMSizeTypes {
    #[pulumi(rename = "Standard_A0")]
    StandardA0,
    #[pulumi(rename = "Standard_A1")]
    StandardA1,
    #[pulumi(rename = "Standard_A2")]
    StandardA2,
    #[pulumi(rename = "Standard_A3")]
    StandardA3,
    #[pulumi(rename = "Standard_A4")]
    StandardA4,
    #[pulumi(rename = "Standard_A5")]
    StandardA5,
    #[pulumi(rename = "Standard_A6")]
    StandardA6,
    #[pulumi(rename = "Standard_A7")]
    StandardA7,
    #[pulumi(rename = "Standard_A8")]
    StandardA8,
    #[pulumi(rename = "Standard_A9")]
    StandardA9,
    #[pulumi(rename = "Standard_A10")]
    StandardA10,
    #[pulumi(rename = "Standard_A11")]
    StandardA11,
    #[pulumi(rename = "Standard_D1")]
    StandardD1,
    #[pulumi(rename = "Standard_D2")]
    StandardD2,
    #[pulumi(rename = "Standard_D3")]
    StandardD3,
    #[pulumi(rename = "Standard_D4")]
    StandardD4,
    #[pulumi(rename = "Standard_D11")]
    StandardD11,
    #[pulumi(rename = "Standard_D12")]
    StandardD12,
    #[pulumi(rename = "Standard_D13")]
    StandardD13,
    #[pulumi(rename = "Standard_D14")]
    StandardD14,
    #[pulumi(rename = "Standard_D1_v2")]
    StandardD1V2,
    #[pulumi(rename = "Standard_D2_v2")]
    StandardD2V2,
    #[pulumi(rename = "Standard_D3_v2")]
    StandardD3V2,
    #[pulumi(rename = "Standard_D4_v2")]
    StandardD4V2,
    #[pulumi(rename = "Standard_D5_v2")]
    StandardD5V2,
    #[pulumi(rename = "Standard_D11_v2")]
    StandardD11V2,
    #[pulumi(rename = "Standard_D12_v2")]
    StandardD12V2,
    #[pulumi(rename = "Standard_D13_v2")]
    StandardD13V2,
    #[pulumi(rename = "Standard_D14_v2")]
    StandardD14V2,
    #[pulumi(rename = "Standard_G1")]
    StandardG1,
    #[pulumi(rename = "Standard_G2")]
    StandardG2,
    #[pulumi(rename = "Standard_G3")]
    StandardG3,
    #[pulumi(rename = "Standard_G4")]
    StandardG4,
    #[pulumi(rename = "Standard_G5")]
    StandardG5,
    #[pulumi(rename = "Standard_DS1")]
    StandardDs1,
    #[pulumi(rename = "Standard_DS2")]
    StandardDs2,
    #[pulumi(rename = "Standard_DS3")]
    StandardDs3,
    #[pulumi(rename = "Standard_DS4")]
    StandardDs4,
    #[pulumi(rename = "Standard_DS11")]
    StandardDs11,
    #[pulumi(rename = "Standard_DS12")]
    StandardDs12,
    #[pulumi(rename = "Standard_DS13")]
    StandardDs13,
    #[pulumi(rename = "Standard_DS14")]
    StandardDs14,
    #[pulumi(rename = "Standard_GS1")]
    StandardGs1,
    #[pulumi(rename = "Standard_GS2")]
    StandardGs2,
    #[pulumi(rename = "Standard_GS3")]
    StandardGs3,
    #[pulumi(rename = "Standard_GS4")]
    StandardGs4,
    #[pulumi(rename = "Standard_GS5")]
    StandardGs5,
}

/// Where a cluster runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum ClusterType {
    /// On Azure Container Service.
    #[pulumi(rename = "ACS")]
    Acs,
    /// On a machine of your own.
    Local,
}

/// What schedules a cluster's containers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum OrchestratorType {
    /// Kubernetes does.
    Kubernetes,
    /// Nothing does.
    None,
}

/// Whether a feature is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum Status {
    /// It is on.
    Enabled,
    /// It is off.
    Disabled,
}

/// What a system service does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PulumiEnum)]
pub enum SystemServiceType {
    /// Nothing.
    None,
    /// It takes requests that are answered at once.
    ScoringFrontEnd,
    /// It takes batch jobs.
    BatchFrontEnd,
}
