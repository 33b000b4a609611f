package timebox.audit.search;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.audit.compare.BudgetedRunner;
import timebox.audit.compare.CodeFacts;
import timebox.audit.compare.Heaps;
import timebox.audit.compare.LoadPatch;
import timebox.audit.compare.LoadRecipe;
import timebox.audit.compare.SavePoint;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.inspect.FieldName;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.TraceListener;
import timebox.io.BadInputException;

/** Keeps track of what a scene offers, and of how much of that the audit's runs have used. */
final class Coverage {
    /** Code that neither play nor a load is meant to run, or that runs only if other code does. */
    private static final Pattern NOT_FOR_PLAY =
            Pattern.compile("<.*|\\$.*|values|valueOf|toString|equals|hashCode|main|(lambda\\$)?migrate.*");

    private static final Pattern MIGRATES = Pattern.compile("timebox/api/OldSave.*");
    private static final Pattern ORDINAL = Pattern.compile(".*\\.ordinal\\(\\)I");
    private static final int MOST_LOADS_TRACED = 40;

    // Each of these takes about as long as a whole tick of a small scene.
    private static final int BODIES_PER_TICK = 30;
    private static final int SAVED_CHARACTERS_PER_TICK = 500;
    private static final int BLOCKS_PER_TICK = 400;
    private static final int VALUES_PER_TICK = 60;

    private final Set<String> states = new LinkedHashSet<>();
    private final Set<String> reachedStates = new HashSet<>();
    private final Set<String> buttons = new LinkedHashSet<>();
    private final Set<String> pressedButtons = new HashSet<>();
    private final Set<FieldName> changedFields = new HashSet<>();
    private final BitSet savingBlocks = new BitSet();
    private final Set<String> loadedShapes = new HashSet<>();
    private final Novelty novelty = new Novelty();
    private final BudgetedRunner runner;
    private final CodeFacts code;
    private final boolean isPitfall;
    private List<Block> codeForPlay = List.of();
    private int blocksSorted;
    private @Nullable Inspection lastInspection;
    private Optional<Caveat> failure = Optional.empty();
    private boolean hasKeysOrPointer;
    private int heapSize;

    /** @param isPitfall whether the scene has code that its options leave unused on purpose */
    Coverage(BudgetedRunner runner, CodeFacts code, boolean isPitfall) {
        this.isPitfall = isPitfall;
        this.runner = runner;
        this.code = code;
    }

    /** Returns what the checked runs have reached. */
    Novelty novelty() {
        return novelty;
    }

    /** Returns the fields that have changed in a checked run. The set grows with the search. */
    Set<FieldName> changedFields() {
        return changedFields;
    }

    /** Looks at a run after its start or after a tick, which had these inputs. */
    void observe(Run run, List<Input> inputs) {
        Inspection inspection = run.inspection();
        if (!inspection.equals(lastInspection)) {
            lastInspection = inspection;
            buttons.addAll(inspection.buttons());
            hasKeysOrPointer |= !inspection.keys().isEmpty() || run.probe().takesPointer();
            for (Inspection.Level level : inspection.levels()) {
                states.add("the level " + level.name());
            }
            reachedStates.add("the level " + inspection.level());
            for (Inspection.Machine machine : inspection.machines()) {
                machine.states().forEach(state -> states.add(machine.name() + "." + state));
                reachedStates.add(machine.name() + "." + machine.current());
            }
        }
        for (Entry entry : run.journal()) {
            if (entry.event() instanceof Event.StateEntered entered) {
                reachedStates.add(entered.machine() + "." + entered.state());
            }
        }
        for (Input input : inputs) {
            if (input instanceof Input.Press press) {
                pressedButtons.add(press.label());
            }
        }
    }

    /**
     * Looks at a run that has been played to its end.
     *
     * @param blocksPerTick how many blocks of code a tick of it entered
     */
    void observeEnd(Run run, long blocksPerTick) {
        heapSize = Math.max(heapSize, Heaps.read(run.probe()).size());
        runner.raiseTickCost((int) (1 + blocksPerTick / BLOCKS_PER_TICK));
        observeCost(run);
    }

