//! The nodes' subnet, which reaches the internet from one fixed address.

use pulumi_args_cloud::azure_native::network::{
    IPAllocationMethod, NatGateway, NatGatewaySkuName, PublicIPAddress, PublicIPAddressSkuName, Subnet, VirtualNetwork,
};

use crate::Stack;

pub struct Network {
    pub nodes: Subnet,
    pub outbound: PublicIPAddress,
}

pub fn create(Stack { ctx, group, .. }: &Stack) -> Network {
    // `subnets` stays unset: even an empty list would remove the subnet below.
    let network = VirtualNetwork::new(ctx, "network", |a| {
        a.resource_group_name(&group.name).address_space_with(|s| s.address_prefixes(["10.10.0.0/16"]))
    });
    let outbound = PublicIPAddress::new(ctx, "outbound", |a| {
        a.resource_group_name(&group.name)
            .public_ip_allocation_method(IPAllocationMethod::Static)
            .sku_with(|s| s.name(PublicIPAddressSkuName::Standard))
    });
    let gateway = NatGateway::new(ctx, "outbound", |a| {
        a.resource_group_name(&group.name)
            .sku_with(|s| s.name(NatGatewaySkuName::Standard))
            .public_ip_addresses_with(|address| address.id(&outbound.id))
    });
    let nodes = Subnet::new(ctx, "nodes", |a| {
        a.resource_group_name(&group.name)
            .virtual_network_name(&network.name)
            .address_prefix("10.10.0.0/22")
            .nat_gateway_with(|g| g.id(&gateway.id))
    });
    Network { nodes, outbound }
}
