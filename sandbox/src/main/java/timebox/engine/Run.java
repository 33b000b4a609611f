package timebox.engine;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.level.LevelChanger;
import timebox.engine.load.RunSaver;
import timebox.engine.participant.SavedData;
import timebox.engine.schedule.SceneThread;
import timebox.engine.stage.RunParts;
import timebox.frame.Entry;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.json.JsonText;
import timebox.physics.WorldReader;
import timebox.physics.state.Digest;
import timebox.physics.state.Point;
import timebox.save.Save;
import timebox.save.SaveWriter;

/** One scene, from its origin on, a tick at a time. A load never changes a run: it makes a new one. */
public final class Run {
    /** Hashes are comparable within one version. Raise it with any change to what a given origin and inputs lead to. */
    public static final int ENGINE_VERSION = 1;

    /** How long after a load the {@link LoadOrder#LATE} order lets the pickups in. */
    public static final int LATE_TICKS = 180;

    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    private final SceneInfo scene;
    private final Class<?> sceneClass;
    private final Origin origin;
    private final RunParts parts;
    private final LevelChanger levels;
    private final @Nullable Probe probe;
    private SavedData data = SavedData.NONE;
    private Inspection inspection = Inspection.EMPTY;
    private List<Entry> journal = List.of();
    private @Nullable Frame frame;
    private @Nullable SceneFailure failure;

    /** Takes over the parts that {@link RunLoader} has started or restored. */
    Run(
            SceneInfo scene,
            Class<?> sceneClass,
            Origin origin,
            RunParts parts,
            LevelChanger levels,
            @Nullable Probe probe) {
        this.scene = scene;
        this.sceneClass = sceneClass;
        this.origin = origin;
        this.parts = parts;
        this.levels = levels;
        this.probe = probe;
        endTick();
    }

    /**
     * Makes a new instance of a scene, and starts it or loads it.
     *
     * @throws BadInputException if an option or the save does not fit the scene, or the scene throws while it is
     *     restored
     * @throws SceneFailure if the scene throws at any other point
     */
    public static Run start(Supplier<ScenePlugin> scenes, Origin origin) {
        return start(scenes, origin, false, null);
    }

    /** Like {@link #start}, but each event of the first frame's journal also has the half-restored picture. */
    public static Run startWithPictures(Supplier<ScenePlugin> scenes, Origin origin) {
        return start(scenes, origin, true, null);
    }

    /**
     * Like {@link #start}, but the run has a {@link #probe}, and a load calls the interceptor before and after its
     * steps.
     */
    public static Run startProbed(Supplier<ScenePlugin> scenes, Origin origin, Probe.LoadInterceptor interceptor) {
        return start(scenes, origin, false, interceptor);
    }

    /**
     * Resumes from a keyframe. A rewind must not look like a load, so the events, effects and {@code hasBeenRestored}
     * flags are taken from the frame that was recorded at the keyframe's tick.
     */
    public static Run fromKeyframe(Supplier<ScenePlugin> scenes, Save keyframe, Frame recorded) {
        Run run = start(scenes, Origin.load(keyframe, Ordering.USUAL));
        run.parts.machines.setRestoredFlags(recorded.inspection().machines());
        run.parts.displays.setPopups(recorded.picture().overlay().popups());
        run.inspection = run.parts.inspect();
        run.journal = recorded.journal();
        return run;
    }

    private static Run start(
            Supplier<ScenePlugin> scenes,
            Origin origin,
            boolean withPictures,
            Probe.@Nullable LoadInterceptor interceptor) {
        SceneThread.noteTick(origin.tick());
        ScenePlugin plugin = SceneFailure.guard("The scene " + origin.scene() + " could not be made", scenes);
        RunLoader.Request request =
                new RunLoader.Request(plugin, SceneInfo.of(plugin), origin, withPictures, interceptor);
        Save save = origin.save();
        return save == null ? RunLoader.startFresh(request) : RunLoader.load(request, save);
    }

    /**
     * Runs one tick: the inputs, the scene's logic, the physics step, the contact callbacks, the countdowns that are
     * due, and any change of level.
     *
     * @throws SceneFailure if the scene throws, after which this run cannot go on or be saved
     */
    public void step(List<Input> inputs) {
        requireAlive();
        long tick = tick();
        SceneThread.noteTick(tick);
        try {
            parts.machines.beginTick();
            parts.pointer.beginTick();
            inputs.forEach(this::apply);
            parts.tickCallbacks.callAll(Runnable::run);
            parts.dragging.pull();
            // The step may call the scene's own JBox2D listeners.
            parts.context.callScene(parts.context.sceneOwner(), this::stepPhysics);
            if (latePickupsAreDue(tick + 1)) {
                parts.pickups.letIn();
            }
            parts.contacts.deliver();
            parts.clock.setTick(tick + 1);
            parts.countdowns.runDue();
            parts.contacts.deliver(); // An action that removes an entity ends its contacts.
            levels.changeIfAsked();
            endTick();
        } catch (Throwable thrown) {
            failure = SceneFailure.of(failed("at tick " + tick), thrown);
            throw failure;
        }
    }

