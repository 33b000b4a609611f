package timebox.cli;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.api.LoadOrder;
import timebox.api.ScenePlugin;
import timebox.api.internal.DemoScript;
import timebox.audit.Inputs;
import timebox.catalog.SceneEntry;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.SceneFailure;
import timebox.engine.SceneInfo;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.timeline.DemoPlayer;
import timebox.timeline.Progress;
import timebox.timeline.TimePlayer;

/** Plays a source with no display, as the options say. */
final class Playback implements DemoPlayer.Host {
    /** Hears what happens on the way, but for the notices. */
    interface Listener {
        Listener NONE = new Listener() {};

        default void event(Entry entry) {}

        /** A demo's caption. */
        default void caption(String text) {}
    }

    private final PlayOptions options;
    private final Listener listener;
    private final Consumer<String> notices;
    private final boolean recording;
    private final Supplier<ScenePlugin> scenes;
    private final List<Input.Timed> presses;
    private final Origin first;
    private @Nullable DemoScript demo;
    private TimePlayer player;

    /** Starts, loads or resumes the source, and plays no tick yet. */
    Playback(Source source, PlayOptions options, boolean recording, Listener listener, Consumer<String> notices) {
        this.notices = notices;
        this.options = options;
        this.listener = listener;
        this.recording = recording;
        presses = options.scene().presses();
        refuseWhatDoesNotApply(source);
        if (source instanceof Source.Recorded recorded) {
            scenes = recorded.requireEntry()::create;
            first = recorded.recording().take().origin();
            player = TimePlayer.open(scenes, recorded.recording());
            String notice = player.resumeWithInputs(
                    options.from().orElse(recorded.recording().lastTick()), Progress.NONE);
            if (!notice.isEmpty()) {
                notices.accept(notice);
            }
        } else if (source instanceof Source.Saved saved) {
            scenes = saved.entry()::create;
            player = loaded(saved.document(), LoadOrder.HOLDERS_FIRST);
            first = player.take().origin();
        } else {
            SceneEntry entry = ((Source.Scene) source).entry();
            scenes = entry::create;
            demo = options.demo()
                    .map(name -> SceneInfo.of(SceneFailure.guard("The scene could not be made", scenes))
                            .demo(name))
                    .orElse(null);
            Map<String, String> values = new HashMap<>(demo == null ? Map.of() : demo.options());
            values.putAll(options.scene().values());
            first = Origin.fresh(entry.id(), values, options.scene().seed());
            player = begin(first);
        }
    }

    /** Returns how many ticks the options ask for. */
    long length() {
        return options.ticks(demo);
    }

    /** Plays all the ticks. If the scene fails, {@link #player} still has what was recorded. */
    void play() {
        play(length(), played -> {});
    }

    /** Plays so many ticks, and at each frame, the first and the last included, tells how many have been played. */
    void play(long ticks, LongConsumer atEachFrame) {
        long start = player.run().tick();
        DemoPlayer script = demo == null ? null : new DemoPlayer(demo);
        Map<Long, List<Input>> due = Inputs.byTick(presses);
        Set<Input.Timed> unused = new LinkedHashSet<>(presses);
        for (long played = 0; played < ticks; played++) {
            atEachFrame.accept(played);
            if (script != null && script.advance(this)) {
                script.ticked();
            }
            long tick = player.run().tick();
            List<Input> now = due.getOrDefault(tick, List.of());
            now.forEach(player::send);
            List<String> buttons = player.run().inspection().buttons();
            player.step();
            Inputs.requirePressed(now, player.run(), buttons);
            now.forEach(press -> unused.remove(new Input.Timed(tick, press)));
            player.run().journal().forEach(this::tell);
        }
        if (script != null) {
            script.advance(this);
        }
        atEachFrame.accept(ticks);
        unused.forEach(press ->
                notices.accept("The press at tick " + press.tick() + " did not happen: this run went from tick " + start
                        + " to just before tick " + player.run().tick() + "."));
    }

    @Override
    public TimePlayer player() {
        return player;
    }

    @Override
    public void load(SaveDocument save, LoadOrder order) {
        player = loaded(save, order);
    }

    @Override
    public void changeScene() {
        player.run().leave().forEach(this::tell);
        player = begin(first);
    }

    @Override
    public boolean say(String caption, boolean pause) {
        listener.caption(caption);
        return false;
    }

    private TimePlayer loaded(SaveDocument document, LoadOrder usual) {
        Save save = document.save();
        Ordering ordering = Ordering.of(options.order().orElse(usual), save);
        return document.loading(() -> begin(Origin.load(save, ordering)));
    }

    private TimePlayer begin(Origin origin) {
        TimePlayer begun = TimePlayer.start(scenes, origin);
        if (recording) {
            begun.record();
        }
        begun.run().journal().forEach(this::tell);
        return begun;
    }

    private void tell(Entry entry) {
        if (entry.event() instanceof Event.Notice notice) {
            notices.accept(notice.text());
        } else {
            listener.event(entry);
        }
    }

    private void refuseWhatDoesNotApply(Source source) {
        options.requireTicksNotNegative();
        if (!(source instanceof Source.Scene)) {
            String what = source instanceof Source.Saved ? "a save" : "a recording";
            options.scene().refuseSetUp(what);
            if (options.demo().isPresent()) {
                throw new BadInputException(
                        "--demo plays a scene from its start, so it cannot be used with " + what + ".");
            }
        }
        if (options.from().isPresent() && !(source instanceof Source.Recorded)) {
            throw new BadInputException("--from resumes a recording, and this is not one. Make one with --record.");
        }
        if (options.order().isPresent()
                && !(source instanceof Source.Saved)
                && options.demo().isEmpty()) {
            notices.accept("--order has no effect here, since nothing is loaded.");
        }
    }
}
