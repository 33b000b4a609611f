package timebox.engine.entity;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.api.Entity;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.Owner;
import timebox.engine.schedule.Phase;
import timebox.engine.schedule.SceneThread;
import timebox.frame.Event;
import timebox.io.Names;
import timebox.physics.Ids;
import timebox.physics.state.PhysicsException;
import timebox.physics.state.Point;

/** A scene's prefabs, and the spawning of entities from them. */
public final class Prefabs {
    private final CallContext context;
    private final Journal journal;
    private final Entities entities;
    private final Map<String, Prefab> prefabs = new LinkedHashMap<>();

    public Prefabs(CallContext context, Journal journal, Entities entities) {
        this.context = context;
        this.journal = journal;
        this.entities = entities;
    }

    public Map<String, Prefab> all() {
        return Collections.unmodifiableMap(prefabs);
    }

    void declare(String name, Prefab prefab) {
        if (context.phase() != Phase.BUILDING) {
            throw new IllegalStateException(
                    "Make the prefab " + Names.quote(name) + " in build, so that a load finds it.");
        }
        if (prefabs.putIfAbsent(name, prefab) != null) {
            throw new IllegalArgumentException("Two prefabs are named " + Names.quote(name) + ".");
        }
    }

    /** Spawns an entity with a new id, such as {@code pie#3}. */
    public SceneEntity spawnAt(String prefabName, float x, float y) {
        return spawnAt(entities.world().ids().nextBodyId(prefabName), prefabName, x, y);
    }

    public SceneEntity spawnAt(String id, String prefabName, float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new PhysicsException("It cannot be spawned at " + x + ", " + y + ".").about("Entity", id);
        }
        return spawn(id, prefabName, new Point(x, y));
    }

    /** Spawns an entity and runs its set-up. If the id exists already, returns that entity instead. */
    public SceneEntity spawn(String id, String prefabName, @Nullable Point position) {
        SceneThread.check();
        Prefab prefab = prefabs.get(prefabName);
        if (prefab == null) {
            throw new IllegalArgumentException("There is no prefab " + Names.quote(prefabName) + ". The prefabs are "
                    + Names.listWithHint(prefabName, prefabs.keySet()));
        }
        Optional<SceneEntity> existing = entities.find(id);
        existing.ifPresent(entities::adopt);
        return existing.orElseGet(() -> {
            SceneEntity entity = entities.create(prefab.baseline().copyFor(id, position));
            entity.setOriginalShape(prefab.baseline().shape());
            entity.setPrefab(prefabName);
            if (context.phase().stepsHaveBegun()) {
                journal.record(new Event.Spawned(id, prefabName));
            }
            Consumer<Entity> setUp = prefab.setUp();
            if (setUp != null) {
                Ids ids = entities.world().ids();
                Owner owner = context.newOwner(ids.orderOf(entity.body()));
                entity.setOwner(owner);
                ids.within(entity.body(), () -> context.runSetUp(id, owner, () -> setUp.accept(entity)));
            }
            return entity;
        });
    }
}
