//! Seeded random values, against a model that is too simple to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use pulumi_args::testing::Inspect;

use super::*;

const SEEDS: std::ops::Range<u64> = 0..200;

fn text(rng: &mut Rng) -> String {
    let length = [0, 1, 5, 127, 128, 20_000][rng.usize(..6)].min(if rng.u8(..20) == 0 { usize::MAX } else { 130 });
    (0..length).map(|_| ['a', '_', '"', '\0', 'é', '😀', '.'][rng.usize(..7)]).collect()
}

/// A value, and how the plan's JSON should show it. `marks` allows secrets and unknowns.
fn value(rng: &mut Rng, depth: usize, marks: bool) -> (Value, Json) {
    let plain = |json: Json| (Value::new(&json), json);
    match rng.usize(
        ..if depth == 0 {
            4
        } else if marks {
            8
        } else {
            6
        },
    ) {
        0 => plain(rng.bool().into()),
        1 => plain(rng.i64(-(1 << 53)..=1 << 53).into()),
        2 => plain((f64::from(rng.i32(..)) + 0.25).into()),
        3 => plain(text(rng).into()),
        4 => {
            let item = |rng: &mut Rng| if rng.u8(..5) == 0 { plain(Json::Null) } else { value(rng, depth - 1, marks) };
            let (values, json): (Vec<_>, Vec<_>) = (0..rng.usize(..4)).map(|_| item(rng)).unzip();
            (Value::new(values), json.into())
        }
        5 => {
            let entries: BTreeMap<_, _> =
                (0..rng.usize(..4)).map(|_| (text(rng), value(rng, depth - 1, marks))).collect();
            let json = entries.iter().map(|(key, entry)| (key.clone(), entry.1.clone())).collect();
            (
                Value::new(entries.into_iter().map(|(key, entry)| (key, entry.0)).collect::<BTreeMap<_, _>>()),
                Json::Object(json),
            )
        }
        6 => (Value::new(Output::secret(value(rng, depth - 1, marks).0)), "[secret]".into()),
        _ => (Value::new(Output::<Value>::unknown()), "[unknown]".into()),
    }
}

#[test]
fn secrets_and_unknowns_reach_the_engine_where_they_stand() {
    for seed in SEEDS {
        let (value, expected) = value(&mut Rng::with_seed(seed), 4, true);
        assert_eq!(sent(ServerArgs::builder().extra(value))["extra"], expected, "seed {seed}");
    }
}

#[test]
fn data_comes_back_from_the_engine_and_from_serde_unchanged() {
    for seed in SEEDS {
        let (value, expected) = value(&mut Rng::with_seed(seed), 4, false);
        let reloaded: Value = serde_json::from_str(&serde_json::to_string(&value).unwrap()).unwrap();
        let plan = Test::update().run(async |ctx| {
            ctx.export("echo", Server::new(&ctx, "a", |a| a.extra(reloaded)).extra);
            Ok(())
        });
        assert_eq!(plan.unwrap().export::<Json>("echo").value(), expected, "seed {seed}");
    }
}

/// What an output should be, by the rules.
#[derive(Clone, Debug, PartialEq)]
struct Model {
    value: Option<i64>,
    secret: bool,
    dependencies: BTreeSet<String>,
}

impl Model {
    fn sum(&self, other: &Self) -> Self {
        Self {
            value: self.value.zip(other.value).map(|(a, b)| (a + b) % 1000),
            secret: self.secret || other.secret,
            dependencies: &self.dependencies | &other.dependencies,
        }
    }
}

fn step(rng: &mut Rng, outputs: &[(Output<i64>, Model)]) -> (Output<i64>, Model) {
    let [(a, left), (b, right)] = [(); 2].map(|()| outputs[rng.usize(..outputs.len())].clone());
    match rng.usize(..9) {
        0 => (a.map(|a| a), left),
        1 => (a.map_async(async |a| Ok(a)), left),
        2 => (a.as_secret(), Model { secret: true, ..left }),
        3 => (a.unsecret(), Model { secret: false, ..left }),
        4 => (a.zip(&b).map(|(a, b)| (a + b) % 1000), left.sum(&right)),
        5 => (
            interpolate!("{a} {b}").map(|text| text.split(' ').map(|n| n.parse::<i64>().unwrap()).sum::<i64>() % 1000),
            left.sum(&right),
        ),
        6 => (Output::all([&a, &b]).at(0), left),
        7 => (a.recover(|_| -1), left),
        // The callback that would bring in the other side does not run on an unknown.
        _ => (
            a.flat_map(move |a| b.map(move |b| (a + b) % 1000)),
            if left.value.is_some() { left.sum(&right) } else { left },
        ),
    }
}

#[test]
fn outputs_keep_their_rules_through_any_combination() {
    for seed in SEEDS {
        let (mut rng, mut outputs) = (Rng::with_seed(seed), Vec::new());
        let test = Test::preview()
            .mock::<Server>(|server| if server.name() == "unknown" { server } else { server.output("serial", 7) });
        let run = test.run(async |ctx| {
            outputs.push((Output::new(1), Model { value: Some(1), secret: false, dependencies: BTreeSet::new() }));
            for (name, value) in [("a", Some(7)), ("b", Some(7)), ("unknown", None)] {
                let model = Model { value, secret: false, dependencies: BTreeSet::from([name.to_owned()]) };
                outputs.push((Server::new(&ctx, name, |a| a).serial, model));
            }
            (0..25).for_each(|_| outputs.push(step(&mut rng, &outputs)));
            Ok(())
        });
        run.unwrap();
        for (index, (output, expected)) in outputs.iter().enumerate() {
            let value = output.is_known().then(|| output.value());
            let found =
                Model { value, secret: output.is_secret(), dependencies: output.dependencies().into_iter().collect() };
            assert_eq!(&found, expected, "seed {seed}, output {index}");
        }
    }
}
