package timebox.scenes;

import java.util.List;
import timebox.api.Demo;
import timebox.api.LoadOrder;

/** The demos of {@link Pickups}: a tour, and five loads that are each about the apple alone. */
final class PickupDemos {
    private PickupDemos() {}

    static List<Demo> all() {
        return List.of(
                tour(),
                saveWithApple(Demo.named("holder-first", "The holder restores first"))
                        .load(LoadOrder.HOLDERS_FIRST)
                        .pause(
                                "The robot asked before the apple had registered. Its request waited, and was fulfilled.")
                        .play(60),
                saveWithApple(Demo.named("pickup-first", "The pickup registers first"))
                        .load(LoadOrder.PICKUPS_FIRST)
                        .pause("The apple had registered when the robot asked, so the request was fulfilled at once.")
                        .play(60),
                saveWithApple(Demo.named("late", "The pickup comes late"))
                        .load(LoadOrder.LATE)
                        .say("The load is over and the apple has not come. The request waits.")
                        .play(181)
                        .pause("Three seconds later the apple registered, and the robot got it.")
                        .play(60),
                saveWithApple(Demo.named("never", "The pickup never comes"))
                        .load(LoadOrder.NEVER)
                        .say("The apple does not come. The request has no time limit.")
                        .play(300)
                        .pause("Still waiting. Now we change the scene.")
                        .changeScene()
                        .pause("The change of scene dropped the request, and its callback never ran."),
                saveWithApple(Demo.named("two-requesters", "Two wait for one pickup")
                                .press("Wake the wasp"))
                        .load(LoadOrder.NEVER)
                        .say("The robot and the wasp both ask for the apple.")
                        .play(120)
                        .pause("Two requests wait. Now we let the apple in.")
                        .letIn()
                        .play(60)
                        .pause("The apple registered once, and both were called, oldest request first."));
    }

    private static Demo saveWithApple(Demo start) {
        return start.press("Robot: fetch")
                .say("The robot fetches the apple.")
                .play(120)
                .save()
                .pause("Saved. The robot's data holds only the apple's id. Now we load.");
    }

    private static Demo tour() {
        return Demo.named("tour", "Fetch, combine and store")
                .say("The followers fetch items that were placed in the scene.")
                .press("Robot: fetch")
                .press("Dog: fetch")
                .play(100)
                .say("The key goes into a slot. The apple and the flour make a pie.")
                .press("Dog: put in slot")
                .press("Robot: fetch")
                .play(170)
                .say("The pie and the egg are spawned in play, each with an id of its own.")
                .press("Robot: put in slot")
                .press("Lay an egg")
                .play(30)
                .press("Dog: fetch")
                .play(140)
                .say("A dropped item can be fetched again.")
                .press("Dog: drop")
                .press("Robot: fetch")
                .play(60)
                .press("Dog: fetch")
                .play(150)
                .say("Placed and spawned items, in hands and in slots. Try a save and a load now.");
    }
}
