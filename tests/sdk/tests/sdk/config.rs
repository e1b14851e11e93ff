//! Typed config.

use pulumi_args::testing::Inspect;

use super::*;

#[derive(Clone, Debug, PulumiArgs)]
struct Settings {
    region: String,
    #[pulumi(default = 3)]
    node_count: i64,
    tier: Option<Tier>,
    pools: Option<Vec<PoolArgs>>,
    #[pulumi(secret)]
    password: Output<String>,
}

#[test]
fn getters_read_text_as_the_wanted_type() {
    let test = Test::update().config("count", "3").config("zip", "01234").config("zones", ["a"]).config("gcp:on", true);
    let run = test.secret_config("pin", 1234).run(async |ctx| {
        let config = ctx.config();
        assert_eq!((config.require::<i64>("count")?, config.require::<String>("zip")?), (3, "01234".to_owned()));
        assert_eq!(
            (config.get::<Vec<String>>("zones")?, config.get::<f64>("unset")?),
            (Some(vec!["a".to_owned()]), None)
        );
        assert_eq!((config.get_or("count", 9)?, config.get_or("unset", "dev")?), (3, "dev".to_owned()));
        assert!(config.namespace("gcp").require::<bool>("on")?);
        assert!(config.require_secret::<i64>("pin")?.is_secret() && config.require_secret::<i64>("count")?.is_secret());
        assert_eq!(config.get_secret::<i64>("pin")?.value(), 1234);
        assert!(config.get_secret::<i64>("unset")?.is_none());
        Ok(())
    });
    run.unwrap();
}

#[test]
fn a_secret_key_can_be_read_only_as_a_secret() {
    let test = || Test::update().secret_config("region", "hunter2").secret_config("password", "p");
    let message = failure(test(), async |ctx| Ok(ctx.export("leak", ctx.config().require::<String>("region")?)));
    assert_mentions(&message, &["`project:region` is a secret", "`require_secret`", "config.rs:"]);
    let message = failure(test(), async |ctx| ctx.config().read::<Settings>().map(drop));
    assert_mentions(&message, &["declare the field `region` as an `Output` or a `Secret`"]);
}

#[test]
fn a_settings_struct_is_read_in_one_call() {
    let pools = serde_json::json!([{"name": 7, "nodeCount": "5", "auth": {"user": "me", "password": "p"}}]);
    let run =
        Test::update().config("region", "eu").config("pools", pools).secret_config("password", "p").run(async |ctx| {
            let settings: Settings = ctx.config().read()?;
            assert_eq!((settings.region.as_str(), settings.node_count, settings.tier), ("eu", 3, None));
            let pool = &settings.pools.unwrap()[0];
            assert_eq!((pool.name.value().as_str(), pool.node_count.value()), ("7", 5));
            assert!(settings.password.is_secret() && field!(pool.auth.password).is_secret());
            Ok(())
        });
    run.unwrap();
}

#[test]
fn every_problem_is_reported_at_once_with_its_fix() {
    let test = Test::update().config("regoin", "eu").config("nodeCount", "many").config("tier", "Gold");
    let test = test.config("pools", serde_json::json!([{"nmae": "a"}]));
    let message = failure(test, async |ctx| ctx.config().read::<Settings>().map(drop));
    let expected = r#"the config has 6 problems:
  `project:region` is missing: it must be text; did you mean `regoin`?
    pulumi config set region <value>
  `project:nodeCount` must be a whole number, not text
    pulumi config set nodeCount <value>
  `project:tier` must be "Basic" or "premium-v2"
    pulumi config set tier <value>
  `project:pools[0].name` is missing: it must be text
    pulumi config set --path 'pools[0].name' <value>
  `project:pools[0].nmae` is not a known property; did you mean `name`?
    pulumi config rm --path 'pools[0].nmae'
  `project:password` is missing: it must be text
    pulumi config set --secret password <value>
"#;
    assert_mentions(&message, &[expected]);
}
