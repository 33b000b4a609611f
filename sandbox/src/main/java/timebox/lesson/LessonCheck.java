package timebox.lesson;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import timebox.catalog.Catalog;
import timebox.timeline.Progress;

/** Plays all of a lesson with no window, to find its mistakes before the class does. */
public final class LessonCheck {
    private LessonCheck() {}

    /**
     * Plays every script in order, or refuses the first step that cannot be done.
     *
     * @param failures is told of each {@code expect} step that fails
     * @param notices is told of each input that has no effect, and each highlight that the save lacks
     */
    public static void run(Plan plan, Catalog catalog, Consumer<String> failures, Consumer<String> notices) {
        HeadlessPlayer player = new HeadlessPlayer(plan, catalog, failures, Progress.NONE);
        Runnable endRun = () -> player.unusedInput()
                .ifPresent(line -> notices.accept(plan.lesson().file() + ", line " + line.number()
                        + ": This input had no effect, since no tick was played after it. Add \"play 1\"."));
        Action.Show sought = null;
        Map<Action, String> unfound = new LinkedHashMap<>();
        for (Action action : plan.actions()) {
            if (action instanceof Action.Start) {
                endRun.run();
            }
            player.perform(action);
            if (action instanceof Action.Show show) {
                sought = show.keys().isEmpty() ? null : show;
            }
            // A part may come into the save only later, as a spawned entity does.
            if (sought != null && player.hasScene()) {
                String problem = player.problemWith(sought);
                if (problem.isEmpty()) {
                    unfound.remove(sought);
                    sought = null;
                } else {
                    unfound.putIfAbsent(sought, problem);
                }
            }
        }
        endRun.run();
        unfound.forEach((show, problem) -> notices.accept(plan.placeOf(show) + "Nothing is highlighted. " + problem));
    }
}
