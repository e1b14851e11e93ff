use std::collections::BTreeMap;

use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let texts: BTreeMap<String, String> = ctx.config().require("aMap")?;
        ctx.export("entriesOutput", each(texts.iter().map(|(key, value)| map! { "key" => key, "value" => value })));
        ctx.export("lookupOutput", texts.get("keyPresent").map_or("default", String::as_str));
        ctx.export("lookupOutputDefault", texts.get("keyMissing").map_or("default", String::as_str));
        ctx.export("lengthOutput", texts.len());

        let numbers = BTreeMap::from([("a", 1), ("b", 2)]);
        ctx.export("lookupLiteral", numbers.get("c").unwrap_or(&3));
        ctx.export("lookupLiteralMismatchedType", numbers.get("c").map_or(Value::new(true), Value::new));
        ctx.export("deprecatedTwoArgumentLookup", numbers["a"]);

        let names: BTreeMap<String, Value> = ctx.config().get("alternativeNames")?.unwrap_or_default();
        ctx.export("names", each(names.values()));
        ctx.export("lengthDynamicOutput", names.len());
        Ok(())
    })
}
