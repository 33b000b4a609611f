package timebox.engine.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    private static final int DEEPEST_STACK = 1000;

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
                journal,
                this,
                () -> context.observer().askForData(this::stateData, ""),
                this::stackView,
                () -> onChanged.accept(this));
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

    @Override
    public void push(String state) {
        NamedState target = named(state);
        IllegalStateException tooDeep = new IllegalStateException(
                "The stack of " + name + " has 1,000 states, which is the limit. Each push needs a pop.");
        submit(() -> {
            if (current.beneath().size() + 1 == DEEPEST_STACK) {
                throw tooDeep;
            }
            if (!current.get().isNone()) {
                current.pause();
            }
            enter(target);
        });
    }

    @Override
    public void pop() {
        // This is made now, because a change that waits for a hook to return no longer has the author's line.
        IllegalStateException nothingBeneath = new IllegalStateException(
                name
                        + " cannot pop, because no state is beneath the current one. Call pop only after a push, or use changeState.");
        submit(() -> {
            if (current.beneath().isEmpty()) {
                throw nothingBeneath;
            }
            NamedState left = leave();
            if (!lifecycle.isDestroyed()) {
                current.resume(left);
            }
        });
    }

    @Override
    public List<String> stack() {
        return Stream.concat(current.beneath().stream(), Stream.of(current.get()))
                .filter(state -> !state.isNone())
                .map(NamedState::name)
                .toList();
    }

    private void step(int by) {
        List<String> names = List.copyOf(states.keySet());
        if (!names.isEmpty()) {
            int from = current.get().isNone() ? Math.min(0, -by) : names.indexOf(currentState());
            changeState(names.get(Math.floorMod(from + by, names.size())));
        }
    }

    private void requestChange(NamedState target) {
        submit(() -> change(target));
    }

    private void submit(Runnable change) {
        SceneThread.check();
        if (lifecycle.isDestroyed()) {
            throw new IllegalStateException("The machine " + name + " has been destroyed, and cannot change state.");
        }
        lifecycle.start();
        changes.submit(change);
    }

    private void change(NamedState target) {
        NamedState left = current.get();
        if (target.name().equals(left.name()) && (!reentryAllowed || target.isNone())) {
            return;
        }
        leave();
        if (target.isNone() || lifecycle.isDestroyed()) {
            current.dropStack();
            log.exited(left);
        } else {
            enter(target);
        }
    }

    private NamedState leave() {
        NamedState left = current.get();
        current.leave();
        if (!left.isNone()) {
            exited.callNested(listener -> listener.accept(left.name()));
        }
        return left;
    }

    private void enter(NamedState target) {
        if (!lifecycle.isDestroyed()) {
            current.enter(target);
            entered.callNested(listener -> listener.accept(target.name()));
        }
    }

    // Saving and restoring.

    @Override
    public String serializeState() {
        return new MachineData(
                        currentState(),
                        stateData(),
                        current.beneath().stream()
                                .map(state -> new MachineData(state.name(), state.data()))
                                .toList())
                .text();
    }

    @Override
    public void restoreState(String text) {
        MachineData saved = MachineData.parse(text);
        List<SavedState> stack = new ArrayList<>();
        for (MachineData stacked : saved.beneath()) {
            stack.add(new SavedState(
                    savedState(stacked.state(), "beneath", "[" + stack.size() + "]", "state"), stacked.data()));
        }
        NamedState state =
                saved.state().isEmpty() && stack.isEmpty() ? NamedState.NONE : savedState(saved.state(), "state");
        context.runAs(owner, () -> current.restore(state, saved.data(), stack));
    }

    private NamedState savedState(String state, String... path) {
        if (!states.containsKey(state)) {
            throw BadInputException.at(
                    List.of(path),
                    "is " + Names.quote(state) + ", but " + name + " has "
                            + Names.listWithHint(state, states.keySet()));
        }
        return named(state);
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
        current.dropStack();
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
                log.shownData(),
                log.shownStack());
    }

    private List<Inspection.Stacked> stackView() {
        return current.beneath().isEmpty()
                ? List.of()
                : current.beneath().stream()
                        .map(state -> new Inspection.Stacked(
                                state.name(),
                                MachineLog.shown(() -> context.observer().askForData(state::data, ""))))
                        .toList();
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
