//! Functions, methods, reads and stack references.

use pulumi_args::testing::Inspect;

use super::*;

fn echoing_keys(test: Test) -> Test {
    test.mock_function::<ListKeys>(|keys| {
        let server = keys.args().server.value();
        keys.output("primary", format!("key of {server}"))
    })
}

#[test]
fn a_result_carries_the_secrecy_and_dependencies_of_its_arguments() {
    let plan = echoing_keys(Test::update()).mock::<Server>(|server| server.output("key", "k")).run(async |ctx| {
        let keys = ListKeys::invoke(&ctx, |a| a.server(Server::new(&ctx, "a", |a| a).key));
        Server::new(&ctx, "b", |a| a.name(&keys.primary).zones([keys.secondary.unwrap_or("none")]));
        Ok(())
    });
    let plan = plan.unwrap();
    let name = plan.args::<Server>("b").name;
    assert!(name.is_secret() && name.value() == "key of k");
    assert_eq!(plan.resource::<Server>("b").input_dependencies["name"], ["a"]);
    assert!(plan.calls_of::<ListKeys>()[0].server.is_secret());
}

#[test]
fn a_first_preview_asks_nothing_about_a_resource_that_does_not_exist_yet() {
    let plan = echoing_keys(Test::preview()).mock::<Server>(|server| server.output("name", "known")).run(async |ctx| {
        let server = Server::new(&ctx, "a", |a| a);
        ctx.export("by-id", ListKeys::invoke(&ctx, |a| a.server(&server.id)).primary);
        ctx.export("by-name", ListKeys::invoke(&ctx, |a| a.server(&server.name)).primary);
        ctx.export("after", ListKeys::invoke(&ctx.options().depends_on(&server), |a| a.server("x")).primary);
        Ok(())
    });
    let plan = plan.unwrap();
    assert!(plan.calls().is_empty());
    assert!(["by-id", "by-name", "after"].iter().all(|name| !plan.export::<String>(name).is_known()));
}

#[test]
fn single_values_and_methods() {
    let test = Test::update().mock_function::<ListZones>(|zones| zones.returns(["a", "b"]));
    let plan = test.mock_function::<Reboot>(|reboot| reboot.output("status", "ok")).run(async |ctx| {
        ctx.export("zone", ListZones::invoke(&ctx, |a| a).at(1));
        ctx.export("status", Server::new(&ctx, "a", |a| a).reboot(|a| a).status);
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!([plan.export::<String>("zone").value(), plan.export("status").value()], ["b", "ok"]);
}

#[test]
fn reading_and_asking_for_existing_resources() {
    let test = Test::update().existing::<Server>("srv-1").mock::<Server>(|server| {
        let name = format!("found {}", server.given_id());
        server.output("name", name)
    });
    let plan = test.run(async |ctx| {
        let server = Server::read(&ctx, "old", "srv-1");
        ctx.export("read", interpolate!("{} {}", server.id, server.name));
        ctx.export("exist", [Server::exists(&ctx, "srv-1"), Server::exists(&ctx, "srv-2")]);
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(plan.export::<String>("read").value(), "srv-1 found srv-1");
    assert_eq!(plan.export::<Vec<bool>>("exist").value(), [true, false]);
    assert!(plan.resource::<Server>("old").read);
}

#[test]
fn a_stack_reference_is_typed_and_secret_per_key() {
    #[derive(Clone, PulumiObject)]
    struct Network {
        subnet: String,
        password: String,
    }
    let other =
        || Test::update().mock_stack("org/net/prod", map! { "subnet" => "s-1", "password" => Output::secret("p") });
    let plan = other().run(async |ctx| {
        let network = StackReference::new(&ctx, "org/net/prod");
        ctx.export("subnet", network.require::<String>("subnet"));
        ctx.export("password", network.require::<String>("password"));
        ctx.export("typed", field!((network.outputs::<Network>()).subnet));
        ctx.export("absent", network.get::<i64>("absent").unwrap_or(7));
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(
        ["subnet", "password", "typed"].map(|name| plan.export::<String>(name).is_secret()),
        [false, true, false]
    );
    assert_eq!((plan.export::<String>("typed").value().as_str(), plan.export::<i64>("absent").value()), ("s-1", 7));
    let message = failure(other(), async |ctx| {
        ctx.export("out", StackReference::new(&ctx, "org/net/prod").require::<i64>("subnet"));
        Ok(())
    });
    assert_mentions(&message, &["org/net/prod", "`outputs.subnet` must be a whole number"]);
}

#[test]
fn mistakes_in_a_test_are_named() {
    let invoke = async |ctx: Context| Ok(drop(ListKeys::invoke(&ctx, |a| a.server("x"))));
    assert_mentions(&failure(Test::update(), invoke), &["acme:index:listKeys", "no mock"]);
    let misspelt = Test::update().mock_function::<ListKeys>(|keys| keys.output("primry", "x"));
    assert_mentions(&failure(misspelt, invoke), &["did you mean `primary`?"]);
}
