// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The plans of the operators that are made of several steps.

#![allow(unused_parens, clippy::style, clippy::complexity, reason = "every recipe is written the same way")]

use crossflux::Error;
use crossflux::engine::codes;
use crossflux::operators::Step;

use crate::host;
use crate::native::{self, Variable};
use crate::object::Object;
use crate::plan::step;

pub fn all(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(verdict(
        step(
            Step::Filter,
            source.clone(),
            [-1, -1],
            [{
                let predicate = predicate.clone();
                native::predicate(move |[element, _, _]| {
                    return Ok(!predicate.test([element.clone()])?);
                })
            }],
        ),
        false,
    )?);
}

pub fn any(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(verdict(step(Step::Filter, source.clone(), [-1, -1], [predicate.clone()]), true)?);
}

pub fn auto_connect(source: Object, subscribers: i64) -> Result<Object, Error> {
    if subscribers == 0 {
        host::launch(step(Step::Connect, Object::Absent, [-1, -1], [host::hub_of(source.clone())?]))?;
    }
    return Ok(step(Step::Reader, Object::Absent, [subscribers, -1], [host::hub_of(source.clone())?]));
}

pub fn backoff(attempt: i64, least: i64, most: i64, multiplier: i64, jitter: i64) -> Result<i64, Error> {
    let longest = i64::min(most, 1000000000000000000);
    let middle = i64::min(host::scale(least, multiplier, attempt)?, longest);
    let spread = host::scale(middle, jitter, 1)?;
    return Ok(host::random_between(
        i64::min(i64::max(least, (middle - spread)), middle),
        i64::min(longest, (middle + spread)),
    )?);
}

pub fn buffer_for(source: Object, duration: i64, every: i64) -> Result<Object, Error> {
    if !(every >= 0) || (every == duration) {
        return Ok(step(
            Step::BufferBy,
            source.clone(),
            [-1, -1],
            [step(Step::Interval, Object::Absent, [-1, duration], [])],
        ));
    } else {
        return Ok(buffer_when(
            source.clone(),
            step(Step::Interval, Object::Absent, [0, every], []),
            native::function(move |[_, _, _]| {
                return Ok(step(Step::Delay, Object::Absent, [duration, -1], []));
            }),
        )?);
    }
}

pub fn buffer_sized(source: Object, max_size: i64, skip: i64) -> Result<Object, Error> {
    if !(max_size >= 0) {
        return Ok(step(Step::Buffer, source.clone(), [i64::MAX, -1], []));
    }
    if !(skip >= 0) || (skip == max_size) {
        return Ok(step(Step::Buffer, source.clone(), [max_size, -1], []));
    }
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            native::function(move |[_, _, _]| {
                let recent = Variable::<Object>::new(host::list([]));
                let gap = Variable::<i64>::new(0);
                let full = step(
                    Step::Handle,
                    source.clone(),
                    [-1, -1],
                    [{
                        let gap = gap.clone();
                        let recent = recent.clone();
                        native::action(move |[element, sink, _]| {
                            if gap.get() > 0 {
                                gap.set((gap.get() - 1));
                            } else {
                                host::push(recent.get(), element.clone())?;
                                if host::length(recent.get())? == max_size {
                                    host::emit(sink.clone(), recent.get())?;
                                    recent.set(host::slice(recent.get(), i64::min(skip, max_size))?);
                                    gap.set((skip - max_size));
                                }
                            }
                            Ok(())
                        })
                    }],
                );
                let rest = step(
                    Step::Defer,
                    Object::Absent,
                    [-1, -1],
                    [{
                        let recent = recent.clone();
                        native::function(move |[_, _, _]| {
                            return Ok(step(
                                Step::Map,
                                step(
                                    Step::Filter,
                                    step(Step::Range, Object::Absent, [0, host::length(recent.get())?], []),
                                    [-1, -1],
                                    [native::predicate(move |[start, _, _]| {
                                        return Ok(((start.clone().bits() % skip) == 0));
                                    })],
                                ),
                                [-1, -1],
                                [{
                                    let recent = recent.clone();
                                    native::function(move |[offset, _, _]| {
                                        return Ok(host::slice(recent.get(), offset.clone().bits())?);
                                    })
                                }],
                            ));
                        })
                    }],
                );
                return Ok(step(Step::ConcatWith, Object::Absent, [1, -1], [full.clone(), rest.clone()]));
            })
        }],
    ));
}

pub fn buffer_until(source: Object, predicate: Object, cut_before: bool) -> Result<Object, Error> {
    return Ok(cut_lists(
        source.clone(),
        predicate.clone(),
        if cut_before { (codes::Cut::Before as i64) } else { (codes::Cut::After as i64) },
    )?);
}

pub fn buffer_until_changed(source: Object, key: Object, same: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let key = key.clone();
            let same = same.clone();
            native::function(move |[_, _, _]| {
                return Ok(cut_lists(
                    source.clone(),
                    changes(key.clone(), same.clone(), false, true)?,
                    (codes::Cut::Before as i64),
                )?);
            })
        }],
    ));
}

pub fn buffer_when(source: Object, openings: Object, closing: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMap,
        toggled(source.clone(), openings.clone(), closing.clone(), false)?,
        [256, 1],
        [native::function(move |[window, _, _]| {
            return Ok(step(
                Step::CollectList,
                on_error_complete(host::as_plan(window.clone())?, Object::Absent)?,
                [-1, -1],
                [],
            ));
        })],
    ));
}

pub fn buffer_while(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(cut_lists(
        source.clone(),
        {
            let predicate = predicate.clone();
            native::predicate(move |[element, _, _]| {
                return Ok(!predicate.test([element.clone()])?);
            })
        },
        (codes::Cut::Instead as i64),
    )?);
}

pub fn cache(source: Object, history: i64, ttl: i64) -> Result<Object, Error> {
    return Ok(started_by_first(source.clone(), (codes::HubKind::Replay as i64), history, history, ttl, -1)?);
}

pub fn cache_by_outcome(
    source: Object,
    value_ttl: Object,
    error_ttl: Object,
    empty_ttl: Object,
) -> Result<Object, Error> {
    let current = host::shared(Object::Absent)?;
    let fetch = {
        let source = source.clone();
        let value_ttl = value_ttl.clone();
        let error_ttl = error_ttl.clone();
        let empty_ttl = empty_ttl.clone();
        native::function(move |[_, _, _]| {
            let expiry = host::shared(Object::integer(i64::MAX))?;
            let outcome = step(
                Step::ConcatEach,
                materialize_outcome(source.clone())?,
                [0, -1],
                [{
                    let value_ttl = value_ttl.clone();
                    let error_ttl = error_ttl.clone();
                    let empty_ttl = empty_ttl.clone();
                    let expiry = expiry.clone();
                    native::function(move |[signal, _, _]| {
                        return Ok(step(
                            Step::AtTime,
                            Object::Absent,
                            [-1, -1],
                            [{
                                let signal = signal.clone();
                                let value_ttl = value_ttl.clone();
                                let error_ttl = error_ttl.clone();
                                let empty_ttl = empty_ttl.clone();
                                let expiry = expiry.clone();
                                native::function(move |[now, _, _]| {
                                    let life = if host::is_next(signal.clone())? {
                                        value_ttl.call([host::at(signal.clone(), 1)?])?.bits().max(0)
                                    } else {
                                        if host::is_error(signal.clone())? {
                                            if error_ttl.clone().is_given() {
                                                error_ttl.call([host::at(signal.clone(), 1)?])?.bits().max(0)
                                            } else {
                                                0
                                            }
                                        } else {
                                            if empty_ttl.clone().is_given() {
                                                empty_ttl.call([])?.bits().max(0)
                                            } else {
                                                0
                                            }
                                        }
                                    };
                                    host::store(
                                        expiry.clone(),
                                        Object::integer(
                                            (now.clone().bits()
                                                + i64::min(life, (i64::MAX - now.clone().bits()))),
                                        ),
                                    )?;
                                    return Ok(step(Step::Value, Object::Absent, [-1, -1], [signal.clone()]));
                                })
                            }],
                        ));
                    })
                }],
            );
            let failing = step(
                Step::DoOnError,
                outcome.clone(),
                [-1, -1],
                [{
                    let expiry = expiry.clone();
                    native::action(move |[_, _, _]| {
                        host::store(expiry.clone(), Object::integer(0))?;
                        Ok(())
                    })
                }],
            );
            return Ok(host::list([
                dematerialize(started_by_first(
                    failing.clone(),
                    (codes::HubKind::Value as i64),
                    -1,
                    1,
                    -1,
                    -1,
                )?)?,
                expiry.clone(),
            ]));
        })
    };
    return Ok(step(
        Step::AtTime,
        Object::Absent,
        [-1, -1],
        [{
            let current = current.clone();
            let fetch = fetch.clone();
            native::function(move |[moment, _, _]| {
                let entry = host::load(current.clone())?;
                if !entry.clone().is_given()
                    || (host::load(host::at(entry.clone(), 1)?)?.bits() <= moment.clone().bits())
                {
                    host::replace(current.clone(), entry.clone(), fetch.call([])?)?;
                }
                return Ok(host::at(host::load(current.clone())?, 0)?);
            })
        }],
    ));
}

pub fn cache_invalidate_if(source: Object, is_stale: Object) -> Result<Object, Error> {
    let current = host::shared(Object::Absent)?;
    let fetch = {
        let source = source.clone();
        native::function(move |[_, _, _]| {
            let known = host::shared(Object::Absent)?;
            return Ok(host::list([
                share_value(step(
                    Step::DoOnNext,
                    required(source.clone())?,
                    [-1, -1],
                    [{
                        let known = known.clone();
                        native::action(move |[fresh, _, _]| {
                            host::store(known.clone(), fresh.clone())?;
                            Ok(())
                        })
                    }],
                ))?,
                known.clone(),
            ]));
        })
    };
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let current = current.clone();
            let is_stale = is_stale.clone();
            let fetch = fetch.clone();
            native::function(move |[_, _, _]| {
                let entry = host::load(current.clone())?;
                if !entry.clone().is_given()
                    || (host::load(host::at(entry.clone(), 1)?)?.is_given()
                        && is_stale.test([host::load(host::at(entry.clone(), 1)?)?])?)
                {
                    host::replace(current.clone(), entry.clone(), fetch.call([])?)?;
                }
                return Ok(host::at(host::load(current.clone())?, 0)?);
            })
        }],
    ));
}

pub fn cache_invalidate_when(
    source: Object,
    trigger: Object,
    on_invalidate: Object,
) -> Result<Object, Error> {
    let entries = step(
        Step::Map,
        required(source.clone())?,
        [-1, -1],
        [{
            let trigger = trigger.clone();
            let on_invalidate = on_invalidate.clone();
            native::function(move |[fresh, _, _]| {
                let stale = host::shared(Object::truth(false))?;
                let ending = on_error_complete(
                    step(Step::IgnoreElements, host::as_plan(trigger.call([fresh.clone()])?)?, [-1, -1], []),
                    Object::Absent,
                )?;
                host::launch(step(
                    Step::DoOnComplete,
                    ending.clone(),
                    [-1, -1],
                    [{
                        let stale = stale.clone();
                        let on_invalidate = on_invalidate.clone();
                        let fresh = fresh.clone();
                        native::action(move |[_, _, _]| {
                            host::store(stale.clone(), Object::truth(true))?;
                            if on_invalidate.clone().is_given() {
                                on_invalidate.call([fresh.clone()])?;
                            }
                            Ok(())
                        })
                    }],
                ))?;
                return Ok(host::list([fresh.clone(), stale.clone()]));
            })
        }],
    );
    return Ok(step(
        Step::Map,
        cache_invalidate_if(
            entries.clone(),
            native::predicate(move |[entry, _, _]| {
                return Ok((host::load(host::at(entry.clone(), 1)?)?.bits() != 0));
            }),
        )?,
        [-1, -1],
        [native::function(move |[kept, _, _]| {
            return Ok(host::at(kept.clone(), 0)?);
        })],
    ));
}

pub fn changes(key: Object, same: Object, first: bool, slides: bool) -> Result<Object, Error> {
    let latest = Variable::<Object>::new(Object::Absent);
    return Ok({
        let key = key.clone();
        let latest = latest.clone();
        let same = same.clone();
        native::predicate(move |[element, _, _]| {
            let current = if key.clone().is_given() { key.call([element.clone()])? } else { element.clone() };
            let before = latest.get();
            let changed = (!before.clone().is_given()
                || !if same.clone().is_given() {
                    same.test([before.clone(), current.clone()])?
                } else {
                    host::equal(before.clone(), current.clone())?
                });
            if changed || slides {
                latest.set(current.clone());
            }
            if before.clone().is_given() {
                return Ok(changed);
            } else {
                return Ok(first);
            }
        })
    });
}

pub fn collect(source: Object, container: Object, add: Object) -> Result<Object, Error> {
    return Ok(reduce_with(source.clone(), container.clone(), {
        let add = add.clone();
        native::function(move |[state, element, _]| {
            add.call([state.clone(), element.clone()])?;
            return Ok(state.clone());
        })
    })?);
}

pub fn collect_sorted_list(source: Object, comparator: Object, key: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Map,
        step(Step::CollectList, source.clone(), [-1, -1], []),
        [-1, -1],
        [{
            let comparator = comparator.clone();
            let key = key.clone();
            native::function(move |[all, _, _]| {
                return Ok(host::sort_list(all.clone(), comparator.clone(), key.clone())?);
            })
        }],
    ));
}

