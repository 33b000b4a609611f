package timebox.engine.stage;

import timebox.api.Stage;
import timebox.engine.entity.ContactQueue;
import timebox.engine.entity.Entities;
import timebox.engine.entity.Prefabs;
import timebox.engine.entity.Sprites;
import timebox.engine.machine.Machines;
import timebox.engine.participant.Participants;
import timebox.engine.pickup.PickupRegistry;
import timebox.engine.pickup.PickupRequests;
import timebox.engine.pickup.Pickups;
import timebox.engine.pickup.SavedReferences;
import timebox.engine.pickup.WaitingRequests;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.TickClock;
import timebox.frame.Inspection;
import timebox.frame.Picture;
import timebox.json.TypedJson;
import timebox.physics.PhysicsWorld;

/**
 * Makes the parts of one run, and connects them. Each part gets what it needs as constructor arguments, and none knows
 * this class. Only code that works on a whole run uses it: the stage, a tick, a save, a load and the probe.
 */
public final class RunParts {
    public final CallContext context;
    public final TickClock clock;
    public final OptionValues options;
    public final SavedRandom random;
    public final Journal journal;
    public final Callbacks<Runnable> tickCallbacks;
    public final StartSteps startSteps;

    public final Sprites sprites;
    public final ContactQueue contacts;
    public final Entities entities;
    public final PhysicsWorld world;
    public final Prefabs prefabs;

    public final PickupRegistry pickupRegistry;
    public final WaitingRequests waitingRequests;
    public final Participants participants;
    public final Pickups pickups;
    public final Machines machines;

    public final Controls controls;
    public final ScenePointer pointer;
    public final Countdowns countdowns;
    public final Levels levels;
    public final SceneCamera camera;
    public final Dragging dragging;
    public final Displays displays;
    public final PictureTaker pictures;

    /** The parts never call the stage. Entities and machines only return it from their {@code stage()}. */
    RunParts(Stage stage, OptionValues options, long seed) {
        context = new CallContext();
        clock = new TickClock();
        this.options = options;
        random = new SavedRandom(seed);
        journal = new Journal(clock, this::inspectChanges, this::pictureDuringLoad);
        tickCallbacks = new Callbacks<>(context);
        startSteps = new StartSteps(context);

        sprites = new Sprites(context);
        contacts = new ContactQueue(context);
        entities = new Entities(stage, context, journal, sprites, contacts);
        world = entities.world();
        prefabs = new Prefabs(context, journal, entities);

        pickupRegistry = new PickupRegistry();
        PickupRequests requests = new PickupRequests(pickupRegistry);
        waitingRequests = new WaitingRequests(requests);
        participants = new Participants(
                context,
                journal,
                waitingRequests::dropAllOf,
                new TypedJson(new SavedReferences(entities, pickupRegistry)));
        pickups = new Pickups(clock, context, journal, entities, prefabs, participants, pickupRegistry, requests);
        machines = new Machines(context, journal, participants, world.ids(), tickCallbacks, stage);

        controls = new Controls(context, journal);
        pointer = new ScenePointer(context);
        countdowns = new Countdowns(context, clock, journal);
        levels = new Levels(context);
        camera = new SceneCamera(context, entities);
        dragging = new Dragging(world);
        displays = new Displays(context, clock, journal);
        pictures = new PictureTaker(entities, sprites, pickupRegistry, displays, camera, dragging, pointer);
    }

    /** Returns what the inspector shows now. */
    public Inspection inspect() {
        machines.views().refreshAll();
        pickupRegistry.views().refreshAll();
        waitingRequests.views().refreshAll();
        return inspectChanges();
    }

    /** Does the same for an event. It runs very often, so it must cost no more than what has changed. */
    private Inspection inspectChanges() {
        return new Inspection(
                machines.views().list(),
                pickupRegistry.views().list(),
                waitingRequests.views().list(),
                displays.watched(),
                controls.labels(),
                controls.keyUses(),
                displays.texts(),
                countdowns.views(),
                levels.views());
    }

    private Picture pictureDuringLoad() {
        displays.refreshDuringLoad();

        return pictures.take();
    }
}
