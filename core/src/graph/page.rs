//! The live page, and the endpoint for Prometheus. The page fetches its own body anew, twice a second.

use std::fmt::Write;

use super::picture::{grouped, text};
use super::{Flow, Metrics, Snapshot};
use crate::engine::is_unbounded;
use crate::io::{HttpServer, Response};
use crate::reactor::Runtime;

const POLICY: &str =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:";
const FLOW: [&str; 5] = ["elements", "demand", "buffered", "dropped", "backpressured"];

fn table(out: &mut String, heads: &[&str], rows: impl Iterator<Item = Vec<String>>) {
    let row =
        |cells: Vec<String>| cells.iter().map(|cell| format!("<td>{}</td>", text(cell))).collect::<String>();
    let rows: String = rows.map(|cells| format!("<tr>{}</tr>", row(cells))).collect();
    if !rows.is_empty() {
        _ = write!(out, "<table><tr><th>{}</th></tr>{rows}</table>", heads.join("</th><th>"));
    }
}

fn cells(first: String, flow: Flow) -> Vec<String> {
    let demand = if is_unbounded(flow.demand) { "unbounded".into() } else { grouped(flow.demand) };
    let time = format!("{:.1} s", flow.backpressured.as_secs_f64());
    vec![first, grouped(flow.elements), demand, grouped(flow.buffered), grouped(flow.dropped), time]
}

fn body(now: &Snapshot) -> String {
    let mut out = String::new();
    for graph in &now.graphs {
        let (name, state, picture) = (text(&graph.name), graph.state.name(), graph.to_svg());
        _ = write!(out, "<h2>{name} <small>{state}</small></h2><figure>{picture}</figure>");
        let rows = graph.edges.iter().map(|edge| {
            cells(format!("{} → {}", edge.branch.as_ref().unwrap_or(&edge.from), edge.to), edge.flow)
        });
        table(&mut out, &[&["edge"][..], &FLOW].concat(), rows);
    }
    if now.graphs.is_empty() && now.streams.is_empty() {
        out += "<p>No graph has been run yet, and no stream has <code>metrics()</code>.</p>";
    }
    table(
        &mut out,
        &[&["stream"][..], &FLOW].concat(),
        now.streams.iter().map(|it| cells(it.name.clone(), it.flow)),
    );
    let rows = now.schedulers.iter().map(|one| {
        let lag = format!("{:.1} ms", one.lag.as_secs_f64() * 1e3);
        vec![one.name.clone(), one.threads.to_string(), grouped(one.queued as u64), lag]
    });
    table(&mut out, &["loop or pool", "threads", "queued", "lag"], rows);
    out
}

fn reply(kind: &str, content: String) -> Response {
    Response::new(content)
        .with_header("content-type", &format!("{kind}; charset=utf-8"))
        .with_header("cache-control", "no-store")
        .with_header("content-security-policy", POLICY)
}

impl Metrics {
    /// The routes, with the schedulers of a host.
    #[doc(hidden)]
    pub fn site(runtime: &'static Runtime) -> HttpServer {
        let live = move || body(&Snapshot::of(runtime));
        HttpServer::new()
            .get("/", move |_| reply("text/html", include_str!("page/index.html").replace("{live}", &live())))
            .get("/live", move |_| reply("text/html", live()))
            .get("/page.css", |_| reply("text/css", include_str!("page/page.css").into()))
            .get("/page.js", |_| reply("text/javascript", include_str!("page/page.js").into()))
            .get("/metrics", move |_| {
                reply("text/plain; version=0.0.4", Snapshot::of(runtime).to_prometheus())
            })
    }
}
