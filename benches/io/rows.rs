//! Rust's side of run_io.py.

// They share a program, since each takes long to link.
#[path = "../feeds/rows.rs"]
mod feeds;

use std::convert::Infallible;
use std::fs::File;
use std::future::ready;
use std::io::{BufRead, BufReader};
use std::sync::Mutex;
use std::time::Instant;

use crossflux::Error;
use crossflux::io::{Bytes, Files, HttpServer, Response};
use crossflux::prelude::*;
use futures::{StreamExt, stream};
use http_body_util::{Either, Full, StreamBody};
use hyper::body::{Frame, Incoming};
use hyper::server::conn::http1;
use tokio::io::AsyncBufReadExt;
use tokio::sync::mpsc;

async fn count_errors(library: &str, path: &str) -> Result<u64, Error> {
    Ok(match library {
        "crossflux" => Files::lines(path).filter(|line| line.contains("ERROR")).count().await?.unwrap_or(0),
        "futures" => {
            let lines = stream::iter(BufReader::new(File::open(path)?).lines());
            lines.filter(|line| ready(line.as_ref().is_ok_and(|line| line.contains("ERROR")))).count().await
                as u64
        }
        _ => {
            let file = tokio::io::BufReader::with_capacity(1 << 16, tokio::fs::File::open(path).await?);
            let (mut lines, mut count) = (file.lines(), 0);
            while let Some(line) = lines.next_line().await? {
                count += u64::from(line.contains("ERROR"));
            }
            count
        }
    })
}

async fn ours(clients: usize, events: usize) -> Result<(), Error> {
    let waiting = Mutex::new(Vec::new());
    let shared = move |_| {
        let mut waiting = waiting.lock().unwrap();
        if waiting.is_empty() {
            *waiting =
                vec![
                    Flux::range(0, events).map(|n| format!("event {n}")).publish().auto_connect(clients);
                    clients
                ];
        }
        Response::sse(waiting.pop().unwrap())
    };
    let server = HttpServer::new().get("/", |_| "hello").get("/events", shared).listen(0)?;
    println!("{}", server.port());
    server.closed().await.map(drop)
}

async fn broadcast(audience: Vec<mpsc::Sender<Bytes>>, events: usize) {
    for event in (0..events).map(|n| Bytes::from(format!("data: event {n}\n\n"))) {
        for client in &audience {
            _ = client.send(event.clone()).await;
        }
    }
}

async fn theirs(clients: usize, events: usize) -> Result<(), Error> {
    static AUDIENCE: Mutex<Vec<mpsc::Sender<Bytes>>> = Mutex::new(Vec::new());
    let answer = move |request: hyper::Request<Incoming>| {
        let typed = |name| hyper::Response::builder().header("content-type", name);
        if request.uri().path() == "/" {
            return ready(typed("text/plain").body(Either::Left(Full::new(Bytes::from("hello")))));
        }
        let ((sender, mut receiver), mut audience) = (mpsc::channel(256), AUDIENCE.lock().unwrap());
        audience.push(sender);
        if audience.len() == clients {
            tokio::spawn(broadcast(std::mem::take(&mut audience), events));
        }
        let frames = stream::poll_fn(move |cx| receiver.poll_recv(cx))
            .map(|event| Ok::<_, Infallible>(Frame::data(event)));
        ready(typed("text/event-stream").body(Either::Right(StreamBody::new(frames))))
    };
    let socket = tokio::net::TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(4096)?;
    println!("{}", listener.local_addr()?.port());
    loop {
        let wire = listener.accept().await?.0;
        wire.set_nodelay(true)?;
        tokio::spawn(
            http1::Builder::new()
                .serve_connection(hyper_util::rt::TokioIo::new(wire), hyper::service::service_fn(answer)),
        );
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Error> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [row, library, role, store, count] if row == "feed" => std::thread::scope(|scope| {
            scope.spawn(|| feeds::run(library, role, store, count)).join().expect("no panic")
        }),
        [_, library, clients, events] if library == "crossflux" => {
            ours(clients.parse()?, events.parse()?).await
        }
        [_, _, clients, events] => theirs(clients.parse()?, events.parse()?).await,
        _ => {
            for _ in 0..4 {
                let start = Instant::now();
                println!(
                    "{} {}",
                    count_errors(&arguments[1], &arguments[2]).await?,
                    start.elapsed().as_secs_f64()
                );
            }
            Ok(())
        }
    }
}
