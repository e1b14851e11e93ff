//! Checking hand-written declarations.

use std::fs;

use pulumi_args_codegen::{Error, NoOtherPackages, Report, Schema, check, declarations};

use crate::support::{ACME, assert_has, generate_fixture, scratch};

fn check_text(source: &str) -> Result<Report, Error> {
    let folder = scratch();
    fs::write(folder.path().join("shapes.rs"), source).unwrap();
    check(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &[folder.path()])
}

fn printed(name: &str) -> String {
    declarations(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &[name]).unwrap()
}

#[test]
fn a_generated_sdk_passes_with_nothing_left_out() {
    let folder = scratch();
    generate_fixture(ACME).write(folder.path()).unwrap();
    let report = check(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &[folder.path()]).unwrap();
    assert_eq!((report.checked.len(), report.omitted, report.unchecked), (19, vec![], vec![]));
}

#[test]
fn each_mistake_is_reported_at_its_line() {
    for (resource, right, wrong, message) in [
        ("Database", "pub user: Option<Output", "pub usr: Option<Output", "no input `usr`; did you mean `user`?"),
        ("Database", "pub user: Option<Output<String>>", "pub user: Option<Output<i64>>", "the schema has a string"),
        ("Database", "Output<Vec<AuthArgs>>", "Output<AuthArgs>", "a list, each element the object `acme:index:Auth`"),
        ("Database", "password: Output<String>", "password: Option<Output<String>>", "is required"),
        ("Database", "user: Option<String>", "user: String", "is optional"),
        ("Database", "#[pulumi(secret)]\n    pub password", "pub password", "is a secret in the schema"),
        ("Database", "Secret<String>", "String", "is a secret in the schema"),
        (
            "Database",
            "#[pulumi(secret)]\n    pub password: Output<String>,",
            "",
            "leaves out `password`, which is required",
        ),
        ("Database", "acme:index:Database", "acme:index:DataBase", "did you mean `acme:index:Database`?"),
        ("Everything", "#[pulumi(secret)]\n    pub token: Output<Option<String>>,", "", "nothing marks that output"),
        ("Everything", "default = 2", "default = 4", "has the default 2 in the schema"),
        ("Everything", "constant = \"v1\"", "constant = \"v2\"", "has the constant \"v1\" in the schema"),
        ("Everything", "\"GMT+1\"", "\"GMT+2\"", "no value \"GMT+2\""),
        ("Everything", "plain: Option<PlainArgs>", "plain: Option<Output<PlainArgs>>", "is plain"),
        ("Everything", "#[pulumi(replace_on_changes)]", "", "lacks `replace_on_changes`"),
        ("Logo", "#[pulumi(tag = \"kind\")]", "", "with the tag `kind`"),
        ("Logo", "constant = \"square\"", "constant = \"sqare\"", "has the constant \"square\""),
        ("Stack", ", remote", "", "needs `remote`"),
        ("listNames", "Vec<String>", "String", "`returns` has the wrong type"),
    ] {
        let source = printed(resource);
        check_text(&source).unwrap();
        assert_has(&source, right);
        let error = check_text(&source.replace(right, wrong)).unwrap_err();
        assert_has(&error.diagnostics()[0].message, message);
        assert_has(&error.diagnostics()[0].path, "shapes.rs:");
    }
    let error = check_text(
        "\n#[derive(PulumiResource)]\n#[pulumi(token = \"acme:bin:Main\", args = NoArgs)]\nstruct A {\nx: Output<bool> }",
    );
    assert!(error.unwrap_err().diagnostics()[0].path.ends_with("shapes.rs:5"));
}

#[test]
fn a_part_of_a_resource_passes_through_modules_imports_and_aliases() {
    let source = r#"
        use pulumi_args::prelude::*;
        use shapes::{Link as Connection};
        type Maybe<T> = Option<T>;

        #[derive(Clone, pulumi_args::PulumiResource)]
        #[pulumi(token = "acme:index:Database", version = "1.2.0", args = Inputs)]
        struct Db { urn: Urn, id: Output<String> }

        #[derive(Clone, PulumiArgs)]
        struct Inputs { #[pulumi(optional)] connection: Maybe<Output<Connection>> }

        mod shapes {
            use super::*;
            #[derive(Clone, PulumiArgs)]
            pub struct Link { auth: Option<Output<self::Login>>, replicas: Option<Output<Vec<elsewhere::Login>>> }
            #[derive(Clone, PulumiArgs)]
            pub struct Login { #[cfg_attr(all(), pulumi(secret))] r#password: Output<String> }
        }
    "#;
    let report = check_text(source).unwrap();
    assert_eq!((report.omitted.len(), report.unchecked.len()), (2, 1), "{report:#?}");
    assert!(check_text(&source.replace("pulumi(secret)", "doc(hidden)")).is_err());
}

#[test]
fn finding_nothing_to_check_is_an_error() {
    assert_has(&check_text("fn main() {}").unwrap_err().to_string(), "no resource or function of `acme`");
    assert_has(&check_text("\nstruct {").unwrap_err().to_string(), "shapes.rs:2");
}
