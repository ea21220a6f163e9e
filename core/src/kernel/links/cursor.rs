use std::convert::Infallible;
use std::panic::Location;

use crate::Error;
use crate::engine::Index;
use crate::kernel::chain::ENDLESS;
use crate::kernel::{Builder, Chain, Id, Kernel, Pumped, Sink, Site, Spec, guard};
use crate::operators::Step;

/// Gives elements when asked, and none ahead of that.
pub trait Cursor: Send + 'static {
    /// Its elements.
    type Item: Send + 'static;

    /// If elements are `wanted`, gives them to `take` for as long as it returns true. Returns whether that
    /// is known to be the end; if so, it says the same when asked again.
    fn give(&mut self, wanted: bool, take: impl FnMut(Self::Item) -> bool) -> Result<bool, Error>;

    /// Cleans up before its end.
    fn close(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

/// [`Cursor::give`] over a function that returns the next element.
#[inline(always)]
pub fn drive<T>(
    wanted: bool,
    mut next: impl FnMut() -> Result<Option<T>, Error>,
    mut take: impl FnMut(T) -> bool,
) -> Result<bool, Error> {
    let mut go = wanted;
    while go {
        let Some(value) = next()? else { return Ok(true) };
        go = take(value);
    }
    Ok(false)
}

/// The head of a chain that starts at a cursor.
#[derive(Clone)]
pub struct Source<C> {
    id: Id,
    step: Step,
    site: Site,
    cursor: C,
}

impl<C> Source<C> {
    /// Makes the link of `step`.
    #[track_caller]
    pub fn new(step: Step, cursor: C) -> Self {
        Self { id: Id::default(), step, site: Location::caller(), cursor }
    }
}

impl<C: Cursor> Chain for Source<C> {
    type In = Infallible;
    type Out = C::Item;

    fn is_plain(&self) -> bool {
        true
    }

    fn push(&mut self, value: Infallible, _: &mut impl Sink<C::Item>, _: &mut Kernel) -> bool {
        match value {}
    }

    #[inline(always)]
    fn pump<D: Sink<C::Item>>(&mut self, _: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        let (mut left, cost, mut refused) = (max, u32::from(max != ENDLESS), false);
        let given = self.cursor.give(
            max > 0,
            #[inline(always)]
            |value| {
                if !down.push(value, kernel) {
                    refused = true;
                    return false;
                }
                left -= cost;
                left > 0 && !kernel.is_interrupted()
            },
        );
        let stopped = refused || kernel.is_interrupted();
        match given {
            Ok(ended) => Pumped { drained: 0, ended, stopped },
            Err(error) => Pumped { drained: 0, ended: false, stopped: !kernel.threw(&mut self.id, error) },
        }
    }

    fn describe<W, G>(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &Spec::at(self.step, self.site));
    }

    fn close(&mut self) -> Result<(), Error> {
        self.cursor.close()
    }
}

/// A cursor over an iterable, which it starts at the first run.
pub struct Iterate<I: IntoIterator> {
    iterable: Option<I>,
    iterator: Option<I::IntoIter>,
}

impl<I: IntoIterator> Iterate<I> {
    /// Makes the cursor.
    pub fn new(iterable: I) -> Self {
        Self { iterable: Some(iterable), iterator: None }
    }
}

impl<I: IntoIterator + Clone> Clone for Iterate<I> {
    fn clone(&self) -> Self {
        Self { iterable: self.iterable.clone(), iterator: None }
    }
}

impl<I> Cursor for Iterate<I>
where
    I: IntoIterator<IntoIter: Send, Item: Send> + Send + 'static,
{
    type Item = I::Item;

    #[inline(always)]
    fn give(&mut self, wanted: bool, take: impl FnMut(I::Item) -> bool) -> Result<bool, Error> {
        if let Some(iterable) = self.iterable.take() {
            self.iterator = Some(guard(|| Ok::<_, Error>(iterable.into_iter()))?);
        }
        let Some(mut iterator) = self.iterator.take() else { return Ok(true) };
        let ended =
            drive(wanted, || guard(|| Ok(iterator.next())), take)? || iterator.size_hint().1 == Some(0);
        self.iterator = (!ended).then_some(iterator);
        Ok(ended)
    }

    fn close(&mut self) -> Result<(), Error> {
        self.iterator = None;
        Ok(())
    }
}

/// A cursor over the result of a function, which may be nothing.
#[derive(Clone)]
pub struct Once<F>(Option<F>);

impl<F> Once<F> {
    /// Makes the cursor.
    pub fn new(function: F) -> Self {
        Self(Some(function))
    }
}

impl<T: Send + 'static, F: FnOnce() -> Result<Option<T>, Error> + Send + 'static> Cursor for Once<F> {
    type Item = T;

    #[inline(always)]
    fn give(&mut self, wanted: bool, take: impl FnMut(T) -> bool) -> Result<bool, Error> {
        if let Some(function) = self.0.take_if(|_| wanted) {
            guard(function)?.map(take);
        }
        Ok(self.0.is_none())
    }
}

/// A cursor over an iterator that can fail, which a function opens at the first run.
pub struct TryIterate<F, I> {
    open: Option<F>,
    iterator: Option<I>,
}

impl<F, I> TryIterate<F, I> {
    /// Makes the cursor.
    pub fn new(open: F) -> Self {
        Self { open: Some(open), iterator: None }
    }
}

impl<F: Clone, I> Clone for TryIterate<F, I> {
    fn clone(&self) -> Self {
        Self { open: self.open.clone(), iterator: None }
    }
}

impl<T, E, F, I> Cursor for TryIterate<F, I>
where
    T: Send + 'static,
    E: Into<Error>,
    F: FnOnce() -> Result<I, Error> + Send + 'static,
    I: Iterator<Item = Result<T, E>> + Send + 'static,
{
    type Item = T;

    #[inline(always)]
    fn give(&mut self, wanted: bool, take: impl FnMut(T) -> bool) -> Result<bool, Error> {
        if let Some(open) = self.open.take() {
            self.iterator = Some(guard(open)?);
        }
        let Some(iterator) = &mut self.iterator else { return Ok(true) };
        let ended = drive(wanted, || guard(|| iterator.next().transpose().map_err(E::into)), take)?;
        Ok(self.iterator.take_if(|iterator| ended || iterator.size_hint().1 == Some(0)).is_some())
    }

    fn close(&mut self) -> Result<(), Error> {
        self.iterator = None;
        Ok(())
    }
}
