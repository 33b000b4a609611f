package timebox.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jbox2d.dynamics.Body;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Subscription;
import timebox.author.AuthorCode;
import timebox.frame.Look;

/** A run opened up for the audit, which may read the scene's own objects and change them in the middle of a load. */
public final class Probe {
    /** Steps into a load. */
    public interface LoadInterceptor {
        LoadInterceptor NONE = new LoadInterceptor() {};

        /** The world is restored, and no logic is yet. */
        default void beforeSteps(Probe probe) {}

        /** Every start step and restore step is done, and the scene has not yet been asked what it shows and saves. */
        default void afterSteps(Probe probe) {}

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

    /** A body, as far as anyone watching can tell. */
    public record Seen(String id, Body body, float scale, Look look) {}

    private final ScenePlugin plugin;
    private final SceneStage stage;
    private final LoadInterceptor interceptor;
    private final Set<Callbacks<?>.Callback> hooks = new TreeSet<>(Callbacks.ORDER);
    private final List<Miss> misses = new ArrayList<>();

    Probe(ScenePlugin plugin, SceneStage stage, LoadInterceptor interceptor) {
        this.plugin = plugin;
        this.stage = stage;
        this.interceptor = interceptor;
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
        stage.machines().all().forEach(machine -> machines.put(machine, machine.states()));
        return machines;
    }

    /** Returns the participants by save id. */
    public Map<String, SaveParticipant> participants() {
        Map<String, SaveParticipant> participants = new TreeMap<>();
        stage.saves().all().forEach(registration -> participants.put(registration.id, registration.participant));
        return participants;
    }

    /** Returns the subscriptions in the order in which they run. */
    public List<Hook> hooks() {
        return List.copyOf(hooks);
    }

    /** Returns the rest of the scene's code that the engine holds, by a description of its place. */
    public Map<String, Object> otherCallbacks() {
        Map<String, Object> others = new TreeMap<>(stage.physics().sceneListeners());
        stage.entitiesById().prefabs().forEach((name, prefab) -> {
            if (prefab.setUp() != null) {
                others.put("the set-up of the prefab " + name, prefab.setUp());
            }
        });
        others.putAll(stage.items().waitingCallbacks());
        return others;
    }

    /** Returns how many start steps and restore steps the load has, also if it failed in one of them. */
    public int stepCount() {
        return stage.stepCount();
    }

    public List<Miss> misses() {
        return List.copyOf(misses);
    }

    public List<Seen> bodies() {
        return stage.entitiesById().all().stream()
                .map(entity -> new Seen(entity.id(), entity.body(), entity.scale(), entity.look()))
                .toList();
    }

    /** Returns the state of {@link Stage#random}. */
    public long randomState() {
        return stage.random().state();
    }

    LoadInterceptor interceptor() {
        return interceptor;
    }

    void subscribed(Callbacks<?>.Callback callback) {
        hooks.add(callback);
    }

    void cancelled(Callbacks<?>.Callback callback) {
        hooks.remove(callback);
    }

    void missed(String pickup) {
        misses.add(new Miss(pickup, authorsCall().line()));
    }

    static Call authorsCall() {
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
}
