//! A plan as a tree of names. The core's `Outline` documents it.

use crossflux::host::dynamic::Host;
use crossflux::kernel::{Operator, Outline};
use crossflux::monitor::Meter;
use crossflux::{Error, Problem, ProblemKind};

use crate::errors::or_error;
use crate::host::items;
use crate::object::{Made, Object};
use crate::plan::{C, Plan, cf_flux, cf_mono, share};
use crate::value::{CF_LIST, Value, cf_value};

/// The plan of an operator that is made of other steps.
pub fn composed(plan: Object, label: Object, source: Object, given: Object) -> Made {
    Ok(Object::Plan(plan.into_plan()?.with_origin([label, source, given])))
}

fn add_plans(given: &Object, plans: &mut Vec<Plan>) {
    match given {
        Object::Plan(plan) => plans.push(plan.clone()),
        Object::List(_) => items(given).iter().for_each(|item| add_plans(item, plans)),
        Object::Value(value) if value.kind() == CF_LIST => {
            items(given).iter().for_each(|item| add_plans(item, plans))
        }
        _ => {}
    }
}

/// A plan's last operator, and its inputs.
fn parts(last: &Plan, reader: Option<usize>) -> (Operator, Vec<Plan>) {
    let mut operator =
        Operator { reader, label: None, text: None, steps: vec![C::step(last)], numbers: C::numbers(last) };
    let Some([label, source, given]) = last.origin() else { return (operator, last.inputs().collect()) };
    let is_source = |plan: &Plan| matches!(source, Object::Plan(source) if source.is_same(plan));
    let steps = std::iter::successors(Some(last.clone()), Plan::upstream).take_while(|plan| !is_source(plan));
    operator.steps = steps.map(|plan| C::step(&plan)).collect();
    operator.label = Some(label.text().into());
    operator.text = (label.text() == "name").then(|| items(given)[0].text().into());
    let mut inputs = Vec::new();
    [source, given].into_iter().for_each(|object| add_plans(object, &mut inputs));
    (operator, inputs)
}

pub fn outline(last: Plan) -> Outline {
    let (mut plans, mut operators) = (vec![(None, last)], Vec::new());
    while let Some((reader, plan)) = plans.get(operators.len()).filter(|_| operators.len() < Outline::MOST) {
        let (operator, inputs) = parts(plan, *reader);
        plans.extend(inputs.into_iter().map(|input| (Some(operators.len()), input)));
        operators.push(operator);
    }
    Outline(operators)
}

pub fn meter_of(plan: Object) -> Result<i64, Error> {
    let upstream = |(_, inputs): &(Operator, Vec<Plan>)| inputs.first().map(|input| parts(input, None));
    let name =
        std::iter::successors(Some(parts(&plan.into_plan()?, None)), upstream).find_map(|(own, _)| own.text);
    Ok(Meter::id(name.as_deref().unwrap_or(Meter::UNNAMED))
        .map_err(|message| Problem::new(ProblemKind::State, message))?)
}

unsafe fn describe<S>(function: &str, stream: *mut S) -> cf_value {
    // SAFETY: the caller passes a live stream or NULL, and the new count is ours.
    let plan = unsafe { Plan::adopt("the stream", share(stream)) };
    or_error(function, || Ok(Value::text(outline(plan?).describe(str::to_owned))))
}

/// The plan of a stream, which is borrowed, as text with a line for each operator; or an error. The caller frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_describe(flux: *mut cf_flux) -> cf_value {
    // SAFETY: the header's rules hold.
    unsafe { describe("cf_flux_describe", flux) }
}

/// See `cf_flux_describe`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_describe(mono: *mut cf_mono) -> cf_value {
    // SAFETY: the header's rules hold.
    unsafe { describe("cf_mono_describe", mono) }
}
