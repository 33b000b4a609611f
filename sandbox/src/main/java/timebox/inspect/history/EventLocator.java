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

    EventLocator(Probe probe, Tracer tracer) {
        this.probe = probe;
        this.tracer = tracer;
    }

    void named(String method, String name, SourceLine line) {
        if (!ASKS_ONLY.matcher(method).matches() && (lastNamed.size() < MOST_NAMES || lastNamed.containsKey(name))) {
            lastNamed.put(name, line);
        }
    }

    EventSource locate(Event event) {
        if (event instanceof Event.StateEntered entered) {
            MethodLines runs = hook(entered.machine(), entered.state(), "onEnterState");
            return new EventSource(
                    lineOf(entered.state()).or(EventLocator::caller).orElse(SourceLine.UNKNOWN), runs, null);
        } else if (event instanceof Event.StateSwitched switched) {
            return ofRestore(switched.machine(), switched.state(), "onEnable");
        } else if (event instanceof Event.StateRestored restored) {
            return ofRestore(restored.machine(), restored.state(), "onRestoreState");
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
