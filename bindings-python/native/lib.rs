//! `crossflux._native`. Plans are tuples that the Python package builds; `_native.pyi` has the types.

mod address;
mod asyncio;
mod batch;
mod calls;
mod crew;
mod emitter;
mod environment;
mod errors;
mod feed;
mod foreign;
mod host;
mod hub;
mod iterable;
mod ledger;
mod outflow;
mod port;
mod reactor;
mod scheduler;
mod scope;
mod script;
mod subscription;
mod threads;

use pyo3::prelude::*;

#[pymodule(gil_used = false)]
mod _native {
    use super::*;

    #[pymodule_export]
    use crate::asyncio::{Tenant, current_tenant, is_blocking, while_blocking};
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::crew::Crew;
    #[pymodule_export]
    use crate::feed::{Tap, run_command};
    #[pymodule_export]
    use crate::host::plans_among;
    #[pymodule_export]
    use crate::hub::{Sink, hub};
    #[pymodule_export]
    use crate::ledger::Ledger;
    #[pymodule_export]
    use crate::outflow::Outflow;
    #[pymodule_export]
    use crate::port::Port;
    #[pymodule_export]
    use crate::reactor::Agenda;
    #[pymodule_export]
    use crate::scheduler::{Scheduler, cores};
    #[pymodule_export]
    use crate::script::Script;
    #[pymodule_export]
    use crate::subscription::{Clock, Subscription, block, subscribe};
    #[pymodule_export]
    use crate::threads::{adopt_thread, forget_threads, stop_threads};

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("ABSENT", host::absent(module.py()))
    }
}
