package timebox.timeline;

import java.util.ArrayList;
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
import timebox.io.Names;

/**
 * What the timeline draws under its slider.
 *
 * @param machines each machine's states over time, by its name
 * @param requests the times that pickups were waited for, by their save ids; a span's label is the holder
 * @param events the frames, in order, whose journals hold more than bookkeeping
 */
public record Lanes(
        Map<String, List<Span>> machines, Map<String, List<Span>> requests, List<Mark> effects, List<Long> events) {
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

    static Lanes of(List<Frame> frames) {
        Builder lanes = new Builder();
        for (Frame frame : frames) {
            long tick = frame.tick();
            frame.inspection()
                    .machines()
                    .forEach(machine ->
                            Builder.add(lanes.machines, machine.name(), new Span(machine.current(), tick, tick)));
            frame.inspection()
                    .requests()
                    .forEach(request ->
                            Builder.add(lanes.requests, request.pickup(), new Span(request.holder(), tick, tick)));
            for (Entry entry : frame.journal()) {
                if (entry.event() instanceof Event.EffectFired effect) {
                    lanes.effects.add(new Mark(effect.name(), tick));
                } else if (entry.event() instanceof Event.RequestQueued request) { // It may be over within the tick.
                    Builder.add(lanes.requests, request.pickup(), new Span(request.holder(), tick, tick));
                }
            }
            if (frame.journal().stream().anyMatch(entry -> !entry.event().isBookkeeping())) {
                lanes.events.add(tick);
            }
        }
        return lanes.build();
    }

    /** Joins the lanes of stretches that follow each other. */
    static Lanes join(List<Lanes> parts) {
        Builder lanes = new Builder();
        for (Lanes part : parts) {
            part.machines.forEach((name, spans) -> spans.forEach(span -> Builder.add(lanes.machines, name, span)));
            part.requests.forEach((name, spans) -> spans.forEach(span -> Builder.add(lanes.requests, name, span)));
            lanes.effects.addAll(part.effects);
            lanes.events.addAll(part.events);
        }
        return lanes.build();
    }

    /** Returns about what these take in memory. */
    long bytes() {
        long spans = Stream.concat(machines.values().stream(), requests.values().stream())
                .mapToLong(List::size)
                .sum();
        return 100L * (machines.size() + requests.size()) + 36 * spans + 28L * (effects.size() + events.size());
    }

    private static final class Builder {
        /** How far back in a lane to look for a span to lengthen; several holders may wait for one pickup at once. */
        private static final int OVERLAPPING = 16;

        final Map<String, List<Span>> machines = new LinkedHashMap<>();
        final Map<String, List<Span>> requests = new LinkedHashMap<>();
        final List<Mark> effects = new ArrayList<>();
        final List<Long> events = new ArrayList<>();

        static void add(Map<String, List<Span>> lanes, String name, Span span) {
            List<Span> lane = lanes.computeIfAbsent(name, unused -> new ArrayList<>(1));
            for (int i = lane.size() - 1; i >= Math.max(0, lane.size() - OVERLAPPING); i--) {
                Span earlier = lane.get(i);
                if (earlier.label().equals(span.label()) && earlier.to() + 1 >= span.from()) {
                    lane.set(i, new Span(span.label(), earlier.from(), span.to()));
                    return;
                }
            }
            lane.add(span);
        }

        Lanes build() {
            return new Lanes(
                    machines.isEmpty() ? Map.of() : machines,
                    requests.isEmpty() ? Map.of() : requests,
                    List.copyOf(effects),
                    List.copyOf(events));
        }
    }
}
