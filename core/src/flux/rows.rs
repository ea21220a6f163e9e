//! Tuples and lists of publishers, whose elements are gathered into rows.

use super::merge::boxed;
use super::{Flux, MonoPublisher, Publisher};

/// What [`Flux::zip`] and [`Flux::combine_latest`] take: a tuple of up to eight publishers, which gives tuples, or
/// a `Vec` or an array of any number that have one type, which gives `Vec`s.
pub trait Sources {
    /// An element of each source.
    type Row: Send + 'static;

    /// An element of any one source.
    #[doc(hidden)]
    type Entry: Send + 'static;

    #[doc(hidden)]
    fn zip(self, prefetch: usize) -> Flux<Self::Row>;

    #[doc(hidden)]
    fn entries(self) -> Vec<Flux<Self::Entry>>;

    /// The row of an entry of each source, in their order.
    #[doc(hidden)]
    fn row(entries: Vec<Self::Entry>) -> Self::Row;

    /// Puts an entry of the source at `position` into a row.
    #[doc(hidden)]
    fn update(row: &mut Self::Row, position: usize, entry: Self::Entry);
}

/// [`Sources`] that are all [`Mono`](super::Mono)s.
pub trait MonoSources: Sources {}

impl<P: Publisher> Sources for Vec<P> {
    type Row = Vec<P::Item>;
    type Entry = P::Item;

    #[track_caller]
    fn zip(self, prefetch: usize) -> Flux<Self::Row> {
        zip_lists(&boxed(self), prefetch)
    }

    fn entries(self) -> Vec<Flux<P::Item>> {
        boxed(self)
    }

    fn row(entries: Self::Row) -> Self::Row {
        entries
    }

    fn update(row: &mut Self::Row, position: usize, entry: P::Item) {
        row[position] = entry;
    }
}

impl<P: Publisher, const N: usize> Sources for [P; N] {
    type Row = Vec<P::Item>;
    type Entry = P::Item;

    #[track_caller]
    fn zip(self, prefetch: usize) -> Flux<Self::Row> {
        zip_lists(&boxed(self), prefetch)
    }

    fn entries(self) -> Vec<Flux<P::Item>> {
        boxed(self)
    }

    fn row(entries: Self::Row) -> Self::Row {
        entries
    }

    fn update(row: &mut Self::Row, position: usize, entry: P::Item) {
        row[position] = entry;
    }
}

impl<P: MonoPublisher> MonoSources for Vec<P> {}

impl<P: MonoPublisher, const N: usize> MonoSources for [P; N] {}

#[track_caller]
fn zip_lists<T: Send + 'static>(sources: &[Flux<T>], prefetch: usize) -> Flux<Vec<T>> {
    match sources {
        [] => Flux::empty(),
        [only] => only.clone().map(|element| vec![element]).boxed(),
        [first, second] => {
            first.clone().zip_map_with(second.clone(), |first, second| vec![first, second], prefetch)
        }
        _ => {
            let (front, back) = sources.split_at(sources.len() / 2);
            let joined = |mut front: Vec<T>, back| {
                front.extend(back);
                front
            };
            zip_lists(front, prefetch).zip_map_with(zip_lists(back, prefetch), joined, prefetch)
        }
    }
}

/// A tuple is zipped as its two halves are. An entry is a tuple of which one place is filled.
macro_rules! tuples {
    ($([$($kind:ident $name:ident $place:tt),*] |$prefetch:ident| $zip:expr;)*) => {$(
        impl<$($kind: Publisher),*> Sources for ($($kind,)*) {
            type Row = ($($kind::Item,)*);
            type Entry = ($(Option<$kind::Item>,)*);

            #[track_caller]
            fn zip(self, $prefetch: usize) -> Flux<Self::Row> {
                let ($($name,)*) = self;
                $zip
            }

            fn entries(self) -> Vec<Flux<Self::Entry>> {
                vec![$(self.$place.into_flux().map(|element| {
                    let mut entry = Self::Entry::default();
                    entry.$place = Some(element);
                    entry
                }).boxed()),*]
            }

            fn row(mut entries: Vec<Self::Entry>) -> Self::Row {
                ($(entries[$place].$place.take().expect("an entry fills the place of its source"),)*)
            }

            fn update(row: &mut Self::Row, _: usize, entry: Self::Entry) {
                $(if let Some(element) = entry.$place {
                    row.$place = element;
                })*
            }
        }

        impl<$($kind: MonoPublisher),*> MonoSources for ($($kind,)*) {}
    )*};
}

macro_rules! halves {
    ($prefetch:ident: $($front:ident)*, $($back:ident)*) => {
        ($($front,)*).zip($prefetch).zip_map_with(
            ($($back,)*).zip($prefetch),
            |($($front,)*), ($($back,)*)| ($($front,)* $($back,)*),
            $prefetch,
        )
    };
}

tuples! {
    [A a 0] |_prefetch| a.into_flux().map(|a| (a,)).boxed();
    [A a 0, B b 1] |prefetch| a.into_flux().zip_map_with(b, |a, b| (a, b), prefetch);
    [A a 0, B b 1, C c 2] |prefetch| halves!(prefetch: a, b c);
    [A a 0, B b 1, C c 2, D d 3] |prefetch| halves!(prefetch: a b, c d);
    [A a 0, B b 1, C c 2, D d 3, E e 4] |prefetch| halves!(prefetch: a b, c d e);
    [A a 0, B b 1, C c 2, D d 3, E e 4, F f 5] |prefetch| halves!(prefetch: a b c, d e f);
    [A a 0, B b 1, C c 2, D d 3, E e 4, F f 5, G g 6] |prefetch| halves!(prefetch: a b c, d e f g);
    [A a 0, B b 1, C c 2, D d 3, E e 4, F f 5, G g 6, H h 7] |prefetch| halves!(prefetch: a b c d, e f g h);
}