pub fn combine_latest(sources: Object, combinator: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let sources = sources.clone();
            let combinator = combinator.clone();
            native::function(move |[_, _, _]| {
                let all = sources.clone();
                let latest = host::each(
                    all.clone(),
                    native::function(move |[_, _, _]| {
                        return Ok(Object::Absent);
                    }),
                )?;
                let missing = Variable::<i64>::new(host::length(all.clone())?);
                let tagged = host::each(
                    all.clone(),
                    native::function(move |[one, position, _]| {
                        return Ok(default_if_empty(
                            step(
                                Step::Map,
                                host::as_plan(one.clone())?,
                                [-1, -1],
                                [{
                                    let position = position.clone();
                                    native::function(move |[element, _, _]| {
                                        return Ok(host::pair(position.clone(), element.clone())?);
                                    })
                                }],
                            ),
                            host::pair(Object::integer(-1), Object::integer(-1))?,
                        )?);
                    }),
                )?;
                let rows = step(
                    Step::Handle,
                    merge(tagged.clone(), -1, prefetch)?,
                    [-1, -1],
                    [{
                        let latest = latest.clone();
                        let missing = missing.clone();
                        native::action(move |[entry, sink, _]| {
                            let place = host::at(entry.clone(), 0)?.bits();
                            if place < 0 {
                                host::complete(sink.clone())?;
                                return Ok(());
                            }
                            if !host::at(latest.clone(), place)?.is_given() {
                                missing.set((missing.get() - 1));
                            }
                            host::put(latest.clone(), place, host::at(entry.clone(), 1)?)?;
                            if missing.get() == 0 {
                                host::emit(sink.clone(), host::slice(latest.clone(), 0)?)?;
                            }
                            Ok(())
                        })
                    }],
                );
                return Ok(combined(
                    step(
                        Step::LimitRate,
                        rows.clone(),
                        [(i64::min(prefetch, 1048576) * i64::max(host::length(all.clone())?, 1)), -1],
                        [],
                    ),
                    combinator.clone(),
                )?);
            })
        }],
    ));
}

pub fn combined(source: Object, combinator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Map,
        source.clone(),
        [-1, -1],
        [{
            let combinator = combinator.clone();
            native::function(move |[row, _, _]| {
                if combinator.clone().is_given() {
                    return Ok(host::spread(combinator.clone(), row.clone())?);
                } else {
                    return Ok(row.clone());
                }
            })
        }],
    ));
}

pub fn concat(sources: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatEach,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [0, -1],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn concat_delay_error(sources: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMapSequentialDelayError,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [1, 0],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn concat_map(source: Object, mapper: Object, prefetch: i64) -> Result<Object, Error> {
    if prefetch == 0 {
        return Ok(step(Step::ConcatMap, source.clone(), [0, -1], [mapper.clone()]));
    } else {
        return Ok(step(
            Step::ConcatEach,
            step(Step::LimitRate, source.clone(), [prefetch, -1], []),
            [1, -1],
            [mapper.clone()],
        ));
    }
}

pub fn concat_map_delay_error(source: Object, mapper: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatPatiently,
        if prefetch == 0 {
            source.clone()
        } else {
            step(Step::LimitRate, source.clone(), [prefetch, -1], [])
        },
        [-1, -1],
        [mapper.clone()],
    ));
}

pub fn context_write(source: Object, entries: Object) -> Result<Object, Error> {
    return Ok(context_write_with(source.clone(), {
        let entries = entries.clone();
        native::function(move |[context, _, _]| {
            return Ok(host::put_all(context.clone(), entries.clone())?);
        })
    })?);
}

pub fn context_write_with(source: Object, change: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let change = change.clone();
        let source = source.clone();
        native::function(move |[context, _, _]| {
            let changed = host::as_context(change.call([context.clone()])?)?;
            return Ok(step(
                Step::Scope,
                source.clone(),
                [-1, -1],
                [{
                    let changed = changed.clone();
                    native::function(move |[_, _, _]| {
                        return Ok(changed.clone());
                    })
                }],
            ));
        })
    })?);
}

pub fn cut_lists(source: Object, cuts: Object, place: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let cuts = cuts.clone();
            native::function(move |[_, _, _]| {
                let batch = Variable::<Object>::new(host::list([]));
                let full = step(
                    Step::Handle,
                    source.clone(),
                    [-1, -1],
                    [{
                        let cuts = cuts.clone();
                        let batch = batch.clone();
                        native::action(move |[element, sink, _]| {
                            let ends = cuts.test([element.clone()])?;
                            if !ends || (place == (codes::Cut::After as i64)) {
                                host::push(batch.get(), element.clone())?;
                            }
                            if ends && (host::length(batch.get())? > 0) {
                                host::emit(sink.clone(), batch.get())?;
                                batch.set(host::list([]));
                            }
                            if ends && (place == (codes::Cut::Before as i64)) {
                                host::push(batch.get(), element.clone())?;
                            }
                            Ok(())
                        })
                    }],
                );
                return Ok(step(
                    Step::ConcatWith,
                    Object::Absent,
                    [1, -1],
                    [
                        full.clone(),
                        step(
                            Step::Defer,
                            Object::Absent,
                            [-1, -1],
                            [{
                                let batch = batch.clone();
                                native::function(move |[_, _, _]| {
                                    if host::length(batch.get())? > 0 {
                                        return Ok(step(
                                            Step::Value,
                                            Object::Absent,
                                            [-1, -1],
                                            [batch.get()],
                                        ));
                                    } else {
                                        return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                                    }
                                })
                            }],
                        ),
                    ],
                ));
            })
        }],
    ));
}

pub fn default_if_empty(source: Object, value: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::SwitchIfEmpty,
        source.clone(),
        [-1, -1],
        [step(Step::Value, Object::Absent, [-1, -1], [value.clone()])],
    ));
}

pub fn defer_contextual(supplier: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::DeferInScope,
        Object::Absent,
        [-1, -1],
        [{
            let supplier = supplier.clone();
            native::function(move |[found, _, _]| {
                return Ok(supplier.call([found.clone()])?);
            })
        }],
    ));
}

pub fn delay_until(source: Object, trigger: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatMap,
        source.clone(),
        [0, -1],
        [{
            let trigger = trigger.clone();
            native::function(move |[element, _, _]| {
                return Ok(held_until(host::as_plan(trigger.call([element.clone()])?)?, element.clone())?);
            })
        }],
    ));
}

pub fn dematerialize(source: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Handle,
        source.clone(),
        [-1, -1],
        [native::action(move |[signal, sink, _]| {
            if host::is_next(signal.clone())? {
                host::emit(sink.clone(), host::at(signal.clone(), 1)?)?;
            } else if host::is_error(signal.clone())? {
                host::fail(sink.clone(), host::at(signal.clone(), 1)?)?;
            } else {
                host::complete(sink.clone())?;
            }
            Ok(())
        })],
    ));
}

pub fn distinct(source: Object, key: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let key = key.clone();
            native::function(move |[_, _, _]| {
                let seen = host::new_set()?;
                return Ok(step(
                    Step::Filter,
                    source.clone(),
                    [-1, -1],
                    [{
                        let seen = seen.clone();
                        let key = key.clone();
                        native::predicate(move |[element, _, _]| {
                            return Ok(host::add_new(
                                seen.clone(),
                                if key.clone().is_given() {
                                    key.call([element.clone()])?
                                } else {
                                    element.clone()
                                },
                            )?);
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn distinct_until_changed(source: Object, key: Object, same: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let key = key.clone();
            let same = same.clone();
            native::function(move |[_, _, _]| {
                return Ok(step(
                    Step::Filter,
                    source.clone(),
                    [-1, -1],
                    [changes(key.clone(), same.clone(), true, false)?],
                ));
            })
        }],
    ));
}

pub fn do_on_each(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let action = action.clone();
        native::function(move |[context, _, _]| {
            let elements = step(
                Step::DoOnNext,
                source.clone(),
                [-1, -1],
                [{
                    let context = context.clone();
                    let action = action.clone();
                    native::action(move |[element, _, _]| {
                        action.call([host::next_signal(element.clone(), context.clone())?])?;
                        Ok(())
                    })
                }],
            );
            return Ok(step(
                Step::DoOnError,
                step(
                    Step::DoOnComplete,
                    elements.clone(),
                    [-1, -1],
                    [{
                        let context = context.clone();
                        let action = action.clone();
                        native::action(move |[_, _, _]| {
                            action.call([host::complete_signal(context.clone())?])?;
                            Ok(())
                        })
                    }],
                ),
                [-1, -1],
                [{
                    let context = context.clone();
                    let action = action.clone();
                    native::action(move |[failure, _, _]| {
                        action.call([host::error_signal(failure.clone(), context.clone())?])?;
                        Ok(())
                    })
                }],
            ));
        })
    })?);
}

pub fn do_on_error(source: Object, when: Object, action: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::DoOnError,
        source.clone(),
        [-1, -1],
        [if when.clone().is_given() {
            {
                let when = when.clone();
                let action = action.clone();
                native::action(move |[failure, _, _]| {
                    if when.test([failure.clone()])? {
                        action.call([failure.clone()])?;
                    }
                    Ok(())
                })
            }
        } else {
            action.clone()
        }],
    ));
}

pub fn do_on_request(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnRequest,
        source.clone(),
        [-1, -1],
        [{
            let action = action.clone();
            native::action(move |[amount, _, _]| {
                action.call([amount.clone()])?;
                Ok(())
            })
        }],
    ));
}

pub fn do_on_subscribe(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::DoOnSubscribe,
        source.clone(),
        [-1, -1],
        [{
            let action = action.clone();
            native::action(move |[address, _, _]| {
                action.call([host::subscription_at(address.clone())?])?;
                Ok(())
            })
        }],
    ));
}

pub fn do_on_success(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::SwitchIfEmpty,
        step(Step::DoOnNext, source.clone(), [-1, -1], [action.clone()]),
        [-1, -1],
        [step(
            Step::Defer,
            Object::Absent,
            [-1, -1],
            [{
                let action = action.clone();
                native::function(move |[_, _, _]| {
                    action.call([Object::NULL])?;
                    return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                })
            }],
        )],
    ));
}

pub fn each_rail(rails: Object, lift: Object) -> Result<Object, Error> {
    let start = {
        let rails = rails.clone();
        let lift = lift.clone();
        native::function(move |[context, _, _]| {
            return Ok(host::each(rails_of(rails.clone(), context.clone())?, lift.clone())?);
        })
    };
    return Ok(host::list([host::at(rails.clone(), 0)?, start.clone()]));
}

pub fn elapsed(source: Object) -> Result<Object, Error> {
    return Ok(stamped(
        source.clone(),
        native::function(move |[element, times, _]| {
            return Ok(host::pair(Object::integer(host::at(times.clone(), 0)?.bits()), element.clone())?);
        }),
    )?);
}

pub fn endless() -> Result<Object, Error> {
    return Ok(step(Step::FromIterable, Object::Absent, [-1, -1], [host::repeating()?]));
}

pub fn error_from(supplier: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let supplier = supplier.clone();
            native::function(move |[_, _, _]| {
                return Ok(step(Step::Error, Object::Absent, [-1, -1], [supplier.call([])?]));
            })
        }],
    ));
}

pub fn expand(source: Object, expander: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Traverse,
        Object::Absent,
        [0, -1],
        [step(Step::Turn, source.clone(), [-1, -1], []), {
            let expander = expander.clone();
            native::function(move |[element, _, _]| {
                return Ok(step(Step::Turn, host::as_plan(expander.call([element.clone()])?)?, [-1, -1], []));
            })
        }],
    ));
}

pub fn expand_deep(source: Object, expander: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Traverse,
        Object::Absent,
        [1, -1],
        [step(Step::Turn, source.clone(), [-1, -1], []), {
            let expander = expander.clone();
            native::function(move |[element, _, _]| {
                return Ok(step(Step::Turn, host::as_plan(expander.call([element.clone()])?)?, [-1, -1], []));
            })
        }],
    ));
}

pub fn filter_when(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatMap,
        source.clone(),
        [1, -1],
        [{
            let predicate = predicate.clone();
            native::function(move |[element, _, _]| {
                let answer = host::as_plan(predicate.call([element.clone()])?)?;
                if !host::is_value(answer.clone())? {
                    return Ok(step(
                        Step::ConcatEach,
                        step(
                            Step::Filter,
                            step(Step::Next, answer.clone(), [-1, -1], []),
                            [-1, -1],
                            [native::predicate(move |[verdict, _, _]| {
                                return Ok((verdict.clone().bits() != 0));
                            })],
                        ),
                        [0, -1],
                        [{
                            let element = element.clone();
                            native::function(move |[_, _, _]| {
                                return Ok(step(Step::Value, Object::Absent, [-1, -1], [element.clone()]));
                            })
                        }],
                    ));
                }
                if host::hub_of(answer.clone())?.bits() != 0 {
                    return Ok(step(Step::Value, Object::Absent, [-1, -1], [element.clone()]));
                } else {
                    return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                }
            })
        }],
    ));
}

pub fn first_with_signal(sources: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Race,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [0, -1],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn first_with_value(sources: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Race,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [1, -1],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn flat_map_by_key(
    source: Object,
    key: Object,
    mapper: Object,
    concurrency: i64,
) -> Result<Object, Error> {
    let bursts = step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::GroupBursts,
            source.clone(),
            [256, -1],
            [
                key.clone(),
                native::function(move |[router, id, _]| {
                    return Ok(step(Step::Reader, Object::Absent, [id.clone().bits(), -1], [router.clone()]));
                }),
            ],
        )],
    );
    return Ok(step(
        Step::FlatMap,
        bursts.clone(),
        [concurrency, 1],
        [{
            let mapper = mapper.clone();
            native::function(move |[burst, _, _]| {
                return Ok(step(
                    Step::ConcatOnDemand,
                    host::as_plan(burst.clone())?,
                    [-1, -1],
                    [mapper.clone()],
                ));
            })
        }],
    ));
}

pub fn flat_map_iterable(source: Object, mapper: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatEach,
        source.clone(),
        [1, -1],
        [{
            let mapper = mapper.clone();
            native::function(move |[element, _, _]| {
                return Ok(step(
                    Step::FromIterable,
                    Object::Absent,
                    [-1, -1],
                    [mapper.call([element.clone()])?],
                ));
            })
        }],
    ));
}

pub fn flat_map_many(
    source: Object,
    mapper: Object,
    on_error: Object,
    on_complete: Object,
) -> Result<Object, Error> {
    if on_error.clone().is_given() || on_complete.clone().is_given() {
        return Ok(flat_map_signals(source.clone(), mapper.clone(), on_error.clone(), on_complete.clone())?);
    } else {
        return Ok(step(Step::ConcatEach, source.clone(), [0, -1], [mapper.clone()]));
    }
}

