package timebox.engine;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.Key;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.json.JsonText;
import timebox.physics.WorldReader;
import timebox.physics.state.Digest;
import timebox.physics.state.Point;
import timebox.physics.state.WorldState;
import timebox.save.EngineState;
import timebox.save.Save;

/** One scene, from its origin on, a tick at a time. A load never changes a run: it makes a new one. */
public final class Run {
    /** Hashes are comparable within one version. Raise it with any change to what a given origin and inputs lead to. */
    public static final int ENGINE_VERSION = 1;

    /** How long after a load the {@link LoadOrder#LATE} order lets the pickups in. */
    public static final int LATE_TICKS = 180;

    private static final int VELOCITY_ITERATIONS = 8;
    private static final int POSITION_ITERATIONS = 3;

    private final SceneInfo scene;
    private final Origin origin;
    private final SceneStage stage;
    private final BuiltWorld built;
    private Participants.SavedData data = new Participants.SavedData(Map.of(), null);
    private Inspection inspection = Inspection.EMPTY;
    private List<Entry> journal = List.of();
    private @Nullable Frame frame;
    private @Nullable SceneFailure failure;

    private Run(
            ScenePlugin plugin,
            SceneInfo scene,
            Origin origin,
            boolean watched,
            Probe.@Nullable LoadInterceptor interceptor) {
        this.scene = scene;
        this.origin = origin;
        Save given = origin.save();
        Save save = given == null ? null : Migration.upToDate(given, plugin, scene);
        stage = new SceneStage(
                new OptionValues(scene, save == null ? origin.options() : save.options()), origin.seed());
        if (interceptor != null) {
            stage.logic().setProbe(new Probe(plugin, stage, interceptor));
        }
        Startup startup = new Startup(stage);
        if (given != null && given.sceneVersion() != scene.version()) {
            stage.journal()
                    .record(new Event.Notice("This save is from version " + given.sceneVersion() + " of " + scene.id()
                            + ", and was migrated to version " + scene.version() + ". The file is unchanged."));
        }
        built = SceneFailure.guard(failed("in build"), () -> startup.build(plugin));
        try {
            stage.journal().setWithPictures(watched);
            if (save == null) {
                startup.startAfresh();
            } else {
                startup.restore(save, built, origin.ordering());
            }
            stage.journal().setWithPictures(false);
            endTick();
        } catch (Throwable thrown) {
            if (save == null) {
                throw SceneFailure.of(failed("as it started"), thrown);
            }
            SceneThread.check();
            throw thrown instanceof BadInputException refusal
                    ? refusal
                    : new BadInputException(SceneFailure.describe(thrown), thrown);
        }
    }

    /**
     * Makes a new instance of a scene, and starts it or loads it.
     *
     * @throws BadInputException if an option or the save does not fit the scene, or the scene throws while it is restored
     * @throws SceneFailure if the scene throws at any other point
     */
    public static Run start(Supplier<ScenePlugin> scenes, Origin origin) {
        return start(scenes, origin, false, null);
    }

    /** Like {@link #start}, but each event of the first frame's journal also has the half-restored picture. */
    public static Run startWithPictures(Supplier<ScenePlugin> scenes, Origin origin) {
        return start(scenes, origin, true, null);
    }

    /** Like {@link #start}, but the run has a {@link #probe}, and a load lets the interceptor in. */
    public static Run startProbed(Supplier<ScenePlugin> scenes, Origin origin, Probe.LoadInterceptor interceptor) {
        return start(scenes, origin, false, interceptor);
    }

    /** Loads a keyframe, and hides that it did: a rewind is not a load. The frame is the one recorded at its tick. */
    public static Run fromKeyframe(Supplier<ScenePlugin> scenes, Save keyframe, Frame recorded) {
        Run run = start(scenes, Origin.load(keyframe, Ordering.USUAL));
        recorded.inspection()
                .machines()
                .forEach(was -> run.stage
                        .machines()
                        .find(was.name())
                        .ifPresent(machine -> machine.setRestored(was.restored())));
        run.stage.displays().setPopups(recorded.picture().overlay().popups());
        run.inspection = run.stage.inspect();
        run.journal = recorded.journal();
        return run;
    }

    private static Run start(
            Supplier<ScenePlugin> scenes, Origin origin, boolean watched, Probe.@Nullable LoadInterceptor interceptor) {
        ScenePlugin plugin = SceneFailure.guard("The scene " + origin.scene() + " could not be made", scenes);
        return new Run(plugin, SceneInfo.of(plugin), origin, watched, interceptor);
    }

    /**
     * Runs one tick: the inputs, the scene's logic, the physics step, and the contact callbacks.
     *
     * @throws SceneFailure if the scene throws, after which this run cannot go on or be saved
     */
    public void step(List<Input> inputs) {
        requireAlive();
        long tick = tick();
        try {
            stage.machines().all().forEach(Machine::beginTick);
            inputs.forEach(this::apply);
            stage.ticks().call(Runnable::run);
            stage.dragging().pull();
            stage.logic()
                    .call(
                            stage.logic().scene(),
                            () -> stage.physics().step(Stage.TICK_SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS));
            if (origin.save() != null
                    && origin.ordering().order() == LoadOrder.LATE
                    && tick + 1 == origin.tick() + LATE_TICKS) {
                stage.items().letIn();
            }
            stage.entitiesById().deliverContacts();
            stage.setTick(tick + 1);
            endTick();
        } catch (Throwable thrown) {
            failure = SceneFailure.of(failed("at tick " + tick), thrown);
            throw failure;
        }
    }

