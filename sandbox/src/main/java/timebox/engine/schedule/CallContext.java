package timebox.engine.schedule;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps track of the run's phase and of whose code is running, so that each new callback gets an owner and a number.
 */
public final class CallContext {
    private final Owner sceneOwner = new Owner(0, 0, false);
    private final Queue<Runnable> deferred = new ArrayDeque<>();
    private Owner owner = sceneOwner;
    private Owner levelOwner = sceneOwner;
    private NumberRange numbers = new NumberRange(0);
    private Phase phase = Phase.BUILDING;
    private RunObserver observer = RunObserver.NONE;
    private long ownerCount;
    private @Nullable String entityInSetUp;

    public RunObserver observer() {
        return observer;
    }

    public void setObserver(RunObserver value) {
        observer = value;
    }

    public Phase phase() {
        return phase;
    }

    public void enter(Phase next) {
        phase = next;
    }

    /** Returns whether the running code is sure to run again in a load: {@code build}, or a set-up. */
    public boolean isDeclaring() {
        return !phase.stepsHaveBegun() || entityInSetUp != null;
    }

    /** Returns the id of the entity whose prefab's set-up is running, if one is. */
    public Optional<String> entityInSetUp() {
        return Optional.ofNullable(entityInSetUp);
    }

    /** Returns the owner of all that belongs to no machine or prefab. It lasts as long as the run. */
    public Owner sceneOwner() {
        return sceneOwner;
    }

    /** Returns the owner of whatever is subscribed now. */
    public Owner owner() {
        return owner.hasEnded() ? outerOwner(owner.isInLevel()) : owner;
    }

    /** Returns the owner of the current level, or that of the scene. */
    public Owner outerOwner(boolean inLevel) {
        return inLevel && !levelOwner.hasEnded() ? levelOwner : sceneOwner;
    }

    /** Makes the owner of a level that is being entered. */
    public Owner newLevelOwner(long bodyOrder) {
        levelOwner = new Owner(bodyOrder, ++ownerCount, true);
        return levelOwner;
    }

    /** Makes an owner. {@code bodyOrder} is how many bodies have been made in play so far. */
    public Owner newOwner(long bodyOrder) {
        return new Owner(bodyOrder, ++ownerCount, owner().isInLevel());
    }

    long nextNumber() {
        return numbers.next();
    }

    /** Reserves numbers now for code that runs later, so that its callbacks get the same numbers whenever it runs. */
    public NumberRange reserve(long count) {
        return numbers.reserve(count);
    }

    /** Runs code so that whatever it subscribes belongs to this owner. */
    public void runAs(Owner runner, Runnable code) {
        runAs(runner, numbers, code);
    }

    /**
     * Like {@link #runAs(Owner, Runnable)}, with reserved numbers. Play has only one order, so it does not use them.
     */
    public void runAs(Owner runner, NumberRange reserved, Runnable code) {
        SceneThread.check();
        Owner outerOwner = owner;
        NumberRange outerNumbers = numbers;
        owner = runner;
        numbers = phase == Phase.PLAYING ? numbers : reserved;
        try {
            code.run();
        } finally {
            owner = outerOwner;
            numbers = outerNumbers;
        }
    }

    /** Runs a prefab's set-up, as the owner that was made for the new entity. */
    public void runSetUp(String id, Owner entity, Runnable setUp) {
        String outer = entityInSetUp;
        entityInSetUp = id;
        try {
            runAs(entity, setUp);
        } finally {
            entityInSetUp = outer;
        }
    }

    /** Calls the scene's code from the engine, and then does the work that it left for {@link #afterCallback}. */
    public void callScene(Owner runner, Runnable code) {
        runAs(runner, code);
        while (!deferred.isEmpty()) {
            deferred.remove().run();
        }
    }

    /**
     * Defers work until the scene's present callback returns. By then the scene has finished setting up what it made.
     */
    public void afterCallback(Runnable work) {
        deferred.add(work);
    }
}
