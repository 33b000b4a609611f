package timebox.engine.entity;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import timebox.engine.schedule.CallContext;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.io.Names;

/** The sprites that a scene has declared, by name. */
public final class Sprites {
    private final CallContext context;
    private final Map<String, Sprite> sprites = new LinkedHashMap<>();
    private final Set<String> ofLevels = new HashSet<>();

    /** The sprites that a level declared and that were still shown after it was left. A save must hold these. */
    private final Map<String, Sprite> carried = new TreeMap<>();

    private @Nullable Map<String, Sprite> snapshot;

    public Sprites(CallContext context) {
        this.context = context;
    }

    public void declare(String name, Sprite sprite) {
        if (context.phase().stepsHaveBegun() && !sprites.containsKey(name)) {
            throw new IllegalStateException(
                    "Declare the sprite " + Names.quote(name) + " in build, so that a load finds it.");
        }
        Sprite earlier = sprites.get(name);
        if (sprite.equals(earlier)) {
            return;
        }
        if (earlier != null && !carried.containsKey(name)) {
            throw new IllegalArgumentException("Two different sprites are named " + Names.quote(name) + ".");
        }
        sprites.put(name, sprite);
        snapshot = null;
        if (context.owner().isInLevel()) {
            ofLevels.add(name);
        }
    }

    /** Refuses a name that was not declared. The name "" means no sprite, and is allowed. */
    public void require(String name) {
        if (!name.isEmpty() && !sprites.containsKey(name)) {
            throw new BadInputException("There is no sprite " + Names.quote(name)
                    + ". Declare it first, in build or a level's set-up: with stage.loadSprites(" + Names.quote(name)
                    + ") if it is built in or a file, or else with stage.sprite. Those declared so far are "
                    + Names.listWithHint(name, sprites.keySet()));
        }
    }

    /** Notes that an entity which outlasts a level is drawn with this sprite. */
    public void carry(String name) {
        if (ofLevels.contains(name)) {
            carried.put(name, Objects.requireNonNull(sprites.get(name)));
        }
    }

    public Map<String, Sprite> carried() {
        return Collections.unmodifiableMap(carried);
    }

    public void restoreCarried(String name, Sprite sprite) {
        carried.put(name, sprite);
        sprites.putIfAbsent(name, sprite);
        snapshot = null;
    }

    /** Returns the same map until a sprite is added. */
    public Map<String, Sprite> all() {
        if (snapshot == null) {
            snapshot = Collections.unmodifiableMap(new LinkedHashMap<>(sprites));
        }
        return snapshot;
    }
}
