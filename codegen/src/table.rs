//! Reads the tables, and resolves each row into the methods and the step that it stands for.

use std::collections::BTreeMap;
use std::error::Error;
use std::{fmt, fs};

use serde::Deserialize;

use crate::syntax::Term;

pub struct Table {
    rows: Vec<Row>,
    pub codes: Vec<Codes>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Codes {
    pub name: String,
    pub doc: String,
    members: Vec<String>,
    #[serde(default)]
    pub sets: BTreeMap<String, Vec<String>>,
}

impl Codes {
    /// Each member's name and documentation.
    pub fn members(&self) -> impl Iterator<Item = (&str, &str)> {
        self.members.iter().map(|member| member.split_once(": ").expect("a member is `name: text`"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    name: String,
    doc: String,
    r#static: bool,
    flux: Option<String>,
    mono: Option<String>,
    args: Vec<String>,
    without: BTreeMap<String, String>,
    compose: Option<String>,
    except: Vec<String>,
    stage: Option<String>,
    link: Option<String>,
    params: Option<Vec<String>>,
    source: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Flux,
    Mono,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Flux, Self::Mono];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::Flux { "Flux" } else { "Mono" })
    }
}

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
}

impl Argument {
    fn parse(text: &str) -> Self {
        let (name, rest) = text.split_once(": ").expect("an argument is `name: type`");
        let (ty, default) =
            rest.split_once(" = ").map_or((rest, None), |(ty, default)| (ty, default.parse().ok()));
        let need = match name {
            _ if name.starts_with('[') => Need::Leading,
            _ if name.ends_with('?') || default.is_some() => Need::Trailing(default),
            _ => Need::Required,
        };
        Self { name: name.trim_matches(['[', ']', '?']).to_owned(), ty: Term::parse(ty), need }
    }

    /// Whether it can be missing even after defaults have been filled in.
    pub fn may_be_absent(&self) -> bool {
        matches!(self.need, Need::Leading | Need::Trailing(None))
    }

    /// The name of the host function that checks it, and turns it into what a step keeps.
    pub fn checker(&self) -> &str {
        match (self.ty.name.as_str(), self.ty.signature()) {
            (_, Some((_, result))) if result.name == "Mono" => "mono_function",
            ("fn" | "callable", _) => "callback",
            ("Publisher", _) => "publisher",
            ("Mono", _) => "mono",
            _ if self.ty.is_variable() => "element",
            (name, _) => name,
        }
    }
}

/// A primitive operator: one node, with a stage and perhaps a link.
#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub stage: String,
    pub link: String,
    pub source: bool,
    pub params: Vec<Argument>,
}

impl Step {
    pub fn objects(&self) -> impl Iterator<Item = &Argument> {
        self.params.iter().filter(|param| !param.ty.is_number())
    }

    /// Whether the stage, and not the link, calls the object at this position.
    pub fn is_hook(&self, position: usize) -> bool {
        let name = self.objects().nth(position).map_or("", |param| param.ty.name.as_str());
        matches!(name, "hook" | "error_test") || (name == "fn" && (position > 0 || self.link == "none"))
    }
}

/// How a method builds its plan.
pub enum Build {
    This,
    Argument(Argument),
    /// A call of a function that each host writes by hand.
    Host(String, Vec<Build>),
    Step {
        step: Step,
        upstream: Option<Box<Build>>,
        numbers: Vec<Build>,
        objects: Vec<Build>,
    },
}

/// A public method of `Flux` or of `Mono`.
pub struct Method {
    pub kind: Kind,
    pub name: String,
    pub doc: String,
    pub is_static: bool,
    pub arguments: Vec<Argument>,
    pub result: Term,
    pub build: Build,
    without: Vec<(String, String, Term)>,
}

/// A method's types when some of its optional arguments are left out.
pub struct Signature {
    pub arguments: Vec<Argument>,
    pub result: Term,
}

impl Signature {
    pub fn substitute(&self, name: &str, value: &Term) -> Self {
        let retype =
            |argument: &Argument| Argument { ty: argument.ty.substitute(name, value), ..argument.clone() };
        Self {
            arguments: self.arguments.iter().map(retype).collect(),
            result: self.result.substitute(name, value),
        }
    }

    /// The type variables that belong to the method and not to its class.
    pub fn variables(&self, is_static: bool) -> Vec<String> {
        let mut found = Vec::new();
        self.arguments
            .iter()
            .map(|argument| &argument.ty)
            .chain([&self.result])
            .for_each(|ty| ty.variables(&mut found));
        found.retain(|name| is_static || name != "T");
        found
    }
}

