//! Which stages may come between a feed and a sink.
//!
//! A value is acknowledged by [counts](crate::monitor), which needs two things of each stage on its way. The engine must
//! see all that the stage holds, and the stage must be able to run empty without a change in what it emits.

use super::{Declaration, refusal};
use crate::Error;
use crate::kernel::{Operator, Outline};
use crate::monitor::{Kind, Layout};
use crate::operators::Step;

/// What a step does to the elements that pass.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    OneForOne,
    Thins,
    /// It has the steps upstream skip the elements that they fail on.
    Resumes,
    Flattens,
    Batches,
    Unknown,
}

fn effect(step: Step) -> Effect {
    use Step::*;
    match step {
        Map | DoOnNext | DoOnComplete | DoOnError | DoOnTerminate | DoAfterTerminate | DoOnCancel
        | DoFinally | DoFirst | DoOnSubscribe | Watch | OnRequest | OnDiscard | OnErrorStop | Metrics
        | LimitRate | DelayElements | Throttle => Effect::OneForOne,
        Filter | Handle => Effect::Thins,
        OnErrorContinue => Effect::Resumes,
        FlatMap | FlatMapSequential | ConcatMap | ConcatEach => Effect::Flattens,
        Buffer | BufferTimeout => Effect::Batches,
        _ => Effect::Unknown,
    }
}

/// The operators from one up to an input of the stage, or to one that is not a plain link of a chain.
struct Stretch<'a> {
    effects: Vec<Effect>,
    end: usize,
    last: &'a Operator,
}

impl<'a> Stretch<'a> {
    fn from(start: usize, outline: &'a Outline, inputs: &[Vec<usize>]) -> Self {
        let (mut effects, mut end) = (Vec::new(), start);
        while let ([next], last) = (&inputs[end][..], &outline.0[end])
            && last.steps.iter().all(|step| effect(*step) != Effect::Unknown)
        {
            effects.extend(last.steps.iter().copied().map(effect));
            end = *next;
        }
        Self { effects, end, last: &outline.0[end] }
    }

    fn ends_in(&self, step: Step) -> bool {
        self.last.steps == [step]
    }

    fn is_one_for_one(&self) -> bool {
        self.effects.iter().all(|effect| *effect == Effect::OneForOne)
    }
}

/// Whether a stage emits one element for each that it takes, or else why it is not safe. Its inputs are `aligned` if each
/// has one element for each value of the same feed.
fn judge(declaration: &Declaration, outline: &Outline, aligned: bool) -> Result<bool, String> {
    let inputs = outline.inputs();
    let stretch = Stretch::from(0, outline, &inputs);
    let is_zip =
        stretch.ends_in(Step::ZipWith) && inputs[stretch.end].len() == 2 && declaration.inputs.len() == 2;
    let is_plain = |input: &usize| {
        let side = Stretch::from(*input, outline, &inputs);
        let may_skip = stretch.effects.contains(&Effect::Resumes) && !side.effects.is_empty();
        side.ends_in(Step::GraphExit) && side.is_one_for_one() && !may_skip
    };
    let mut upstream = stretch.effects.iter().skip_while(|effect| **effect != Effect::Batches);
    Err(match declaration.inputs.len() {
        _ if declaration.goes_one_by_one() => {
            return Ok(declaration.is_ordered && stretch.ends_in(Step::GraphExit) && stretch.is_one_for_one());
        }
        _ if declaration.restarts => {
            "a restart would skip the elements that it was working on. Give it workers, so that it retries them".into()
        }
        _ if upstream.any(|effect| *effect == Effect::Flattens) => {
            "it buffers what it has flattened. Give the buffer a stage of its own".into()
        }
        2 if is_zip && aligned && inputs[stretch.end].iter().all(is_plain) => return Ok(stretch.is_one_for_one()),
        2 if is_zip => "it zips inputs that may not have one element each for every value of one feed".into(),
        2.. => format!("it joins its inputs by {}. Use zip_with, or the graph's own merge", stretch.last.name()),
        _ if stretch.ends_in(Step::GraphExit) => return Ok(stretch.is_one_for_one()),
        _ => format!(
            "{} may keep or skip values out of the graph's sight. If the stage needs only one value at a time, give it \
             workers",
            stretch.last.name()
        ),
    })
}

/// `outline` gives that of a stage's function, by the position of its declaration.
pub fn check(
    layout: &Layout,
    declarations: &[Declaration],
    mut outline: impl FnMut(usize) -> Result<Outline, Error>,
) -> Result<(), Error> {
    // For each node: a feed that reaches it, and whether it has exactly one element for each value of that.
    let mut origins: Vec<Option<(usize, bool)>> = Vec::new();
    for (position, node) in layout.nodes.iter().enumerate() {
        let origin_of = |edge: &usize| origins[layout.edges[*edge].from].filter(|_| layout.tracks(*edge));
        let first = node.inputs.iter().find_map(origin_of).map(|(feed, _)| feed);
        let aligned = node.inputs.iter().all(|edge| origin_of(edge) == first.map(|feed| (feed, true)));
        origins.push(match (node.kind, first) {
            (Kind::FeedSource, _) => Some((position, true)),
            (Kind::Stage, Some(feed)) => {
                let keeps_step = judge(&declarations[node.declared], &outline(node.declared)?, aligned).map_err(|cause| {
                    let (name, feed) = (&node.name, &layout.nodes[feed].name);
                    refusal(format!(
                        "the values of the source {feed:?} cannot be acknowledged safely behind the stage {name:?}: \
                         {cause}. For a feed's values without acknowledgements, make its flux the source"
                    ))
                })?;
                Some((feed, aligned && keeps_step))
            }
            (_, feed) => feed.map(|feed| (feed, false)),
        });
    }
    Ok(())
}
