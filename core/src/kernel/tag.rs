//! A chain has one type of input, so one with several entries takes a sum. Each entry wraps its elements
//! in the same way every time, and the optimiser removes both the wrapping and the test for it.

use std::marker::PhantomData;

/// Turns what comes through one entry of a chain into what its head takes.
pub trait Tag<T, In>: 'static {
    /// Wraps an element.
    fn tag(value: T) -> In;
}

/// The tag of a head with one entry.
pub struct Untagged;

impl<T> Tag<T, T> for Untagged {
    #[inline(always)]
    fn tag(value: T) -> T {
        value
    }
}

/// An element of either of two inputs.
pub enum Side<A, B> {
    First(A),
    Second(B),
}

pub(super) struct First;
pub(super) struct Second;

impl<A, B> Tag<A, Side<A, B>> for First {
    #[inline(always)]
    fn tag(value: A) -> Side<A, B> {
        Side::First(value)
    }
}

impl<A, B> Tag<B, Side<A, B>> for Second {
    #[inline(always)]
    fn tag(value: B) -> Side<A, B> {
        Side::Second(value)
    }
}

/// One tag, which gives a `Middle`, inside another.
pub(super) struct Inside<Inner, Middle, Outer>(PhantomData<(Inner, Middle, Outer)>);

impl<T, In, Middle: 'static, Inner: Tag<T, Middle>, Outer: Tag<Middle, In>> Tag<T, In>
    for Inside<Inner, Middle, Outer>
{
    #[inline(always)]
    fn tag(value: T) -> In {
        Outer::tag(Inner::tag(value))
    }
}
