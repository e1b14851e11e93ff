//! Hooks and transforms.

use pulumi_args::prelude::*;
use pulumi_args::{Hook, OnError};

use crate::shapes::{Group, ListKeys, Thing};

pub fn hooks(ctx: &Context, variant: &str) {
    let vetoes = variant == "vetoed";
    let hook = |moment: &'static str| {
        Hook::named(moment).register(ctx, move |event| async move {
            assert!(!vetoes, "not today");
            println!("hook: {moment} {}\n{event:?}", event.name);
            Ok(())
        })
    };
    let retry = Hook::named("retry").register_for_errors(ctx, async |event| {
        println!("hook: retry {} {}", event.failed_operation, event.errors.len());
        Ok(OnError::Retry)
    });
    let options = (ctx.options().on_error(&retry))
        .before_create(&hook("before-create"))
        .after_create(&hook("after-create"))
        .before_update(&hook("before-update"))
        .after_update(&hook("after-update"))
        .before_delete(&hook("before-delete"))
        .after_delete(&hook("after-delete"));
    if !vetoes && variant != "removed" {
        Thing::new(&options, "watched", |a| a.text(variant).password("s3cret"));
    }
}

pub fn transforms(ctx: &Context, variant: &str) {
    let refuses = variant == "refusing";
    ctx.transform_resources(move |resource| {
        if refuses {
            return Err("against policy".into());
        }
        if resource.token() == Thing::TOKEN {
            resource.set_input("tags", map! { "team" => "ops" });
        }
        Ok(())
    });
    ctx.transform_functions(|function| {
        function.set_input("owner", "transformed");
        Ok(())
    });
    let protecting = ctx.options().transform(|resource| {
        resource.options(|options| options.protect(true));
        Ok(())
    });
    Thing::new(ctx, "plain", |a| a.password("s3cret"));
    Group::new(&protecting, "group", |a| a.text("hello"));
    ctx.export("owner", ListKeys::invoke(ctx, |a| a.owner("original")).owner);
}
