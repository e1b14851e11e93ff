//! Small programs that other SDKs get wrong.

use pulumi_args::prelude::*;

use crate::shapes::{ListKeys, Thing, thing};

pub fn previews(ctx: &Context) {
    let account = Thing::new(ctx, "account", |a| a.text("known-name").number(7).password("s3cret"));
    account.serial.map(|_| println!("saw the serial"));
    account.number.map(|_| println!("saw the number"));
    account.text.map(|_| println!("saw the text"));
    ctx.export("byId", ListKeys::invoke(ctx, |a| a.owner(&account.id)).primary);
    ctx.export("byName", ListKeys::invoke(ctx, |a| a.owner(&account.text)).primary);
    ctx.export("bySecret", ListKeys::invoke(ctx, |a| a.owner(account.password.required())).primary);

    let known = Thing::new(ctx, "known", |a| a.text("known"));
    let hidden = account.address.as_secret();
    Thing::new(ctx, "joined", |a| a.text(known.text.flat_map(|_| hidden)));
}

pub fn tolerance(ctx: &Context, variant: &str) {
    let server = thing(ctx, "server");
    ctx.export("ip", field!(server.endpoint.ip));
    ctx.export("serial", server.serial.map(|serial| serial.to_string()));
    ctx.export("number", server.number.required().map(|number| number.to_string()));
    match variant {
        "missing" => ctx.export("fqdn", field!(server.endpoint.fqdn)),
        "mistyped" => ctx.export("address", &server.address),
        _ => {}
    }
}

pub fn inputs(ctx: &Context, variant: &str) {
    thing(ctx, "unset");
    Thing::new(ctx, "empty", |a| a.subnets(Empty));
    if variant == "inexact" {
        Thing::new(ctx, "inexact", |a| a.number((1_i64 << 53) + 1));
    }
}
