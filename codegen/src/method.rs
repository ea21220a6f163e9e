//! Resolves the rows of the table into the methods of one language.

use std::borrow::Cow;

use heck::{ToLowerCamelCase, ToSnakeCase};

use crate::argument::{Argument, Need, Signature};
use crate::compile::Compiler;
use crate::recipe::{Expr, Sort, Variable};
use crate::syntax::Term;
use crate::table::{Kind, Row, Table};

/// A public method of a stream.
#[derive(Clone)]
pub struct Method<'a> {
    pub row: &'a Row,
    pub kind: Kind,
    pub name: &'a str,
    pub arguments: Vec<Argument>,
    pub result: Term,
    /// A recipe, in which `self` and the arguments are known.
    pub compose: Cow<'a, str>,
}

impl<'a> Method<'a> {
    /// The methods of a class, with those of one name side by side.
    pub fn all(table: &'a Table, kind: Kind, language: &str) -> Vec<Self> {
        let rows = table.rows().filter(|row| row.is_offered_in(language));
        rows.filter_map(|row| Self::of(table, row, kind, language)).collect()
    }

    pub fn of(table: &'a Table, row: &'a Row, kind: Kind, language: &str) -> Option<Self> {
        let result = Term::parse(row.result(kind)?);
        let arguments = row.args.iter().map(|text| table.argument(text, language)).collect();
        let Signature { arguments, result } = for_class(&Signature { arguments, result }, kind, language);
        let name = row.node.as_deref().filter(|_| language == "node").unwrap_or(&row.name);
        Some(Self { row, kind, name, arguments, result, compose: row.recipe() })
    }

    /// Its name, in a language that has no overloads.
    pub fn full_name(&self) -> String {
        if self.row.when.is_some() { self.row.full_name() } else { self.name.into() }
    }

    /// What it does, and then what is particular about its demand, its errors and what it discards.
    pub fn doc(&self) -> String {
        let row = self.row;
        let notes = [
            ("Demand", row.demand()),
            ("Errors", row.errors.as_deref()),
            ("Discards", row.discards.as_deref()),
        ];
        let notes = notes.into_iter().filter_map(|(label, text)| Some(format!("\n\n{label}: {}", text?)));
        row.doc.clone() + &notes.collect::<String>()
    }

    /// The signature with the arguments that `is_given` accepts.
    pub fn signature(&self, is_given: impl Fn(&Argument) -> bool) -> Signature {
        let arguments = self.arguments.iter().filter(|argument| is_given(argument)).cloned().collect();
        let given = Signature { arguments, result: self.result.clone() };
        self.row.without.iter().fold(given, |signature, (name, rule)| {
            let (variable, value) = rule.split_once(" = ").expect("a rule is `V = type`");
            let is_given = signature.arguments.iter().any(|argument| argument.name.to_snake_case() == *name);
            if is_given { signature } else { signature.substitute(variable, &Term::parse(value)) }
        })
    }

    /// The type of stream that it must be called on, if not every one will do.
    pub fn receiver(&self) -> Option<Term> {
        self.row.takes.as_ref().map(|element| Term::parse(&format!("{}<{element}>", self.kind)))
    }

    pub fn optional(&self) -> impl Iterator<Item = &Argument> {
        self.arguments.iter().filter(|argument| argument.need != Need::Required)
    }

    pub fn has_leading(&self) -> bool {
        self.arguments.first().is_some_and(|argument| argument.need == Need::Leading)
    }

    /// Whether the types depend on whether this optional argument is given.
    pub fn is_pivot(&self, argument: &Argument) -> bool {
        argument.need == Need::Leading || self.row.without.contains_key(&argument.name.to_snake_case())
    }

    /// The signatures that a language with optional parameters needs: one without the pivot, and one with it.
    /// Up to four sources have types of their own.
    pub fn typed_signatures(&self) -> Vec<Signature> {
        let mut signatures = vec![self.signature(|argument| !self.is_pivot(argument))];
        signatures.extend(
            self.arguments.iter().any(|argument| self.is_pivot(argument)).then(|| self.signature(|_| true)),
        );
        if !signatures[0].mentions("each") {
            return signatures;
        }
        let spread =
            (2..=4).flat_map(|count| signatures.iter().map(move |signature| signature.spread_fully(count)));
        spread.chain(signatures.iter().cloned()).collect()
    }

    /// Whether it returns a stream, and not whatever a function of the user's does.
    pub fn returns_stream(&self) -> bool {
        !self.result.is_variable()
    }

