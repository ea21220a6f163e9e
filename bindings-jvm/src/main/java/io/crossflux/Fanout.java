package io.crossflux;

import io.crossflux.Codes.Control;
import io.crossflux.Codes.EmitResult;
import io.crossflux.Codes.MailKind;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Hands each element to the inlets of a hub's live readers, and keeps the latest ones. */
final class Fanout {
    private static final class Reader {
        final long id;
        final Inlet inlet;
        boolean live;

        Reader(long id, Inlet inlet) {
            this.id = id;
            this.inlet = inlet;
        }

        /** Returns whether it takes another. If not, the stage hears how many it has {@code left} to get. */
        boolean offer(Object value, int left, Kernel kernel) {
            if (inlet.offer(value, kernel) != EmitResult.OK) {
                live = false;
                kernel.reportMail(Address.HUB, MailKind.STALL, -1, id, left);
            }
            return live;
        }
    }

    private final TreeMap<Long, Reader> readers = new TreeMap<>();
    /** The readers in order, or null after a change. */
    private Reader[] inOrder;
    /** The history starts at {@code first}. */
    private final List<Object> history = new ArrayList<>();
    private int first;
    private long keep;
    /** If each element goes to one reader: the position of the latest to get one. */
    private boolean deals;
    private int turn = -1;

    boolean push(Object value, Kernel kernel) {
        if (inOrder == null) {
            inOrder = readers.values().toArray(new Reader[0]);
        }
        if (deals) {
            do {
                turn = turn + 1 < inOrder.length ? turn + 1 : 0;
            } while (!inOrder[turn].live);
            return inOrder[turn].offer(value, 0, kernel);
        }
        if (keep > 0) {
            history.add(value);
            trim();
        }
        boolean go = true;
        for (Reader reader : inOrder) {
            go &= !reader.live || reader.offer(value, 0, kernel);
        }
        return go;
    }

    void control(int control, long number, int offset, int count, Inlet inlet, Kernel kernel) {
        switch (control) {
            case Control.SERVE -> serve(number, offset, count, inlet, kernel);
            case Control.DEPOSIT -> {
                kernel.depth = Math.max(kernel.depth, Errands.MOST_NESTED);
                serve(number, offset, count, inlet, kernel);
            }
            case Control.DETACH -> inOrder = readers.remove(number) == null ? inOrder : null;
            case Control.DEAL -> deals = true;
            default -> {
                keep = number;
                trim();
            }
        }
    }

    private void serve(long id, int offset, int count, Inlet inlet, Kernel kernel) {
        Reader reader = readers.get(id);
        if (reader == null) {
            reader = new Reader(id, inlet);
            readers.put(id, reader);
            inOrder = null;
        }
        reader.live = true;
        for (int sent = 0; sent < count && reader.live; sent++) {
            reader.offer(history.get(first + offset + sent), count - sent - 1, kernel);
        }
    }

    private void trim() {
        while (history.size() - first > keep) {
            history.set(first++, null);
        }
        if (first > 32 && first > history.size() / 2) {
            history.subList(0, first).clear();
            first = 0;
        }
    }
}
