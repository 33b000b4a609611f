package timebox.ui.session;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.catalog.SceneEntry;
import timebox.engine.Origin;
import timebox.engine.SceneFailure;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;
import timebox.timeline.Lineage;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.TimePlayer;

/** Remembers how the session's run came about, across its saves and loads, so as to give all that to other code. */
public final class Replays {
    private static final int GHOST_RUNS_ON = 600; // ticks
    private static final int SAVES_REMEMBERED = 8;

    private final Session session;
    private final Consumer<Message> messages;

    /** How each of the last few saves came about, by its text. */
    private final Map<String, Lineage> lineages = new LinkedHashMap<>();

    private Lineage beforeOrigin = Lineage.NONE;

    Replays(Session session, Consumer<Message> messages) {
        this.session = session;
        this.messages = messages;
    }

    /** Plays it all again with some options changed, or a demo from its start if that is what was played. */
    public void withOptions(Map<String, String> changes, Progress progress) {
        session.demo()
                .ifPresentOrElse(
                        demo -> session.playDemo(demo, changes),
                        () -> replay(session.scene().requireEntry(), changes, progress));
    }

    /** Plays it all again with a scene's new code. If the run does not fit that code, changes nothing and returns why. */
    public Optional<String> withCode(SceneEntry entry, Progress progress) {
        try {
            if (replay(entry, Map.of(), progress)) {
                messages.accept(Message.info("The new code has replayed your inputs. The outline is the old run."));
            }
            return Optional.empty();
        } catch (BadInputException misfit) {
            return Optional.of(String.valueOf(misfit.getMessage()));
        }
    }

    void saved(SaveDocument document) {
        lineages.put(
                document.text(),
                beforeOrigin.then(session.player().take(), document.save().tick()));
        if (lineages.size() > SAVES_REMEMBERED) {
            lineages.remove(lineages.keySet().iterator().next());
        }
    }

    void loaded(SaveDocument document) {
        beforeOrigin = lineages.getOrDefault(document.text(), Lineage.NONE);
    }

    /** Notes that an origin's save, if it has one, was made in this take. Other code then makes its own save there. */
    void savedIn(Take original, Origin origin) {
        if (origin.save() != null) {
            beforeOrigin = Lineage.NONE.then(original, origin.tick());
        }
    }

    /** The run's origin is now all that is known of its past. */
    void forgetThePast() {
        beforeOrigin = Lineage.NONE;
    }

    /** The new recording takes the old one's place, with its bookmarks. Returns whether the scene lasted to the end. */
    private boolean replay(SceneEntry entry, Map<String, String> changes, Progress progress) {
        TimePlayer old = session.player();
        Lineage lineage = beforeOrigin.then(old.take(), old.take().lastTick());
        // The earlier takes may be from before the last change of options.
        Map<String, String> options = new HashMap<>(old.take().origin().options());
        options.putAll(changes);
        TimePlayer replayed = lineage.replay(entry::create, options, 0, progress);
        Kept kept = session.recordings().upToDate();
        Recording before = kept.recording();
        Recording ghost = before != null && kept.unsaved() ? before : ghostOf(lineage, old, progress);
        boolean whole = replayed.failure().isEmpty();
        replayed.setBookmarks(before == null ? List.of() : before.about().bookmarks());
        session.recordings()
                .keep(kept.withGhost(ghost, kept.unsaved() && !whole, old.scenes())
                        .with(null, kept.unsaved()));
        session.endNarration();
        session.swapIn(entry, replayed);
        if (old.mode() == TimePlayer.Mode.REPRODUCE || !whole) {
            session.recordings().stop(false);
        }
        replayed.failure().ifPresent(failure -> messages.accept(Message.error(failure)));
        return whole;
    }

    /** The old code plays on a little, so that the ghost does not vanish as soon as the new run goes on. */
    private @Nullable Recording ghostOf(Lineage lineage, TimePlayer old, Progress progress) {
        try {
            return session.replaying(
                    () -> lineage.replay(old.scenes(), old.take().origin().options(), GHOST_RUNS_ON, progress)
                            .stop());
        } catch (BadInputException | SceneFailure oldCodeIsBroken) {
            return null;
        }
    }
}
