//! Compiles recipes, which are written in a small part of Rust's syntax.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use quote::ToTokens;
use syn::parse::Parser;
use syn::{BinOp, Lit, Pat, ReturnType, Stmt, UnOp};

use crate::argument::{Argument, Need};
use crate::method::Method;
use crate::recipe::{Expr, Function, Sort, Statement, Variable};
use crate::syntax::Term;
use crate::table::{Row, Step, Table};

/// Compiles the methods of one language, and gathers the recipes that they need.
pub struct Compiler<'a> {
    table: &'a Table,
    language: &'a str,
    /// One is `None` while it is being compiled.
    recipes: BTreeMap<String, Option<Function>>,
    /// The functions that are being compiled, the innermost last, each with its variables.
    scopes: Vec<(Function, Vec<Variable>)>,
    context: String,
}

fn primitive(name: &str, arguments: impl Into<Vec<Expr>>) -> Expr {
    Expr::Primitive(name.into(), arguments.into())
}

fn variable(name: &str, sort: Sort) -> Variable {
    Variable { name: name.to_snake_case(), sort, mutable: false, optional: false }
}

fn parameters(this: Option<Sort>, arguments: &[Argument]) -> Vec<Variable> {
    let each = |argument: &Argument| Variable {
        optional: argument.may_be_absent() || argument.ty.name == "nullable",
        ..variable(&argument.name, Sort::of_argument(argument))
    };
    this.map(|sort| variable("source", sort)).into_iter().chain(arguments.iter().map(each)).collect()
}

fn sort_of(ty: &syn::Type) -> Sort {
    Sort::of(&Term::parse(&ty.to_token_stream().to_string().replace(' ', "")))
}

/// Whether a method can hold it in line, with the check of each argument where that is used.
fn is_simple(expr: &Expr, table: &Table, seen: &mut Vec<String>) -> bool {
    let mut all = |items: &[Expr]| items.iter().all(|item| is_simple(item, table, seen));
    match expr {
        Expr::Variable(Variable { name, .. }) => {
            let is_new = !seen.contains(name) || matches!(name.as_str(), "scheduler" | "start");
            seen.push(name.clone());
            is_new
        }
        Expr::Number(_) | Expr::Truth(_) | Expr::Text(_) | Expr::Code(..) => true,
        Expr::Primitive(name, items) => (name == "absent" || table.primitives[name].len() == 1) && all(items),
        Expr::Recipe(_, items) => all(items),
        Expr::Hook(inner) => all(std::slice::from_ref(inner)),
        Expr::Step { upstream, numbers, objects, .. } => {
            all(upstream.as_deref().map(std::slice::from_ref).unwrap_or_default())
                && all(numbers)
                && all(objects)
        }
        Expr::Given(_) | Expr::Call(..) | Expr::Cast(..) | Expr::If(_) | Expr::Lambda(_) => false,
    }
}

/// Methods, and the recipes that rows stand for.
impl<'a> Compiler<'a> {
    pub fn new(table: &'a Table, language: &'a str) -> Self {
        Self { table, language, recipes: BTreeMap::new(), scopes: Vec::new(), context: String::new() }
    }

    /// The recipes that the methods so far need, and those that a binding's own code calls.
    pub fn into_recipes(mut self) -> impl Iterator<Item = (String, Function)> {
        self.table.rows().filter(|row| row.exported).for_each(|row| _ = self.row(row));
        self.recipes.into_iter().map(|(name, function)| (name, function.expect("it has been compiled")))
    }

    /// The body of a method: the recipe itself if that is simple, and otherwise a call of it.
    pub fn method(&mut self, method: &Method, this: Option<Sort>, compose: &str, result: Sort) -> Expr {
        let (row, parameters) = (method.row, parameters(this, &method.arguments));
        let mut function = self.function(&row.name, parameters, compose, result);
        if let Some(simple) =
            function.expression().filter(|expr| is_simple(expr, self.table, &mut Vec::new()))
        {
            return simple.clone();
        }
        let is_first = self.find(&row.full_name()).is_some_and(|first| std::ptr::eq(first, row));
        let is_same_for_all = compose == row.recipe() && !row.args.iter().any(|text| text.contains("Self<"));
        let is_keyword = matches!(row.name.as_str(), "from" | "or" | "and" | "as");
        let mut name = row.full_name();
        if is_first
            && is_same_for_all
            && !is_keyword
            && !matches!(method.result.name.as_str(), "ParallelFlux")
        {
            function = Function { parameters: self.row(row).0, ..function };
        } else {
            name = format!("{}_{name}", method.kind.to_string().to_snake_case());
            function
                .parameters
                .retain(|parameter| function.captures.iter().any(|used| used.name == parameter.name));
            if self.recipes.contains_key(&name) {
                name = (2..)
                    .map(|number| format!("{name}_{number}"))
                    .find(|name| !self.recipes.contains_key(name))
                    .unwrap_or(name);
            }
            self.recipes.insert(name.clone(), Some(function.clone()));
        }
        Expr::Recipe(name, function.parameters.into_iter().map(Expr::Variable).collect())
    }

