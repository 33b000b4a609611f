package timebox.timeline.track;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import timebox.save.Zlib;

/** Whole numbers in as few bytes as their size needs: seven bits a byte, with the sign in the lowest bit.
 * They may be written in blocks, each of which is then deflated in the way that suits it. */
final class Varints {
    private byte[] bytes;
    private int position;
    private final IntStream.Builder blockEnds = IntStream.builder();

    /** Starts an empty list to write to. */
    Varints(int expectedBytes) {
        bytes = new byte[expectedBytes + 16];
    }

    /** Starts reading. Reading past the end throws {@code IndexOutOfBoundsException}. */
    Varints(byte[] written) {
        bytes = written;
    }

    void write(long value) {
        makeRoom(10);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7FL) != 0) {
            bytes[position++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[position++] = (byte) rest;
    }

    void writeByte(byte value) {
        makeRoom(1);
        bytes[position++] = value;
    }

    /** Writes a length, and then bytes as a block of their own. */
    void writeBlock(byte[] block) {
        write(block.length);
        makeRoom(block.length);
        System.arraycopy(block, 0, bytes, position, block.length);
        position += block.length;
        endBlock();
    }

    void endBlock() {
        blockEnds.add(position);
    }

    byte readByte() {
        return bytes[position++];
    }

    byte[] readBlock() {
        int length = readUpTo(remaining());
        int start = Objects.checkFromIndexSize(position, length, bytes.length);
        position += length;
        return Arrays.copyOfRange(bytes, start, position);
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

    int size() {
        return position;
    }

    int remaining() {
        return bytes.length - position;
    }

    /** Returns what was written, deflated. Nothing more may be written. */
    byte[] deflated() {
        endBlock();
        return Zlib.deflateBlocks(bytes, blockEnds.build().toArray());
    }

    private void makeRoom(int more) {
        if (position + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length + more);
        }
    }
}
