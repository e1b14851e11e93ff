//! A run succeeds only if all of the program ran and succeeded.

use pulumi_args::testing::Inspect;
use pulumi_args::{Error, Result};

use super::*;

fn name(ctx: &Context) -> Output<String> {
    Server::new(ctx, "source", |a| a.name("x")).name
}

#[test]
fn question_mark_takes_any_error_and_keeps_its_line() {
    fn boxed() -> Result<(), Box<dyn std::error::Error>> {
        Err("boxed".into())
    }
    let line = line!() + 1;
    let message = failure(Test::update(), async |_| Ok(drop("x".parse::<i64>()?.to_string())));
    assert_mentions(&message, &["invalid digit", &format!("failures.rs:{line}:")]);
    assert_mentions(&failure(Test::update(), async |_| Ok(boxed()?)), &["boxed"]);
    assert_mentions(&failure(Test::update(), async |_| Err("text".into())), &["text"]);
}

#[test]
fn a_panic_anywhere_fails_the_run() {
    assert_mentions(&failure(Test::update(), async |_| panic!("in the program")), &["in the program", "failures.rs:"]);
    let message = failure(Test::update(), async |ctx| {
        drop(name(&ctx).map(|_| panic!("in a dropped callback")));
        Ok(())
    });
    assert_mentions(&message, &["in a dropped callback"]);
    let message = failure(Test::update(), async |_| {
        drop(tokio::spawn(async { panic!("in a task") }));
        Ok(())
    });
    assert_mentions(&message, &["in a task"]);
}

#[test]
fn one_cause_is_reported_once() {
    let message = failure(Test::update(), async |ctx| {
        let bad = name(&ctx).try_map(|_| Err::<String, _>(Error::new("the root cause")));
        let a = Server::new(&ctx, "a", |a| a.name(&bad));
        let b = Server::new(&ctx, "b", |args| args.name(&a.name));
        ctx.export("out", b.name.map(|name| name.len()));
        Ok(())
    });
    assert_eq!(message.matches("the root cause").count(), 1, "{message}");
    assert_mentions(&message, &["`name` of acme:index:Server `a`"]);
}

fn failing_keys() -> Test {
    Test::update().mock_function::<ListKeys>(|keys| keys.fail("no such server"))
}

#[test]
fn a_recovered_failure_is_no_failure() {
    let plan = failing_keys().run(async |ctx| {
        let keys = ListKeys::invoke(&ctx, |a| a.server("x"));
        ctx.export("out", keys.primary.map(|key| key + "!").recover(|error| error.message().to_owned()));
        Ok(())
    });
    assert_eq!(plan.unwrap().export::<String>("out").value(), "acme:index:listKeys: no such server");
}

#[test]
fn recovering_one_branch_does_not_excuse_another() {
    let message = failure(failing_keys(), async |ctx| {
        let keys = ListKeys::invoke(&ctx, |a| a.server("x"));
        ctx.export("out", keys.primary.recover(|_| "fallback"));
        let inner = ctx.clone();
        keys.primary.map(move |_| Server::new(&inner, "would-be-deleted", |a| a));
        Ok(())
    });
    assert_mentions(&message, &["no such server"]);
}

#[test]
fn an_unread_failure_still_counts() {
    let message = failure(failing_keys(), async |ctx| {
        ListKeys::invoke(&ctx, |a| a.server("x"));
        Ok(())
    });
    assert_mentions(&message, &["no such server", "failures.rs:"]);
}

#[test]
fn a_failed_resource_cannot_be_recovered() {
    let message = failure(Test::update().mock::<Server>(|server| server.fail("quota")), async |ctx| {
        name(&ctx).recover(|_| "fallback");
        Ok(())
    });
    assert_mentions(&message, &["Server `source`: quota"]);
}

#[test]
fn an_unknown_in_a_real_update_stops_the_run_from_finishing() {
    let message = failure(Test::update(), async |_| {
        Output::<String>::unknown().map(|_| ());
        Ok(())
    });
    assert_mentions(&message, &["a callback was skipped", "nothing is deleted"]);
    let message = failure(Test::update(), async |ctx| {
        Server::new(&ctx, "a", |a| a.zones([Output::<String>::unknown()]));
        Ok(())
    });
    assert_mentions(&message, &["`zones[0]` is unknown in a real update"]);
}

#[test]
fn a_logged_error_fails_the_run() {
    let message = failure(Test::update(), async |ctx| {
        Server::new(&ctx, "a", |a| a).log(Level::Error, "bad");
        Ok(())
    });
    assert_mentions(&message, &["Server `a`: bad"]);
}

#[test]
fn a_repeated_name_is_an_error() {
    let message = failure(Test::preview(), async |ctx| {
        name(&ctx);
        name(&ctx);
        Ok(())
    });
    assert_mentions(&message, &["same URN", "failures.rs:"]);
}

#[test]
fn a_cycle_is_an_error_and_not_a_hang() {
    let message = failure(Test::update(), async |ctx| {
        let pair = Pair::new(&ctx, "pair", |a| a.prefix("p").count(0));
        let after_pair = ctx.options().depends_on(&pair);
        let outsider = name(&ctx).flat_map(move |_| Server::new(&after_pair, "outsider", |a| a.name("x")).name);
        Server::new(&pair, "child", |a| a.name(outsider));
        Ok(())
    });
    assert_mentions(&message, &["cycle"]);
}

#[test]
fn a_context_that_outlives_the_program_fails_it_and_is_then_refused() {
    let mut kept = None;
    let message = failure(Test::update(), async |ctx| {
        kept = Some(ctx);
        Ok(())
    });
    assert_mentions(&message, &["still holds the `Context`"]);
    let late = std::thread::spawn(move || drop(name(&kept.unwrap()))).join().unwrap_err();
    assert_mentions(late.downcast_ref::<String>().unwrap(), &["`source` comes too late"]);
}

#[test]
fn running_inside_another_tokio_runtime_is_explained() {
    let outer = tokio::runtime::Builder::new_current_thread().build().unwrap();
    assert_mentions(&outer.block_on(async { failure(Test::update(), async |_| Ok(())) }), &["plain `fn main`"]);
}

#[test]
fn a_task_is_waited_for_beside_callbacks_that_keep_a_context() {
    let plan = Test::update().run(async |ctx| {
        let (logging, options) = (ctx.clone(), ctx.options());
        ctx.transform_resources(move |resource| Ok(logging.log(Level::Info, resource.name())));
        pulumi_args::Hook::named("hook").register(&ctx, move |_| {
            options.log(Level::Info, "ran");
            async { Ok(()) }
        });
        tokio::spawn(async move {
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            Server::new(&ctx, "late", |a| a);
        });
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!([&plan.resources()[0].name, &plan.logs()[0].message], ["late"; 2]);
}
