package timebox.api.internal;

import org.jspecify.annotations.Nullable;

/** Turns a scene's typed data into text and back, with its entities and pickups as ids. */
public interface TypedData {
    <T> String write(@Nullable T value, Class<T> type);

    <T> @Nullable T read(String text, Class<T> type);
}