pub fn flat_map_signals(
    source: Object,
    on_next: Object,
    on_error: Object,
    on_complete: Object,
) -> Result<Object, Error> {
    let inners = if on_next.clone().is_given() {
        step(
            Step::Map,
            source.clone(),
            [-1, -1],
            [{
                let on_next = on_next.clone();
                native::function(move |[element, _, _]| {
                    return Ok(on_next.call([element.clone()])?);
                })
            }],
        )
    } else {
        step(Step::IgnoreElements, source.clone(), [-1, -1], [])
    };
    return Ok(step(
        Step::FlatMap,
        materialize(inners.clone())?,
        [i64::MAX, 32],
        [{
            let on_error = on_error.clone();
            let on_complete = on_complete.clone();
            native::function(move |[signal, _, _]| {
                if host::is_next(signal.clone())? {
                    return Ok(host::at(signal.clone(), 1)?);
                }
                if host::is_error(signal.clone())? {
                    return Ok(if on_error.clone().is_given() {
                        on_error.call([host::at(signal.clone(), 1)?])?
                    } else {
                        step(Step::Error, Object::Absent, [-1, -1], [host::at(signal.clone(), 1)?])
                    });
                }
                if on_complete.clone().is_given() {
                    return Ok(on_complete.call([])?);
                } else {
                    return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                }
            })
        }],
    ));
}

pub fn flux_or(source: Object, other: Object) -> Result<Object, Error> {
    return Ok(first_with_signal(host::list([source.clone(), other.clone()]))?);
}

pub fn flux_parallel(source: Object, parallelism: i64, prefetch: i64) -> Result<Object, Error> {
    let width = host::rail_count(parallelism)?;
    let start = {
        let source = source.clone();
        native::function(move |[context, _, _]| {
            let rail = step(
                Step::Reader,
                Object::Absent,
                [width, 0],
                [host::start_hub(
                    step(
                        Step::Connection,
                        Object::Absent,
                        [prefetch, -1],
                        [step(
                            Step::Scope,
                            source.clone(),
                            [-1, -1],
                            [{
                                let context = context.clone();
                                native::function(move |[_, _, _]| {
                                    return Ok(context.clone());
                                })
                            }],
                        )],
                    ),
                    (codes::HubKind::Rails as i64),
                    -1,
                    -1,
                )?],
            );
            return Ok(host::copies(rail.clone(), width)?);
        })
    };
    return Ok(host::list([Object::integer(width), start.clone()]));
}

pub fn flux_transform(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(host::as_plan(transformer.call([source.clone()])?)?);
}

pub fn flux_transform_deferred(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let transformer = transformer.clone();
            native::function(move |[_, _, _]| {
                return Ok(transformer.call([source.clone()])?);
            })
        }],
    ));
}

pub fn flux_transform_deferred_contextual(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let transformer = transformer.clone();
        native::function(move |[context, _, _]| {
            return Ok(transformer.call([source.clone(), context.clone()])?);
        })
    })?);
}

pub fn generate(generator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnErrorStop,
        step(
            Step::Handle,
            endless()?,
            [-1, -1],
            [{
                let generator = generator.clone();
                native::action(move |[_, sink, _]| {
                    generator.call([sink.clone()])?;
                    host::require_answer(sink.clone())?;
                    Ok(())
                })
            }],
        ),
        [-1, -1],
        [],
    ));
}

pub fn generate_with_state(initial: Object, generator: Object, cleanup: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let initial = initial.clone();
            let generator = generator.clone();
            let cleanup = cleanup.clone();
            native::function(move |[_, _, _]| {
                let state = Variable::<Object>::new(initial.call([])?);
                let elements = step(
                    Step::OnErrorStop,
                    step(
                        Step::Handle,
                        endless()?,
                        [-1, -1],
                        [{
                            let state = state.clone();
                            let generator = generator.clone();
                            native::action(move |[_, sink, _]| {
                                state.set(generator.call([state.get(), sink.clone()])?);
                                host::require_answer(sink.clone())?;
                                Ok(())
                            })
                        }],
                    ),
                    [-1, -1],
                    [],
                );
                if cleanup.clone().is_given() {
                    return Ok(step(
                        Step::DoFinally,
                        elements.clone(),
                        [-1, -1],
                        [{
                            let state = state.clone();
                            let cleanup = cleanup.clone();
                            native::action(move |[_, _, _]| {
                                cleanup.call([state.get()])?;
                                Ok(())
                            })
                        }],
                    ));
                } else {
                    return Ok(elements.clone());
                }
            })
        }],
    ));
}

pub fn graph_body(
    run: i64,
    node: i64,
    row: Object,
    part: Object,
    hubs: Object,
    stop: Object,
    failure: Object,
) -> Result<Object, Error> {
    let inputs = host::each(host::at(row.clone(), 7)?, {
        let hubs = hubs.clone();
        let row = row.clone();
        let failure = failure.clone();
        native::function(move |[intake, position, _]| {
            let read = step(
                Step::Reader,
                Object::Absent,
                [-1, host::at(intake.clone(), 2)?.bits()],
                [host::at(hubs.clone(), position.clone().bits())?],
            );
            let claimed = step(
                Step::GraphClaim,
                if host::at(intake.clone(), 1)?.bits() > 0 {
                    step(
                        Step::GraphTail,
                        Object::Absent,
                        [host::at(intake.clone(), 1)?.bits(), -1],
                        [read.clone()],
                    )
                } else {
                    read.clone()
                },
                [run, host::at(intake.clone(), 0)?.bits()],
                [],
            );
            return Ok(step(
                Step::GraphExit,
                graph_guarded(claimed.clone(), run, node, host::at(row.clone(), 6)?, failure.clone())?,
                [run, host::at(intake.clone(), 0)?.bits()],
                [],
            ));
        })
    })?;
    let branch = host::at(row.clone(), 1)?.bits();
    if branch >= 0 {
        return Ok(step(
            Step::Map,
            step(
                Step::Filter,
                host::as_plan(host::at(inputs.clone(), 0)?)?,
                [-1, -1],
                [native::predicate(move |[tagged, _, _]| {
                    return Ok((host::at(tagged.clone(), 0)?.bits() == branch));
                })],
            ),
            [-1, -1],
            [native::function(move |[kept, _, _]| {
                return Ok(host::at(kept.clone(), 1)?);
            })],
        ));
    }
    let make = host::at(part.clone(), 0)?;
    let attempt = {
        let make = make.clone();
        let part = part.clone();
        native::function(move |[given_inputs, _, _]| {
            let made = step(
                Step::Defer,
                Object::Absent,
                [-1, -1],
                [{
                    let given_inputs = given_inputs.clone();
                    let make = make.clone();
                    native::function(move |[_, _, _]| {
                        return Ok(make.call([given_inputs.clone(), Object::integer(node)])?);
                    })
                }],
            );
            if !host::at(part.clone(), 2)?.is_given() {
                return Ok(made.clone());
            }
            let restart = host::at(part.clone(), 2)?;
            return Ok(restart.call([step(Step::GraphSetback, made.clone(), [run, node], [])])?);
        })
    };
    if host::length(inputs.clone())? == 0 {
        return Ok(step(
            Step::GraphUntil,
            host::as_plan(attempt.call([inputs.clone()])?)?,
            [-1, -1],
            [host::sink_flux(stop.clone())?],
        ));
    }
    let workers = host::at(row.clone(), 3)?.bits();
    if workers == 0 {
        return Ok(host::as_plan(attempt.call([inputs.clone()])?)?);
    }
    let one = {
        let attempt = attempt.clone();
        let row = row.clone();
        let part = part.clone();
        native::function(move |[element, _, _]| {
            return Ok(step(
                Step::SubscribeOn,
                host::as_plan(attempt.call([host::list([step(
                    Step::Value,
                    Object::Absent,
                    [-1, -1],
                    [element.clone()],
                )])])?)?,
                [host::at(row.clone(), 4)?.bits(), -1],
                [host::at(part.clone(), 3)?],
            ));
        })
    };
    if host::at(row.clone(), 5)?.bits() != 0 {
        return Ok(step(
            Step::FlatMapSequential,
            host::as_plan(host::at(inputs.clone(), 0)?)?,
            [workers, 32],
            [one.clone()],
        ));
    } else {
        return Ok(step(
            Step::FlatMap,
            host::as_plan(host::at(inputs.clone(), 0)?)?,
            [workers, 32],
            [one.clone()],
        ));
    }
}

pub fn graph_close(hubs: Object) -> Result<Object, Error> {
    return Ok(host::each(
        hubs.clone(),
        native::function(move |[edge, _, _]| {
            host::launch(step(
                Step::Notify,
                Object::Absent,
                [(codes::MailKind::Disconnect as i64), -1],
                [edge.clone()],
            ))?;
            return Ok(edge.clone());
        }),
    )?);
}

pub fn graph_emit(source: Object, run: i64, sizes: Object, hubs: Object) -> Result<Object, Error> {
    let readers = host::length(sizes.clone())?;
    let output = if readers > 1 {
        step(
            Step::Reader,
            Object::Absent,
            [readers, 0],
            [host::start_hub(
                step(Step::Connection, Object::Absent, [64, -1], [source.clone()]),
                (codes::HubKind::Scoped as i64),
                -1,
                -1,
            )?],
        )
    } else {
        source.clone()
    };
    return Ok(host::each(sizes.clone(), {
        let output = output.clone();
        let hubs = hubs.clone();
        native::function(move |[size, _, _]| {
            let edge = host::start_hub(
                step(
                    Step::GraphHead,
                    Object::Absent,
                    [host::at(size.clone(), 0)?.bits(), host::at(size.clone(), 1)?.bits()],
                    [step(Step::GraphEntry, output.clone(), [run, host::length(hubs.clone())?], [])],
                ),
                (codes::HubKind::Scoped as i64),
                -1,
                -1,
            )?;
            host::push(hubs.clone(), edge.clone())?;
            host::launch(step(Step::Connect, Object::Absent, [-1, -1], [edge.clone()]))?;
            return Ok(edge.clone());
        })
    })?);
}

pub fn graph_guarded(
    source: Object,
    run: i64,
    node: i64,
    note: Object,
    failure: Object,
) -> Result<Object, Error> {
    return Ok(step(
        Step::OnErrorResume,
        step(Step::GraphFailure, source.clone(), [run, node], []),
        [-1, -1],
        [
            {
                let note = note.clone();
                let failure = failure.clone();
                native::function(move |[cause, _, _]| {
                    host::annotate(cause.clone(), note.clone())?;
                    host::end_sink(failure.clone(), cause.clone())?;
                    return Ok(step(Step::Never, Object::Absent, [-1, -1], []));
                })
            },
            Object::Absent,
        ],
    ));
}

pub fn graph_probe() -> Result<Object, Error> {
    return Ok(step(Step::GraphExit, step(Step::Never, Object::Absent, [-1, -1], []), [-1, 0], []));
}

pub fn graph_route(source: Object, pick: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Map,
        source.clone(),
        [-1, -1],
        [{
            let pick = pick.clone();
            native::function(move |[element, _, _]| {
                return Ok(host::pair(pick.call([element.clone()])?, element.clone())?);
            })
        }],
    ));
}

pub fn graph_run(run: i64, rows: Object, parts: Object, stop: Object, over: Object) -> Result<Object, Error> {
    let failure = host::new_sink((codes::HubKind::One as i64))?;
    let hubs = host::list([]);
    let wired = defer_contextual({
        let rows = rows.clone();
        let parts = parts.clone();
        let hubs = hubs.clone();
        let stop = stop.clone();
        let failure = failure.clone();
        native::function(move |[context, _, _]| {
            let sinks = host::list([]);
            host::each(rows.clone(), {
                let parts = parts.clone();
                let hubs = hubs.clone();
                let stop = stop.clone();
                let failure = failure.clone();
                let context = context.clone();
                let sinks = sinks.clone();
                native::function(move |[row, node, _]| {
                    let part = host::at(parts.clone(), host::at(row.clone(), 0)?.bits())?;
                    let own = host::each(host::at(row.clone(), 7)?, {
                        let hubs = hubs.clone();
                        native::function(move |[intake, _, _]| {
                            return Ok(host::at(hubs.clone(), host::at(intake.clone(), 0)?.bits())?);
                        })
                    })?;
                    let body = graph_body(
                        run,
                        node.clone().bits(),
                        row.clone(),
                        part.clone(),
                        own.clone(),
                        stop.clone(),
                        failure.clone(),
                    )?;
                    let counted = step(
                        Step::GraphNode,
                        step(
                            Step::GraphPin,
                            body.clone(),
                            [host::at(row.clone(), 2)?.bits(), -1],
                            [host::at(part.clone(), 3)?],
                        ),
                        [run, node.clone().bits()],
                        [],
                    );
                    let output = graph_guarded(
                        step(
                            Step::Scope,
                            step(
                                Step::DoFinally,
                                counted.clone(),
                                [-1, -1],
                                [{
                                    let own = own.clone();
                                    native::action(move |[_, _, _]| {
                                        graph_close(own.clone())?;
                                        Ok(())
                                    })
                                }],
                            ),
                            [-1, -1],
                            [{
                                let context = context.clone();
                                native::function(move |[_, _, _]| {
                                    return Ok(context.clone());
                                })
                            }],
                        ),
                        run,
                        node.clone().bits(),
                        host::at(row.clone(), 6)?,
                        failure.clone(),
                    )?;
                    if host::length(host::at(row.clone(), 8)?)? > 0 {
                        return Ok(graph_emit(output.clone(), run, host::at(row.clone(), 8)?, hubs.clone())?);
                    }
                    let finish = host::at(part.clone(), 1)?;
                    let done = graph_guarded(
                        step(
                            Step::Defer,
                            Object::Absent,
                            [-1, -1],
                            [{
                                let output = output.clone();
                                let node = node.clone();
                                let finish = finish.clone();
                                native::function(move |[_, _, _]| {
                                    return Ok(step(
                                        Step::IgnoreElements,
                                        host::as_plan(finish.call([output.clone(), node.clone()])?)?,
                                        [-1, -1],
                                        [],
                                    ));
                                })
                            }],
                        ),
                        run,
                        node.clone().bits(),
                        host::at(row.clone(), 6)?,
                        failure.clone(),
                    )?;
                    host::push(
                        sinks.clone(),
                        step(
                            Step::Reader,
                            Object::Absent,
                            [1, 0],
                            [host::start_hub(
                                step(Step::Connection, Object::Absent, [1, -1], [done.clone()]),
                                (codes::HubKind::Scoped as i64),
                                -1,
                                -1,
                            )?],
                        ),
                    )?;
                    return Ok(sinks.clone());
                })
            })?;
            return Ok(step(
                Step::GraphUntil,
                merge(sinks.clone(), -1, 32)?,
                [-1, -1],
                [host::sink_flux(failure.clone())?],
            ));
        })
    })?;
    let supervised = step(
        Step::GraphSupervisor,
        step(
            Step::DoFinally,
            wired.clone(),
            [-1, -1],
            [{
                let hubs = hubs.clone();
                native::action(move |[_, _, _]| {
                    graph_close(hubs.clone())?;
                    Ok(())
                })
            }],
        ),
        [run, -1],
        [],
    );
    let ended = step(
        Step::DoOnError,
        step(
            Step::DoOnComplete,
            supervised.clone(),
            [-1, -1],
            [{
                let over = over.clone();
                native::action(move |[_, _, _]| {
                    host::end_sink(over.clone(), Object::Absent)?;
                    Ok(())
                })
            }],
        ),
        [-1, -1],
        [{
            let over = over.clone();
            native::action(move |[cause, _, _]| {
                host::end_sink(over.clone(), cause.clone())?;
                Ok(())
            })
        }],
    );
    return Ok(step(
        Step::DoOnCancel,
        ended.clone(),
        [-1, -1],
        [{
            let over = over.clone();
            native::action(move |[_, _, _]| {
                host::end_sink(
                    over.clone(),
                    host::problem(
                        (codes::ProblemKind::Cancelled as i64),
                        Object::Text("the graph was cancelled".into()),
                    )?,
                )?;
                Ok(())
            })
        }],
    ));
}

