package timebox.scenes;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Stage;

/**
 * Draws entities with the built-in sprites. It is kept, unchanged, for scenes that import it. In a new scene, use
 * {@link Stage#spriteBox} and {@link Stage#loadSprites}, which also find your own SVG files.
 */
public final class Art {
    private static final float UNITS_PER_METRE = 40;
    private static final Pattern VIEW_BOX = Pattern.compile("viewBox=\"0 0 (\\d+) (\\d+)\"");

    private record Size(float width, float height) {}

    private final Stage stage;
    private final Map<String, Size> declared = new HashMap<>();

    /** Make one in {@code build}, which is the only time that sprites can be declared. */
    public Art(Stage stage) {
        this.stage = stage;
    }

    /** Declares sprites for {@link Entity#setSprite}. The other methods declare the one that they use. */
    public void declare(String... sprites) {
        for (String sprite : sprites) {
            sizeOf(sprite);
        }
    }

    /** Starts a box that is drawn as a sprite and has its size. */
    public EntityBuilder box(String id, String sprite) {
        Size size = sizeOf(sprite);
        return stage.box(id, size.width(), size.height()).sprite(sprite);
    }

    /** Starts a circle that is drawn as a sprite. */
    public EntityBuilder circle(String id, String sprite, float radius) {
        declare(sprite);
        return stage.circle(id, radius).sprite(sprite);
    }

    /** Starts a character, which goes where the scene puts it and pushes nothing. */
    public EntityBuilder character(String id, String sprite) {
        return box(id, sprite).kinematic().sensor().layer(2);
    }

    /** Adds a piece of scenery, in front of the scenery so far. */
    public Entity scenery(String id, String sprite, float x, float y) {
        return box(id, sprite).at(x, y).decoration().add();
    }

    private Size sizeOf(String sprite) {
        return declared.computeIfAbsent(sprite, this::load);
    }

    private Size load(String sprite) {
        String svg = read("sprites/" + sprite + ".svg");
        Matcher box = VIEW_BOX.matcher(svg);
        if (!box.find()) {
            throw new IllegalArgumentException(sprite + ".svg needs a viewBox of the form \"0 0 WIDTH HEIGHT\".");
        }
        Size size = new Size(
                Integer.parseInt(box.group(1)) / UNITS_PER_METRE, Integer.parseInt(box.group(2)) / UNITS_PER_METRE);
        stage.sprite(sprite, size.width(), size.height(), svg);
        return size;
    }

    private static String read(String resource) {
        try (InputStream in = Art.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalArgumentException("There is no bundled drawing timebox/scenes/" + resource + ".");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
