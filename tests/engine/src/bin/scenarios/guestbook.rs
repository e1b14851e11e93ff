//! The guestbook of `guestbook/Pulumi.yaml`. The same text is built on hand-written shapes and on a generated SDK.

use pulumi_args::prelude::*;

use super::{ConfigMap, Deployment, Provider, Service};

pub fn declare(ctx: &Context) {
    let provider = Provider::new(ctx, "render", |a| a.render_yaml_to_directory("rendered"));
    let cluster = ctx.options().provider(&provider);
    let labels = [("app", "guestbook")];

    let settings = ConfigMap::new(&cluster, "settings", |a| {
        a.metadata_with(|m| m.name("guestbook-settings")).data([("GET_HOSTS_FROM", "dns")])
    });
    let frontend = Deployment::new(&cluster, "frontend", |a| {
        a.metadata_with(|m| m.name("frontend")).spec_with(|s| {
            s.replicas(3).selector_with(|s| s.match_labels(labels)).template_with(|t| {
                t.metadata_with(|m| m.labels(labels)).spec_with(|p| {
                    p.containers_with(|c| {
                        c.name("php-redis")
                            .image("pulumi/guestbook-php-redis")
                            .ports_with(|p| p.container_port(80))
                            .env_from_with(|e| e.config_map_ref_with(|r| r.name(field!(settings.metadata.name))))
                    })
                })
            })
        })
    });
    Service::new(&cluster, "service", |a| {
        a.metadata_with(|m| m.name("frontend")).spec_with(|s| s.selector(labels).ports_with(|p| p.port(80)))
    });
    ctx.export("frontend", field!(frontend.metadata.name));
}