pub fn graph_subscriber(source: Object, start: Object, over: Object) -> Result<Object, Error> {
    let done = host::new_sink((codes::HubKind::One as i64))?;
    let watched = step(
        Step::DoOnError,
        source.clone(),
        [-1, -1],
        [{
            let done = done.clone();
            native::action(move |[cause, _, _]| {
                host::end_sink(done.clone(), cause.clone())?;
                Ok(())
            })
        }],
    );
    start.call([step(
        Step::DoFinally,
        step(Step::GraphUntil, watched.clone(), [-1, -1], [host::sink_flux(over.clone())?]),
        [-1, -1],
        [{
            let done = done.clone();
            native::action(move |[_, _, _]| {
                host::end_sink(done.clone(), Object::Absent)?;
                Ok(())
            })
        }],
    )])?;
    return Ok(host::sink_flux(done.clone())?);
}

pub fn group_by(source: Object, key: Object, value: Object, prefetch: i64) -> Result<Object, Error> {
    if !value.clone().is_given() {
        return Ok(step(
            Step::Groups,
            Object::Absent,
            [-1, -1],
            [step(
                Step::GroupKeys,
                source.clone(),
                [prefetch, -1],
                [
                    key.clone(),
                    native::function(move |[router, id, name]| {
                        return Ok(host::pair(
                            name.clone(),
                            step(Step::Reader, Object::Absent, [id.clone().bits(), -1], [router.clone()]),
                        )?);
                    }),
                ],
            )],
        ));
    }
    let entries = step(
        Step::Map,
        source.clone(),
        [-1, -1],
        [{
            let key = key.clone();
            let value = value.clone();
            native::function(move |[element, _, _]| {
                return Ok(host::pair(key.call([element.clone()])?, value.call([element.clone()])?)?);
            })
        }],
    );
    return Ok(step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::GroupKeys,
            entries.clone(),
            [prefetch, -1],
            [
                native::function(move |[entry, _, _]| {
                    return Ok(host::at(entry.clone(), 0)?);
                }),
                native::function(move |[router, id, name]| {
                    return Ok(host::pair(
                        name.clone(),
                        step(
                            Step::Map,
                            step(Step::Reader, Object::Absent, [id.clone().bits(), -1], [router.clone()]),
                            [-1, -1],
                            [native::function(move |[both, _, _]| {
                                return Ok(host::at(both.clone(), 1)?);
                            })],
                        ),
                    )?);
                }),
            ],
        )],
    ));
}

pub fn group_join(
    source: Object,
    other: Object,
    left_end: Object,
    right_end: Object,
    combinator: Object,
) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let other = other.clone();
            let left_end = left_end.clone();
            let right_end = right_end.clone();
            let combinator = combinator.clone();
            native::function(move |[_, _, _]| {
                let open = host::list([host::new_map()?, host::new_map()?]);
                let entries = spans(
                    step(
                        Step::Map,
                        source.clone(),
                        [-1, -1],
                        [native::function(move |[element, _, _]| {
                            return Ok(host::pair(
                                element.clone(),
                                host::new_sink((codes::HubKind::Unicast as i64))?,
                            )?);
                        })],
                    ),
                    other.clone(),
                    {
                        let left_end = left_end.clone();
                        native::function(move |[left, _, _]| {
                            return Ok(step(
                                Step::DoFinally,
                                host::as_plan(left_end.call([host::at(left.clone(), 0)?])?)?,
                                [-1, -1],
                                [{
                                    let left = left.clone();
                                    native::action(move |[_, _, _]| {
                                        host::end_sink(host::at(left.clone(), 1)?, Object::Absent)?;
                                        Ok(())
                                    })
                                }],
                            ));
                        })
                    },
                    right_end.clone(),
                    open.clone(),
                )?;
                let results = step(
                    Step::Handle,
                    entries.clone(),
                    [-1, -1],
                    [{
                        let open = open.clone();
                        let combinator = combinator.clone();
                        native::action(move |[entry, sink, _]| {
                            let element = host::at(entry.clone(), 1)?;
                            let side = host::at(entry.clone(), 0)?.bits();
                            if side == 1 {
                                host::each(host::values_of(host::at(open.clone(), 0)?)?, {
                                    let element = element.clone();
                                    native::function(move |[left, _, _]| {
                                        return Ok(host::feed_sink(
                                            host::at(left.clone(), 1)?,
                                            element.clone(),
                                        )?);
                                    })
                                })?;
                                return Ok(());
                            }
                            host::each(host::values_of(host::at(open.clone(), 1)?)?, {
                                let element = element.clone();
                                native::function(move |[right, _, _]| {
                                    return Ok(host::feed_sink(
                                        host::at(element.clone(), 1)?,
                                        right.clone(),
                                    )?);
                                })
                            })?;
                            host::emit(
                                sink.clone(),
                                combinator.call([
                                    host::at(element.clone(), 0)?,
                                    host::sink_flux(host::at(element.clone(), 1)?)?,
                                ])?,
                            )?;
                            Ok(())
                        })
                    }],
                );
                let guarded = step(
                    Step::DoOnError,
                    results.clone(),
                    [-1, -1],
                    [{
                        let open = open.clone();
                        native::action(move |[failure, _, _]| {
                            host::each(host::values_of(host::at(open.clone(), 0)?)?, {
                                let failure = failure.clone();
                                native::function(move |[left, _, _]| {
                                    return Ok(host::end_sink(host::at(left.clone(), 1)?, failure.clone())?);
                                })
                            })?;
                            Ok(())
                        })
                    }],
                );
                return Ok(step(
                    Step::OnBackpressure,
                    guarded.clone(),
                    [1048576, (codes::BufferOverflowStrategy::Error as i64)],
                    [Object::Absent],
                ));
            })
        }],
    ));
}

pub fn has_element(source: Object, value: Object) -> Result<Object, Error> {
    return Ok(any(source.clone(), {
        let value = value.clone();
        native::predicate(move |[element, _, _]| {
            return Ok(host::equal(value.clone(), element.clone())?);
        })
    })?);
}

pub fn held_until(source: Object, element: Object) -> Result<Object, Error> {
    if host::is_value(source.clone())? || host::is_empty(source.clone())? {
        return Ok(step(Step::Value, Object::Absent, [-1, -1], [element.clone()]));
    } else {
        return Ok(then_many(
            source.clone(),
            step(Step::Value, Object::Absent, [-1, -1], [element.clone()]),
        )?);
    }
}

pub fn index(source: Object, combinator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let combinator = combinator.clone();
            native::function(move |[_, _, _]| {
                let position = Variable::<i64>::new(-1);
                return Ok(step(
                    Step::Map,
                    source.clone(),
                    [-1, -1],
                    [{
                        let position = position.clone();
                        let combinator = combinator.clone();
                        native::function(move |[element, _, _]| {
                            position.set((position.get() + 1));
                            if combinator.clone().is_given() {
                                return Ok(
                                    combinator.call([Object::integer(position.get()), element.clone()])?
                                );
                            } else {
                                return Ok(host::pair(Object::integer(position.get()), element.clone())?);
                            }
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn join(
    source: Object,
    other: Object,
    left_end: Object,
    right_end: Object,
    combinator: Object,
) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let other = other.clone();
            let left_end = left_end.clone();
            let right_end = right_end.clone();
            let combinator = combinator.clone();
            native::function(move |[_, _, _]| {
                let open = host::list([host::new_map()?, host::new_map()?]);
                return Ok(flat_map_iterable(
                    spans(source.clone(), other.clone(), left_end.clone(), right_end.clone(), open.clone())?,
                    {
                        let open = open.clone();
                        let combinator = combinator.clone();
                        native::function(move |[entry, _, _]| {
                            let element = host::at(entry.clone(), 1)?;
                            let side = host::at(entry.clone(), 0)?.bits();
                            let partners = host::values_of(host::at(open.clone(), (1 - side))?)?;
                            return Ok(host::each(partners.clone(), {
                                let element = element.clone();
                                let combinator = combinator.clone();
                                native::function(move |[partner, _, _]| {
                                    if side == 0 {
                                        return Ok(combinator.call([element.clone(), partner.clone()])?);
                                    } else {
                                        return Ok(combinator.call([partner.clone(), element.clone()])?);
                                    }
                                })
                            })?);
                        })
                    },
                )?);
            })
        }],
    ));
}

pub fn just_or_empty(value: Object) -> Result<Object, Error> {
    if host::is_null(value.clone())? {
        return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
    } else {
        return Ok(step(Step::Value, Object::Absent, [-1, -1], [value.clone()]));
    }
}

pub fn logged(source: Object, log: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Watch,
        step(Step::DoOnNext, source.clone(), [-1, -1], [host::log_elements(log.clone())?]),
        [-1, -1],
        [host::log_signals(log.clone())?],
    ));
}

pub fn map_not_null(source: Object, mapper: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Handle,
        source.clone(),
        [-1, -1],
        [{
            let mapper = mapper.clone();
            native::action(move |[element, sink, _]| {
                let result = mapper.call([element.clone()])?;
                if !host::is_null(result.clone())? {
                    host::emit(sink.clone(), result.clone())?;
                }
                Ok(())
            })
        }],
    ));
}

pub fn marked(source: Object, note: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::DoOnError,
        source.clone(),
        [-1, -1],
        [{
            let note = note.clone();
            native::action(move |[failure, _, _]| {
                host::annotate(failure.clone(), note.clone())?;
                Ok(())
            })
        }],
    ));
}

pub fn materialize(source: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        native::function(move |[context, _, _]| {
            let signals = step(
                Step::ConcatWith,
                Object::Absent,
                [0, -1],
                [
                    step(
                        Step::Map,
                        source.clone(),
                        [-1, -1],
                        [{
                            let context = context.clone();
                            native::function(move |[element, _, _]| {
                                return Ok(host::next_signal(element.clone(), context.clone())?);
                            })
                        }],
                    ),
                    step(Step::Value, Object::Absent, [-1, -1], [host::complete_signal(context.clone())?]),
                ],
            );
            return Ok(step(
                Step::OnErrorResume,
                signals.clone(),
                [-1, -1],
                [
                    {
                        let context = context.clone();
                        native::function(move |[failure, _, _]| {
                            return Ok(step(
                                Step::Value,
                                Object::Absent,
                                [-1, -1],
                                [host::error_signal(failure.clone(), context.clone())?],
                            ));
                        })
                    },
                    Object::Absent,
                ],
            ));
        })
    })?);
}

pub fn materialize_outcome(source: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        native::function(move |[context, _, _]| {
            let signals = default_if_empty(
                step(
                    Step::Map,
                    source.clone(),
                    [-1, -1],
                    [{
                        let context = context.clone();
                        native::function(move |[element, _, _]| {
                            return Ok(host::next_signal(element.clone(), context.clone())?);
                        })
                    }],
                ),
                host::complete_signal(context.clone())?,
            )?;
            return Ok(step(
                Step::OnErrorResume,
                signals.clone(),
                [-1, -1],
                [
                    {
                        let context = context.clone();
                        native::function(move |[failure, _, _]| {
                            return Ok(step(
                                Step::Value,
                                Object::Absent,
                                [-1, -1],
                                [host::error_signal(failure.clone(), context.clone())?],
                            ));
                        })
                    },
                    Object::Absent,
                ],
            ));
        })
    })?);
}

