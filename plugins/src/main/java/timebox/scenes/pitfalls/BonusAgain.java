package timebox.scenes.pitfalls;

import java.util.List;
import java.util.Optional;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Option;
import timebox.api.Pitfall;
import timebox.api.ScenePlugin;
import timebox.api.Stage;

/** The restore code equips an item as play does, so its bonus is added to a value that has it already. */
public final class BonusAgain implements ScenePlugin {
    private static final String TAKE = "Take the crystal";
    private static final int BASE = 3;
    private static final int BONUS = 2;

    @Override
    public void build(Stage stage) {
        buildYard(stage);
        Entity body = figure(stage, "robot", "robot").at(-1.5f, 1).add();
        Entity crystal = figure(stage, "crystal", "crystal").at(3, 0.7f).add();
        Robot robot = stage.flag(Pitfall.OPTION) ? new Broken() : new Fixed();
        stage.saves().register("robot", Saved.class, robot::save, robot::restore);
        stage.button(TAKE, () -> {
            if (!robot.hasCrystal) {
                robot.equip();
            }
        });
        stage.onTick(() -> {
            float size = Math.min(2.5f, 1 + (robot.strength - BASE) / 4f);
            body.setScale(size);
            body.moveTo(-1.5f, size);
            crystal.moveTo(robot.hasCrystal ? size - 1.2f : 3, robot.hasCrystal ? size : 0.7f);
        });
        stage.watch("strength", () -> robot.strength);
        stage.banner(() -> "strength: " + robot.strength + ", expected " + (robot.hasCrystal ? BASE + BONUS : BASE));
    }

    static final class Broken extends Robot {
        @Override
        void restore(Saved saved) {
            strength = saved.strength();
            if (saved.hasCrystal()) {
                equip(); // adds the bonus
            }
        }
    }

    static final class Fixed extends Robot {
        @Override
        void restore(Saved saved) {
            strength = saved.strength();
            // The bonus is in the saved strength.
            hasCrystal = saved.hasCrystal();
        }
    }

    private record Saved(int strength, boolean hasCrystal) {}

    private abstract static class Robot {
        int strength = BASE;
        boolean hasCrystal;

        void equip() {
            hasCrystal = true;
            strength += BONUS;
        }

        Saved save() {
            return new Saved(strength, hasCrystal);
        }

        abstract void restore(Saved saved);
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
        return "pitfall-bonus-again";
    }

    @Override
    public String title() {
        return "The bonus grows with each load";
    }

    @Override
    public String group() {
        return "Pitfalls";
    }

    @Override
    public String description() {
        return "The crystal makes the robot two points stronger. The save holds its strength, and whether it has"
                + " the crystal.";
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
                .press(TAKE)
                .say("The crystal takes the robot from 3 to 5.")
                .play(90)
                .save()
                .play(20)
                .load()
                .say("Saved and loaded.")
                .play(90)
                .save()
                .play(20)
                .load()
                .say("Saved and loaded again.")
                .play(60)
                .pause("How strong is the robot?"));
    }

    @Override
    public Optional<Pitfall> pitfall() {
        return Optional.of(new Pitfall(
                "The crystal has taken the robot from 3 to 5. A load sets the saved strength and equips the"
                        + " crystal. We save and load, twice. How strong is it?",
                List.of("5", "7", "9"),
                2,
                "The saved strength has the bonus in it, and equip adds it again. The next save keeps the sum, so"
                        + " it grows with each load. Restore code sets fields, and does not run the rules of play. Or save"
                        + " only the base, and always work the total out.",
                Pitfall.sourceOf(Broken.class),
                Pitfall.sourceOf(Fixed.class)));
    }
}
