use std::collections::BTreeMap;

use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let map: BTreeMap<String, String> = ctx.config().require("aMap")?;
        let object: serde_json::Value = ctx.config().require("anObject")?;
        let (secret_map, secret_object) = (Output::secret(&map), Output::secret(&object));

        for (outcome, key) in [("Success", "a"), ("Failure", "b")] {
            ctx.export(format!("plainTry{outcome}"), map.contains_key(key));
            ctx.export(format!("outputTry{outcome}"), secret_map.map(|map| map.contains_key(key)));
            ctx.export(format!("dynamicTry{outcome}"), object.get(key).is_some());
            ctx.export(
                format!("outputDynamicTry{outcome}"),
                secret_object.map(move |object| object.get(key).is_some()),
            );
        }
        ctx.export("plainTryNull", object.get("opt").is_some());
        ctx.export("outputTryNull", secret_object.map(|object| object.get("opt").is_some()));
        Ok(())
    })
}
