package timebox.session;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import timebox.inspect.FieldChoice;
import timebox.inspect.history.FieldPlot;
import timebox.timeline.history.TakeNode;

/** The fields that are plotted over the timeline. Use it on the UI thread. */
public final class FieldPlots {
    private static final int MOST_PLOTS = 3;

    /**
     * One field through the current take and its loads.
     *
     * @param curves earliest first. Each holds from its first tick until the next begins
     * @param problem why the replay has stopped, or ""
     */
    public record Plotted(FieldChoice.One field, List<FieldPlot.Curve> curves, String problem) {
        /** Returns the number at a frame, or NaN if there is none. */
        public double at(long tick) {
            for (int i = curves.size() - 1; i >= 0; i--) {
                if (tick >= curves.get(i).firstTick()) {
                    return curves.get(i).at(tick);
                }
            }
            return Double.NaN;
        }
    }

    private final Playhead playhead;
    private final Traces traces;
    private final Listeners listeners = new Listeners();
    private final List<FieldChoice.One> chosen = new ArrayList<>();
    private final Map<FieldChoice.One, Trace<List<FieldPlot.Curve>>> replays = new HashMap<>();

    FieldPlots(Playhead playhead, Fields fields) {
        this.playhead = playhead;
        traces = fields.traces();
        fields.onChange(listeners::fire);
        playhead.watch(now -> now.snapshot().scene().id(), id -> chosen.clear());
        playhead.watch(now -> Optional.ofNullable(now.snapshot().takes().roles().current()), take -> {
            replays.values().forEach(Trace::withdraw);
            replays.clear();
        });
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Plots a field, or stops plotting it. With too many, the oldest plot goes. */
    public void toggle(FieldChoice.One field) {
        if (!remove(field)) {
            chosen.add(field);
            if (chosen.size() > MOST_PLOTS) {
                remove(chosen.get(0));
            }
        }
        listeners.fire();
    }

    public Set<String> paths() {
        return chosen.stream().map(FieldChoice.One::path).collect(Collectors.toSet());
    }

    /** Returns the plots as far as they are known, and has their replays catch up with the take. */
    public List<Plotted> now() {
        return playhead.snapshot().takes().current().stream()
                .flatMap(current -> List.copyOf(chosen).stream().flatMap(field -> plot(field, current).stream()))
                .toList();
    }

    private Optional<Plotted> plot(FieldChoice.One field, TakeNode current) {
        if (!replays.containsKey(field)) {
            TakeLegs.throughLoads(playhead.snapshot().takes(), current.id()).ifPresent(legs -> {
                FieldPlot plot = new FieldPlot(legs.legs(), field);
                replays.put(field, new Trace<>("Plotting " + field.field(), (longer, tick, progress) -> {
                    plot.extend(longer);
                    return plot.read(progress);
                }));
            });
        }
        return Optional.ofNullable(replays.get(field)).map(trace -> {
            traces.ask(trace, current.take(), current.take().lastTick());
            return new Plotted(field, trace.answer().orElse(List.of()), trace.problem());
        });
    }

    private boolean remove(FieldChoice.One field) {
        Optional.ofNullable(replays.remove(field)).ifPresent(Trace::withdraw);
        return chosen.remove(field);
    }
}
