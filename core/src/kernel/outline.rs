//! A plan as a tree of names, for `describe` and for the checks of a graph.

use std::collections::VecDeque;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use super::segment::Target;
use super::{AnyPlan, Argument, Builder, Kernel, Link, Sink};
use crate::operators::Step;
use crate::session::Session;

/// The operators of a plan, its last one first. The inputs of each come after it, in their order.
#[derive(Default)]
pub struct Outline(pub Vec<Operator>);

/// One operator of an [`Outline`].
pub struct Operator {
    /// The position of the one that reads it.
    pub reader: Option<usize>,
    /// Its name, unless that is the name of its step.
    pub label: Option<String>,
    /// The text that `name` was given.
    pub text: Option<String>,
    /// What it is made of, downstream first. If the last is a source, more may be made for each subscription.
    pub steps: Vec<Step>,
    /// Those of its first step.
    pub numbers: [i64; 2],
}

impl Operator {
    /// What the user calls it.
    pub fn name(&self) -> &str {
        self.label.as_deref().unwrap_or_else(|| self.steps.first().map_or("hide", |step| step.name()))
    }

    fn write(&self, out: &mut String, spell: fn(&str) -> String) {
        let step = self.steps.first().filter(|step| step.name() == self.name());
        let numbers = step.map_or(&[][..], |step| step.shown_numbers()).iter().zip(self.numbers);
        let shown = numbers.filter_map(|(&(name, is_duration), number)| match number {
            _ if name.is_empty()
                || (number < 0 && (name != "start" || self.numbers[1] < 0))
                || number == i64::MAX =>
            {
                None
            }
            _ if is_duration => {
                Some(format!("{}={:?}", spell(name), Duration::from_nanos(number.unsigned_abs())))
            }
            _ => Some(format!("{}={number}", spell(name))),
        });
        let arguments: Vec<_> = self.text.iter().map(|text| format!("{text:?}")).chain(shown).collect();
        *out += &spell(self.name());
        if !arguments.is_empty() {
            _ = write!(out, "({})", arguments.join(", "));
        }
    }
}

impl Outline {
    /// How many operators are looked at.
    pub const MOST: usize = 1000;

    /// The outline of one of Rust's plans. It builds the links, and runs nothing.
    pub fn of(plan: AnyPlan) -> Self {
        let mut sketch = Box::new(Sketch::default());
        sketch.plans.push_back((plan, None));
        while let Some((plan, reader)) =
            sketch.plans.pop_front().filter(|_| sketch.outline.0.len() < Self::MOST)
        {
            let mut builder = Builder::new(Session::new(None), Kernel::new(None, 0));
            sketch.reader = reader;
            builder.sketch = Some(sketch);
            builder.open(Target::default(), plan);
            sketch = builder.sketch.take().expect("it was put there");
        }
        sketch.outline.0.truncate(Self::MOST);
        sketch.outline
    }

    /// The positions of the inputs of each operator.
    pub fn inputs(&self) -> Vec<Vec<usize>> {
        let mut inputs = vec![Vec::new(); self.0.len()];
        for (position, operator) in self.0.iter().enumerate() {
            if let Some(reader) = operator.reader.filter(|reader| *reader < position) {
                inputs[reader].push(position);
            }
        }
        inputs
    }

    /// The text of the nearest `name`, going by the first input of each operator.
    pub fn name(&self) -> Option<&str> {
        let inputs = self.inputs();
        let mut upstream = std::iter::successors(Some(0), |position| inputs.get(*position)?.first().copied());
        upstream.find_map(|position| self.0.get(position)?.text.as_deref())
    }

    /// A line for each operator, from the sources down. Several inputs are drawn one above the other.
    pub fn describe(&self, spell: fn(&str) -> String) -> String {
        let mut out = String::new();
        if self.0.len() >= Self::MOST {
            _ = writeln!(out, "(only the last {} operators)", Self::MOST);
        }
        if !self.0.is_empty() {
            self.draw(&self.inputs(), 0, ["", ""], spell, &mut out);
        }
        out.pop();
        out
    }

    /// The margins are those of the first line and of the others.
    fn draw(
        &self,
        inputs: &[Vec<usize>],
        last: usize,
        margins: [&str; 2],
        spell: fn(&str) -> String,
        out: &mut String,
    ) {
        let only = |position: &usize| if let [only] = inputs[*position][..] { Some(only) } else { None };
        let chain: Vec<_> = std::iter::successors(Some(last), only).collect();
        let [mut margin, rest] = margins;
        for (nth, input) in inputs[chain[chain.len() - 1]].iter().enumerate() {
            let first =
                format!("{}{} ", std::mem::replace(&mut margin, rest), if nth == 0 { '┌' } else { '├' });
            self.draw(inputs, *input, [&first, &format!("{rest}│ ")], spell, out);
        }
        for position in chain.into_iter().rev() {
            *out += std::mem::replace(&mut margin, rest);
            self.0[position].write(out, spell);
            out.push('\n');
        }
    }
}

/// An outline in the making.
#[derive(Default)]
pub(super) struct Sketch {
    outline: Outline,
    reader: Option<usize>,
    label: Option<Label>,
    plans: VecDeque<(AnyPlan, Option<usize>)>,
}

impl Sketch {
    pub fn note(&mut self, step: Step, numbers: [i64; 2], objects: &[Argument]) {
        // These two are the builder's own.
        if !matches!(step, Step::Relay | Step::Cross) {
            let (label, text) = self.label.take().map(|Label(name, text)| (name.to_owned(), text)).unzip();
            let text = text.flatten().map(|text| text.to_string());
            // The other languages keep such state in a `defer`.
            let steps = if label.is_some() && text.is_none() { vec![step, Step::Defer] } else { vec![step] };
            let reader = self.reader.replace(self.outline.0.len());
            self.outline.0.push(Operator { reader, label, text, steps, numbers });
        }
        for object in objects {
            if let Argument::Plan(plan) = object {
                self.plans.push_back((plan.clone(), self.reader));
            }
        }
    }
}

/// Follows an operator that has state of its own, with its name, or follows `name`, with its text. It has no node.
#[derive(Clone)]
pub struct Label(pub &'static str, pub Option<Arc<str>>);

impl<T: Send + 'static> Link<T> for Label {
    type Out = T;
    const PLAIN: bool = true;
    const TRANSPARENT: bool = true;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        down.push(value, kernel)
    }

    fn describe(&mut self, builder: &mut Builder) {
        if let Some(sketch) = &mut builder.sketch {
            sketch.label.get_or_insert_with(|| self.clone());
        }
    }

    fn name(&self) -> Option<&str> {
        self.1.as_deref()
    }
}
