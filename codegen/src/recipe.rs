//! Recipes as the emitter takes them: every name is resolved, and every conversion is spelled out.

use crate::argument::Argument;
use crate::syntax::Term;
use crate::table::Step;

/// How a host represents something.
#[derive(Clone, Debug, PartialEq)]
pub enum Sort {
    Plan,
    /// A plan that becomes a `Mono` where it is handed to a function.
    Single,
    Number,
    /// A number of nanoseconds, which a function gives as the host's duration.
    Duration,
    Truth,
    /// Any object of the host's.
    Value,
    /// A function that only a stage calls.
    Hook,
    Void,
    /// It is passed values, and returns a value, a truth or nothing.
    Function(Vec<Sort>, Box<Sort>),
}

impl Sort {
    pub fn of(ty: &Term) -> Self {
        match ty.name.as_str() {
            "Publisher" | "Same" | "Result" | "Narrowed" | "Flux" | "Self" | "plan" => Self::Plan,
            "Mono" => Self::Single,
            "duration" => Self::Duration,
            "flag" | "bool" => Self::Truth,
            "hook" => Self::Hook,
            "void" => Self::Void,
            "nullable" => Self::of(&ty.items[0]),
            "error_test" | "error_class" => Self::Function(vec![Self::Value], Box::new(Self::Truth)),
            "callable" => Self::Function(Vec::new(), Box::new(Self::Value)),
            "long" => Self::Number,
            _ if ty.is_number() => Self::Number,
            _ => ty.signature().map_or(Self::Value, |(parameters, result)| {
                Self::Function(parameters.iter().map(Self::of).collect(), Box::new(Self::of(result)))
            }),
        }
    }

    pub fn of_argument(argument: &Argument) -> Self {
        if argument.choice.is_some() { Self::Number } else { Self::of(&argument.ty).plain() }
    }

    /// The sort of a variable that holds one.
    pub fn plain(self) -> Self {
        match self {
            Self::Single => Self::Plan,
            Self::Duration => Self::Number,
            other => other,
        }
    }

    /// What a function with this result really returns.
    pub fn returned(&self) -> Self {
        if matches!(self, Self::Truth | Self::Void) { self.clone() } else { Self::Value }
    }
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub sort: Sort,
    pub mutable: bool,
    /// It is a parameter that may be absent.
    pub optional: bool,
}

#[derive(Clone)]
pub enum Expr {
    Variable(Variable),
    /// An argument of a method as the user gave it, where checking it again might use it up.
    Given(Variable),
    Number(i64),
    Truth(bool),
    Text(String),
    /// One of the codes, by the names of its set and of itself.
    Code(String, String),
    Primitive(String, Vec<Expr>),
    Recipe(String, Vec<Expr>),
    Call(Variable, Vec<Expr>),
    Step {
        step: Step,
        upstream: Option<Box<Expr>>,
        numbers: Vec<Expr>,
        objects: Vec<Expr>,
    },
    /// A function as a hook, or a value as a function of this sort.
    Hook(Box<Expr>),
    Cast(Box<Expr>, Sort),
    If(Box<[Expr; 3]>),
    Lambda(Function),
}

#[derive(Clone)]
pub enum Statement {
    Let(Variable, Expr),
    Assign(Variable, Expr),
    Do(Expr),
    Return(Option<Expr>),
    If(Expr, Vec<Statement>, Vec<Statement>),
}

#[derive(Clone)]
pub struct Function {
    /// The name of an unused one is empty.
    pub parameters: Vec<Variable>,
    pub result: Sort,
    pub body: Vec<Statement>,
    /// The variables of enclosing functions that it uses, and the names of those that it assigns itself.
    pub captures: Vec<Variable>,
    pub assigns: Vec<String>,
}

impl Function {
    pub fn sort(&self) -> Sort {
        Sort::Function(vec![Sort::Value; self.parameters.len()], Box::new(self.result.clone()))
    }

    /// Its body, if that is one expression.
    pub fn expression(&self) -> Option<&Expr> {
        match &self.body[..] {
            [Statement::Return(Some(only)) | Statement::Do(only @ Expr::Call(..))] => Some(only),
            _ => None,
        }
    }
}
