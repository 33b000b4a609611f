package timebox.export.web;

/**
 * Writes one whole number for each frame, as text that deflates well. The first entry is the number. Each
 * later one is how much its speed has
 * changed, which is near 0 for a body that rests, slides or falls. Entries are parted by commas, a 0 is left empty, and
 * zeros at the end are left out. So 5, 7, 9, 11, 12 is "5,2,,,-1".
 */
final class Channel {
    private final StringBuilder text = new StringBuilder();
    private int commasOwed;
    private long value;
    private long speed;
    private boolean started;

    void add(long next) {
        long change = next - value - speed;
        speed = started ? next - value : 0;
        value = next;
        started = true;
        if (change != 0) {
            text.append(",".repeat(commasOwed)).append(change);
            commasOwed = 0;
        }
        commasOwed++;
    }

    String text() {
        return text.toString();
    }
}
