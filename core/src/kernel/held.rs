//! The objects that stages hold and pass around without knowing their types.

use std::any::Any;
use std::sync::Arc;

use super::{Address, AnyPlan};
use crate::Error;
use crate::engine::{Keep, SignalType};
use crate::reactor::Scheduler;

/// An element, or any other value of the host.
pub type Element = Box<dyn Any + Send>;

/// What is in a slot, or is passed to a [`Hook`] or returned by one.
#[expect(missing_docs, reason = "each variant is named after its contents")]
pub enum Held {
    Absent,
    Null,
    Element(Element),
    Error(Error),
    Plan(AnyPlan),
    Number(u64),
    Verdict(bool),
    Signal(SignalType),
    Address(Address),
}

impl Held {
    /// Boxes an element.
    pub fn element(value: impl Any + Send) -> Self {
        Self::Element(Box::new(value))
    }

    /// The element, if this is one of type `T`.
    pub fn downcast_ref<T: 'static>(&self) -> Option<&T> {
        if let Self::Element(element) = self { element.downcast_ref() } else { None }
    }

    /// The error that the engine said this is.
    pub fn as_error(&self) -> &Error {
        let Self::Error(error) = self else { unreachable!("the engine took something else for an error") };
        error
    }

    /// The number that the engine said this is.
    pub fn as_number(&self) -> u64 {
        let Self::Number(number) = self else { unreachable!("the engine took something else for a number") };
        *number
    }

    /// The signal type that the engine said this is.
    pub fn as_signal(&self) -> SignalType {
        let Self::Signal(signal) = self else { unreachable!("the engine took something else for a signal") };
        *signal
    }

    /// The plan that the engine said this is.
    pub fn into_plan(self) -> AnyPlan {
        let Self::Plan(plan) = self else { unreachable!("the engine took something else for a plan") };
        plan
    }

    /// The address that the engine said this is.
    pub fn as_address(&self) -> &Address {
        let Self::Address(address) = self else {
            unreachable!("the engine took something else for an address")
        };
        address
    }
}

/// A callback that a stage calls.
pub type Hook = Arc<dyn Fn([&Held; 3], Keep) -> Result<Held, Error> + Send + Sync>;

/// An object that a step was built with.
#[derive(Clone)]
#[expect(missing_docs, reason = "each variant is named after its contents")]
pub enum Argument {
    /// It was left out, or only the link needs it.
    Absent,
    Hook(Hook),
    Plan(AnyPlan),
    Error(Error),
    Address(Address),
    Scheduler(Scheduler),
}

impl Argument {
    /// Makes a hook.
    pub fn hook(hook: impl Fn([&Held; 3]) -> Result<Held, Error> + Send + Sync + 'static) -> Self {
        Self::Hook(Arc::new(move |parameters, _| hook(parameters)))
    }

    pub(super) fn to_held(&self) -> Held {
        match self {
            Self::Plan(plan) => Held::Plan(plan.clone()),
            Self::Error(error) => Held::Error(error.clone()),
            Self::Address(address) => Held::Address(address.clone()),
            Self::Absent | Self::Hook(_) | Self::Scheduler(_) => Held::Absent,
        }
    }
}
