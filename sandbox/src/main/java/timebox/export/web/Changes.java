package timebox.export.web;

import java.util.ArrayList;
import java.util.List;

/** A value for each frame, kept only at the frames where it changes. */
final class Changes<T> {
    /** From {@code frames[i]} on, the value is {@code values[i]}. */
    record Stored<T>(List<Integer> frames, List<T> values) {}

    private final List<Integer> frames = new ArrayList<>();
    private final List<T> values = new ArrayList<>();

    void set(int frame, T value) {
        if (values.isEmpty() || !values.get(values.size() - 1).equals(value)) {
            frames.add(frame);
            values.add(value);
        }
    }

    Stored<T> stored() {
        return new Stored<>(List.copyOf(frames), List.copyOf(values));
    }
}
