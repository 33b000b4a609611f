package timebox.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jbox2d.dynamics.Body;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.Names;
import timebox.physics.BodyWriter;
import timebox.physics.Ids;
import timebox.physics.WorldObserver;
import timebox.physics.state.Point;

/** The entity of each body, the prefabs, and the contacts that wait for the end of the step. */
final class Entities implements WorldObserver {
    record Prefab(Baseline pattern, @Nullable Consumer<Entity> setUp) {}

    private record Touch(SceneEntity a, SceneEntity b, boolean began) {}

    private final SceneStage stage;
    private final Logic logic;
    private final Map<Body, SceneEntity> byBody = new LinkedHashMap<>();
    private final Map<String, Prefab> prefabs = new LinkedHashMap<>();
    private final Queue<Touch> touches = new ArrayDeque<>();
    private final ContactCallbacks everyone;
    private long serials;

    Entities(SceneStage stage, Logic logic) {
        this.stage = stage;
        this.logic = logic;
        everyone = new ContactCallbacks(logic);
    }

    /** Returns the entities, oldest first, as a live view. */
    Collection<SceneEntity> all() {
        return byBody.values();
    }

    Optional<SceneEntity> find(String id) {
        return stage.physics().ids().body(id).map(byBody::get);
    }

    SceneEntity of(Body body) {
        SceneEntity entity = byBody.get(body);
        if (entity == null) {
            throw new IllegalArgumentException(
                    "This body is not in the world: it was destroyed, or belongs to another run.");
        }
        return entity;
    }

    ContactCallbacks everyone() {
        return everyone;
    }

    Map<String, Prefab> prefabs() {
        return Collections.unmodifiableMap(prefabs);
    }

    void addPrefab(String name, Prefab prefab) {
        if (stage.isBuilt()) {
            throw new IllegalStateException(
                    "Make the prefab " + Names.quote(name) + " in build, so that a load finds it.");
        }
        if (prefabs.putIfAbsent(name, prefab) != null) {
            throw new IllegalArgumentException("Two prefabs are named " + Names.quote(name) + ".");
        }
    }

    SceneEntity add(Baseline description) {
        String id = description.body().id();
        SceneEntity existing = find(id).orElse(null);
        if (existing == null) {
            SceneEntity entity = create(description);
            // One made in play comes back from its saved fixtures, which are all that both runs know of its shape.
            entity.setOriginalShape(stage.isBuilt() ? null : description.shape());
            return entity;
        }
        if (stage.isLoading() && stage.physics().ids().orderOf(existing.body()) > 0) {
            return existing; // A start step makes what it made in the first run, and the load has brought that back.
        }
        throw new IllegalArgumentException("Two entities have the id " + Names.quote(id) + ": one at " + existing.x()
                + ", " + existing.y() + " and one at "
                + description.body().motion().position().x() + ", "
                + description.body().motion().position().y() + ". Give each its own.");
    }

    SceneEntity spawn(String id, String prefabName, @Nullable Point position) {
        SceneThread.check();
        Prefab prefab = prefabs.get(prefabName);
        if (prefab == null) {
            throw new IllegalArgumentException("There is no prefab " + Names.quote(prefabName) + ". The prefabs are "
                    + Names.listWithHint(prefabName, prefabs.keySet()));
        }
        return find(id).orElseGet(() -> {
            SceneEntity entity = create(prefab.pattern().as(id, position));
            entity.setOriginalShape(prefab.pattern().shape());
            entity.setPrefab(prefabName);
            if (logic.phase() != Logic.Phase.BUILDING) {
                stage.journal().record(new Event.Spawned(id, prefabName));
            }
            Consumer<Entity> setUp = prefab.setUp();
            if (setUp != null) {
                Ids ids = stage.physics().ids();
                Owner owner = logic.newOwner(ids.orderOf(entity.body()));
                entity.setOwner(owner);
                ids.within(entity.body(), () -> logic.setUp(owner, () -> setUp.accept(entity)));
            }
            return entity;
        });
    }

    /** Follows the world's order of bodies, which a load may have changed. */
    void reorder() {
        for (Body body : stage.physics().ids().bodies()) {
            SceneEntity entity = of(body);
            entity.setSerial(++serials);
            byBody.remove(body);
            byBody.put(body, entity);
        }
    }

    /** Calls back for the queued contacts, and for any that those callbacks cause. */
    void deliverContacts() {
        while (!touches.isEmpty()) {
            Touch touch = touches.remove();
            List<Callbacks<BiConsumer<Entity, Entity>>> own = new ArrayList<>(0);
            touch.a().contactCallbacks().ifPresent(callbacks -> own.add(callbacks.of(touch.began())));
            touch.b().contactCallbacks().ifPresent(callbacks -> own.add(callbacks.of(touch.began())));
            everyone.of(touch.began()).callWith(own, action -> {
                if (!touch.began() || !(touch.a().isRemoved() || touch.b().isRemoved())) {
                    action.accept(touch.a(), touch.b());
                }
            });
        }
    }

    void forgetContacts() {
        touches.clear();
    }

    @Override
    public void bodyCreated(Body body) {
        SceneThread.check();
        byBody.put(body, new SceneEntity(stage, logic, stage.physics().ids().of(body), body, ++serials));
    }

    @Override
    public void bodyDestroyed(Body body) {
        SceneEntity entity = of(body);
        byBody.remove(body);
        entity.ended();
        stage.items().entityRemoved(entity);
    }

    @Override
    public void contactChanged(Body a, Body b, boolean touching) {
        touches.add(new Touch(of(a), of(b), touching));
    }

    @Override
    public void notice(String text) {
        stage.journal().record(new Event.Notice(text));
    }

    private SceneEntity create(Baseline description) {
        if (description.body().id().isEmpty()) {
            throw new IllegalArgumentException("An entity needs an id.");
        }
        stage.displays().requireSprite(description.look().sprite());
        SceneEntity entity = of(BodyWriter.create(stage.physics(), description.body()));
        entity.restore(description.look(), 1);
        return entity;
    }
}
