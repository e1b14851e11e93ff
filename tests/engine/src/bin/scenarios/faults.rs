//! A program that goes wrong after `first`, and before the resources that a mistake would then delete.

use std::thread;
use std::time::Duration;

use pulumi_args::Result;
use pulumi_args::prelude::*;

use crate::shapes::{Group, ListKeys, Thing, thing};

const MOMENT: Duration = Duration::from_millis(200);

fn give_up<T>(place: &str) -> T {
    panic!("gave up in {place}")
}

pub fn declare(ctx: &Context, fault: &str) -> Result<()> {
    let first = thing(ctx, "first");
    let mut trigger = first.address.clone();
    match fault {
        "" => {}
        "question-mark" => drop("many".parse::<u8>()?),
        "panic" => give_up("the program"),
        "callback-panic" => trigger = first.address.map(|_| give_up("a callback")),
        "callback-error" => {
            trigger = first.address.try_map(|_| Err("gave up on the address".into()));
            let next = Thing::new(ctx, "next", |a| a.text(&trigger));
            Thing::new(ctx, "after-next", |a| a.text(&next.address));
            ctx.export("address", &next.address);
        }
        "dropped-callback-panic" => {
            first.address.map(|_| give_up::<bool>("a dropped callback"));
            return Ok(());
        }
        "tracked-task-panic" => {
            ctx.spawn(async { give_up::<Result<bool>>("a tracked task") });
            return Ok(());
        }
        "task-panic" => {
            tokio::spawn(async { give_up::<()>("a task") });
            return Ok(());
        }
        "thread-panic" => {
            let ctx = ctx.clone();
            thread::spawn(move || {
                thread::sleep(MOMENT);
                thing(&ctx, give_up("a thread"));
            });
            return Ok(());
        }
        "exit" => trigger = first.address.map(|_| std::process::exit(0)),
        "error-log" => {
            ctx.log(Level::Error, "gave up in a log");
            return Ok(());
        }
        "hang" => {
            trigger = first.address.map_async(async |_| {
                println!("hanging");
                std::future::pending().await
            });
        }
        "invoke" => trigger = ListKeys::invoke(ctx, |a| a.owner("ops")).primary,
        "create" => trigger = thing(ctx, "doomed").address,
        "remote-child" => trigger = Group::new(ctx, "group", |a| a.text("hello")).address,
        "rejected-input" => trigger = Thing::new(ctx, "painted", |a| a.colour("red")).address,
        other => return Err(format!("no fault `{other}`").into()),
    }

    thing(ctx, "second");
    let later = ctx.clone();
    // Nothing reads this result, and the program has long returned when it declares its resource.
    trigger.map_async(async move |_| {
        tokio::time::sleep(MOMENT).await;
        Ok(thing(&later, "in-callback").id)
    });
    Ok(())
}
