package timebox.inspect.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.frame.Event;
import timebox.inspect.FieldChange;
import timebox.inspect.SceneObjects;
import timebox.inspect.trace.TraceListener;
import timebox.inspect.trace.Tracer;
import timebox.timeline.Progress;
import timebox.timeline.Take;

/** Plays takes again with classes that report what each line does, and checks every tick against its take. */
public final class TracedReplay {
    /** Hears what the scene's lines do, and where the replay is. */
    public interface Observer extends TraceListener {
        /** A start, a load or a tick begins. */
        default void begin(int leg, long tick, FieldChange.When when) {}

        /** A new run has been made, and its {@code build} comes next. */
        default void runMade(SceneObjects objects, Probe probe) {}

        /** An event happens. The scene's call that caused it, if one did, is on the stack. */
        default void eventBegins(Event event) {}

        /** That event gets its line in the journal, with the scene as it is now. */
        default void eventRecorded(Event event) {}

        /** The start, load or tick has ended. */
        default void end() {}
    }

    /** A scene's rewritten classes. They are kept, since one scene is replayed many times. */
    private record Traced(Tracer tracer, SceneEntry scene) {
        static Traced of(SceneEntry original) {
            Tracer tracer = new Tracer();
            return new Traced(tracer, original.rewritten(tracer::rewrite));
        }
    }

    private static final Map<SceneEntry, Traced> TRACED = Collections.synchronizedMap(new WeakHashMap<>());

    private final List<Leg> legs;
    private final Observer observer;
    private final TraceListener lines;
    private int leg = -1;
    private long framesPlayed;
    private @Nullable SceneEntry classes;
    private @Nullable Run run;
    private SceneObjects objects = SceneObjects.NONE;
    private String warning = "";

    public TracedReplay(List<Leg> legs, Observer observer) {
        this(legs, observer, observer);
    }

    /** Makes a replay in which another listener than the observer hears what the scene's lines do. */
    public TracedReplay(List<Leg> legs, Observer observer, TraceListener lines) {
        this.lines = lines;
        this.legs = new ArrayList<>(legs);
        this.observer = observer;
    }

    /** Lets the last leg go on further. The take must begin as the one that it replaces. */
    void extend(Take longer) {
        Leg last = legs.get(legs.size() - 1);
        legs.set(legs.size() - 1, new Leg(last.scene(), longer, last.restart()));
    }

    public void playToEnd(Progress progress) {
        playTo(legs.get(legs.size() - 1).take().lastTick(), progress);
    }

    /** Plays on to a tick of the last leg. */
    void playTo(long tick, Progress progress) {
        long total = legs.stream().mapToLong(Leg::frames).sum()
                - (legs.get(legs.size() - 1).take().lastTick() - tick);
        while (framesPlayed < total) {
            progress.report(framesPlayed, total);
            if (run == null || isAtEndOfLeg()) {
                startNextLeg();
            } else {
                playTick();
            }
            framesPlayed++;
            if (warning.isEmpty() && !take().agreesWith(run())) {
                warning = "From frame " + run().tick() + " the replay differs from what was played, so these values may"
                        + " too. Look for the wall clock or Math.random in the scene.";
            }
            observer.end();
        }
    }

    public Run run() {
        return Objects.requireNonNull(run, "nothing has been played");
    }

    public SceneObjects objects() {
        return objects;
    }

    /** Returns the number of the leg that is being played, from 0. */
    int leg() {
        return leg;
    }

    boolean isInLastLeg() {
        return leg == legs.size() - 1;
    }

    boolean isAtEndOfLeg() {
        return run().tick() >= take().lastTick();
    }

    /** Returns a sentence for the user if the scene has not played as it did in its take, or else "". */
    public String warning() {
        return warning;
    }

    /** Returns the tracer of the present leg's classes. */
    Tracer tracer() {
        return traced().tracer();
    }

    private Traced traced() {
        return TRACED.computeIfAbsent(legs.get(leg).scene(), Traced::of);
    }

    private Take take() {
        return legs.get(leg).take();
    }

    private void startNextLeg() {
        leg++;
        Origin origin = take().origin();
        observer.begin(leg, origin.tick(), origin.save() == null ? FieldChange.When.START : FieldChange.When.LOAD);
        run = tracer().listening(lines, () -> {
            if (classes == null || legs.get(leg).restart()) {
                classes = traced().scene().restarted();
            }
            return Run.startProbed(classes::create, origin, new Probe.LoadInterceptor() {
                @Override
                public void attached(Probe probe) {
                    attach(probe);
                }
            });
        });
    }

    private void playTick() {
        Run playing = run();
        observer.begin(leg, playing.tick(), FieldChange.When.PLAY);
        tracer().listening(lines, () -> {
            playing.step(take().inputsAt(playing.tick()));
            return true;
        });
    }

    private void attach(Probe probe) {
        Tracer tracer = tracer();
        objects = new SceneObjects(
                probe,
                () -> SceneEntry.classesOf(probe.plugin()).stream()
                        .filter(tracer::isInitialised)
                        .sorted(Comparator.comparing(Class::getName))
                        .toList());
        probe.watchEvents(observer::eventBegins, observer::eventRecorded);
        observer.runMade(objects, probe);
    }
}
