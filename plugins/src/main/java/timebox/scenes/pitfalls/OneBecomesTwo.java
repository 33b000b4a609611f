package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Json;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.SaveParticipant;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** Two fields hold one object. JSON writes it twice, so a load makes two objects of it. */
public final class OneBecomesTwo implements ScenePlugin {
    private static final String FEED = "Feed the favourite";
    private static final int FAVOURITE = 1;

    private int fed; // for the banner; it is saved correctly, so it can show the bug

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Flock flock = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        stage.saves().register(flock);
        for (int i = 0; i < flock.hens.size(); i++) {
            int place = i;
            float x = 4 * (i - FAVOURITE);
            Entity body = figure(stage, "hen" + i, "hen").at(x, 0.75f).add();
            stage.onTick(() -> {
                float size = 1 + 0.4f * Math.min(5, flock.hens.get(place).meals);
                body.setScale(size);
                body.moveTo(x, 0.75f * size);
            });
        }
        stage.button(FEED, () -> {
            flock.favourite.meals++;
            fed++;
        });
        stage.saves().register("tally", Integer.class, () -> fed, saved -> fed = saved);
        stage.watch("meals", () -> flock.hens.get(FAVOURITE).meals);
        stage.banner(() -> "meals of the middle hen: " + flock.hens.get(FAVOURITE).meals + ", expected " + fed);
    }

    static final class Broken extends Flock {
        record Copy(List<Hen> hens, Hen favourite) {}

        @Override
        public String serializeState() {
            return Json.write(new Copy(hens, favourite));
        }

        @Override
        public void restoreState(String data) {
            Copy saved = Json.read(data, Copy.class);
            hens = saved.hens();
            favourite = saved.favourite();
        }
    }

    static final class Fixed extends Flock {
        record Link(List<Hen> hens, int favourite) {}

        @Override
        public String serializeState() {
            int index = hens.indexOf(favourite);
            return Json.write(new Link(hens, index));
        }

        @Override
        public void restoreState(String data) {
            Link saved = Json.read(data, Link.class);
            hens = saved.hens();
            favourite = hens.get(saved.favourite());
        }
    }

    private static final class Hen {
        int meals;
    }

    private abstract static class Flock implements SaveParticipant {
        List<Hen> hens = List.of(new Hen(), new Hen(), new Hen());
        Hen favourite = hens.get(FAVOURITE);

        @Override
        public String getSaveId() {
            return "flock";
        }
    }

    /** Adds the scenery, and the ground with its top at y = 0. */
    private static void buildYard(Stage stage) {
        stage.camera(0, 3.2f, 13, 9);
        stage.spriteBox("sun", "sun").at(4.8f, 5.4f).decoration().add();
        stage.spriteBox("fence", "fence").at(0, 0.8f).decoration().add();
        stage.spriteBox("soil", "soil").at(0, -1.25f).fixed().add();
    }

    /** Starts a figure: it goes where the scene puts it, and pushes nothing. */
    private static EntityBuilder figure(Stage stage, String id, String sprite) {
        return stage.spriteBox(id, sprite).kinematic().sensor().layer(2);
    }

    @Override
    public String id() {
        return "pitfall-one-becomes-two";
    }

    @Override
    public String title() {
        return "One hen loads as two";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The flock is a list of hens, and the field favourite points at the middle one. She grows when"
                + " she is fed.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Make your prediction, then press Show the bug.",
                "Run the audit. What does it name as the cause?",
                "Switch to the fixed code, and do both again.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.flag(Pitfall.OPTION, "Run the broken code", true));
    }

    @Override
    public List<Demo> demos() {
        return List.of(Demo.named(Pitfall.DEMO, "Show the bug")
                .play(45)
                .press(FEED)
                .say("The favourite is fed, and grows.")
                .play(75)
                .save()
                .play(30)
                .load()
                .say("Saved and loaded. Every number is right.")
                .play(75)
                .press(FEED)
                .play(40)
                .press(FEED)
                .say("She is fed twice more.")
                .play(75)
                .pause("Has the middle hen grown?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The save holds the list of hens, and the favourite, who is one of them. We load, and feed the"
                        + " favourite. Which hen grows?",
                List.of("The middle one", "All three", "None of them"),
                2,
                "JSON has values and no references. The favourite is written twice, and read back as two equal"
                        + " hens: one in the list, and one that only the field holds. That one gets the food. Save each"
                        + " object once, and a reference to it as its index or its id.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
