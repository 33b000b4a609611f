package timebox.engine.load;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.engine.entity.Baseline;
import timebox.engine.entity.Prefab;
import timebox.engine.entity.SceneEntity;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodyState;
import timebox.physics.state.FixtureState;
import timebox.physics.state.Geometry;
import timebox.physics.state.JointState;
import timebox.physics.state.WorldState;
import timebox.save.Patch;
import timebox.save.SavedWorld;

/** Works out how a world differs from a fresh build. {@link WorldPlan} is its inverse. */
public final class WorldSaver {
    private WorldSaver() {}

    /** Compares a state with the built one. The entities are those of its bodies, in the same order. */
    public static SavedWorld save(
            WorldState state, BuiltWorld built, Collection<SceneEntity> entities, Map<String, Prefab> prefabs) {
        Map<String, SavedWorld.Spawn> spawned = new LinkedHashMap<>();
        Map<String, SavedWorld.SavedBody> bodies = new LinkedHashMap<>();
        List<String> removed = new ArrayList<>();
        // The three lists are all oldest first, so walking them together saves looking each body up.
        Iterator<SceneEntity> inOrder = entities.iterator();
        Iterator<Baseline> builtBodies = built.bodies().values().iterator();
        for (BodyState body : state.bodies()) {
            SceneEntity entity = inOrder.next();
            Baseline baseline;
            boolean isBuilt = built.has(body.id(), body.order());
            if (isBuilt) {
                baseline = builtBodies.next();
                while (!baseline.body().id().equals(body.id())) {
                    removed.add(baseline.body().id());
                    baseline = builtBodies.next();
                }
            } else {
                Prefab prefab = prefabs.get(entity.prefab());
                spawned.put(
                        body.id(),
                        new SavedWorld.Spawn(
                                prefab == null ? null : entity.prefab(),
                                SavedWorld.orderToWrite(body.id(), body.order())));
                baseline = prefab == null ? Baseline.BLANK : prefab.baseline().copyFor(body.id(), null);
            }
            SavedWorld.SavedBody saved = body(body, entity, baseline, isBuilt);
            if (!saved.equals(SavedWorld.SavedBody.UNCHANGED)) {
                bodies.put(body.id(), saved);
            }
        }

        builtBodies.forEachRemaining(gone -> removed.add(gone.body().id()));

        Map<String, SavedWorld.SavedJoint> joints = new LinkedHashMap<>();
        Set<String> removedJoints = new LinkedHashSet<>(built.joints().keySet());
        for (JointState joint : state.joints()) {
            if (built.has(joint)) {
                removedJoints.remove(joint.id());
                Patch changed = Patch.between(
                        Objects.requireNonNull(built.joints().get(joint.id())).settings(), joint.settings());
                if (changed != null) {
                    joints.put(joint.id(), new SavedWorld.SavedJoint(null, null, null, null, changed));
                }
            } else {
                joints.put(
                        joint.id(),
                        new SavedWorld.SavedJoint(
                                joint.type(),
                                SavedWorld.orderToWrite(joint.id(), joint.order()),
                                joint.bodies(),
                                joint.joints().isEmpty() ? null : joint.joints(),
                                Patch.of(joint.settings())));
            }
        }
        Patch settings = Objects.requireNonNullElse(Patch.between(built.settings(), state.settings()), Patch.EMPTY);
        return new SavedWorld(spawned, List.copyOf(removed), bodies, joints, List.copyOf(removedJoints), settings);
    }

    /**
     * Returns a fixture with the defaults of a {@code FixtureDef}. One that the baseline lacks is compared with this.
     */
    static FixtureState plainFixture(String id, Geometry shape) {
        return FixtureState.of(id, shape, 0, 0.2f, 0, false);
    }

    private static SavedWorld.SavedBody body(BodyState body, SceneEntity entity, Baseline baseline, boolean isBuilt) {
        Patch settings = Patch.between(baseline.body().settings(), body.settings());
        List<Patch> fixtures = fixtures(body.fixtures(), baseline.fixturesAt(entity.scale()));
        Patch look = Patch.between(baseline.look(), entity.look());
        BodyMotion motion = body.motion();
        if (isBuilt
                && body.settings().type() == BodyType.STATIC
                && motion.equals(baseline.body().motion())
                && entity.scale() == baseline.scale()) {
            return new SavedWorld.SavedBody(null, null, null, null, null, settings, fixtures, look);
        }
        return new SavedWorld.SavedBody(
                motion.position(),
                motion.angle(),
                motion.velocity(),
                motion.spin(),
                entity.scale(),
                settings,
                fixtures,
                look);
    }

    /** Returns null if no fixture differs. Otherwise lists them all, each with its id and its own differences. */
    private static @Nullable List<Patch> fixtures(List<FixtureState> present, List<FixtureState> expected) {

        if (present.equals(expected)) {
            return null;
        }
        Map<String, FixtureState> known =
                expected.stream().collect(Collectors.toMap(FixtureState::id, fixture -> fixture));
        List<Patch> patches = new ArrayList<>();
        for (FixtureState fixture : present) {
            Patch patch = Patch.EMPTY.with("id", fixture.id());
            FixtureState base = known.get(fixture.id());
            if (base == null) {
                patch = patch.with("shape", fixture.shape());
                base = plainFixture(fixture.id(), fixture.shape());
            }
            patches.add(patch.plus(Patch.between(base, fixture)));
        }
        return patches;
    }
}
