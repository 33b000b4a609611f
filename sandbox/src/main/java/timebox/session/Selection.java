package timebox.session;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jbox2d.dynamics.BodyType;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;

/** The selected body, and the part of the save to highlight for it. Use it on the UI thread. */
public final class Selection {
    private final Playhead playhead;
    private final Listeners listeners = new Listeners();
    private @Nullable String body;
    private List<String> pathInSave = List.of();

    Selection(Playhead playhead) {
        this.playhead = playhead;
        playhead.watch(now -> now.snapshot().shownTake(), take -> select(body));
        playhead.watch(now -> now.snapshot().scene().id(), scene -> select(null));
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Returns the id of the selected body. */
    public Optional<String> body() {
        return Optional.ofNullable(body);
    }

    /**
     * Returns the keys that lead to what the save panel should highlight, or none. An event under the playhead comes
     * first.
     */
    public List<String> highlightedPath() {
        return playhead.entry()
                .map(entry -> entry.event().savePath())
                .orElseGet(() -> pathInSave.isEmpty() && body != null ? List.of("bodies", body) : pathInSave);
    }

    /** Selects a body, or with null none. */
    public void select(@Nullable String id) {
        select(id, List.of());
    }

    /** Selects the next body that can move, or with -1 the one before. */
    public void selectNext(int direction) {
        List<String> ids = playhead.picture().figures().stream()
                .filter(figure -> figure.type() != BodyType.STATIC)
                .map(Figure::id)
                .toList();
        if (!ids.isEmpty()) {
            int from = body().map(ids::indexOf).filter(index -> index >= 0).orElse(direction > 0 ? -1 : 0);
            select(ids.get(Math.floorMod(from + direction, ids.size())));
        }
    }

    /** Selects a body, and highlights another part of the save than that body's until the take changes. */
    void select(@Nullable String id, List<String> path) {
        if (!Objects.equals(id, body) || !path.equals(pathInSave)) {
            body = id;
            pathInSave = path;
            listeners.fire();
        }
    }
}
