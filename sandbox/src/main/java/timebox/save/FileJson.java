package timebox.save;

import timebox.json.JsonMapper;
import timebox.physics.state.Point;

/** How Timebox's own records become JSON, in saves, in recordings and in the output of {@code --json}. */
public final class FileJson {
    /** Writes a point as {@code [x, y]}, and leaves out a component that is null. */
    public static final JsonMapper MAPPER = JsonMapper.forFiles(Point.class);

    private FileJson() {}
}
