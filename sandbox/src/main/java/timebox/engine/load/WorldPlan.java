package timebox.engine.load;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import timebox.engine.entity.Baseline;
import timebox.engine.entity.Prefab;
import timebox.engine.entity.SceneEntity;
import timebox.engine.entity.Sprites;
import timebox.frame.Look;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.PhysicsWorld;
import timebox.physics.jbox2d.JointFields;
import timebox.physics.state.BodyMotion;
import timebox.physics.state.BodySettings;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.FixtureState;
import timebox.physics.state.Geometry;
import timebox.physics.state.JointState;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;
import timebox.physics.state.WorldSettings;
import timebox.physics.state.WorldState;
import timebox.save.Patch;
import timebox.save.SavedWorld;

/** The whole world that a save describes, worked out from a fresh build and checked before anything is changed. */
final class WorldPlan {
    /** A body that the loaded world will have, with the name of its prefab if it is to be spawned from one. */
    record Planned(
            BodyState body,
            Look look,
            float scale,
            @Nullable String prefab) {}

    private final SavedWorld saved;
    private final BuiltWorld built;
    private final Map<String, Prefab> prefabs;
    private final Sprites sprites;
    private final Map<String, Planned> bodies = new LinkedHashMap<>();
    private final List<JointState> joints = new ArrayList<>();
    private final Predicate<String> isOutside;
    private long bodyCount;
    private long jointCount;

    /**
     * Makes a plan. {@code isOutside} tells the ids of the bodies that stay as they are, if only a level is planned.
     */
    WorldPlan(
            SavedWorld saved,
            Counts made,
            BuiltWorld built,
            Map<String, Prefab> prefabs,
            Sprites sprites,
            Predicate<String> isOutside) {
        this.isOutside = isOutside;
        this.saved = saved;
        this.built = built;
        this.prefabs = prefabs;
        this.sprites = sprites;
        bodyCount = made.bodies();
        jointCount = made.joints();
        planBodies();
        planJoints();
        sortByAge();
    }

    /**
     * Moves what a level's set-up makes behind the bodies and joints that were spawned before the level was entered.
     */
    private void sortByAge() {
        Counts before = built.levelOrder();
        if (before.equals(Counts.NONE)) {
            return;
        }
        List<Planned> sorted = new ArrayList<>(bodies.values());
        sorted.sort(Comparator.comparingLong(
                planned -> built.has(planned.body().id(), planned.body().order())
                        ? Math.min(planned.body().order(), before.bodies() + 1)
                        : planned.body().order()));
        bodies.clear();
        sorted.forEach(planned -> bodies.put(planned.body().id(), planned));
        joints.sort(Comparator.comparingLong(
                joint -> built.has(joint) ? Math.min(joint.order(), before.joints() + 1) : joint.order()));
    }

    Collection<Planned> bodies() {
        return bodies.values();
    }

    WorldState state() {
        return new WorldState(
                Patch.apply(built.settings(), saved.settings(), WorldSettings.class, "world"),
                bodies.values().stream().map(Planned::body).toList(),
                joints);
    }

    /** Returns the counts, raised past anything that was added to the save by hand. */
    Counts counts(Counts made) {
        return new Counts(bodyCount, made.fixtures(), jointCount);
    }

    private void planBodies() {
        Set<String> removed = known(saved.removed(), built.bodies().keySet(), "removed", "body");
        long ofLevel = built.bodies().values().stream()
                .filter(baseline -> baseline.body().order() > 0)
                .count();
        if (ofLevel > 0) { // The set-up may have been edited to make more than it did.
            bodyCount = Math.max(bodyCount, built.levelOrder().bodies() + 1 + ofLevel);
        }
        built.bodies().forEach((id, baseline) -> {
            if (!removed.contains(id)) {
                bodies.put(id, body(id, baseline.body().order(), baseline, null));
            }
        });
        for (String id : inOrder(saved.spawned(), SavedWorld.Spawn::order, "spawned")) {
            SavedWorld.Spawn spawn = Objects.requireNonNull(saved.spawned().get(id));
            if (bodies.containsKey(id) || id.isEmpty()) {
                throw BadInputException.at(
                        List.of("spawned", id),
                        id.isEmpty() ? "needs an id." : "has the id of a body that the scene builds.");
            }
            long order = SavedWorld.orderOf(id, spawn.order());
            order = order > Counts.MOST ? bodyCount + 1 : Math.max(1, order);
            bodyCount = Math.max(bodyCount, order);
            bodies.put(id, body(id, order, baselineOf(id, spawn.prefab()), spawn.prefab()));
        }
        if (bodies.size() > PhysicsWorld.MAX_BODIES) {
            throw BadInputException.at(
                    List.of("spawned"), "brings the world to more than 20,000 bodies, which is the limit.");
        }
        for (String id : saved.bodies().keySet()) {
            if (!bodies.containsKey(id) && !removed.contains(id)) {
                throw BadInputException.at(
                        List.of("bodies", id),
                        "is neither built by the scene nor listed under spawned. The bodies are "
                                + Names.listWithHint(id, bodies.keySet()));
            }
        }
    }

