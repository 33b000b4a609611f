package timebox.export;

/**
 * Something that happened at a tick, for a replay's timeline.
 *
 * @param label a few words for the reader
 * @param saveJson the text of the save that was made or loaded, or "" if it is not known
 */
public record Mark(Kind kind, long tick, String label, String saveJson) {
    public enum Kind {
        SAVE,
        LOAD,
        /** A place with a name, such as a bookmark. */
        NOTE,
        /** What a save would hold at this tick. It is not shown on the timeline, since no save was made. */
        SNAPSHOT
    }

    static Mark save(long tick, String saveJson) {
        return new Mark(Kind.SAVE, tick, "Saved", saveJson);
    }

    static Mark load(long tick, String saveJson) {
        return new Mark(Kind.LOAD, tick, "Loaded", saveJson);
    }

    static Mark note(long tick, String label) {
        return new Mark(Kind.NOTE, tick, label, "");
    }

    public static Mark snapshot(long tick, String saveJson) {
        return new Mark(Kind.SNAPSHOT, tick, "What a save would hold", saveJson);
    }
}
