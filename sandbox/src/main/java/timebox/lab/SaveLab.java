package timebox.lab;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.ScenePlugin;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.SceneFailure;
import timebox.frame.Picture;
import timebox.physics.state.Point;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.SaveWriter;
import timebox.save.SavedWorld;
import timebox.script.InputTrack;
import timebox.script.ScriptRunner;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;

/**
 * "How much must a save hold?": one run, resumed from three saves of one tick that hold more and more. Like any run, it
 * needs the one thread that runs scenes.
 *
 * @param original the run that was never interrupted, to show as the ghost
 * @param resumed one for each {@link Holding}, in that order
 */
public record SaveLab(long tick, Recording original, List<Resumed> resumed) {
    /** Ten seconds. */
    public static final int USUAL_TICKS = 600;

    /** What a save holds of the physics. Each of them holds the scene's logic too. */
    public enum Holding {
        POSES("Poses only"),
        VELOCITIES("Poses and velocities"),
        /** Also the solver's hidden state: contacts, warm starts, the broad phase and sleep. */
        EVERYTHING("Exact");

        private final String title;

        Holding(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /**
     * A resumed run. Its distances are in metres, between the two places of each body that can move and is in both
     * runs.
     *
     * @param player stopped, and so ready to be scrubbed
     * @param saveBytes the size of such a save, as JSON with no spaces
     * @param notice what the user should know of this result, or ""
     */
    public record Resumed(
            Holding holding, TakePlayer player, Series worst, Series mean, int saveBytes, String notice) {}

    /** Resumes a recording at one of its ticks, and plays its inputs for so many more, past its end if need be. */
    public static SaveLab run(
            Supplier<ScenePlugin> scenes, Recording recording, long tick, int ticks, Progress progress) {

        TakePlayer player = TakePlayer.open(scenes, recording);
        player.resumeWithInputs(tick, stage(progress, 0));
        Save save = player.run().save();
        List<Picture> pictures = new ArrayList<>();
        try {
            // The resumed player has the recording's inputs already.
            ScriptRunner.of(player, InputTrack.EMPTY).play(ticks, played -> {
                stage(progress, 1).report(played, ticks);
                return pictures.add(player.run().frame().picture());
            });
            pictures.add(player.run().frame().picture());
        } catch (SceneFailure e) {
            // The comparison ends where the original does.
        }
        return compare(scenes, recording.take(), save, player.stop(), pictures, progress);
    }

    private static SaveLab compare(
            Supplier<ScenePlugin> scenes,
            Take take,
            Save save,
            Recording original,
            List<Picture> pictures,
            Progress progress) {
        List<Resumed> resumed = new ArrayList<>();
        for (Holding holding : Holding.values()) {
            Save held = switch (holding) {
                case POSES -> withVelocities(save, Point.ZERO, 0f);
                case VELOCITIES -> save.withWorld(save.world());
                case EVERYTHING -> save;
            };
            Distances distances = new Distances(pictures);
            TakePlayer player = TakePlayer.replay(
                    scenes,
                    Origin.load(SaveDocument.of("The lab's save", held).save(), Ordering.USUAL),
                    take::inputsAt,
                    save.tick() + pictures.size() - 1,
                    stage(progress, 2 + resumed.size()),
                    run -> distances.add(run.frame().picture()));
            player.stop();
            Series worst = Series.of(holding.title(), save.tick(), distances.worst());
            String text = SaveWriter.compact(holding == Holding.POSES ? withVelocities(save, null, null) : held);
            resumed.add(new Resumed(
                    holding,
                    player,
                    worst,
                    Series.of(holding.title(), save.tick(), distances.mean()),
                    text.getBytes(StandardCharsets.UTF_8).length,
                    notice(holding, player, worst)));
        }
        return new SaveLab(save.tick(), original, List.copyOf(resumed));
    }

    private static String notice(Holding holding, TakePlayer player, Series worst) {
        return player.failure()
                .map(SceneFailure::getMessage)
                .orElse(
                        holding == Holding.EVERYTHING && worst.max() > 0
                                ? "The physics came back exactly, so the scene's own save must miss something."
                                        + " The audit can tell what."
                                : "");
    }

    private static Save withVelocities(Save save, @Nullable Point velocity, @Nullable Float spin) {
        SavedWorld world = save.world();
        Map<String, SavedWorld.SavedBody> bodies = new LinkedHashMap<>(world.bodies());
        bodies.replaceAll((id, body) -> body.velocity() == null
                ? body
                : new SavedWorld.SavedBody(
                        body.position(),
                        body.angle(),
                        velocity,
                        spin,
                        body.scale(),
                        body.settings(),
                        body.fixtures(),
                        body.look()));
        return save.withWorld(new SavedWorld(
                world.spawned(), world.removed(), bodies, world.joints(), world.removedJoints(), world.settings()));
    }

    /** The stages are the way to the tick, the original, and the three resumed runs. */
    private static Progress stage(Progress whole, int index) {
        long steps = 1000;
        return (done, total) -> whole.report(index * steps + done * steps / Math.max(1, total), 5 * steps);
    }
}
