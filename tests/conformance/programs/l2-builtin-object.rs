use std::collections::BTreeMap;

use pulumi_args::prelude::*;
use pulumi_output::ComplexResource;

type Texts = BTreeMap<String, String>;

fn entries(texts: Texts) -> Vec<Value> {
    each(texts.iter().map(|(key, value)| Value::new(map! { "key" => key, "value" => value })))
}

fn main() {
    pulumi_args::run(async |ctx| {
        let res = ComplexResource::new(&ctx, "res", |a| a.value(1));
        ctx.export("entriesOutput", res.output_map.map(entries));
        ctx.export("lookupOutput", res.output_map.get("x").unwrap_or("default"));
        ctx.export("lookupOutputDefault", res.output_map.get("y").unwrap_or("default"));
        ctx.export("lengthOutput", res.output_map.map(|map| map.len()));

        let properties = res.output_object.convert::<Texts>();
        ctx.export("entriesObjectOutput", properties.map(entries));
        ctx.export("lookupObjectOutput", properties.get("output").unwrap_or("default"));
        ctx.export("lookupObjectOutputDefault", properties.get("missing").unwrap_or("default"));
        ctx.export("lengthObjectOutput", properties.map(|properties| properties.len()));
        Ok(())
    })
}
