package timebox.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import timebox.catalog.SceneEntry;
import timebox.catalog.ScenePlayer;
import timebox.engine.Input;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.engine.SceneFailure;
import timebox.frame.Frame;
import timebox.io.BadInputException;
import timebox.script.InputSource;
import timebox.script.Playable;
import timebox.script.Script;
import timebox.script.ScriptRunner;

/**
 * A run with saves and loads in it, and the unbroken run that has the same inputs. The two clips have a frame each for
 * the same ticks. From its first save on, the first has the second as its ghost.
 */
public record LoadedAndUnbroken(Clip loaded, Clip unbroken) {
    /**
     * Plays both runs, and keeps their frames between two positions in memory. If the scene fails after the first, the
     * clips end there, with the failure as their caption.
     *
     * @param player has played no tick yet
     */
    public static LoadedAndUnbroken play(ScenePlayer player, Script script, InputSource inputs, long first, long last) {
        Origin origin = player.player().take().origin();
        NavigableMap<Long, List<Input>> sent = new TreeMap<>();
        List<ClipFrame> frames = new ArrayList<>();
        ScriptFrames listener = ScriptFrames.listenTo(
                player, new ScriptFrames.Selection(first, last, 1), new Annotations(true, false, true), frames::add);
        player.addListener(new ScenePlayer.Listener() {
            @Override
            public void beforeTick(List<Input> inputs) {
                // After a load, these replace the inputs of the ticks that it undid.
                sent.tailMap(player.run().tick(), true).clear();
                sent.put(player.run().tick(), List.copyOf(inputs));
            }
        });
        try {
            ScriptRunner.of(player, script, inputs).play(last);
            listener.finish();
        } catch (BadInputException | SceneFailure e) {
            if (frames.isEmpty()) {
                throw e;
            }
            ClipFrame end = frames.get(frames.size() - 1);
            String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            frames.add(new ClipFrame(
                    end.position(), end.frame(), null, "The run stopped here. " + reason, false, List.of(), end.cue()));
        }
        return pair(frames, unbrokenFrames(player.scene(), origin, sent, frames));
    }

    /** Returns the unbroken run's frames at the ticks of the given ones, as far as it gets. */
    private static NavigableMap<Long, Frame> unbrokenFrames(
            SceneEntry scene, Origin origin, Map<Long, List<Input>> inputs, List<ClipFrame> wanted) {
        Run run = Run.startWithPictures(scene::createIsolated, origin);
        ScriptRunner runner = ScriptRunner.of(Playable.of(run), at -> inputs.getOrDefault(at.tick(), List.of()));
        NavigableMap<Long, Frame> frames = new TreeMap<>();
        try {
            wanted.stream().mapToLong(shot -> shot.frame().tick()).sorted().forEach(tick -> {
                runner.playTo(tick);
                frames.put(tick, run.frame());
            });
        } catch (SceneFailure e) {
            if (frames.isEmpty()) {
                throw e;
            }
        }
        return frames;
    }

    private static LoadedAndUnbroken pair(List<ClipFrame> frames, NavigableMap<Long, Frame> unbrokenByTick) {
        List<ClipFrame> loaded = new ArrayList<>();
        List<ClipFrame> unbroken = new ArrayList<>();
        boolean saved = false;
        for (ClipFrame shot : frames) {
            saved |= !shot.marks().isEmpty();
            long tick = shot.frame().tick();
            Frame ghost = saved ? unbrokenByTick.get(tick) : null;
            loaded.add(new ClipFrame(
                    shot.position(), shot.frame(), ghost, shot.caption(), shot.pause(), shot.marks(), shot.cue()));
            unbroken.add(ClipFrame.plain(
                    shot.position(),
                    Objects.requireNonNull(unbrokenByTick.floorEntry(tick)).getValue()));
        }
        return new LoadedAndUnbroken(clipOf(loaded), clipOf(unbroken));
    }

    private static Clip clipOf(List<ClipFrame> frames) {
        return new Clip(
                frames.get(frames.size() - 1).position(),
                (every, sink) -> frames.stream()
                        .filter(shot -> shot.position() % every == 0)
                        .forEach(sink));
    }
}