pub fn merge(sources: Object, concurrency: i64, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMap,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [or_unbounded(concurrency)?, prefetch],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn merge_by(sources: Object, comparator: Object, prefetch: i64, how: i64) -> Result<Object, Error> {
    let count = host::length(sources.clone())?;
    if count == 0 {
        return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
    }
    if count == 1 {
        return Ok(host::as_plan(host::at(sources.clone(), 0)?)?);
    }
    let front = merge_by(host::head(sources.clone(), (count / 2))?, comparator.clone(), prefetch, how)?;
    let back = merge_by(host::slice(sources.clone(), (count / 2))?, comparator.clone(), prefetch, how)?;
    return Ok(step(
        Step::MergeTwo,
        Object::Absent,
        [prefetch, how],
        [front.clone(), back.clone(), {
            let comparator = comparator.clone();
            native::predicate(move |[first, second, _]| {
                return Ok(host::precedes(comparator.clone(), second.clone(), first.clone())?);
            })
        }],
    ));
}

pub fn merge_comparing_with(source: Object, other: Object, comparator: Object) -> Result<Object, Error> {
    return Ok(merge_by(
        host::list([source.clone(), other.clone()]),
        comparator.clone(),
        256,
        (codes::Merging::Sorted as i64),
    )?);
}

pub fn merge_delay_error(sources: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMapDelayError,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [i64::MAX, prefetch],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn merge_sequential(sources: Object, concurrency: i64, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMapSequential,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [or_unbounded(concurrency)?, prefetch],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn merge_sequential_delay_error(
    sources: Object,
    concurrency: i64,
    prefetch: i64,
) -> Result<Object, Error> {
    return Ok(step(
        Step::FlatMapSequentialDelayError,
        step(Step::FromIterable, Object::Absent, [-1, -1], [sources.clone()]),
        [or_unbounded(concurrency)?, prefetch],
        [native::function(move |[one, _, _]| {
            return Ok(one.clone());
        })],
    ));
}

pub fn merge_with(source: Object, other: Object) -> Result<Object, Error> {
    return Ok(merge(host::list([source.clone(), other.clone()]), -1, 32)?);
}

pub fn metrics(source: Object) -> Result<Object, Error> {
    return Ok(step(Step::Metrics, source.clone(), [host::meter_of(source.clone())?, -1], []));
}

pub fn mono_and(source: Object, other: Object) -> Result<Object, Error> {
    return Ok(when(host::list([source.clone(), other.clone()]))?);
}

pub fn mono_delay_until(source: Object, trigger: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatEach,
        source.clone(),
        [0, -1],
        [{
            let trigger = trigger.clone();
            native::function(move |[element, _, _]| {
                return Ok(held_until(host::as_plan(trigger.call([element.clone()])?)?, element.clone())?);
            })
        }],
    ));
}

pub fn mono_do_on_each(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let action = action.clone();
        let source = source.clone();
        native::function(move |[context, _, _]| {
            let completes = {
                let context = context.clone();
                let action = action.clone();
                native::action(move |[_, _, _]| {
                    action.call([host::complete_signal(context.clone())?])?;
                    Ok(())
                })
            };
            let valued = step(
                Step::DoOnNext,
                source.clone(),
                [-1, -1],
                [{
                    let context = context.clone();
                    let action = action.clone();
                    let completes = completes.clone();
                    native::action(move |[element, _, _]| {
                        action.call([host::next_signal(element.clone(), context.clone())?])?;
                        completes.call([])?;
                        Ok(())
                    })
                }],
            );
            return Ok(step(
                Step::DoOnError,
                step(
                    Step::SwitchIfEmpty,
                    valued.clone(),
                    [-1, -1],
                    [step(
                        Step::DoFirst,
                        step(Step::Empty, Object::Absent, [-1, -1], []),
                        [-1, -1],
                        [completes.clone()],
                    )],
                ),
                [-1, -1],
                [{
                    let context = context.clone();
                    let action = action.clone();
                    native::action(move |[failure, _, _]| {
                        action.call([host::error_signal(failure.clone(), context.clone())?])?;
                        Ok(())
                    })
                }],
            ));
        })
    })?);
}

pub fn mono_do_on_terminate(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let action = action.clone();
            let source = source.clone();
            native::function(move |[_, _, _]| {
                let called = Variable::<bool>::new(false);
                let once = {
                    let called = called.clone();
                    let action = action.clone();
                    native::action(move |[_, _, _]| {
                        if !called.get() {
                            called.set(true);
                            action.call([])?;
                        }
                        Ok(())
                    })
                };
                return Ok(step(
                    Step::DoOnTerminate,
                    step(
                        Step::DoOnNext,
                        source.clone(),
                        [-1, -1],
                        [{
                            let once = once.clone();
                            native::action(move |[_, _, _]| {
                                once.call([])?;
                                Ok(())
                            })
                        }],
                    ),
                    [-1, -1],
                    [once.clone()],
                ));
            })
        }],
    ));
}

pub fn mono_from(publisher: Object) -> Result<Object, Error> {
    if false {
        return Ok(host::as_plan(publisher.clone())?);
    } else {
        return Ok(step(Step::Next, host::as_plan(publisher.clone())?, [-1, -1], []));
    }
}

pub fn mono_has_element(source: Object) -> Result<Object, Error> {
    return Ok(default_if_empty(
        step(
            Step::Map,
            source.clone(),
            [-1, -1],
            [native::function(move |[_, _, _]| {
                return Ok(Object::truth(true));
            })],
        ),
        Object::truth(false),
    )?);
}

pub fn mono_or(source: Object, other: Object) -> Result<Object, Error> {
    return Ok(first_with_signal(host::list([source.clone(), other.clone()]))?);
}

pub fn mono_publish(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let transformer = transformer.clone();
        native::function(move |[context, _, _]| {
            let outcome = host::start_hub(
                step(
                    Step::Connection,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::Scope,
                        source.clone(),
                        [-1, -1],
                        [{
                            let context = context.clone();
                            native::function(move |[_, _, _]| {
                                return Ok(context.clone());
                            })
                        }],
                    )],
                ),
                (codes::HubKind::Replay as i64),
                1,
                -1,
            )?;
            return Ok(step(
                Step::Alongside,
                Object::Absent,
                [-1, -1],
                [
                    host::as_plan(transformer.call([step(
                        Step::Reader,
                        Object::Absent,
                        [-1, -1],
                        [outcome.clone()],
                    )])?)?,
                    step(Step::Connect, Object::Absent, [-1, -1], [outcome.clone()]),
                ],
            ));
        })
    })?);
}

pub fn mono_transform(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(host::as_plan(transformer.call([source.clone()])?)?);
}

pub fn mono_transform_deferred(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let transformer = transformer.clone();
            native::function(move |[_, _, _]| {
                return Ok(transformer.call([source.clone()])?);
            })
        }],
    ));
}

pub fn mono_transform_deferred_contextual(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let transformer = transformer.clone();
        native::function(move |[context, _, _]| {
            return Ok(transformer.call([source.clone(), context.clone()])?);
        })
    })?);
}

pub fn new_breaker(failures: i64, pause: i64) -> Result<Object, Error> {
    return Ok(host::start_hub(
        step(Step::Never, Object::Absent, [-1, -1], []),
        (codes::HubKind::Breaker as i64),
        failures,
        pause,
    )?);
}

pub fn new_window() -> Result<Object, Error> {
    return Ok(native::function(move |[router, id, _]| {
        return Ok(step(Step::Reader, Object::Absent, [id.clone().bits(), -1], [router.clone()]));
    }));
}

pub fn on_error_complete(source: Object, when: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnErrorResume,
        source.clone(),
        [-1, -1],
        [
            native::function(move |[_, _, _]| {
                return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
            }),
            when.clone(),
        ],
    ));
}

pub fn on_error_map(source: Object, when: Object, mapper: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnErrorResume,
        source.clone(),
        [-1, -1],
        [
            {
                let mapper = mapper.clone();
                native::function(move |[failure, _, _]| {
                    return Ok(step(
                        Step::Error,
                        Object::Absent,
                        [-1, -1],
                        [mapper.call([failure.clone()])?],
                    ));
                })
            },
            when.clone(),
        ],
    ));
}

pub fn on_error_return(source: Object, when: Object, value: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnErrorResume,
        source.clone(),
        [-1, -1],
        [
            {
                let value = value.clone();
                native::function(move |[_, _, _]| {
                    return Ok(step(Step::Value, Object::Absent, [-1, -1], [value.clone()]));
                })
            },
            when.clone(),
        ],
    ));
}

pub fn or_else(source: Object, default_value: Object, kind: i64, message: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::SwitchIfEmpty,
        source.clone(),
        [-1, -1],
        [if default_value.clone().is_given() {
            step(Step::Value, Object::Absent, [-1, -1], [default_value.clone()])
        } else {
            step(
                Step::Defer,
                Object::Absent,
                [-1, -1],
                [{
                    let message = message.clone();
                    native::function(move |[_, _, _]| {
                        return Ok(step(
                            Step::Error,
                            Object::Absent,
                            [-1, -1],
                            [host::problem(kind, message.clone())?],
                        ));
                    })
                }],
            )
        }],
    ));
}

pub fn or_pair(combinator: Object) -> Result<Object, Error> {
    if combinator.clone().is_given() {
        return Ok(combinator.clone());
    } else {
        return Ok(native::function(move |[first, second, _]| {
            return Ok(host::pair(first.clone(), second.clone())?);
        }));
    }
}

pub fn or_unbounded(count: i64) -> Result<i64, Error> {
    if count >= 0 {
        return Ok(count);
    } else {
        return Ok(i64::MAX);
    }
}

pub fn ordered(source: Object, comparator: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let comparator = comparator.clone();
        native::function(move |[context, _, _]| {
            return Ok(merge_by(
                rails_of(source.clone(), context.clone())?,
                comparator.clone(),
                prefetch,
                (codes::Merging::SortedAndPatient as i64),
            )?);
        })
    })?);
}

pub fn pairwise(source: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            native::function(move |[_, _, _]| {
                let previous = Variable::<Object>::new(Object::Absent);
                let pairs = step(
                    Step::Map,
                    source.clone(),
                    [-1, -1],
                    [{
                        let previous = previous.clone();
                        native::function(move |[element, _, _]| {
                            let both = host::pair(
                                if previous.get().is_given() { previous.get() } else { element.clone() },
                                element.clone(),
                            )?;
                            previous.set(element.clone());
                            return Ok(both.clone());
                        })
                    }],
                );
                return Ok(step(Step::Skip, pairs.clone(), [1, 1], []));
            })
        }],
    ));
}

pub fn parallel_flux_checkpoint(source: Object, name: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let name = name.clone();
        native::function(move |[rail, _, _]| {
            return Ok(marked(host::as_plan(rail.clone())?, host::describe_site(name.clone())?)?);
        })
    })?);
}

pub fn parallel_flux_collect(source: Object, container: Object, add: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let container = container.clone();
        let add = add.clone();
        native::function(move |[rail, _, _]| {
            return Ok(reduce_with(host::as_plan(rail.clone())?, container.clone(), {
                let add = add.clone();
                native::function(move |[state, element, _]| {
                    add.call([state.clone(), element.clone()])?;
                    return Ok(state.clone());
                })
            })?);
        })
    })?);
}

pub fn parallel_flux_concat_map(source: Object, mapper: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let mapper = mapper.clone();
        native::function(move |[rail, _, _]| {
            if prefetch == 0 {
                return Ok(step(Step::ConcatMap, host::as_plan(rail.clone())?, [0, -1], [mapper.clone()]));
            } else {
                return Ok(step(
                    Step::ConcatEach,
                    step(Step::LimitRate, host::as_plan(rail.clone())?, [prefetch, -1], []),
                    [1, -1],
                    [mapper.clone()],
                ));
            }
        })
    })?);
}

pub fn parallel_flux_concat_map_delay_error(
    source: Object,
    mapper: Object,
    prefetch: i64,
) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let mapper = mapper.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::ConcatPatiently,
                if prefetch == 0 {
                    host::as_plan(rail.clone())?
                } else {
                    step(Step::LimitRate, host::as_plan(rail.clone())?, [prefetch, -1], [])
                },
                [-1, -1],
                [mapper.clone()],
            ));
        })
    })?);
}

pub fn parallel_flux_do_after_terminate(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::DoAfterTerminate,
                host::as_plan(rail.clone())?,
                [-1, -1],
                [action.clone()],
            ));
        })
    })?);
}

pub fn parallel_flux_do_on_cancel(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::DoOnCancel, host::as_plan(rail.clone())?, [-1, -1], [action.clone()]));
        })
    })?);
}

pub fn parallel_flux_do_on_complete(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::DoOnComplete, host::as_plan(rail.clone())?, [-1, -1], [action.clone()]));
        })
    })?);
}

pub fn parallel_flux_do_on_each(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(defer_contextual({
                let rail = rail.clone();
                let action = action.clone();
                native::function(move |[context, _, _]| {
                    let elements = step(
                        Step::DoOnNext,
                        host::as_plan(rail.clone())?,
                        [-1, -1],
                        [{
                            let context = context.clone();
                            let action = action.clone();
                            native::action(move |[element, _, _]| {
                                action.call([host::next_signal(element.clone(), context.clone())?])?;
                                Ok(())
                            })
                        }],
                    );
                    return Ok(step(
                        Step::DoOnError,
                        step(
                            Step::DoOnComplete,
                            elements.clone(),
                            [-1, -1],
                            [{
                                let context = context.clone();
                                let action = action.clone();
                                native::action(move |[_, _, _]| {
                                    action.call([host::complete_signal(context.clone())?])?;
                                    Ok(())
                                })
                            }],
                        ),
                        [-1, -1],
                        [{
                            let context = context.clone();
                            let action = action.clone();
                            native::action(move |[failure, _, _]| {
                                action.call([host::error_signal(failure.clone(), context.clone())?])?;
                                Ok(())
                            })
                        }],
                    ));
                })
            })?);
        })
    })?);
}

pub fn parallel_flux_do_on_error(source: Object, when: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let when = when.clone();
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::DoOnError,
                host::as_plan(rail.clone())?,
                [-1, -1],
                [if when.clone().is_given() {
                    {
                        let when = when.clone();
                        let action = action.clone();
                        native::action(move |[failure, _, _]| {
                            if when.test([failure.clone()])? {
                                action.call([failure.clone()])?;
                            }
                            Ok(())
                        })
                    }
                } else {
                    action.clone()
                }],
            ));
        })
    })?);
}

pub fn parallel_flux_do_on_next(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::DoOnNext, host::as_plan(rail.clone())?, [-1, -1], [action.clone()]));
        })
    })?);
}

pub fn parallel_flux_do_on_request(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::OnRequest,
                host::as_plan(rail.clone())?,
                [-1, -1],
                [{
                    let action = action.clone();
                    native::action(move |[amount, _, _]| {
                        action.call([amount.clone()])?;
                        Ok(())
                    })
                }],
            ));
        })
    })?);
}

pub fn parallel_flux_do_on_subscribe(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::DoOnSubscribe,
                host::as_plan(rail.clone())?,
                [-1, -1],
                [{
                    let action = action.clone();
                    native::action(move |[address, _, _]| {
                        action.call([host::subscription_at(address.clone())?])?;
                        Ok(())
                    })
                }],
            ));
        })
    })?);
}

pub fn parallel_flux_do_on_terminate(source: Object, action: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let action = action.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::DoOnTerminate, host::as_plan(rail.clone())?, [-1, -1], [action.clone()]));
        })
    })?);
}

pub fn parallel_flux_filter(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let predicate = predicate.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::Filter, host::as_plan(rail.clone())?, [-1, -1], [predicate.clone()]));
        })
    })?);
}

pub fn parallel_flux_flat_map(
    source: Object,
    mapper: Object,
    concurrency: i64,
    prefetch: i64,
    delay_error: bool,
) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let mapper = mapper.clone();
        native::function(move |[rail, _, _]| {
            if delay_error {
                return Ok(step(
                    Step::FlatMapDelayError,
                    host::as_plan(rail.clone())?,
                    [concurrency, prefetch],
                    [mapper.clone()],
                ));
            } else {
                return Ok(step(
                    Step::FlatMap,
                    host::as_plan(rail.clone())?,
                    [concurrency, prefetch],
                    [mapper.clone()],
                ));
            }
        })
    })?);
}

