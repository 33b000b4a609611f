package timebox.script;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;

/** Splits a script that goes back in time into the unbroken runs that it has inputs for. */
final class Branches {
    /** The steps of a branch, last first. Branches share their beginnings, so a load copies nothing. */
    private static final class Chain {
        final Script.Line line;
        final @Nullable Chain before;

        Chain(Script.Line line, @Nullable Chain before) {
            this.line = line;
            this.before = before;
        }
    }

    private final List<Chain> ends = new ArrayList<>();
    private final List<Script.Line> pending = new ArrayList<>();
    private @Nullable Chain played;
    private @Nullable Chain saved;
    private HeldInputs held = HeldInputs.NONE;
    private HeldInputs heldInRun = HeldInputs.NONE;
    private HeldInputs heldInSave = HeldInputs.NONE;
    private boolean hasNewInputs;

    private Branches() {}

    /** Each branch is put together only when it is asked for. */
    static List<Script> of(Script script) {
        Branches branches = new Branches();
        script.lines().forEach(branches::follow);
        branches.takePending();
        branches.endBranch();
        return new AbstractList<>() {
            @Override
            public Script get(int index) {
                Deque<Script.Line> lines = new ArrayDeque<>();
                for (Chain link = branches.ends.get(index); link != null; link = link.before) {
                    lines.addFirst(link.line);
                }
                return new Script(script.file(), List.copyOf(lines));
            }

            @Override
            public int size() {
                return branches.ends.size();
            }
        };
    }

    private void follow(Script.Line line) {
        Step step = line.step();
        if (step instanceof Step.Send) {
            pending.add(line);
        } else if (step instanceof Step.Play play && play.ticks() > 0) {
            takePending();
            played = new Chain(line, played);
        } else if (step instanceof Step.Save) {
            saved = played;
            heldInSave = heldInRun;
        } else if (step instanceof Step.Load) {
            goBack(saved, heldInSave);
        } else if (step instanceof Step.ChangeScene) {
            goBack(null, HeldInputs.NONE);
        }
    }

    private void goBack(@Nullable Chain to, HeldInputs heldThen) {
        endBranch();
        played = to;
        heldInRun = heldThen;
    }

    private void takePending() {
        List<Input> inputs =
                pending.stream().map(line -> ((Step.Send) line.step()).input()).toList();
        for (Input correction : held.corrections(heldInRun, inputs)) {
            played = new Chain(new Script.Line(0, new Step.Send(correction)), played);
        }
        for (Script.Line line : pending) {
            played = new Chain(line, played);
        }
        // Letting go of a key is not worth a run of its own.
        hasNewInputs |= !pending.stream().allMatch(Script.Line::releasesKey);
        held = held.after(inputs);
        heldInRun = held;
        pending.clear();
    }

    private void endBranch() {
        Chain end = played;
        for (Script.Line line : pending) {
            // The key of a "hold" right before a load goes up in the branch that ends, too.
            end = line.releasesKey() ? new Chain(line, end) : end;
        }
        if (hasNewInputs && end != null) {
            ends.add(end);
        }
        hasNewInputs = false;
    }
}
