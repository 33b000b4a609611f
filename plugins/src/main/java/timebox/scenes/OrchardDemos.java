package timebox.scenes;

import java.util.List;
import timebox.api.Demo;
import timebox.api.Key;

/** The demos of the {@link Orchard}, which play it with the keys as a person would. */
final class OrchardDemos {
    private static final int ACROSS_THE_GRASS = 70; // ticks from the path to a fruit
    private static final int TREE_TO_TREE = 67;

    private OrchardDemos() {}

    static List<Demo> all() {
        return List.of(
                win(),
                caught(Demo.named("caught", "Get caught"))
                        .pause("Caught. Rewind to before he saw you, and go another way."),
                raid(caught(Demo.named("second-chance", "Get caught, and load")
                                .play(10)
                                .save()
                                .say("Saved, on the path."))
                        .pause("Caught. Now we load.")
                        .load()
                        .say("This time the fox goes where the gardener is not.")));
    }

    private static Demo win() {
        Demo apple =
                raid(Demo.named("win", "A clean getaway").say("The fox takes the apple while his back is turned."));
        Demo pear = raid(apple.hold(Key.RIGHT, TREE_TO_TREE)
                .say("It waits on the path until he has gone by.")
                .play(240));
        Demo plum = raid(pear.hold(Key.RIGHT, TREE_TO_TREE).say("The plum was spawned in play."));
        return plum.say("The third fruit opens the gate.")
                .hold(Key.DOWN, 22)
                .play(120)
                .hold(Key.RIGHT, 80)
                .play(30)
                .say("Won, with keys alone. Every press is in the recording.");
    }

    /** Runs up to the fruit, takes it, runs back and hands it over. */
    private static Demo raid(Demo demo) {
        return demo.hold(Key.UP, ACROSS_THE_GRASS)
                .hold(Key.SPACE, 5)
                .hold(Key.DOWN, ACROSS_THE_GRASS)
                .hold(Key.SPACE, 5);
    }

    private static Demo caught(Demo demo) {
        return demo.say("The fox walks straight into the gardener's sight.")
                .hold(Key.RIGHT, 110)
                .hold(Key.UP, 40)
                .play(100);
    }
}
