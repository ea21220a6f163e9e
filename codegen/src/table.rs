//! Reads the tables, and resolves each row into the methods and the step that it stands for.

use std::collections::BTreeMap;
use std::error::Error;
use std::{fmt, fs};

use heck::{ToLowerCamelCase, ToSnakeCase};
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
    pub public: bool,
    #[serde(default)]
    pub messages: bool,
    pub java: Option<String>,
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
    connectable: Option<String>,
    parallel: Option<String>,
    variant: Option<String>,
    args: Vec<String>,
    without: BTreeMap<String, String>,
    compose: Option<String>,
    except: Vec<String>,
    only: Option<String>,
    flags: Vec<String>,
    stage: Option<String>,
    link: Option<String>,
    params: Option<Vec<String>>,
    source: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Flux,
    Mono,
    ConnectableFlux,
    ParallelFlux,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Flux, Self::Mono, Self::ConnectableFlux, Self::ParallelFlux];

    /// What a stream of this kind is.
    pub fn doc(self) -> &'static str {
        match self {
            Self::Flux => {
                "A plan for a stream of any number of elements. Nothing runs until it is subscribed to."
            }
            Self::Mono => {
                "A plan for a stream of at most one element. Nothing runs until it is subscribed to."
            }
            Self::ConnectableFlux => {
                "A stream whose subscribers share one subscription, which starts when it is connected."
            }
            Self::ParallelFlux => {
                "A stream that is split into rails. Each operator applies to every rail by itself."
            }
        }
    }
}

pub const CONNECT_DOC: &str = "Starts the shared subscription, unless it is running. Disposing of the result cancels it, and fails its subscribers.";

/// What the engine and the hosts' builders have to know of a step, with what each means.
pub const FLAGS: [(&str, &str); 3] = [
    ("moves", "It moves its stream to the scheduler whose id is its first number."),
    (
        "waits",
        "It has a timer or further inputs, so an upstream that is on a scheduler runs as another island.",
    ),
    (
        "watches",
        "Its timer runs while upstream works, so that is another island under a later `subscribe_on` too.",
    ),
];

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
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
    /// If it is one of some codes: their names, and their type in Java.
    pub choice: Option<(Vec<String>, String)>,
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
        Self { name: name.trim_matches(['[', ']', '?']).to_owned(), ty: Term::parse(ty), need, choice: None }
    }

    /// Whether a step keeps it among its numbers.
    pub fn is_number(&self) -> bool {
        self.ty.is_number() || self.choice.is_some()
    }

    /// Whether it can be missing even after defaults have been filled in.
    pub fn may_be_absent(&self) -> bool {
        matches!(self.need, Need::Leading | Need::Trailing(None))
    }

    /// The name of the host function that checks it, and turns it into what a step keeps.
    pub fn checker(&self) -> &str {
        match (self.ty.name.as_str(), self.ty.signature()) {
            _ if self.choice.is_some() => "choice",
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
    pub flags: Vec<String>,
    pub params: Vec<Argument>,
}

impl Step {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }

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
    /// One rail of a `ParallelFlux`, inside `EachRail`.
    Rail,
    /// A function from a rail's plan to the next one.
    EachRail(Box<Build>),
    Absent,
    Number(i64),
    /// One of the codes, by the names of its set and of itself.
    Code(String, String),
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

/// A public method of a stream.
pub struct Method {
    pub kind: Kind,
    pub name: String,
    /// What tells it from an earlier method of its name, which takes fewer arguments.
    pub variant: Option<String>,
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
    /// Its name, in a language that has no overloads.
    pub fn full_name(&self) -> String {
        self.variant.as_ref().map_or(self.name.clone(), |variant| format!("{}_{variant}", self.name))
    }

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
                flags: row.flags.clone(),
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
        let offers = |row: &&Row| {
            !row.except.iter().any(|except| except == language)
                && row.only.as_ref().is_none_or(|only| only == language)
        };
        self.rows.iter().filter(offers).filter_map(|row| self.method(row, kind, language)).collect()
    }

    fn argument(&self, text: &str, language: &str) -> Argument {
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

    fn method(&self, row: &Row, kind: Kind, language: &str) -> Option<Method> {
        let result = [&row.flux, &row.mono, &row.connectable, &row.parallel][kind as usize];
        let (result, same) =
            (Term::parse(result.as_ref()?), if kind == Kind::Mono { "Mono" } else { "Publisher" });
        let arguments = row.args.iter().map(|text| self.argument(text, language)).collect();
        let Signature { arguments, result } =
            Signature { arguments, result }.substitute("Same", &Term::parse(same));
        let compose = row.compose.clone().unwrap_or_else(|| {
            let this = (!row.r#static).then_some("self");
            let names: Vec<_> =
                this.into_iter().chain(arguments.iter().map(|argument| &*argument.name)).collect();
            format!("{}({})", row.name, names.join(", "))
        });
        let compose = Term::parse(&compose);
        let build = if kind == Kind::ParallelFlux && result.name == "ParallelFlux" {
            let each = self.build(&compose.substitute("self", &Term::parse("rail")), &arguments);
            Build::Host("each_rail".into(), vec![Build::This, Build::EachRail(Box::new(each))])
        } else {
            self.build(&compose, &arguments)
        };
        let without = row.without.iter().map(|(name, rule)| {
            let (variable, value) = rule.split_once(" = ").expect("a rule is `V = type`");
            (name.clone(), variable.to_owned(), Term::parse(value))
        });
        Some(Method {
            kind,
            name: row.name.clone(),
            doc: row.doc.clone(),
            is_static: row.r#static,
            variant: row.variant.clone(),
            build,
            arguments,
            result,
            without: without.collect(),
        })
    }

    fn build(&self, term: &Term, arguments: &[Argument]) -> Build {
        let mut items = term.items.iter().map(|item| self.build(item, arguments));
        match (term.name.as_str(), term.name.parse()) {
            ("self", _) => return Build::This,
            ("rail", _) => return Build::Rail,
            ("absent", _) => return Build::Absent,
            ("none", _) => return Build::Number(-1),
            (_, Ok(number)) => return Build::Number(number),
            _ => {}
        }
        if let Some(helper) = term.name.strip_prefix("host.") {
            return Build::Host(helper.to_owned(), items.collect());
        }
        if let Some((codes, member)) = term.name.split_once('.') {
            return Build::Code(codes.into(), member.into());
        }
        let is_named = |argument: &&Argument| argument.name.to_snake_case() == term.name.to_snake_case();
        if let Some(argument) = arguments.iter().find(is_named).filter(|_| term.items.is_empty()) {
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
