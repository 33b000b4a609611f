package timebox.session;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import timebox.api.Pitfall;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.io.BadInputException;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeCode;

/**
 * The scene that the session has open. A load or a reset keeps this object, and new code replaces it.
 *
 * @param entry null, as is the info, for a recording whose scene is not installed
 * @param absence why such a recording cannot be resumed, or ""
 */
public record OpenScene(
        String id,
        String title,
        @Nullable SceneEntry entry,
        @Nullable SceneInfo info,
        String absence) {
    static final OpenScene NONE = new OpenScene("", "", null, null, "No scene is open.");

    static OpenScene of(SceneEntry entry, SceneInfo info) {
        return new OpenScene(entry.id(), entry.title(), entry, info, "");
    }

    static OpenScene of(Source.Recorded recorded) {
        try {
            SceneEntry entry = recorded.requireEntry();
            return of(entry, SceneInfo.of(SceneFailure.guard("The scene could not be made", entry::create)));
        } catch (BadInputException | SceneFailure absent) {
            Recording recording = recorded.recording();
            return new OpenScene(
                    recording.take().origin().scene(),
                    recording.about().title(),
                    null,
                    null,
                    String.valueOf(absent.getMessage()));
        }
    }

    /** Returns the entry, or refuses with the reason why there is none. */
    SceneEntry requireEntry() {
        if (entry == null) {
            throw new BadInputException(absence);
        }
        return entry;
    }

    public Optional<Pitfall> pitfall() {
        return Optional.ofNullable(info).flatMap(SceneInfo::pitfall);
    }

    /** Returns its code, or if it is not installed what stands in for that. */
    TakeCode code() {
        return entry == null ? new TakeCode.Missing(absence) : entry;
    }
}
