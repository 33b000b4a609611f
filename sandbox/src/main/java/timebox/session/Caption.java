package timebox.session;

import java.util.Optional;

/** One sentence about what is shown: a step of a load, a demo's caption, or the event under the playhead. */
public record Caption(String heading, String text) {
    public static Optional<Caption> of(Playhead playhead) {
        Snapshot now = playhead.snapshot();
        Walk walk = now.walk().orElse(null);
        SessionState.Narration demo = now.narration().orElse(null);
        String text = playhead.entry().map(entry -> entry.event().caption()).orElse(demo == null ? "" : demo.caption());
        if (text.isEmpty()) {
            return Optional.empty();
        } else if (walk != null) {
            return Optional.of(new Caption(
                    (walk.isOfLevels() ? "The change of level" : "The load") + ", step "
                            + (playhead.walk().step() + 1) + " of "
                            + walk.steps().size(),
                    text));
        }
        return Optional.of(
                new Caption(demo != null ? "Demo: " + demo.title() : "Event at frame " + playhead.tick(), text));
    }
}