    /// What it does, in terms of `source` and its arguments.
    pub fn body(&self, compiler: &mut Compiler) -> Expr {
        let is_parallel = self.result.name == "ParallelFlux";
        let this = if self.kind == Kind::ParallelFlux { Sort::Value } else { Sort::Plan };
        let result = if is_parallel || !self.returns_stream() { Sort::Value } else { Sort::Plan };
        let lifts = is_parallel && self.kind == Kind::ParallelFlux && !self.row.r#static && !self.row.whole;
        let compose = match &self.compose {
            each if lifts => {
                format!("each_rail(self, |rail, _| -> plan {{ {} }})", each.replace("self", "rail"))
            }
            compose => compose.to_string(),
        };
        let made = compiler.method(self, (!self.row.r#static).then_some(this), &compose, result.clone());
        if result == Sort::Plan { self.labelled(made) } else { made }
    }

    /// Has a plan remember this method, unless its one step says as much. A plain source is made too often for that.
    fn labelled(&self, made: Expr) -> Expr {
        let is_shown = |argument: &&Argument| {
            let is_publisher =
                matches!(argument.ty.name.as_str(), "Publisher" | "Mono" | "sources" | "monos");
            // An overload of Java's may have others in its place.
            let is_used = self.compose.contains(&argument.name.to_snake_case());
            (is_publisher && is_used) || self.name == "name"
        };
        let variable = |name: &str| Variable {
            name: name.to_snake_case(),
            sort: Sort::Value,
            mutable: false,
            optional: false,
        };
        let given: Vec<_> =
            self.arguments.iter().filter(is_shown).map(|it| Expr::Given(variable(&it.name))).collect();
        let is_own_step = matches!(&made, Expr::Step { step, upstream, .. }
            if step.name == self.name && upstream.as_deref().is_none_or(|it| matches!(it, Expr::Variable(_))));
        if is_own_step || matches!(made, Expr::Variable(_)) || (self.row.r#static && given.is_empty()) {
            return made;
        }
        let absent = || Expr::Primitive("absent".into(), Vec::new());
        let has_source = !self.row.r#static && self.kind != Kind::ParallelFlux;
        let source = if has_source { Expr::Variable(variable("source")) } else { absent() };
        let given = if given.is_empty() { absent() } else { Expr::Primitive("list".into(), given) };
        Expr::Primitive("composed".into(), vec![made, Expr::Text(self.name.into()), source, given])
    }
}

/// Fills in the types that depend on the class.
pub fn for_class(signature: &Signature, kind: Kind, language: &str) -> Signature {
    let names = match kind {
        Kind::Mono => ["Mono", "Mono", "monos", if language == "java" { "Narrowed" } else { "Mono" }],
        _ => ["Publisher", "Flux", "sources", "Publisher"],
    };
    let rules = ["Same", "Self", "alike", "Result"].into_iter().zip(names);
    rules.fold(signature.clone(), |signature, (name, value)| signature.substitute(name, &Term::parse(value)))
}

impl Row {
    /// Its recipe, which by default is its own step.
    pub fn recipe(&self) -> Cow<'_, str> {
        self.compose.as_deref().map(Cow::Borrowed).unwrap_or_else(|| {
            let names = self.args.iter().map(|text| Argument::parse(text).name);
            let names: Vec<_> =
                (!self.r#static).then(|| "self".to_owned()).into_iter().chain(names).collect();
            format!("{}({})", self.name, names.join(", ")).into()
        })
    }

    pub fn demand(&self) -> Option<&str> {
        Some(match self.demand.as_deref()? {
            "same" => "It passes demand on.",
            "all" => "It requests everything at the first request.",
            "eager" => "It requests everything at once.",
            "one" => "It takes one element at a time.",
            "prefetch" => "Each input may run `prefetch` elements ahead.",
            "batches" => "It reads on until a list has 1,048,576 elements. One that is due waits for demand.",
            "windows" => {
                "An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows that have none yet."
            }
            text => text,
        })
    }
}

impl Table {
    pub fn argument(&self, text: &str, language: &str) -> Argument {
        let argument = Argument::parse(text);
        let codes = self.codes.iter().find(|codes| codes.name == argument.ty.name);
        let spell = |name: &str| {
            if matches!(language, "node" | "java") { name.to_lower_camel_case() } else { name.into() }
        };
        let choice = codes.and_then(|codes| {
            Some((codes.members().map(|(name, _)| spell(name)).collect(), codes.java.clone()?))
        });
        Argument { name: spell(&argument.name), choice, ..argument }
    }
}
