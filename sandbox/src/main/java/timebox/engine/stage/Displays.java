package timebox.engine.stage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.engine.schedule.TickClock;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.frame.Overlay;
import timebox.physics.state.Point;

/** What a scene shows beside its bodies: watched values, the banner, the HUD and effects. */
public final class Displays {
    private static final int MOST_POPUPS = 16;
    private static final int MOST_HUD_LINES = 12;

    private record Watch(String name, DoubleSupplier value) {}

    private record TextWatch(String name, Supplier<String> value) {}

    private final TickClock clock;
    private final Journal journal;
    private final Callbacks<Watch> watches;
    private final Callbacks<TextWatch> textWatches;
    private final Callbacks<Supplier<String>> banners;
    private final Callbacks<Supplier<String>> huds;

    private List<Inspection.Watched> watched = List.of();
    private List<Overlay.Popup> popups = List.of();
    private String banner = "";
    private List<Inspection.WatchedText> texts = List.of();
    private List<String> hud = List.of();
    private String asking = "";

    Displays(CallContext context, TickClock clock, Journal journal) {
        this.clock = clock;
        this.journal = journal;
        watches = new Callbacks<>(context);
        textWatches = new Callbacks<>(context);
        banners = new Callbacks<>(context);
        huds = new Callbacks<>(context);
    }

    /** Adds a watched value. It hides an earlier one of the same name until it is cancelled. */
    Subscription watch(String name, DoubleSupplier value) {
        return watches.add(new Watch(Objects.requireNonNull(name), Objects.requireNonNull(value)));
    }

    Subscription banner(Supplier<String> text) {
        return banners.add(text);
    }

    Subscription watchText(String name, Supplier<String> value) {
        return textWatches.add(new TextWatch(Objects.requireNonNull(name), Objects.requireNonNull(value)));
    }

    Subscription hud(Supplier<String> text) {
        return huds.add(text);
    }

    /** Shows an effect's name on the canvas for a while, and records it. */
    void showEffect(String name, @Nullable Point at) {
        Overlay.Popup popup =
                new Overlay.Popup(Objects.requireNonNull(name, "the effect's name is null"), clock.tick(), at);
        popups = Stream.concat(popups.stream().skip(Math.max(0, popups.size() + 1 - MOST_POPUPS)), Stream.of(popup))
                .toList();
        journal.record(new Event.EffectFired(name));
    }

    public void setPopups(List<Overlay.Popup> recorded) {
        popups = recorded;
    }

    /** Asks the scene for its values, at the end of a tick. */
    public void refresh(long tick) {
        if (!popups.isEmpty() && tick - popups.get(0).tick() > Overlay.Popup.TICKS) {
            popups = popups.stream()
                    .filter(popup -> tick - popup.tick() <= Overlay.Popup.TICKS)
                    .toList();
        }
        Map<String, Inspection.Watched> values = new LinkedHashMap<>();
        asking = "a watched value";
        watches.callNested(watch -> values.put(
                watch.name(), new Inspection.Watched(watch.name(), watch.value().getAsDouble())));
        watched = List.copyOf(values.values());
        banner = "";
        asking = "its banner";
        banners.callNested(text -> {
            String line = Objects.toString(text.get(), "");
            banner = line.isEmpty() ? banner : line;
        });
        asking = "a watched text";
        texts = textWatches.isEmpty() ? List.of() : readTexts();
        asking = "its HUD";
        hud = huds.isEmpty() ? List.of() : readHud();
        asking = "";
    }

    /** Returns what the scene was being asked for when {@link #refresh} threw, such as "its HUD", or else "". */
    public String failedAsking() {
        return asking;
    }

    private List<Inspection.WatchedText> readTexts() {
        Map<String, Inspection.WatchedText> values = new LinkedHashMap<>();
        textWatches.callNested(watch -> values.put(
                watch.name(),
                new Inspection.WatchedText(
                        watch.name(),
                        Journal.excerpt(Objects.toString(watch.value().get(), "")))));
        return List.copyOf(values.values());
    }

    private List<String> readHud() {
        List<String> lines = new ArrayList<>();
        huds.callNested(text ->
                Journal.excerpt(Objects.toString(text.get(), "")).lines().forEach(lines::add));
        return lines.stream().limit(MOST_HUD_LINES).toList();
    }

    /** Asks for the values in the middle of a load. A half-restored scene may throw, and then none are shown. */
    void refreshDuringLoad() {
        try {
            refresh(0);
        } catch (RuntimeException halfRestored) {
            asking = "";
            watched = List.of();
            texts = List.of();
        }
    }

    /** Returns the banner, and under it the lines of the HUD. */
    public String text() {
        return hud.isEmpty() ? banner : banner + "\n" + String.join("\n", hud);
    }

    List<Inspection.Watched> watched() {
        return watched;
    }

    List<Inspection.WatchedText> texts() {
        return texts;
    }

    Overlay overlay(
            List<Overlay.Link> joints,
            Overlay.@Nullable Camera camera,
            Overlay.@Nullable Pull drag,
            Overlay.@Nullable Cursor pointer) {
        return new Overlay(joints, popups, banner, camera, drag, hud, pointer);
    }
}