    fn find(&self, name: &str) -> Option<&'a Row> {
        self.table.rows().find(|row| row.full_name() == name)
    }

    /// Compiles a row's recipe unless that has been done, and returns its parameters, their defaults and its result.
    fn row(&mut self, row: &Row) -> (Vec<Variable>, Vec<Need>, Sort) {
        let arguments: Vec<_> =
            row.args.iter().map(|text| self.table.argument(text, self.language)).collect();
        let of_rails =
            row.result(crate::table::Kind::Flux).or(row.result(crate::table::Kind::Mono)).is_none()
                && row.result(crate::table::Kind::ParallelFlux).is_some();
        let this = (!row.r#static).then_some(if of_rails { Sort::Value } else { Sort::Plan });
        let needs =
            this.iter().map(|_| Need::Required).chain(arguments.iter().map(|argument| argument.need.clone()));
        let (needs, parameters) = (needs.collect(), parameters(this, &arguments));
        let result = row.returns.as_deref().map_or(Sort::Plan, |ty| Sort::of(&Term::parse(ty)).plain());
        let name = row.full_name();
        if !self.recipes.contains_key(&name) {
            self.recipes.insert(name.clone(), None);
            let function = self.function(&name, parameters.clone(), &row.recipe(), result.clone());
            self.recipes.insert(name, Some(function));
        }
        (parameters, needs, result)
    }

    /// Compiles a whole recipe. Its `captures` are the parameters that it uses.
    fn function(&mut self, name: &str, parameters: Vec<Variable>, text: &str, result: Sort) -> Function {
        let outer = (std::mem::take(&mut self.scopes), std::mem::replace(&mut self.context, name.into()));
        let statements = syn::Block::parse_within.parse_str(text).unwrap_or_else(|error| self.fail(error));
        self.enter(parameters.clone(), Sort::Void);
        let function = self.within(Vec::new(), result, |this| this.block(&statements, true));
        (self.scopes, self.context) = outer;
        Function { parameters, ..function }
    }

    fn fail(&self, message: impl std::fmt::Display) -> ! {
        panic!("in the recipe of `{}`: {message}", self.context)
    }
}

