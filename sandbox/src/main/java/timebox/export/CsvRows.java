package timebox.export;

/** What a CSV file lists at each tick. */
public enum CsvRows {
    /** The tracks and the watched values. */
    ALL,
    /** The pose of every object. */
    TRACKS,
    /** The scene's watched values. */
    WATCHES
}
