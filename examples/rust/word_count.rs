//! Streams a text file through a word count, for a subscriber that takes 64 words at a time.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::exit;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crossflux::prelude::*;

const STEP: u64 = 64;

/// What `wc -w` takes for a space in a UTF-8 locale.
fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{2060}' | '\u{3000}')
}

#[derive(Default)]
struct Tally {
    path: String,
    lines: Arc<AtomicUsize>,
    words: u64,
    /// How often each word came, and where it first did.
    counts: HashMap<String, (u64, u64)>,
    subscription: Option<Subscription>,
}

impl Subscriber<String> for Tally {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.subscription.insert(subscription).request(STEP);
    }

    fn on_next(&mut self, word: String) {
        self.counts.entry(word).or_insert((0, self.words)).0 += 1;
        self.words += 1;
        if let Some(subscription) = self.subscription.as_ref().filter(|_| self.words.is_multiple_of(STEP)) {
            subscription.request(STEP);
        }
    }

    fn on_error(&mut self, error: crossflux::Error) {
        eprintln!("rust: cannot read {} as UTF-8 text: {error}", self.path);
        exit(1);
    }

    fn on_complete(&mut self) {
        let mut common: Vec<_> = self.counts.iter().collect();
        common.sort_by_key(|(_, (count, first))| (std::cmp::Reverse(count), first));
        let common: String =
            common.iter().take(5).map(|(word, (count, _))| format!(" {word} ({count})")).collect();
        println!("rust: {} lines, {} words\nmost common:{common}", self.lines.load(Relaxed), self.words);
    }
}

fn main() {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: word-count FILE");
        exit(2);
    };
    let tally = Tally { path: path.clone(), ..Tally::default() };
    let lines = tally.lines.clone();
    let open = move || {
        let mut reader = BufReader::new(File::open(&path)?);
        let mark = if reader.fill_buf()?.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        reader.consume(mark);
        Ok(reader.lines())
    };
    Flux::from_iter_with(open)
        // A carriage return by itself ends a line too.
        .do_on_next(move |line| _ = lines.fetch_add(line.split_terminator('\r').count().max(1), Relaxed))
        .flat_map(|line| {
            Flux::from_iter(
                line.split(is_space).filter(|word| !word.is_empty()).map(String::from).collect::<Vec<_>>(),
            )
        })
        .subscribe_with(tally);
}
