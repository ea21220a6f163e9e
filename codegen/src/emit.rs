//! Writes recipes in each language.

use std::collections::BTreeMap;

use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToUpperCamelCase};

use crate::recipe::{Expr, Function, Sort, Statement, Variable};
use crate::table::{Step, Table};
use crate::text::{indent, join, list};

/// C's recipes are Rust.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    Node,
    Java,
    C,
}

use Language::{C, Java, Node, Python};

pub struct Emitter<'a> {
    table: &'a Table,
    language: Language,
    /// In a method: the text of each variable. Recipes are in another file then.
    pub variables: BTreeMap<String, String>,
    in_method: bool,
    /// Python's lambdas have no statements, so others are defined before the statement that uses them.
    hoisted: Vec<String>,
    serial: u32,
}

/// Takes off a pair of brackets around the whole.
fn bare(text: &str) -> &str {
    let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let stays_open = |inner: &&str| {
        inner
            .chars()
            .try_fold(0_u32, |depth, c| depth.checked_add_signed(i32::from(c == '(') - i32::from(c == ')')))
            .is_some()
    };
    inner.filter(stays_open).unwrap_or(text)
}

/// Java's interface for a function, and its method.
fn interface(sort: &Sort) -> (&'static str, &'static str) {
    let Sort::Function(parameters, result) = sort else { panic!("{sort:?} is no function") };
    match (parameters.len(), result.returned()) {
        (0, Sort::Void) => ("Runnable", "run"),
        (0, Sort::Truth) => ("BooleanSupplier", "getAsBoolean"),
        (0, _) => ("Supplier", "get"),
        (1, Sort::Void) => ("Consumer", "accept"),
        (1, Sort::Truth) => ("Predicate", "test"),
        (1, _) => ("Function", "apply"),
        (2, Sort::Void) => ("BiConsumer", "accept"),
        (2, Sort::Truth) => ("BiPredicate", "test"),
        (2, _) => ("BiFunction", "apply"),
        _ => ("Hook", "call"),
    }
}

/// Names and types.
impl<'a> Emitter<'a> {
    pub fn new(table: &'a Table, language: Language, in_method: bool) -> Self {
        Self { table, language, variables: BTreeMap::new(), in_method, hoisted: Vec::new(), serial: 0 }
    }

    fn unit(&self) -> &'static str {
        if self.language == Node { "  " } else { "    " }
    }

    fn name(&self, name: &str) -> String {
        if matches!(self.language, Node | Java) { name.to_lower_camel_case() } else { name.into() }
    }

    fn ty(&self, sort: &Sort, optional: bool) -> &'static str {
        match (self.language, sort.clone().plain()) {
            (Python, Sort::Number) => "int",
            (Python | C, Sort::Truth) => "bool",
            (Python, Sort::Void) => "None",
            (Node, Sort::Number) => "number",
            (Node | Java, Sort::Truth) => "boolean",
            (Node | Java, Sort::Void) => "void",
            (Java, Sort::Number) => "long",
            (Java, Sort::Plan) => "Plan",
            (Java, function @ Sort::Function(..)) => interface(&function).0,
            (Python | Node, Sort::Plan) if !optional => "Plan",
            (C, Sort::Number) => "i64",
            (Python, _) => "Any",
            (Node, _) => "Loose",
            (Java | C, _) => "Object",
        }
    }

    fn declared(&self, variable: &Variable) -> String {
        let (name, ty) = (self.name(&variable.name), self.ty(&variable.sort, variable.optional));
        if self.language == Java { format!("{ty} {name}") } else { format!("{name}: {ty}") }
    }

    fn variable(&self, variable: &Variable) -> String {
        let name = self.variables.get(&variable.name).cloned().unwrap_or_else(|| self.name(&variable.name));
        match self.language {
            Java if variable.mutable => format!("{name}[0]"),
            C if variable.mutable => format!("{name}.get()"),
            C if !matches!(variable.sort, Sort::Number | Sort::Truth) => format!("{name}.clone()"),
            _ => name,
        }
    }
}

