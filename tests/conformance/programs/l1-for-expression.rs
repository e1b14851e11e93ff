use std::collections::BTreeMap;

use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let names = ["alpha", "beta", "gamma"];
        let prefixed = |name: &str| format!("prefix-{name}");
        ctx.export("prefixed", names.map(prefixed));
        ctx.export("filtered", each(names.iter().filter(|name| **name != "beta")));
        ctx.export("indexed", each(names.iter().enumerate().map(|(index, name)| format!("{index}:{name}"))));
        ctx.export("prefixedMap", BTreeMap::from(names.map(|name| (name, prefixed(name)))));

        let tags = BTreeMap::from([("Environment", "production"), ("Team", "infra")]);
        ctx.export("tagList", each(tags.iter().map(|(key, value)| format!("{key}={value}"))));
        ctx.export("filteredTags", BTreeMap::from_iter(tags.into_iter().filter(|(key, _)| *key != "Team")));
        Ok(())
    })
}
