package timebox.session;

import java.util.Map;
import java.util.Optional;
import timebox.catalog.SceneEntry;

/** What an audit or a lab was run on: one version of a scene's code, with its options and seed. */
public record Setup(SceneEntry entry, Map<String, String> options, long seed) {

    /** Returns what the window has open, unless that is nothing or a recording whose scene is not here. */
    static Optional<Setup> of(Snapshot now) {
        return Optional.ofNullable(now.scene().entry())
                .map(entry -> new Setup(entry, now.run().options(), now.run().seed()));
    }

    /** Returns whether the window still shows this scene, perhaps with other code or options. */
    public boolean isSameScene(Snapshot now) {
        return entry.id().equals(now.scene().id());
    }

    /** Returns what has changed since, as the start of a sentence, or "" if nothing has. */
    String changeIn(Snapshot now) {
        Setup present = of(now).orElse(null);
        if (present == null || !present.entry.equals(entry)) {
            return "The code has changed";
        }
        if (!present.options.equals(options)) {
            return "The options have changed";
        }
        return present.seed == seed ? "" : "The seed has changed";
    }
}
