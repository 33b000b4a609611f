package timebox.scenes;

import java.util.List;
import timebox.api.Demo;
import timebox.api.Entity;
import timebox.api.Json;
import timebox.api.OldSave;
import timebox.api.Option;
import timebox.api.ScenePlugin;
import timebox.api.Stage;
import timebox.api.State;
import timebox.api.StateMachine;
import timebox.api.Tween;

/** A state machine that survives a load: the gardener shouts once, however often you load in mid-chase. */
public final class Gardener implements ScenePlugin {
    private static final String SAVE_ID = "GardenerStateMachine";
    private static final String STEAL = "Steal apple";
    private static final float FLOWER_BED = -6.4f; // the gardener runs from this x to the bench
    private static final float BENCH = 4.2f;
    private static final float TREE = -1.2f; // the fox runs from this x to the bush
    private static final float BUSH = 6.4f;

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

    @Override
    public void build(Stage stage) {
        Cast cast = plantGarden(stage);
        StateMachine machine = stage.machine("Gardener");
        machine.setSaveId(stage.flag("saved") ? SAVE_ID : "");
        machine.addState("Idle", new Idle(cast));
        machine.addState("Chase", new Chase(cast));
        machine.addState("Rest", new Rest(cast));
        stage.button(STEAL, () -> machine.changeState("Chase"));
        stage.button("Back to work", () -> machine.changeState("Idle"));
    }

    private static Cast plantGarden(Stage stage) {
        stage.camera(0, 3, 16, 10);
        Art art = new Art(stage);
        art.scenery("sun", "sun", 6, 6.6f);
        art.scenery("cloud", "cloud", 2, 6);
        art.scenery("fence", "fence", 0, 0.8f);
        art.scenery("tree", "big-tree", -3, 3.45f);
        art.scenery("soil", "soil", 0, -1.2f);
        art.scenery("flowers", "flowers", -4.6f, 0.5f);
        art.scenery("bench", "bench", BENCH, 0.8f);
        art.box("bush", "bush").at(6.8f, 0.9f).decoration().layer(3).add();
        art.declare("gardener-run-1", "gardener-run-2", "gardener-rest", "fox-run");
        return new Cast(
                art.character("gardener", "gardener").add(),
                art.character("fox", "fox").add(),
                art.character("apple", "apple").add());
    }

    private record Cast(Entity gardener, Entity fox, Entity apple) {
        void pose(String gardenerSprite, float gardenerX, String foxSprite, float foxX) {
            gardener.setSprite(gardenerSprite);
            gardener.moveTo(gardenerX, 1.4f);
            fox.setSprite(foxSprite);
            fox.moveTo(foxX, 0.7f);
            apple.moveTo(foxX + 1.1f, 0.45f);
        }
    }

    private static final class Idle extends State {
        private final Cast cast;

        Idle(Cast cast) {
            this.cast = cast;
        }

        @Override
        public void onEnterState() {
            cast.pose("gardener", FLOWER_BED, "fox", TREE);
            cast.apple().moveTo(TREE, 2.9f);
        }
    }

    private static final class Chase extends State {
        private record Saved(float progress, boolean completed) {}

        private final Cast cast;
        private final Tween tween = new Tween(5);
        private boolean completed;

        Chase(Cast cast) {
            this.cast = cast;
        }

        @Override
        public void onEnterState() {
            tween.restart();
            completed = false;
            takePlaces();
            stage().effect("shout", cast.gardener());
        }

        @Override
        public void onUpdate(float seconds) {
            if (completed) {
                machine().changeState("Rest");
                return;
            }
            tween.advance(seconds);
            completed = tween.isCompleted();
            takePlaces();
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
            takePlaces(); // and no shout: that happened before the save
        }

        private void takePlaces() {
            boolean stride = (int) (tween.progress() * 30) % 2 == 0;
            cast.pose(
                    stride ? "gardener-run-1" : "gardener-run-2", tween.between(FLOWER_BED, BENCH),
                    stride ? "fox" : "fox-run", tween.between(TREE, BUSH));
        }
    }

    /** Overrides no save hook. Timebox saves the name of the state and where everyone is, and there is no more. */
    private static final class Rest extends State {
        private final Cast cast;

        Rest(Cast cast) {
            this.cast = cast;
        }

        @Override
        public void onEnterState() {
            cast.pose("gardener-rest", BENCH, "fox", BUSH);
        }
    }
}
