//! Finds each node's inputs, and puts the nodes in order.

use std::collections::{BTreeSet, HashMap};

use super::{Declaration, listed, refusal};
use crate::Error;
use crate::monitor::{Edge, Kind, Layout, Node};
use crate::operators::PREFETCH;

/// A node before it has its place. Each branch of a route is one too.
struct Draft<'a> {
    name: &'a String,
    kind: Kind,
    declared: usize,
    inputs: Vec<usize>,
    /// The nodes that read it, each with the position among its inputs.
    readers: Vec<(usize, usize)>,
}

fn drafts(declarations: &[Declaration]) -> Result<Vec<Draft<'_>>, Error> {
    let mut drafts = Vec::new();
    for (declared, Declaration { name, kind, branches, .. }) in declarations.iter().enumerate() {
        let draft = |name, kind, inputs| Draft { name, kind, declared, inputs, readers: Vec::new() };
        let route = drafts.len();
        drafts.push(draft(name, *kind, Vec::new()));
        drafts.extend(branches.iter().map(|name| draft(name, Kind::Branch, vec![route])));
    }
    let positions: HashMap<_, _> =
        drafts.iter().enumerate().map(|(position, draft)| (draft.name, position)).collect();
    for position in 0..drafts.len() {
        let Draft { name, kind, declared, .. } = drafts[position];
        for input in declarations[declared].inputs.iter().filter(|_| kind != Kind::Branch) {
            let fault = match positions.get(input).map(|found| (*found, &drafts[*found])) {
                None => "which is not in the graph".into(),
                Some((_, found)) if found.kind.is_sink() => "which is a sink".into(),
                Some((_, found)) if found.kind == Kind::Route => {
                    format!(
                        "which is a route: read its branches, {}",
                        listed(&declarations[found.declared].branches, ", ")
                    )
                }
                Some((found, _)) => {
                    drafts[position].inputs.push(found);
                    continue;
                }
            };
            return Err(refusal(format!("the {} {name:?} reads {input:?}, {fault}", kind.noun())));
        }
        for (nth, input) in drafts[position].inputs.clone().into_iter().enumerate() {
            drafts[input].readers.push((position, nth));
        }
    }
    Ok(drafts)
}

/// The positions of the drafts, each after its inputs and otherwise as they were declared.
fn sorted(drafts: &[Draft]) -> Result<Vec<usize>, Error> {
    let mut missing: Vec<_> = drafts.iter().map(|draft| draft.inputs.len()).collect();
    let mut ready: BTreeSet<_> = (0..drafts.len()).filter(|position| missing[*position] == 0).collect();
    let mut order = Vec::new();
    while let Some(position) = ready.pop_first() {
        order.push(position);
        for (reader, _) in &drafts[position].readers {
            missing[*reader] -= 1;
            ready.extend((missing[*reader] == 0).then_some(*reader));
        }
    }
    let Some(start) = missing.iter().position(|count| *count > 0) else { return Ok(order) };
    // Each node that is left reads another, so a walk upstream ends up going round.
    let upstream =
        |position: &usize| drafts[*position].inputs.iter().copied().find(|input| missing[*input] > 0);
    let member = std::iter::successors(Some(start), upstream).nth(drafts.len());
    let others = std::iter::successors(member, upstream).skip(1).take_while(|next| Some(*next) != member);
    let mut cycle: Vec<_> = others.chain(member).collect();
    cycle.reverse();
    let first = (0..cycle.len()).min_by_key(|nth| cycle[*nth]).unwrap_or(0);
    cycle.rotate_left(first);
    let names = cycle.iter().chain(cycle.first()).map(|position| drafts[*position].name);
    Err(refusal(format!("the graph has a cycle: {}", listed(names, " -> "))))
}

/// Fails for an input that cannot be read, and for a cycle.
pub fn arrange(declarations: &[Declaration]) -> Result<Layout, Error> {
    let drafts = drafts(declarations)?;
    let order = sorted(&drafts)?;
    let mut places = vec![0; drafts.len()];
    order.iter().enumerate().for_each(|(place, position)| places[*position] = place);
    let node = |position: &usize| {
        let Draft { name, kind, declared, ref inputs, .. } = drafts[*position];
        let own = &declarations[declared];
        Node {
            name: name.clone(),
            kind,
            declared,
            inputs: vec![0; inputs.len()],
            outputs: Vec::new(),
            restarts: kind == Kind::Stage && own.restarts && !own.goes_one_by_one(),
            is_tracked: kind == Kind::FeedSource,
        }
    };
    let (mut nodes, mut edges): (Vec<_>, _) = (order.iter().map(node).collect(), Vec::new());
    for (from, position) in order.into_iter().enumerate() {
        for &(reader, nth) in &drafts[position].readers {
            let (to, own) = (places[reader], &declarations[drafts[reader].declared]);
            let (buffer, drops) = match nodes[to].kind {
                Kind::Branch => (PREFETCH, false),
                _ => (own.buffer(), own.drop.contains(&own.inputs[nth])),
            };
            nodes[from].outputs.push(edges.len());
            nodes[to].inputs[nth] = edges.len();
            nodes[to].is_tracked |= nodes[from].is_tracked && !drops;
            edges.push(Edge { from, to, buffer, drops });
        }
    }
    Ok(Layout::new(nodes, edges))
}
