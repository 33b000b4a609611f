package timebox.engine.machine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import timebox.api.StateMachine;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Owner;

/**
 * Delays a machine's changes of state until it is safe to make them. A change asked for inside a hook waits until that
 * hook returns, so that hooks never nest. One asked for during a restore waits for the next tick.
 */
final class ChangeQueue {
    private static final int MOST_CHANGES_IN_A_ROW = 1000;

    private final CallContext context;
    private final Owner owner;
    private final StateMachine machine;
    private final Lifecycle lifecycle;
    private final Queue<Runnable> afterHook = new ArrayDeque<>();
    private final List<Runnable> nextTick = new ArrayList<>();
    private boolean inHook;

    ChangeQueue(CallContext context, Owner owner, StateMachine machine, Lifecycle lifecycle) {
        this.context = context;
        this.owner = owner;
        this.machine = machine;
        this.lifecycle = lifecycle;
    }

    /** Makes a change now if it can, and otherwise queues it. */
    void submit(Runnable change) {
        if (lifecycle.isRestoring()) {
            nextTick.add(change);
        } else {
            afterHook.add(change);
            runHook(() -> {});
        }
    }

    /** Makes the changes that were asked for during a restore. */
    void beginTick() {
        if (!nextTick.isEmpty()) {
            afterHook.addAll(nextTick);
            nextTick.clear();
            context.callScene(owner, () -> runHook(() -> {}));
        }
    }

    /** Runs a hook. When the outermost hook has returned, makes the changes that were asked for. */
    void runHook(Runnable hook) {
        if (inHook) {
            context.runAs(owner, hook);
            return;
        }
        inHook = true;
        try {
            context.runAs(owner, hook);
            for (int changes = 0; !afterHook.isEmpty() && !lifecycle.isDestroyed(); changes++) {
                if (changes == MOST_CHANGES_IN_A_ROW) {
                    throw new IllegalStateException("The states of " + machine.name()
                            + " change to each other without end, last to " + machine.currentState() + ".");
                }
                context.runAs(owner, afterHook.remove());
            }
        } finally {
            inHook = false;
            afterHook.clear();
        }
    }
}
