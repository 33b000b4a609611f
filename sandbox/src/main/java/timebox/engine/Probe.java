package timebox.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jbox2d.dynamics.Body;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.author.AuthorCode;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.RunObserver;
import timebox.engine.stage.RunParts;
import timebox.engine.stage.SceneStage;
import timebox.frame.Event;
import timebox.frame.Look;

/**
 * Gives the audit and the field history access to the inside of a run. It can read the scene's own objects, and change
 * them during a load.
 */
public final class Probe {
    /** Is called before and after the steps of a load, and may change the scene there. */
    public interface LoadInterceptor {
        LoadInterceptor NONE = new LoadInterceptor() {};

        /** The run has been made, and its {@code build} comes next. A fresh run calls this too. */
        default void attached(Probe probe) {}

        /** The world is restored, and no logic is yet. */
        default void beforeSteps(Probe probe) {}

        /** Every start step and restore step is done, and the scene has not yet been asked what it shows and saves. */
        default void afterSteps(Probe probe) {}

        /** Runs code that asks the scene what it would save, as each tick does, or returns {@code ifSkipped}. */
        default <T> T askForData(Supplier<T> ask, T ifSkipped) {
            return ask.get();
        }

        /** Returns whether to undo whatever the steps did to the world. */
        default boolean putsWorldBack() {
            return false;
        }
    }

    /** One of the scene's subscriptions. */
    public interface Hook extends Subscription {
        /** Returns where it was made. */
        Call call();

        /** Returns the scene's callback, perhaps inside a record of the engine's. */
        Object action();

        /** Swaps the action for another of the same class. */
        void replace(Object action);
    }

    /** A call from the scene to the engine, such as {@code onTick} at {@code Guard.java:23}. */
    public record Call(String method, String line) {
        static final Call UNKNOWN = new Call("a subscription", "an unknown line");

        @Override
        public String toString() {
            return method + " at " + line;
        }
    }

    /** A call to {@code findPickupBySaveId}, in the middle of a load, that found nothing. */
    public record Miss(String pickup, String line) {}

    /** A body, with the scale and the look that it is drawn with. */
    public record Seen(String id, Body body, float scale, Look look) {}

    private final ScenePlugin plugin;
    private final Stage stage;
    private final RunParts parts;
    private final Map<Callbacks<?>.Callback, Hook> hooks = new TreeMap<>(Callbacks.ORDER);
    private final List<Miss> misses = new ArrayList<>();
    private int stepCount;

    private Probe(ScenePlugin plugin, SceneStage stage) {
        this.plugin = plugin;
        this.stage = stage;
        parts = stage.parts();
    }

    /** Makes a probe that observes a stage. Call this before {@code build}, so that it sees every subscription. */
    static Probe attach(ScenePlugin plugin, SceneStage stage, LoadInterceptor interceptor) {
        Probe probe = new Probe(plugin, stage);
        probe.parts.context.setObserver(probe.new Observer(interceptor));
        interceptor.attached(probe);
        return probe;
    }

    /** Tells of each event twice: as it happens, and when the journal notes what the scene looks like after it. */
    public void watchEvents(Consumer<Event> begins, Consumer<Event> recorded) {
        parts.journal.watch(begins, recorded);
    }

    public ScenePlugin plugin() {
        return plugin;
    }

    public Stage stage() {
        return stage;
    }

    /** Returns each machine's states by name. */
    public Map<StateMachine, Map<String, State>> machines() {
        Map<StateMachine, Map<String, State>> machines = new LinkedHashMap<>();
        parts.machines.all().forEach(machine -> machines.put(machine, machine.states()));
        return machines;
    }

    public Optional<State> state(String machine, String state) {
        return parts.machines.find(machine).map(found -> found.states().get(state));
    }

    public Optional<SaveParticipant> participant(String saveId) {
        return parts.participants.find(saveId);
    }

    /** Returns the participants by save id. */
    public Map<String, SaveParticipant> participants() {
        Map<String, SaveParticipant> participants = new TreeMap<>();
        parts.participants
                .all()
                .forEach(registration -> participants.put(registration.id(), registration.participant()));
        return participants;
    }

    /** Returns the subscriptions in the order in which they run. */
    public List<Hook> hooks() {
        return List.copyOf(hooks.values());
    }

    /** Returns the rest of the scene's code that the engine holds, by a description of its place. */
    public Map<String, Object> otherCallbacks() {
        Map<String, Object> others = new TreeMap<>(parts.world.sceneListeners());
        parts.prefabs.all().forEach((name, prefab) -> {
            if (prefab.setUp() != null) {
                others.put("the set-up of the prefab " + name, prefab.setUp());
            }
        });
        parts.levels.setUps().forEach((name, setUp) -> others.put("the set-up of the level " + name, setUp));
        others.putAll(parts.waitingRequests.callbacks());
        return others;
    }

    /** Returns how many start steps and restore steps the load has, even if it failed in one of them. */
    public int stepCount() {
        return stepCount;
    }

    public List<Miss> misses() {
        return List.copyOf(misses);
    }

    public List<Seen> bodies() {
        return parts.entities.all().stream()
                .map(entity -> new Seen(entity.id(), entity.body(), entity.scale(), entity.look()))
                .toList();
    }

    /** Returns the state of {@link Stage#random}. */
    public long randomState() {
        return parts.random.state();
    }

    /** Returns the banner, and under it the lines of the HUD. */
    public String shownText() {
        return parts.displays.text();
    }

    /** Returns whether the scene has asked for {@link Stage#pointer}. */
    public boolean takesPointer() {
        return parts.pointer.isTaken();
    }

    /** Returns the scene's call to the engine that is on the stack now. */
    private static Call authorsCall() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(stack -> {
                    String method = "";
                    for (Iterator<StackWalker.StackFrame> frames = stack.iterator(); frames.hasNext(); ) {
                        StackWalker.StackFrame frame = frames.next();
                        if (AuthorCode.owns(frame.getDeclaringClass())) {
                            return new Call(method, frame.getFileName() + ":" + frame.getLineNumber());
                        }
                        method = frame.getMethodName();
                    }
                    return Call.UNKNOWN;
                });
    }

    private record CallbackHook(Callbacks<?>.Callback callback, Call call) implements Hook {
        @Override
        public Object action() {
            return callback.action();
        }

        @Override
        public void replace(Object action) {
            callback.replace(action);
        }

        @Override
        public void cancel() {
            callback.cancel();
        }
    }

    /** Collects what the engine reports, and passes the points of a load on to the interceptor. */
    private final class Observer implements RunObserver {
        private final LoadInterceptor interceptor;

        Observer(LoadInterceptor interceptor) {
            this.interceptor = interceptor;
        }

        @Override
        public void subscribed(Callbacks<?>.Callback callback) {
            hooks.putIfAbsent(callback, new CallbackHook(callback, authorsCall()));
        }

        @Override
        public void cancelled(Callbacks<?>.Callback callback) {
            hooks.remove(callback);
        }

        @Override
        public void pickupNotFound(String saveId) {
            misses.add(new Miss(saveId, authorsCall().line()));
        }

        @Override
        public void beforeLoadSteps() {
            interceptor.beforeSteps(Probe.this);
        }

        @Override
        public void stepsPlanned(int count) {
            stepCount = count;
        }

        @Override
        public void afterLoadSteps() {
            interceptor.afterSteps(Probe.this);
        }

        @Override
        public <T> T askForData(Supplier<T> ask, T ifSkipped) {
            return interceptor.askForData(ask, ifSkipped);
        }

        @Override
        public boolean putsWorldBack() {
            return interceptor.putsWorldBack();
        }
    }
}
