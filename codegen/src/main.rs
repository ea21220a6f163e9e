//! Writes the generated files from the tables, or with `--check` fails if any is stale.

mod argument;
mod c;
mod compile;
mod core;
mod docs;
mod emit;
mod java;
mod marbles;
mod method;
mod python;
mod recipe;
mod syntax;
mod table;
mod text;
mod typescript;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use table::Table;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let check = env::args().any(|argument| argument == "--check");
    let table = Table::load()?;
    let mut stale = false;
    let mut put = |path: &str, contents: String| -> std::io::Result<()> {
        if fs::read_to_string(path).is_ok_and(|current| current == contents) {
            return Ok(());
        }
        if check {
            eprintln!("{path} is stale: run `make generate`");
            stale = true;
            return Ok(());
        }
        fs::create_dir_all(Path::new(path).parent().unwrap_or(Path::new(".")))?;
        fs::write(path, contents)
    };

    put("core/src/engine/codes.rs", text::rustfmt(&core::codes(&table))?)?;
    put("core/src/operators/mod.rs", text::rustfmt(&core::steps(&table))?)?;
    put("bindings-python/python/crossflux/_codes.py", python::codes(&table))?;
    for (name, text) in ["_operators", "_recipes"].into_iter().zip(python::operators(&table)) {
        put(&format!("bindings-python/python/crossflux/{name}.py"), text)?;
    }
    put("bindings-node/src/codes.ts", typescript::codes(&table))?;
    for (name, text) in ["operators", "recipes"].into_iter().zip(typescript::operators(&table)) {
        put(&format!("bindings-node/src/{name}.ts"), text)?;
    }
    let package = "bindings-jvm/src/main/java/io/crossflux";
    put(&format!("{package}/Codes.java"), java::codes(&table))?;
    put(&format!("{package}/Step.java"), java::steps(&table))?;
    put(&format!("{package}/SignalType.java"), java::signal_type(&table))?;
    for (name, text) in java::operators(&table) {
        put(&format!("{package}/{name}.java"), text)?;
    }
    for (path, text) in docs::reference(&table)? {
        put(&path, text)?;
    }
    for (name, text) in ["operators", "recipes"].into_iter().zip(c::operators(&table)) {
        put(&format!("bindings-c/src/{name}.rs"), text::rustfmt(&text)?)?;
    }
    put("tests/runners/operators.h", c::dispatcher(&table))?;
    put("bindings-c/include/crossflux.h", c::header()?)?;
    Ok(if stale { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
