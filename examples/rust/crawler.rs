//! Crawls a flaky server of its own into a file, under tokio, with a rate limit, bounded concurrency, timeouts,
//! retries and batches.

use std::collections::HashSet;
use std::io;
use std::net::SocketAddr;
use std::process::exit;
use std::time::Duration;

use crossflux::Error;
use crossflux::prelude::*;
use tokio::fs::{File, OpenOptions};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

const PAGES: usize = 20;
const CONCURRENCY: usize = 4;
const BATCH: usize = 8;

/// Sends a page's number, and reads a status and a body.
async fn get(site: SocketAddr, page: i64) -> Result<Option<String>, Error> {
    let mut socket = TcpStream::connect(site).await?;
    socket.write_all(format!("{page}\n").as_bytes()).await?;
    let mut response = String::new();
    socket.read_to_string(&mut response).await?;
    match response.split_once(' ') {
        Some(("200", body)) => Ok(Some(body.to_owned())),
        Some(("404", _)) => {
            println!("page {page} is missing");
            Ok(None)
        }
        _ => Err(Error::new(format!("page {page} gave {response:?}"))),
    }
}

fn fetch(site: SocketAddr, page: i64) -> Mono<String> {
    // Each retry makes a new future. The timeout drops the old one, which closes its socket.
    Mono::from_async(move || get(site, page))
        .timeout(Duration::from_secs(1))
        .retry_when(Retry::backoff(3, Duration::from_millis(50)))
        .map_not_null(|body| body)
        .boxed()
}

async fn save(path: String, batch: Vec<String>) -> Result<usize, Error> {
    let mut file = OpenOptions::new().append(true).open(path).await?;
    file.write_all(batch.concat().as_bytes()).await?;
    file.flush().await?;
    Ok(batch.len())
}

#[tokio::main]
async fn main() -> Result<(), Error> {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: crawler FILE");
        exit(2);
    };
    File::create(&path).await?;
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let site = listener.local_addr()?;
    tokio::spawn(serve(listener));

    let batches = Flux::range(1, PAGES)
        .throttle(5, Duration::from_millis(250))
        .flat_map_with(move |page| fetch(site, page), CONCURRENCY, 1)
        .buffer(BATCH)
        .concat_map_async(move |batch| save(path.clone(), batch))
        .collect_list()
        .await?
        .unwrap_or_default();
    println!("saved {} of {PAGES} pages in {} batches", batches.iter().sum::<usize>(), batches.len());
    Ok(())
}

/// Page 13 is missing. The first time, every fifth page fails and page 7 gets no answer.
async fn serve(listener: TcpListener) -> io::Result<()> {
    let mut seen = HashSet::new();
    let mut unanswered = Vec::new();
    loop {
        let mut socket = BufReader::new(listener.accept().await?.0);
        let mut request = String::new();
        _ = socket.read_line(&mut request).await;
        let Ok(page) = request.trim().parse::<u32>() else { continue };
        let response = match (page, seen.insert(page)) {
            (7, true) => {
                unanswered.push(socket);
                continue;
            }
            (13, _) => "404 not found\n".to_owned(),
            (_, true) if page.is_multiple_of(5) => "503 try again\n".to_owned(),
            _ => format!("200 page {page}\n"),
        };
        // A client that has hung up is no reason to stop serving.
        _ = socket.write_all(response.as_bytes()).await;
    }
}
