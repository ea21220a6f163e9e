//! Retries that are made from settings.

use std::sync::Arc;
use std::time::Duration;

use super::{Retry, RetrySignal};
use crate::{Error, Flux, Mono, Problem, ProblemKind, Publisher};

/// No pause is longer, so that the clock cannot overflow. It is about 32 years.
const LONGEST: Duration = Duration::from_secs(1_000_000_000);

type Callback<A, R> = Arc<dyn Fn(&A) -> R + Send + Sync>;

/// The settings of a [`Retry`]. Once its retries are used up, the stream fails with a [`Problem`] of kind `Exhausted`,
/// to which the last failure is [attached](Error::suppressed).
#[derive(Clone)]
#[must_use = "a policy does nothing until it is given to retry_when"]
pub struct RetrySpec {
    max_attempts: u64,
    transient_errors: bool,
    min_backoff: Option<Duration>,
    max_backoff: Duration,
    multiplier: f64,
    jitter: f64,
    filter: Option<Callback<Error, bool>>,
    before: Vec<Callback<RetrySignal, Flux<()>>>,
    after: Vec<Callback<RetrySignal, Flux<()>>>,
    exhausted: Option<Callback<RetrySignal, Error>>,
}

impl Retry {
    /// Retries at once, up to `max_attempts` times.
    pub fn max(max_attempts: u64) -> RetrySpec {
        RetrySpec {
            max_attempts,
            transient_errors: false,
            min_backoff: None,
            max_backoff: LONGEST,
            multiplier: 2.0,
            jitter: 0.5,
            filter: None,
            before: Vec::new(),
            after: Vec::new(),
            exhausted: None,
        }
    }

    /// Retries at once, up to `max_attempts` times since the last element.
    pub fn max_in_a_row(max_attempts: u64) -> RetrySpec {
        Self::max(max_attempts).transient_errors(true)
    }

    /// Retries at once, for ever.
    pub fn indefinitely() -> RetrySpec {
        Self::max(u64::MAX)
    }

    /// Retries up to `max_attempts` times, after a pause that starts at `min_backoff` and doubles, give or take half.
    pub fn backoff(max_attempts: u64, min_backoff: Duration) -> RetrySpec {
        Self::max(max_attempts).min_backoff(min_backoff)
    }

    /// Retries up to `max_attempts` times, each after exactly `delay`.
    pub fn fixed_delay(max_attempts: u64, delay: Duration) -> RetrySpec {
        Self::backoff(max_attempts, delay).max_backoff(delay).jitter(0.0)
    }
}

impl RetrySpec {
    /// Sets how often it retries.
    pub fn max_attempts(self, max_attempts: u64) -> Self {
        Self { max_attempts, ..self }
    }

    /// Sets the first pause, below which jitter takes none. Without one, it does not pause.
    pub fn min_backoff(self, min_backoff: Duration) -> Self {
        Self { min_backoff: Some(min_backoff), ..self }
    }

    /// Sets the longest pause.
    pub fn max_backoff(self, max_backoff: Duration) -> Self {
        Self { max_backoff: max_backoff.min(LONGEST), ..self }
    }

    /// Sets the factor by which each pause is longer than the one before.
    ///
    /// # Panics
    /// If it is less than 1.
    #[track_caller]
    pub fn multiplier(self, multiplier: f64) -> Self {
        assert!(multiplier >= 1.0, "Retry: multiplier must be at least 1");
        Self { multiplier, ..self }
    }

    /// Sets the fraction of a pause by which it is made shorter or longer at random.
    ///
    /// # Panics
    /// If it is not between 0 and 1.
    #[track_caller]
    pub fn jitter(self, jitter: f64) -> Self {
        assert!((0.0..=1.0).contains(&jitter), "Retry: jitter must be between 0 and 1");
        Self { jitter, ..self }
    }

    /// Sets whether an element resets the count of retries, and with it the pause.
    pub fn transient_errors(self, transient_errors: bool) -> Self {
        Self { transient_errors, ..self }
    }

    /// Retries only the errors that `filter` accepts, in place of any earlier filter. The others pass through.
    pub fn filter(self, filter: impl Fn(&Error) -> bool + Send + Sync + 'static) -> Self {
        Self { filter: Some(Arc::new(filter)), ..self }
    }

