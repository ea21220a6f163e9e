package io.crossflux;

import io.crossflux.Codes.Control;
import io.crossflux.Codes.EmitResult;
import io.crossflux.Codes.MailKind;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;

/** Hands each element to the group of its key, or to every open window, or parks it there. */
final class Route {
    static final class Group {
        private final long id;
        private final Object key;
        private final ArrayDeque<Object> parked = new ArrayDeque<>(2);
        /** Its reader's inlet, while that takes elements. */
        private Inlet live;

        Group(long id, Object key) {
            this.id = id;
            this.key = key;
        }

        /** Returns whether the kernel may go on. */
        boolean give(Object value, Kernel kernel) {
            if (live == null) {
                parked.add(value);
                tell(kernel, MailKind.PARK, id, 0);
                return true;
            }
            if (live.offer(value, kernel) == EmitResult.OK) {
                return true;
            }
            live = null;
            return tell(kernel, MailKind.STALL, id, parked.size());
        }
    }

    /** The groups that take elements, by key. A window's key is its id. */
    final LinkedHashMap<Object, Group> open = new LinkedHashMap<>();
    private final HashMap<Long, Group> groups = new HashMap<>();
    private long nextId;
    /** An element that cuts, until the stage has said where it goes. */
    private Object held;

    private static boolean tell(Kernel kernel, int kind, long first, long second) {
        kernel.reportMail(Address.SUBSCRIBER, kind, -1, first, second);
        return false;
    }

    private Group add(long id, Object key) {
        Group group = new Group(id, key);
        open.put(key, group);
        groups.put(id, group);
        return group;
    }

    void startGroup(Object key, Object value, Kernel kernel) {
        Group group = add(nextId++, key);
        tell(kernel, MailKind.OPEN, group.id, 0);
        group.give(value, kernel);
    }

    boolean cut(Object value, Kernel kernel) {
        held = value;
        return tell(kernel, MailKind.CUT, 0, 0);
    }

    boolean spread(Object value, Kernel kernel) {
        boolean go = true;
        for (Group window : open.values()) {
            go &= window.give(value, kernel);
        }
        return go;
    }

    /** Returns what the stage is to be given, or null. */
    Object control(int control, long id, Inlet inlet, Kernel kernel) {
        Group group = groups.get(id);
        if (control == Control.OPEN) {
            add(id, id);
        } else if (control == Control.PLACE) {
            if (id != 0) {
                spread(held, kernel);
            }
            held = null;
        } else if (group == null) {
            return null;
        } else if (control == Control.TAKE_OLDEST || control == Control.SHED) {
            return control == Control.SHED ? group.parked.poll() : group.key;
        } else if (control == Control.SERVE) {
            group.live = inlet;
            while (group.live != null && !group.parked.isEmpty()) {
                group.give(group.parked.poll(), kernel);
            }
        } else {
            // This asks the user's key for its hash. If that fails now, nothing will find the group anyway.
            Exceptions.guard(() -> open.remove(group.key, group));
            if (control == Control.DETACH) {
                groups.remove(id);
            }
        }
        return null;
    }
}
