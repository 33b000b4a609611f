package timebox.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import timebox.io.BadInputException;

/** Compresses bytes, and inflates them within a size limit. The format has a checksum, so damage is detected. */
public final class Zlib {
    /** A smaller block does not pay for a code of its own. */
    private static final int SMALLEST_NOISE = 128;

    private interface Content {
        void writeTo(OutputStream out, Deflater deflater) throws IOException;
    }

    private Zlib() {}

    public static byte[] deflate(byte[] bytes) {
        return deflate(bytes.length, (out, deflater) -> out.write(bytes));
    }

    /**
     * Compresses blocks of numbers as one stream. A block of noise gets a code of its own, and is not searched for
     * repeats, which would cost time and space.
     *
     * @param ends where each block ends. The first may hold anything, such as text, and is always searched
     */
    public static byte[] deflateBlocks(byte[] bytes, int[] ends) {
        return deflate(ends[ends.length - 1], (out, deflater) -> {
            boolean wasNoise = false;
            int start = 0;
            for (int end : ends) {
                boolean noise = start > 0 && end - start >= SMALLEST_NOISE && isNoise(bytes, start, end);
                if (noise || wasNoise) {
                    out.flush();
                    deflater.setStrategy(noise ? Deflater.HUFFMAN_ONLY : Deflater.DEFAULT_STRATEGY);
                    out.flush(); // The next input would still get the old strategy otherwise.
                }
                out.write(bytes, start, end - start);
                wasNoise = noise;
                start = end;
            }
        });
    }

    /** Returns whether bytes are not mostly runs of one value. */
    private static boolean isNoise(byte[] bytes, int start, int end) {
        int repeats = 0;
        for (int i = start + 1; i < end; i++) {
            repeats += bytes[i] == bytes[i - 1] ? 1 : 0;
        }
        return repeats < (end - start) / 4 * 3;
    }

    private static byte[] deflate(int size, Content content) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(size / 3 + 32);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 16_384, true)) {
            content.writeTo(out, deflater);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    /** Refuses bytes that are damaged, or that inflate past {@link Save#MAX_BYTES}. */
    public static byte[] inflate(byte[] packed) {
        return inflate(packed, 0);
    }

    /** Like {@link #inflate(byte[])}, but allows a size past the limit that the caller knows the bytes to have. */
    public static byte[] inflate(byte[] packed, int knownBytes) {
        int limit = Math.max(Save.MAX_BYTES, knownBytes);
        Inflater inflater = new Inflater();
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed), inflater, 16_384)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new BadInputException("it inflates to more than 64 MiB, which is the limit.");
            }
            if (!inflater.finished()) {
                throw new ZipException("It asks for a preset dictionary."); // The stream takes that for its end.
            }
            return bytes;
        } catch (IOException e) {
            throw new BadInputException("its compressed data is damaged.", e);
        } finally {
            inflater.end();
        }
    }
}
