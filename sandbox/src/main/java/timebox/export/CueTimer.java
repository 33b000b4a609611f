package timebox.export;

import org.jspecify.annotations.Nullable;
import timebox.paint.Cue;

/** Keeps the cue of the latest save or load until its time is up. */
final class CueTimer {
    private @Nullable Cue cue;
    private long since;

    void start(Mark mark, long position) {
        Cue started = switch (mark.kind()) {
            case SAVE -> Cue.SAVED;
            case LOAD -> Cue.LOADED;
            case NOTE, SNAPSHOT -> null;
        };
        if (started != null) {
            cue = started;
            since = position;
        }
    }

    @Nullable
    Cue at(long position) {
        return position - since < Cue.TICKS ? cue : null;
    }
}
