package timebox.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.save.MachineData;

/** A state machine, with its two ways into a state: {@link #enter} in play and {@link #restoreState} in a load. */
final class Machine extends StateMachine {
    private static final String NONE = "";
    private static final int MOST_CHANGES_IN_A_ROW = 1000;

    private final SceneStage stage;
    private final Logic logic;
    private final String name;
    private final Owner owner;
    private final Map<String, State> states = new LinkedHashMap<>();
    private final Callbacks<Consumer<String>> entered;
    private final Callbacks<Consumer<String>> exited;
    private final Queue<String> asked = new ArrayDeque<>();
    private final List<String> askedWhileRestoring = new ArrayList<>();
    private String saveId = "";
    private String current = NONE;
    private String defaultState = NONE;
    private String shownData = "";
    private boolean reentryAllowed;
    private boolean inHook;
    private boolean started;
    private boolean restoring;
    private boolean restored;
    private boolean destroyed;

    Machine(SceneStage stage, Logic logic, String name, Owner owner) {
        this.stage = stage;
        this.logic = logic;
        this.name = name;
        this.owner = owner;
        entered = new Callbacks<>(logic);
        exited = new Callbacks<>(logic);
    }

    @Override
    public void changeState(String state) {
        ask(known(state));
    }

    private void ask(String target) {
        SceneThread.check();
        if (destroyed) {
            throw new IllegalStateException("The machine " + name + " has been destroyed, and cannot change state.");
        }
        started = true;
        if (restoring) {
            askedWhileRestoring.add(target);
        } else {
            asked.add(target);
            runHook(() -> {});
        }
    }

    /** Runs a hook, and when the outermost one has returned, makes the changes that were asked for. */
    private void runHook(Runnable hook) {
        if (inHook) {
            logic.as(owner, hook);
            return;
        }
        inHook = true;
        try {
            logic.as(owner, hook);
            for (int changes = 0; !asked.isEmpty() && !destroyed; changes++) {
                if (changes == MOST_CHANGES_IN_A_ROW) {
                    throw new IllegalStateException(
                            "The states of " + name + " change to each other without end, last to " + current + ".");
                }
                String target = asked.remove();
                logic.as(owner, () -> enter(target));
            }
        } finally {
            inHook = false;
            asked.clear();
        }
    }

    private void enter(String target) {
        String left = current;
        if (target.equals(left) && (!reentryAllowed || target.equals(NONE))) {
            return;
        }
        disable();
        if (!left.equals(NONE)) {
            exited.tell(listener -> listener.accept(left));
        }
        State state = states.get(target);
        if (state == null || destroyed) {
            stage.journal().record(new Event.StateExited(name, left));
            return;
        }
        current = target;
        stage.journal().around(new Event.StateEntered(name, target), () -> {
            state.onEnable();
            state.onEnterState();
            refreshShownData();
        });
        entered.tell(listener -> listener.accept(target));
    }

    @Override
    public void restoreState(String text) {
        MachineData saved = MachineData.parse(text);
        State state = states.get(saved.state());
        if (state == null && !saved.state().equals(NONE)) {
            throw BadInputException.at(
                    List.of("state"),
                    "is " + Names.quote(saved.state()) + ", but " + name + " has "
                            + Names.listWithHint(saved.state(), states.keySet()));
        }
        started = true;
        restoring = true;
        try {
            stage.journal().record(new Event.RestoringChanged(name, true));
            logic.as(owner, () -> restore(state, saved));
        } finally {
            restoring = false;
        }
        restored = true;
        stage.journal().record(new Event.RestoringChanged(name, false));
    }

    private void restore(@Nullable State state, MachineData saved) {
        disable();
        current = saved.state();
        stage.journal().around(new Event.StateSwitched(name, saveId, current), () -> {
            if (state != null) {
                state.onEnable();
                refreshShownData();
            }
        });
        if (state != null) {
            stage.journal()
                    .around(new Event.StateRestored(name, saveId, current, Journal.excerpt(saved.data())), () -> {
                        try {
                            state.onRestoreState(saved.data());
                        } catch (BadInputException e) {
                            throw e.under("data");
                        }
                        refreshShownData();
                    });
        }
    }

    private void disable() {
        State state = states.get(current);
        if (state != null) {
            state.onDisable();
        }
        current = NONE;
        shownData = "";
    }

    @Override
    public String serializeState() {
        State state = states.get(current);
        return new MachineData(current, state == null ? "" : Objects.toString(state.serializeState(), "")).text();
    }

    /** Enters the default state, unless a save or the scene has chosen one. */
    void start() {
        stage.saves().claim(this);
        if (!started && !destroyed && !states.isEmpty()) {
            ask(defaultState.equals(NONE) ? states.keySet().iterator().next() : known(defaultState));
        }
    }

    /** Makes the changes that a restore asked for, as ordinary entries. */
    void beginTick() {
        if (!askedWhileRestoring.isEmpty()) {
            asked.addAll(askedWhileRestoring);
            askedWhileRestoring.clear();
            logic.call(owner, () -> runHook(() -> {}));
        }
    }

    void update() {
        State state = states.get(current);
        if (state != null) {
            runHook(() -> state.onUpdate(Stage.TICK_SECONDS));
        }
    }

    void refreshShownData() {
        State state = states.get(current);
        try {
            shownData = state == null ? "" : Journal.excerpt(Objects.toString(state.serializeState(), ""));
        } catch (Throwable e) {
            SceneThread.check();
            shownData = "serializeState fails: " + SceneFailure.describe(e);
        }
    }

    Inspection.Machine view() {
        return new Inspection.Machine(
                name, saveId, List.copyOf(states.keySet()), current, restoring, restored, shownData);
    }

    Map<String, State> states() {
        return Collections.unmodifiableMap(states);
    }

    Owner owner() {
        return owner;
    }

    void setRestored(boolean asRecorded) {
        restored = asRecorded;
    }

    @Override
    protected void stateAdded(String stateName, State state) {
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
    public String getSaveId() {
        return saveId;
    }

    @Override
    public void setSaveId(String id) {
        stage.saves().forget(this);
        saveId = Objects.toString(id, "");
        if (!destroyed) {
            logic.as(owner, () -> stage.saves().register(this));
        }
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
    public void next() {
        step(1);
    }

    @Override
    public void previous() {
        step(-1);
    }

    @Override
    public void exit() {
        ask(NONE);
    }

    @Override
    public String currentState() {
        return current;
    }

    @Override
    public boolean isRestoring() {
        return restoring;
    }

    @Override
    public boolean hasBeenRestored() {
        return restored;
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
        if (destroyed) {
            return;
        }
        destroyed = true;
        String left = current;
        logic.as(owner, this::disable);
        owner.end();
        entered.cancelAll();
        exited.cancelAll();
        stage.saves().unregister(this);
        stage.machines().remove(this);
        if (!left.equals(NONE)) {
            stage.journal().record(new Event.StateExited(name, left));
        }
    }

    private void step(int by) {
        List<String> names = List.copyOf(states.keySet());
        if (!names.isEmpty()) {
            int from = current.equals(NONE) ? Math.min(0, -by) : names.indexOf(current);
            ask(names.get(Math.floorMod(from + by, names.size())));
        }
    }

    private String known(String state) {
        if (!states.containsKey(state)) {
            throw new IllegalArgumentException("There is no state " + Names.quote(String.valueOf(state)) + ": " + name
                    + " has " + Names.listWithHint(String.valueOf(state), states.keySet()));
        }
        return state;
    }
}
