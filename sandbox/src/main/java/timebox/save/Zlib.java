package timebox.save;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import timebox.io.BadInputException;

/** Deflates, and inflates within a bound. The format carries a checksum, so damage shows. */
public final class Zlib {
    private Zlib() {}

    public static byte[] deflate(byte[] bytes) {
        return deflate(bytes, Deflater.DEFAULT_STRATEGY);
    }

    /** Deflates small numbers with no pattern to them, where looking for repeats costs both time and space. */
    public static byte[] deflateNoise(byte[] bytes) {
        int zeros = 0;
        for (byte value : bytes) {
            zeros += value == 0 ? 1 : 0;
        }
        // Long runs of zeros are a pattern after all.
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
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(packed);
            byte[] bytes = new byte[(int) Math.min(Save.MAX_BYTES, 4L * packed.length + 64)];
            int size = 0;
            while (!inflater.finished()) {
                if (size == bytes.length) {
                    bytes = Arrays.copyOf(bytes, Math.min(Save.MAX_BYTES + 1, 2 * size));
                }
                int got = inflater.inflate(bytes, size, bytes.length - size);
                size += got;
                if (size > Save.MAX_BYTES) {
                    throw new BadInputException("it inflates to more than 64 MiB, which is the limit.");
                }
                if (got == 0 && !inflater.finished()) {
                    throw new DataFormatException("cut off");
                }
            }
            return Arrays.copyOf(bytes, size);
        } catch (DataFormatException e) {
            throw new BadInputException("its compressed data is damaged.", e);
        } finally {
            inflater.end();
        }
    }
}
