package timebox.cli;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import timebox.api.LoadOrder;
import timebox.catalog.SceneEntry;
import timebox.catalog.ScenePlayer;
import timebox.catalog.Source;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptRunner;
import timebox.script.Step;
import timebox.timeline.Progress;
import timebox.timeline.TakePlayer;

/** Plays a source with no display, as the options say. */
final class Playback implements ScenePlayer.Listener {
    /** Hears what happens on the way. Notices go to standard error instead. */
    interface Listener {
        Listener NONE = new Listener() {};

        default void event(Entry entry) {}

        default void caption(String text) {}
    }

    private final PlayOptions options;
    private final Listener listener;
    private final Terminal terminal;
    private final InputTrack presses;
    private final Set<Input.Timed> pressesLeft;
    private final Script script;
    private final ScriptRunner runner;
    private final ScenePlayer host;
    private boolean expectationFailed;

    /** Starts, loads or resumes the source, and plays no tick yet. */
    Playback(Source source, PlayOptions options, boolean recording, Listener listener, Terminal terminal) {
        this.terminal = terminal;
        this.options = options;
        this.listener = listener;
        presses = new InputTrack(options.scene().presses());
        pressesLeft = new LinkedHashSet<>(presses.inputs());
        options.refuseWhatDoesNotApplyTo(source);
        SceneEntry scene = source.requireEntry();
        script = options.script(scene);
        if (options.order().isPresent()
                && !(source instanceof Source.Saved)
                && options.demo().isEmpty()
                && script.steps(Step.Load.class).findAny().isEmpty()) {
            terminal.notice("--order has no effect here, since nothing is loaded.");
        }
        host = new ScenePlayer(scene, start(source, scene), options.order(), recording);
        host.addListener(this);
        if (!(source instanceof Source.Recorded)) {
            host.run().journal().forEach(this::event);
        }
        runner = ScriptRunner.of(host, script, this::pressesFor).checkingInputs();
        if (source instanceof Source.Recorded) {
            runner.forgetEffects();
        }
    }

    /** Returns how many ticks the options ask for. */
    long length() {
        return options.ticks(script);
    }

    /** Plays all the ticks. If the scene fails, {@link #player} still has what was recorded. */
    void play() {
        play(length(), played -> {});
    }

    /** Plays so many ticks, and at each frame, the first and the last included, tells how many have been played. */
    void play(long ticks, LongConsumer atEachFrame) {
        long start = host.run().tick();
        runner.play(ticks, played -> {
            atEachFrame.accept(played);
            return true;
        });
        atEachFrame.accept(ticks);
        pressesLeft.forEach(press ->
                terminal.notice("The press at tick " + press.tick() + " did not happen: this run went from tick "
                        + start + " to just before tick " + host.run().tick() + "."));
        runner.linesLeft().stream()
                .filter(line -> line.number() > 0 && !line.releasesKey()) // A script may well end with "hold".
                .findFirst()
                .ifPresent(line -> terminal.notice(script.place(line)
                        + (runner.hasEnded()
                                ? "This input had no effect, since no tick was played after it. Add \"play 1\"."
                                : "The run ended before this step, after " + ticks + " of the script's "
                                        + script.ticks() + " ticks.")));
    }

    TakePlayer player() {
        return host.player();
    }

    ScenePlayer host() {
        return host;
    }

    Map<String, Integer> effects() {
        return runner.effects();
    }

    /** Returns the exit code for what has been played. */
    int exitCode() {
        return expectationFailed ? Terminal.FAULT_FOUND : Terminal.DONE;
    }

    @Override
    public void event(Entry entry) {
        if (entry.event() instanceof Event.Notice notice) {
            terminal.notice(notice.text());
        } else {
            listener.event(entry);
        }
    }

    @Override
    public void said(Step.Say step) {
        listener.caption(step.caption());
    }

    @Override
    public void expectationFailed(String message) {
        expectationFailed = true;
        terminal.err().println(message);
    }

    private List<Input> pressesFor(Run run) {
        List<Input> due = presses.at(run.tick());
        due.forEach(press -> pressesLeft.remove(new Input.Timed(run.tick(), press)));
        return due;
    }

    private TakePlayer start(Source source, SceneEntry scene) {
        if (source instanceof Source.Recorded recorded) {
            return resumed(recorded, scene);
        } else if (source instanceof Source.Saved saved) {
            return ScenePlayer.load(scene, saved.document(), options.order().orElse(LoadOrder.HOLDERS_FIRST));
        } else if (source instanceof Source.Scene) {
            return TakePlayer.start(scene::create, options.scene().origin(scene, script));
        }
        throw new IllegalStateException("no case for " + source);
    }

    private TakePlayer resumed(Source.Recorded recorded, SceneEntry scene) {
        TakePlayer opened = recorded.open(scene);
        String notice = opened.resumeWithInputs(
                options.from().orElse(recorded.recording().lastTick()), Progress.NONE);
        if (!notice.isEmpty()) {
            terminal.notice(notice);
        }
        return opened;
    }
}
