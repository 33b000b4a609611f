package timebox.engine.stage;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Subscription;
import timebox.engine.schedule.CallContext;
import timebox.engine.schedule.Callbacks;
import timebox.engine.schedule.Journal;
import timebox.frame.Event;
import timebox.frame.Inspection;
import timebox.io.Names;
import timebox.save.FileJson;

/** A scene's buttons and keys. */
public final class Controls {
    private record Button(String label, Runnable action) {}

    private final class SceneKey implements KeyControl {
        private final Key key;

        private final Callbacks<Runnable> presses = new Callbacks<>(context);
        private final Callbacks<Runnable> releases = new Callbacks<>(context);

        SceneKey(Key key) {
            this.key = key;
        }

        @Override
        public boolean isDown() {
            return held.contains(key);
        }

        @Override
        public Subscription onPress(Runnable action) {
            return presses.add(action);
        }

        @Override
        public Subscription onRelease(Runnable action) {
            return releases.add(action);
        }
    }

    private final CallContext context;
    private final Journal journal;
    private final Callbacks<Button> buttons;
    private final Map<Key, SceneKey> keys = new LinkedHashMap<>();
    private final Map<Key, String> purposes = new LinkedHashMap<>();
    private final Map<Key, String> levelPurposes = new LinkedHashMap<>();
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private List<?> labelled = List.of();
    private List<String> labels = List.of();

    Controls(CallContext context, Journal journal) {
        this.journal = journal;
        this.context = context;
        buttons = new Callbacks<>(context);
    }

    Subscription button(String label, Runnable action) {
        return buttons.add(new Button(Objects.requireNonNull(label), Objects.requireNonNull(action)));
    }

    KeyControl key(Key key, String purpose) {
        SceneKey control = keys.computeIfAbsent(key, unused -> new SceneKey(key));
        boolean inLevel = context.owner().isInLevel();
        if (!inLevel) {
            purposes.putIfAbsent(key, purpose);
        } else if (levelPurposes.putIfAbsent(key, purpose) == null) {
            context.outerOwner(true).own(() -> levelPurposes.remove(key));
        }
        return control;
    }

    @SuppressWarnings("ReferenceEquality") // The list of buttons stays the same object until they change.
    List<String> labels() {
        if (labelled != buttons.all()) {
            labelled = buttons.all();
            labels = buttons.actions().stream().map(Button::label).distinct().toList();
        }
        return labels;
    }

    List<Inspection.KeyUse> keyUses() {
        return Stream.concat(
                        purposes.entrySet().stream(),
                        levelPurposes.entrySet().stream().filter(use -> !purposes.containsKey(use.getKey())))
                .map(use -> new Inspection.KeyUse(use.getKey(), use.getValue(), held.contains(use.getKey())))
                .toList();
    }

    public void press(String label) {
        journal.record(
                labels().contains(label)
                        ? new Event.ButtonPressed(label)
                        : new Event.Notice("There is no button " + Names.quote(label) + " to press."));
        buttons.callAll(button -> {
            if (button.label().equals(label)) {
                button.action().run();
            }
        });
    }

    public void move(Key key, boolean down) {
        SceneKey declared = keys.get(key);
        boolean moved = down ? held.add(key) : held.remove(key);
        if (moved && declared != null) {
            (down ? declared.presses : declared.releases).callAll(Runnable::run);
        }
    }

    public Set<Key> held() {
        return EnumSet.copyOf(held);
    }

    public void restoreHeld(List<String> names) {
        for (String name : names) {
            held.add(FileJson.MAPPER.fromString(name, Key.class, "engine", "keys"));
        }
    }
}
