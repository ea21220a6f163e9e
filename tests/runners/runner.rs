//! Runs the scenarios on standard input through Rust's public API. ../README.md has the format.

mod hot;

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fmt, io};

use crossflux::prelude::*;
use crossflux::testing::VirtualClock;
use crossflux::{Error, Panic, Problem};

struct Term(char, i64, String, Vec<Term>);

type Scope = [Option<Arc<Value>>; 4];

#[derive(Clone)]
enum Value {
    Null,
    Int(i64),
    Text(String),
    List(Vec<Value>),
    Error(Error),
    Endless,
    Lambda(&'static [Term], Scope),
    Flux(Flux<Value>),
    Mono(Mono<Value>),
    /// A sink, a scheduler or anything else that only `hot` knows.
    Other(Arc<dyn std::any::Any + Send + Sync>),
}

thread_local! {
    static CLOCK: RefCell<Rc<VirtualClock>> = RefCell::default();
    static RECUR: Cell<Option<&'static Term>> = const { Cell::new(None) };
    static MADE: RefCell<Vec<Error>> = RefCell::default();
}

fn read(lines: &mut impl Iterator<Item = String>) -> Option<Term> {
    let line = lines.next()?;
    let [kind, number, name] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
    let number = number.parse().ok()?;
    let items = (0..if kind == "c" { number } else { 0 }).filter_map(|_| read(lines)).collect();
    Some(Term(kind.parse().ok()?, number, name.to_owned(), items))
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
            Self::List(items) => write!(f, "{items:?}"),
            Self::Error(error) => {
                // Where a callback cannot return an error, it panics with the message.
                let ours =
                    error.is::<Panic>() || MADE.with_borrow(|made| made.iter().any(|own| own.is_same(error)));
                match error.downcast_ref::<Problem>() {
                    _ if ours => f.write_str(error.to_string().trim_start_matches("panicked: "))?,
                    problem => f.write_str(
                        &format!("{:?}", problem.unwrap().kind).to_lowercase().replace("rejected", "state"),
                    )?,
                }
                error.suppressed().into_iter().try_for_each(|other| write!(f, " + {:?}", Self::Error(other)))
            }
            _ => f.write_str("null"),
        }
    }
}

fn trace(event: fmt::Arguments) {
    println!("|{} {event}", CLOCK.with_borrow(|clock| clock.now().as_secs()));
}

fn error(message: &Value) -> Error {
    let error = Error::new(format!("{message:?}"));
    MADE.with_borrow_mut(|made| made.push(error.clone()));
    error
}

impl Value {
    fn int(&self) -> i64 {
        if let Self::Int(number) = self { *number } else { panic!("{self:?} is no number") }
    }

    fn time(&self) -> Duration {
        Duration::from_secs(self.int().unsigned_abs())
    }

    fn flux(self) -> Flux<Value> {
        match self {
            Self::Flux(flux) => flux,
            Self::Other(_) => hot::flux_of(&self),
            other => other.mono().flux(),
        }
    }

    fn mono(self) -> Mono<Value> {
        if let Self::Mono(mono) = self { mono } else { panic!("{self:?} is no Mono") }
    }

    fn call(&self, first: Value, second: Value) -> Result<Value, Error> {
        let Self::Lambda([one, two, body], scope) = self else { panic!("{self:?} is no function") };
        let mut scope = scope.clone();
        (scope[one.1 as usize], scope[two.1 as usize]) = (Some(first.into()), Some(second.into()));
        evaluate(body, &scope)
    }

    fn must2(&self, first: Value, second: Value) -> Value {
        self.call(first, second).unwrap_or_else(|error| panic::resume_unwind(Box::new(error.to_string())))
    }

    fn must(&self, value: Value) -> Value {
        self.must2(value, Self::Null)
    }

    fn test(self) -> impl Fn(&Error) -> bool {
        move |error| self.must(Self::Error(error.clone())).int() != 0
    }
}

