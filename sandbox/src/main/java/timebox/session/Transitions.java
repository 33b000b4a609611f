package timebox.session;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import timebox.frame.Inspection;
import timebox.frame.Transition;
import timebox.timeline.Recording;

/** The transitions that the open scene's machines have been seen to make, in any take. Use it on the UI thread. */
public final class Transitions {
    private final Playhead playhead;
    private final BackgroundTasks tasks;
    private final Map<String, Set<Transition>> byMachine = new HashMap<>();

    Transitions(Playhead playhead, BackgroundTasks tasks) {
        this.playhead = playhead;
        this.tasks = tasks;
        playhead.watch(now -> now.snapshot().scene().id(), id -> byMachine.clear());
        playhead.watch(now -> now.snapshot().live().transitions(), this::add);
        playhead.watch(now -> now.snapshot().shownTake(), take -> readRecordings());
    }

    public Set<Transition> of(String machine) {
        return Set.copyOf(byMachine.getOrDefault(machine, Set.of()));
    }

    private void add(Collection<Transition> seen) {
        seen.forEach(one -> byMachine
                .computeIfAbsent(one.machine(), unused -> new HashSet<>())
                .add(one));
    }

    /** A take from a file or a replay was not played live, so its transitions are read from its frames. */
    private void readRecordings() {
        String scene = playhead.snapshot().scene().id();
        playhead.line()
                .ifPresent(line -> tasks.callQuietly(
                                "",
                                progress -> line.parts().stream()
                                        .flatMap(part -> in(part.recording()).stream())
                                        .toList())
                        .thenAccept(found -> {
                            if (scene.equals(playhead.snapshot().scene().id()) && !found.isEmpty()) {
                                add(found);
                                playhead.refresh();
                            }
                        }));
    }

    /** Reads only the first frame at which the lanes show each change of state. */
    private static List<Transition> in(Recording recording) {
        Map<Transition, Long> firstSeen = new HashMap<>();
        recording.lanes().machines().forEach((machine, spans) -> {
            for (int i = 1; i < spans.size(); i++) {
                firstSeen.putIfAbsent(
                        new Transition(
                                machine, spans.get(i - 1).label(), spans.get(i).label()),
                        spans.get(i).from());
            }
        });
        List<Transition> found = new ArrayList<>(Transition.in(
                Inspection.EMPTY, recording.frame(recording.firstTick()).journal()));
        new TreeSet<>(firstSeen.values())
                .forEach(tick -> found.addAll(Transition.in(
                        recording.frame(tick - 1).inspection(),
                        recording.frame(tick).journal())));
        return found;
    }
}