pub fn parallel_flux_from(sources: Object) -> Result<Object, Error> {
    let start = {
        let sources = sources.clone();
        native::function(move |[_, _, _]| {
            return Ok(sources.clone());
        })
    };
    return Ok(host::list([Object::integer(host::length(sources.clone())?), start.clone()]));
}

pub fn parallel_flux_groups(source: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        native::function(move |[context, _, _]| {
            return Ok(step(
                Step::Just,
                Object::Absent,
                [-1, -1],
                [host::each(
                    rails_of(source.clone(), context.clone())?,
                    native::function(move |[rail, position, _]| {
                        return Ok(host::pair(position.clone(), host::as_plan(rail.clone())?)?);
                    }),
                )?],
            ));
        })
    })?);
}

pub fn parallel_flux_hide(source: Object) -> Result<Object, Error> {
    return Ok(each_rail(
        source.clone(),
        native::function(move |[rail, _, _]| {
            return Ok(rail.clone());
        }),
    )?);
}

pub fn parallel_flux_log(source: Object, category: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let category = category.clone();
        native::function(move |[rail, _, _]| {
            return Ok(logged(host::as_plan(rail.clone())?, category.clone())?);
        })
    })?);
}

pub fn parallel_flux_map(source: Object, mapper: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let mapper = mapper.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(Step::Map, host::as_plan(rail.clone())?, [-1, -1], [mapper.clone()]));
        })
    })?);
}

pub fn parallel_flux_name(source: Object, name: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let name = name.clone();
        native::function(move |[rail, _, _]| {
            return Ok(marked(host::as_plan(rail.clone())?, host::describe_name(name.clone())?)?);
        })
    })?);
}

pub fn parallel_flux_reduce(source: Object, accumulator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnDemand,
        Object::Absent,
        [-1, -1],
        [step(
            Step::Reduce,
            sequential(
                each_rail(source.clone(), {
                    let accumulator = accumulator.clone();
                    native::function(move |[rail, _, _]| {
                        return Ok(step(
                            Step::Reduce,
                            host::as_plan(rail.clone())?,
                            [-1, -1],
                            [accumulator.clone(), Object::Absent],
                        ));
                    })
                })?,
                256,
            )?,
            [-1, -1],
            [accumulator.clone(), Object::Absent],
        )],
    ));
}

pub fn parallel_flux_reduce_each(
    source: Object,
    initial: Object,
    accumulator: Object,
) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let initial = initial.clone();
        let accumulator = accumulator.clone();
        native::function(move |[rail, _, _]| {
            return Ok(reduce_with(host::as_plan(rail.clone())?, initial.clone(), accumulator.clone())?);
        })
    })?);
}

pub fn parallel_flux_run_on(source: Object, scheduler: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let scheduler = scheduler.clone();
        native::function(move |[rail, _, _]| {
            return Ok(step(
                Step::PublishOn,
                Object::Absent,
                [host::id_of(scheduler.clone())?, prefetch],
                [host::as_plan(rail.clone())?, scheduler.clone()],
            ));
        })
    })?);
}

pub fn parallel_flux_then(source: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnDemand,
        Object::Absent,
        [-1, -1],
        [step(
            Step::IgnoreElements,
            sequential(
                each_rail(
                    source.clone(),
                    native::function(move |[rail, _, _]| {
                        return Ok(step(Step::IgnoreElements, host::as_plan(rail.clone())?, [-1, -1], []));
                    }),
                )?,
                256,
            )?,
            [-1, -1],
            [],
        )],
    ));
}

pub fn parallel_flux_transform_groups(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(each_rail(source.clone(), {
        let transformer = transformer.clone();
        native::function(move |[rail, position, _]| {
            return Ok(transformer.call([host::pair(position.clone(), host::as_plan(rail.clone())?)?])?);
        })
    })?);
}

pub fn rails_of(rails: Object, context: Object) -> Result<Object, Error> {
    let start = host::at(rails.clone(), 1)?;
    return Ok(start.call([context.clone()])?);
}

pub fn reduce_with(source: Object, initial: Object, accumulator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let accumulator = accumulator.clone();
            let initial = initial.clone();
            native::function(move |[_, _, _]| {
                return Ok(step(
                    Step::Reduce,
                    source.clone(),
                    [-1, -1],
                    [accumulator.clone(), initial.call([])?],
                ));
            })
        }],
    ));
}

pub fn ref_count(source: Object, subscribers: i64, grace: i64) -> Result<Object, Error> {
    return Ok(step(Step::Reader, Object::Absent, [subscribers, grace], [host::hub_of(source.clone())?]));
}

pub fn repeat_when(source: Object, companion: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::RepeatWhen,
        Object::Absent,
        [-1, -1],
        [source.clone(), {
            let companion = companion.clone();
            native::function(move |[owner, _, _]| {
                return Ok(companion.call([step(Step::Tap, Object::Absent, [-1, -1], [owner.clone()])])?);
            })
        }],
    ));
}

pub fn repeat_when_empty(source: Object, max_repeats: i64, companion: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Next,
        step(
            Step::RepeatWhen,
            Object::Absent,
            [-1, -1],
            [source.clone(), {
                let companion = companion.clone();
                native::function(move |[owner, _, _]| {
                    return Ok(companion.call([step(
                        Step::Handle,
                        index(step(Step::Tap, Object::Absent, [-1, -1], [owner.clone()]), Object::Absent)?,
                        [-1, -1],
                        [native::action(move |[round, sink, _]| {
                            if (max_repeats >= 0) && (host::at(round.clone(), 0)?.bits() >= max_repeats) {
                                host::fail(
                                    sink.clone(),
                                    host::problem(
                                        (codes::ProblemKind::State as i64),
                                        Object::Text(
                                            "repeat_when_empty: it is still empty after the last repeat"
                                                .into(),
                                        ),
                                    )?,
                                )?;
                            } else {
                                host::emit(sink.clone(), host::at(round.clone(), 0)?)?;
                            }
                            Ok(())
                        })],
                    )])?);
                })
            }],
        ),
        [-1, -1],
        [],
    ));
}

pub fn replay(source: Object, history: i64, ttl: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::Reader,
        Object::Absent,
        [-1, -1],
        [host::start_hub(
            step(Step::Connection, Object::Absent, [history, -1], [source.clone()]),
            (codes::HubKind::Replay as i64),
            history,
            ttl,
        )?],
    ));
}

pub fn required(source: Object) -> Result<Object, Error> {
    return Ok(or_else(
        source.clone(),
        Object::Absent,
        (codes::ProblemKind::Missing as i64),
        Object::Text("a cache that can be invalidated needs a value, but the Mono was empty".into()),
    )?);
}

pub fn retry_backoff(
    source: Object,
    count: i64,
    min_backoff: i64,
    max_backoff: i64,
    jitter_percent: i64,
    transient_errors: bool,
    when: Object,
) -> Result<Object, Error> {
    return Ok(step(
        Step::RetryWhen,
        Object::Absent,
        [-1, -1],
        [
            source.clone(),
            {
                let when = when.clone();
                native::function(move |[owner, _, _]| {
                    return Ok(retry_policy(
                        step(Step::Tap, Object::Absent, [-1, -1], [owner.clone()]),
                        count,
                        transient_errors,
                        when.clone(),
                        native::function(move |[attempt, _, _]| {
                            return Ok(step(
                                Step::Delay,
                                Object::Absent,
                                [
                                    backoff(
                                        attempt.clone().bits(),
                                        min_backoff,
                                        or_unbounded(max_backoff)?,
                                        2000,
                                        (i64::min(jitter_percent, 100) * 10),
                                    )?,
                                    -1,
                                ],
                                [],
                            ));
                        }),
                        Object::Absent,
                        Object::Absent,
                        Object::Absent,
                    )?);
                })
            },
            native::function(move |[failure, total, in_a_row]| {
                return Ok(host::list([failure.clone(), total.clone(), in_a_row.clone()]));
            }),
        ],
    ));
}

pub fn retry_policy(
    source: Object,
    most: i64,
    in_a_row: bool,
    when: Object,
    pause: Object,
    before: Object,
    after: Object,
    exhausted: Object,
) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatMap,
        source.clone(),
        [0, -1],
        [{
            let when = when.clone();
            let exhausted = exhausted.clone();
            let before = before.clone();
            let pause = pause.clone();
            let after = after.clone();
            native::function(move |[signal, _, _]| {
                let failure = host::at(signal.clone(), 0)?;
                let attempt = host::retries_of(signal.clone(), in_a_row)?;
                if when.clone().is_given() && !when.test([failure.clone()])? {
                    return Ok(step(Step::Error, Object::Absent, [-1, -1], [failure.clone()]));
                }
                if attempt >= most {
                    return Ok(step(
                        Step::Error,
                        Object::Absent,
                        [-1, -1],
                        [if exhausted.clone().is_given() {
                            exhausted.call([signal.clone()])?
                        } else {
                            host::retries_exhausted(attempt, failure.clone())?
                        }],
                    ));
                }
                let first_step = if before.clone().is_given() {
                    host::as_plan(before.call([signal.clone()])?)?
                } else {
                    step(Step::Empty, Object::Absent, [-1, -1], [])
                };
                let waited = if pause.clone().is_given() {
                    then_many(first_step.clone(), host::as_plan(pause.call([Object::integer(attempt)])?)?)?
                } else {
                    first_step.clone()
                };
                return Ok(then_many(
                    if after.clone().is_given() {
                        then_many(
                            waited.clone(),
                            step(
                                Step::Defer,
                                Object::Absent,
                                [-1, -1],
                                [{
                                    let signal = signal.clone();
                                    let after = after.clone();
                                    native::function(move |[_, _, _]| {
                                        return Ok(after.call([signal.clone()])?);
                                    })
                                }],
                            ),
                        )?
                    } else {
                        waited.clone()
                    },
                    step(Step::Value, Object::Absent, [-1, -1], [Object::integer(attempt)]),
                )?);
            })
        }],
    ));
}

pub fn retry_when(source: Object, retry: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::RetryWhen,
        Object::Absent,
        [-1, -1],
        [
            source.clone(),
            {
                let retry = retry.clone();
                native::function(move |[owner, _, _]| {
                    return Ok(host::retry_companion(
                        retry.clone(),
                        step(Step::Tap, Object::Absent, [-1, -1], [owner.clone()]),
                    )?);
                })
            },
            {
                let retry = retry.clone();
                native::function(move |[failure, total, in_a_row]| {
                    return Ok(host::retry_element(
                        retry.clone(),
                        failure.clone(),
                        total.clone(),
                        in_a_row.clone(),
                    )?);
                })
            },
        ],
    ));
}

pub fn sample_first(source: Object, duration: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::SampleFirst,
        source.clone(),
        [-1, -1],
        [native::function(move |[_, _, _]| {
            return Ok(step(Step::Delay, Object::Absent, [duration, -1], []));
        })],
    ));
}

pub fn scan(source: Object, initial: Object, accumulator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let initial = initial.clone();
            let source = source.clone();
            let accumulator = accumulator.clone();
            native::function(move |[_, _, _]| {
                let state = Variable::<Object>::new(initial.clone());
                let states = step(
                    Step::Map,
                    source.clone(),
                    [-1, -1],
                    [{
                        let state = state.clone();
                        let accumulator = accumulator.clone();
                        native::function(move |[element, _, _]| {
                            state.set(if state.get().is_given() {
                                accumulator.call([state.get(), element.clone()])?
                            } else {
                                element.clone()
                            });
                            return Ok(state.get());
                        })
                    }],
                );
                if initial.clone().is_given() {
                    return Ok(step(
                        Step::ConcatWith,
                        Object::Absent,
                        [0, -1],
                        [step(Step::Value, Object::Absent, [-1, -1], [initial.clone()]), states.clone()],
                    ));
                } else {
                    return Ok(states.clone());
                }
            })
        }],
    ));
}

pub fn scan_with(source: Object, initial: Object, accumulator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let initial = initial.clone();
            let accumulator = accumulator.clone();
            native::function(move |[_, _, _]| {
                return Ok(scan(source.clone(), initial.call([])?, accumulator.clone())?);
            })
        }],
    ));
}

pub fn sequence_equal(first: Object, second: Object, same: Object, prefetch: i64) -> Result<Object, Error> {
    let marked = native::function(move |[one, _, _]| {
        return Ok(step(
            Step::ConcatWith,
            Object::Absent,
            [0, -1],
            [
                step(
                    Step::Map,
                    host::as_plan(one.clone())?,
                    [-1, -1],
                    [native::function(move |[element, _, _]| {
                        return Ok(host::list([element.clone()]));
                    })],
                ),
                step(Step::Value, Object::Absent, [-1, -1], [host::list([])]),
            ],
        ));
    });
    let matches = step(
        Step::ZipWith,
        Object::Absent,
        [prefetch, 1],
        [
            {
                let same = same.clone();
                native::function(move |[left, right, _]| {
                    if (host::length(left.clone())? == 0) || (host::length(right.clone())? == 0) {
                        return Ok(Object::truth(
                            (host::length(left.clone())? == host::length(right.clone())?),
                        ));
                    }
                    if same.clone().is_given() {
                        return Ok(Object::truth(
                            same.test([host::at(left.clone(), 0)?, host::at(right.clone(), 0)?])?,
                        ));
                    } else {
                        return Ok(Object::truth(host::equal(
                            host::at(left.clone(), 0)?,
                            host::at(right.clone(), 0)?,
                        )?));
                    }
                })
            },
            host::as_plan(marked.call([first.clone()])?)?,
            host::as_plan(marked.call([second.clone()])?)?,
        ],
    );
    return Ok(all(
        matches.clone(),
        native::predicate(move |[verdict, _, _]| {
            return Ok((verdict.clone().bits() != 0));
        }),
    )?);
}

pub fn sequential(source: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        native::function(move |[context, _, _]| {
            return Ok(step(
                Step::MergeRails,
                step(Step::Just, Object::Absent, [-1, -1], [rails_of(source.clone(), context.clone())?]),
                [i64::MAX, prefetch],
                [native::function(move |[rail, _, _]| {
                    return Ok(rail.clone());
                })],
            ));
        })
    })?);
}

