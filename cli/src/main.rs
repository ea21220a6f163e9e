//! The `crossflux` command.

fn main() -> std::process::ExitCode {
    crossflux_cli::run(std::env::args_os()).into()
}
