package timebox.physics.state;

import org.jspecify.annotations.Nullable;

/** A running 64-bit hash of exact bits, the same in every process and on every JDK. It is not cryptographic. */
public final class Digest {
    private long state = 0x243F6A8885A308D3L;

    public void add(long value) {
        long mixed = (state ^ value) * 0xD6E8FEB86659FD93L;
        state = mixed ^ (mixed >>> 32);
    }

    public void add(boolean value) {
        add(value ? 1L : 0L);
    }

    public void addBits(float value) {
        add(Float.floatToIntBits(value));
    }

    public void addBits(float first, float second) {
        add((long) Float.floatToIntBits(first) << 32 | Integer.toUnsignedLong(Float.floatToIntBits(second)));
    }

    public void add(@Nullable Point point) {
        add(point != null);
        if (point != null) {
            addBits(point.x(), point.y());
        }
    }

    public void add(String text) {
        add(text.length());
        for (int i = 0; i < text.length(); i++) {
            add(text.charAt(i));
        }
    }

    public long value() {
        return state;
    }
}
