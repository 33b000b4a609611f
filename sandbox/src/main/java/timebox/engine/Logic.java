package timebox.engine;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import timebox.engine.schedule.SceneThread;

/** Knows whose code is running, and gives each subscription a place that the order of a load cannot change. */
final class Logic {
    enum Phase {
        /** {@code build}, and in a load the respawning of prefabs. */
        BUILDING,
        /** The start steps and restore steps. */
        STARTING,
        PLAYING
    }

    /** A stretch of places in the order of subscription. */
    static final class Places {
        private long next;

        private Places(long first) {
            next = first;
        }
    }

    /** Room for one step of a load, and within that for one request's callback. */
    static final long PLACES_PER_STEP = 1L << 32;

    static final long PLACES_PER_REQUEST = 1L << 12;

    private final Owner scene = new Owner(0, 0);
    private final Queue<Runnable> afterCall = new ArrayDeque<>();
    private Owner owner = scene;
    private Places places = new Places(0);
    private Phase phase = Phase.BUILDING;
    private long owners;
    private int setUps;
    private @Nullable Probe probe;

    /** Returns the probe of a run that is being audited. */
    @Nullable
    Probe probe() {
        return probe;
    }

    void setProbe(Probe value) {
        probe = value;
    }

    Phase phase() {
        return phase;
    }

    void enter(Phase next) {
        phase = next;
    }

    Owner scene() {
        return scene;
    }

    /** Returns the owner of whatever is subscribed now. */
    Owner owner() {
        return owner.hasEnded() ? scene : owner;
    }

    Owner newOwner(long bodyOrder) {
        return new Owner(bodyOrder, ++owners);
    }

    long nextPlace() {
        return places.next++;
    }

    /** Sets places aside now for code that will run at some other point of a load. */
    Places reserve(long count) {
        places.next += count;
        return new Places(places.next - count);
    }

    /** Returns whether the running code is sure to run again in a load: {@code build}, or a prefab's set-up. */
    boolean isDeclaring() {
        return phase == Phase.BUILDING || setUps > 0;
    }

    void setUp(Owner entity, Runnable code) {
        setUps++;
        try {
            as(entity, code);
        } finally {
            setUps--;
        }
    }

    void as(Owner runner, Runnable code) {
        as(runner, places, code);
    }

    void as(Owner runner, Places reserved, Runnable code) {
        SceneThread.check();
        Owner outerOwner = owner;
        Places outerPlaces = places;
        owner = runner;
        places = phase == Phase.PLAYING ? places : reserved;
        try {
            code.run();
        } finally {
            owner = outerOwner;
            places = outerPlaces;
        }
    }

    /** Runs this once the scene's present callback has returned, and so has finished setting up what it made. */
    void later(Runnable work) {
        afterCall.add(work);
    }

    /** Calls the scene from the engine, and then does what that call left for {@link #later}. */
    void call(Owner runner, Runnable code) {
        as(runner, code);
        while (!afterCall.isEmpty()) {
            afterCall.remove().run();
        }
    }
}
