package timebox.engine.stage;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import timebox.api.Countdown;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.TickClock;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.Names;

/** A scene's countdowns. A load declares them again, with their actions, so a save needs only the ticks left. */
public final class Countdowns {
    private final class Timer implements Countdown {
        private final String name;
        /** The tick by whose start the action will have run, or 0 if it is not running. */
        private long due;

        Timer(String name) {
            this.name = name;
        }

        @Override
        public void start(int ticks) {
            if (ticks < 0) {
                throw new IllegalArgumentException("The countdown " + Names.quote(name) + " cannot start with " + ticks
                        + " ticks. Give it 1 or more.");
            }
            if (byName.get(name) == this) { // Otherwise its entity or its level is gone.
                setDue(clock.tick() + Math.max(1, ticks));
            }
        }

        @Override
        public void cancel() {
            setDue(0);
        }

        @Override
        public int ticksLeft() {
            return due == 0 ? 0 : (int) (due - clock.tick());
        }

        private void setDue(long tick) {
            due = tick;
            views = null;
        }
    }

    private record Declared(Timer timer, Runnable action) {}

    private final CallContext context;
    private final TickClock clock;
    private final Journal journal;
    private final Callbacks<Declared> actions;
    private final Map<String, Timer> byName = new TreeMap<>();
    private @Nullable List<Inspection.Countdown> views;

    Countdowns(CallContext context, TickClock clock, Journal journal) {
        this.context = context;
        this.clock = clock;
        this.journal = journal;
        actions = new Callbacks<>(context);
    }

    /** Declares a countdown. One in a prefab's set-up is named after its entity, as in {@code tower#3/reload}. */
    Countdown declare(String givenName, Runnable action) {
        Objects.requireNonNull(action, "the countdown's action is null");
        if (Objects.requireNonNull(givenName, "the countdown's name is null").isEmpty()) {
            throw new IllegalArgumentException("A countdown needs a name.");
        }
        if (!context.isDeclaring()) {
            throw new IllegalStateException("Declare the countdown " + Names.quote(givenName)
                    + " in build, or in the set-up of a level or a prefab, so that a load finds its action."
                    + " You can start it at any time.");
        }
        String name = context.entityInSetUp().map(id -> id + "/" + givenName).orElse(givenName);
        Timer timer = new Timer(name);
        if (byName.putIfAbsent(name, timer) != null) {
            throw new IllegalArgumentException(
                    "Two countdowns are named " + Names.quote(name) + ". Give each its own name.");
        }
        views = null;
        actions.add(new Declared(timer, action));
        context.owner().own(() -> {
            timer.cancel();
            byName.remove(name);
        });
        return timer;
    }

    /** Runs the actions that are due, in the order of callbacks. The clock is at the next tick already. */
    public void runDue() {
        long now = clock.tick();
        if (byName.values().stream().anyMatch(timer -> timer.due == now)) {
            actions.callAll(declared -> {
                if (declared.timer().due == now) {
                    declared.timer().cancel();
                    journal.around(new Event.CountdownEnded(declared.timer().name), declared.action());
                }
            });
        }
    }

    /** Returns the ticks left of each countdown, by name. One that is not running has 0. */
    public Map<String, Integer> save() {
        Map<String, Integer> saved = new TreeMap<>();
        byName.forEach((name, timer) -> saved.put(name, timer.ticksLeft()));
        return saved;
    }

    /** Moves the clock to a load's tick. A countdown that {@code build} started keeps the ticks that it has left. */
    public void jumpTo(long tick) {
        long ahead = tick - clock.tick();
        byName.values().forEach(timer -> timer.setDue(timer.due == 0 ? 0 : timer.due + ahead));
        clock.setTick(tick);
    }

    /** Sets the countdowns that a save lists. */
    public void restore(Map<String, Integer> saved) {
        saved.forEach((name, ticks) -> {
            Timer timer = byName.get(name);
            if (timer != null) {
                timer.setDue(ticks == 0 ? 0 : clock.tick() + ticks);
            }
        });
    }

    /** Records an event for each countdown that a save resumes, and a notice for one that the scene does not have. */
    public void reportRestored(Map<String, Integer> saved) {
        new TreeMap<>(saved).forEach((name, ticks) -> {
            if (ticks > 0) {
                journal.record(
                        byName.containsKey(name)
                                ? new Event.CountdownRestored(name, ticks)
                                : new Event.Notice("The save has a running countdown " + Names.quote(name)
                                        + ", which the scene does not declare. It was left out."
                                        + Names.hint(name, byName.keySet())));
            }
        });
    }

    List<Inspection.Countdown> views() {
        if (views == null) {
            views = byName.values().stream()
                    .map(timer -> new Inspection.Countdown(timer.name, timer.due))
                    .toList();
        }
        return views;
    }
}