    /** Notes the classes of a run, and how much work a tick of it has come to be. */
    void observeCost(Run run) {
        if (code.addClasses(Heaps.classesOf(run.probe()))) {
            blocksSorted = 0;
        }
        int saved = run.savedData().values().stream().mapToInt(String::length).sum();
        runner.raiseTickCost(1
                + run.bodyCount() / BODIES_PER_TICK
                + saved / SAVED_CHARACTERS_PER_TICK
                + heapSize / (100 * VALUES_PER_TICK));
    }

    /** Loads one save of each shape with traced classes, to see which restore code and which save code runs. */
    void observeLoads(List<SavePoint> points, LoadPatch patch) {
        for (SavePoint point : points) {
            if (loadedShapes.size() < MOST_LOADS_TRACED
                    && loadedShapes.add(point.state()
                            .data()
                            .toString()
                            .replaceAll("-?[1-9][\\d.E-]*|-?0\\.\\d*[1-9][\\dE-]*", "1"))) {
                LoadListener listener = new LoadListener();
                try {
                    runner.listening(
                            listener,
                            () -> runner.step(
                                    new LoadRecipe(point, Ordering.USUAL, patch).load(runner, true, listener),
                                    List.of()));
                } catch (BadInputException | SceneFailure e) {
                    // The checks report a load that fails.
                }
            }
        }
    }

    /** Notes that the scene failed with no load, under inputs that the audit chose. */
    void failed(long tick, SceneFailure thrown) {
        failure = failure.or(() -> Optional.of(new Caveat.FailsInPlay(tick, String.valueOf(thrown.getMessage()))));
    }

    Optional<Caveat> failure() {
        return failure;
    }

    boolean hasControls() {
        return hasKeysOrPointer || !buttons.isEmpty();
    }

    boolean hasKeysOrPointer() {
        return hasKeysOrPointer;
    }

    /** Returns how often the fields can be read, for that to take no longer than the ticks between. */
    int ticksPerSample() {
        return 5 + heapSize / VALUES_PER_TICK;
    }

    /** Returns the blocks that do something, and that these runs have not reached. */
    List<Block> unreachedCode(Novelty runs) {
        if (!isPitfall && blocksSorted < code.blocks().size()) {
            blocksSorted = code.blocks().size();
            codeForPlay = LiveCode.of(code.blocks(), code.entryMethods()).stream()
                    .filter(block -> block.acts()
                            && !NOT_FOR_PLAY.matcher(block.line().method()).matches()
                            && CodeFacts.callsIn(List.of(block), MIGRATES).isEmpty())
                    .toList();
        }
        return codeForPlay.stream().filter(block -> !runs.hasReached(block)).toList();
    }

    /** Returns the fields that only code that these runs have not reached would have changed. */
    List<FieldName> unchangedFields(Novelty runs) {
        Set<FieldName> declared = code.declaredFields();
        return unreachedCode(runs).stream()
                .flatMap(block -> CodeFacts.writesOf(block).stream())
                .filter(field ->
                        declared.contains(field) && !changedFields.contains(field) && !runs.hasSeenChange(field))
                .distinct()
                .toList();
    }

    /** Returns the save code's calls of {@code ordinal()}. */
    List<Block.Call> savedOrdinals() {
        return CodeFacts.callsIn(
                savingBlocks.stream().mapToObj(code.blocks()::get).toList(), ORDINAL);
    }

    List<String> unreachedStates() {
        return states.stream().filter(state -> !reachedStates.contains(state)).toList();
    }

    List<String> unpressedButtons() {
        return buttons.stream().filter(label -> !pressedButtons.contains(label)).toList();
    }

    private final class LoadListener implements TraceListener, Probe.LoadInterceptor {
        private boolean saving;

        @Override
        public void entered(int block) {
            novelty.reachedInLoad(block);
            if (saving) {
                savingBlocks.set(block);
            }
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
    }
}
