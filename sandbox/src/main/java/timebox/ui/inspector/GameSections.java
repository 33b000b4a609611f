package timebox.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import timebox.frame.Inspection;
import timebox.ui.kit.Ui;

/** The inspector's sections for a scene's levels and countdowns. */
final class GameSections {

    final Section levels = new Section("Levels", "levels");
    final Section dropped = new Section("Dropped on leaving a level", "dropped-in-level");
    final Section countdowns = new Section("Countdowns, in ticks", "countdowns");

    void show(Inspection now, long tick) {
        levels.show(
                now.levels().isEmpty()
                        ? List.of()
                        : List.of(now.levels().stream()
                                .map(GameSections::describe)
                                .collect(Collectors.joining(",   "))),
                false,
                "");
        dropped.show(
                now.levels().stream()
                        .flatMap(level -> level.dropped().stream()
                                .map(request -> level.name() + ": " + request.holder() + " → " + request.pickup()
                                        + ", never called"))
                        .toList(),
                false,
                Ui.ALERT);
        countdowns.show(describe(now.countdowns(), tick), false, "");
    }

    private static String describe(Inspection.Level level) {
        return (level.name() + (level.current() ? ": current" : level.kept() ? ": saved" : ": not visited"))
                .replace(' ', '\u00a0');
    }

    /** Returns a line for each name. The entities of a prefab share one, so that the panel keeps its height in play. */
    private static List<String> describe(List<Inspection.Countdown> all, long tick) {
        Map<String, List<String>> byName = new TreeMap<>();
        for (Inspection.Countdown countdown : all) {
            int slash = countdown.name().lastIndexOf('/');
            String entity = slash < 0 ? "" : countdown.name().substring(0, slash) + " ";
            byName.computeIfAbsent(countdown.name().substring(slash + 1), name -> new ArrayList<>())
                    .add(entity + (countdown.isRunning() ? countdown.ticksLeft(tick) + " left" : "stopped"));
        }
        return byName.entrySet().stream()
                .map(named -> {
                    List<String> each = named.getValue();
                    return named.getKey() + ": "
                            + (each.size() <= 2
                                    ? String.join(", ", each)
                                    : each.get(0) + ", and " + (each.size() - 1) + " more");
                })
                .toList();
    }
}