/// Variables and statements.
impl Compiler<'_> {
    fn enter(&mut self, parameters: Vec<Variable>, result: Sort) {
        let (body, captures, assigns) = Default::default();
        self.scopes
            .push((Function { parameters: parameters.clone(), result, body, captures, assigns }, parameters));
    }

    fn within(
        &mut self,
        parameters: Vec<Variable>,
        result: Sort,
        body: impl FnOnce(&mut Self) -> Vec<Statement>,
    ) -> Function {
        self.enter(parameters, result);
        let body = body(self);
        Function { body, ..self.scopes.pop().expect("it was entered").0 }
    }

    fn lookup(&self, name: &str) -> Option<(usize, Variable)> {
        let name = if name == "self" { "source" } else { name };
        let mut scopes = self.scopes.iter().enumerate().rev();
        scopes.find_map(|(depth, (_, known))| {
            Some((depth, known.iter().rfind(|known| known.name == name)?.clone()))
        })
    }

    fn capture(&mut self, name: &str) -> Variable {
        let (depth, found) = self.lookup(name).unwrap_or_else(|| self.fail(format!("`{name}` is not known")));
        for (function, _) in &mut self.scopes[depth + 1..] {
            if !function.captures.iter().any(|known| known.name == found.name) {
                function.captures.push(found.clone());
            }
        }
        found
    }

    /// Java allows no name to hide another.
    fn fresh(&self, pattern: &Pat, sort: Sort) -> Variable {
        match pattern {
            Pat::Wild(_) => variable("", sort),
            Pat::Ident(name) if self.lookup(&name.ident.to_string()).is_none() => {
                Variable { mutable: name.mutability.is_some(), ..variable(&name.ident.to_string(), sort) }
            }
            other => self.fail(format!("`{}` is taken, or is no name", other.to_token_stream())),
        }
    }

    /// With `returns`, the last expression is the function's result.
    fn block(&mut self, statements: &[Stmt], returns: bool) -> Vec<Statement> {
        let each = |(position, statement): (usize, &Stmt)| match statement {
            Stmt::Local(local) => self.declaration(local),
            Stmt::Expr(expr, end) => {
                self.statement(expr, returns && end.is_none() && position + 1 == statements.len())
            }
            other => self.fail(format!("`{}` is no statement", other.to_token_stream())),
        };
        statements.iter().enumerate().map(each).collect()
    }

    fn declaration(&mut self, local: &syn::Local) -> Statement {
        let given = &local.init.as_ref().unwrap_or_else(|| self.fail("a variable needs a value")).expr;
        let (pattern, (value, sort)) = match &local.pat {
            Pat::Type(typed) => {
                (&*typed.pat, (self.expect(given, &sort_of(&typed.ty)), sort_of(&typed.ty).plain()))
            }
            pattern => (pattern, self.infer(given)),
        };
        let variable = self.fresh(pattern, sort);
        self.scopes.last_mut().expect("it is in a function").1.push(variable.clone());
        Statement::Let(variable, value)
    }

    fn statement(&mut self, expr: &syn::Expr, returns: bool) -> Statement {
        let result = self.scopes.last().expect("it is in a function").0.result.clone();
        match expr {
            syn::Expr::If(branch) => {
                let condition = self.expect(&branch.cond, &Sort::Truth);
                let then = self.block(&branch.then_branch.stmts, returns);
                let otherwise = branch.else_branch.as_ref().map(|(_, other)| self.body(other, returns));
                Statement::If(condition, then, otherwise.unwrap_or_default())
            }
            syn::Expr::Assign(assignment) => {
                let target = self.capture(&assignment.left.to_token_stream().to_string());
                let value = self.expect(&assignment.right, &target.sort);
                let (function, own) = self.scopes.last_mut().expect("it is in a function");
                if !own.iter().any(|known| known.name == target.name)
                    && !function.assigns.contains(&target.name)
                {
                    function.assigns.push(target.name.clone());
                }
                Statement::Assign(target, value)
            }
            syn::Expr::Return(exit) => Statement::Return(exit.expr.as_ref().map(|value| self.result(value))),
            _ if returns && result != Sort::Void => Statement::Return(Some(self.result(expr))),
            _ => Statement::Do(self.infer(expr).0),
        }
    }

    fn body(&mut self, expr: &syn::Expr, returns: bool) -> Vec<Statement> {
        match expr {
            syn::Expr::Block(block) => self.block(&block.block.stmts, returns),
            other => vec![self.statement(other, returns)],
        }
    }

    /// A lambda returns a plan as a stream.
    fn result(&mut self, expr: &syn::Expr) -> Expr {
        let result = self.scopes.last().expect("it is in a function").0.result.clone();
        self.expect(expr, &if self.scopes.len() > 2 { result.returned() } else { result })
    }
}