/// Expressions.
impl Emitter<'_> {
    fn each(&mut self, items: &[Expr]) -> Vec<String> {
        items.iter().map(|item| self.expression(item)).collect()
    }

    fn call(&self, callee: &str, items: &[String]) -> String {
        list(&format!("{callee}("), items, if self.language == C { ")?" } else { ")" }, self.unit())
    }

    pub fn expression(&mut self, expr: &Expr) -> String {
        match (expr, self.language) {
            (Expr::Given(variable), Python | Node) => self.name(&variable.name),
            (Expr::Given(variable), Java) if self.variable(variable) == "null" => "(Object) null".into(),
            (Expr::Variable(variable) | Expr::Given(variable), _) => self.variable(variable),
            (Expr::Number(number), Java) if i32::try_from(*number).is_err() => format!("{number}L"),
            (Expr::Number(number), _) => number.to_string(),
            (Expr::Truth(truth), Python) => truth.to_string().to_upper_camel_case(),
            (Expr::Truth(truth), _) => truth.to_string(),
            (Expr::Text(text), C) => format!("Object::Text({text:?}.into())"),
            (Expr::Text(text), _) => format!("{text:?}"),
            (Expr::Code(codes, member), Python) => format!("step.{codes}.{}", member.to_shouty_snake_case()),
            (Expr::Code(codes, member), Node) => format!("codes.{codes}.{}", member.to_upper_camel_case()),
            (Expr::Code(codes, member), Java) => format!("Codes.{codes}.{}", member.to_shouty_snake_case()),
            (Expr::Code(codes, member), C) => {
                format!("(codes::{codes}::{} as i64)", member.to_upper_camel_case())
            }
            (Expr::Primitive(name, items), _) => self.primitive(name, items),
            (Expr::Recipe(name, items), _) => {
                let owner = if self.in_method {
                    ["recipes.", "recipes.", "Recipes.", "recipes::"][self.language as usize]
                } else {
                    ""
                };
                let items = self.each(items);
                self.call(&format!("{owner}{}", self.name(name)), &items)
            }
            (Expr::Call(callee, items), _) => self.application(callee, items),
            (Expr::Step { step, upstream, numbers, objects }, _) => {
                self.step(step, upstream.as_deref(), numbers, objects)
            }
            (Expr::Hook(inner), Java) => match self.expression(inner) {
                absent if absent == "null" => absent,
                callback => format!("Hook.of({callback})"),
            },
            (Expr::Cast(inner, sort), Java) => format!("({}) {}", interface(sort).0, self.expression(inner)),
            (Expr::Hook(inner) | Expr::Cast(inner, _), _) => self.expression(inner),
            (Expr::If(parts), _) => {
                let [condition, then, otherwise] = parts.each_ref().map(|part| self.expression(part));
                match self.language {
                    Python => format!("({then} if {} else {otherwise})", bare(&condition)),
                    Node | Java => format!("({} ? {then} : {otherwise})", bare(&condition)),
                    C => format!("if {} {{ {then} }} else {{ {otherwise} }}", bare(&condition)),
                }
            }
            (Expr::Lambda(function), _) => self.lambda(function),
        }
    }

    fn primitive(&mut self, name: &str, items: &[Expr]) -> String {
        let (fields, items) = (&self.table.primitives[name], self.each(items));
        let language = ["python", "node", "java", "c"][self.language as usize];
        let Some(template) = fields.get(language).or(fields.get("all")) else {
            let host = ["host.", "host.", "Host.", "host::"][self.language as usize];
            return self.call(&format!("{host}{}", self.name(name)), &items);
        };
        let mut parts = template.split('$');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| {
            let (mark, rest) = part.split_at(1);
            text + &mark.parse().map_or_else(|_| items.join(", "), |position: usize| items[position].clone())
                + rest
        })
    }

    fn application(&mut self, callee: &Variable, items: &[Expr]) -> String {
        let (name, items) = (self.name(&callee.name), self.each(items));
        let is_test = matches!(&callee.sort, Sort::Function(_, result) if **result == Sort::Truth);
        match self.language {
            Java => self.call(&format!("{name}.{}", interface(&callee.sort).1), &items),
            C => format!("{name}.{}([{}])?", if is_test { "test" } else { "call" }, items.join(", ")),
            Python | Node => self.call(&name, &items),
        }
    }

    fn step(&mut self, step: &Step, upstream: Option<&Expr>, numbers: &[Expr], objects: &[Expr]) -> String {
        let none = ["None", "null", "null", "Object::Absent"][self.language as usize];
        let upstream = upstream.map_or(none.into(), |upstream| self.expression(upstream));
        let (numbers, mut objects) = (self.each(numbers), self.each(objects));
        let (open, name) = match self.language {
            Python => ("(", format!("step.{}", step.name.to_shouty_snake_case())),
            Node => ("new Plan(", format!("codes.steps.{}", step.name.to_lower_camel_case())),
            Java => ("new Plan(", format!("Step.{}", step.name.to_shouty_snake_case())),
            C => {
                let name = step.name.to_upper_camel_case();
                return format!(
                    "step(Step::{name}, {upstream}, [{}], [{}])",
                    numbers.join(", "),
                    objects.join(", ")
                );
            }
        };
        if self.language != Python {
            objects.resize(3, if self.language == Node { "ABSENT" } else { none }.into());
        }
        list(open, &[vec![name, upstream], numbers, objects].concat(), ")", self.unit())
    }

    fn parameter_names(&self, function: &Function) -> Vec<String> {
        let name = |(position, parameter): (usize, &Variable)| match (parameter.name.as_str(), self.language)
        {
            ("", Java | C) => "_".into(),
            ("", _) => "_".repeat(position + 1),
            (name, _) => self.name(name),
        };
        function.parameters.iter().enumerate().map(name).collect()
    }

    fn lambda(&mut self, function: &Function) -> String {
        let (mut names, unit) = (self.parameter_names(function), self.unit());
        let outer = std::mem::take(&mut self.hoisted);
        let inline = function.expression().map(|only| self.expression(only));
        let inline = inline.filter(|_| std::mem::replace(&mut self.hoisted, outer.clone()).is_empty());
        self.hoisted = outer;
        match self.language {
            Python => inline
                .map(|body| format!("(lambda {}: {body})", names.join(", ")).replace("lambda :", "lambda:"))
                .unwrap_or_else(|| {
                    self.serial += 1;
                    let name = format!("function{}", self.serial);
                    let definition = self.nested(&name, function);
                    self.hoisted.push(definition);
                    name
                }),
            Node => {
                names.truncate(
                    function
                        .parameters
                        .iter()
                        .rposition(|used| !used.name.is_empty())
                        .map_or(0, |last| last + 1),
                );
                let body = inline.unwrap_or_else(|| {
                    format!("{{\n{}\n}}", indent(&self.block(function, &function.body), unit))
                });
                format!("({}) => {body}", join(names, ", ", |name| format!("{name}: Loose")))
            }
            Java => {
                let needs_result = function.parameters.len() == 3 && function.result == Sort::Void;
                let body = inline.filter(|_| !needs_result).unwrap_or_else(|| {
                    let statements = self.block(function, &function.body)
                        + if needs_result { "\nreturn null;" } else { "" };
                    format!("{{\n{}\n}}", indent(&statements, unit))
                });
                format!("({}) ({}) -> {body}", interface(&function.sort()).0, names.join(", "))
            }
            C => {
                names.resize(3, "_".into());
                let copied = function
                    .captures
                    .iter()
                    .filter(|used| used.mutable || !matches!(used.sort, Sort::Number | Sort::Truth));
                let copies = join(copied, "", |used| format!("let {0} = {0}.clone();\n", used.name));
                let kind = match function.result.returned() {
                    Sort::Truth => "predicate",
                    Sort::Void => "action",
                    _ => "function",
                };
                let made = format!(
                    "native::{kind}(move |[{}]| {{\n{}\n}})",
                    names.join(", "),
                    self.rust_body(function)
                );
                if copies.is_empty() { made } else { format!("{{\n{copies}{made}\n}}") }
            }
        }
    }

    /// A function of Python's inside another.
    fn nested(&mut self, name: &str, function: &Function) -> String {
        let parameters = join(self.parameter_names(function), ", ", |name| format!("{name}: Any"));
        let outer = if function.assigns.is_empty() {
            String::new()
        } else {
            format!("nonlocal {}\n", function.assigns.join(", "))
        };
        let body = outer + &self.block(function, &function.body);
        let result = if function.result == Sort::Void { "None" } else { "Any" };
        format!("def {name}({parameters}) -> {result}:\n{}", indent(&body, self.unit()))
    }
}