    private Baseline baselineOf(String id, @Nullable String prefabName) {
        if (prefabName == null) {
            if (!saved.bodies().containsKey(id)) {
                throw BadInputException.at(
                        List.of("spawned", id), "has no prefab, and no entry under bodies to make it from.");
            }
            return Baseline.BLANK;
        }

        Prefab prefab = prefabs.get(prefabName);
        if (prefab == null) {
            throw BadInputException.at(
                    List.of("spawned", id, "prefab"),
                    "is " + Names.quote(prefabName) + ", but the scene's prefabs are "
                            + Names.listWithHint(prefabName, prefabs.keySet()));
        }
        return prefab.baseline().copyFor(id, null);
    }

    private Planned body(String id, long order, Baseline baseline, @Nullable String prefab) {
        SavedWorld.SavedBody body = saved.bodies().getOrDefault(id, SavedWorld.SavedBody.UNCHANGED);
        float scale = Objects.requireNonNullElse(body.scale(), baseline.scale());
        if (!(scale >= SceneEntity.SMALLEST_SCALE && scale <= SceneEntity.LARGEST_SCALE)) {
            throw BadInputException.at(
                    List.of("bodies", id, "scale"), "is " + scale + ", but must be from 0.01 to 100.");
        }
        Look look = Patch.apply(baseline.look(), body.look(), Look.class, "bodies", id, "look");
        try {
            sprites.require(look.sprite());
        } catch (BadInputException e) {
            throw e.under("bodies", id, "look", "sprite");
        }
        try {
            BodyMotion base = baseline.body().motion();
            BodyMotion motion = new BodyMotion(
                    Objects.requireNonNullElse(body.position(), base.position()),
                    Objects.requireNonNullElse(body.angle(), base.angle()),
                    Objects.requireNonNullElse(body.velocity(), base.velocity()),
                    Objects.requireNonNullElse(body.spin(), base.spin()));
            BodySettings settings = Patch.apply(
                    baseline.body().settings(), body.settings(), BodySettings.class, "bodies", id, "settings");
            return new Planned(
                    new BodyState(
                            id, order, motion, settings, fixtures(id, body.fixtures(), baseline.fixturesAt(scale))),
                    look,
                    scale,
                    prefab);
        } catch (PhysicsException e) {
            throw BadInputException.at(List.of("bodies", id), ": " + e.getMessage(), e);
        }
    }

    private static List<FixtureState> fixtures(
            String body, @Nullable List<Patch> patches, List<FixtureState> expected) {
        if (patches == null) {
            return expected;
        }
        Map<String, FixtureState> known =
                expected.stream().collect(Collectors.toMap(FixtureState::id, fixture -> fixture));
        List<FixtureState> fixtures = new ArrayList<>();
        for (Patch patch : patches) {
            String[] path = {"bodies", body, "fixtures", "[" + fixtures.size() + "]"};
            FixtureState base = patch.text("id").map(known::get).orElse(null);
            FixtureState fixture = Patch.apply(
                    Objects.requireNonNullElseGet(
                            base, () -> WorldSaver.plainFixture("", new Geometry.Circle(Point.ZERO, 1))),
                    patch,
                    FixtureState.class,
                    path);
            if (base == null && !patch.keys().containsAll(List.of("id", "shape"))) {
                throw BadInputException.at(
                        List.of(path),
                        "needs an id and a shape, or the id of a fixture that the body has: "
                                + Names.listWithHint(fixture.id(), known.keySet()));
            }
            fixtures.add(fixture);
        }
        return fixtures;
    }

