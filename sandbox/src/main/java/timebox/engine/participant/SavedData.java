package timebox.engine.participant;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the participants would save at one tick.
 *
 * @param byId the data by save id, of those whose save code did not throw
 * @param failure the last one that threw, if any did
 */
public record SavedData(Map<String, String> byId, @Nullable Failure failure) {
    public static final SavedData NONE = new SavedData(Map.of(), null);

    public record Failure(String saveId, Throwable thrown) {}
}