/// Statements.
impl Emitter<'_> {
    fn block(&mut self, function: &Function, statements: &[Statement]) -> String {
        let outer = std::mem::take(&mut self.hoisted);
        let text = join(statements, "\n", |statement| {
            let text = self.statement(function, statement);
            join(std::mem::take(&mut self.hoisted), "", |definition| definition + "\n") + &text
        });
        self.hoisted = outer;
        text
    }

    fn rust_body(&mut self, function: &Function) -> String {
        self.block(function, &function.body) + if function.result == Sort::Void { "\nOk(())" } else { "" }
    }

    fn statement(&mut self, function: &Function, statement: &Statement) -> String {
        let end = if self.language == Python { "" } else { ";" };
        match (statement, self.language) {
            (Statement::Let(variable, Expr::Lambda(inner)), Python) => self.nested(&variable.name, inner),
            (Statement::Let(variable, value), _) => {
                let (name, declared, value) =
                    (self.name(&variable.name), self.declared(variable), self.expression(value));
                match (self.language, variable.mutable) {
                    (Python, _) => format!("{declared} = {value}"),
                    (Node, mutable) => {
                        format!("{} {declared} = {value};", if mutable { "let" } else { "const" })
                    }
                    (Java, true) => format!("{}[] {name} = {{{value}}};", self.ty(&variable.sort, false)),
                    (Java, false) => format!("{declared} = {value};"),
                    (C, true) => {
                        format!("let {name} = Variable::<{}>::new({value});", self.ty(&variable.sort, false))
                    }
                    (C, false) => format!("let {name} = {value};"),
                }
            }
            (Statement::Assign(variable, value), C) => {
                format!("{}.set({});", variable.name, self.expression(value))
            }
            (Statement::Assign(variable, value), _) => {
                format!("{} = {}{end}", self.variable(variable), self.expression(value))
            }
            (Statement::Do(expr), _) => self.expression(expr) + end,
            (Statement::Return(value), C) => {
                format!("return Ok({});", value.as_ref().map_or("()".into(), |value| self.expression(value)))
            }
            (Statement::Return(None), _) => format!("return{end}"),
            (Statement::Return(Some(value)), _) => format!("return {}{end}", self.expression(value)),
            (Statement::If(condition, then, otherwise), _) => {
                let condition = self.expression(condition);
                let [then, rest] = [then, otherwise].map(|branch| self.block(function, branch));
                let is_chain = matches!(otherwise[..], [Statement::If(..)]) && rest.starts_with("if ");
                let (condition, then, inner) =
                    (bare(&condition), indent(&then, self.unit()), indent(&rest, self.unit()));
                match (self.language, otherwise.is_empty(), is_chain) {
                    (Python, true, _) => format!("if {condition}:\n{then}"),
                    (Python, _, true) => format!("if {condition}:\n{then}\nel{rest}"),
                    (Python, ..) => format!("if {condition}:\n{then}\nelse:\n{inner}"),
                    (language, is_alone, _) => {
                        let rest = if is_alone {
                            String::new()
                        } else if is_chain {
                            format!(" else {rest}")
                        } else {
                            format!(" else {{\n{inner}\n}}")
                        };
                        let (open, close) = if language == C { ("", "") } else { ("(", ")") };
                        format!("if {open}{condition}{close} {{\n{then}\n}}{rest}")
                    }
                }
            }
        }
    }

    /// A recipe, as a function of its own.
    pub fn definition(&mut self, name: &str, function: &Function) -> String {
        self.serial = 0;
        let (name, result, unit) = (self.name(name), self.ty(&function.result, false), self.unit());
        let parameters: Vec<_> =
            function.parameters.iter().map(|parameter| self.declared(parameter)).collect();
        let body = indent(&self.block(function, &function.body), unit);
        match self.language {
            Python => format!(
                "{}\n{body}\n",
                list(&format!("def {name}("), &parameters, &format!(") -> {result}:"), unit)
            ),
            Node => format!(
                "{}\n{body}\n}}\n",
                list(&format!("export function {name}("), &parameters, &format!("): {result} {{"), unit)
            ),
            Java => format!(
                "{}\n{body}\n}}\n",
                list(&format!("static {result} {name}("), &parameters, ") {", &unit.repeat(2))
            ),
            C => format!(
                "pub fn {name}({}) -> Result<{result}, Error> {{\n{body}\n}}\n",
                parameters.join(", ")
            ),
        }
    }
}
