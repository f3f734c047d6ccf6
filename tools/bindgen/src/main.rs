//! Does the one job of the `wasm-bindgen` command that `scripts/web` needs. The command itself also has a
//! test runner and an HTTP server, and takes several times as long to compile.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

/// Reads MODULE, and writes `NAME.js` and `NAME_bg.wasm` into FOLDER.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: fleeting-bindgen MODULE FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        // The page hands the bindings a module that it has already compiled.
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
