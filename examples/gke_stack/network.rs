//! A private network, with a way out to the internet and a way across to Cloud SQL.

use pulumi_args_cloud::gcp::compute::{self, GlobalAddress, Router, RouterNat, Subnetwork};
use pulumi_args_cloud::gcp::servicenetworking::Connection;

use crate::Stack;

pub const POD_RANGE: &str = "pods";
pub const SERVICE_RANGE: &str = "services";

pub struct Network {
    pub vpc: compute::Network,
    pub nodes: Subnetwork,
    pub peering: Connection,
}

pub fn create(Stack { ctx, settings, .. }: &Stack) -> Network {
    let vpc = compute::Network::new(ctx, "network", |a| a.auto_create_subnetworks(false));
    let nodes = Subnetwork::new(ctx, "nodes", |a| {
        a.network(&vpc.id)
            .region(&settings.region)
            .ip_cidr_range("10.10.0.0/22")
            .private_ip_google_access(true)
            .secondary_ip_ranges_with(|r| r.range_name(POD_RANGE).ip_cidr_range("10.20.0.0/16"))
            .secondary_ip_ranges_with(|r| r.range_name(SERVICE_RANGE).ip_cidr_range("10.30.0.0/20"))
    });

    let router = Router::new(ctx, "outbound", |a| a.network(&vpc.id).region(&settings.region));
    RouterNat::new(ctx, "outbound", |a| {
        a.router(&router.name)
            .region(&settings.region)
            .nat_ip_allocate_option("AUTO_ONLY")
            .source_subnetwork_ip_ranges_to_nat("ALL_SUBNETWORKS_ALL_IP_RANGES")
    });

    let reserved = GlobalAddress::new(ctx, "google-services", |a| {
        a.network(&vpc.id).purpose("VPC_PEERING").address_type("INTERNAL").prefix_length(20)
    });
    let peering = Connection::new(ctx, "google-services", |a| {
        a.network(&vpc.id).service("servicenetworking.googleapis.com").reserved_peering_ranges([&reserved.name])
    });
    Network { vpc, nodes, peering }
}
