//! What the whole of azure-native costs to generate, and three of its modules to build. It reads Linux's `/proc`.
//!
//! `cargo bench -p pulumi-args-codegen --bench azure -- /absolute/path/azure-native.json.gz`

#[path = "../tests/generator/project.rs"]
mod project;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use pulumi_args_codegen::{NoOtherPackages, Options, Package, Schema, Sdk};

use self::project::{assert_cargo, project_folder, read_schema, write_workspace};

const RUNS: usize = 7;
const TICKS_PER_SECOND: f64 = 100.0;

fn main() {
    let path = std::env::args().nth(1).expect("give the path of azure-native's schema");
    let json = read_schema(Path::new(&path)).expect("give the path of a .json or .json.gz file");
    let sdk = generate(&json);
    let peak = proc_file("status").lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()));
    println!("peak memory: {}", peak.unwrap());
    time_generation(&json, &sdk);
    time_build(&sdk);
}

fn generate(json: &str) -> Sdk {
    let package = Package::bind(&Schema::parse(json).unwrap(), &mut NoOtherPackages).unwrap();
    package.generate(&Options::default()).unwrap()
}

fn time_generation(json: &str, sdk: &Sdk) {
    let baseline = |folder: &Path| {
        let parsed: serde_json::Value = serde_json::from_str(json).unwrap();
        for (name, text) in &sdk.files {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
        drop(std::hint::black_box(parsed));
    };
    let ours = |folder: &Path| generate(json).write(folder).unwrap();
    let time = |work: &dyn Fn(&Path)| {
        let (folder, start) = (tempfile::tempdir().unwrap(), Instant::now());
        work(folder.path());
        start.elapsed()
    };
    let (baselines, runs): (Vec<_>, Vec<_>) = (0..RUNS).map(|_| (time(&baseline), time(&ours))).unzip();
    let [baseline, ours] = [baselines, runs].map(|times: Vec<Duration>| times.into_iter().min().unwrap());
    let size: usize = sdk.files.values().map(String::len).sum();
    println!("{} kB of JSON gives {} kB in {} files; best of {RUNS}:", json.len() / 1000, size / 1000, sdk.files.len());
    println!("parsing into a Value and writing the files: {baseline:.0?}");
    println!("generating: {ours:.0?}, {:.2} times that", ours.div_duration_f64(baseline));
}

fn time_build(sdk: &Sdk) {
    let folder = project_folder("azure-bench");
    sdk.write(&folder.join("sdk")).unwrap();
    write_workspace(&folder, &["sdk"]);
    let _ = fs::remove_dir_all(folder.join("cold"));
    for selection in ["-p pulumi-args", "-p pulumi-azure-native -F network,storage,resources"] {
        let start = children_cpu();
        assert_cargo(&folder, &format!("build --target-dir cold {selection}"));
        println!("cargo build {selection}: {:.1} CPU seconds", children_cpu() - start);
    }
}

fn proc_file(name: &str) -> String {
    fs::read_to_string(Path::new("/proc/self").join(name)).unwrap()
}

/// The user and system time of the processes that have been waited for.
fn children_cpu() -> f64 {
    let ticks = proc_file("stat").split(' ').skip(15).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>();
    ticks / TICKS_PER_SECOND
}
