package timebox.lesson;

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
     * @param notices is told of each input that has no effect
     */
    public static void run(Plan plan, Catalog catalog, Consumer<String> failures, Consumer<String> notices) {
        HeadlessPlayer player = new HeadlessPlayer(plan, catalog, failures, Progress.NONE);
        Runnable endRun = () -> player.unusedInput()
                .ifPresent(line -> notices.accept(plan.lesson().file() + ", line " + line.number()
                        + ": This input had no effect, since no tick was played after it. Add \"play 1\"."));
        for (Action action : plan.actions()) {
            if (action instanceof Action.Start) {
                endRun.run();
            }
            player.perform(action);
        }
        endRun.run();
    }
}
