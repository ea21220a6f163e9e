//! The links. JavaScript and Java have the same ones.

mod cursor;
mod deliver;
mod each;
mod fanout;
mod flatten;
mod fold;
mod forward;
mod gate;
mod gather;
mod handle;
mod head;
mod inlet;
mod join;
mod junction;
mod keys;
mod route;

pub use cursor::{Cursor, Iterate, Once, Source, TryIterate, drive};
pub use deliver::{Deliver, Receiver};
pub use each::{Filter, Map, Marker};
pub use fanout::Fanout;
pub use flatten::Flatten;
pub use fold::{Accumulate, Collect, Fold, Reduce};
pub(super) use forward::Forward;
pub use gate::{GateLink, Gates};
pub use gather::{Gather, Inner, NothingPending, Outcome, Pending};
pub use handle::{Handle, Handler, SynchronousSink};
pub use head::{Linkless, Upstream};
pub use inlet::InletLink;
pub use join::Join;
pub use junction::Junction;
pub use keys::{Cuts, Key, Keys};
pub use route::Route;

/// Links keep no state in a plan, so a copy starts afresh. A derived `Clone` would ask it of elements.
macro_rules! clone_afresh {
    (<$($parameter:ident $(: $bound:path)?),*> $link:ty, |$this:ident| $copy:expr) => {
        impl<$($parameter $(: $bound)?),*> Clone for $link {
            fn clone(&self) -> Self {
                let $this = self;
                $copy
            }
        }
    };
}
use clone_afresh;
