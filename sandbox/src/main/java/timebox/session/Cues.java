package timebox.session;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import timebox.paint.Cue;
import timebox.session.async.Alarm;
import timebox.session.async.Clock;
import timebox.timeline.history.TakeLine;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeTree;

/**
 * Says when to show the sign of a save or a load: for a moment after it happens, and again whenever the playhead is
 * just past one in a recording. Use it on the UI thread.
 */
public final class Cues {
    private static final Duration SHOWN_FOR = Duration.ofMillis(Cue.TICKS * 1000L / 60);

    /** The last save or load. The count tells it from an earlier one of the same kind. */
    public record Last(int count, @Nullable Cue cue) {
        static final Last NONE = new Last(0, null);

        Last then(Cue next) {
            return new Last(count + 1, next);
        }
    }

    private final Playhead playhead;
    private final Listeners listeners = new Listeners();
    private final Alarm expiry;
    private @Nullable Cue recent;

    Cues(Clock clock, Playhead playhead) {
        this.playhead = playhead;
        expiry = new Alarm(clock, this::expire);
        playhead.watch(now -> now.snapshot().lastCue(), last -> {
            recent = last.cue();
            if (recent != null) {
                expiry.set(SHOWN_FOR);
            }
        });
    }

    /** Calls back when a cue's time is up. Every other change comes with a change of the playhead. */
    public void onExpiry(Runnable listener) {
        listeners.add(listener);
    }

    public Optional<Cue> showing() {
        if (recent != null || !playhead.snapshot().isScrubbing()) {
            return Optional.ofNullable(recent);
        }
        TakeTree tree = playhead.snapshot().takes();
        NavigableMap<Long, Cue> passed = new TreeMap<>();
        for (TakeLine.Part part : playhead.line().map(TakeLine::parts).orElse(List.of())) {
            TakeNode take = tree.get(part.take());
            tree.savesIn(take.id()).stream()
                    .filter(tick -> tick <= part.to())
                    .forEach(tick -> passed.putIfAbsent(tick, Cue.SAVED));
            if (take.load() != null) {
                passed.put(take.take().origin().tick(), Cue.LOADED);
            }
        }
        return Optional.ofNullable(passed.floorEntry(playhead.tick()))
                .filter(last -> playhead.tick() - last.getKey() < Cue.TICKS)
                .map(Map.Entry::getValue);
    }

    void close() {
        expiry.cancel();
    }

    private void expire() {
        recent = null;
        listeners.fire();
    }
}
