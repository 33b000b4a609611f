package timebox.engine.machine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.engine.participant.Participants;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.MachineData;

/** The {@link StateMachine} that a scene sees. It checks the scene's calls, and {@link CurrentState} runs the hooks. */
public final class Machine extends StateMachine {
    private final Stage stage;
    private final CallContext context;
    private final Participants participants;
    private final String name;
    private final Owner owner;
    private final Consumer<Machine> onDestroyed;
    private final Map<String, State> states = new LinkedHashMap<>();
    private final Lifecycle lifecycle = new Lifecycle();
    private final MachineLog log;
    private final CurrentState current;
    private final ChangeQueue changes;
    private final Callbacks<Consumer<String>> entered;
    private final Callbacks<Consumer<String>> exited;
    private String saveId = "";
    private String defaultState = "";
    private boolean reentryAllowed;

    Machine(
            Stage stage,
            CallContext context,
            Journal journal,
            Participants participants,
            String name,
            Owner owner,
            Consumer<Machine> onChanged,
            Consumer<Machine> onDestroyed) {
        this.stage = stage;
        this.context = context;
        this.participants = participants;
        this.name = name;
        this.owner = owner;
        this.onDestroyed = onDestroyed;
        log = new MachineLog(
                journal, this, () -> context.observer().askForData(this::stateData, ""), () -> onChanged.accept(this));
        current = new CurrentState(lifecycle, log);
        changes = new ChangeQueue(context, owner, this, lifecycle);
        entered = new Callbacks<>(context);
        exited = new Callbacks<>(context);
    }

    // Changing state in play.

    @Override
    public void changeState(String state) {
        requestChange(named(state));
    }

    @Override
    public void next() {
        step(1);
    }

    @Override
    public void previous() {
        step(-1);
    }

    @Override
    public void exit() {
        requestChange(NamedState.NONE);
    }

    private void step(int by) {
        List<String> names = List.copyOf(states.keySet());
        if (!names.isEmpty()) {
            int from = current.get().isNone() ? Math.min(0, -by) : names.indexOf(currentState());
            changeState(names.get(Math.floorMod(from + by, names.size())));
        }
    }

    private void requestChange(NamedState target) {
        SceneThread.check();
        if (lifecycle.isDestroyed()) {
            throw new IllegalStateException("The machine " + name + " has been destroyed, and cannot change state.");
        }
        lifecycle.start();
        changes.submit(() -> change(target));
    }

    private void change(NamedState target) {
        NamedState left = current.get();
        if (target.name().equals(left.name()) && (!reentryAllowed || target.isNone())) {
            return;
        }
        current.leave();
        if (!left.isNone()) {
            exited.callNested(listener -> listener.accept(left.name()));
        }
        if (target.isNone() || lifecycle.isDestroyed()) {
            log.exited(left);
        } else {
            current.enter(target);
            entered.callNested(listener -> listener.accept(target.name()));
        }
    }

    // Saving and restoring.

    @Override
    public String serializeState() {
        return new MachineData(currentState(), stateData()).text();
    }

    @Override
    public void restoreState(String text) {
        MachineData saved = MachineData.parse(text);
        if (!saved.state().isEmpty() && !states.containsKey(saved.state())) {
            throw BadInputException.at(
                    List.of("state"),
                    "is " + Names.quote(saved.state()) + ", but " + name + " has "
                            + Names.listWithHint(saved.state(), states.keySet()));
        }
        NamedState state = saved.state().isEmpty() ? NamedState.NONE : named(saved.state());
        context.runAs(owner, () -> current.restore(state, saved.data()));
    }

    @Override
    public boolean isRestoring() {
        return lifecycle.isRestoring();
    }

    @Override
    public boolean hasBeenRestored() {
        return lifecycle.hasBeenRestored();
    }

    @Override
    public String getSaveId() {
        return saveId;
    }

    @Override
    public void setSaveId(String id) {
        SceneThread.check();
        participants.forget(this);
        saveId = Objects.toString(id, "");
        log.changed();
        if (!lifecycle.isDestroyed()) {
            context.runAs(owner, () -> participants.register(this));
        }
    }

    // The rest of what a scene can call.

    @Override
    protected void stateAdded(String stateName, State state) {
        log.changed();
        if (stateName.isEmpty() || states.putIfAbsent(stateName, state) != null) {
            throw new IllegalArgumentException(
                    stateName.isEmpty()
                            ? "A state of " + name + " needs a name."
                            : name + " already has a state " + Names.quote(stateName) + ".");
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Stage stage() {
        SceneThread.check();
        return stage;
    }

    @Override
    public String currentState() {
        return current.get().name();
    }

    @Override
    public void setDefaultState(String state) {
        defaultState = state;
    }

    @Override
    public void setReentryAllowed(boolean allowed) {
        reentryAllowed = allowed;
    }

    @Override
    public Subscription onEntered(Consumer<String> action) {
        return entered.add(action);
    }

    @Override
    public Subscription onExited(Consumer<String> action) {
        return exited.add(action);
    }

    @Override
    public void destroy() {
        if (lifecycle.isDestroyed()) {
            return;
        }
        lifecycle.destroy();
        NamedState left = current.get();
        context.runAs(owner, current::leave);
        owner.end();
        entered.cancelAll();
        exited.cancelAll();
        participants.unregister(this);
        onDestroyed.accept(this);
        if (!left.isNone()) {
            log.exited(left);
        }
    }

    // What the engine calls.

    /**
     * Restores the machine if a save has data for it. If nothing has chosen a state by then, enters the default one.
     */
    void start() {
        participants.claim(this);
        if (lifecycle.isNew() && !states.isEmpty()) {
            changeState(defaultState.isEmpty() ? states.keySet().iterator().next() : defaultState);
        }
    }

    void beginTick() {
        changes.beginTick();
    }

    void update() {
        NamedState now = current.get();
        if (!now.isNone()) {
            changes.runHook(() -> now.state().onUpdate(Stage.TICK_SECONDS));
        }
    }

    void endTick() {
        log.refreshShownData();
    }

    Inspection.Machine view() {
        return new Inspection.Machine(
                name,
                saveId,
                List.copyOf(states.keySet()),
                currentState(),
                isRestoring(),
                hasBeenRestored(),
                log.shownData());
    }

    public Map<String, State> states() {
        return Collections.unmodifiableMap(states);
    }

    Owner owner() {
        return owner;
    }

    void setHasBeenRestored(boolean value) {
        lifecycle.setHasBeenRestored(value);
    }

    private String stateData() {
        return current.get().data();
    }

    private NamedState named(String stateName) {
        State state = states.get(stateName);
        if (state == null) {
            throw new IllegalArgumentException("There is no state " + Names.quote(String.valueOf(stateName)) + ": "
                    + name + " has " + Names.listWithHint(String.valueOf(stateName), states.keySet()));
        }
        return new NamedState(stateName, state);
    }
}
