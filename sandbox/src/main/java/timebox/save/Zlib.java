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
    private Zlib() {}

    public static byte[] deflate(byte[] bytes) {
        return deflate(bytes, Deflater.DEFAULT_STRATEGY);
    }

    /**
     * Compresses small numbers that rarely repeat. It skips the search for repeats, which would cost time and space.
     */
    public static byte[] deflateNoise(byte[] bytes) {
        int zeros = 0;
        for (byte value : bytes) {
            zeros += value == 0 ? 1 : 0;
        }
        // Mostly zeros means long runs, and then the search does pay.
        return deflate(bytes, zeros > bytes.length / 5 * 4 ? Deflater.DEFAULT_STRATEGY : Deflater.HUFFMAN_ONLY);
    }

    private static byte[] deflate(byte[] bytes, int strategy) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(bytes.length / 3 + 32);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        deflater.setStrategy(strategy);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, 16_384)) {
            out.write(bytes);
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
