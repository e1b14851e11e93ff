//! Resource groups.

use std::collections::BTreeMap;

use pulumi_args::{Output, PulumiArgs, PulumiObject, PulumiResource, Urn};

use super::VERSION;

/// A container for Azure resources. Deleting it deletes everything inside, so consider `protect`.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "azure-native:resources:ResourceGroup", version = VERSION, args = ResourceGroupArgs)]
#[pulumi(aliases(
    "azure-native:resources/v20151101:ResourceGroup",
    "azure-native:resources/v20160201:ResourceGroup",
    "azure-native:resources/v20160701:ResourceGroup",
    "azure-native:resources/v20160901:ResourceGroup",
    "azure-native:resources/v20170510:ResourceGroup",
    "azure-native:resources/v20180201:ResourceGroup",
    "azure-native:resources/v20180501:ResourceGroup",
    "azure-native:resources/v20190301:ResourceGroup",
    "azure-native:resources/v20190501:ResourceGroup",
    "azure-native:resources/v20190510:ResourceGroup",
    "azure-native:resources/v20190701:ResourceGroup",
    "azure-native:resources/v20190801:ResourceGroup",
    "azure-native:resources/v20191001:ResourceGroup",
    "azure-native:resources/v20200601:ResourceGroup",
    "azure-native:resources/v20200801:ResourceGroup",
    "azure-native:resources/v20201001:ResourceGroup",
    "azure-native:resources/v20210101:ResourceGroup",
    "azure-native:resources/v20210401:ResourceGroup",
    "azure-native:resources/v20220901:ResourceGroup",
    "azure-native:resources/v20230701:ResourceGroup",
    "azure-native:resources/v20240301:ResourceGroup",
    "azure-native:resources/v20240701:ResourceGroup"
))]
pub struct ResourceGroup {
    /// Its identity in the stack.
    pub urn: Urn,
    /// The id that the provider gave it.
    pub id: Output<String>,
    /// The region that keeps its metadata. What it holds may be in any region.
    pub location: Output<String>,
    /// The id of the resource that manages it, if one does.
    pub managed_by: Output<Option<String>>,
    /// Its name in Azure, which other resources take as `resource_group_name`.
    pub name: Output<String>,
    /// Its state.
    pub properties: Output<ResourceGroupPropertiesResponse>,
    /// Its tags.
    pub tags: Output<Option<BTreeMap<String, String>>>,
    /// Its type in Azure Resource Manager.
    pub r#type: Output<String>,
}

/// The inputs of a [`ResourceGroup`].
#[derive(Clone, Debug, PulumiArgs)]
pub struct ResourceGroupArgs {
    /// The region that keeps its metadata. If unset, the config key `azure-native:location` gives it.
    pub location: Option<Output<String>>,
    /// The id of the resource that manages it, if one does.
    pub managed_by: Option<Output<String>>,
    /// Its name in Azure. If unset, the provider makes one from the resource's name.
    pub resource_group_name: Option<Output<String>>,
    /// Its tags.
    pub tags: Option<Output<BTreeMap<String, String>>>,
}

/// The state of a [`ResourceGroup`].
#[derive(Clone, Debug, PulumiObject)]
pub struct ResourceGroupPropertiesResponse {
    /// How far Azure has got with it, such as `Succeeded`.
    pub provisioning_state: String,
}
