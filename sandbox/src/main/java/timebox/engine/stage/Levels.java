package timebox.engine.stage;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Phase;
import timebox.frame.Inspection;
import timebox.io.Names;
import timebox.save.SavedLevel;

/** The levels that a scene has declared, which of them is current, and what is kept of those that were left. */
public final class Levels {
    /** A call to {@code enterLevel}. Its stack gives the author's line to an error that comes later. */
    public record Request(String level, Throwable call) {}

    private final CallContext context;
    private final Map<String, Runnable> setUps = new LinkedHashMap<>();
    private final Map<String, SavedLevel> kept = new TreeMap<>();
    private String current = "";
    private @Nullable Request next;
    private @Nullable List<Inspection.Level> views;

    Levels(CallContext context) {
        this.context = context;
    }

    void declare(String name, Runnable setUp) {
        Objects.requireNonNull(setUp, "the level's set-up is null");
        if (Objects.requireNonNull(name, "the level's name is null").isEmpty()) {
            throw new IllegalArgumentException("A level needs a name.");
        }
        if (context.phase() != Phase.BUILDING) {
            throw new IllegalStateException(
                    "Declare the level " + Names.quote(name) + " in build, so that a load finds it.");
        }
        if (setUps.putIfAbsent(name, setUp) != null) {
            throw new IllegalArgumentException(
                    "Two levels are named " + Names.quote(name) + ". Give each its own name.");
        }
        views = null;
    }

    /** Asks for a change of level at the end of the tick. */
    public void request(String name) {
        if (!setUps.containsKey(name)) {
            String wanted = String.valueOf(name);
            throw new IllegalArgumentException("There is no level " + Names.quote(wanted)
                    + (setUps.isEmpty()
                            ? ". Declare it first, with stage.level in build."
                            : ". The levels are " + Names.listWithHint(wanted, setUps.keySet())));
        }
        next = name.equals(current) ? null : new Request(name, new Throwable());
    }

    /** Returns the change of level that has been asked for, if any. */
    public Optional<Request> next() {
        return Optional.ofNullable(next);
    }

    public void forgetRequest() {
        next = null;
    }

    /** Returns the level to begin in: the one that {@code build} asked for, or else the first. */
    public Optional<String> first() {
        return next().map(Request::level).or(() -> setUps.keySet().stream().findFirst());
    }

    /** Returns the set-ups by name, in the order of declaration. */
    public Map<String, Runnable> setUps() {
        return Collections.unmodifiableMap(setUps);
    }

    public String current() {
        return current;
    }

    /** Makes a level current, and returns what was kept of it. */
    public Optional<SavedLevel> begin(String name) {
        current = name;
        next = null;
        views = null;
        return Optional.ofNullable(kept.remove(name));
    }

    public void keep(String name, SavedLevel saved) {
        kept.put(name, saved);
        views = null;
    }

    public Map<String, SavedLevel> kept() {
        return Collections.unmodifiableMap(new TreeMap<>(kept));
    }

    List<Inspection.Level> views() {
        if (views == null) {
            views = setUps.keySet().stream()
                    .map(name ->
                            new Inspection.Level(name, name.equals(current), kept.containsKey(name), droppedIn(name)))
                    .toList();
        }
        return views;
    }

    private List<Inspection.Request> droppedIn(String name) {
        return Stream.ofNullable(kept.get(name))
                .flatMap(level -> level.dropped().stream())
                .map(request -> new Inspection.Request(request.holder(), request.pickup(), request.since()))
                .toList();
    }
}
