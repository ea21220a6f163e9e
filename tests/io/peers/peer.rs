//! The site that test_peers.py describes.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crossflux::Error;
use crossflux::io::{
    Bytes, ClientOptions, Connection, Cors, Event, Files, HttpClient, HttpServer, HttpStatusError, Json,
    ListenOptions, Request, Response, TcpClient, TcpServer,
};
use crossflux::prelude::*;

static MADE: AtomicU64 = AtomicU64::new(0);
static CANCELS: AtomicU64 = AtomicU64::new(0);

fn count(counter: &AtomicU64) {
    counter.fetch_add(1, Relaxed);
}

fn explain(error: Error) -> Mono<String> {
    let Some(HttpStatusError { response }) = error.downcast_ref() else {
        return Mono::just(format!("error {error}")).boxed();
    };
    let status = response.status();
    response.text().map(move |text| format!("status {status} {text}")).boxed()
}

fn dial(connection: Connection) -> Flux<String> {
    connection
        .send(Flux::just(["pi", "ng\n"]))
        .then_empty(connection.close_outbound())
        .then_many(connection.lines())
}

fn given(request: &Request, name: &str) -> String {
    request.query(name).unwrap()
}

fn main() -> Result<(), Error> {
    let [cert, key, ca] = [1, 2, 3].map(|index| std::env::args().nth(index).map(Into::into));
    let client = HttpClient::new_with(ClientOptions { ca, ..Default::default() })?;
    let [fetching, relaying] = [client.clone(), client.clone()];
    let later = || Response::new(Bytes::from(&b"made"[..])).with_status(201).with_header("x-made", "later");
    let site = HttpServer::new()
        .cors(Cors::new(["https://app.example"]))
        .filter(|it, next| {
            next.run(it.clone()).map(move |response| response.with_header("x-seen", it.path()))
        })
        .get("/users/{id}", |it| {
            [it.method(), it.param("id"), &given(&it, "q"), it.header("X-Name").unwrap()].join(" ")
        })
        .post("/echo", |it| it.body())
        .post("/text", |it| it.text())
        .post("/json", |it| {
            it.json::<(u8, String, Option<bool>)>().map(|got| Json(BTreeMap::from([("got", got)])))
        })
        .get("/later", move |_| Mono::delay(Duration::ZERO).map(move |_| later()))
        .get("/nothing", |_| Mono::<String>::empty())
        .get("/fail", |_| -> String { panic!("secret") })
        .get("/broken", |_| Flux::just(["start"]).concat_with(Flux::error(Error::new("midway"))))
        .get("/endless", |_| {
            let chunks = Flux::from_iter(std::iter::repeat("x".repeat(10_000)));
            chunks.do_on_next(|_| count(&MADE)).do_on_cancel(|| count(&CANCELS))
        })
        .get("/never", |_| Mono::<()>::never().do_on_cancel(|| count(&CANCELS)))
        .get("/counts", |_| format!("{MADE:?} {CANCELS:?}"))
        .get("/events", |it| {
            let first = Event { event: it.query("type"), id: Some("1".into()), ..Event::new("one\ntwo") };
            Response::sse(Flux::just([first, Event::new("three")]))
        })
        .get("/header", |it| Response::new("").with_header("x-value", &given(&it, "value")))
        .get("/fetch", move |it| {
            fetching.get(given(&it, "url")).flat_map(|response| response.text()).on_error_resume(explain)
        })
        .post("/relay", move |it| relaying.post(given(&it, "url"), it.body()).map(|response| response.body()))
        .get("/listen", move |it| {
            client
                .sse(given(&it, "url"))
                .map(|one| format!("{} {} {}|", one.event.unwrap(), one.id.unwrap(), one.data))
        })
        .get("/lines", |it| Files::lines(given(&it, "path")).map(|line| line + "|").on_error_resume(explain))
        .post("/save", |it| Files::write(given(&it, "path"), it.body()).map(|size| size.to_string()))
        .get("/dial", |it| {
            TcpClient::connect("localhost", given(&it, "port").parse().unwrap()).flat_map_many(dial)
        });
    let servers = [
        site.listen(ListenOptions { max_body_size: 100_000, ..Default::default() })?,
        site.listen(ListenOptions { cert, key, ..Default::default() })?,
        TcpServer::listen(|connection| connection.send(connection.inbound()), 0)?,
    ];
    println!("{} {} {}", servers[0].port(), servers[1].port(), servers[2].port());
    let input = Files::stdin_lines().do_on_next(|line| println!("{line}"));
    input.then_many(Flux::just(servers)).flat_map(|server| server.close()).then().block().map(drop)
}
