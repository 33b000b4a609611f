package timebox.export;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Chooses the colours of one GIF frame. It repeatedly adds the colour with the largest error: its distance from the
 * nearest colour so far, weighted by how many pixels have it. So flat areas keep their exact colour and do not flicker,
 * and the rest of the table goes to smooth edges.
 */
final class GifPalette {
    /** The entry for a pixel that stays as it was in the frame before. */
    static final int UNCHANGED = 0;

    private static final int SIZE = 256;

    /**
     * A colour gets no entry if its pixel count times its squared error is below this. Fewer entries compress better.
     */
    private static final long NEGLIGIBLE = 600;

    private final int[] table = new int[SIZE];
    private final int[] colors;
    private final byte[] entries;

    /** Takes the frame's opaque pixels, and sorts them in place. */
    GifPalette(int[] pixels) {
        Arrays.sort(pixels);
        int[] counts = new int[pixels.length];
        int distinct = 0;
        for (int pixel : pixels) {
            if (distinct == 0 || pixel != pixels[distinct - 1]) {
                pixels[distinct++] = pixel;
            }
            counts[distinct - 1]++;
        }
        colors = Arrays.copyOf(pixels, distinct);
        entries = new byte[distinct];
        choose(counts);
    }

    /** Returns the entry for one of the pixels that were given. */
    byte entryOf(int pixel) {
        return entries[Arrays.binarySearch(colors, pixel)];
    }

    IndexColorModel model() {
        return new IndexColorModel(8, SIZE, table, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    private void choose(int[] counts) {
        int[] errors = new int[colors.length];
        Arrays.fill(errors, Integer.MAX_VALUE);
        int worst = IntStream.range(0, colors.length)
                .reduce((a, b) -> counts[b] > counts[a] ? b : a)
                .orElse(-1);
        for (int entry = 1; entry < SIZE && worst >= 0; entry++) {
            table[entry] = colors[worst];
            worst = -1;
            long worstCost = NEGLIGIBLE;
            for (int i = 0; i < colors.length; i++) {
                int error = squaredDistance(colors[i], table[entry]);
                if (error < errors[i]) {
                    errors[i] = error;
                    entries[i] = (byte) entry;
                }
                if ((long) errors[i] * counts[i] > worstCost) {
                    worstCost = (long) errors[i] * counts[i];
                    worst = i;
                }
            }
        }
    }

    private static int squaredDistance(int a, int b) {
        int red = (a >> 16 & 0xff) - (b >> 16 & 0xff);
        int green = (a >> 8 & 0xff) - (b >> 8 & 0xff);
        int blue = (a & 0xff) - (b & 0xff);
        return red * red + green * green + blue * blue;
    }
}
