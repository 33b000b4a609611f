package timebox.export.web;

import timebox.io.BadInputException;

/** Refuses a replay that would make a page too large to open on a phone. */
final class ReplayLimits {
    private static final long MAX_POSES = 5_000_000;
    private static final int MAX_STOPS = 1000;
    private static final long MAX_SAVE_CHARACTERS = 20_000_000;
    private static final String ADVICE = " Export a part of it, or keep it as a recording.";

    private final long ticks;
    private long saveCharacters;

    ReplayLimits(long ticks) {
        this.ticks = ticks;
        if (ticks > Replay.MAX_TICKS) {
            throw new BadInputException("This run is " + ticks + " ticks long, but a web page holds at most "
                    + Replay.MAX_TICKS + " (five minutes)." + ADVICE);
        }
    }

    /**
     * Checks one frame's objects, or its inspector's rows, against the whole length, so that a crowded scene is refused
     * at its first frame.
     */
    void checkObjects(int count) {
        if (count * ticks > MAX_POSES) {
            throw new BadInputException("This run has " + count + " objects and is " + ticks
                    + " ticks long. With that many objects, a web page holds at most " + MAX_POSES / count + " ticks."
                    + ADVICE);
        }
    }

    void checkStops(int count) {
        if (count > MAX_STOPS) {
            throw new BadInputException("This run has more than " + MAX_STOPS
                    + " saves, loads, bookmarks and captions, which is the most that a web page holds." + ADVICE);
        }
    }

    void addSave(String json) {
        saveCharacters += json.length();
        if (saveCharacters > MAX_SAVE_CHARACTERS) {
            throw new BadInputException("The saves of this run take more than " + MAX_SAVE_CHARACTERS / 1_000_000
                    + " MB, which is the most that a web page holds." + ADVICE);
        }
    }
}