    /// Calls `action` for each retry, before its pause.
    pub fn do_before_retry(self, action: impl Fn(&RetrySignal) + Send + Sync + 'static) -> Self {
        self.do_before_retry_async(at_once(action))
    }

    /// Calls `action` for each retry, after its pause.
    pub fn do_after_retry(self, action: impl Fn(&RetrySignal) + Send + Sync + 'static) -> Self {
        self.do_after_retry_async(at_once(action))
    }

    /// Before each retry's pause, waits for the publisher that `action` returns. Its error fails the stream.
    pub fn do_before_retry_async<P: Publisher>(
        mut self,
        action: impl Fn(&RetrySignal) -> P + Send + Sync + 'static,
    ) -> Self {
        self.before.push(Arc::new(move |signal| action(signal).into_flux().then().flux()));
        self
    }

    /// After each retry's pause, waits for the publisher that `action` returns. Its error fails the stream.
    pub fn do_after_retry_async<P: Publisher>(
        mut self,
        action: impl Fn(&RetrySignal) -> P + Send + Sync + 'static,
    ) -> Self {
        self.after.push(Arc::new(move |signal| action(signal).into_flux().then().flux()));
        self
    }

    /// Fails with what `error` returns for the last failure, once the retries are used up.
    pub fn on_retry_exhausted<E: Into<Error>>(
        self,
        error: impl Fn(&RetrySignal) -> E + Send + Sync + 'static,
    ) -> Self {
        Self { exhausted: Some(Arc::new(move |signal| error(signal).into())), ..self }
    }

    /// Emits when it is time to retry, or fails.
    fn answer(&self, signal: RetrySignal) -> Flux<()> {
        let attempt =
            if self.transient_errors { signal.total_retries_in_a_row } else { signal.total_retries };
        if self.filter.as_ref().is_some_and(|filter| !filter(&signal.failure)) {
            return Flux::error(signal.failure);
        }
        if attempt >= self.max_attempts {
            return Flux::error(match &self.exhausted {
                Some(exhausted) => exhausted(&signal),
                None => exhausted(attempt, &signal.failure),
            });
        }
        let then = |earlier: Flux<()>, action: &Callback<RetrySignal, Flux<()>>| {
            let (action, signal) = (action.clone(), signal.clone());
            earlier.then_many(Flux::defer(move || action(&signal)))
        };
        let mut waited = self.before.iter().fold(Flux::empty(), then);
        if let Some(least) = self.min_backoff {
            waited = waited.then_many(Mono::delay(self.pause(least, attempt)).map(drop));
        }
        self.after.iter().fold(waited, then).then_many(Mono::just(()))
    }

    fn pause(&self, least: Duration, attempt: u64) -> Duration {
        let (least, most) = (least.as_nanos() as f64, self.max_backoff.as_nanos() as f64);
        let growth = self.multiplier.powf(attempt as f64).min(f64::MAX);
        let middle = (least * growth).min(most);
        let spread = middle * self.jitter;
        let (shortest, longest) = ((middle - spread).max(least).min(middle), (middle + spread).min(most));
        Duration::from_nanos(fastrand::u64(shortest as u64..=longest as u64))
    }
}

fn at_once(
    action: impl Fn(&RetrySignal) + Send + Sync + 'static,
) -> impl Fn(&RetrySignal) -> Flux<()> + Send + Sync + 'static {
    move |signal| {
        action(signal);
        Flux::empty()
    }
}

fn exhausted(retries: u64, failure: &Error) -> Error {
    let message = format!("retry_when: gave up after {retries} retries. The last failure was: {failure}");
    let error = Error::from(Problem::new(ProblemKind::Exhausted, message));
    error.suppress(failure);
    error
}

impl From<RetrySpec> for Retry {
    fn from(spec: RetrySpec) -> Self {
        let spec = Arc::new(spec);
        Self(super::tapping(move |signals: Flux<RetrySignal>| {
            let spec = spec.clone();
            signals.concat_map(move |signal| spec.answer(signal))
        }))
    }
}
