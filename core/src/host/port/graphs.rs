//! Graphs and metrics. A handle stands for a graph without its functions, or for one that has been checked.

use std::sync::Arc;

use super::value::{Argument, Arguments};
use super::{Entry, Port, Value};
use crate::Error;
use crate::graph::{Chart, Declaration, Kind, Row, Snapshot};
use crate::io::errors::{misuse, wrong};
use crate::kernel::{Operator, Outline};
use crate::monitor::Meter;
use crate::operators::Step;

fn number(count: impl TryInto<i64>) -> Value {
    Value::Int(count.try_into().unwrap_or(i64::MAX))
}

/// As the recipe `graph_node_of` reads it.
impl From<Row> for Value {
    fn from(row: Row) -> Self {
        let inputs = row
            .inputs
            .iter()
            .map(|input| [number(input.edge), number(input.prefetch), input.grace.into()].into());
        [
            number(row.declared),
            row.branch.map_or(Self::Int(-1), number),
            row.scheduler.into(),
            number(row.workers),
            row.workers_scheduler.into(),
            row.is_ordered.into(),
            row.note.into(),
            Self::List(inputs.collect()),
            Self::List(row.outputs.into_iter().map(|sizes| sizes.map(number).into()).collect()),
        ]
        .into()
    }
}

/// For each operator: the position of its reader or -1, its label, its text, its steps and two numbers.
impl Argument for Outline {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        let operator = |mut given: Arguments| {
            Ok(Operator {
                reader: usize::try_from(given.next::<i64>("reader")?).ok(),
                label: given.next("label")?,
                text: given.next("text")?,
                steps: given.next::<Vec<i64>>("steps")?.into_iter().map(Step::from_code).collect(),
                numbers: [given.next("number")?, given.next("number")?],
            })
        };
        value.read::<Vec<Arguments>>(name)?.into_iter().map(operator).collect::<Result<_, _>>().map(Self)
    }
}

/// The fields in their order, with the kind by its name.
impl Argument for Declaration {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        let mut given: Arguments = value.read(name)?;
        let count = |count: Option<i64>| count.map(i64::cast_unsigned);
        Ok(Self {
            name: given.next("the name of a node")?,
            kind: Kind::named(&given.next::<String>("kind")?)
                .ok_or_else(|| wrong("there is no such kind of node"))?,
            inputs: given.next("an input")?,
            branches: given.next("a branch")?,
            buffer: count(given.next("buffer")?),
            drop: given.next("drop")?,
            restarts: given.next("restarts")?,
            workers: count(given.next("workers")?),
            is_ordered: given.next("ordered")?,
            scheduler: given.next("scheduler")?,
        })
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |whole, word| whole + &word[..1].to_uppercase() + &word[1..])
}

impl Port {
    fn chart(&self, id: i64) -> Result<Arc<Chart>, Error> {
        self.find(id, |entry| if let Entry::Chart(chart) = entry { Some(chart.clone()) } else { None })
            .ok_or_else(|| misuse("the graph belongs to another process: build it again here"))
    }

    /// A time is in units of which a second has as many as the call's last argument says.
    pub(super) fn call_graph(&self, name: &str, given: &mut Arguments) -> Result<Value, Error> {
        Ok(match name {
            "graph_meter" => {
                let name = given.next::<Option<String>>("name")?;
                Meter::id(name.as_deref().unwrap_or(Meter::UNNAMED)).map_err(misuse)?.into()
            }
            "graph_describe" => {
                let outline = given.next::<Outline>("outline")?;
                outline.describe(if given.next("is_camel_case")? { camel_case } else { str::to_owned }).into()
            }
            "graph_snapshot" => {
                Snapshot::of(self.runtime).to_json(given.next("per_second")?).to_string().into()
            }
            "graph_prometheus" => Snapshot::of(self.runtime).to_prometheus().into(),
            "graph_new" => {
                self.add(Entry::Chart(Chart::new(given.next::<Option<String>>("name")?.as_deref())?)).into()
            }
            // Takes the handle of a subscription, a run and its source.
            "graph_tap" => {
                let (tap, run, node) = (given.next("tap")?, given.next("run")?, given.next::<i64>("node")?);
                self.tap(tap).into_iter().for_each(|tap| tap.feed_graph(run, node as usize));
                Value::Null
            }
            _ => self.call_chart(name, &*self.chart(given.next("graph")?)?, given)?,
        })
    }

    fn call_chart(&self, name: &str, chart: &Chart, given: &mut Arguments) -> Result<Value, Error> {
        Ok(match name {
            "graph_add" => chart.add(given.next("node")?).map(|()| Value::Null)?,
            "graph_subscription" => chart.subscription(&given.next::<String>("name")?).into(),
            "graph_tracked" => Value::List(chart.tracked_stages()?.into_iter().map(number).collect()),
            // Takes the outlines of those stages, in that order. Gives a handle, and the rows.
            "graph_check" => {
                let mut outlines = given.next::<Vec<Outline>>("outlines")?.into_iter();
                let checked = chart
                    .check(|_| outlines.next().ok_or_else(|| misuse("a node was added during the check")))?;
                let rows = Value::List(checked.rows().into_iter().map(Value::from).collect());
                [self.add(Entry::Checked(Arc::new(checked))).into(), rows].into()
            }
            "graph_begin" => {
                let pick =
                    |entry: &mut Entry| if let Entry::Checked(it) = entry { Some(it.clone()) } else { None };
                chart.begin(&*self.get(given.next("checked")?, pick)?)?.into()
            }
            "graph_stats" => chart.stats()?.to_json(given.next("per_second")?).to_string().into(),
            "graph_mermaid" => chart.stats()?.to_mermaid().into(),
            "graph_svg" => chart.stats()?.to_svg().into(),
            _ => return Err(wrong(format!("there is no call {name}"))),
        })
    }
}
