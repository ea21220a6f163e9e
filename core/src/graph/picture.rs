//! A graph as an SVG picture, for notebooks and the live page. It runs from left to right, in columns.

use std::fmt::Write;

use super::{EdgeStats, GraphStats, NodeState, NodeStats};

const BOX_HEIGHT: f64 = 46.0;
const ROW: f64 = 78.0;
/// Between two columns, where the labels of edges are.
const GAP: f64 = 128.0;
const MARGIN: f64 = 16.0;
const LONGEST_LABEL: usize = 28;
/// An edge that would take more rows than this in all is drawn straight across the columns in its way.
const MOST_WAYPOINTS: usize = 20_000;
const RED: &str = "#cf222e";
const GREY: &str = "#6e7781";

/// Text for an element of XML or HTML, which cannot have most control characters in any form.
pub(super) fn text(raw: &str) -> String {
    let is_unfit = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_text(&raw.replace(is_unfit, "\u{fffd}")).into_owned()
}

fn shortened(name: &str) -> String {
    let is_long = name.chars().count() > LONGEST_LABEL;
    if is_long { name.chars().take(LONGEST_LABEL - 1).chain(['…']).collect() } else { name.into() }
}

/// With commas between the thousands.
pub(super) fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// A node, or a point at which an edge crosses a column.
#[derive(Default)]
struct Place {
    column: usize,
    width: f64,
    /// The places that lead to it.
    before: Vec<usize>,
    x: f64,
    y: f64,
}

/// The places, of which the nodes' come first, and the places that each edge goes through.
fn lay_out(stats: &GraphStats) -> (Vec<Place>, Vec<Vec<usize>>, [f64; 2]) {
    let width = |node: &NodeStats| {
        shortened(&node.name).chars().map(|it| if it.is_ascii() { 8.4 } else { 14.0 }).sum::<f64>()
    };
    let mut places: Vec<_> = stats
        .nodes
        .iter()
        .map(|node| Place { width: width(node).max(84.0) + 28.0, ..Place::default() })
        .collect();
    let mut ends: Vec<_> = stats.ends().into_iter().enumerate().collect();
    ends.sort_by_key(|(_, (_, to))| *to);
    ends.iter()
        .for_each(|&(_, (from, to))| places[to].column = places[to].column.max(places[from].column + 1));
    let mut paths = vec![Vec::new(); ends.len()];
    for (edge, (from, to)) in ends {
        let (path, crossed) = (&mut paths[edge], places[from].column + 1..places[to].column);
        path.push(from);
        for column in crossed.take(MOST_WAYPOINTS.saturating_sub(places.len())) {
            places.push(Place {
                column,
                before: path.last().copied().into_iter().collect(),
                ..Place::default()
            });
            path.push(places.len() - 1);
        }
        places[to].before.extend(path.last());
        path.push(to);
    }
    let mut columns = vec![Vec::new(); places.iter().map(|place| place.column + 1).max().unwrap_or(0)];
    places.iter().enumerate().for_each(|(position, place)| columns[place.column].push(position));
    let (mut x, rows) = (MARGIN, columns.iter().map(Vec::len).max().unwrap_or(0) as f64);
    for mut column in columns {
        let middle = |position: &usize| {
            let before = &places[*position].before;
            before.iter().map(|earlier| places[*earlier].y).sum::<f64>() / before.len().max(1) as f64
        };
        column.sort_by(|first, second| middle(first).total_cmp(&middle(second)));
        let width = column.iter().map(|position| places[*position].width).fold(0.0, f64::max);
        let top = (rows - column.len() as f64 + 1.0) * ROW / 2.0;
        for (row, position) in column.into_iter().enumerate() {
            let place = &mut places[position];
            (place.x, place.y, place.width) = (x, top + row as f64 * ROW, width);
        }
        x += width + GAP;
    }
    (places, paths, [(x - GAP + MARGIN).max(1.0), (rows * ROW).max(1.0)])
}

