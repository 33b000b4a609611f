package timebox.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import timebox.io.AtomicFiles;
import timebox.io.BadInputException;
import timebox.io.CsvEscaping;

/**
 * Writes frames to files, on any thread. If the work fails, or the clip's progress cancels it by throwing, no file is
 * made and an earlier one stays as it was.
 */
public final class Exports {
    /** The fewest ticks from one frame of a GIF to the next, as the format cannot show 60 a second. */
    public static final int GIF_STEP = 2;

    private interface Sink {
        void accept(ClipFrame frame) throws IOException;
    }

    private Exports() {}

    /** Writes the last frame of a clip. */
    public static void png(Clip clip, ImageSettings settings, Path file) {
        AtomicReference<ClipFrame> last = new AtomicReference<>();
        clip.frames().play(1, last::set);
        BufferedImage image = new FrameRenderer(settings, clip.ghostLabel()).render(Objects.requireNonNull(last.get()));
        AtomicFiles.write(file, out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        });
    }

    /**
     * Writes a GIF that plays in real time, with one frame for each {@code every} ticks. If it shows captions, it waits
     * at each pause for as long as the caption takes to read.
     */
    public static void gif(Clip clip, int every, ImageSettings settings, Path file) {
        requireStep(every, GIF_STEP, "a GIF");
        AtomicFiles.write(file, out -> {
            FrameRenderer renderer = new FrameRenderer(settings, clip.ghostLabel());
            try (GifWriter gif = new GifWriter(out)) {
                play(
                        clip,
                        every,
                        shot -> gif.add(
                                renderer.render(shot),
                                shot.pause() && settings.annotations().caption()
                                        ? secondsToRead(shot.caption())
                                        : every / 60.0));
            }
        });
    }

    /**
     * Writes a table, with one set of rows for each {@code every} ticks.
     *
     * @param byteOrderMark whether to begin with one, which Excel needs to read accents
     */
    public static void csv(Clip clip, int every, CsvRows rows, boolean byteOrderMark, Path file) {
        requireStep(every, 1, "a table");
        AtomicFiles.write(file, out -> {
            if (byteOrderMark) {
                out.write(CsvEscaping.BYTE_ORDER_MARK.getBytes(StandardCharsets.UTF_8));
            }
            CsvTable table = new CsvTable(out, rows);
            play(clip, every, shot -> table.add(shot.frame()));
            table.finish();
        });
    }

    private static double secondsToRead(String caption) {
        return Math.min(10, 1.5 + caption.length() / 20.0);
    }

    private static void play(Clip clip, int every, Sink sink) throws IOException {
        try {
            clip.frames().play(every, frame -> {
                try {
                    sink.accept(frame);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static void requireStep(int every, int least, String what) {
        if (every < least) {
            throw new BadInputException("The ticks from one frame of " + what + " to the next must be " + least
                    + " or more, not " + every + ".");
        }
    }
}
