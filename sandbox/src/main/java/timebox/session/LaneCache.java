package timebox.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import timebox.timeline.Lanes;
import timebox.timeline.Recording;
import timebox.timeline.history.TakeLine;

/** Gives the lanes under the slider. Those of each recording are worked out once, since every repaint asks for them. */
final class LaneCache {
    static final Lanes NO_LANES = Lanes.join(List.of());

    private final Map<Recording, Lanes> byRecording = new HashMap<>();

    /** Returns the lanes of a part's whole recording, which may go on past the part's end. */
    Lanes of(TakeLine.Part part) {
        return byRecording.computeIfAbsent(part.recording(), Recording::lanes);
    }

    /** Returns the lanes of parts that follow each other. */
    Lanes joined(List<TakeLine.Part> parts) {
        return parts.size() == 1
                ? of(parts.get(0))
                : Lanes.join(
                        parts.stream().map(part -> of(part).until(part.to())).toList());
    }

    /** Forgets every other recording, so that its memory can be freed. */
    void keepOnly(List<TakeLine.Part> parts) {
        byRecording
                .keySet()
                .retainAll(parts.stream().map(TakeLine.Part::recording).collect(Collectors.toSet()));
    }
}
