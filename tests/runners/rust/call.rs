use crate::value::{Callback, Value};

/// A call of a method, without its receiver.
pub struct Call<'a> {
    /// With its variant, if it has one.
    pub name: &'a str,
    pub positional: Vec<Value>,
    pub named: Vec<(&'a str, Value)>,
}

impl Call<'_> {
    /// The first arguments, which are null where there are fewer.
    pub fn first<const N: usize>(&self) -> [Value; N] {
        let mut all = self.positional.iter().chain(self.named.iter().map(|(_, value)| value));
        std::array::from_fn(|_| all.next().cloned().unwrap_or(Value::Null))
    }

    /// How many arguments there are.
    pub fn count(&self) -> usize {
        self.positional.len() + self.named.len()
    }

    /// An argument that may be left out.
    pub fn optional(&self, position: usize, name: &str) -> Option<Value> {
        let named = || self.named.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        self.positional.get(position).or_else(named).cloned()
    }

    pub fn size_or(&self, position: usize, name: &str, default: usize) -> usize {
        self.optional(position, name).map_or(default, |size| size.size())
    }

    pub fn flag(&self, position: usize, name: &str) -> bool {
        self.optional(position, name).is_some_and(|flag| flag.is_true())
    }

    /// The concurrency and the prefetch, which follow the first argument.
    pub fn limits(&self, concurrency: usize) -> (usize, usize) {
        (self.size_or(1, "concurrency", concurrency), self.size_or(2, "prefetch", 32))
    }

    /// The argument `same`, or else equality.
    pub fn same(&self, position: usize) -> impl Fn(&Value, &Value) -> bool + Callback + use<> {
        let same = self.optional(position, "same").map(Value::same);
        move |first, second| same.as_ref().map_or_else(|| first == second, |same| same(first, second))
    }

    /// The argument `key`, or else the element itself.
    pub fn key(&self, position: usize) -> impl Fn(&Value) -> Value + Callback + use<> {
        let key = self.optional(position, "key").map(Value::key);
        move |value| key.as_ref().map_or_else(|| value.clone(), |key| key(value))
    }

    pub fn has(&self, position: usize, name: &str) -> bool {
        self.optional(position, name).is_some()
    }

    /// The one of `all` that an argument names, or else the first.
    pub fn choice<T: Copy + std::fmt::Debug>(&self, position: usize, name: &str, all: &[T]) -> T {
        let given = self.optional(position, name);
        *all.iter().find(|one| given.as_ref().is_none_or(|name| crate::value::name_of(one) == *name)).unwrap()
    }
}
