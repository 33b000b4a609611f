package timebox.audit.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.SavePoint;
import timebox.audit.proof.Diagnosis;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.TraceListener;
import timebox.io.BadInputException;

/**
 * The fields that differ after a load, and have been neither proven to matter nor seen to be harmless. A field is
 * harmless if the loaded game sets it anew before it reads it, as a state does with its timer when it is entered.
 */
final class OpenFields {
    private static final int LOADS_TRACED_A_FIELD = 3;
    private static final int MOST_LOADS_TRACED = 24;
    private static final int TICKS_TRACED = 300;
    private static final int MOST_FIELDS_RECHECKED = 6;

    /** What a loaded run first does with a field, from the least telling to the most. */
    private enum Use {
        /** The field does not differ in this load, or is in a state that is never entered again. */
        NONE_POSSIBLE,
        NONE_SEEN,
        SET_ANEW,
        READ
    }

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final Map<FieldName, List<SuspectLoad>> suspects = new TreeMap<>();
    private final IdentityHashMap<SuspectLoad, Map<FieldName, Use>> traced = new IdentityHashMap<>();

    OpenFields(BudgetedRunner runner, Diagnosis diagnosis, List<SuspectLoad> loads) {
        this.runner = runner;
        this.diagnosis = diagnosis;
        for (SuspectLoad load : loads) {
            for (FieldName field : load.point().heap().summary().differences(load.summary())) {
                if (field.kind() != FieldName.Kind.CALLBACK
                        && !diagnosis.patch().fields().contains(field)) {
                    suspects.computeIfAbsent(field, unused -> new ArrayList<>()).add(load);
                }
            }
        }
        suspects.entrySet().removeIf(entry -> isHarmless(entry.getKey(), entry.getValue()));
    }

    List<FieldName> fields() {
        return suspects.keySet().stream()
                .filter(field -> !diagnosis.patch().fields().contains(field))
                .toList();
    }

    /** Returns the open fields, without those that the first tick after a load puts right. */
    List<FieldName> lasting() {
        List<FieldName> open = fields();
        return open.stream()
                .filter(field -> open.size() > MOST_FIELDS_RECHECKED
                        || loadsToTrace(loadsOf(field)).stream().anyMatch(load -> differsAfterATick(field, load)))
                .toList();
    }

    /** Returns the loads after which a field differs. */
    List<SuspectLoad> loadsOf(FieldName field) {
        return suspects.getOrDefault(field, List.of());
    }

    private boolean isHarmless(FieldName field, List<SuspectLoad> loads) {
        Use most = Use.NONE_POSSIBLE;
        for (SuspectLoad load : loadsToTrace(loads)) {
            if (most == Use.READ) {
                break;
            }
            Use use = traced.size() < MOST_LOADS_TRACED || traced.containsKey(load)
                    ? traced.computeIfAbsent(load, this::trace).getOrDefault(field, Use.NONE_POSSIBLE)
                    : Use.NONE_SEEN;
            most = use.compareTo(most) > 0 ? use : most;
        }
        return most == Use.NONE_POSSIBLE || most == Use.SET_ANEW;
    }

    private static List<SuspectLoad> loadsToTrace(List<SuspectLoad> loads) {
        return IntStream.range(0, LOADS_TRACED_A_FIELD)
                .map(i -> i * (loads.size() - 1) / (LOADS_TRACED_A_FIELD - 1))
                .distinct()
                .mapToObj(loads::get)
                .toList();
    }

    private boolean differsAfterATick(FieldName field, SuspectLoad load) {
        SavePoint point = load.point();
        long next = Math.min(point.reference().lastTick(), point.tick() + 1);
        try {
            Heap original = Heaps.read(point.reference().replayTo(next).probe());
            Run run = new LoadRecipe(point, load.ordering(), diagnosis.patch())
                    .load(runner, false, Probe.LoadInterceptor.NONE);
            runner.play(run, point.reference().inputs(), next);
            return original.suspects(Heaps.readLike(original, run.probe())).contains(field);
        } catch (BadInputException | SceneFailure e) {
            return true;
        }
    }

    private Map<FieldName, Use> trace(SuspectLoad load) {
        SavePoint point = load.point();
        FirstUses listener = new FirstUses();
        try {
            Run run = new LoadRecipe(point, load.ordering(), diagnosis.patch()).load(runner, true, listener);
            Heap heap = Heaps.readLike(point.heap(), run.probe());
            for (FieldName field : point.heap().summary().differences(heap.summary())) {
                point.heap()
                        .diff(field, heap)
                        .ifPresent(diff -> listener.uses.put(
                                field,
                                diff.owner().isState()
                                                && !point.state()
                                                        .isActive(
                                                                diff.owner().machine(),
                                                                diff.owner().state())
                                        ? Use.NONE_POSSIBLE
                                        : Use.NONE_SEEN));
            }
            long end =
                    Math.min(point.reference().lastTick(), point.tick() + Math.max(1, runner.ticksFor(TICKS_TRACED)));
            runner.listening(listener, () -> runner.play(run, point.reference().inputs(), end));
        } catch (BadInputException | SceneFailure e) {
            // The checks report a load that fails.
        }
        return listener.uses;
    }

    /** Hears the first use of each of some fields, in each object that has it. */
    private final class FirstUses implements TraceListener, Probe.LoadInterceptor {
        final Map<FieldName, Use> uses = new HashMap<>();
        private final IdentityHashMap<Object, Set<String>> used = new IdentityHashMap<>();
        private final Set<Object> madeSince = Collections.newSetFromMap(new IdentityHashMap<>());
        private boolean saving;
        private boolean entering;

        @Override
        public void entered(int block) {
            entering = runner.tracer().blocks().get(block).line().method().equals("onEnterState");
        }

        @Override
        public void made(Object object, SourceLine line) {
            madeSince.add(object);
        }

        @Override
        public void read(Object holder, String name) {
            use(holder, name, entering ? Use.SET_ANEW : Use.READ); // As in tween.reset().
        }

        @Override
        public void assigned(Object holder, String name, SourceLine line) {
            use(holder, name, Use.SET_ANEW);
        }

        @Override
        public <T> T askForData(Supplier<T> ask, T ifSkipped) {
            saving = true;
            try {
                return ask.get();
            } finally {
                saving = false;
            }
        }

        private void use(Object holder, String name, Use use) {
            if (!saving
                    && !madeSince.contains(holder)
                    && used.computeIfAbsent(holder, unused -> new HashSet<>()).add(name)) {
                uses.replaceAll((field, known) -> field.isIn(holder, name) && use.compareTo(known) > 0 ? use : known);
            }
        }
    }
}
