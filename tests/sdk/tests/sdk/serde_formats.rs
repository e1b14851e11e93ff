//! Args through serde.

use pulumi_args::testing::Inspect;
use serde_json::json;

use super::*;

#[test]
fn one_value_from_three_formats() {
    let loaded: [ServerArgs; 3] = [
        serde_json::from_str(
            r#"{"tier": "Basic", "port": 80, "pools": [{"name": "a", "auth": {"user": "me", "password": "p"}}]}"#,
        )
        .unwrap(),
        serde_norway::from_str(
            "tier: Basic\nport: 80\nname: null\npools:\n- name: a\n  auth: {user: me, password: p}\n",
        )
        .unwrap(),
        toml::from_str("tier = 'Basic'\nport = 80\n[[pools]]\nname = 'a'\nauth = { user = 'me', password = 'p' }\n")
            .unwrap(),
    ];
    for args in loaded {
        assert_eq!((args.tier.value(), args.port.value()), (Either::Right(Tier::Basic), Port::Number(80)));
        let pools = json!([{"name": "a", "nodeCount": 2, "auth": {"user": "me", "password": "[secret]"}}]);
        assert_eq!(sent(args.to_builder()), json!({"tier": "Basic", "port": 80, "pools": pools}));
    }
}

#[test]
fn every_mistake_is_named_by_its_path() {
    let data = json!({"sise": 1, "size": 1.5, "strictTier": "Gold", "outline": {"kind": "oval"}, "pools": [{"name": "a"}, {"auth": {"user": 1}}]});
    let message = serde_json::from_value::<ServerArgs>(data).unwrap_err().to_string();
    assert_mentions(
        &message,
        &[
            "`sise` is not a known property; did you mean `size`?",
            "`size` must be a whole number",
            r#"`strictTier` must be "Basic" or "premium-v2""#,
            r#"`outline` must be an object whose `kind` is "circle" or "square""#,
            "`pools[1].name` is missing",
            "`pools[1].auth.user` must be text, not a number",
        ],
    );
    assert_mentions(
        &serde_json::from_str::<ServerArgs>(r#"{"size": 1, "size": 2}"#).unwrap_err().to_string(),
        &["`size` is given twice"],
    );
}

#[test]
fn known_args_round_trip() {
    let data = json!({"name": "a", "ratio": 0.5, "copies": 3, "outline": {"kind": "square", "size": 2}, "extra": [null, {"a": true}], "tags": {}});
    assert_eq!(serde_json::to_value(serde_json::from_value::<ServerArgs>(data.clone()).unwrap()).unwrap(), data);
}

#[test]
fn secrets_and_unknowns_are_not_plain_data() {
    let refusal = |args: Builder<ServerArgs>| serde_json::to_string(&args.build()).unwrap_err().to_string();
    assert_mentions(
        &refusal(ServerArgs::builder().auth_with(|a| a.user("me").password("p"))),
        &["a secret (at `auth.password`)"],
    );
    assert_mentions(
        &refusal(ServerArgs::builder().zones([Output::<String>::unknown()])),
        &["not known yet (at `zones[0]`)"],
    );
}

#[test]
fn args_fit_inside_a_struct_of_serdes_own() {
    #[derive(serde::Deserialize)]
    struct File {
        tier: Tier,
        pools: Vec<PoolArgs>,
        token: Secret<String>,
    }
    let file: File = toml::from_str("tier = 'premium-v2'\ntoken = 't'\n[[pools]]\nname = 'a'\n").unwrap();
    assert_eq!(
        (file.tier, file.pools[0].name.value().as_str(), file.token.expose().as_str()),
        (Tier::Premium, "a", "t")
    );
}
