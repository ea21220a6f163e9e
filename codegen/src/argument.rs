//! The arguments of operators, and the signatures that they make up.

use crate::syntax::Term;

#[derive(Clone, PartialEq)]
pub enum Need {
    Required,
    /// It may be left out, and comes before the required ones.
    Leading,
    /// It may be left out, and then has this default or is absent.
    Trailing(Option<i64>),
}

#[derive(Clone)]
pub struct Argument {
    pub name: String,
    pub ty: Term,
    pub need: Need,
    /// If it is one of some codes: their names, and their type in Java.
    pub choice: Option<(Vec<String>, String)>,
}

impl Argument {
    pub fn required(name: impl Into<String>, ty: Term) -> Self {
        Self { name: name.into(), ty, need: Need::Required, choice: None }
    }

    pub fn parse(text: &str) -> Self {
        let (name, rest) = text.split_once(": ").expect("an argument is `name: type`");
        let (ty, default) =
            rest.split_once(" = ").map_or((rest, None), |(ty, default)| (ty, default.parse().ok()));
        let need = match name {
            _ if name.starts_with('[') => Need::Leading,
            _ if name.ends_with('?') || default.is_some() => Need::Trailing(default),
            _ => Need::Required,
        };
        Self { need, ..Self::required(name.trim_matches(['[', ']', '?']), Term::parse(ty)) }
    }

    /// Whether a step keeps it among its numbers.
    pub fn is_number(&self) -> bool {
        self.ty.is_number() || self.ty.name == "flag" || self.choice.is_some()
    }

    pub fn is_trailing(&self) -> bool {
        matches!(self.need, Need::Trailing(_))
    }

    /// Whether it can be missing even after defaults have been filled in.
    pub fn may_be_absent(&self) -> bool {
        matches!(self.need, Need::Leading | Need::Trailing(None))
    }

    /// Whether it takes any number of values.
    pub fn is_variadic(&self) -> bool {
        matches!(self.ty.name.as_str(), "many" | "sources" | "monos")
    }

    /// Its type in a language where an awaitable may stand for a `Mono` that the user gives.
    pub fn accepted(&self) -> Term {
        let mut ty = self.ty.clone();
        let given = if ty.name == "fn" { ty.items.last_mut().expect("it has a result") } else { &mut ty };
        if given.name == "Mono" {
            given.name = "any_mono".into();
        }
        ty
    }

    /// Whether it is a function that returns a publisher.
    pub fn makes_publisher(&self) -> bool {
        let ty = if self.ty.name == "nullable" { &self.ty.items[0] } else { &self.ty };
        ty.signature()
            .is_some_and(|(_, result)| matches!(result.name.as_str(), "Publisher" | "Mono" | "stream"))
    }

    /// The name of the host function that checks it, and turns it into what a step keeps.
    pub fn checker(&self) -> &str {
        match (self.ty.name.as_str(), self.ty.signature()) {
            _ if self.choice.is_some() => "choice",
            (_, Some((_, result))) if result.name == "Mono" => "mono_function",
            ("fn" | "callable" | "comparator" | "spread", _) => "callback",
            ("Publisher", _) => "publisher",
            ("Mono", _) => "mono",
            ("class", _) => "kind",
            ("nullable", _) => "element",
            _ if self.ty.is_variable() => "element",
            (name, _) => name,
        }
    }
}

/// A method's types when some of its optional arguments are left out.
#[derive(Clone)]
pub struct Signature {
    pub arguments: Vec<Argument>,
    pub result: Term,
}

impl Signature {
    fn retype(&self, change: impl Fn(&Term) -> Term) -> Self {
        let retype = |argument: &Argument| Argument { ty: change(&argument.ty), ..argument.clone() };
        Self { arguments: self.arguments.iter().map(retype).collect(), result: change(&self.result) }
    }

    pub fn substitute(&self, name: &str, value: &Term) -> Self {
        self.retype(|ty| ty.substitute(name, value))
    }

    pub fn has(&self, name: &str) -> bool {
        self.arguments.iter().any(|argument| argument.name == name)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.result.mentions(name) || self.arguments.iter().any(|argument| argument.ty.mentions(name))
    }

    /// The signature for exactly `count` sources, each with a type of its own.
    pub fn spread(&self, count: usize) -> Self {
        let types: Vec<_> = (1..=count).map(|number| Term::parse(&format!("T{number}"))).collect();
        let one = |argument: &Argument, (position, ty): (usize, &Term)| {
            let name = if argument.ty.name == "monos" { "Mono" } else { "Publisher" }.into();
            Argument::required(format!("source{}", position + 1), Term { name, items: vec![ty.clone()] })
        };
        let arguments = self.arguments.iter().flat_map(|argument| match argument.ty.mentions("each") {
            true => types.iter().enumerate().map(|each| one(argument, each)).collect(),
            false => vec![argument.clone()],
        });
        Self { arguments: arguments.collect(), result: self.result.splice("each", &types) }
    }

    /// Like [`spread`](Self::spread), where a combinator takes that many parameters too.
    pub fn spread_fully(&self, count: usize) -> Self {
        let types = (1..=count).map(|number| Term::parse(&format!("T{number}")));
        self.spread(count).retype(|ty| match ty.name.as_str() {
            "spread" => Term { name: "fn".into(), items: types.clone().chain(ty.items.clone()).collect() },
            _ => ty.clone(),
        })
    }

    /// The type variables that belong to the method and not to its class.
    pub fn variables(&self, is_static: bool) -> Vec<String> {
        let mut found = Vec::new();
        let types = self.arguments.iter().map(|argument| &argument.ty).chain([&self.result]);
        types.for_each(|ty| ty.variables(&mut found));
        found.retain(|name| is_static || name != "T");
        found
    }
}
