package timebox.engine.entity;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import timebox.engine.schedule.CallContext;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.io.Names;

/** The sprites that a scene has declared, by name. */
public final class Sprites {
    private final CallContext context;
    private final Map<String, Sprite> sprites = new LinkedHashMap<>();
    private final Map<String, Sprite> spritesView = Collections.unmodifiableMap(sprites);

    public Sprites(CallContext context) {
        this.context = context;
    }

    public void declare(String name, Sprite sprite) {
        if (context.phase().stepsHaveBegun() && !sprites.containsKey(name)) {
            throw new IllegalStateException(
                    "Declare the sprite " + Names.quote(name) + " in build, so that a load finds it.");
        }
        Sprite earlier = sprites.putIfAbsent(name, sprite);
        if (earlier != null && !earlier.equals(sprite)) {
            throw new IllegalArgumentException("Two different sprites are named " + Names.quote(name) + ".");
        }
    }

    /** Refuses a name that was not declared. The name "" means no sprite, and is allowed. */
    public void require(String name) {
        if (!name.isEmpty() && !sprites.containsKey(name)) {
            throw new BadInputException("There is no sprite " + Names.quote(name)
                    + ". Those declared with stage.sprite are " + Names.listWithHint(name, sprites.keySet()));
        }
    }

    public Map<String, Sprite> all() {
        return spritesView;
    }
}
