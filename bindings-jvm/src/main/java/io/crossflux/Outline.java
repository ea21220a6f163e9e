package io.crossflux;

import io.crossflux.io.Calls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A plan as a tree of names. The core's {@code Outline} documents it. */
final class Outline {
    private static final int MOST = 1000;

    private record Parts(String label, Object text, List<Integer> steps, List<Plan> inputs) {}

    private record Input(int reader, Plan plan) {}

    private Outline() {}

    private static void addPlans(Object given, List<Plan> plans) {
        switch (given) {
            case Plan plan -> plans.add(plan);
            case Stream<?> stream -> plans.add(stream.plan);
            case List<?> all -> all.stream().limit(MOST).forEach(one -> addPlans(one, plans));
            case null, default -> {}
        }
    }

    private static Parts parts(Plan last) {
        List<Plan> inputs = new ArrayList<>();
        if (!(last instanceof Plan.Composed composed)) {
            java.util.stream.Stream.of(last.upstream, last.x, last.y, last.z).filter(Plan.class::isInstance).forEach(one -> addPlans(one, inputs));
            return new Parts(null, null, List.of(last.step.ordinal()), inputs);
        }
        List<Integer> steps = new ArrayList<>();
        for (Plan plan = last; plan != null && plan != composed.source; plan = plan.upstream) {
            steps.add(plan.step.ordinal());
        }
        addPlans(Arrays.asList(composed.source, composed.given), inputs);
        return new Parts(composed.label, composed.label.equals("name") ? composed.given.getFirst() : null, steps, inputs);
    }

    static List<Object> of(Plan last) {
        List<Input> plans = new ArrayList<>(List.of(new Input(-1, last)));
        List<Object> operators = new ArrayList<>();
        while (operators.size() < Math.min(plans.size(), MOST)) {
            Input own = plans.get(operators.size());
            Parts parts = parts(own.plan);
            parts.inputs.forEach(input -> plans.add(new Input(operators.size(), input)));
            operators.add(Arrays.asList(own.reader, parts.label, parts.text, parts.steps, own.plan.a, own.plan.b));
        }
        return operators;
    }

    static String describe(Plan plan) {
        return (String) Calls.call("graph_describe", of(plan), true);
    }

    static long meterOf(Plan plan) {
        Parts found = parts(plan);
        while (found.text == null && !found.inputs.isEmpty()) {
            found = parts(found.inputs.getFirst());
        }
        return (Long) Calls.call("graph_meter", new Object[] {found.text});
    }
}
