package timebox.timeline.track;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Stores rows of 32-bit numbers column by column, as the values in one column are alike and deflate well together. The
 * numbers come as four planes: the lowest byte of each, then the next byte of each, and so on.
 *
 * <p>Rows of one length are taken to be of one kind, until a length of 0 starts another table. Any numbers after the
 * last row are one column.
 */
final class Columns {
    /** Rows of one length, by the index of each one's first number. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Kind(int length, int[] starts) {}

    private Columns() {}

    static void write(byte[] planes, int[] rowLengths, Varints out) {
        int count = planes.length / Integer.BYTES;
        out.write(count);
        out.write(rowLengths.length);
        for (int length : rowLengths) {
            out.write(length);
        }
        out.endBlock();
        for (Kind kind : kinds(rowLengths, count)) {
            for (int plane = 0; plane < Integer.BYTES; plane++) {
                for (int column = 0; column < kind.length(); column++) {
                    for (int start : kind.starts()) {
                        out.writeByte(planes[plane * count + start + column]);
                    }
                    out.endBlock();
                }
            }
        }
    }

    /** Returns the planes, or throws {@code IndexOutOfBoundsException} if the bytes are not what was written. */
    static byte[] read(Varints in) {
        int count = in.readUpTo(in.remaining() / Integer.BYTES);
        int[] rowLengths = new int[in.readUpTo(in.remaining())];
        for (int row = 0; row < rowLengths.length; row++) {
            rowLengths[row] = in.readUpTo(count);
        }
        byte[] planes = new byte[count * Integer.BYTES];
        for (Kind kind : kinds(rowLengths, count)) {
            for (int plane = 0; plane < Integer.BYTES; plane++) {
                for (int column = 0; column < kind.length(); column++) {
                    for (int start : kind.starts()) {
                        planes[plane * count + start + column] = in.readByte();
                    }
                }
            }
        }
        return planes;
    }

    private static List<Kind> kinds(int[] rowLengths, int count) {
        List<Kind> kinds = new ArrayList<>();
        Map<Integer, IntStream.Builder> table = new LinkedHashMap<>();
        int start = 0;
        for (int row = 0; row <= rowLengths.length; row++) {
            int length = row < rowLengths.length ? rowLengths[row] : 0;
            if (length == 0) {
                table.forEach((each, starts) ->
                        kinds.add(new Kind(each, starts.build().toArray())));
                table.clear();
            } else {
                table.computeIfAbsent(length, unused -> IntStream.builder()).add(start);
                start = Objects.checkIndex(start + length, count + 1);
            }
        }
        kinds.add(new Kind(1, IntStream.range(start, count).toArray()));
        return kinds;
    }
}
