//! Names the shared library, and keeps it loaded, since its threads may outlive a `dlclose`.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libcrossflux.so.0,-z,nodelete");
    }
}
