package timebox.audit.search;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import timebox.inspect.trace.SourceLine;
import timebox.inspect.trace.TraceListener;

/**
 * Notes which code has read what which line had written in an earlier tick. A save between the two tests just that: a
 * checkpoint matters only to a player who touches it and then dies. Fields are told apart only by their simple names.
 */
final class DataFlow implements TraceListener {
    /** @param readers the blocks that have read what that line wrote to that field */
    private record Write(long tick, BitSet readers) {}

    private final Map<String, Map<SourceLine, BitSet>> readers = new HashMap<>();
    private final Map<String, Write> lastWrites = new HashMap<>();

    /** How many ticks have ended in this run, its start counting as one. */
    private long ticks;

    void addAll(DataFlow other) {
        other.readers.forEach((field, byLine) ->
                byLine.forEach((line, blocks) -> readersOf(field, line).or(blocks)));
    }

    void beginRun() {
        lastWrites.clear();
        ticks = 0;
    }

    void endTick() {
        ticks++;
    }

    @Override
    public void assigned(Object holder, String field, SourceLine line) {
        if (ticks > 0) { // A load runs build again, so what that writes is never lost.
            lastWrites.put(field, new Write(ticks, readersOf(field, line)));
        }
    }

    /** Notes that a block reads a field. Returns whether it has never read what the field's last writer put there. */
    boolean isNewRead(String field, int block) {
        Write write = lastWrites.get(field);
        if (write == null || write.tick() == ticks || write.readers().get(block)) {
            return false;
        }
        write.readers().set(block);
        return true;
    }

    private BitSet readersOf(String field, SourceLine line) {
        return readers.computeIfAbsent(field, unused -> new HashMap<>()).computeIfAbsent(line, unused -> new BitSet());
    }
}