pub fn share_value(source: Object) -> Result<Object, Error> {
    return Ok(started_by_first(source.clone(), (codes::HubKind::Value as i64), -1, 1, -1, 0)?);
}

pub fn share_within(source: Object, prefetch: i64, transformer: Object) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let source = source.clone();
        let transformer = transformer.clone();
        native::function(move |[context, _, _]| {
            let source_hub = host::start_hub(
                step(
                    Step::Connection,
                    Object::Absent,
                    [prefetch, -1],
                    [step(
                        Step::Scope,
                        source.clone(),
                        [-1, -1],
                        [{
                            let context = context.clone();
                            native::function(move |[_, _, _]| {
                                return Ok(context.clone());
                            })
                        }],
                    )],
                ),
                (codes::HubKind::Scoped as i64),
                -1,
                -1,
            )?;
            return Ok(step(
                Step::Alongside,
                Object::Absent,
                [-1, -1],
                [
                    host::as_plan(transformer.call([step(
                        Step::Reader,
                        Object::Absent,
                        [-1, -1],
                        [source_hub.clone()],
                    )])?)?,
                    step(Step::Connect, Object::Absent, [-1, -1], [source_hub.clone()]),
                ],
            ));
        })
    })?);
}

pub fn skip_for(source: Object, duration: i64) -> Result<Object, Error> {
    if duration == 0 {
        return Ok(source.clone());
    } else {
        return Ok(step(
            Step::SkipUntilOther,
            source.clone(),
            [-1, -1],
            [step(Step::Delay, Object::Absent, [duration, -1], [])],
        ));
    }
}

pub fn skip_last(source: Object, count: i64) -> Result<Object, Error> {
    if count == 0 {
        return Ok(source.clone());
    }
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            native::function(move |[_, _, _]| {
                let recent = host::list([]);
                let oldest = Variable::<i64>::new(0);
                return Ok(step(
                    Step::Handle,
                    source.clone(),
                    [-1, -1],
                    [{
                        let recent = recent.clone();
                        let oldest = oldest.clone();
                        native::action(move |[element, sink, _]| {
                            if host::length(recent.clone())? < count {
                                host::push(recent.clone(), element.clone())?;
                            } else {
                                host::emit(sink.clone(), host::at(recent.clone(), oldest.get())?)?;
                                host::put(recent.clone(), oldest.get(), element.clone())?;
                                oldest.set(((oldest.get() + 1) % count));
                            }
                            Ok(())
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn skip_until(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let predicate = predicate.clone();
            native::function(move |[_, _, _]| {
                let found = Variable::<bool>::new(false);
                return Ok(step(
                    Step::Filter,
                    source.clone(),
                    [-1, -1],
                    [{
                        let found = found.clone();
                        let predicate = predicate.clone();
                        native::predicate(move |[element, _, _]| {
                            found.set((found.get() || predicate.test([element.clone()])?));
                            return Ok(found.get());
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn skip_while(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(skip_until(source.clone(), {
        let predicate = predicate.clone();
        native::predicate(move |[element, _, _]| {
            return Ok(!predicate.test([element.clone()])?);
        })
    })?);
}

pub fn sort(source: Object, comparator: Object, key: Object) -> Result<Object, Error> {
    return Ok(flat_map_iterable(
        collect_sorted_list(source.clone(), comparator.clone(), key.clone())?,
        native::function(move |[all, _, _]| {
            return Ok(all.clone());
        }),
    )?);
}

pub fn spans(
    source: Object,
    other: Object,
    left_end: Object,
    right_end: Object,
    open: Object,
) -> Result<Object, Error> {
    let serial = Variable::<i64>::new(0);
    let running = Variable::<i64>::new(2);
    let sides = host::each(
        host::list([source.clone(), other.clone()]),
        native::function(move |[one, side, _]| {
            return Ok(step(
                Step::ConcatWith,
                Object::Absent,
                [0, -1],
                [
                    step(
                        Step::Map,
                        host::as_plan(one.clone())?,
                        [-1, -1],
                        [{
                            let side = side.clone();
                            native::function(move |[element, _, _]| {
                                return Ok(host::list([side.clone(), element.clone()]));
                            })
                        }],
                    ),
                    step(Step::Value, Object::Absent, [-1, -1], [host::list([])]),
                ],
            ));
        }),
    )?;
    let events = step(
        Step::FlatMap,
        step(
            Step::OnErrorResume,
            merge(sides.clone(), -1, 32)?,
            [-1, -1],
            [
                native::function(move |[failure, _, _]| {
                    return Ok(step(Step::Value, Object::Absent, [-1, -1], [host::list([failure.clone()])]));
                }),
                Object::Absent,
            ],
        ),
        [1048576, 2],
        [{
            let serial = serial.clone();
            let left_end = left_end.clone();
            let right_end = right_end.clone();
            native::function(move |[entry, _, _]| {
                if host::length(entry.clone())? == 0 {
                    return Ok(step(Step::Value, Object::Absent, [-1, -1], [entry.clone()]));
                }
                if host::length(entry.clone())? == 1 {
                    return Ok(step(Step::Error, Object::Absent, [-1, -1], [host::at(entry.clone(), 0)?]));
                }
                let side = host::at(entry.clone(), 0)?.bits();
                let id = serial.get();
                serial.set((serial.get() + 1));
                let ending = step(
                    Step::Defer,
                    Object::Absent,
                    [-1, -1],
                    [{
                        let entry = entry.clone();
                        let left_end = left_end.clone();
                        let right_end = right_end.clone();
                        native::function(move |[_, _, _]| {
                            if side == 0 {
                                return Ok(left_end.call([host::at(entry.clone(), 1)?])?);
                            } else {
                                return Ok(right_end.call([host::at(entry.clone(), 1)?])?);
                            }
                        })
                    }],
                );
                return Ok(step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [
                        step(
                            Step::Value,
                            Object::Absent,
                            [-1, -1],
                            [host::list([
                                Object::integer(side),
                                Object::integer(id),
                                host::at(entry.clone(), 1)?,
                            ])],
                        ),
                        then_many(
                            step(Step::Next, ending.clone(), [-1, -1], []),
                            step(
                                Step::Value,
                                Object::Absent,
                                [-1, -1],
                                [host::list([Object::integer(side), Object::integer(id)])],
                            ),
                        )?,
                    ],
                ));
            })
        }],
    );
    return Ok(step(
        Step::Handle,
        events.clone(),
        [-1, -1],
        [{
            let running = running.clone();
            let open = open.clone();
            native::action(move |[event, sink, _]| {
                if host::length(event.clone())? == 0 {
                    running.set((running.get() - 1));
                    if running.get() == 0 {
                        host::complete(sink.clone())?;
                    }
                } else if host::length(event.clone())? == 2 {
                    host::remove(
                        host::at(open.clone(), host::at(event.clone(), 0)?.bits())?,
                        host::at(event.clone(), 1)?,
                    )?;
                } else {
                    host::insert(
                        host::at(open.clone(), host::at(event.clone(), 0)?.bits())?,
                        host::at(event.clone(), 1)?,
                        host::at(event.clone(), 2)?,
                    )?;
                    host::emit(
                        sink.clone(),
                        host::pair(host::at(event.clone(), 0)?, host::at(event.clone(), 2)?)?,
                    )?;
                }
                Ok(())
            })
        }],
    ));
}

pub fn stamped(source: Object, stamp: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let stamp = stamp.clone();
            native::function(move |[_, _, _]| {
                let latest = Variable::<Object>::new(Object::Absent);
                return Ok(step(
                    Step::Map,
                    step(
                        Step::Clocked,
                        source.clone(),
                        [-1, -1],
                        [{
                            let latest = latest.clone();
                            native::action(move |[gap, age, date]| {
                                latest.set(host::list([gap.clone(), age.clone(), date.clone()]));
                                Ok(())
                            })
                        }],
                    ),
                    [-1, -1],
                    [{
                        let latest = latest.clone();
                        let stamp = stamp.clone();
                        native::function(move |[element, _, _]| {
                            return Ok(stamp.call([element.clone(), latest.get()])?);
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn started_by_first(
    source: Object,
    kind: i64,
    prefetch: i64,
    size: i64,
    ttl: i64,
    grace: i64,
) -> Result<Object, Error> {
    let offered = host::shared(Object::Absent)?;
    let taken = host::shared(Object::Absent)?;
    let input = step(
        Step::DoFirst,
        step(
            Step::Scope,
            source.clone(),
            [-1, -1],
            [{
                let taken = taken.clone();
                native::function(move |[_, _, _]| {
                    return Ok(host::load(taken.clone())?);
                })
            }],
        ),
        [-1, -1],
        [{
            let taken = taken.clone();
            let offered = offered.clone();
            native::action(move |[_, _, _]| {
                host::store(taken.clone(), host::load(offered.clone())?)?;
                Ok(())
            })
        }],
    );
    let own_hub = host::start_hub(
        step(Step::Connection, Object::Absent, [prefetch, -1], [input.clone()]),
        kind,
        size,
        ttl,
    )?;
    return Ok(defer_contextual({
        let offered = offered.clone();
        let own_hub = own_hub.clone();
        native::function(move |[context, _, _]| {
            host::store(offered.clone(), context.clone())?;
            return Ok(step(Step::Reader, Object::Absent, [1, grace], [own_hub.clone()]));
        })
    })?);
}

pub fn switch_map(source: Object, mapper: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatEach,
        step(Step::Switch, source.clone(), [-1, -1], []),
        [0, -1],
        [mapper.clone()],
    ));
}

pub fn switch_on_first(source: Object, transformer: Object) -> Result<Object, Error> {
    return Ok(share_within(source.clone(), 1, {
        let transformer = transformer.clone();
        native::function(move |[rest, _, _]| {
            return Ok(step(
                Step::ConcatEach,
                step(Step::Next, materialize(host::as_plan(rest.clone())?)?, [-1, -1], []),
                [0, -1],
                [{
                    let rest = rest.clone();
                    let transformer = transformer.clone();
                    native::function(move |[signal, _, _]| {
                        return Ok(transformer.call([
                            signal.clone(),
                            if host::is_next(signal.clone())? {
                                step(
                                    Step::ConcatWith,
                                    Object::Absent,
                                    [0, -1],
                                    [
                                        step(
                                            Step::Value,
                                            Object::Absent,
                                            [-1, -1],
                                            [host::at(signal.clone(), 1)?],
                                        ),
                                        host::as_plan(rest.clone())?,
                                    ],
                                )
                            } else {
                                rest.clone()
                            },
                        ])?);
                    })
                }],
            ));
        })
    })?);
}

pub fn switch_on_next(sources: Object) -> Result<Object, Error> {
    return Ok(switch_map(
        sources.clone(),
        native::function(move |[one, _, _]| {
            return Ok(one.clone());
        }),
    )?);
}

pub fn take_until(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Handle,
        source.clone(),
        [-1, -1],
        [{
            let predicate = predicate.clone();
            native::action(move |[element, sink, _]| {
                host::emit(sink.clone(), element.clone())?;
                if predicate.test([element.clone()])? {
                    host::complete(sink.clone())?;
                }
                Ok(())
            })
        }],
    ));
}

pub fn take_while(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Handle,
        source.clone(),
        [-1, -1],
        [{
            let predicate = predicate.clone();
            native::action(move |[element, sink, _]| {
                if predicate.test([element.clone()])? {
                    host::emit(sink.clone(), element.clone())?;
                } else {
                    host::complete(sink.clone())?;
                }
                Ok(())
            })
        }],
    ));
}

pub fn then(source: Object, other: Object) -> Result<Object, Error> {
    if other.clone().is_given() {
        return Ok(then_many(source.clone(), other.clone())?);
    } else {
        return Ok(step(Step::IgnoreElements, source.clone(), [-1, -1], []));
    }
}

pub fn then_many(source: Object, other: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ConcatWith,
        Object::Absent,
        [0, -1],
        [step(Step::IgnoreElements, source.clone(), [-1, -1], []), other.clone()],
    ));
}

pub fn timed(source: Object) -> Result<Object, Error> {
    return Ok(stamped(
        source.clone(),
        native::function(move |[element, times, _]| {
            return Ok(host::new_timed(
                element.clone(),
                host::at(times.clone(), 0)?.bits(),
                host::at(times.clone(), 1)?.bits(),
                host::at(times.clone(), 2)?.bits(),
            )?);
        }),
    )?);
}

pub fn timestamp(source: Object) -> Result<Object, Error> {
    return Ok(stamped(
        source.clone(),
        native::function(move |[element, times, _]| {
            return Ok(host::pair(Object::integer(host::at(times.clone(), 2)?.bits()), element.clone())?);
        }),
    )?);
}

pub fn toggled(source: Object, openings: Object, closing: Object, abrupt: bool) -> Result<Object, Error> {
    let entries = if abrupt {
        step(
            Step::ConcatWith,
            Object::Absent,
            [0, -1],
            [
                index(openings.clone(), Object::Absent)?,
                step(
                    Step::Value,
                    Object::Absent,
                    [-1, -1],
                    [host::pair(Object::integer(-1), Object::integer(-1))?],
                ),
            ],
        )
    } else {
        index(openings.clone(), Object::Absent)?
    };
    return Ok(step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::WindowToggle,
            source.clone(),
            [-1, -1],
            [Object::Absent, new_window()?, {
                let entries = entries.clone();
                let closing = closing.clone();
                native::function(move |[router, _, _]| {
                    return Ok(step(
                        Step::IgnoreElements,
                        step(
                            Step::Next,
                            step(
                                Step::FlatMap,
                                entries.clone(),
                                [1048576, 1],
                                [{
                                    let closing = closing.clone();
                                    let router = router.clone();
                                    native::function(move |[entry, _, _]| {
                                        let id = host::at(entry.clone(), 0)?.bits();
                                        if id < 0 {
                                            return Ok(step(
                                                Step::Value,
                                                Object::Absent,
                                                [-1, -1],
                                                [entry.clone()],
                                            ));
                                        }
                                        let closed = then_many(
                                            step(
                                                Step::Next,
                                                host::as_plan(closing.call([host::at(entry.clone(), 1)?])?)?,
                                                [-1, -1],
                                                [],
                                            ),
                                            step(
                                                Step::Notify,
                                                Object::Absent,
                                                [(codes::MailKind::Close as i64), id],
                                                [router.clone()],
                                            ),
                                        )?;
                                        return Ok(step(
                                            Step::ConcatWith,
                                            Object::Absent,
                                            [0, -1],
                                            [
                                                step(
                                                    Step::Notify,
                                                    Object::Absent,
                                                    [(codes::MailKind::Open as i64), id],
                                                    [router.clone()],
                                                ),
                                                closed.clone(),
                                            ],
                                        ));
                                    })
                                }],
                            ),
                            [-1, -1],
                            [],
                        ),
                        [-1, -1],
                        [],
                    ));
                })
            }],
        )],
    ));
}

pub fn traced(source: Object, note: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::DoOnError,
        source.clone(),
        [-1, -1],
        [{
            let note = note.clone();
            native::action(move |[failure, _, _]| {
                host::annotate_origin(failure.clone(), note.clone())?;
                Ok(())
            })
        }],
    ));
}

pub fn unstoppable(source: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Reader,
        Object::Absent,
        [1, -1],
        [host::start_hub(
            step(Step::Connection, Object::Absent, [-1, -1], [source.clone()]),
            (codes::HubKind::Value as i64),
            1,
            -1,
        )?],
    ));
}

pub fn using_when(
    open: Object,
    body: Object,
    on_complete: Object,
    on_error: Object,
    on_cancel: Object,
) -> Result<Object, Error> {
    return Ok(defer_contextual({
        let open = open.clone();
        let body = body.clone();
        let on_error = on_error.clone();
        let on_complete = on_complete.clone();
        let on_cancel = on_cancel.clone();
        native::function(move |[context, _, _]| {
            let resource = Variable::<Object>::new(Object::Absent);
            let release = {
                let resource = resource.clone();
                let context = context.clone();
                native::function(move |[cleanup, _, _]| {
                    let held = resource.get();
                    let make = cleanup.clone();
                    resource.set(Object::Absent);
                    if held.clone().is_given() {
                        return Ok(unstoppable(step(
                            Step::Scope,
                            step(
                                Step::IgnoreElements,
                                step(
                                    Step::Defer,
                                    Object::Absent,
                                    [-1, -1],
                                    [{
                                        let held = held.clone();
                                        let make = make.clone();
                                        native::function(move |[_, _, _]| {
                                            return Ok(make.call([held.clone()])?);
                                        })
                                    }],
                                ),
                                [-1, -1],
                                [],
                            ),
                            [-1, -1],
                            [{
                                let context = context.clone();
                                native::function(move |[_, _, _]| {
                                    return Ok(context.clone());
                                })
                            }],
                        ))?);
                    } else {
                        return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                    }
                })
            };
            let elements = step(
                Step::ConcatEach,
                step(Step::Next, open.clone(), [-1, -1], []),
                [0, -1],
                [{
                    let resource = resource.clone();
                    let body = body.clone();
                    native::function(move |[opened, _, _]| {
                        resource.set(opened.clone());
                        return Ok(body.call([opened.clone()])?);
                    })
                }],
            );
            let guarded = step(
                Step::OnErrorResume,
                elements.clone(),
                [-1, -1],
                [
                    {
                        let on_error = on_error.clone();
                        let on_complete = on_complete.clone();
                        let release = release.clone();
                        native::function(move |[failure, _, _]| {
                            let cleanup = {
                                let on_error = on_error.clone();
                                let failure = failure.clone();
                                let on_complete = on_complete.clone();
                                native::function(move |[held, _, _]| {
                                    if on_error.clone().is_given() {
                                        return Ok(on_error.call([held.clone(), failure.clone()])?);
                                    } else {
                                        return Ok(on_complete.call([held.clone()])?);
                                    }
                                })
                            };
                            return Ok(step(
                                Step::ConcatWith,
                                Object::Absent,
                                [1, -1],
                                [
                                    host::as_plan(release.call([cleanup.clone()])?)?,
                                    step(Step::Error, Object::Absent, [-1, -1], [failure.clone()]),
                                ],
                            ));
                        })
                    },
                    Object::Absent,
                ],
            );
            return Ok(step(
                Step::DoFinally,
                step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [
                        guarded.clone(),
                        step(
                            Step::Defer,
                            Object::Absent,
                            [-1, -1],
                            [{
                                let on_complete = on_complete.clone();
                                let release = release.clone();
                                native::function(move |[_, _, _]| {
                                    return Ok(release.call([on_complete.clone()])?);
                                })
                            }],
                        ),
                    ],
                ),
                [-1, -1],
                [{
                    let resource = resource.clone();
                    let on_cancel = on_cancel.clone();
                    let on_complete = on_complete.clone();
                    let release = release.clone();
                    native::action(move |[_, _, _]| {
                        if resource.get().is_given() {
                            host::launch(host::as_plan(release.call([
                                if on_cancel.clone().is_given() {
                                    on_cancel.clone()
                                } else {
                                    on_complete.clone()
                                },
                            ])?)?)?;
                        }
                        Ok(())
                    })
                }],
            ));
        })
    })?);
}

pub fn verdict(source: Object, found: bool) -> Result<Object, Error> {
    return Ok(default_if_empty(
        step(
            Step::Map,
            step(Step::Next, source.clone(), [-1, -1], []),
            [-1, -1],
            [native::function(move |[_, _, _]| {
                return Ok(Object::truth(found));
            })],
        ),
        Object::truth(!found),
    )?);
}

pub fn when(sources: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnDemand,
        Object::Absent,
        [-1, -1],
        [step(Step::IgnoreElements, merge(sources.clone(), -1, 32)?, [-1, -1], [])],
    ));
}

pub fn window_by(source: Object, boundary: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::WindowBoundary,
            source.clone(),
            [-1, -1],
            [Object::Absent, new_window()?, boundary.clone()],
        )],
    ));
}

pub fn window_for(source: Object, duration: i64, every: i64) -> Result<Object, Error> {
    if !(every >= 0) || (every == duration) {
        return Ok(window_by(source.clone(), step(Step::Interval, Object::Absent, [-1, duration], []))?);
    } else {
        return Ok(window_when(
            source.clone(),
            step(Step::Interval, Object::Absent, [0, every], []),
            native::function(move |[_, _, _]| {
                return Ok(step(Step::Delay, Object::Absent, [duration, -1], []));
            }),
        )?);
    }
}

pub fn window_until(source: Object, predicate: Object, cut_before: bool) -> Result<Object, Error> {
    return Ok(step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::WindowCut,
            source.clone(),
            [if cut_before { (codes::Cut::Before as i64) } else { (codes::Cut::After as i64) }, -1],
            [predicate.clone(), new_window()?],
        )],
    ));
}

pub fn window_until_changed(source: Object, key: Object, same: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let key = key.clone();
            let same = same.clone();
            native::function(move |[_, _, _]| {
                return Ok(window_until(
                    source.clone(),
                    changes(key.clone(), same.clone(), false, true)?,
                    true,
                )?);
            })
        }],
    ));
}

