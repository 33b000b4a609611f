package timebox.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import timebox.api.LoadOrder;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.script.ScriptHost;
import timebox.script.Step;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

/** Does a script's steps on a scene with no window, and tells its listeners of each. */
public final class ScenePlayer implements ScriptHost {
    /** Hears what happens on the way. */
    public interface Listener {
        /** Hears an event of a tick, or of a load or a start that the script asked for. */
        default void event(Entry entry) {}

        default void beforeTick(List<Input> inputs) {}

        default void afterTick() {}

        default void saved(SaveDocument save) {}

        /** Hears that a load or a change of scene is about to replace the run. */
        default void beforeReplace() {}

        default void loaded(SaveDocument save, Step.Load step, TakePlayer interrupted) {}

        /** Hears that the run is about to go back to an earlier tick. */
        default void beforeRewind(long tick) {}

        default void sceneChanged() {}

        default void said(Step.Say step) {}

        default void expectationFailed(String message) {}
    }

    private final List<Listener> listeners = new ArrayList<>();
    private final Optional<LoadOrder> order;
    private final boolean recording;
    private UnaryOperator<Save> edit = UnaryOperator.identity();
    private SceneEntry scene;
    private TakePlayer player;

    /**
     * Takes over a player of a scene.
     *
     * @param order the order of every load, in place of the one that its step names
     * @param recording whether to record this run and each later one
     */
    public ScenePlayer(SceneEntry scene, TakePlayer first, Optional<LoadOrder> order, boolean recording) {
        this.scene = scene;
        this.order = order;
        this.recording = recording;
        player = first;
        if (recording && first.mode() == TakePlayer.Mode.NONE) {
            first.record();
        }
    }

    /** Returns a player of a scene whose classes are loaded afresh, so that no earlier run can affect it. */
    public static ScenePlayer afresh(SceneEntry scene, Origin origin) {
        SceneEntry fresh = scene.restarted();
        return new ScenePlayer(fresh, TakePlayer.start(fresh::create, origin), Optional.empty(), false);
    }

    /** Returns a player that starts from a save, or refuses the save with its name and line. */
    public static TakePlayer load(SceneEntry scene, SaveDocument document, LoadOrder order) {
        Save save = document.save();
        return document.loading(() -> TakePlayer.start(scene::create, Origin.load(save, Ordering.of(order, save))));
    }

    /** Has each later save changed as it is made, such as to look like one from an older version. */
    public void editSaves(UnaryOperator<Save> change) {
        edit = change;
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    /** Returns the player of the present run. A load replaces it. */
    public TakePlayer player() {
        return player;
    }

    /** Returns the scene. A restart replaces it. */
    public SceneEntry scene() {
        return scene;
    }

    @Override
    public Run run() {
        return player.run();
    }

    @Override
    public void step(List<Input> inputs) {
        listeners.forEach(listener -> listener.beforeTick(inputs));
        player.step(inputs);
    }

    @Override
    public void ticked() {
        tell(run().journal());
        listeners.forEach(Listener::afterTick);
    }

    @Override
    public SaveDocument save(String name) {
        SaveDocument save = SaveDocument.of(name, edit.apply(run().save()));
        listeners.forEach(listener -> listener.saved(save));
        return save;
    }

    @Override
    public void load(SaveDocument save, Step.Load step) {
        listeners.forEach(Listener::beforeReplace);
        if (step.restart()) {
            scene = scene.restarted();
        }
        TakePlayer interrupted = player;
        replace(load(scene, save, order.orElse(step.order())));
        player.keepHeldInputs();
        listeners.forEach(listener -> listener.loaded(save, step, interrupted));
    }

    /** Goes back so many recorded ticks, and resumes there. */
    public void rewind(int ticks) {
        long tick = run().tick() - ticks;
        listeners.forEach(listener -> listener.beforeRewind(tick));
        player.stop();
        player.resume(tick, Progress.NONE);
        player.keepHeldInputs();
        if (player.mode() == TakePlayer.Mode.NONE) {
            player.record();
        }
    }

    @Override
    public void changeScene() {
        listeners.forEach(Listener::beforeReplace);
        Origin origin = player.take().origin();
        tell(run().leave());
        replace(TakePlayer.start(scene::create, Origin.fresh(origin.scene(), origin.options(), origin.seed())));
        listeners.forEach(Listener::sceneChanged);
    }

    @Override
    public boolean say(Step.Say step) {
        listeners.forEach(listener -> listener.said(step));
        return false;
    }

    @Override
    public void expectationFailed(String message) {
        listeners.forEach(listener -> listener.expectationFailed(message));
    }

    private void replace(TakePlayer next) {
        if (recording) {
            next.record();
        }
        player = next;
        tell(run().journal());
    }

    private void tell(List<Entry> entries) {
        entries.forEach(entry -> listeners.forEach(listener -> listener.event(entry)));
    }
}
