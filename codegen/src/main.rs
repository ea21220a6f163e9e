//! Writes the generated files from `operators.toml` and `codes.toml`, or with `--check` fails if any is stale.

mod c;
mod core;
mod docs;
mod java;
mod python;
mod syntax;
mod table;
mod text;
mod typescript;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use table::{Kind, Table};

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
    put("bindings-python/python/crossflux/_operators.py", python::operators(&table))?;
    put("bindings-node/src/codes.ts", typescript::codes(&table))?;
    put("bindings-node/src/operators.ts", typescript::operators(&table))?;
    let package = "bindings-jvm/src/main/java/io/crossflux";
    put(&format!("{package}/Codes.java"), java::codes(&table))?;
    put(&format!("{package}/Step.java"), java::steps(&table))?;
    put(&format!("{package}/SignalType.java"), java::signal_type(&table))?;
    for kind in Kind::ALL {
        put(&format!("{package}/{kind}.java"), java::operators(&table, kind))?;
    }
    put("docs/operators.md", docs::reference(&table))?;
    put("bindings-c/src/operators.rs", text::rustfmt(&c::operators(&table))?)?;
    put("bindings-c/include/crossflux.h", c::header()?)?;
    Ok(if stale { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
