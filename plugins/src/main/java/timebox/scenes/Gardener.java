package timebox.scenes;

import java.util.List;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.EntityBuilder;
import timebox.api.Exempt;
import timebox.api.Json;
import timebox.api.OldSave;
import timebox.api.Option;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Tween;

/** A state machine that survives a load: the gardener shouts once, however often you load in mid-chase. */
@Exempt(value = "It shows a load with no save id.", demo = "forgotten")
public final class Gardener implements ScenePlugin {
    private static final String SAVE_ID = "GardenerStateMachine";
    private static final String STEAL = "Steal apple";
    private static final float FLOWER_BED = -6.4f; // the gardener runs from this x to the bench
    private static final float BENCH = 4.2f;
    private static final float TREE = -1.2f; // the fox runs from this x to the bush
    private static final float BUSH = 6.4f;

    @Override
    public void build(Stage stage) {
        Characters characters = buildGarden(stage);
        StateMachine machine = stage.machine("Gardener");
        machine.setSaveId(stage.flag("saved") ? SAVE_ID : "");
        machine.addState("Idle", new Idle(characters));
        machine.addState("Chase", new Chase(characters));
        machine.addState("Rest", new Rest(characters));
        stage.button(STEAL, () -> machine.changeState("Chase"));
        stage.button("Back to work", () -> machine.changeState("Idle"));
    }

    private static final class Idle extends State {
        private final Characters characters;

        Idle(Characters characters) {
            this.characters = characters;
        }

        @Override
        public void onEnterState() {
            characters.pose("gardener", FLOWER_BED, "fox", TREE);
            characters.apple().moveTo(TREE, 2.9f);
        }
    }

    private static final class Chase extends State {
        private record Saved(float progress, boolean completed) {}

        private final Characters characters;
        private final Tween tween = new Tween(5);
        private boolean completed;

        Chase(Characters characters) {
            this.characters = characters;
        }

        @Override
        public void onEnterState() {
            tween.restart();
            completed = false;
            placeCharacters();
            stage().effect("shout", characters.gardener());
        }

        @Override
        public void onUpdate(float seconds) {
            if (completed) {
                machine().changeState("Rest");
                return;
            }
            tween.advance(seconds);
            completed = tween.isCompleted();
            placeCharacters();
        }

        @Override
        public String serializeState() {
            return Json.write(new Saved(tween.progress(), completed));
        }

        @Override
        public void onRestoreState(String data) {
            Saved saved = data.isEmpty() ? new Saved(0, false) : Json.read(data, Saved.class);
            tween.resume(saved.progress());
            completed = saved.completed();
            placeCharacters(); // and no shout: that happened before the save
        }

        private void placeCharacters() {
            boolean stride = (int) (tween.progress() * 30) % 2 == 0;
            characters.pose(
                    stride ? "gardener-run-1" : "gardener-run-2", tween.between(FLOWER_BED, BENCH),
                    stride ? "fox" : "fox-run", tween.between(TREE, BUSH));
        }
    }

    /** Needs no save code. It has no data of its own, and Timebox saves the state's name and every position. */
    private static final class Rest extends State {
        private final Characters characters;

        Rest(Characters characters) {
            this.characters = characters;
        }

        @Override
        public void onEnterState() {
            characters.pose("gardener-rest", BENCH, "fox", BUSH);
        }
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public void migrate(OldSave save) {
        if (save.version() < 2) {
            save.renameState(SAVE_ID, "Pursue", "Chase");
        }
    }

    @Override
    public boolean savesAreComplete() {
        return true;
    }

    /** The three entities that the states move. */
    private record Characters(Entity gardener, Entity fox, Entity apple) {
        void pose(String gardenerSprite, float gardenerX, String foxSprite, float foxX) {
            gardener.setSprite(gardenerSprite);
            gardener.moveTo(gardenerX, 1.4f);
            fox.setSprite(foxSprite);
            fox.moveTo(foxX, 0.7f);
            apple.moveTo(foxX + 1.1f, 0.45f);
        }
    }

    private static Characters buildGarden(Stage stage) {
        stage.camera(0, 3, 16, 10);
        stage.spriteBox("sun", "sun").at(6, 6.6f).decoration().add();
        stage.spriteBox("cloud", "cloud").at(2, 6).decoration().add();
        stage.spriteBox("fence", "fence").at(0, 0.8f).decoration().add();
        stage.spriteBox("tree", "big-tree").at(-3, 3.45f).decoration().add();
        stage.spriteBox("soil", "soil").at(0, -1.2f).decoration().add();
        stage.spriteBox("flowers", "flowers").at(-4.6f, 0.5f).decoration().add();
        stage.spriteBox("bench", "bench").at(BENCH, 0.8f).decoration().add();
        stage.spriteBox("bush", "bush").at(6.8f, 0.9f).decoration().layer(3).add();
        stage.loadSprites("gardener-run-1", "gardener-run-2", "gardener-rest", "fox-run");
        return new Characters(
                character(stage, "gardener").add(),
                character(stage, "fox").add(),
                character(stage, "apple").add());
    }

    /** Starts a character: it goes where the scene puts it, and pushes nothing. */
    private static EntityBuilder character(Stage stage, String name) {
        return stage.spriteBox(name, name).kinematic().sensor().layer(2);
    }

    @Override
    public String id() {
        return "gardener";
    }

    @Override
    public String title() {
        return "The gardener";
    }

    @Override
    public String group() {
        return "Save and load";
    }

    @Override
    public String description() {
        return "A state machine with three states. A load puts the gardener back in mid-chase, without a second shout.";
    }

    @Override
    public List<String> notes() {
        return List.of(
                "Press Steal apple, save in mid-chase, and load. Does he shout again?",
                "Walk through that load, and watch isRestoring go on and off.",
                "Save while he rests. Rest has no save code, so what is in the save?",
                "Turn off \"Save the state machine\", then save and load in mid-chase.");
    }

    @Override
    public List<Option> options() {
        return List.of(Option.flag("saved", "Save the state machine", true));
    }

    @Override
    public List<Demo> demos() {
        return List.of(
                saveInMidChase("mid-chase", "Load in mid-chase")
                        .load()
                        .pause("He is back in Chase, at the saved progress, and he did not shout.")
                        .play(210)
                        .say("The tween went on from where it was."),
                saveInMidChase("forgotten", "Load with no save id")
                        .with("saved", false)
                        .load()
                        .pause("With no save id the machine was not saved. It starts again in Idle.")
                        .play(60),
                Demo.named("resting", "Load a state that saves nothing")
                        .press(STEAL)
                        .play(330)
                        .save()
                        .pause("Saved in Rest, which overrides no save hook.")
                        .press("Back to work")
                        .play(60)
                        .load()
                        .pause("He rests again. The name of the state was enough.")
                        .play(60));
    }

    private static Demo saveInMidChase(String name, String title) {
        return Demo.named(name, title)
                .play(30)
                .press(STEAL)
                .say("Entering Chase makes the gardener shout, once.")
                .play(126)
                .save()
                .say("Saved in mid-chase.")
                .play(100)
                .pause("Now we load. What will he do?");
    }
}