impl Method {
    /// The signature with every required argument and the first `optional` of the others.
    pub fn signature(&self, optional: usize) -> Signature {
        let left_out: Vec<_> = self.optional().skip(optional).map(|argument| &argument.name).collect();
        let arguments =
            self.arguments.iter().filter(|argument| !left_out.contains(&&argument.name)).cloned().collect();
        let substitutions = self.without.iter().filter(|(name, ..)| left_out.contains(&name));
        substitutions
            .fold(Signature { arguments, result: self.result.clone() }, |signature, (_, variable, value)| {
                signature.substitute(variable, value)
            })
    }

    pub fn optional(&self) -> impl Iterator<Item = &Argument> {
        self.arguments.iter().filter(|argument| argument.need != Need::Required)
    }

    pub fn has_leading(&self) -> bool {
        self.arguments.first().is_some_and(|argument| argument.need == Need::Leading)
    }

    /// Whether a language with optional parameters still needs a signature with and one without them.
    pub fn is_overloaded(&self) -> bool {
        self.has_leading() || !self.without.is_empty()
    }
}

impl Table {
    pub fn load() -> Result<Self, Box<dyn Error>> {
        fn rows<T: for<'de> Deserialize<'de>>(path: &str, key: &str) -> Result<Vec<T>, Box<dyn Error>> {
            let mut file: BTreeMap<String, Vec<T>> = toml::from_str(&fs::read_to_string(path)?)?;
            Ok(file.remove(key).unwrap_or_default())
        }
        Ok(Self {
            rows: rows("codegen/operators.toml", "operator")?,
            codes: rows("codegen/codes.toml", "codes")?,
        })
    }

    pub fn codes(&self, name: &str) -> &Codes {
        self.codes.iter().find(|codes| codes.name == name).expect("the codes are in the table")
    }

    pub fn is_plain(&self, step: &Step) -> bool {
        self.codes("Link").sets["plain"].contains(&step.link)
    }

    pub fn steps(&self) -> Vec<Step> {
        let step = |row: &Row| {
            Some(Step {
                name: row.name.clone(),
                stage: row.stage.clone()?,
                link: row.link.clone().unwrap_or("none".into()),
                source: row.source || row.r#static,
                params: row
                    .params
                    .as_ref()
                    .unwrap_or(&row.args)
                    .iter()
                    .map(|text| Argument::parse(text))
                    .collect(),
            })
        };
        self.rows.iter().filter_map(step).collect()
    }

    pub fn methods(&self, kind: Kind, language: &str) -> Vec<Method> {
        let offered = self.rows.iter().filter(|row| !row.except.iter().any(|except| except == language));
        offered.filter_map(|row| self.method(row, kind)).collect()
    }

    fn method(&self, row: &Row, kind: Kind) -> Option<Method> {
        let (result, same) = if kind == Kind::Flux { (&row.flux, "Publisher") } else { (&row.mono, "Mono") };
        let result = Term::parse(result.as_ref()?);
        let arguments = row.args.iter().map(|text| Argument::parse(text)).collect();
        let Signature { arguments, result } =
            Signature { arguments, result }.substitute("Same", &Term::parse(same));
        let compose = row.compose.clone().unwrap_or_else(|| {
            let this = (!row.r#static).then_some("self");
            let names: Vec<_> =
                this.into_iter().chain(arguments.iter().map(|argument| &*argument.name)).collect();
            format!("{}({})", row.name, names.join(", "))
        });
        let without = row.without.iter().map(|(name, rule)| {
            let (variable, value) = rule.split_once(" = ").expect("a rule is `V = type`");
            (name.clone(), variable.to_owned(), Term::parse(value))
        });
        Some(Method {
            kind,
            name: row.name.clone(),
            doc: row.doc.clone(),
            is_static: row.r#static,
            build: self.build(&Term::parse(&compose), &arguments),
            arguments,
            result,
            without: without.collect(),
        })
    }

    fn build(&self, term: &Term, arguments: &[Argument]) -> Build {
        let mut items = term.items.iter().map(|item| self.build(item, arguments));
        if term.name == "self" {
            return Build::This;
        }
        if let Some(helper) = term.name.strip_prefix("host.") {
            return Build::Host(helper.to_owned(), items.collect());
        }
        if let Some(argument) =
            arguments.iter().find(|argument| argument.name == term.name && term.items.is_empty())
        {
            return Build::Argument(argument.clone());
        }
        let step = self.steps().into_iter().find(|step| step.name == term.name);
        let step = step.unwrap_or_else(|| panic!("`{}` is neither a step nor an argument", term.name));
        let upstream = if step.source { None } else { items.next().map(Box::new) };
        assert_eq!(items.len(), step.params.len(), "`{}` is given the wrong number of arguments", step.name);
        let (mut numbers, mut objects) = (Vec::new(), Vec::new());
        for (param, item) in step.params.iter().zip(items) {
            if param.ty.is_number() { &mut numbers } else { &mut objects }.push(item);
        }
        assert!(numbers.len() <= 2 && objects.len() <= 3, "a step has at most two numbers and three objects");
        Build::Step { step, upstream, numbers, objects }
    }
}
