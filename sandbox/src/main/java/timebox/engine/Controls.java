package timebox.engine;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import timebox.api.Key;
import timebox.api.KeyControl;
import timebox.api.Subscription;
import timebox.frame.Inspection;
import timebox.save.FileJson;

/** A scene's buttons and keys. */
final class Controls {
    private record Button(String label, Runnable action) {}

    private final class SceneKey implements KeyControl {
        private final Key key;
        private final String purpose;
        private final Callbacks<Runnable> presses = new Callbacks<>(logic);

        SceneKey(Key key, String purpose) {
            this.key = key;
            this.purpose = purpose;
        }

        @Override
        public boolean isDown() {
            return held.contains(key);
        }

        @Override
        public Subscription onPress(Runnable action) {
            return presses.add(action);
        }
    }

    private final Logic logic;
    private final Callbacks<Button> buttons;
    private final Map<Key, SceneKey> keys = new LinkedHashMap<>();
    private final Set<Key> held = EnumSet.noneOf(Key.class);

    Controls(Logic logic) {
        this.logic = logic;
        buttons = new Callbacks<>(logic);
    }

    Subscription button(String label, Runnable action) {
        return buttons.add(new Button(Objects.requireNonNull(label), Objects.requireNonNull(action)));
    }

    KeyControl key(Key key, String purpose) {
        return keys.computeIfAbsent(key, unused -> new SceneKey(key, purpose));
    }

    List<String> labels() {
        return buttons.isEmpty()
                ? List.of()
                : buttons.actions().stream().map(Button::label).distinct().toList();
    }

    List<Inspection.KeyUse> keyUses() {
        return keys.values().stream()
                .map(use -> new Inspection.KeyUse(use.key, use.purpose, use.isDown()))
                .toList();
    }

    void press(String label) {
        buttons.call(button -> {
            if (button.label().equals(label)) {
                button.action().run();
            }
        });
    }

    void move(Key key, boolean down) {
        SceneKey taken = keys.get(key);
        if (!down) {
            held.remove(key);
        } else if (held.add(key) && taken != null) {
            taken.presses.call(Runnable::run);
        }
    }

    Set<Key> held() {
        return EnumSet.copyOf(held);
    }

    void restoreHeld(List<String> names) {
        for (String name : names) {
            held.add(FileJson.MAPPER.fromString(name, Key.class, "engine", "keys"));
        }
    }
}
