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
import timebox.inspect.HeapFacts;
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
        /** It is set in the first tick, or as a state is entered. */
        SET_ANEW,
        /** It is set before it is read, but other inputs might have read it first. */
        SET_LATER,
        READ
    }

    private final BudgetedRunner runner;
    private final Diagnosis diagnosis;
    private final Novelty reached;
    private final Map<FieldName, List<SuspectLoad>> suspects = new TreeMap<>();
    private final Set<FieldName> setLater = new HashSet<>();
    private final IdentityHashMap<SuspectLoad, Map<FieldName, Use>> traced = new IdentityHashMap<>();

    OpenFields(BudgetedRunner runner, Diagnosis diagnosis, Novelty reached, List<SuspectLoad> loads) {
        this.reached = reached;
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
        for (FieldName field : List.copyOf(suspects.keySet())) {
            Use use = useOf(field, loadsOf(field));
            if (use == Use.NONE_POSSIBLE || use == Use.SET_ANEW) {
                suspects.remove(field);
            } else if (use == Use.SET_LATER) {
                setLater.add(field);
            }
        }
    }

    List<FieldName> fields() {
        return suspects.keySet().stream()
                .filter(field -> !diagnosis.patch().fields().contains(field))
                .toList();
    }

    /**
     * Returns the open fields, without two sorts that the first tick after a load may put right: a captured variable, whose
     * uses are not traced, and a field that had held a removed entity.
     */
    List<FieldName> lasting() {
        List<FieldName> open =
                fields().stream().filter(field -> !isSetBeforeUse(field)).toList();
        return open.stream()
                .filter(field -> open.size() > MOST_FIELDS_RECHECKED
                        || (field.kind() == FieldName.Kind.FIELD && !alwaysHeldRemoved(field))
                        || loadsToTrace(loadsOf(field)).stream().anyMatch(load -> differsAfterATick(field, load)))
                .toList();
    }

    /** Returns whether each traced load that used a field set it first. It is still followed, but not listed. */
    boolean isSetBeforeUse(FieldName field) {
        return setLater.contains(field);
    }

    /** Returns the loads after which a field differs. */
    List<SuspectLoad> loadsOf(FieldName field) {
        return suspects.getOrDefault(field, List.of());
    }

    /** Returns the most telling use of a field in a few of the loads after which it differs. */
    private Use useOf(FieldName field, List<SuspectLoad> loads) {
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
        return most;
    }

    private static List<SuspectLoad> loadsToTrace(List<SuspectLoad> loads) {
        return IntStream.range(0, LOADS_TRACED_A_FIELD)
                .map(i -> i * (loads.size() - 1) / (LOADS_TRACED_A_FIELD - 1))
                .distinct()
                .mapToObj(loads::get)
                .toList();
    }

    private boolean alwaysHeldRemoved(FieldName field) {
        return loadsOf(field).stream()
                .allMatch(load -> HeapFacts.holdsRemoved(load.point().heap(), field, false));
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
            runner.listening(
                    listener,
                    () -> runner.play(run, point.reference().inputs(), end, () -> {
                        listener.isFirstTick = false;
                        return true;
                    }));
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
        boolean isFirstTick = true;
        private boolean saving;
        private boolean entering;

        @Override
        public void entered(int block) {
            reached.reachedInLoad(block);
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
            use(holder, name, entering || isFirstTick ? Use.SET_ANEW : Use.SET_LATER);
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
