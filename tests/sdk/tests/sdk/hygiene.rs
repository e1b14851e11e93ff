//! The derives among hostile names, strict lints and unusual attributes.

use pulumi_args_tests::strict;
use serde_json::json;

fn to_json(value: impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

/// Every name that an expansion might rely on means something else here.
#[allow(dead_code, non_camel_case_types, non_snake_case)]
mod shadowed {
    use ::pulumi_args::{PulumiArgs, PulumiEnum, PulumiFunction, PulumiResource, PulumiUnion};

    type Result = ();
    struct Ok;
    struct Some;
    struct None;
    struct str;
    struct Input;
    struct FnOnce;
    struct AsRef;
    struct IntoIterator;
    struct Sized;
    struct Box;
    struct Debug;
    mod core {}
    mod std {}
    mod serde {}

    macro_rules! declare {
        ($($name:ident),*) => {$(
            #[derive(Clone, PulumiArgs)]
            pub struct $name {
                pub value: ::pulumi_args::Output<bool>,
            }
        )*};
    }

    declare!(Option, Output, Secret, Error, Context, Builder, S, D, Vec);

    #[derive(Clone, PulumiEnum)]
    pub enum Choice {
        Error,
        Form,
        Builder,
        None,
    }

    #[derive(Clone, PulumiUnion)]
    pub enum Union {
        Form(Error),
        Number(f64),
    }

    #[derive(Clone, PulumiArgs)]
    pub struct Args {
        pub option: Option,
        pub output: ::core::option::Option<::pulumi_args::Output<Output>>,
        pub all: ::std::vec::Vec<Vec>,
        pub by_name: ::core::option::Option<::std::collections::BTreeMap<::std::string::String, Secret>>,
        pub choice: Choice,
        pub union: Union,
    }

    #[derive(Clone, PulumiResource)]
    #[pulumi(token = "a:b:C", args = Args)]
    pub struct Resource {
        pub urn: ::pulumi_args::Urn,
    }

    #[derive(Clone, PulumiFunction)]
    #[pulumi(token = "a:b:c", args = Args)]
    pub struct Function {}
}

#[test]
fn the_expansion_names_nothing_through_the_prelude() {
    let args = shadowed::Args::builder()
        .option_with(|o| o.value(true))
        .output_with(|o| o.value(false))
        .all_with(|o| o.value(true))
        .choice(shadowed::Choice::None)
        .union(1);
    let expected = json!({"option": {"value": true}, "output": {"value": false}, "all": [{"value": true}], "choice": "None", "union": 1});
    assert_eq!(to_json(args.build()), expected);
}

#[test]
fn every_field_can_be_set_whatever_its_name() {
    let builder =
        strict::Awkward::builder().r#type("t").build_(true).builder(true).self_(true).clone(true).renamed(true);
    let builder = builder.to_port(1).from_port(2).tags_with(true).tags_with_(|empty| empty);
    assert!(format!("{builder:?}").starts_with("AwkwardBuilder { type: .., build: .."));
    let expected = json!({
        "type": "t", "build": true, "builder": true, "self": true, "clone": true, "conditional": true,
        "toPort": 1, "fromPort": 2, "tagsWith": true, "tags": {},
    });
    assert_eq!(to_json(builder.build()), expected);
    assert_eq!(to_json(strict::Awkward::builder().r#type("t").build()), json!({"type": "t"}));
    let missing = serde_json::from_str::<strict::Awkward>("{}").unwrap_err();
    assert!(missing.to_string().starts_with("`type` is missing"));
}