    private void planJoints() {
        Set<String> removed = known(saved.removedJoints(), built.joints().keySet(), "removedJoints", "joint");
        Set<String> removedBodies = Set.copyOf(saved.removed());
        Map<String, SavedWorld.SavedJoint> made = new HashMap<>(saved.joints());
        made.values().removeIf(joint -> joint.type() == null);
        built.joints().forEach((id, joint) -> {
            if (!removed.contains(id) && Collections.disjoint(removedBodies, joint.bodies())) {
                if (made.containsKey(id)) {
                    throw BadInputException.at(
                            List.of("joints", id, "type"),
                            "is given, but the scene builds this joint, so only its settings can differ.");
                }
                SavedWorld.SavedJoint changed = saved.joints().get(id);
                joints.add(changed == null ? joint : joint(joint, changed.settings()));
            }
        });
        for (String id : inOrder(made, SavedWorld.SavedJoint::order, "joints")) {
            SavedWorld.SavedJoint joint = Objects.requireNonNull(made.get(id));
            long order = SavedWorld.orderOf(id, joint.order());
            order = order > Counts.MOST ? jointCount + 1 : Math.max(1, order);
            jointCount = Math.max(jointCount, order);
            List<String> joined = Objects.requireNonNullElse(joint.bodies(), List.of());
            for (String body : joined) {
                if (!bodies.containsKey(body) && !isOutside.test(body)) {
                    throw BadInputException.at(
                            List.of("joints", id, "bodies"),
                            "names " + Names.quote(body) + ", but the bodies are "
                                    + Names.listWithHint(body, bodies.keySet()));
                }
            }
            joints.add(joint(
                    new JointState(
                            id,
                            order,
                            Objects.requireNonNull(joint.type()),
                            joined,
                            Objects.requireNonNullElse(joint.joints(), List.of()),
                            Map.of()),
                    joint.settings()));
        }
        saved.joints().forEach((id, joint) -> {
            if (joint.type() == null && !built.joints().containsKey(id)) {
                throw BadInputException.at(
                        List.of("joints", id),
                        "has no type, and the joints that the scene builds are "
                                + Names.listWithHint(id, built.joints().keySet()));
            }
        });
    }

    private static JointState joint(JointState base, Patch patch) {
        Map<String, Class<?>> types = JointFields.settingTypes(base.type());
        Map<String, Object> settings = new HashMap<>(base.settings());
        patch.keys().forEach(name -> {
            String[] path = {"joints", base.id(), "settings", name};
            Class<?> type = types.get(name);
            if (type == null) {
                throw BadInputException.at(
                        List.of(path),
                        "is not a setting of this joint, which has " + Names.listWithHint(name, types.keySet()));
            }
            if (patch.unsets(name) && name.equals(JointFields.USER_DATA)) {
                settings.remove(name);
            } else {
                settings.put(name, patch.read(name, type, path));
            }
        });
        for (String name : types.keySet()) {
            if (!settings.containsKey(name) && !name.equals(JointFields.USER_DATA)) {
                throw BadInputException.at(List.of("joints", base.id(), "settings", name), "is missing.");
            }
        }
        return new JointState(base.id(), base.order(), base.type(), base.bodies(), base.joints(), settings);
    }

    private static Set<String> known(List<String> ids, Set<String> builtIds, String key, String kind) {
        for (int i = 0; i < ids.size(); i++) {
            if (!builtIds.contains(ids.get(i))) {
                throw BadInputException.at(
                        List.of(key, "[" + i + "]"),
                        "is " + Names.quote(ids.get(i)) + ", but the scene builds no such " + kind + ". It builds "
                                + Names.listWithHint(ids.get(i), builtIds));
            }
        }
        return Set.copyOf(ids);
    }

    /** Sorts by the order of creation, so that the order of the keys in the file makes no difference. */
    private static <T> List<String> inOrder(
            Map<String, T> things, Function<T, @Nullable Long> writtenOrder, String key) {
        Map<String, Long> orders = new HashMap<>();
        things.forEach((id, thing) -> {
            Long written = writtenOrder.apply(thing);
            if (written != null && (written < 1 || written > Counts.MOST)) {
                throw BadInputException.at(
                        List.of(key, id, "order"), "is " + written + ", but must be from 1 to " + Counts.MOST + ".");
            }
            orders.put(id, SavedWorld.orderOf(id, written));
        });
        return orders.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
