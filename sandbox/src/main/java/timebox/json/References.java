package timebox.json;

import java.util.Optional;

/** The objects that typed data saves as ids, such as entities. */
public interface References {
    /** Returns whether objects of this class are saved as ids. */
    boolean covers(Class<?> type);

    /** Returns an object's id, unless it has been removed. */
    Optional<String> idOf(Object reference);

    Optional<?> find(String id, Class<?> type);
}