    private void apply(Input input) {
        if (input instanceof Input.Press press) {
            parts.controls.press(press.label());
        } else if (input instanceof Input.MoveKey key) {
            parts.controls.move(key.key(), key.down());
        } else if (input instanceof Input.MovePointer move) {
            parts.pointer.moveTo(move.to());
        } else if (input instanceof Input.PressPointer press) {
            parts.pointer.press(press.down());
        } else if (input instanceof Input.Click click) {
            parts.pointer.click(click.at());
        } else if (input instanceof Input.Grab grab) {
            parts.dragging.grab(grab.body(), grab.at());
        } else if (input instanceof Input.DragTo drag) {
            parts.dragging.moveTo(drag.target());
        } else if (input instanceof Input.Release) {
            parts.dragging.release();
        } else if (input instanceof Input.ForceState force) {
            parts.machines.force(force.machine(), force.state());
        } else if (input instanceof Input.LetIn) {
            parts.pickups.letIn();
        } else {
            throw new AssertionError("Unhandled input: " + input);
        }
    }

    private void stepPhysics() {
        parts.world.step(Stage.TICK_SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    }

    private boolean latePickupsAreDue(long tick) {
        return origin.save() != null
                && origin.ordering().order() == LoadOrder.LATE
                && tick == origin.tick() + LATE_TICKS;
    }

    /**
     * Asks the scene for all that it shows and saves. This is done once a tick, so that looking at a run cannot change
     * it.
     */
    private void endTick() {
        parts.world.check();
        parts.camera.update();
        parts.displays.refresh(tick());
        parts.machines.endTick();
        data = parts.context.observer().askForData(parts.participants::serialize, SavedData.NONE);
        Inspection now = parts.inspect();
        inspection = now.equals(inspection) ? inspection : now;
        journal = parts.journal.take(inspection);
        frame = null;
    }

    public long tick() {
        return parts.clock.tick();
    }

    public Class<?> sceneClass() {
        return sceneClass;
    }

    public SceneInfo scene() {
        return scene;
    }

    /** Returns the value of every option, defaults included. */
    public Map<String, String> options() {
        return parts.options.all();
    }

    public Probe probe() {
        return Objects.requireNonNull(probe, "this run was not started with a probe");
    }

    /** Returns what a save would hold now for each participant whose save code does not throw. */
    public Map<String, String> savedData() {
        return data.byId();
    }

    /** Returns whether {@link #save} would get every participant's data. */
    public boolean canBeSaved() {
        return data.failure() == null;
    }

    public int bodyCount() {
        return parts.world.getBodyCount();
    }

    public Inspection inspection() {
        return inspection;
    }

    /** Returns the events of the last tick, or at first those of the start or load. */
    public List<Entry> journal() {
        return journal;
    }

    /** Returns the events of the last change of level since the origin, with pictures, or none. */
    public List<Entry> lastLevelChange() {
        return levels.lastChange();
    }

    public Frame frame() {
        if (frame == null) {
            requireAlive();
            frame = new Frame(
                    tick(), SceneFailure.guard(failed("at tick " + tick()), parts.pictures::take), inspection, journal);
        }
        return frame;
    }

    public List<Point> contactPoints() {
        return parts.pictures.contactPoints();
    }

    /** Returns the save of this tick, or throws a {@link SceneFailure} if a participant's save code does. */
    public Save save() {
        requireAlive();
        SavedData.Failure failed = data.failure();
        if (failed != null) {
            throw SceneFailure.of(
                    "Participant " + Names.quote(failed.saveId()) + " cannot be saved at tick " + tick(),
                    failed.thrown());
        }
        return SceneFailure.guard(
                "The scene " + scene.id() + " cannot be saved at tick " + tick(),
                () -> RunSaver.save(
                        scene.id(), scene.version(), origin.seed(), parts, levels.built(), levels.save(), data.byId()));
    }

    /**
     * Returns a hash of the bits of every body and joint, the data of every participant, the countdowns and the levels.
     */
    public String hash() {
        requireAlive();
        Digest digest = new Digest();
        digest.add(SceneFailure.guard(failed("at tick " + tick()), () -> WorldReader.fingerprint(parts.world)));
        new TreeMap<>(data.byId()).forEach((id, text) -> {
            digest.add(id);
            digest.add(JsonText.normalised(text, Save.MAX_DATA_DEPTH));
        });
        parts.countdowns.save().forEach((name, ticksLeft) -> {
            digest.add(name);
            digest.add(ticksLeft);
        });
        if (!parts.levels.current().isEmpty()) {
            digest.add(parts.levels.current());
            parts.levels.kept().values().forEach(level -> digest.add(SaveWriter.normalised(level)));
        }
        return HexFormat.of().toHexDigits(digest.value());
    }

    public Checksum checksum() {
        return Checksum.of(parts.world, parts.random.state(), data.byId(), inspection);
    }

    /** Returns the inputs that let go of whatever the mouse and the keys hold. */
    public List<Input> inputsToRelease() {
        List<Input> inputs = new ArrayList<>();
        parts.controls.held().forEach(key -> inputs.add(new Input.MoveKey(key, false)));
        if (parts.pointer.isHeld()) {
            inputs.add(new Input.PressPointer(false));
        }
        if (parts.dragging.state() != null) {
            inputs.add(new Input.Release());
        }
        return inputs;
    }

    /** Leaves the scene, which drops its waiting requests without calling them, and returns the events that say so. */
    public List<Entry> leave() {
        parts.journal.take(inspection);
        parts.waitingRequests.dropAll();
        return parts.journal.take(inspection);
    }

    private void requireAlive() {
        if (failure != null) {
            throw failure;
        }
    }

    private String failed(String when) {
        return SceneFailure.heading(scene.id(), when);
    }
}
