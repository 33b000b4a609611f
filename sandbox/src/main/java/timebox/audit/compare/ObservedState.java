package timebox.audit.compare;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.engine.Probe;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Look;
import timebox.json.JsonDiff;
import timebox.physics.state.Digest;

/**
 * All that can be observed of a run at one tick, and so has to be the same after a load.
 *
 * @param motion a hash of the bodies' positions and velocities
 * @param looks a hash of how they are drawn
 * @param random the state of {@code stage.random()}
 * @param effects the effects of the tick just played, sorted
 * @param data what each participant would save, by save id
 * @param text the banner and the lines of the HUD
 * @param bodies each body by id, for describing a difference; null unless the state is {@link #detailed}
 */
public record ObservedState(
        long motion,
        long looks,
        long random,
        Inspection inspection,
        List<String> effects,
        Map<String, String> data,
        String text,
        @Nullable Map<String, ObservedBody> bodies) {
    /** A request for a pickup that is still waiting. */
    public record Request(String holder, String pickup) {}

    /**
     * One body at one tick.
     *
     * @param numbers named by {@link #NUMBERS}
     */
    public record ObservedBody(List<Float> numbers, boolean active, Look look) {
        public static final List<String> NUMBERS =
                List.of("position.x", "position.y", "angle", "velocity.x", "velocity.y", "spin", "scale");
    }

    public static ObservedState of(Run run) {
        return of(run, null);
    }

    public static ObservedState detailed(Run run) {
        return of(run, new LinkedHashMap<>());
    }

    private static ObservedState of(Run run, @Nullable Map<String, ObservedBody> details) {
        long motion = run.probe().stage().world().getJointCount();
        long looks = 0;
        for (Probe.Seen seen : run.probe().bodies()) {
            Body body = seen.body();
            Vec2 at = body.getPosition();
            Vec2 velocity = body.getLinearVelocity();
            Digest digest = new Digest();
            digest.add(seen.id().hashCode());
            looks += digest.value() * (2L * seen.look().hashCode() + 1);
            digest.addBits(at.x, at.y);
            digest.addBits(velocity.x, velocity.y);
            digest.addBits(body.getAngle(), body.getAngularVelocity());
            digest.addBits(seen.scale());
            digest.add(body.isActive());
            motion += digest.value();
            if (details != null) {
                List<Float> numbers = List.of(
                        at.x, at.y, body.getAngle(), velocity.x, velocity.y, body.getAngularVelocity(), seen.scale());
                details.put(seen.id(), new ObservedBody(numbers, body.isActive(), seen.look()));
            }
        }
        return new ObservedState(
                motion,
                looks,
                run.probe().randomState(),
                run.inspection(),
                effectsIn(run.journal()),
                run.savedData(),
                run.probe().shownText(),
                details);
    }

    /** Returns an equal state that shares its unchanged saved data with an earlier one. That saves memory in a long run. */
    public ObservedState sharingDataWith(ObservedState earlier) {
        Map<String, String> shared = earlier.data;
        if (!data.equals(shared)) {
            shared = new LinkedHashMap<>(data);
            shared.replaceAll(
                    (id, saved) -> saved.equals(earlier.data.get(id)) ? earlier.data.getOrDefault(id, saved) : saved);
        }
        return withData(shared);
    }

    public ObservedState withData(Map<String, String> other) {
        return new ObservedState(motion, looks, random, inspection, effects, other, text, bodies);
    }

    public ObservedState withText(String other) {
        return new ObservedState(motion, looks, random, inspection, effects, data, other, bodies);
    }

    static List<String> effectsIn(List<Entry> journal) {
        return journal.stream()
                .flatMap(entry ->
                        entry.event() instanceof Event.EffectFired effect ? Stream.of(effect.name()) : Stream.empty())
                .sorted()
                .toList();
    }

    /**
     * Returns the ways in which another state differs from this one, apart from its text.
     *
     * @param anyOrder whether saved data may list the same things in another order
     */
    public Set<Aspect> differences(ObservedState other, boolean anyOrder) {
        Set<Aspect> aspects = EnumSet.noneOf(Aspect.class);
        BiConsumer<Aspect, Function<ObservedState, ?>> compare = (aspect, part) -> {
            if (!part.apply(this).equals(part.apply(other))) {
                aspects.add(aspect);
            }
        };
        if (!inspection.equals(other.inspection)) {
            compare.accept(Aspect.ITEMS, ObservedState::pickups);
            compare.accept(Aspect.ITEMS, ObservedState::requests);
            compare.accept(Aspect.STATES, ObservedState::savedStates);
            compare.accept(Aspect.UNSAVED_STATES, ObservedState::unsavedStates);
            compare.accept(Aspect.WATCHES, ObservedState::watches);
            compare.accept(Aspect.WATCHES, ObservedState::watchedTexts);
            compare.accept(Aspect.WATCHES, ObservedState::countdowns);
            compare.accept(Aspect.STATES, state -> state.inspection.level());
            compare.accept(Aspect.BUTTONS, state -> Set.copyOf(state.inspection.buttons()));
        }
        compare.accept(Aspect.BODIES, ObservedState::motion);
        compare.accept(Aspect.EFFECTS, ObservedState::effects);
        compare.accept(Aspect.LOOKS, ObservedState::looks);
        compare.accept(Aspect.RANDOM, ObservedState::random);
        if (JsonDiff.firstDifference(data, other.data, anyOrder).isPresent()) {
            aspects.add(Aspect.DATA);
        }
        return aspects;
    }

    /** Returns the current state of each machine that has a save id, by the machine's name. */
    public Map<String, String> savedStates() {
        return states(true);
    }

    /** Returns the current state of each machine that has no save id, by the machine's name. */
    public Map<String, String> unsavedStates() {
        return states(false);
    }

    /** Returns whether a state is its machine's current one, or waits beneath that. Only then is its data saved. */
    public boolean isActive(String machine, String state) {
        return inspection.machines().stream()
                .filter(one -> one.name().equals(machine))
                .anyMatch(one -> one.current().equals(state)
                        || one.beneath().stream()
                                .anyMatch(waiting -> waiting.state().equals(state)));
    }

    private Map<String, String> states(boolean saved) {
        Map<String, String> states = new TreeMap<>();
        for (Inspection.Machine machine : inspection.machines()) {
            if (machine.saveId().isEmpty() != saved) {
                states.put(
                        machine.name(),
                        machine.beneath().isEmpty()
                                ? machine.current()
                                : machine.current() + " above "
                                        + machine.beneath().stream()
                                                .map(Inspection.Stacked::state)
                                                .collect(Collectors.joining(", ")));
            }
        }
        return states;
    }

    public Map<String, Double> watches() {
        Map<String, Double> watches = new TreeMap<>();
        inspection.watches().forEach(watched -> watches.put(watched.name(), watched.value()));
        return watches;
    }

    public Map<String, String> watchedTexts() {
        Map<String, String> texts = new TreeMap<>();
        inspection.texts().forEach(watched -> texts.put(watched.name(), watched.text()));
        return texts;
    }

    /** Returns the tick at which each running countdown ends. */
    public Map<String, Long> countdowns() {
        Map<String, Long> ends = new TreeMap<>();
        inspection.countdowns().stream()
                .filter(Inspection.Countdown::isRunning)
                .forEach(running -> ends.put(running.name(), running.due()));
        return ends;
    }

    public Map<String, Inspection.Item> pickups() {
        Map<String, Inspection.Item> pickups = new TreeMap<>();
        inspection.pickups().forEach(item -> pickups.put(item.saveId(), item));
        return pickups;
    }

    public List<Request> requests() {
        return inspection.requests().stream()
                .map(request -> new Request(request.holder(), request.pickup()))
                .sorted(Comparator.comparing(Request::holder).thenComparing(Request::pickup))
                .toList();
    }
}
