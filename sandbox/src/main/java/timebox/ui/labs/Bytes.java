package timebox.ui.labs;

import java.util.List;

/** Words a size to three digits, since the labs compare sizes that are far apart. */
final class Bytes {
    private static final List<String> UNITS = List.of("B", "kB", "MB", "GB");

    private Bytes() {}

    static String text(long count) {
        double value = (double) count;
        int unit = 0;
        while (value >= 999.5 && unit < UNITS.size() - 1) {
            value /= 1000;
            unit++;
        }
        return Plot.number(value) + " " + UNITS.get(unit);
    }
}
