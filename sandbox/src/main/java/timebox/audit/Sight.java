package timebox.audit;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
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
import timebox.physics.state.Digest;

/**
 * A run's behaviour at one tick: all that has to be the same after a load.
 *
 * @param motion a hash of the bodies
 * @param looks a hash of how they are drawn
 * @param effects those of the tick before, sorted
 * @param bodies each body by id, which is kept only where a difference may have to be put into words
 */
record Sight(
        long motion,
        long looks,
        long random,
        Inspection inspection,
        List<String> effects,
        Map<String, String> data,
        @Nullable Map<String, BodySight> bodies) {
    /** The ways in which two runs can differ, with the one that tells most first. */
    enum Aspect {
        ITEMS,
        STATES,
        BODIES,
        EFFECTS,
        WATCHES,
        BUTTONS,
        DATA,
        UNSAVED_STATES,
        LOOKS,
        RANDOM
    }

    /** @param numbers named by {@link #NUMBERS} */
    record BodySight(List<Float> numbers, boolean active, Look look) {
        static final List<String> NUMBERS =
                List.of("position.x", "position.y", "angle", "velocity.x", "velocity.y", "spin", "scale");
    }

    static Sight of(Run run) {
        return of(run, null);
    }

    static Sight detailed(Run run) {
        return of(run, new LinkedHashMap<>());
    }

    private static Sight of(Run run, @Nullable Map<String, BodySight> details) {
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
                details.put(seen.id(), new BodySight(numbers, body.isActive(), seen.look()));
            }
        }
        return new Sight(
                motion,
                looks,
                run.probe().randomState(),
                run.inspection(),
                effectsIn(run.journal()),
                run.savedData(),
                details);
    }

    /** Returns this sight with the earlier one's copy of any data that is the same, as a long run keeps many. */
    Sight sharingDataWith(Sight earlier) {
        Map<String, String> shared = earlier.data;
        if (!data.equals(shared)) {
            shared = new LinkedHashMap<>(data);
            shared.replaceAll(
                    (id, text) -> text.equals(earlier.data.get(id)) ? earlier.data.getOrDefault(id, text) : text);
        }
        return new Sight(motion, looks, random, inspection, effects, shared, bodies);
    }

    /** A banner is no part of a sight, as a right scene may well use it to say that it was loaded. */
    static String bannerOf(Run run) {
        return run.frame().picture().overlay().banner();
    }

    static List<String> effectsIn(List<Entry> journal) {
        return journal.stream()
                .flatMap(entry ->
                        entry.event() instanceof Event.EffectFired effect ? Stream.of(effect.name()) : Stream.empty())
                .sorted()
                .toList();
    }

    /** @param anyOrder whether saved data may list the same things in another order */
    Set<Aspect> differences(Sight other, boolean anyOrder) {
        Set<Aspect> aspects = EnumSet.noneOf(Aspect.class);
        BiConsumer<Aspect, Function<Sight, ?>> compare = (aspect, part) -> {
            if (!part.apply(this).equals(part.apply(other))) {
                aspects.add(aspect);
            }
        };
        if (!inspection.equals(other.inspection)) {
            compare.accept(Aspect.ITEMS, Sight::pickups);
            compare.accept(Aspect.ITEMS, Sight::requests);
            compare.accept(Aspect.STATES, sight -> sight.states(true));
            compare.accept(Aspect.UNSAVED_STATES, sight -> sight.states(false));
            compare.accept(Aspect.WATCHES, Sight::watches);
            compare.accept(Aspect.BUTTONS, sight -> Set.copyOf(sight.inspection.buttons()));
        }
        compare.accept(Aspect.BODIES, Sight::motion);
        compare.accept(Aspect.EFFECTS, Sight::effects);
        compare.accept(Aspect.LOOKS, Sight::looks);
        compare.accept(Aspect.RANDOM, Sight::random);
        if (SavedData.firstDifference(data, other.data, anyOrder).isPresent()) {
            aspects.add(Aspect.DATA);
        }
        return aspects;
    }

    /** Returns the state of each machine that has a save id, or of each that has none. */
    Map<String, String> states(boolean saved) {
        Map<String, String> states = new TreeMap<>();
        for (Inspection.Machine machine : inspection.machines()) {
            if (machine.saveId().isEmpty() != saved) {
                states.put(machine.name(), machine.current());
            }
        }
        return states;
    }

    Map<String, Double> watches() {
        Map<String, Double> watches = new TreeMap<>();
        inspection.watches().forEach(watched -> watches.put(watched.name(), watched.value()));
        return watches;
    }

    Map<String, Inspection.Item> pickups() {
        Map<String, Inspection.Item> pickups = new TreeMap<>();
        inspection.pickups().forEach(item -> pickups.put(item.saveId(), item));
        return pickups;
    }

    /** Returns each waiting request as its holder and its pickup. */
    List<List<String>> requests() {
        return inspection.requests().stream()
                .map(request -> List.of(request.holder(), request.pickup()))
                .sorted(Comparator.comparing(List::toString))
                .toList();
    }
}
