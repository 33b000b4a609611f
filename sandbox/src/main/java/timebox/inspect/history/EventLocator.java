package timebox.inspect.history;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import timebox.author.AuthorCode;
import timebox.engine.Probe;
import timebox.frame.Event;
import timebox.inspect.trace.MethodLines;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.Tracer;

/** Finds the {@link EventSource} of each event of one run, as the event happens. */
final class EventLocator {
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Pattern ASKS_ONLY = Pattern.compile("(find|get|is|has|read).*|entity|flag|number|choice");
    private static final int MOST_NAMES = 50_000;

    private final Probe probe;
    private final Tracer tracer;

    /** The line that last gave each name to the API. A change of state may happen after its call has returned. */
    private final Map<String, SourceLine> lastNamed = new HashMap<>();

    /**
     * The line of each of these calls whose event has not happened yet. They do not name the state that it is about.
     */
    private final Map<String, SourceLine> awaited = new HashMap<>();

    EventLocator(Probe probe, Tracer tracer) {
        this.probe = probe;
        this.tracer = tracer;
    }

    void named(String method, String name, SourceLine line) {
        if (method.equals("next") || method.equals("pop") || method.equals("push")) {
            awaited.put(method, line);
        }
        if (!name.isEmpty()
                && !ASKS_ONLY.matcher(method).matches()
                && (lastNamed.size() < MOST_NAMES || lastNamed.containsKey(name))) {
            lastNamed.put(name, line);
        }
    }

    /** Forgets the calls of the last tick. Their events have happened, whether or not they were located. */
    void beginTick() {
        awaited.clear();
    }

    EventSource locate(Event event) {
        if (event instanceof Event.StateEntered entered) {
            MethodLines runs = hook(entered.machine(), entered.state(), "onEnterState");
            return new EventSource(
                    claim("next")
                            .or(() -> lineOf(entered.state()))
                            .or(EventLocator::caller)
                            .orElse(SourceLine.UNKNOWN),
                    runs,
                    null);
        } else if (event instanceof Event.StateSwitched switched) {
            EventSource source = ofRestore(switched.machine(), switched.state(), "onEnable");
            MethodLines skipped = source.skipped();
            return skipped == null ? source : new EventSource(skipped.first(), source.runs(), skipped);
        } else if (event instanceof Event.StateRestored restored) {
            return ofRestore(restored.machine(), restored.state(), "onRestoreState");
        } else if (event instanceof Event.StackedStateRestored restored) {
            return ofRestore(restored.machine(), restored.state(), "onRestoreState");
        } else if (event instanceof Event.StatePaused paused) {
            return ofCall("push", paused.machine(), paused.state(), "onDisable");
        } else if (event instanceof Event.StateResumed resumed) {
            return ofCall("pop", resumed.machine(), resumed.state(), "onEnable");
        } else if (event instanceof Event.ParticipantRestored restored) {
            return ofMethod(probe.participant(restored.saveId()).orElse(null), "restoreState", restored.saveId());
        } else if (event instanceof Event.SceneBuilt) {
            return ofMethod(probe.plugin(), "build", "");
        }
        return new EventSource(caller().or(() -> lineOf(subjectOf(event))).orElse(SourceLine.UNKNOWN), null, null);
    }

    private static String subjectOf(Event event) {
        if (event instanceof Event.StartStepRan step) {
            return step.name();
        } else if (event instanceof Event.ButtonPressed button) {
            return button.label();
        } else if (event instanceof Event.RestoringChanged changed) {
            return changed.machine();
        } else if (event instanceof Event.StateExited exited) {
            return exited.machine();
        } else if (event instanceof Event.CountdownEnded ended) {
            return ended.name();
        } else if (event instanceof Event.CountdownRestored restored) {
            return restored.name();
        } else if (event instanceof Event.LevelLeft left) {
            return left.level();
        } else if (event instanceof Event.LevelEntered entered) {
            return entered.level();
        } else if (event instanceof Event.LevelRestored restored) {
            return restored.level();
        } else if (event instanceof Event.PickupCarried carried) {
            return carried.pickup();
        } else if (event instanceof Event.Spawned spawned) {
            return spawned.prefab();
        } else if (event instanceof Event.PickupRegistered registered) {
            return registered.pickup();
        } else if (event instanceof Event.PickupWithheld withheld) {
            return withheld.pickup();
        } else if (event instanceof Event.RequestQueued request) {
            return request.pickup();
        } else if (event instanceof Event.RequestFulfilled request) {
            return request.pickup();
        }
        return event instanceof Event.RequestDropped request ? request.pickup() : "";
    }

    private EventSource ofRestore(String machine, String state, String hook) {
        MethodLines runs = hook(machine, state, hook);
        MethodLines skipped = hook(machine, state, "onEnterState");
        MethodLines shown = runs != null ? runs : skipped;
        return new EventSource(shown != null ? shown.first() : lineOf(state).orElse(SourceLine.UNKNOWN), runs, skipped);
    }

    private EventSource ofCall(String method, String machine, String state, String hook) {
        return new EventSource(
                claim(method).or(() -> lineOf(state)).orElse(SourceLine.UNKNOWN), hook(machine, state, hook), null);
    }

    private Optional<SourceLine> claim(String method) {
        return Optional.ofNullable(awaited.remove(method));
    }

    private EventSource ofMethod(@Nullable Object owner, String method, String name) {
        MethodLines runs =
                owner == null ? null : tracer.method(owner.getClass(), method).orElse(null);
        return new EventSource(runs != null ? runs.first() : lineOf(name).orElse(SourceLine.UNKNOWN), runs, null);
    }

    private @Nullable MethodLines hook(String machine, String state, String method) {
        return probe.state(machine, state)
                .flatMap(found -> tracer.method(found.getClass(), method))
                .orElse(null);
    }

    private Optional<SourceLine> lineOf(String name) {
        return Optional.ofNullable(lastNamed.get(name));
    }

    private static Optional<SourceLine> caller() {
        return STACK.walk(frames -> frames.filter(frame -> AuthorCode.owns(frame.getDeclaringClass()))
                .findFirst()
                .map(SourceLine::of));
    }
}
