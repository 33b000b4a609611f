package timebox.timeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import timebox.frame.Frame;
import timebox.frame.Sprite;

/**
 * The frames of the chunks that were last scrubbed. All recordings share this, so that looking at fifty takes needs no
 * more memory than looking at two.
 */
final class UnpackedChunks {
    /** Enough for two takes side by side, each with a trail that reaches into the chunk before. */
    private static final int MOST = 6;

    private record Unpacked(Map<String, Sprite> sprites, List<Frame> frames) {}

    private static final Map<Chunk, Unpacked> LATEST = new LinkedHashMap<>(2 * MOST, 0.75f, true);

    private UnpackedChunks() {}

    static List<Frame> of(Chunk chunk, Map<String, Sprite> sprites) {
        synchronized (LATEST) {
            Unpacked known = LATEST.get(chunk);
            if (known != null && known.sprites().equals(sprites)) {
                return known.frames();
            }
        }
        List<Frame> frames = chunk.frames(sprites); // Outside the lock, so that an export cannot hold up the window.
        synchronized (LATEST) {
            LATEST.put(chunk, new Unpacked(sprites, frames));
            if (LATEST.size() > MOST) {
                LATEST.remove(LATEST.keySet().iterator().next());
            }
        }
        return frames;
    }
}
