package timebox.inspect;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Random;

/** Reads and sets the state of a {@link Random}. It uses the serialised form, which the JDK's specification fixes. */
final class RandomState {
    private static final long MULTIPLIER = 0x5DEECE66DL; // setSeed scrambles its argument with this.

    // The form ends with whether a Gaussian value is cached, that value, the seed, and one byte that marks the end.
    private static final int SEED_FROM_END = 9;
    private static final int FLAG_FROM_END = 18;

    private RandomState() {}

    static String read(Random random) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(random);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return HexFormat.of().formatHex(bytes.toByteArray());
    }

    /** Sets a generator in place, as a final field needs. Returns false if the state has a cached Gaussian value. */
    static boolean write(Random random, String form) {
        byte[] bytes = HexFormat.of().parseHex(form);
        if (bytes[bytes.length - FLAG_FROM_END] != 0) {
            return false;
        }
        random.setSeed(ByteBuffer.wrap(bytes).getLong(bytes.length - SEED_FROM_END) ^ MULTIPLIER);
        return true;
    }

    static Random create(String form) {
        try (ObjectInputStream in =
                new ObjectInputStream(new ByteArrayInputStream(HexFormat.of().parseHex(form)))) {
            return (Random) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("A Random could not be read back", e);
        }
    }
}
