//! Compiler errors are the user interface, so each is pinned. `TRYBUILD=overwrite` rewrites them.

#[test]
fn compile_errors() {
    trybuild::TestCases::new().compile_fail("tests/ui/*/*.rs");
}
