//! The root of the guestbook when it is built on a generated SDK.

mod guestbook;

use pulumi_kubernetes::Provider;
use pulumi_kubernetes::apps::v1::Deployment;
use pulumi_kubernetes::core::v1::{ConfigMap, Service};

fn main() {
    pulumi_args::run(async |ctx| {
        guestbook::declare(&ctx);
        Ok(())
    })
}
