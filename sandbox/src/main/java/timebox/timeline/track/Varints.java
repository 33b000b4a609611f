package timebox.timeline.track;

import java.util.Arrays;
import java.util.Objects;

/** Whole numbers in as few bytes as their size needs: seven bits a byte, with the sign in the lowest bit. */
final class Varints {
    private byte[] bytes;
    private int position;

    /** Starts an empty list to write to. */
    Varints(int expectedBytes) {
        bytes = new byte[expectedBytes + 16];
    }

    /** Starts reading. Reading past the end throws {@code IndexOutOfBoundsException}. */
    Varints(byte[] written) {
        bytes = written;
    }

    void write(long value) {
        if (position + 10 > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        }
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            bytes[position++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[position++] = (byte) rest;
    }

    long read() {
        byte next = bytes[position++];
        long value = next & 0x7F;
        for (int shift = 7; next < 0; shift += 7) {
            next = bytes[position++];
            value |= (long) (next & 0x7F) << shift;
        }
        return (value >>> 1) ^ -(value & 1);
    }

    /** Reads a number that must be from 0 to the most given. */
    int readUpTo(int most) {
        return (int) Objects.checkIndex(read(), most + 1L);
    }

    boolean isAtEnd() {
        return position == bytes.length;
    }

    byte[] written() {
        return Arrays.copyOf(bytes, position);
    }
}
