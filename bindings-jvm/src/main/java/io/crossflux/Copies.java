package io.crossflux;

import io.crossflux.Codes.LinkKind;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Collection;
import java.util.HashSet;
import java.util.RandomAccess;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Private copies of links for hot pipelines.
 *
 * <p>A link that every pipeline shares calls many different classes, so the JIT inlines none of them. A copy that
 * serves one shape of pipeline sees one callee at each call site.
 */
final class Copies {
    private static final String FORCED = String.valueOf(System.getenv("CROSSFLUX_COPIES"));
    /** A shape is copied once this many elements have gone through it. A copy takes about 200 µs. */
    private static final long HOT = FORCED.equals("always") ? 0 : FORCED.equals("never") ? Long.MAX_VALUE : 1_000_000;
    /** Looking a shape up costs more than it can save on a shorter run. */
    private static final int WORTH_A_LOOK = HOT == 0 ? 0 : 8;
    /** Past this many shapes, all are forgotten, so that their classes can be unloaded. */
    private static final int MAX_SHAPES = 4096;

    private static final AtomicInteger SHAPES = new AtomicInteger();
    private static volatile Shape root = new Shape("");

    /**
     * A link's class and its callback's, on top of the shape downstream of it. Classes are known by name, so that no
     * class loader is kept alive. Threads may race on the fields: the worst result is a late or a second copy.
     */
    static final class Shape {
        private final ConcurrentHashMap<String, Shape> upstream = new ConcurrentHashMap<>(2);
        private final String name;
        private Shape latest;
        private long heat;
        private volatile Object copy;

        private Shape(String name) {
            this.name = name;
        }

        private Shape child(Object code) {
            String name = code.getClass().getName();
            Shape shape = latest;
            // A class gives the very same string each time.
            if (shape == null || shape.name != name) {
                shape = upstream.get(name);
                latest = shape = shape != null ? shape : upstream.computeIfAbsent(name, Copies::newShape);
            }
            return shape;
        }
    }

    private Copies() {}

    private static Shape newShape(String name) {
        if (SHAPES.incrementAndGet() % MAX_SHAPES == 0) {
            root = new Shape("");
        }
        return new Shape(name);
    }

    /** The cursor for a run from {@code node}. If its pipeline is hot, this also moves it to private links. */
    static Cursor tunedCursor(Node node, int max) {
        Cursor cursor = Cursor.of(node);
        long size = expected(node);
        if (size < WORTH_A_LOOK) {
            return cursor;
        }
        Shape shape = shapeOf(node.out).child(cursor);
        if (node.kind == LinkKind.ITERATE) {
            shape = shape.child(node.plan.x);
        }
        if (shape.copy == null) {
            shape.heat += Math.min(size, max);
            if (shape.heat < HOT) {
                return cursor;
            }
            shape.copy = copyOf(cursor);
        }
        node.next = copyLink(node.out);
        node.cursor = (Cursor) shape.copy;
        return node.cursor;
    }

    /** How many elements a source is about to give, as far as that is known. */
    private static long expected(Node node) {
        if (node.kind == LinkKind.RANGE) {
            return node.plan.b - node.position;
        }
        if (node.kind != LinkKind.ITERATE) {
            return node.kind == LinkKind.INLET ? node.position : 0;
        }
        // Other collections, such as concurrent queues, may have to count.
        boolean sized = node.plan.x instanceof RandomAccess || node.plan.x instanceof HashSet;
        return sized && node.plan.x instanceof Collection<?> collection ? collection.size() : node.position;
    }

    /** The node after this one in its kernel. */
    private static Node nextOf(Node node) {
        return node.depth == 0 ? null : node.out;
    }

    private static Shape shapeOf(Node node) {
        if (node == null) {
            return root;
        }
        if (node.shape == null) {
            Shape code = shapeOf(nextOf(node)).child(node.link);
            node.shape = node.kind == LinkKind.GATE || node.plan.x == null ? code : code.child(node.plan.x);
        }
        return node.shape;
    }

    private static Link copyLink(Node node) {
        if (node.copy == null) {
            Shape shape = shapeOf(node);
            if (shape.copy == null) {
                shape.copy = copyOf(node.link, new Node(new Plan(node.plan.step, null, 0, 0, null, null, null), LinkKind.NONE, null), null);
            }
            node.copy = ((Link) shape.copy).another(node, nextOf(node) == null ? node.next : copyLink(node.out));
        }
        return node.copy;
    }

    /** An instance of a new class with the bytes of the original's. */
    private static Object copyOf(Object original, Object... arguments) {
        String resource = "/" + original.getClass().getName().replace('.', '/') + ".class";
        try (InputStream bytes = Copies.class.getResourceAsStream(resource)) {
            Class<?> copy = MethodHandles.lookup().defineHiddenClass(bytes.readAllBytes(), true).lookupClass();
            return copy.getDeclaredConstructors()[0].newInstance(arguments);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError unavailable) {
            // Some class loaders and ahead-of-time images allow no copies. The shared class works too.
            return arguments.length == 0 ? original : ((Link) original).another((Node) arguments[0], null);
        }
    }
}
