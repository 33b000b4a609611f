package timebox.engine;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Subscription;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.physics.state.Point;

/** What a scene shows beside its bodies: watched values, the banner, effects, sprites and the camera. */
final class Displays {
    private static final int MOST_POPUPS = 16;

    private record Watch(String name, DoubleSupplier value) {}

    private final Logic logic;
    private final Callbacks<Watch> watches;
    private final Callbacks<Supplier<String>> banners;
    private final Map<String, Sprite> sprites = new LinkedHashMap<>();
    private final Map<String, Sprite> spritesView = Collections.unmodifiableMap(sprites);
    private List<Inspection.Watched> watched = List.of();
    private List<Overlay.Popup> popups = List.of();
    private String banner = "";
    private Overlay.@Nullable Camera camera;

    Displays(Logic logic) {
        this.logic = logic;
        watches = new Callbacks<>(logic);
        banners = new Callbacks<>(logic);
    }

    /** A later watch of the same name takes the earlier one's place for as long as it lasts. */
    Subscription watch(String name, DoubleSupplier value) {
        return watches.add(new Watch(Objects.requireNonNull(name), Objects.requireNonNull(value)));
    }

    Subscription banner(Supplier<String> text) {
        return banners.add(text);
    }

    void declareSprite(String name, Sprite sprite) {
        if (logic.phase() != Logic.Phase.BUILDING && !sprites.containsKey(name)) {
            throw new IllegalStateException(
                    "Declare the sprite " + Names.quote(name) + " in build, so that a load finds it.");
        }
        Sprite earlier = sprites.putIfAbsent(name, sprite);
        if (earlier != null && !earlier.equals(sprite)) {
            throw new IllegalArgumentException("Two different sprites are named " + Names.quote(name) + ".");
        }
    }

    void requireSprite(String name) {
        if (!name.isEmpty() && !sprites.containsKey(name)) {
            throw new BadInputException("There is no sprite " + Names.quote(name)
                    + ". Those declared with stage.sprite are " + Names.listWithHint(name, sprites.keySet()));
        }
    }

    Map<String, Sprite> sprites() {
        return spritesView;
    }

    void setCamera(Point centre, float width, float height) {
        if (!(width > 0 && height > 0) || Float.isInfinite(width + height)) {
            throw new IllegalArgumentException(
                    "The camera's size must be more than 0, not " + width + " by " + height + ".");
        }
        camera = new Overlay.Camera(centre, width, height);
    }

    void popUp(Overlay.Popup popup) {
        popups = Stream.concat(popups.stream().skip(Math.max(0, popups.size() + 1 - MOST_POPUPS)), Stream.of(popup))
                .toList();
    }

    void setPopups(List<Overlay.Popup> recorded) {
        popups = recorded;
    }

    /** Asks the scene for its values, at the end of a tick. */
    void refresh(long tick) {
        if (!popups.isEmpty() && tick - popups.get(0).tick() > Overlay.Popup.TICKS) {
            popups = popups.stream()
                    .filter(popup -> tick - popup.tick() <= Overlay.Popup.TICKS)
                    .toList();
        }
        Map<String, Inspection.Watched> values = new LinkedHashMap<>();
        watches.tell(watch -> values.put(
                watch.name(), new Inspection.Watched(watch.name(), watch.value().getAsDouble())));
        watched = List.copyOf(values.values());
        banner = "";
        banners.tell(text -> {
            String line = Objects.toString(text.get(), "");
            banner = line.isEmpty() ? banner : line;
        });
    }

    /** Asks in the middle of a load, when a scene may well be unable to answer yet. */
    void refreshLeniently() {
        try {
            refresh(0);
        } catch (RuntimeException halfRestored) {
            watched = List.of();
        }
    }

    List<Inspection.Watched> watched() {
        return watched;
    }

    Overlay overlay(List<Overlay.Link> joints, Overlay.@Nullable Pull drag) {
        return new Overlay(joints, popups, banner, camera, drag);
    }
}
