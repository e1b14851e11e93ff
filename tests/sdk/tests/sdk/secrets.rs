//! A secret appears in no message, log, plan or `Debug` text.

use pulumi_args::testing::Inspect;

use super::*;

const SECRET: &str = "first-half\nsecond\"half";

#[track_caller]
fn assert_hidden(text: &str) {
    assert!(!text.contains("first-half") && !text.contains("second"), "the secret is in:\n{text}");
}

#[test]
fn debug_hides_it() {
    let run = Test::update().secret_config("key", SECRET).run(async |ctx| {
        let builder =
            ServerArgs::builder().name(Output::secret(SECRET)).pin(SECRET).auth_with(|a| a.user("me").password(SECRET));
        assert_hidden(&format!("{builder:?}"));
        let args = builder.build();
        let assigned = AuthArgs { user: "me".into(), password: Some(SECRET.into()) };
        let server = Server::new(&ctx, "a", |_| &args);
        let values = (Value::new(&args), Value::new(&assigned), Asset::text(Output::secret(SECRET)));
        let options =
            ctx.options().replacement_trigger(Output::secret(SECRET)).alias(Alias::urn(Output::secret(SECRET)));
        assert_hidden(&format!("{args:?} {assigned:#?} {values:?} {server:?} {ctx:?} {:?} {options:?}", ctx.config()));
        Ok(())
    });
    let plan = run.unwrap();
    assert_hidden(&format!("{plan:?} {plan} {} {}", plan.to_json(), plan.to_mermaid()));
}

#[test]
fn errors_hide_it() {
    type Use = fn(&Context, Output<String>) -> pulumi_args::Result<()>;
    let uses: [Use; 12] = [
        |ctx, _| ctx.config().require_secret::<i64>("key").map(drop),
        |ctx, _| ctx.config().require_secret::<AuthArgs>("object").map(drop),
        |_, secret| Ok(drop(secret.map(|text| panic!("{text}")))),
        |_, secret| Ok(drop(secret.try_map(|text| Err::<(), _>(text.into())))),
        |_, secret| Ok(drop(secret.map_async(async |text| Err::<(), _>(text.into())))),
        |_, secret| Ok(drop(secret.map(|text| drop(Output::new(1).map(move |_| panic!("{text:?}")))))),
        |ctx, secret| Ok(ctx.log(Level::Error, secret)),
        |ctx, secret| Ok(drop(Server::new(&ctx.options().import(secret), "a", |a| a))),
        |ctx, secret| Ok(drop(Server::read(ctx, "a", secret))),
        |ctx, secret| Ok(drop(ListKeys::invoke(ctx, |a| a.server(secret)))),
        |ctx, secret| Ok(ctx.export("out", secret.map(|text| Value::new(map! { text => f64::NAN })))),
        |_, secret| Ok(drop(serde_json::to_string(&secret)?)),
    ];
    for (index, used) in uses.into_iter().enumerate() {
        let test = Test::update().secret_config("key", SECRET).secret_config("object", map! { SECRET => 1 });
        let test = test.mock_function::<ListKeys>(|keys| {
            let message = format!("{0} and {0:?} are invalid", keys.args().server.value());
            keys.fail(message)
        });
        let error = test.run(async |ctx| used(&ctx, ctx.config().require_secret("key")?)).err();
        assert_hidden(&error.unwrap_or_else(|| panic!("use number {index} should fail")).to_string());
    }
}

#[test]
fn what_a_callback_does_with_it_is_secret_too() {
    let plan = Test::update().run(async |ctx| {
        let inner = ctx.clone();
        Output::secret(SECRET).map(move |text| {
            Server::new(&inner, "a", |a| a.name(&text));
            Pair::new(&inner, "pair", |a| a.prefix(&text));
            inner.export("out", &text);
            inner.log(Level::Info, &text);
        });
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(plan.args::<Server>("a").name.value(), SECRET);
    assert_hidden(&format!("{plan:?}"));
}

#[test]
fn only_unsecret_reveals_it() {
    let nested = Output::new([Output::secret("a")]);
    assert!(nested.is_secret() && !nested.unsecret().is_secret());
}

/// A derive lists fields eight at a time, and a mark must stay with its field across the joins.
#[test]
fn marks_stay_with_their_fields_in_a_wide_struct() {
    macro_rules! wide {
        ($($(#[$attribute:meta])? $field:ident)*) => {
            #[derive(Clone, PulumiArgs)]
            struct WideArgs {
                $($(#[$attribute])? $field: Option<Output<i64>>,)*
            }
        };
    }
    wide!(a b c d e f g #[pulumi(secret)] h #[pulumi(default = 9)] i j k l m n o p #[pulumi(secret)] q);

    let args = WideArgs::builder().g(7).h(8).p(16).q(17).build();
    let secrecy = [&args.g, &args.h, &args.p, &args.q].map(|field| field.as_ref().unwrap().is_secret());
    assert_eq!(secrecy, [false, true, false, true]);
    let plain = serde_json::to_value(WideArgs::builder().a(1).p(16).build()).unwrap();
    assert_eq!(plain, serde_json::json!({"a": 1, "i": 9, "p": 16}));
}

/// A derive lists all names and marks in one string, and no wire name may pass for a part of it.
#[test]
fn marks_stay_with_their_fields_whatever_the_wire_names() {
    #[derive(Clone, PulumiArgs)]
    struct OddArgs {
        #[pulumi(rename = "o?s b 1 b")]
        a: Option<Output<i64>>,
        #[pulumi(secret, rename = " 12 größe\n\"")]
        b: Option<Output<i64>>,
        #[pulumi(default = 3, rename = "s")]
        größe: Option<Output<i64>>,
    }

    let args = OddArgs::builder().a(1).b(2).größe(4).build();
    let secrecy = [&args.a, &args.b, &args.größe].map(|field| field.as_ref().unwrap().is_secret());
    assert_eq!(secrecy, [false, true, false]);
    let plain = serde_json::to_value(OddArgs::builder().a(1).build()).unwrap();
    assert_eq!(plain, serde_json::json!({"o?s b 1 b": 1, "s": 3}));
    let loaded: OddArgs = serde_json::from_value(serde_json::json!({" 12 größe\n\"": 2})).unwrap();
    assert!(loaded.b.unwrap().is_secret());
}
