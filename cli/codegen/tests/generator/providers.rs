//! Real providers' schemas, from the `.json` and `.json.gz` files under the folder in `PULUMI_ARGS_SCHEMAS`.

use std::env;
use std::time::{Instant, SystemTime};

use pulumi_args_codegen::{NoOtherPackages, Options, Package, Schema, Sdk};
use walkdir::WalkDir;

use crate::project::{assert_cargo, project_folder, read_schema, write_workspace};

const SAMPLED_MODULES: usize = 4;

#[test]
#[ignore = "needs PULUMI_ARGS_SCHEMAS, clippy and about an hour"]
fn slow_whole_providers() {
    build_each(|_| "--all-features".to_owned());
}

/// A small SDK is built whole. Of a large one, each day takes the next few modules.
#[test]
#[ignore = "needs PULUMI_ARGS_SCHEMAS and clippy"]
fn slow_sample_of_providers() {
    let day = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() as usize / 86_400;
    build_each(|sdk| {
        let features = &sdk.optional_features;
        let sample = features.iter().cycle().skip(day * SAMPLED_MODULES % features.len().max(1)).take(SAMPLED_MODULES);
        sample.map(|feature| format!("-F {feature} ")).collect()
    });
}

fn build_each(features: impl Fn(&Sdk) -> String) {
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
        let features = features(&sdk);
        for command in [format!("clippy {features} -- -D warnings"), format!("doc {features} --no-deps")] {
            let start = Instant::now();
            assert_cargo(&folder, &command);
            println!("{}: cargo {command} took {} s", path.display(), start.elapsed().as_secs());
        }
        // The pages of a large provider fill gigabytes.
        assert_cargo(&folder, "clean --doc");
        built += 1;
    }
    assert!(built > 0, "no schema was built");
}
