//! The statistics of the whole process.

use crossflux::Metrics;

use crate::errors::or_error;
use crate::handle;
use crate::io::listener::{cf_listen_options, cf_server, read_options};
use crate::value::{Value, cf_value};

pub const NANOSECONDS: u64 = 1_000_000_000;

/// The counters of every graph, every stream under `cf_flux_metrics`, and every loop and pool, as the text of JSON, which
/// the caller must free. Times are in nanoseconds.
#[unsafe(no_mangle)]
pub extern "C" fn cf_metrics_snapshot() -> cf_value {
    or_error("cf_metrics_snapshot", || Ok(Value::text(Metrics::snapshot().to_json(NANOSECONDS).to_string())))
}

/// The same, in Prometheus's text format.
#[unsafe(no_mangle)]
pub extern "C" fn cf_metrics_prometheus() -> cf_value {
    or_error("cf_metrics_prometheus", || Ok(Value::text(Metrics::prometheus())))
}

/// Serves a live page at /, and Prometheus's text at /metrics. By default it listens on 127.0.0.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_metrics_serve(options: *const cf_listen_options) -> *mut cf_server {
    handle::make("cf_metrics_serve", || Metrics::serve(read_options(options)?).map(cf_server))
}