/// Expressions.
impl Compiler<'_> {
    fn expect(&mut self, expr: &syn::Expr, wanted: &Sort) -> Expr {
        match (expr, wanted) {
            (syn::Expr::Paren(inner), _) => self.expect(&inner.expr, wanted),
            (syn::Expr::Block(block), _) => self.expect(self.only(&block.block), wanted),
            (syn::Expr::If(branch), _) => {
                let (_, otherwise) =
                    branch.else_branch.as_ref().unwrap_or_else(|| self.fail("an `else` is missing"));
                let condition = self.expect(&branch.cond, &Sort::Truth);
                let then = self.expect(self.only(&branch.then_branch), wanted);
                Expr::If(Box::new([condition, then, self.expect(otherwise, wanted)]))
            }
            (syn::Expr::Closure(closure), Sort::Function(parameters, result)) => {
                assert_eq!(
                    closure.inputs.len(),
                    parameters.len(),
                    "a lambda of `{}` takes the wrong number",
                    self.context
                );
                let parameters = closure.inputs.iter().map(|input| self.fresh(input, Sort::Value)).collect();
                let result = if let ReturnType::Type(_, ty) = &closure.output {
                    sort_of(ty)
                } else {
                    (**result).clone()
                };
                Expr::Lambda(self.within(parameters, result, |this| this.body(&closure.body, true)))
            }
            _ => {
                let (value, sort) = self.infer(expr);
                self.convert(value, &sort, wanted)
            }
        }
    }

    fn only<'b>(&self, block: &'b syn::Block) -> &'b syn::Expr {
        let [Stmt::Expr(only, None)] = &block.stmts[..] else {
            self.fail("a branch in an expression has statements")
        };
        only
    }

    fn convert(&self, value: Expr, sort: &Sort, wanted: &Sort) -> Expr {
        match (sort.clone().plain(), wanted, value) {
            (sort, wanted, value) if sort == wanted.clone().plain() => value,
            (_, Sort::Number | Sort::Duration, Expr::Primitive(name, _)) if name == "absent" => {
                Expr::Number(-1)
            }
            (_, _, Expr::Primitive(name, _)) if name == "absent" => primitive("absent", []),
            (Sort::Plan, Sort::Value, Expr::Primitive(name, mut inner)) if name == "as_plan" => {
                inner.remove(0)
            }
            (Sort::Plan, Sort::Value, value) => primitive("as_flux", [value]),
            (Sort::Number, Sort::Value, value) => primitive("box_number", [value]),
            (Sort::Truth, Sort::Value, value) => primitive("box_truth", [value]),
            (Sort::Truth, Sort::Number, Expr::Truth(truth)) => Expr::Number(truth.into()),
            (Sort::Truth, Sort::Number, value) => primitive("truth_to_number", [value]),
            (Sort::Value, Sort::Plan | Sort::Single, value) => primitive("as_plan", [value]),
            (Sort::Value, Sort::Number | Sort::Duration, value) => primitive("unbox_number", [value]),
            (Sort::Value, Sort::Truth, value) => primitive("unbox_truth", [value]),
            (Sort::Value, Sort::Function(..), value) => Expr::Cast(Box::new(value), wanted.clone()),
            (Sort::Function(..) | Sort::Hook, Sort::Value, value) => value,
            (Sort::Function(one, result), Sort::Function(other, wanted), value)
                if one.len() == other.len() && result.returned() == wanted.returned() =>
            {
                value
            }
            _ => self.fail(format!("{sort:?} is not {wanted:?}")),
        }
    }

    fn infer(&mut self, expr: &syn::Expr) -> (Expr, Sort) {
        let text = expr.to_token_stream().to_string().replace(' ', "");
        match expr {
            syn::Expr::Paren(inner) => self.infer(&inner.expr),
            syn::Expr::Path(_) if text == "absent" => (primitive("absent", []), Sort::Value),
            syn::Expr::Path(_) if text == "none" => (Expr::Number(-1), Sort::Number),
            syn::Expr::Path(_) => {
                let found = self.capture(&text);
                (Expr::Variable(found.clone()), found.sort)
            }
            syn::Expr::Lit(syn::ExprLit { lit: Lit::Bool(truth), .. }) => {
                (Expr::Truth(truth.value), Sort::Truth)
            }
            syn::Expr::Lit(syn::ExprLit { lit: Lit::Str(words), .. }) => {
                (Expr::Text(words.value()), Sort::Value)
            }
            _ if text.parse::<i64>().is_ok() => {
                (Expr::Number(text.parse().unwrap_or_default()), Sort::Number)
            }
            syn::Expr::Field(_) => {
                let (codes, member) = text.split_once('.').expect("a field has a dot");
                (Expr::Code(codes.into(), member.into()), Sort::Number)
            }
            syn::Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr, .. }) => self.call("not", &[expr]),
            syn::Expr::Binary(both) => self.call(self.operator(both.op), &[&both.left, &both.right]),
            syn::Expr::Call(call) => {
                self.call(&call.func.to_token_stream().to_string(), &call.args.iter().collect::<Vec<_>>())
            }
            syn::Expr::If(branch) => {
                let sort = self.infer(self.only(&branch.then_branch)).1;
                (self.expect(expr, &sort), sort)
            }
            _ => self.fail(format!("`{text}` needs a type, or cannot be said")),
        }
    }

    fn operator(&self, operator: BinOp) -> &'static str {
        match operator {
            BinOp::Add(_) => "add",
            BinOp::Sub(_) => "subtract",
            BinOp::Mul(_) => "multiply",
            BinOp::Div(_) => "divide",
            BinOp::Rem(_) => "remainder",
            BinOp::Eq(_) => "is_equal",
            BinOp::Lt(_) => "is_less",
            BinOp::Le(_) => "is_at_most",
            BinOp::Gt(_) => "is_greater",
            BinOp::Ge(_) => "is_at_least",
            BinOp::And(_) => "both",
            BinOp::Or(_) => "either",
            other => self.fail(format!("there is no `{}`", other.to_token_stream())),
        }
    }

    /// A name is a function among the variables, a step, a primitive or a row, whichever comes first.
    fn call(&mut self, name: &str, given: &[&syn::Expr]) -> (Expr, Sort) {
        if let Some((_, Variable { sort: Sort::Function(parameters, result), .. })) = self.lookup(name) {
            return self.apply(name, given, &parameters, *result);
        }
        if let ("given", [only]) = (name, given) {
            return match self.infer(only) {
                (number, Sort::Number) => (primitive("is_at_least", [number, Expr::Number(0)]), Sort::Truth),
                (other, _) => (primitive("is_given", [other]), Sort::Truth),
            };
        }
        if let Some(step) = self.table.steps.iter().find(|step| step.name == name) {
            return (self.step(step, given), Sort::Plan);
        }
        if let Some(fields) = self.table.primitives.get(name) {
            let ty = Term::parse(&fields["type"]);
            let (parameters, result) = ty.signature().expect("a primitive is a function");
            let sorts = parameters.iter().map(|parameter| (Sort::of(parameter), Need::Required));
            let count = if parameters.iter().any(|only| only.name == "many") {
                given.len()
            } else {
                parameters.len()
            };
            return (
                primitive(name, self.arguments(name, given, sorts.cycle().take(count))),
                Sort::of(result),
            );
        }
        let row = self.find(name).filter(|_| self.lookup(name).is_none());
        let (parameters, needs, result) =
            self.row(row.unwrap_or_else(|| self.fail(format!("`{name}` is no function here"))));
        let sorts = parameters.into_iter().map(|parameter| parameter.sort).zip(needs);
        (Expr::Recipe(name.into(), self.arguments(name, given, sorts)), result)
    }

    /// Those that are left out at the end get their defaults.
    fn arguments(
        &mut self,
        name: &str,
        given: &[&syn::Expr],
        wanted: impl Iterator<Item = (Sort, Need)>,
    ) -> Vec<Expr> {
        let each = |(position, (sort, need)): (usize, (Sort, Need))| match (given.get(position), need) {
            (Some(expr), _) => self.expect(expr, &sort),
            (None, Need::Trailing(Some(default))) if sort == Sort::Truth => Expr::Truth(default != 0),
            (None, Need::Trailing(Some(default))) => Expr::Number(default),
            (None, Need::Trailing(None)) => self.convert(primitive("absent", []), &Sort::Value, &sort),
            (None, _) => self.fail(format!("`{name}` is given too few arguments")),
        };
        let arguments: Vec<_> = wanted.enumerate().map(each).collect();
        if arguments.len() < given.len() {
            self.fail(format!("`{name}` is given too many arguments"))
        } else {
            arguments
        }
    }

    /// Calls a function, which takes and returns the host's own values.
    fn apply(&mut self, name: &str, given: &[&syn::Expr], parameters: &[Sort], result: Sort) -> (Expr, Sort) {
        assert_eq!(given.len(), parameters.len(), "`{name}` is given the wrong number in `{}`", self.context);
        let each = |(expr, sort): (&&syn::Expr, &Sort)| match sort {
            Sort::Single => primitive("as_mono", [self.expect(expr, sort)]),
            _ => self.expect(expr, &Sort::Value),
        };
        let arguments = given.iter().zip(parameters).map(each).collect();
        let call = Expr::Call(self.capture(name), arguments);
        match result {
            Sort::Duration => (primitive("nanoseconds", [call]), Sort::Number),
            _ => (self.convert(call, &result.returned(), &result), result.plain()),
        }
    }

    fn step(&mut self, step: &Step, given: &[&syn::Expr]) -> Expr {
        let upstream = (!step.source).then_some((Sort::Plan, Need::Required));
        let params = step.params.iter().map(|param| (Sort::of_argument(param), param.need.clone()));
        let mut items = self.arguments(&step.name, given, upstream.into_iter().chain(params)).into_iter();
        let upstream = if step.source { None } else { items.next().map(Box::new) };
        let (mut numbers, mut objects) = (Vec::new(), Vec::new());
        for (param, item) in step.params.iter().zip(items) {
            let is_absent = matches!(&item, Expr::Primitive(name, _) if name == "absent");
            match Sort::of_argument(param) {
                sort @ (Sort::Number | Sort::Truth) => numbers.push(self.convert(item, &sort, &Sort::Number)),
                Sort::Function(..) if step.is_hook(objects.len()) && !is_absent => {
                    objects.push(Expr::Hook(Box::new(item)))
                }
                _ => objects.push(item),
            }
        }
        assert!(
            numbers.len() <= 2 && objects.len() <= 3,
            "`{}` has over two numbers or three objects",
            step.name
        );
        numbers.resize(2, Expr::Number(-1));
        Expr::Step { step: step.clone(), upstream, numbers, objects }
    }
}
