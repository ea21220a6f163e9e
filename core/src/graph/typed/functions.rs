//! The functions of stages and sinks, whatever their number of inputs and their result.

use std::any::{TypeId, type_name};

use super::wiring::Inputs;
use crate::{Error, Flux, Fused, Mono, Publisher};

/// What an edge can carry. A node that several read gives each of them a clone.
pub trait Element: Clone + Send + 'static {}

impl<T: Clone + Send + 'static> Element for T {}

/// The type of a node's elements.
#[derive(Clone, Copy)]
pub struct Type(pub TypeId, pub &'static str);

impl Type {
    pub fn of<T: 'static>() -> Self {
        Self(TypeId::of::<T>(), type_name::<T>())
    }
}

/// A function of one to six `Flux`es that returns a publisher. A closure has to name the types of its parameters.
pub trait StageFunction<Parameters>: Send + Sync + 'static {
    #[doc(hidden)]
    type First: Element;
    /// What the stage emits.
    type Item: Element;

    #[doc(hidden)]
    fn takes() -> Vec<Type>;

    #[doc(hidden)]
    fn apply(&self, first: Flux<Self::First>, rest: &Inputs) -> Flux<Self::Item>;
}

macro_rules! arities {
    ($(($($other:ident $position:literal),*))*) => {$(
        impl<Function, Output, A: Element, $($other: Element),*> StageFunction<(A, $($other),*)> for Function
        where
            Function: Fn(Flux<A>, $(Flux<$other>),*) -> Output + Send + Sync + 'static,
            Output: Publisher<Item: Clone>,
        {
            type First = A;
            type Item = Output::Item;

            fn takes() -> Vec<Type> {
                vec![Type::of::<A>(), $(Type::of::<$other>()),*]
            }

            fn apply(&self, first: Flux<A>, _rest: &Inputs) -> Flux<Self::Item> {
                self(first, $(_rest.get::<$other>($position)),*).into_flux().boxed()
            }
        }
    )*};
}
arities! { () (B 1) (B 1, C 2) (B 1, C 2, D 3) (B 1, C 2, D 3, E 4) (B 1, C 2, D 3, E 4, F 5) }

/// What the function of a sink may return: nothing, a `Mono` that the sink waits for, or a `Result` of either.
pub trait SinkResult {
    /// What is left to do.
    #[doc(hidden)]
    fn rest(self) -> Option<Mono<()>>;
}

impl SinkResult for () {
    fn rest(self) -> Option<Mono<()>> {
        None
    }
}

impl<R: SinkResult, E: Into<Error>> SinkResult for Result<R, E> {
    fn rest(self) -> Option<Mono<()>> {
        self.map_or_else(|error| Some(Mono::error(error.into())), R::rest)
    }
}

impl<R: Send + 'static, K: Fused<R>> SinkResult for Mono<R, K> {
    fn rest(self) -> Option<Mono<()>> {
        Some(self.then())
    }
}
