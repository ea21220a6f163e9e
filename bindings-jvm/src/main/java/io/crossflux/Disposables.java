package io.crossflux;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Makes flags and holders that are {@link Disposable}. Any thread may use them. */
public final class Disposables {
    private static final class Flag implements Disposable {
        private volatile boolean disposed;

        @Override
        public void dispose() {
            disposed = true;
        }

        @Override
        public boolean isDisposed() {
            return disposed;
        }
    }

    private static final class Slot implements Disposable.Swap {
        private static final Disposable OVER = disposed();

        private final AtomicReference<Disposable> held = new AtomicReference<>();

        @Override
        public Disposable get() {
            return held.get();
        }

        @Override
        public boolean update(Disposable next) {
            return exchange(next, true);
        }

        @Override
        public boolean replace(Disposable next) {
            return exchange(next, false);
        }

        private boolean exchange(Disposable next, boolean stopsFormer) {
            Disposable former = held.getAndUpdate(now -> now == OVER ? OVER : next);
            Disposable stopped = former == OVER ? next : stopsFormer ? former : null;
            if (stopped != null) {
                stopped.dispose();
            }
            return former != OVER;
        }

        @Override
        public void dispose() {
            update(OVER);
        }

        @Override
        public boolean isDisposed() {
            return held.get() == OVER;
        }
    }

    private static final class Group implements Disposable.Composite {
        // Guarded by the lock on this object, under which no member is disposed of.
        private final List<Disposable> members = new ArrayList<>();
        private boolean disposed;

        @Override
        public boolean add(Disposable member) {
            Check.present("add: member", member);
            synchronized (this) {
                if (!disposed) {
                    return members.add(member);
                }
            }
            member.dispose();
            return false;
        }

        @Override
        public synchronized boolean remove(Disposable member) {
            return members.remove(member);
        }

        @Override
        public synchronized int size() {
            return members.size();
        }

        @Override
        public void dispose() {
            Throwable first = null;
            for (Disposable member : close()) {
                try {
                    member.dispose();
                } catch (Throwable error) {
                    first = first == null ? error : Exceptions.addSuppressed(first, error);
                }
            }
            if (first != null) {
                throw Exceptions.rethrow(first);
            }
        }

        private synchronized List<Disposable> close() {
            List<Disposable> taken = List.copyOf(members);
            members.clear();
            disposed = true;
            return taken;
        }

        @Override
        public synchronized boolean isDisposed() {
            return disposed;
        }
    }

    private Disposables() {}

    /** One that only remembers whether it has been disposed. */
    public static Disposable single() {
        return new Flag();
    }

    /** One that has been disposed. */
    public static Disposable disposed() {
        Disposable flag = single();
        flag.dispose();
        return flag;
    }

    /** One that never counts as disposed. */
    public static Disposable never() {
        return () -> {};
    }

    /** An empty holder of one. */
    public static Disposable.Swap swap() {
        return new Slot();
    }

    /** An empty holder of any number. */
    public static Disposable.Composite composite() {
        return new Group();
    }

    /** A holder of these. */
    public static Disposable.Composite composite(Disposable... members) {
        return composite(Arrays.asList(members));
    }

    /** A holder of these. */
    public static Disposable.Composite composite(Iterable<? extends Disposable> members) {
        Disposable.Composite group = composite();
        members.forEach(group::add);
        return group;
    }
}
