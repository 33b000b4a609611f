package timebox.engine.entity;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jbox2d.dynamics.Body;
import timebox.api.Stage;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Phase;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.Names;
import timebox.physics.BodyWriter;
import timebox.physics.PhysicsWorld;
import timebox.physics.WorldObserver;

/** The world, and an entity for each of its bodies, whether a builder made it or the scene called JBox2D itself. */
public final class Entities implements WorldObserver {

    private final Stage stage;
    private final CallContext context;
    private final Journal journal;
    private final Sprites sprites;
    private final ContactQueue contacts;
    private final Map<Body, SceneEntity> byBody = new LinkedHashMap<>();
    private final PhysicsWorld world;
    private long serials;
    private Set<String> carriedBack = Set.of();

    public Entities(Stage stage, CallContext context, Journal journal, Sprites sprites, ContactQueue contacts) {
        this.stage = stage;
        this.context = context;
        this.journal = journal;
        this.sprites = sprites;
        this.contacts = contacts;
        world = new PhysicsWorld(this);
    }

    public PhysicsWorld world() {
        return world;
    }

    /** Returns the entities, oldest first, as a live view. */
    public Collection<SceneEntity> all() {
        return byBody.values();
    }

    public Optional<SceneEntity> find(String id) {
        return world.ids().body(id).map(byBody::get);
    }

    public SceneEntity of(Body body) {
        SceneEntity entity = byBody.get(body);
        if (entity == null) {
            throw new IllegalArgumentException(
                    "This body is not in the world: it was destroyed, or belongs to another run.");
        }
        return entity;
    }

    SceneEntity add(Baseline description) {
        String id = description.body().id();
        SceneEntity existing = find(id).orElse(null);
        if (existing == null) {
            SceneEntity entity = create(description);
            // An entity that was added in play is loaded from its saved fixtures, without its original shape.
            // So this run must not use that shape either, or the two runs would resize it differently.
            entity.setOriginalShape(
                    context.phase() == Phase.BUILDING
                                    || (context.phase() == Phase.RESPAWNING
                                            && context.entityInSetUp().isEmpty())
                            ? description.shape()
                            : null);
            return entity;
        }
        if (adopt(existing)) {
            return existing;
        }
        if (context.phase() == Phase.RESTORING && world.ids().orderOf(existing.body()) > 0) {
            // A start step adds the same entity as in the first run, but the load has brought it back already.
            return existing;
        }
        throw new IllegalArgumentException("Two entities have the id " + Names.quote(id) + ": one at " + existing.x()
                + ", " + existing.y() + " and one at "
                + description.body().motion().position().x() + ", "
                + description.body().motion().position().y() + ". Give each its own.");
    }

    /** Names the entities that a level's set-up is about to make, though they exist: they were carried out and back. */
    public void setCarriedBack(Set<String> ids) {
        carriedBack = ids;
    }

    public boolean isCarriedBack(SceneEntity entity) {
        return carriedBack.contains(entity.id());
    }

    /** Returns whether a set-up gets this entity in place of a new one. Later bodies are numbered as if it were new. */
    public boolean adopt(SceneEntity existing) {
        if (isCarriedBack(existing)) {
            world.ids().skipBody();
        }
        return isCarriedBack(existing);
    }

    /** Puts the entities in the order of the world's bodies, which a load may have changed. */
    public void reorder() {
        for (Body body : world.ids().bodies()) {
            SceneEntity entity = of(body);
            entity.setSerial(++serials);
            byBody.remove(body);
            byBody.put(body, entity);
        }
    }

    @Override
    public void bodyCreated(Body body) {
        SceneThread.check();
        byBody.put(body, new SceneEntity(stage, context, sprites, world.ids().of(body), body, ++serials));
    }

    @Override
    public void bodyDestroyed(Body body) {
        SceneEntity entity = of(body);
        byBody.remove(body);
        entity.ended();
    }

    @Override
    public void contactChanged(Body a, Body b, boolean touching) {
        contacts.add(of(a), of(b), touching);
    }

    @Override
    public void notice(String text) {
        journal.record(new Event.Notice(text));
    }

    SceneEntity create(Baseline description) {
        if (description.body().id().isEmpty()) {
            throw new IllegalArgumentException("An entity needs an id.");
        }
        sprites.require(description.look().sprite());
        SceneEntity entity = of(BodyWriter.create(world, description.body()));
        entity.restore(description.look(), 1);
        return entity;
    }
}
