use std::collections::BTreeMap;

use pulumi_args::prelude::*;
use serde_json::Value as Json;

const FALLBACK: &str = "fallback";

fn lookup(object: &Json, key: &str) -> Json {
    object.get(key).cloned().unwrap_or(FALLBACK.into())
}

fn main() {
    pulumi_args::run(async |ctx| {
        let map: BTreeMap<String, String> = ctx.config().require("aMap")?;
        let object: Json = ctx.config().require("anObject")?;
        let (secret_map, secret_object) = (Output::secret(&map), Output::secret(&object));

        for (outcome, key) in [("Success", "a"), ("Failure", "b")] {
            ctx.export(format!("plainTry{outcome}"), map.get(key).map_or(FALLBACK, String::as_str));
            ctx.export(format!("outputTry{outcome}"), secret_map.get(key).unwrap_or(FALLBACK));
            ctx.export(format!("dynamicTry{outcome}"), lookup(&object, key));
            ctx.export(format!("outputDynamicTry{outcome}"), secret_object.map(|object| lookup(&object, key)));
        }
        ctx.export("plainTryNull", [lookup(&object, "opt")]);
        ctx.export("outputTryNull", [secret_object.map(|object| lookup(&object, "opt"))]);
        Ok(())
    })
}