fn evaluate(Term(kind, number, name, items): &'static Term, scope: &Scope) -> Result<Value, Error> {
    use Value::{Int, List, Null, Text};
    match (kind, name.as_str()) {
        ('i', _) => return Ok(Int(*number)),
        ('s', _) => return Ok(Text(name.clone())),
        ('v', _) => return Ok(scope[*number as usize].as_deref().unwrap().clone()),
        (_, "if") => {
            return evaluate(&items[if evaluate(&items[0], scope)?.int() != 0 { 1 } else { 2 }], scope);
        }
        (_, "lambda") => return Ok(Value::Lambda(items, scope.clone())),
        _ => {}
    }
    let given = items.iter().map(|item| evaluate(item, scope)).collect::<Result<Vec<_>, _>>()?;
    Ok(match (name.as_str(), &given[..]) {
        ("add", [a, b]) => Int(a.int() + b.int()),
        ("mul", [a, b]) => Int(a.int() * b.int()),
        ("mod", [a, b]) => Int(a.int() % b.int()),
        ("pow", [a, b]) => Int(a.int().pow(b.int() as u32)),
        ("eq", [a, b]) => Int((format!("{a:?}") == format!("{b:?}")).into()),
        ("lt", [a, b]) => Int((a.int() < b.int()).into()),
        ("list", _) => List(given),
        ("upper", [Text(text)]) => Text(text.to_uppercase()),
        ("letters", [Text(text)]) => List(text.chars().map(|letter| Text(letter.into())).collect()),
        ("null", _) => Null,
        ("seconds", [count]) => count.clone(),
        ("endless", _) => Value::Endless,
        ("record", [.., last]) => {
            trace(format_args!(
                "{}",
                given.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" ")
            ));
            last.clone()
        }
        ("error", [message]) => Value::Error(error(message)),
        ("throw", [message]) => return Err(error(message)),
        ("repeat", [count, first, step]) => (0..count.int()).fold(first.clone(), |value, _| step.must(value)),
        ("recur", [value]) => evaluate(RECUR.get().unwrap(), &Scope::default())?.call(value.clone(), Null)?,
        ("last", [.., last]) => last.clone(),
        _ => hot::operate(name, &given).unwrap_or_else(|| operate(name, given)),
    })
}

/// The operators that `Flux` and `Mono` share. `$same` turns a value into a stream of the same kind.
macro_rules! shared {
    ($kind:ident, $same:ident, $name:expr, $count:expr, $a:ident, $b:ident, $c:ident) => {{
        use Value::{Int, List, Null};
        let skipper = |f: Value| {
            move |e: &Error, x: Option<&dyn std::any::Any>| {
                f.must2(Value::Error(e.clone()), x.and_then(|x| x.downcast_ref().cloned()).unwrap_or(Null));
            }
        };
        Value::$kind(match ($name, $count) {
            ("empty", _) => $kind::empty(),
            ("never", _) => $kind::never(),
            ("error", _) => {
                if let Value::Error(error) = $a {
                    $kind::error(error)
                } else {
                    unreachable!()
                }
            }
            ("defer", _) => $kind::defer(move || $a.must(Null).$same()),
            ("map", _) => $a.$same().try_map(move |x| $b.call(x.clone(), Null)).boxed(),
            ("filter", _) => $a.$same().try_filter(move |x| Ok($b.call(x.clone(), Null)?.int() != 0)).boxed(),
            ("do_on_next", _) => $a.$same().do_on_next(move |x| drop($b.must(x.clone()))).boxed(),
            ("handle", _) => $a
                .$same()
                .handle(move |x, sink| {
                    let List(decision) = $b.must(x.clone()) else { unreachable!() };
                    if decision[0].int() != 0 {
                        sink.next(decision[1].clone());
                    }
                    match decision[2] {
                        Int(1) => sink.complete(),
                        Int(2) => sink.error(error(&Value::Text("rejected".into()))),
                        _ => {}
                    }
                })
                .boxed(),
            ("do_finally", _) => $a
                .$same()
                .do_finally(move |signal| {
                    $b.must(Value::Text(format!("{signal:?}").to_lowercase().replace("on", "on_")));
                })
                .boxed(),
            ("subscribe_on", _) => $a.$same().subscribe_on($b.get()).boxed(),
            ("publish_on", _) => $a.$same().publish_on($b.get()),
            ("cancel_on", _) => $a.$same().cancel_on($b.get()),
            ("share", _) => $a.$same().share(),
            ("cache", 1) => $a.$same().cache(),
            ("log", _) => $a.$same().log().boxed(),
            ("transform", _) => $a.$same().transform(|stream| $b.must(Value::$kind(stream)).$same()),
            ("zip_with", 2) => $a.$same().zip_with($b.$same()).map(|(x, y)| List(vec![x, y])).boxed(),
            ("zip_with", _) => $a.$same().zip_map($b.$same(), move |x, y| $c.must2(x, y)),
            ("switch_if_empty", _) => $a.$same().switch_if_empty($b.$same()).boxed(),
            ("default_if_empty", _) => $a.$same().default_if_empty($b).boxed(),
            ("timeout", 2) => $a.$same().timeout($b.time()),
            ("timeout", _) => $a.$same().timeout_with($b.time(), $c.$same()),
            ("retry_when", _) => $a.$same().retry_when(Retry::from(move |signals| {
                $b.must(Value::Flux(signals.map(|signal| Value::Error(signal.failure)).boxed())).flux()
            })),
            ("on_error_return", 2) => $a.$same().on_error_return($b).boxed(),
            ("on_error_return", _) => $a.$same().on_error_return_with($b.test(), $c).boxed(),
            ("on_error_resume", 2) => {
                $a.$same().on_error_resume(move |e| $b.must(Value::Error(e)).$same()).boxed()
            }
            ("on_error_resume", _) => {
                $a.$same().on_error_resume_with($b.test(), move |e| $c.must(Value::Error(e)).$same()).boxed()
            }
            ("on_error_continue", 2) => $a.$same().on_error_continue(skipper($b)).boxed(),
            ("on_error_continue", _) => $a.$same().on_error_continue_with($b.test(), skipper($c)).boxed(),
            (other, _) => unimplemented!("{other}"),
        })
    }};
}

