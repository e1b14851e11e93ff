//! Real providers' schemas, from the `.json` and `.json.gz` files under the folder in `PULUMI_ARGS_SCHEMAS`.

use std::env;
use std::time::{Instant, SystemTime};

use pulumi_args_codegen::{NoOtherPackages, Options, Package, Schema};
use walkdir::WalkDir;

use crate::project::{assert_cargo, project_folder, read_schema, write_workspace};

const SAMPLED_MODULES: usize = 4;
/// Rustdoc's time and memory grow faster than a crate does, and no module's docs depend on another's.
const MODULES_PER_DOC_RUN: usize = 25;

#[test]
#[ignore = "needs PULUMI_ARGS_SCHEMAS, clippy, 13 GB of memory and 20 minutes"]
fn slow_whole_providers() {
    build_each(<[String]>::to_vec);
}

/// A small SDK is built whole. Of a large one, each day takes the next few modules.
#[test]
#[ignore = "needs PULUMI_ARGS_SCHEMAS and clippy"]
fn slow_sample_of_providers() {
    let day = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as usize / 86_400;
    build_each(|features| {
        let first = day * SAMPLED_MODULES % features.len().max(1);
        features.iter().cycle().skip(first).take(SAMPLED_MODULES).cloned().collect()
    });
}

/// `choose` picks among the features that are off by default.
fn build_each(choose: impl Fn(&[String]) -> Vec<String>) {
    let root = env::var_os("PULUMI_ARGS_SCHEMAS").expect("set PULUMI_ARGS_SCHEMAS to an absolute folder of schemas");
    let files = WalkDir::new(root).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let mut built = 0;
    for (path, json) in files.filter_map(|path| read_schema(&path).map(|json| (path, json))) {
        let schema = Schema::parse(&json).unwrap();
        let package = match Package::bind(&schema, &mut NoOtherPackages) {
            Ok(package) => package,
            Err(error) if error.diagnostics().iter().all(|it| it.message.contains("needs the schema of")) => {
                println!("{}: not built, as it is not whole:\n{error}", path.display());
                continue;
            }
            Err(error) => panic!("{}: {error}", path.display()),
        };
        let (sdk, folder) = (package.generate(&Options::default()).unwrap(), project_folder(schema.name()));
        sdk.write(&folder.join("sdk")).unwrap();
        write_workspace(&folder, &["sdk"]);
        let features = choose(&sdk.optional_features);
        println!("{}: {} of {} optional modules", path.display(), features.len(), sdk.optional_features.len());
        let start = Instant::now();
        assert_cargo(&folder, &format!("clippy --features={} -- -D warnings", features.join(",")));
        println!("    clippy passed after {} s", start.elapsed().as_secs());
        for batch in features.chunks(MODULES_PER_DOC_RUN).chain(features.is_empty().then_some(&[][..])) {
            assert_cargo(&folder, &format!("doc --no-deps --features={}", batch.join(",")));
            // The pages of a large provider fill gigabytes.
            assert_cargo(&folder, "clean --doc");
        }
        println!("    rustdoc passed after {} s", start.elapsed().as_secs());
        built += 1;
    }
    assert!(built > 0, "no schema was built");
}