fn draw_edge(out: &mut String, edge: &EdgeStats, path: &[&Place], has_run: bool) {
    let colour = if edge.pressure >= 0.5 { RED } else { GREY };
    let mut line = format!("M{} {}", path[0].x + path[0].width, path[0].y);
    for (nth, [from, to]) in path.array_windows().enumerate() {
        let bend = (from.x + from.width + to.x) / 2.0;
        let end = if nth + 2 == path.len() { to.x - 7.0 } else { to.x };
        _ = write!(line, "H{}C{bend} {} {bend} {} {end} {}", from.x + from.width, from.y, to.y, to.y);
    }
    let (dashes, last) = (if edge.drops { "5 4" } else { "none" }, path[path.len() - 1]);
    _ = write!(
        out,
        "<g class=\"edge\"><path d=\"{line}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{:.1}\" \
         stroke-dasharray=\"{dashes}\"/><path d=\"M{} {}l-9 -5v10z\" fill=\"{colour}\"/>",
        1.5 + 2.0 * edge.pressure,
        last.x,
        last.y
    );
    let dropped =
        Some(edge.flow.dropped).filter(|count| *count > 0).map(|count| format!("{} dropped", grouped(count)));
    let counts = format!("{} · {}/{}", grouped(edge.flow.elements), edge.flow.buffered, edge.buffer);
    let lines =
        edge.branch.as_deref().map(shortened).into_iter().chain(has_run.then_some(counts)).chain(dropped);
    let lines: Vec<_> = lines.collect();
    let (x, y) = (path[0].x + path[0].width + GAP / 2.0, (path[0].y + path[1].y) / 2.0);
    for (nth, label) in lines.iter().enumerate() {
        // One line stands above a level edge, and any others below it.
        let y = y + if nth == 0 { -7.0 } else { 2.0 + 13.0 * nth as f64 };
        _ = write!(
            out,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"11\" fill=\"{colour}\" stroke=\"#fff\" stroke-width=\"4\" \
             paint-order=\"stroke\">{}</text>",
            text(label)
        );
    }
    *out += "</g>";
}

fn draw_node(out: &mut String, node: &NodeStats, &Place { x, y, width, .. }: &Place, is_bottleneck: bool) {
    let (class, remark, stroke, fill) = match node.state {
        NodeState::Failed => ("node failed", "failed", RED, "#ffebe9"),
        _ if is_bottleneck => ("node bottleneck", "bottleneck", RED, "#fff1e5"),
        NodeState::Waiting | NodeState::Running => ("node", node.kind, "#0969da", "#f1f8ff"),
        ended => ("node", ended.name(), GREY, "#f6f8fa"),
    };
    let radius = if matches!(node.kind, "source" | "sink") { BOX_HEIGHT / 2.0 } else { 6.0 };
    let (middle, top) = (x + width / 2.0, y - BOX_HEIGHT / 2.0);
    _ = write!(
        out,
        "<g class=\"{class}\"><title>{}</title><rect x=\"{x}\" y=\"{top}\" width=\"{width}\" height=\"{BOX_HEIGHT}\" \
         rx=\"{radius}\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{}\"/><text x=\"{middle}\" y=\"{}\" \
         font-size=\"14\" fill=\"#1f2328\">{}</text><text x=\"{middle}\" y=\"{}\" font-size=\"11\" \
         fill=\"{stroke}\">{remark}</text></g>",
        text(&node.name),
        if is_bottleneck { 3 } else { 1 },
        y - 2.0,
        text(&shortened(&node.name)),
        y + 14.0,
    );
}

impl GraphStats {
    /// The graph as an SVG picture. Once it has run, each edge shows its elements and how full it is.
    pub fn to_svg(&self) -> String {
        let (places, paths, [width, height]) = lay_out(self);
        let mut out = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 \
             {width:.0} {height:.0}\" font-family=\"sans-serif\" text-anchor=\"middle\"><rect width=\"100%\" \
             height=\"100%\" fill=\"#fff\"/>"
        );
        for (edge, path) in self.edges.iter().zip(paths) {
            let path: Vec<_> = path.into_iter().map(|position| &places[position]).collect();
            draw_edge(&mut out, edge, &path, self.state != NodeState::Waiting);
        }
        for (node, place) in self.nodes.iter().zip(&places) {
            draw_node(&mut out, node, place, self.bottleneck.as_ref() == Some(&node.name));
        }
        out + "</svg>"
    }
}