fn operate(name: &str, given: Vec<Value>) -> Value {
    use Value::{Int, List, Null};
    let (count, is_mono) = (
        given.len(),
        name.starts_with("Mono") || (name.starts_with('.') && matches!(given[0], Value::Mono(_))),
    );
    let [a, b, c, d] = std::array::from_fn(|index| given.get(index).cloned().unwrap_or(Null));
    let tick = |number: u64| Int(number as i64);
    let pull = |number| {
        trace(format_args!("pull {number}"));
        Int(number)
    };
    match (name.split_once('.').unwrap().1, is_mono, count) {
        ("just", true, _) => Value::Mono(Mono::just(a).boxed()),
        ("from_callable", ..) => Value::Mono(
            Mono::from_callable(move || Ok(Some(a.call(Null, Null)?).filter(|x| !matches!(x, Null)))).boxed(),
        ),
        ("delay", ..) => Value::Mono(Mono::delay(a.time()).map(tick).boxed()),
        ("delay_element", ..) => Value::Mono(a.mono().delay_element(b.time())),
        ("flat_map", true, _) => Value::Mono(a.mono().flat_map(move |x| b.must(x).mono())),
        ("reduce", _, 2) => Value::Mono(a.flux().reduce(move |x, y| b.must2(x, y))),
        ("reduce", ..) => Value::Mono(a.flux().reduce_with(b, move |x, y| c.must2(x, y))),
        ("count", ..) => Value::Mono(a.flux().count().map(tick).boxed()),
        ("collect_list", ..) => Value::Mono(a.flux().collect_list().map(List).boxed()),
        ("just", ..) => Value::Flux(Flux::from_iter(given).boxed()),
        ("from_iterable", ..) => Value::Flux(if let List(items) = a {
            Flux::from_iter(items).boxed()
        } else {
            Flux::from_iter((0..).map(pull)).boxed()
        }),
        ("range", ..) => Value::Flux(Flux::range(a.int(), b.int().try_into().unwrap()).map(Int).boxed()),
        ("interval", _, 1) => Value::Flux(Flux::interval(a.time()).map(tick).boxed()),
        ("interval", ..) => Value::Flux(Flux::interval_with(a.time(), b.time()).map(tick).boxed()),
        ("take", ..) => Value::Flux(a.flux().take(b.int().try_into().unwrap()).boxed()),
        ("skip", ..) => Value::Flux(a.flux().skip(b.int().try_into().unwrap()).boxed()),
        ("flat_map", _, 2) => Value::Flux(a.flux().flat_map(move |x| b.must(x).flux())),
        ("flat_map", ..) => Value::Flux(a.flux().flat_map_with(
            move |x| b.must(x).flux(),
            c.int().try_into().unwrap(),
            d.int().try_into().unwrap(),
        )),
        ("flat_map_many", ..) => Value::Flux(a.mono().flat_map_many(move |x| b.must(x).flux())),
        ("concat_map", ..) => Value::Flux(a.flux().concat_map(move |x| b.must(x).flux())),
        ("concat_with", ..) => Value::Flux(a.flux().concat_with(b.flux())),
        ("delay_elements", ..) => Value::Flux(a.flux().delay_elements(b.time())),
        ("flux", ..) => Value::Flux(a.flux()),
        (name, true, _) => shared!(Mono, mono, name, count, a, b, c),
        (name, ..) => shared!(Flux, flux, name, count, a, b, c),
    }
}

