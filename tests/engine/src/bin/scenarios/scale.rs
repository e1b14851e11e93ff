//! Programs that are large in one way.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;

use crate::shapes::{Thing, thing};

pub fn declare(ctx: &Context, dimension: &str, size: usize) {
    match dimension {
        "resources" => (0..size).for_each(|index| drop(thing(ctx, &format!("thing-{index}")))),
        "chain" => {
            let link = |before: Thing, index| Thing::new(ctx, format!("thing-{index}"), |a| a.text(&before.address));
            ctx.export("last", (1..size).fold(thing(ctx, "thing-0"), link).address);
        }
        "maps" => {
            let start = thing(ctx, "start").serial;
            ctx.export("last", (0..size).fold(start, |number, _| number.map(|number| number + 1)));
        }
        "text" => {
            let large = Thing::new(ctx, "large", |a| a.text("x".repeat(size)));
            ctx.export("last", large.text.map(|text| text.len()));
        }
        _ => {
            let nest = |inner: Value, _| Value::new(BTreeMap::from([("inner".to_owned(), inner)]));
            let deep = Thing::new(ctx, "deep", |a| a.anything((0..size).fold(Value::new("core"), nest)));
            let depth = |value| std::iter::successors(value, |value: &Value| value.get("inner")).count() - 1;
            ctx.export("last", deep.anything.map(depth));
        }
    }
}
