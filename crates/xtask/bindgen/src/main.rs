//! Does what `wasm-bindgen --target web` does, without that command's servers and C libraries.
//! It is a crate apart from xtask so that it compiles beside the wasm, not before it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, name, folder] = &args[..] else {
        bail!("usage: xtask-bindgen WASM NAME FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // The command's default, which is not the library's.
        .omit_default_module_path(false)
        .generate(folder)
}
