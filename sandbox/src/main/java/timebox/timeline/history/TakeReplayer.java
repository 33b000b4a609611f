package timebox.timeline.history;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import timebox.api.ScenePlugin;
import timebox.engine.Origin;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.timeline.Progress;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;

/**
 * Plays a take again with other code or options, along with the saves and loads that led to it. The other code makes
 * and loads its own saves on the way, so its save code is tested too.
 */
public final class TakeReplayer {
    private TakeReplayer() {}

    /**
     * Plays a path, and returns the player of its last take, which is recording. If the scene fails on the way, returns
     * the player as it stands then.
     *
     * @param path from {@link TakeTree#pathTo}
     * @param options those to change
     * @param extraTicks how long to play on past the end
     */
    public static TakePlayer replay(
            List<Take> path,
            Supplier<ScenePlugin> scenes,
            Map<String, String> options,
            long extraTicks,
            Progress progress) {
        Origin origin = withOptions(path.get(0).origin(), options);
        for (int i = 0; ; i++) {
            Take take = path.get(i);
            boolean last = i == path.size() - 1;
            TakePlayer player = TakePlayer.replay(
                    scenes, origin, take::inputsAt, take.lastTick() + (last ? extraTicks : 0), progress, run -> {});
            if (last || player.failure().isPresent()) {
                return player;
            }
            origin = Origin.load(
                    SaveDocument.of("The replayed save", player.run().save()).save(),
                    path.get(i + 1).origin().ordering());
        }
    }

    private static Origin withOptions(Origin origin, Map<String, String> changes) {
        Map<String, String> options = new LinkedHashMap<>(origin.options());
        options.putAll(changes);
        Save save = origin.save();
        return save == null
                ? Origin.fresh(origin.scene(), options, origin.seed())
                : Origin.load(
                        new Save(
                                save.scene(),
                                save.sceneVersion(),
                                save.seed(),
                                save.tick(),
                                options,
                                save.participants(),
                                save.world(),
                                save.engine(),
                                save.solver()),
                        origin.ordering());
    }
}
