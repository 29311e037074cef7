//! Writes the JavaScript bindings of a wasm file.
//!
//! It stands in for `wasm-bindgen-cli` because it shares `Cargo.lock` with the crate, so the two
//! versions cannot drift apart.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
