package timebox.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The results: a row for each comparison and size. */
final class Table {
    /** A comparison, with the most that Timebox may take as a share of its peer, or NaN if that is only reported. */
    enum Row {
        TICK("Tick while recording / stock JBox2D step", "ms", 0.4),
        TICK_DYN4J("Tick while recording / dyn4j step", "ms", Double.NaN),
        BYTES("Heap per body and frame / map per frame", "B", 1.0 / 40),
        FILE_BYTES("File per body and frame / map per frame", "B", 1.0 / 40),
        KEEPING("Keeping on disk / tick while recording", "ms", 0.05),
        SEEK_SHORT("Seek, p95, 1 minute / tick", "ms", 1),
        SEEK_LONG("Seek, p95, 10 minutes / tick", "ms", 1),
        RESUME("Resume, p95 / tick", "ms", 150),
        FIELDS_BACK("Step back with Fields open, p95 / tick", "ms", 15),
        PAINT("Paint at 1280x720 / fill and outline", "ms", 0.5),
        SEEK_RELEASE("Seek / the release", "ms", 1),
        RESUME_RELEASE("Resume / the release", "ms", 1),
        PAINT_RELEASE("Paint / the release", "ms", 1),
        SAVE_RELEASE("Save / the release", "ms", 1),
        LOAD_RELEASE("Load / the release", "ms", 1),
        LAUNCH("Launch to a moving frame / the release", "ms", 1),
        RELOAD("File saved to new picture / the release", "ms", 1),
        AUDIT("Audit of the starter / the release", "ms", 2),
        SAVE_TIME("Save / the same at 500", "ms", 12),
        SAVE_MEMORY("Save, allocated / the same at 500", "MB", 12),
        LOAD_TIME("Load / the same at 500", "ms", 12),
        LOAD_MEMORY("Load, allocated / the same at 500", "MB", 12),
        GROWTH_TIME("Record, save and load / a tenth as many", "ms", 12),
        GROWTH_HEAP("Heap of all that / a tenth as many", "MB", 12),
        GROWTH_FILE("Its recording's file / a tenth as many", "kB", 12);

        private final String what;
        private final String unit;
        private final double target;

        Row(String what, String unit, double target) {
            this.what = what;
            this.unit = unit;
            this.target = target;
        }

        boolean hasTargetAt(int bodies) {
            return !Double.isNaN(target) && (bodies == 0 || bodies == (compareTo(SAVE_TIME) < 0 ? 1000 : 5000));
        }
    }

    private record Result(Row row, String workload, int bodies, double timebox, double peer) {}

    private final List<Result> results = new ArrayList<>();

    void add(Row row, int bodies, double timebox, double peer) {
        add(row, "pile", bodies, timebox, peer);
    }

    /** @param bodies 0 for a row that has no one size */
    void add(Row row, String workload, int bodies, double timebox, double peer) {
        results.add(new Result(row, workload, bodies, timebox, peer));
    }

    /** Prints the table in Markdown, as performance.md has it. */
    void print() {
        System.out.println();
        System.out.println("| Timebox / peer | Workload | Bodies | Timebox | Peer | Ratio | Target |");
        System.out.println("|---|---|--:|--:|--:|--:|---|");
        results.sort(Comparator.comparing(Result::row).thenComparing(Result::bodies));
        for (Result result : results) {
            Row row = result.row();
            double ratio = result.timebox() / result.peer();
            System.out.println(String.join(
                    " | ",
                    "| " + row.what,
                    result.workload(),
                    result.bodies() == 0 ? "" : Integer.toString(result.bodies()),
                    rounded(result.timebox()) + " " + row.unit,
                    rounded(result.peer()) + " " + row.unit,
                    shareOf(row, ratio),
                    row.hasTargetAt(result.bodies())
                            ? shareOf(row, row.target) + (ratio <= row.target ? ": met |" : ": **missed** |")
                            : "|"));
        }
    }

    private static String shareOf(Row row, double ratio) {
        return row.unit.equals("B") ? "1/" + rounded(1 / ratio) : rounded(ratio);
    }

    private static String rounded(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
