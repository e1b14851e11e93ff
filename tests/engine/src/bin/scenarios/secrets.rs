//! Passes secrets through everything that takes a value.

use std::env;

use pulumi_args::prelude::*;
use pulumi_args::{Result, Stash};

use crate::shapes::{Group, ListKeys, TestProvider, Thing, ThingArgs, Wrapper, thing};

#[derive(Clone, Debug, PulumiArgs)]
struct Settings {
    token: Secret<String>,
    database: Output<Database>,
}

#[derive(Clone, Debug, PulumiArgs)]
struct Database {
    host: Output<String>,
    password: Output<String>,
}

pub fn declare(ctx: &Context, mistake: &str) -> Result<()> {
    // The CLI masks the secrets of its config, so this one must come from elsewhere to show that we hide it.
    let text = env::var("SECRET_TEXT")?;
    let secret = Output::secret(text.clone());
    if mistake.is_empty() {
        through_combinators(ctx, &secret);
        through_resources(ctx, &secret, &text);
        through_config(ctx)
    } else {
        through_errors(ctx, &secret, mistake)
    }
}

fn through_combinators(ctx: &Context, secret: &Output<String>) {
    let (plain, captured) = (Output::new("plain"), secret.clone());
    let pair = plain.zip(secret);
    ctx.export("map", secret.map(|text| text.to_uppercase()));
    ctx.export("tryMap", secret.try_map(Ok));
    ctx.export("mapAsync", secret.map_async(async |text| Ok(text)));
    ctx.export("flatMapFrom", secret.flat_map(Output::new));
    ctx.export("flatMapInto", plain.flat_map(|_| captured));
    ctx.export("zip", pair.map(|(plain, text)| plain + &text));
    ctx.export("tuple", Output::new((&plain, secret)).map(|(_, text)| text));
    ctx.export("all", Output::all([&plain, secret]).map(|texts| texts.concat()));
    ctx.export("at", secret.map(|text| vec![text]).at(0));
    ctx.export("unwrapOr", secret.map(|text| vec![text]).get(1).unwrap_or(secret));
    ctx.export("interpolate", interpolate!("{plain}:{secret}"));
    ctx.export("formatted", interpolate!("{:?}", secret));
    ctx.export("json", pulumi_args::to_json(map! { "nested" => list![plain, secret] }));
    ctx.export("recover", secret.recover(|_| "fallback"));
    ctx.export("nested", map! { "plain" => plain, "hidden" => secret });
    ctx.log(Level::Warning, interpolate!("logging {secret}"));
}

fn through_resources(ctx: &Context, secret: &Output<String>, text: &str) {
    let provider = TestProvider::new(ctx, "provider", |a| a.token(text).region(secret));
    let options = ctx.options().provider(&provider).replacement_trigger(secret);
    let builder = ThingArgs::builder()
        .text(secret)
        .password(text)
        .subnets(list!["public", secret])
        .tags([("key", secret)])
        .scaling_config_with(|s| s.join_token(text))
        .file(Asset::text(secret))
        .bundle(Archive::of([("key.pem", Asset::text(secret))]));
    println!("debug: {builder:?} {options:?} {ctx:?} {secret:?}");
    let args = builder.build();
    let holder = Thing::new(&options, "holder", |_| args.clone());
    println!("debug: {args:?} {holder:?} {:?}", holder.args());
    ctx.export("args", args);
    ctx.export("output", &holder.text);
    ctx.export("declaredOutput", &holder.password);
    ctx.export("invoke", ListKeys::invoke(ctx, |a| a.owner(&holder.text)).owner);
    ctx.export("component", Wrapper::new(ctx, "wrapper", |a| a.text(secret)).text);
    ctx.export("remoteComponent", Group::new(ctx, "group", |a| a.text(secret)).text);
    ctx.export("stash", Stash::new(ctx, "stash", |a| a.input(secret)).output);
    // The provider returns the secret in the clear for this one.
    ctx.export("secretOutputs", thing(&ctx.options().secret_outputs(["address"]), "careless").address);

    let inner = ctx.clone();
    secret.map(move |text| {
        inner.log(Level::Info, &text);
        inner.export("fromCallback", &text);
        Thing::new(&inner, "in-callback", |a| a.text(text)).id
    });
}

fn through_config(ctx: &Context) -> Result<()> {
    let config = ctx.config();
    let settings: Settings = config.read()?;
    println!("debug: {config:?} {settings:?}");
    ctx.export("config", config.require_secret::<String>("token")?.map(|text| text.to_uppercase()));
    ctx.export("optionalConfig", config.get_secret::<String>("token")?);
    ctx.export("settings", &settings);
    ctx.export("configPath", field!(settings.database.password));
    Ok(())
}

fn through_errors(ctx: &Context, secret: &Output<String>, mistake: &str) -> Result<()> {
    match mistake {
        "plain-getter" => ctx.export("leak", ctx.config().require::<String>("token")?),
        "config-type" => ctx.export("leak", ctx.config().require_secret::<i64>("token")?),
        "decode" => ctx.export("leak", Value::new(secret).to::<i64>()?),
        "callback-error" => ctx.export("leak", secret.try_map(|text| Err::<bool, _>(format!("bad {text:?}").into()))),
        "callback-panic" => ctx.export("leak", secret.map(|text| -> bool { panic!("bad {text}") })),
        "async-error" => ctx.export("leak", secret.map_async(async |text| Err::<bool, _>(text.into()))),
        "error-log" => ctx.log(Level::Error, secret),
        "output-type" => ctx.export("leak", thing(ctx, "mistyped").serial),
        "import" => ctx.export("leak", thing(&ctx.options().import(secret), "imported").id),
        "read" => ctx.export("leak", Thing::read(ctx, "read", secret).id),
        "alias" => ctx.export("leak", thing(&ctx.options().alias(Alias::urn(secret)), "aliased").id),
        other => return Err(format!("no mistake `{other}`").into()),
    }
    Ok(())
}
