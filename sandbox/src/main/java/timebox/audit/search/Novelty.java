package timebox.audit.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.engine.Run;
import timebox.frame.Inspection;
import timebox.inspect.FieldName;
import timebox.inspect.Heap;
import timebox.inspect.HeapFacts;
import timebox.inspect.trace.Block;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.TraceListener;

/** Tells when a traced run reaches something that no run before it has: a branch, a state, a field's value, a use of one, or a place. */
final class Novelty implements TraceListener {
    private static final int MOST_VALUES_A_FIELD = 32;

    /** Places are told apart only for the first few bodies that move. The player's is mostly among those. */
    private static final int MOST_BODIES = 4;

    private static final float PLACE_METRES = 2;
    private static final int FARTHEST_PLACE = 60;

    /** The sorts of new things, by how much a load is likely to go wrong at one. */
    enum Worth {
        PLACE(0),
        VALUE(1),
        /** Code has read what some line wrote in an earlier tick. */
        FLOW(5),
        /** A branch of the code, a state, a level, or the value of a boolean or an enum. */
        BRANCH(10);

        final int points;

        Worth(int points) {
            this.points = points;
        }

        boolean isOfCode() {
            return this == FLOW || this == BRANCH;
        }
    }

    /** Something new, and the first tick that showed it. */
    record Find(Worth worth, Object what, long tick) {}

    private final BitSet blocks = new BitSet();

    /** For each block, the blocks from which a jump has led to it, counted from 1. */
    private final List<BitSet> jumps = new ArrayList<>();

    private final Set<Object> seen = new HashSet<>();
    private final Map<FieldName, Integer> valueCounts = new HashMap<>();
    private final List<Object> newBranches = new ArrayList<>();
    private final List<String> newFlows = new ArrayList<>();
    private final DataFlow flow = new DataFlow();
    private @Nullable Inspection lastInspection;
    private int lastBlock;
    private int jumpedFrom;
    private long blocksEntered;

    Novelty copy() {
        Novelty copy = new Novelty();
        copy.blocks.or(blocks);
        jumps.forEach(from -> copy.jumps.add((BitSet) from.clone()));
        copy.seen.addAll(seen);
        copy.flow.addAll(flow);
        copy.valueCounts.putAll(valueCounts);
        return copy;
    }

    /** Returns the listener for the part of a run that is only played again. Each run must begin with its {@code beginRun}. */
    DataFlow flow() {
        return flow;
    }

    @Override
    public void assigned(Object holder, String field, SourceLine line) {
        flow.assigned(holder, field, line);
    }

    @Override
    public void read(Object holder, String field) {
        if (flow.isNewRead(field, lastBlock)) {
            newFlows.add(field + lastBlock);
        }
    }

    @Override
    public void branching(int block) {
        jumpedFrom = block + 1;
    }

    @Override
    public void entered(int block) {
        blocksEntered++;
        lastBlock = block;
        while (jumps.size() <= block) {
            jumps.add(new BitSet());
        }
        if (!jumps.get(block).get(jumpedFrom)) {
            jumps.get(block).set(jumpedFrom);
            blocks.set(block);
            newBranches.add(List.of(jumpedFrom, block));
        }
        jumpedFrom = 0;
    }

    /** Drops what was new in a tick that failed, so that it is not put down to the next run. */
    void forgetLastTick() {
        newBranches.clear();
        newFlows.clear();
    }

    /** Notes a block that a load has run. Play may still find it new. */
    void reachedInLoad(int block) {
        blocks.set(block);
    }

    boolean hasSeenChange(FieldName field) {
        return valueCounts.getOrDefault(field, 0) > 1;
    }

    boolean hasReached(Block block) {
        return blocks.get(block.id());
    }

    /** Returns how many blocks have been entered in all, which is a measure of the work that the scene's code does. */
    long blocksEntered() {
        return blocksEntered;
    }

    /**
     * Returns what is new after a tick.
     *
     * @param heap null if the fields are not read at this tick
     */
    List<Find> observe(Run run, @Nullable Heap heap) {
        List<Find> finds = new ArrayList<>();
        newBranches.forEach(branch -> finds.add(new Find(Worth.BRANCH, branch, run.tick())));
        newFlows.forEach(use -> finds.add(new Find(Worth.FLOW, use, run.tick())));
        forgetLastTick();
        flow.endTick();
        BiConsumer<Worth, Object> meet = (worth, what) -> {
            if (seen.add(what)) {
                finds.add(new Find(worth, what, run.tick()));
            }
        };
        Inspection inspection = run.inspection();
        if (!inspection.equals(lastInspection)) {
            lastInspection = inspection;
            meet.accept(Worth.BRANCH, inspection.level());
            inspection
                    .machines()
                    .forEach(machine -> meet.accept(
                            Worth.BRANCH,
                            List.of(
                                    machine.name(),
                                    machine.current(),
                                    Math.min(2, machine.beneath().size()))));
        }
        if (heap != null) {
            Set<Object> modes = new LinkedHashSet<>(List.of(inspection.level()));
            HeapFacts.sample(heap, sample -> {
                if (sample.isMode()) {
                    modes.add(sample);
                }
                if (!seen.contains(sample) && valueCounts.getOrDefault(sample.field(), 0) < MOST_VALUES_A_FIELD) {
                    valueCounts.merge(sample.field(), 1, Integer::sum);
                    meet.accept(sample.isMode() ? Worth.BRANCH : Worth.VALUE, sample);
                }
            });
            if (!inspection.keys().isEmpty() || run.probe().takesPointer()) {
                // A place is new again with the key in hand, or in another level.
                placesOf(run).forEach(place -> modes.forEach(mode -> meet.accept(Worth.PLACE, List.of(place, mode))));
            }
        }
        return finds;
    }

    private static List<Long> placesOf(Run run) {
        return run.probe().stage().entities().stream()
                .filter(entity -> entity.body().getType() != BodyType.STATIC)
                .limit(MOST_BODIES)
                .map(entity -> (entity.id().replaceAll("\\d", "").hashCode() * 1009L + cell(entity.x())) * 1009
                        + cell(entity.y()))
                .toList();
    }

    private static int cell(float metres) {
        return Math.max(-FARTHEST_PLACE, Math.min(FARTHEST_PLACE, Math.round(metres / PLACE_METRES)));
    }
}
