//! What writing an SDK may and may not touch.

use std::fs;

use pulumi_args_codegen::Sdk;
use serde_json::json;

use crate::support::{assert_has, generate, scratch};

fn sdk_with(module: &str) -> Sdk {
    generate(json!({"resources": {format!("p:{module}:R"): {}}}))
}

#[test]
fn only_generated_files_are_removed_and_unchanged_ones_keep_their_dates() {
    let folder = scratch();
    let path = |name: &str| folder.path().join(name);
    sdk_with("old").write(folder.path()).unwrap();
    fs::write(path("src/mine.rs"), "// Mine.").unwrap();
    fs::File::options().write(true).open(path("rustfmt.toml")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(sdk_with("new").stale_files(folder.path()).unwrap().contains(&path("src/old/mod.rs")));

    sdk_with("new").write(folder.path()).unwrap();
    assert!(path("src/new/mod.rs").exists() && path("src/mine.rs").exists() && !path("src/old").exists());
    assert_eq!(path("rustfmt.toml").metadata().unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
    assert!(sdk_with("new").stale_files(folder.path()).unwrap().is_empty());
}

#[test]
fn a_file_in_the_way_stops_the_write_before_anything_changes() {
    for obstacle in ["src/new", "src/new/mod.rs"] {
        let folder = scratch();
        let obstacle = folder.path().join(obstacle);
        sdk_with("old").write(folder.path()).unwrap();
        fs::create_dir_all(obstacle.parent().unwrap()).unwrap();
        fs::write(&obstacle, "// Mine.").unwrap();
        assert_has(&sdk_with("new").write(folder.path()).unwrap_err().to_string(), "src/new");
        assert_eq!(fs::read_to_string(obstacle).unwrap(), "// Mine.");
        assert!(sdk_with("old").stale_files(folder.path()).unwrap().is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_folder() {
    let (folder, outside) = (scratch(), scratch());
    std::os::unix::fs::symlink(outside.path(), folder.path().join("src")).unwrap();
    assert_has(&sdk_with("m").write(folder.path()).unwrap_err().to_string(), "this is a link");
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
}
