package timebox.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.frame.Frame;
import timebox.frame.Inspection;
import timebox.io.Names;

/**
 * What the timeline draws under its slider.
 *
 * @param machines each machine's states over time, by its name
 * @param requests the times that pickups were waited for, by their save ids; a span's label is the holder
 * @param countdowns the times that each ran, by its name; a span's label is the frame at which it was due
 * @param events the frames, in order, whose journals hold more than bookkeeping
 */
public record Lanes(
        Map<String, List<Span>> machines,
        Map<String, List<Span>> requests,
        List<Mark> effects,
        List<Long> events,
        List<Span> levels,
        Map<String, List<Span>> countdowns) {
    /** From one frame to another, both included. */
    public record Span(String label, long from, long to) {}

    public record Mark(String name, long tick) {}

    /** Returns the requests for a pickup as spans that do not overlap, each labelled with all who wait during it. */
    public List<Span> waitsFor(String pickup) {
        NavigableMap<Long, List<String>> holdersFrom = new TreeMap<>();
        List<Span> spans = requests.getOrDefault(pickup, List.of());
        for (Span span : spans) {
            holdersFrom.putIfAbsent(span.from(), new ArrayList<>());
            holdersFrom.putIfAbsent(span.to() + 1, new ArrayList<>());
        }
        spans.forEach(span ->
                holdersFrom.subMap(span.from(), span.to() + 1).values().forEach(holders -> holders.add(span.label())));
        return holdersFrom.entrySet().stream()
                .filter(stretch -> !stretch.getValue().isEmpty())
                .map(stretch -> new Span(
                        Names.list(stretch.getValue()),
                        stretch.getKey(),
                        Objects.requireNonNull(holdersFrom.higherKey(stretch.getKey())) - 1))
                .toList();
    }

    /** Returns these lanes up to a tick, which is included. */
    public Lanes until(long last) {
        return new Lanes(
                until(machines, last),
                until(requests, last),
                effects.stream().filter(mark -> mark.tick() <= last).toList(),
                events.stream().filter(tick -> tick <= last).toList(),
                until(levels, last),
                until(countdowns, last));
    }

    private static Map<String, List<Span>> until(Map<String, List<Span>> lanes, long last) {
        Map<String, List<Span>> cut = new LinkedHashMap<>();
        lanes.forEach((name, spans) -> cut.put(name, until(spans, last)));
        return cut;
    }

    private static List<Span> until(List<Span> spans, long last) {
        return spans.stream()
                .filter(span -> span.from() <= last)
                .map(span -> new Span(span.label(), span.from(), Math.min(span.to(), last)))
                .toList();
    }

    static Lanes of(List<Frame> frames) {
        Builder lanes = new Builder();
        for (Frame frame : frames) {
            long tick = frame.tick();
            for (Inspection.Machine machine : frame.inspection().machines()) {
                lanes.machines.add(machine.name(), machine.current(), tick, tick);
            }
            if (!frame.inspection().levels().isEmpty()) {
                lanes.levels.add("", frame.inspection().level(), tick, tick);
            }
            for (Inspection.Countdown countdown : frame.inspection().countdowns()) {
                if (countdown.isRunning()) {
                    lanes.countdowns.add(countdown.name(), Long.toString(countdown.due()), tick, tick);
                }
            }
            for (Inspection.Request request : frame.inspection().requests()) {
                lanes.requests.add(request.pickup(), request.holder(), tick, tick);
            }
            for (Entry entry : frame.journal()) {
                if (entry.event() instanceof Event.EffectFired effect) {
                    lanes.effects.add(new Mark(effect.name(), tick));
                } else if (entry.event() instanceof Event.RequestQueued request) { // It may be over within the tick.
                    lanes.requests.add(request.pickup(), request.holder(), tick, tick);
                }
            }
            if (frame.journal().stream().anyMatch(entry -> !entry.event().isBookkeeping())) {
                lanes.events.add(tick);
            }
        }
        return lanes.build();
    }

    /** Joins the lanes of stretches that follow each other. */
    public static Lanes join(List<Lanes> parts) {
        Builder lanes = new Builder();
        for (Lanes part : parts) {
            lanes.machines.addAll(part.machines);
            lanes.requests.addAll(part.requests);
            lanes.effects.addAll(part.effects);
            lanes.events.addAll(part.events);
            lanes.levels.addAll(Map.of("", part.levels));
            lanes.countdowns.addAll(part.countdowns);
        }
        return lanes.build();
    }

    /** Returns about what these take in memory. */
    long bytes() {
        long spans = levels.size()
                + Stream.of(machines, requests, countdowns)
                        .flatMap(lane -> lane.values().stream())
                        .mapToLong(List::size)
                        .sum();
        return 100L * (machines.size() + requests.size() + countdowns.size())
                + 36 * spans
                + 28L * (effects.size() + events.size());
    }

    private static final class Builder {
        final SpansByName machines = new SpansByName();
        final SpansByName requests = new SpansByName();
        final SpansByName levels = new SpansByName();
        final SpansByName countdowns = new SpansByName();
        final List<Mark> effects = new ArrayList<>();
        final List<Long> events = new ArrayList<>();

        Lanes build() {
            return new Lanes(
                    machines.build(),
                    requests.build(),
                    List.copyOf(effects),
                    List.copyOf(events),
                    levels.build().getOrDefault("", List.of()),
                    countdowns.build());
        }
    }

    /** Collects spans in order of time, and joins those that touch and have the same name and label. */
    private static final class SpansByName {
        private record Key(String name, String label) {}

        private static final class Growing {
            final Key key;
            final long from;
            long to;

            Growing(Key key, long from) {
                this.key = key;
                this.from = from;
            }
        }

        private final List<Growing> all = new ArrayList<>();
        private final Map<Key, Growing> latest = new HashMap<>();

        void add(String name, String label, long from, long to) {
            Key key = new Key(name, label);
            Growing span = latest.get(key);
            if (span == null || span.to + 1 < from) {
                span = new Growing(key, from);
                latest.put(key, span);
                all.add(span);
            }
            span.to = to;
        }

        void addAll(Map<String, List<Span>> lanes) {
            lanes.forEach((name, spans) -> spans.forEach(span -> add(name, span.label(), span.from(), span.to())));
        }

        Map<String, List<Span>> build() {
            Map<String, List<Span>> lanes = new LinkedHashMap<>();
            all.forEach(span -> lanes.computeIfAbsent(span.key.name(), unused -> new ArrayList<>(1))
                    .add(new Span(span.key.label(), span.from, span.to)));
            return lanes.isEmpty() ? Map.of() : lanes;
        }
    }
}
