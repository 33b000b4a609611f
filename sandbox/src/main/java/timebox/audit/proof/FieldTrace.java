package timebox.audit.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.ReferenceRun;
import timebox.author.AuthorCode;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.inspect.FieldChange;
import timebox.inspect.FieldChoice;
import timebox.inspect.FieldName;
import timebox.inspect.FieldWatch;
import timebox.inspect.SceneObjects;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.TraceListener;
import timebox.inspect.trace.Tracer;
import timebox.io.BadInputException;

/** What a scene's lines do with one field, in a traced load or in traced play. */
final class FieldTrace implements TraceListener, Probe.LoadInterceptor {
    private static final int MOST_CHANGES = 10_000;
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /**
     * An assignment to the field.
     *
     * @param sources the simple names of the fields that were read to work out the value
     */
    record Assignment(SourceLine line, Set<String> sources) {}

    private final Tracer tracer;
    private final FieldName field;
    private final FieldWatch watch;
    private final List<Assignment> assignments = new ArrayList<>();
    private final Set<String> sources = new HashSet<>();
    private final List<SourceLine> savingWrites = new ArrayList<>();
    private List<SourceLine> restoreWrites = List.of();
    private SourceLine savingRead = SourceLine.UNKNOWN;
    private final BitSet restoreBlocks = new BitSet();
    private int changesBeforeSteps = -1;
    private boolean inSteps;
    private boolean saving;
    private boolean watchesSaves;

    private FieldTrace(Tracer tracer, FieldName field) {
        this.tracer = tracer;
        this.field = field;
        watch = new FieldWatch(new FieldChoice.All(field), MOST_CHANGES);
    }

    /** Traces a load, up to its failure if it fails. */
    static FieldTrace ofLoad(BudgetedRunner runner, LoadRecipe recipe, FieldName field) {
        FieldTrace trace = new FieldTrace(runner.tracer(), field);
        trace.watch.begin(0, recipe.point().tick(), FieldChange.When.LOAD);
        if (!loads(runner, recipe, trace, trace)) {
            trace.noteRestoreWrites();
        }
        return trace;
    }

    /** Traces the reference run up to a tick. */
    static FieldTrace ofPlay(BudgetedRunner runner, ReferenceRun reference, long until, FieldName field) {
        FieldTrace trace = new FieldTrace(runner.tracer(), field);
        trace.watchesSaves = true;
        runner.listening(trace, () -> {
            Run run = runner.startTraced(reference.origin(), trace);
            trace.watch.findAll();
            trace.assignments.clear();
            runner.play(run, reference.inputs(), until, () -> {
                trace.watch.begin(0, run.tick(), FieldChange.When.PLAY);
                return true;
            });
        });
        return trace;
    }

    /** A line's call to the API, with the name that it passed. */
    record NamedCall(String method, String name, SourceLine line) {}

    /** Returns the calls to the API that a load makes with a name, such as {@code findEntity("rock")}. */
    static List<NamedCall> namedCalls(BudgetedRunner runner, LoadRecipe recipe) {
        List<NamedCall> calls = new ArrayList<>();
        TraceListener listener = new TraceListener() {
            @Override
            public void named(String method, String name, SourceLine line) {
                calls.add(new NamedCall(method, name, line));
            }
        };
        loads(runner, recipe, listener, Probe.LoadInterceptor.NONE);
        return calls;
    }

    static SourceLine lineOfEffect(BudgetedRunner runner, LoadRecipe recipe, String effect) {
        return namedCalls(runner, recipe).stream()
                .filter(call -> call.method().equals("effect") && call.name().equals(effect))
                .map(NamedCall::line)
                .findFirst()
                .orElse(SourceLine.UNKNOWN);
    }

    private static boolean loads(
            BudgetedRunner runner, LoadRecipe recipe, TraceListener listener, Probe.LoadInterceptor observer) {
        try {
            runner.listening(listener, () -> recipe.load(runner, true, observer));
            return true;
        } catch (BadInputException | SceneFailure e) {
            return false;
        }
    }

    /** Returns the lines that wrote the field in the load's start steps and restore steps, in order. */
    List<SourceLine> restoreWrites() {
        return restoreWrites;
    }

    /** Returns the blocks that the load's start steps and restore steps entered. */
    List<Block> restoreBlocks() {
        return restoreBlocks.stream().mapToObj(tracer.blocks()::get).toList();
    }

    /** Returns the lines of the save code that changed the field in play. */
    List<SourceLine> savingWrites() {
        return savingWrites;
    }

    /** Returns the first line of the save code that read the field, or {@link SourceLine#UNKNOWN}. */
    SourceLine savingRead() {
        return savingRead;
    }

    /** Returns the assignments since the load's steps began, or since play did. */
    List<Assignment> assignments() {
        return assignments;
    }

    @Override
    public void attached(Probe probe) {
        watch.setObjects(new SceneObjects(
                probe,
                () -> Heaps.classesOf(probe).stream()
                        .filter(tracer::isInitialised)
                        .toList()));
    }

    @Override
    public void beforeSteps(Probe probe) {
        watch.findAll();
        changesBeforeSteps = watch.changes().size();
        inSteps = true;
        assignments.clear();
    }

    @Override
    public void afterSteps(Probe probe) {
        inSteps = false;
        noteRestoreWrites();
    }

    @Override
    public <T> T askForData(Supplier<T> ask, T ifSkipped) {
        boolean watches = watchesSaves && savingWrites.isEmpty();
        List<FieldChange> before = watches ? watch.changes() : List.of();
        saving = true;
        try {
            return ask.get();
        } finally {
            saving = false;
            if (watches) {
                watch.changes().stream().skip(before.size()).forEach(change -> savingWrites.add(change.line()));
            }
        }
    }

    @Override
    public void entered(int block) {
        if (inSteps && !saving) {
            restoreBlocks.set(block);
        }
        if (tracer.blocks().get(block).beginsMethod()) {
            sources.clear();
        }
    }

    @Override
    public void read(Object holder, String name) {
        if (!holder.getClass().isRecord()) {
            sources.add(name);
        }
        if (saving && !savingRead.isKnown() && field.isIn(holder, name)) {
            savingRead = STACK.walk(frames -> frames.filter(frame -> AuthorCode.owns(frame.getDeclaringClass()))
                            .findFirst()
                            .map(SourceLine::of))
                    .orElse(SourceLine.UNKNOWN);
        }
    }

    @Override
    public void assigned(Object holder, String name, SourceLine line) {
        if (assignments.size() < MOST_CHANGES && field.isIn(holder, name)) {
            assignments.add(new Assignment(line, Set.copyOf(sources)));
        }
        sources.clear();
        watch.assigned(holder, name, line);
    }

    @Override
    public void made(Object object, SourceLine line) {
        watch.made(object, line);
    }

    @Override
    public void touched(Object object, SourceLine line) {
        watch.touched(object, line);
    }

    @Override
    public void received(Object object, SourceLine line) {
        sources.clear();
        watch.received(object, line);
    }

    @Override
    public void derived(Object result, Object source) {
        watch.derived(result, source);
    }

    @Override
    public void bound(Object object, SourceLine line) {
        watch.bound(object, line);
    }

    private void noteRestoreWrites() {
        if (changesBeforeSteps >= 0) {
            restoreWrites = watch.changes().stream()
                    .skip(changesBeforeSteps)
                    .map(FieldChange::line)
                    .filter(SourceLine::isKnown)
                    .toList();
        }
    }
}