    public long tick() {
        return stage.tick();
    }

    public SceneInfo scene() {
        return scene;
    }

    /** Returns the value of every option, defaults included. */
    public Map<String, String> options() {
        return stage.options().all();
    }

    public Probe probe() {
        return Objects.requireNonNull(stage.logic().probe(), "this run was not started with a probe");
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
        return stage.physics().getBodyCount();
    }

    public Inspection inspection() {
        return inspection;
    }

    /** Returns the events of the last tick, or at first those of the start or load. */
    public List<Entry> journal() {
        return journal;
    }

    public Frame frame() {
        if (frame == null) {
            requireAlive();
            frame = new Frame(
                    tick(),
                    SceneFailure.guard(failed("at tick " + tick()), stage.pictures()::take),
                    inspection,
                    journal);
        }
        return frame;
    }

    public List<Point> contactPoints() {
        return stage.pictures().contactPoints();
    }

    /** Returns the save of this tick, or throws a {@link SceneFailure} if a participant's save code does. */
    public Save save() {
        requireAlive();
        if (data.failure() != null) {
            throw data.failure();
        }
        return SceneFailure.guard("The scene " + scene.id() + " cannot be saved at tick " + tick(), () -> {
            WorldState world = WorldReader.visibleState(stage.physics());
            EngineState engine = new EngineState(
                    stage.random().state(),
                    built.unnamed(),
                    stage.physics().ids().counts(),
                    stage.controls().held().stream().map(Key::name).toList(),
                    stage.dragging().state(),
                    stage.items().savedRequests(),
                    stage.items().savedPickups(),
                    stage.saves().unregistered(),
                    stage.machines().destroyed());
            return new Save(
                    scene.id(),
                    scene.version(),
                    origin.seed(),
                    tick(),
                    options(),
                    data.byId(),
                    WorldSaver.save(world, built, stage.entitiesById()),
                    engine,
                    WorldReader.solverState(stage.physics(), world));
        });
    }

    /** Returns a hash of the bits of every body and joint, and the data of every participant. */
    public String hash() {
        requireAlive();
        Digest digest = new Digest();
        digest.add(SceneFailure.guard(failed("at tick " + tick()), () -> WorldReader.fingerprint(stage.physics())));
        new TreeMap<>(data.byId()).forEach((id, text) -> {
            digest.add(id);
            digest.add(JsonText.normalised(text, Save.MAX_DATA_DEPTH));
        });
        return HexFormat.of().toHexDigits(digest.value());
    }

    public Checksum checksum() {
        return Checksum.of(stage, data.byId(), inspection);
    }

    /** Returns the inputs that let go of whatever the mouse and the keys hold. */
    public List<Input> inputsToRelease() {
        List<Input> inputs = new ArrayList<>();
        stage.controls().held().forEach(key -> inputs.add(new Input.MoveKey(key, false)));
        if (stage.dragging().state() != null) {
            inputs.add(new Input.Release());
        }
        return inputs;
    }

    /** Leaves the scene, which drops its waiting requests without calling them, and returns the events that say so. */
    public List<Entry> leave() {
        stage.journal().take(inspection);
        stage.items().dropAllRequests();
        return stage.journal().take(inspection);
    }

    private void apply(Input input) {
        if (input instanceof Input.Press press) {
            boolean exists = stage.controls().labels().contains(press.label());
            stage.journal()
                    .record(
                            exists
                                    ? new Event.ButtonPressed(press.label())
                                    : new Event.Notice(
                                            "There is no button " + Names.quote(press.label()) + " to press."));
            stage.controls().press(press.label());
        } else if (input instanceof Input.MoveKey key) {
            stage.controls().move(key.key(), key.down());
        } else if (input instanceof Input.Grab grab) {
            stage.dragging().grab(grab.body(), grab.at());
        } else if (input instanceof Input.DragTo drag) {
            stage.dragging().moveTo(drag.target());
        } else if (input instanceof Input.Release) {
            stage.dragging().setState(null);
        } else if (input instanceof Input.ForceState force) {
            stage.machines()
                    .find(force.machine())
                    .filter(machine -> machine.states().containsKey(force.state()))
                    .ifPresent(
                            machine -> stage.logic().call(machine.owner(), () -> machine.changeState(force.state())));
        } else {
            stage.items().letIn();
        }
    }

    /** Asks the scene for all that it shows and saves just once a tick, so that looking at a run cannot change it. */
    private void endTick() {
        stage.physics().check();
        stage.displays().refresh(tick());
        stage.machines().all().forEach(Machine::refreshShownData);
        data = stage.saves().serialize();
        Inspection now = stage.inspect();
        inspection = now.equals(inspection) ? inspection : now;
        journal = stage.journal().take(inspection);
        frame = null;
    }

    private void requireAlive() {
        if (failure != null) {
            throw failure;
        }
    }

    private String failed(String when) {
        return "The scene " + scene.id() + " failed " + when;
    }
}
