package timebox.physics.jbox2d;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jbox2d.common.Vec2;

/**
 * A list of numbers that is written and read by the same calls: each takes the present value and returns the value to
 * keep. One method can then describe a layout for both directions, and the two cannot fall out of step.
 *
 * <p>Each number is stored as its difference in bits from a guess, and the bytes are grouped by significance, so a good
 * guess leaves long runs of zeros to deflate.
 */
final class SymmetricCodec {
    private final boolean reading;
    private int[] words;
    private int position;
    private final IntStream.Builder rowLengths = IntStream.builder();
    private int rowStart;

    private SymmetricCodec(boolean reading, int[] words) {
        this.reading = reading;
        this.words = words;
    }

    static SymmetricCodec writing(int expectedWords) {
        return new SymmetricCodec(false, new int[expectedWords + 16]);
    }

    static SymmetricCodec reading(byte[] bytes) {
        int[] words = new int[bytes.length / Integer.BYTES];
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            for (int i = 0; i < words.length; i++) {
                words[i] |= Byte.toUnsignedInt(bytes[plane * words.length + i]) << (8 * plane);
            }
        }
        return new SymmetricCodec(true, words);
    }

    boolean isReading() {
        return reading;
    }

    int whole(int value) {
        if (reading) {
            return words[position++];
        }
        if (position == words.length) {
            words = Arrays.copyOf(words, 2 * position);
        }
        words[position++] = value;
        return value;
    }

    /** Writes or reads a count of items that follow, which therefore cannot be more than the numbers that are left. */
    int count(int value) {
        return Objects.checkIndex(whole(value), reading ? words.length - position + 1 : Integer.MAX_VALUE);
    }

    boolean flag(boolean value) {
        return whole(value ? 1 : 0) != 0;
    }

    float real(float value, float guess) {
        int guessed = Float.floatToIntBits(guess);
        return Float.intBitsToFloat(whole(Float.floatToRawIntBits(value) ^ guessed) ^ guessed);
    }

    float real(float value) {
        return real(value, 0);
    }

    void vector(Vec2 value, Vec2 guess) {
        value.set(real(value.x, guess.x), real(value.y, guess.y));
    }

    void vector(Vec2 value) {
        value.set(real(value.x), real(value.y));
    }

    /** Notes where the numbers of one body or contact end. See {@code SolverState.rowLengths}. */
    void endRow() {
        rowLengths.add(position - rowStart);
        rowStart = position;
    }

    int[] rowLengths() {
        return rowLengths.build().toArray();
    }

    byte[] bytes() {
        byte[] bytes = new byte[position * Integer.BYTES];
        for (int plane = 0; plane < Integer.BYTES; plane++) {
            for (int i = 0; i < position; i++) {
                bytes[plane * position + i] = (byte) (words[i] >>> (8 * plane));
            }
        }
        return bytes;
    }
}
