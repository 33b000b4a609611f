package timebox.timeline;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import timebox.frame.Figure;
import timebox.frame.Frame;
import timebox.frame.Picture;
import timebox.frame.Sprite;
import timebox.io.BadInputException;
import timebox.timeline.track.EventTrack;
import timebox.timeline.track.PoseTrack;

/** The frames of a packed chunk. Poses are unpacked only as far as a frame is asked for, which halves a seek's work. */
final class ChunkFrames extends AbstractList<Frame> {
    private final long firstTick;
    private final List<EventTrack.FrameEvents> story;
    private final byte[] poses;
    private final List<Figure> cast;
    private final Map<String, Sprite> sprites;
    private final List<Frame> frames = new ArrayList<>();
    private @Nullable PoseTrack track;

    ChunkFrames(
            long firstTick,
            List<EventTrack.FrameEvents> story,
            byte[] poses,
            List<Figure> cast,
            Map<String, Sprite> sprites) {
        this.firstTick = firstTick;
        this.story = story;
        this.poses = poses;
        this.cast = cast;
        this.sprites = sprites;
    }

    @Override
    public int size() {
        return story.size();
    }

    @Override
    public synchronized Frame get(int index) {
        if (Objects.checkIndex(index, size()) >= frames.size()) {
            try {
                readUpTo(index);
            } catch (IndexOutOfBoundsException e) {
                throw new BadInputException("its poses do not match its frames.", e);
            }
        }
        return frames.get(index);
    }

    private void readUpTo(int index) {
        PoseTrack reader = track;
        track = null; // If reading fails half way through a frame, the next attempt starts again.
        if (reader == null) {
            frames.clear();
            reader = PoseTrack.reading(poses);
        }
        while (frames.size() <= index) {
            PoseTrack.Poses next = reader.readFrame(cast);
            if (frames.size() == size() - 1) {
                reader.requireEnd();
            }
            EventTrack.FrameEvents events = story.get(frames.size());
            frames.add(new Frame(
                    firstTick + frames.size(),
                    new Picture(next.figures(), next.values(), events.overlay(), sprites),
                    events.inspection(),
                    events.journal()));
        }
        track = reader;
    }
}
