package timebox.paint;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.io.Names;

/** Renders a scene's SVG sprites at the sizes at which they are seen, and keeps the latest of those images. */
final class SpriteCache {
    private static final long MAX_PIXELS = 20_000_000;
    private static final double MAX_PIXELS_EACH = 4_000_000;
    private static final int MAX_IMAGES = 1024;
    private static final int LONGEST_SIDE = 8192;
    private static final double TRIAL_SIDE = 64; // pixels
    private static final int TIMEOUT_SECONDS = 5;

    /** Kept in a field, because a logger with no references is garbage-collected and loses its level. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    private record Size(
            Sprite sprite, int width, int height, @Nullable GhostOutline ghostOutline) {}

    private final Map<Size, BufferedImage> images = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Sprite, SpriteSvg> documents = new ConcurrentHashMap<>();
    private final Set<Sprite> bad = new HashSet<>();
    private final Consumer<String> notices;
    private Map<String, Sprite> scene = Map.of();
    private long pixels;
    private boolean gaveUp;

    SpriteCache(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Clears the cache if these are not the sprites that it was last given. */
    void use(Map<String, Sprite> sprites) {
        if (!sprites.equals(scene)) {
            images.clear();
            documents.clear();
            bad.clear();
            pixels = 0;
            gaveUp = false;
        }
        scene = sprites;
    }

    /**
     * Returns a sprite's image for this many pixels per metre, as a ghost if an outline is given, or null if it cannot
     * be drawn.
     */
    @Nullable
    BufferedImage image(Sprite sprite, double zoom, @Nullable GhostOutline ghostOutline) {
        double byArea = Math.sqrt(MAX_PIXELS_EACH / sprite.width() / sprite.height());
        double bySide = LONGEST_SIDE / (double) Math.max(sprite.width(), sprite.height());
        double scale = Math.min(zoom, Math.min(byArea, bySide));
        Size size = new Size(sprite, side(sprite.width() * scale), side(sprite.height() * scale), ghostOutline);
        BufferedImage image = images.get(size);
        if (image == null && !gaveUp && !bad.contains(sprite)) {
            image = renderInTime(size);
            if (image != null) {
                keep(size, image);
            }
        }
        return image;
    }

    /** Returns a sprite's SVG as a browser needs it, or nothing if the sprite cannot be drawn. */
    Optional<String> standaloneSvg(Sprite sprite) {
        BufferedImage trial = image(sprite, TRIAL_SIDE / Math.max(sprite.width(), sprite.height()), null);
        return Optional.ofNullable(trial == null ? null : documents.get(sprite)).map(SpriteSvg::standalone);
    }

    private void keep(Size size, BufferedImage image) {
        images.put(size, image);
        pixels += (long) size.width() * size.height();
        for (Iterator<Size> oldest = images.keySet().iterator(); pixels > MAX_PIXELS || images.size() > MAX_IMAGES; ) {
            Size dropped = oldest.next();
            pixels -= (long) dropped.width() * dropped.height();
            oldest.remove();
        }
    }

    /**
     * Renders on another thread, with a time limit. A small SVG can take hours to render, and the library cannot be
     * interrupted.
     */
    private @Nullable BufferedImage renderInTime(Size size) {
        FutureTask<BufferedImage> task = new FutureTask<>(() -> render(size));
        Thread thread = new Thread(task, "timebox-sprite");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException unusable) {
            giveUpOn(
                    size.sprite(),
                    unusable.getCause() instanceof BadInputException refusal
                            ? String.valueOf(refusal.getMessage())
                            : "its SVG could not be rendered");
        } catch (TimeoutException endless) {
            gaveUp = true;
            giveUpOn(size.sprite(), "its SVG takes more than " + TIMEOUT_SECONDS + " seconds to render");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return null;
    }

    /**
     * Marks a sprite as one that cannot be drawn. It sends a notice only if the current scene has that sprite, since a
     * ghost's may be from code that has been fixed.
     */
    private void giveUpOn(Sprite sprite, String reason) {
        bad.add(sprite);
        scene.forEach((name, declared) -> {
            if (declared.equals(sprite)) {
                notices.accept("The sprite " + Names.quote(name) + " cannot be drawn: " + reason
                        + ". Its shapes are drawn instead until you fix its SVG.");
            }
        });
    }

    private BufferedImage render(Size size) {
        SVGDocument document = documents
                .computeIfAbsent(size.sprite(), sprite -> SpriteSvg.parse(sprite.svg()))
                .document();
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(size.width() / (double) document.size().width, size.height() / (double) document.size().height);
        document.render((Component) null, graphics, new ViewBox(document.size()));
        graphics.dispose();
        return size.ghostOutline() == null ? image : size.ghostOutline().around(image);
    }

    private static int side(double pixels) {
        return (int) Math.max(1, Math.round(pixels));
    }
}
