package timebox.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.Fixture;
import org.jbox2d.dynamics.joints.Joint;
import org.jspecify.annotations.Nullable;
import timebox.physics.jbox2d.Attachments;
import timebox.physics.state.BodyState;
import timebox.physics.state.Counts;
import timebox.physics.state.PhysicsException;

/**
 * The ids of a world's bodies, fixtures and joints, and their order of creation. {@link IdGenerator} has the scheme.
 */
public final class Ids {
    private static final class BodyTag {
        final String id;
        long order;
        Map<String, Fixture> fixtures = Map.of();

        @Nullable
        Fixture newest;

        /** Names its fixtures, while the build or set-up that made it is running. */
        @Nullable
        IdGenerator generator;

        BodyTag(String id, long order, @Nullable IdGenerator generator) {
            this.id = id;
            this.order = order;
            this.generator = generator;
        }
    }

    private record JointTag(String id, long order) {}

    private final Map<Body, BodyTag> bodyTags = new LinkedHashMap<>();
    private final Map<Joint, JointTag> jointTags = new LinkedHashMap<>();
    private final Map<Fixture, String> fixtureIds = new HashMap<>();
    private final Map<String, Body> bodies = new HashMap<>();
    private final Map<String, Joint> joints = new HashMap<>();
    private final Map<String, Fixture> fixtures = new HashMap<>();
    private final IdGenerator buildGenerator = new IdGenerator("");
    private @Nullable IdGenerator generator = buildGenerator;
    private List<Body> madeInScope = new ArrayList<>();
    private boolean building = true;
    private long bodyCount;
    private long fixtureCount;
    private long jointCount;

    Ids() {}

    /** Returns the bodies, oldest first, as a live view. */
    public Collection<Body> bodies() {
        return Collections.unmodifiableSet(bodyTags.keySet());
    }

    /** Returns the joints, oldest first, as a live view. */
    public Collection<Joint> joints() {
        return Collections.unmodifiableSet(jointTags.keySet());
    }

    public Optional<Body> body(String id) {
        return Optional.ofNullable(bodies.get(id));
    }

    public Optional<Joint> joint(String id) {
        return Optional.ofNullable(joints.get(id));
    }

    public Optional<Fixture> fixture(String id) {
        return Optional.ofNullable(fixtures.get(id)).filter(fixture -> fixture.m_shape != null);
    }

    public String of(Body body) {
        return tag(body).id;
    }

    public String of(Joint joint) {
        return present(jointTags.get(joint), "joint").id();
    }

    public String of(Fixture fixture) {
        if (fixture.m_shape != null) {
            nameNewFixtures(fixture.m_body, tag(fixture.m_body));
        }
        return present(fixture.m_shape == null ? null : fixtureIds.get(fixture), "fixture");
    }

    /** Returns a body's place among those made in play, from 1; or 0 if {@code build} made it. */
    public long orderOf(Body body) {
        return tag(body).order;
    }

    /** Returns the id for the next body, if it is to be named after this stem. */
    public String nextBodyId(String stem) {
        if (generator != null) {
            return generator.next(stem, bodies::containsKey);
        }
        while (bodies.containsKey(stem + "#" + (bodyCount + 1))) {
            bodyCount++;
        }
        return stem + "#" + (bodyCount + 1);
    }

    /** Runs the set-up of a new body, naming what it makes after that body. */
    public void within(Body body, Runnable setUp) {
        within(of(body), () -> {
            madeInScope.add(body);
            tag(body).generator = generator;
            setUp.run();
        });
    }

    /** Runs a set-up, naming what it makes after this name. */
    public void within(String name, Runnable setUp) {
        IdGenerator outerGenerator = generator;
        List<Body> outerMade = madeInScope;
        generator = new IdGenerator(name + "/");
        madeInScope = new ArrayList<>();
        try {
            setUp.run();
            closeScope();
        } finally {
            generator = outerGenerator;
            madeInScope = outerMade;
        }
    }

    /** Ends {@code build}, and returns how many of each kind it made with no id of their own. */
    public Counts endBuild() {
        closeScope();
        generator = null;
        building = false;
        return new Counts(buildGenerator.count("body"), buildGenerator.count("fixture"), buildGenerator.count("joint"));
    }

    /** Returns how many of each kind have been made in play. */
    public Counts counts() {
        return new Counts(bodyCount, fixtureCount, jointCount);
    }

    public void setCounts(Counts counts) {
        bodyCount = counts.bodies();
        fixtureCount = counts.fixtures();
        jointCount = counts.joints();
    }

    /** Uses up the next place in the order of bodies. */
    public void skipBody() {
        bodyCount++;
    }

    boolean has(Joint joint) {
        return jointTags.containsKey(joint);
    }

