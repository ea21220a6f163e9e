//! Values that go from a subscriber up to the operators before it.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::panic::Location;
use std::sync::Arc;

use super::callbacks::plan;
use super::{Fused, Publisher, for_both};
use crate::kernel::links::Marker;
use crate::kernel::{Argument, Held, Spec};
use crate::operators::Step;
use crate::sync::Mutex;

type Entry = (Cow<'static, str>, Arc<dyn Any + Send + Sync>);

/// An immutable map from names to values of any type, which an operator writes for those upstream of it.
///
/// ```
/// use crossflux::prelude::*;
///
/// let user = Mono::defer_contextual(|context| Mono::just_or_empty(context.get::<&str>("user").copied()));
/// assert_eq!(user.context_write(Context::of("user", "ada")).block()?, Some("ada"));
/// # Ok::<(), crossflux::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Context(Option<Arc<[Entry]>>);

impl Context {
    /// One with no entries.
    pub const fn empty() -> Self {
        Self(None)
    }

    /// One with a single entry.
    pub fn of(key: impl Into<Cow<'static, str>>, value: impl Any + Send + Sync) -> Self {
        Self(Some(Arc::new([(key.into(), Arc::new(value) as _)])))
    }

    /// The value of `key`, if there is one and it is a `V`.
    pub fn get<V: Any>(&self, key: &str) -> Option<&V> {
        self.entries().iter().find(|(known, _)| known == key)?.1.downcast_ref()
    }

    /// Whether `key` has a value.
    pub fn has_key(&self, key: &str) -> bool {
        self.keys().any(|known| known == key)
    }

    /// The keys, in the order in which they were last written.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries().iter().map(|(key, _)| &**key)
    }

    /// How many entries it has.
    pub fn len(&self) -> usize {
        self.entries().len()
    }

    /// Whether it has no entries.
    pub fn is_empty(&self) -> bool {
        self.entries().is_empty()
    }

    /// A copy in which `key` has `value`.
    #[must_use = "a context is immutable, and this returns another"]
    pub fn put(&self, key: impl Into<Cow<'static, str>>, value: impl Any + Send + Sync) -> Self {
        self.put_all(&Self::of(key, value))
    }

    /// A copy with the entries of `other`, which take the place of any with the same keys.
    #[must_use = "a context is immutable, and this returns another"]
    pub fn put_all(&self, other: &Self) -> Self {
        let kept = self.entries().iter().filter(|(key, _)| !other.has_key(key));
        Self(Some(kept.chain(other.entries()).cloned().collect()))
    }

    /// A copy without `key`.
    #[must_use = "a context is immutable, and this returns another"]
    pub fn delete(&self, key: &str) -> Self {
        Self(Some(self.entries().iter().filter(|(known, _)| known != key).cloned().collect()))
    }

    fn entries(&self) -> &[Entry] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Context ")?;
        f.debug_set().entries(self.keys()).finish()
    }
}

#[track_caller]
fn in_scope<P: Publisher>(supplier: impl Fn(Context) -> P + Send + Sync + 'static) -> Spec {
    let supplier = Argument::hook(move |[found, ..]| {
        Ok(plan(supplier(found.downcast_ref().cloned().unwrap_or_default())))
    });
    Spec::new(Step::DeferInScope).objects([supplier])
}

for_both! { Stream =>
    impl<T: Send + 'static> Stream<T> {
        /// Like [`defer`](Self::defer), and gives `supplier` the context that the operators downstream have written.
        #[track_caller]
        pub fn defer_contextual<P: Same<Item = T>>(
            supplier: impl Fn(&Context) -> P + Send + Sync + 'static,
        ) -> Self {
            Self::linkless(in_scope(move |context| supplier(&context)))
        }

        /// Like `composed`, with the context.
        #[track_caller]
        pub(super) fn composed_in_context<P: Publisher<Item = T>>(
            operator: &'static str,
            build: impl FnOnce(Context) -> P + Clone + Send + 'static,
        ) -> Self {
            let build = Mutex::new(build);
            let spec = in_scope(move |context| {
                let build = build.lock().clone();
                build(context)
            });
            Self::linkless_as(operator, spec).attributed(operator, Location::caller())
        }
    }

    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Adds `entries` to the context that the operators upstream see.
        #[track_caller]
        pub fn context_write(self, entries: Context) -> Stream<T> {
            self.context_write_with(move |context| context.put_all(&entries))
        }

        /// Gives the operators upstream the context that `change` returns for the one of those downstream.
        #[track_caller]
        pub fn context_write_with(
            self,
            change: impl Fn(&Context) -> Context + Clone + Send + 'static,
        ) -> Stream<T> {
            Stream::composed_in_context("context_write", move |context| self.scope(change(&context)))
        }

        /// Like [`transform_deferred`](Self::transform_deferred), with the subscriber's context too.
        #[track_caller]
        pub fn transform_deferred_contextual<P: Same>(
            self,
            transformer: impl Fn(Self, &Context) -> P + Clone + Send + 'static,
        ) -> Stream<P::Item> {
            Stream::composed_in_context("transform_deferred_contextual", move |context| {
                transformer(self, &context)
            })
        }

        /// Gives what is upstream this context.
        #[track_caller]
        pub(crate) fn scope(self, context: Context) -> Stream<T, impl Fused<T>> {
            self.scope_with(move || context.clone())
        }

        /// Gives what is upstream the context that a function returns.
        #[track_caller]
        pub(super) fn scope_with(self, context: impl Fn() -> Context + Send + Sync + 'static) -> Stream<T, impl Fused<T>> {
            let context = Argument::hook(move |_| Ok(Held::element(context())));
            self.fuse(Marker(Spec::new(Step::Scope).objects([context])))
        }
    }
}
