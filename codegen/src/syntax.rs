//! The one small syntax of the table's types: a name, and perhaps a list in brackets.

/// `name`, `name<a, b>` or `name(a, b)`. In `fn(a) -> b`, the result is the last item.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: String,
    pub items: Vec<Term>,
}

impl Term {
    pub fn parse(text: &str) -> Self {
        let mut rest = text;
        let term = Self::read(&mut rest);
        assert!(rest.is_empty(), "cannot read `{rest}` in `{text}`");
        term
    }

    /// Reads the type at the start of `rest`, and moves that past it.
    pub fn read(rest: &mut &str) -> Self {
        let text = rest.trim_start();
        let end = text.find(|c: char| !c.is_alphanumeric() && !"_.|".contains(c)).unwrap_or(text.len());
        assert!(end > 0, "expected a name at `{text}`");
        let (name, mut items) = (text[..end].to_owned(), Vec::new());
        *rest = &text[end..];
        if skip(rest, "(") || skip(rest, "<") {
            while !(skip(rest, ")") || skip(rest, ">")) {
                items.push(Self::read(rest));
                skip(rest, ",");
            }
        }
        if skip(rest, "->") {
            items.push(Self::read(rest));
        }
        Self { name, items }
    }

    pub fn is_variable(&self) -> bool {
        self.name.split('|').all(|part| matches!(part.as_bytes(), [b'A'..=b'Z'] | [b'A'..=b'Z', b'1'..=b'9']))
    }

    /// Whether a step keeps a value of this type among its numbers, and not among its objects.
    pub fn is_number(&self) -> bool {
        matches!(self.name.as_str(), "int" | "amount" | "count" | "size" | "duration")
    }

    /// A function's parameters and result.
    pub fn signature(&self) -> Option<(&[Term], &Term)> {
        self.items.split_last().filter(|_| self.name == "fn").map(|(result, parameters)| (parameters, result))
    }

    /// Adds the type variables that are not in `found` yet.
    pub fn variables(&self, found: &mut Vec<String>) {
        for part in self.name.split('|').filter(|_| self.is_variable()) {
            if !found.iter().any(|known| known == part) {
                found.push(part.to_owned());
            }
        }
        self.items.iter().for_each(|item| item.variables(found));
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.name == name || self.items.iter().any(|item| item.mentions(name))
    }

    /// Puts `values` in place of each item that is `name`.
    pub fn splice(&self, name: &str, values: &[Term]) -> Self {
        let spliced =
            |item: &Term| if item.name == name { values.to_vec() } else { vec![item.splice(name, values)] };
        Self { name: self.name.clone(), items: self.items.iter().flat_map(spliced).collect() }
    }

    /// Puts `value` wherever `name` stands, also in a union.
    pub fn substitute(&self, name: &str, value: &Term) -> Self {
        if self.name == name && self.items.is_empty() {
            return value.clone();
        }
        let mut parts: Vec<_> =
            self.name.split('|').map(|part| if part == name { &value.name } else { part }).collect();
        parts.dedup();
        Self {
            name: parts.join("|"),
            items: self.items.iter().map(|item| item.substitute(name, value)).collect(),
        }
    }
}

pub fn skip(rest: &mut &str, token: &str) -> bool {
    rest.trim_start().strip_prefix(token).map(|after| *rest = after).is_some()
}

#[cfg(test)]
mod tests {
    use super::Term;

    #[test]
    fn a_result_is_the_last_item() {
        let term = Term::parse("fn(T, sink<R>) -> void");
        let (parameters, result) = term.signature().unwrap();
        assert_eq!(parameters, [Term::parse("T"), Term::parse("sink<R>")]);
        assert_eq!(result.name, "void");
    }

    #[test]
    fn substitution_reaches_unions_and_keeps_items() {
        let substitute = |term, name, value| Term::parse(term).substitute(name, &Term::parse(value));
        assert_eq!(substitute("Flux<T|W>", "W", "T"), Term::parse("Flux<T>"));
        assert_eq!(substitute("Flux<R>", "R", "pair<T, U>"), Term::parse("Flux<pair<T, U>>"));
        assert_eq!(substitute("fn() -> Same<T>", "Same", "Mono"), Term::parse("fn() -> Mono<T>"));
    }
}