pub fn window_when(source: Object, openings: Object, closing: Object) -> Result<Object, Error> {
    return Ok(toggled(source.clone(), openings.clone(), closing.clone(), true)?);
}

pub fn window_while(source: Object, predicate: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::Groups,
        Object::Absent,
        [-1, -1],
        [step(
            Step::WindowCut,
            source.clone(),
            [(codes::Cut::Instead as i64), -1],
            [
                {
                    let predicate = predicate.clone();
                    native::predicate(move |[element, _, _]| {
                        return Ok(!predicate.test([element.clone()])?);
                    })
                },
                new_window()?,
            ],
        )],
    ));
}

pub fn with_latest_from(source: Object, other: Object, combinator: Object) -> Result<Object, Error> {
    let combine = or_pair(combinator.clone())?;
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let source = source.clone();
            let other = other.clone();
            let combine = combine.clone();
            native::function(move |[_, _, _]| {
                let latest = host::shared(Object::Absent)?;
                let elements = step(
                    Step::Accompany,
                    source.clone(),
                    [-1, -1],
                    [step(
                        Step::DoOnNext,
                        other.clone(),
                        [-1, -1],
                        [{
                            let latest = latest.clone();
                            native::action(move |[newer, _, _]| {
                                host::store(latest.clone(), newer.clone())?;
                                Ok(())
                            })
                        }],
                    )],
                );
                return Ok(step(
                    Step::Map,
                    elements.clone(),
                    [-1, -1],
                    [{
                        let latest = latest.clone();
                        let combine = combine.clone();
                        native::function(move |[element, _, _]| {
                            return Ok(combine.call([element.clone(), host::load(latest.clone())?])?);
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn with_resource(
    open: Object,
    body: Object,
    close: Object,
    eager: bool,
    is_single: bool,
) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let close = close.clone();
            let open = open.clone();
            let body = body.clone();
            native::function(move |[_, _, _]| {
                let resource = Variable::<Object>::new(Object::Absent);
                let release = {
                    let resource = resource.clone();
                    let close = close.clone();
                    native::action(move |[_, _, _]| {
                        let held = resource.get();
                        resource.set(Object::Absent);
                        if held.clone().is_given() {
                            if close.clone().is_given() {
                                close.call([held.clone()])?;
                            } else {
                                host::close_resource(held.clone())?;
                            }
                        }
                        Ok(())
                    })
                };
                let elements = step(
                    Step::Defer,
                    Object::Absent,
                    [-1, -1],
                    [{
                        let resource = resource.clone();
                        let open = open.clone();
                        let body = body.clone();
                        native::function(move |[_, _, _]| {
                            resource.set(open.call([])?);
                            return Ok(body.call([resource.get()])?);
                        })
                    }],
                );
                let released = step(
                    Step::DoOnTerminate,
                    if is_single {
                        step(
                            Step::DoOnNext,
                            elements.clone(),
                            [-1, -1],
                            [{
                                let release = release.clone();
                                native::action(move |[_, _, _]| {
                                    release.call([])?;
                                    Ok(())
                                })
                            }],
                        )
                    } else {
                        elements.clone()
                    },
                    [-1, -1],
                    [release.clone()],
                );
                return Ok(step(
                    Step::DoFinally,
                    if eager { released.clone() } else { elements.clone() },
                    [-1, -1],
                    [{
                        let release = release.clone();
                        native::action(move |[_, _, _]| {
                            release.call([])?;
                            Ok(())
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn zip(sources: Object, combinator: Object, prefetch: i64) -> Result<Object, Error> {
    return Ok(step(
        Step::Defer,
        Object::Absent,
        [-1, -1],
        [{
            let sources = sources.clone();
            let combinator = combinator.clone();
            native::function(move |[_, _, _]| {
                let all = sources.clone();
                if (host::length(all.clone())? == 2) && !combinator.clone().is_given() {
                    return Ok(step(
                        Step::ZipWith,
                        Object::Absent,
                        [prefetch, 1],
                        [
                            or_pair(Object::Absent)?,
                            host::as_plan(host::at(all.clone(), 0)?)?,
                            host::as_plan(host::at(all.clone(), 1)?)?,
                        ],
                    ));
                }
                if host::length(all.clone())? == 0 {
                    return Ok(step(Step::Empty, Object::Absent, [-1, -1], []));
                } else {
                    return Ok(combined(zip_lists(all.clone(), prefetch)?, combinator.clone())?);
                }
            })
        }],
    ));
}

pub fn zip_delay_error(sources: Object, combinator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::OnDemand,
        Object::Absent,
        [-1, -1],
        [step(
            Step::Defer,
            Object::Absent,
            [-1, -1],
            [{
                let sources = sources.clone();
                let combinator = combinator.clone();
                native::function(move |[_, _, _]| {
                    let all = sources.clone();
                    let values = step(
                        Step::CollectList,
                        merge_sequential_delay_error(all.clone(), -1, 32)?,
                        [-1, -1],
                        [],
                    );
                    return Ok(combined(
                        step(
                            Step::Filter,
                            values.clone(),
                            [-1, -1],
                            [{
                                let all = all.clone();
                                native::predicate(move |[found, _, _]| {
                                    return Ok(((host::length(found.clone())?
                                        == host::length(all.clone())?)
                                        && (host::length(all.clone())? > 0)));
                                })
                            }],
                        ),
                        combinator.clone(),
                    )?);
                })
            }],
        )],
    ));
}

pub fn zip_lists(sources: Object, prefetch: i64) -> Result<Object, Error> {
    let count = host::length(sources.clone())?;
    if count == 1 {
        return Ok(step(
            Step::Map,
            host::as_plan(host::at(sources.clone(), 0)?)?,
            [-1, -1],
            [native::function(move |[element, _, _]| {
                return Ok(host::list([element.clone()]));
            })],
        ));
    }
    if count == 2 {
        return Ok(step(
            Step::ZipWith,
            Object::Absent,
            [prefetch, 1],
            [
                native::function(move |[first, second, _]| {
                    return Ok(host::list([first.clone(), second.clone()]));
                }),
                host::as_plan(host::at(sources.clone(), 0)?)?,
                host::as_plan(host::at(sources.clone(), 1)?)?,
            ],
        ));
    }
    let front = zip_lists(host::head(sources.clone(), (count / 2))?, prefetch)?;
    return Ok(step(
        Step::ZipWith,
        Object::Absent,
        [prefetch, 1],
        [
            native::function(move |[first, second, _]| {
                return Ok(host::joined(first.clone(), second.clone())?);
            }),
            front.clone(),
            zip_lists(host::slice(sources.clone(), (count / 2))?, prefetch)?,
        ],
    ));
}

pub fn zip_when(source: Object, mapper: Object, combinator: Object) -> Result<Object, Error> {
    let combine = or_pair(combinator.clone())?;
    return Ok(step(
        Step::ConcatMap,
        source.clone(),
        [1, -1],
        [{
            let mapper = mapper.clone();
            let combine = combine.clone();
            native::function(move |[first, _, _]| {
                return Ok(step(
                    Step::Map,
                    host::as_plan(mapper.call([first.clone()])?)?,
                    [-1, -1],
                    [{
                        let first = first.clone();
                        let combine = combine.clone();
                        native::function(move |[second, _, _]| {
                            return Ok(combine.call([first.clone(), second.clone()])?);
                        })
                    }],
                ));
            })
        }],
    ));
}

pub fn zip_with_iterable(source: Object, iterable: Object, combinator: Object) -> Result<Object, Error> {
    return Ok(step(
        Step::ZipWith,
        Object::Absent,
        [0, if false { 256 } else { 1 }],
        [
            or_pair(combinator.clone())?,
            source.clone(),
            step(Step::FromIterable, Object::Absent, [-1, -1], [iterable.clone()]),
        ],
    ));
}
