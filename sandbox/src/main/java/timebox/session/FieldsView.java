package timebox.session;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.inspect.FieldTable;
import timebox.inspect.history.FieldFrame;

/**
 * The scene's fields at the moment under the playhead.
 *
 * @param table the fields at the frame, or right after the event under the playhead if that is a step of a load
 * @param earlier the fields a frame or a step before
 * @param ghost the second take's fields at the same frame
 * @param load what the save held, if this is the frame of a load
 * @param frame all that the replay found at the frame
 */
public record FieldsView(
        FieldTable table,
        FieldTable earlier,
        @Nullable FieldTable ghost,
        @Nullable AtLoad load,
        FieldFrame frame) {
    /**
     * The save that a load read.
     *
     * @param before the fields when it was made, unless it was edited or came from elsewhere
     * @param inSave see {@link SavedFields.Found#inSave}
     */
    public record AtLoad(@Nullable FieldTable before, Map<String, String> inSave) {}
}
