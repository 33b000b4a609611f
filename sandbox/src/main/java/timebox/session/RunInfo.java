package timebox.session;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import timebox.save.SaveDocument;

/**
 * What the current take is a run of.
 *
 * @param options the value of every option, defaults included
 * @param lastLoad the save that the run was loaded from, if the user or a demo loaded it
 */
public record RunInfo(
        OpenScene scene,
        Map<String, String> options,
        long seed,
        @Nullable SaveDocument lastLoad) {
    static final RunInfo NONE = new RunInfo(OpenScene.NONE, Map.of(), 1, null);
}