#[derive(Clone)]
struct Scripted([i64; 4], i64, Arc<OnceLock<Subscription>>);

impl Subscriber<Value> for Scripted {
    fn on_subscribe(&mut self, subscription: Subscription) {
        let subscription = self.2.get_or_init(|| subscription);
        if self.0[0] != 0 {
            subscription.request(self.0[0].unsigned_abs());
        }
    }

    fn on_next(&mut self, value: Value) {
        let [_, each, cancel_at, throw_at] = self.0;
        trace(format_args!("next {value:?}"));
        self.1 += 1;
        if self.1 == throw_at {
            panic::resume_unwind(Box::new("subscriber"));
        }
        if self.1 == cancel_at {
            self.2.get().unwrap().cancel();
        }
        if each != 0 {
            self.2.get().unwrap().request(each.unsigned_abs());
        }
    }

    fn on_error(&mut self, error: Error) {
        trace(format_args!("error {:?}", Value::Error(error)));
    }

    fn on_complete(&mut self) {
        trace(format_args!("complete"));
    }
}

fn run(items: &'static [Term], clock: &VirtualClock) {
    let Ok(stream) = panic::catch_unwind(AssertUnwindSafe(|| {
        clock.run(|| evaluate(&items[1], &Scope::default()).unwrap().flux())
    })) else {
        return trace(format_args!("rejected"));
    };
    let subscription = Arc::new(OnceLock::new());
    let [mut a, mut b, mut c] =
        [0; 3].map(|_| Scripted([3, 4, 5, 6].map(|index| items[index].1), 0, subscription.clone()));
    let handle = clock.run(|| {
        if items[2].1 == 0 {
            stream.subscribe_with(a);
            return None;
        }
        Some(stream.subscribe_all(move |x| a.on_next(x), move |e| b.on_error(e), move || c.on_complete()))
    });
    for Term(_, _, name, items) in &items[7..] {
        match name.as_str() {
            "advance" => clock.advance(Duration::from_secs(items[0].1.unsigned_abs())),
            "request" => {
                trace(format_args!("> request {}", items[0].1));
                subscription.get().unwrap().request(items[0].1.try_into().unwrap());
            }
            _ => {
                trace(format_args!("> cancel"));
                handle.as_ref().map_or_else(|| subscription.get().unwrap().cancel(), Disposable::dispose);
            }
        }
    }
    clock.advance(Duration::from_secs(3600));
}

fn main() {
    panic::set_hook(Box::new(|info| {
        match info.payload_as_str().and_then(|text| text.strip_prefix("unhandled error in a stream: ")) {
            Some(message) => trace(format_args!("uncaught {}", message.trim_start_matches("panicked: "))),
            // Arguments are refused, here and in the typed API, by panicking.
            None if info
                .location()
                .is_some_and(|at| at.file().contains("flux/") || at.file().contains("runners/")) => {}
            None => println!("{info}"),
        }
    }));
    let mut lines = io::stdin().lines().map_while(Result::ok);
    while let Some(case) = read(&mut lines) {
        let (items, clock) = (&*case.3.leak(), Rc::new(VirtualClock::new()));
        CLOCK.set(clock.clone());
        RECUR.set(Some(&items[0]));
        run(items, &clock);
        MADE.take();
        hot::NAMES.take();
        println!("|end");
    }
}