    long orderOf(Joint joint) {
        return present(jointTags.get(joint), "joint").order();
    }

    void add(Body body, String id) {
        bodyTags.put(body, new BodyTag(id, building ? 0 : ++bodyCount, generator));
        bodies.put(id, body);
        if (generator != null) {
            madeInScope.add(body);
        }
    }

    void add(Joint joint, @Nullable String chosenId) {
        String id = chosenId == null && generator != null ? generator.next("joint", joints::containsKey) : chosenId;
        while (id == null && joints.containsKey("joint#" + (jointCount + 1))) {
            jointCount++;
        }
        long order = building ? 0 : ++jointCount;
        retag(joint, new JointTag(id == null ? "joint#" + order : id, order));
    }

    void remove(Body body) {
        nameFixtures(body, Map.of());
        bodies.remove(of(body));
        bodyTags.remove(body);
    }

    void remove(Joint joint) {
        joints.remove(of(joint));
        jointTags.remove(joint);
    }

    /** Returns whether the world has these bodies and no others, each in its place in the order. */
    boolean hasExactly(List<BodyState> states) {
        Iterator<BodyTag> tags = bodyTags.values().iterator();
        return states.size() == bodyTags.size()
                && states.stream().allMatch(state -> {
                    BodyTag tag = tags.next();
                    return tag.order == state.order() && tag.id.equals(state.id());
                });
    }

    /** Makes a body the newest, with this place in the order. */
    void moveToEnd(Body body, long order) {
        BodyTag tag = present(bodyTags.remove(body), "body");
        tag.order = order;
        bodyTags.put(body, tag);
    }

    void moveToEnd(Joint joint, long order) {
        retag(joint, new JointTag(present(jointTags.remove(joint), "joint").id(), order));
    }

    boolean isNamed(Fixture fixture, String id) {
        return tag(fixture.m_body).fixtures.get(id) == fixture;
    }

    /** Returns the fixtures that have ids and are not destroyed, in a map that the caller may change. */
    Map<String, Fixture> namedFixtures(Body body) {
        Map<String, Fixture> named = new HashMap<>(tag(body).fixtures);
        named.values().removeIf(fixture -> fixture.m_shape == null);
        return named;
    }

    void nameFixtures(Body body, Map<String, Fixture> named) {
        BodyTag tag = tag(body);
        tag.fixtures.forEach((id, fixture) -> {
            fixtures.remove(id, fixture);
            fixtureIds.remove(fixture);
        });
        named.forEach((id, fixture) -> {
            fixtures.put(id, fixture);
            fixtureIds.put(fixture, id);
        });
        tag.fixtures = Map.copyOf(named);
        tag.newest = body.m_fixtureList;
    }

    /**
     * Gives ids to each body's new fixtures, and calls {@code first} before and {@code then} after that for each body.
     * JBox2D does not report a new fixture, so they are looked for at the same points of every tick.
     */
    void nameNewFixtures(Consumer<Body> first, Consumer<Body> then) {
        bodyTags.forEach((body, tag) -> {
            first.accept(body);
            nameNewFixtures(body, tag);
            then.accept(body);
        });
    }

    private void nameNewFixtures(Body body, BodyTag tag) {
        if (body.m_fixtureList == tag.newest && body.m_fixtureCount == tag.fixtures.size()) {
            return;
        }
        Map<String, Fixture> named = new HashMap<>();
        for (Fixture fixture : Attachments.fixturesOf(body)) {
            String id = fixtureIds.get(fixture);
            named.put(id != null ? id : nextFixtureId(tag.generator), fixture);
        }
        nameFixtures(body, named);
        BodyReader.read(body, this); // Refuses a shape or a material that would break the next step.
    }

    private String nextFixtureId(@Nullable IdGenerator scope) {
        if (scope != null) {
            return scope.next("fixture", fixtures::containsKey);
        }
        do {
            fixtureCount++;
        } while (fixtures.containsKey("fixture#" + fixtureCount));
        return "fixture#" + fixtureCount;
    }

    private void closeScope() {
        for (Body body : madeInScope) {
            BodyTag tag = bodyTags.get(body);
            if (tag != null) {
                nameNewFixtures(body, tag);
                tag.generator = null;
            }
        }
        madeInScope.clear();
    }

    private void retag(Joint joint, JointTag tag) {
        jointTags.put(joint, tag);
        joints.put(tag.id(), joint);
    }

    private BodyTag tag(Body body) {
        return present(bodyTags.get(body), "body");
    }

    private static <T> T present(@Nullable T found, String kind) {
        if (found == null) {
            throw new PhysicsException(
                    "This " + kind + " is not in the world: it was destroyed, or belongs to another run.");
        }
        return found;
    }
}
