use std::time::{Duration, Instant};

/// Counts are this much behind at most, unless elements slow down in the middle of a stride.
const BRISK: Duration = Duration::from_millis(1);
const GROWTH: u64 = 8;
const LONGEST: u64 = 1 << 15;

/// How many elements a gate that counts them lets through before it looks: many while they come briskly, and else one.
#[derive(Default)]
pub struct Stride {
    length: u64,
    end: u64,
    since: Option<Instant>,
}

impl Stride {
    /// Takes how many elements have passed in all.
    pub fn note(&mut self, seen: u64) {
        if seen >= self.end {
            let now = Instant::now();
            let is_brisk = self.since.replace(now).is_some_and(|since| now - since < BRISK);
            self.length =
                if is_brisk { (self.length * GROWTH).min(LONGEST) } else { (self.length / GROWTH).max(1) };
            self.end = seen + self.length;
        }
    }

    pub fn left(&self, seen: u64) -> u64 {
        self.end.saturating_sub(seen).max(1)
    }
}
