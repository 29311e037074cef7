//! A folder of `src` uses only its own layer and those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up.
const LAYERS: &[&[&str]] = &[
    &["grid"],
    &["text", "generate"],
    &["methods", "solve"],
    &["timeline"],
    &["practice", "mistakes"],
    &["check", "trace"],
    &["wasm"],
];

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn every_path_names_a_folder_that_is_not_above_its_user() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let sources = files_in(src.clone()).into_iter().filter(|file| file.extension() == Some("rs".as_ref()));
    for file in sources.filter(|file| *file != src.join("lib.rs")) {
        let folder = file.strip_prefix(&src).unwrap().iter().next().unwrap().to_str().unwrap();
        let own = layer_of(folder).unwrap_or_else(|| panic!("{folder} is in no layer"));
        let source = fs::read_to_string(&file).unwrap();
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for path in line.split("crate::").skip(1) {
                // The root's re-exports are refused too, since they hide the layer.
                let used = path.split("::").next().and_then(layer_of);
                assert!(used.is_some_and(|used| used <= own), "{}: {line}", file.display());
            }
        }
    }
}
