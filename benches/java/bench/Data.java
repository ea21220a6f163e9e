package bench;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The input of a row that keeps every element, and the check of its result. */
@State(Scope.Thread)
public abstract class Data {
    @Param("zip") public String row;
    @Param("numbers") public String elements;
    @Param("1000") public int size;
    @Param("busy") public String process;

    final List<Object> data = new ArrayList<>();
    private boolean numbers;
    private long expected;
    private long total;

    @Setup
    public void setUp() {
        numbers = elements.equals("numbers");
        for (int index = 0; index < size; index++) {
            data.add(numbers ? (Object) (index & 0xffff) : new Rows.User(index, "user" + "x".repeat(index % 7)));
        }
        expected = row.equals("group") ? size : data.stream().mapToLong(this::result).sum();
        prepare();
        if (process.equals("busy")) {
            Busy.run();
        }
        System.gc();
    }

    /** Makes any further input. */
    void prepare() {}

    final Integer result(Object value) {
        return numbers ? ((Integer) value + 1) * 3 : ((Rows.User) value).name().length();
    }

    final void consume(Number value) {
        total += value.longValue();
    }

    final void check() {
        if (total != expected) {
            throw new AssertionError("a wrong result");
        }
        total = 0;
    }
}
