package timebox.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import timebox.engine.Input;
import timebox.engine.Run;
import timebox.frame.Entry;
import timebox.frame.Event;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;

/**
 * Plays a script and a source of inputs, a tick at a time. Demos, {@code --script}, {@code --press}, assignments,
 * replays, labs and the audit all go through here, so they cannot disagree on when an input takes effect.
 */
public final class ScriptRunner {
    private final Playable target;
    private final @Nullable ScriptHost host;
    private final InputSource source;
    private final Map<String, Integer> effects = new LinkedHashMap<>();

    /** The {@link Step.Send} lines that no tick has taken yet. They are no part of a save, and outlast a load. */
    private final List<Script.Line> pending = new ArrayList<>();

    private Script script;
    private boolean checksSource;
    private int nextLine;
    private long ticksUntilNextLine;
    private @Nullable SaveDocument saved;
    private HeldInputs held = HeldInputs.NONE;
    private boolean runWasReplaced;

    private ScriptRunner(Playable target, @Nullable ScriptHost host, Script script, InputSource source) {
        this.target = target;
        this.host = host;
        this.script = script;
        this.source = source;
        countEffects();
    }

    /** Returns a runner of inputs alone. */
    public static ScriptRunner of(Playable target, InputSource source) {
        return new ScriptRunner(target, null, Script.EMPTY, source);
    }

    /** Returns a runner of one of a script's {@linkplain Script#branches branches}, and of the source's inputs. */
    public static ScriptRunner ofBranch(Playable target, Script branch, InputSource source) {
        return new ScriptRunner(target, null, branch, source);
    }

    /** Returns a runner of a script, and of the source's inputs. The host has started with the script's options. */
    public static ScriptRunner of(ScriptHost host, Script script, InputSource source) {
        return new ScriptRunner(host, host, script, source);
    }

    /** Refuses the source's inputs if they find no button, as it does those of a script's file. Returns this runner. */
    public ScriptRunner checkingInputs() {
        checksSource = true;
        return this;
    }

    /** Plays so many ticks, past the script's end if need be, and then the steps that are due. */
    public void play(long ticks) {
        play(ticks, played -> true);
    }

    /**
     * Like {@link #play(long)}, but can stop early.
     *
     * @param goOn is asked before each tick, with the number played so far
     */
    public void play(long ticks, LongPredicate goOn) {
        for (long played = 0; played < ticks; played++) {
            if (!goOn.test(played) || !step()) {
                return;
            }
        }
        doDueSteps();
    }

    /** Plays until the run is at a tick, if no load on the way goes back in time. */
    public void playTo(long tick) {
        play(tick - target.run().tick());
    }

    /** Does the steps that are due and plays a tick. Returns false, with no tick played, at a caption that waits. */
    public boolean step() {
        if (!doDueSteps()) {
            return false;
        }
        ticksUntilNextLine = Math.max(0, ticksUntilNextLine - 1);
        playTick();
        return true;
    }

    /** Goes on with another script once this one has ended. The save, the effects and the waiting inputs stay. */
    public void goOnWith(Script next) {
        script = next;
        nextLine = 0;
    }

    /** Hears that the run has been rewound. The keys that the script holds are put right in the next tick. */
    public void runWasRewound() {
        runWasReplaced = true;
    }

    /** Returns whether every step has been done. */
    public boolean hasEnded() {
        return ticksUntilNextLine == 0 && nextLine == script.lines().size();
    }

    /** Returns the lines that have had no effect yet: inputs that wait for a tick, and steps still to come. */
    public List<Script.Line> linesLeft() {
        List<Script.Line> left = new ArrayList<>(pending);
        left.addAll(script.lines().subList(nextLine, script.lines().size()));
        return left;
    }

    /** Returns the inputs for a run that goes on without this runner: those that wait, and then every key's release. */
    public List<Input> inputsOnLeaving() {
        List<Input> inputs = new ArrayList<>();
        pending.forEach(line -> inputs.add(((Step.Send) line.step()).input()));
        HeldInputs then = (runWasReplaced ? HeldInputs.in(target.run()) : held).after(inputs);
        inputs.addAll(HeldInputs.NONE.corrections(then, List.of()));
        return inputs;
    }

    /** Returns how often each effect has fired: in the run's start or load, and since. */
    public Map<String, Integer> effects() {
        return Collections.unmodifiableMap(effects);
    }

    /** Counts effects from now on, for a run whose last tick was played before the script began. */
    public void forgetEffects() {
        effects.clear();
    }

    /** Returns false if it has stopped at a caption that waits. */
    private boolean doDueSteps() {
        while (ticksUntilNextLine == 0 && nextLine < script.lines().size()) {
            Script.Line line = script.lines().get(nextLine++);
            try {
                if (!perform(line)) {
                    return false;
                }
            } catch (BadInputException e) {
                throw script.refusal(line, e);
            }
        }
        return true;
    }

    private boolean perform(Script.Line line) {
        Step step = line.step();
        if (step instanceof Step.Play play) {
            ticksUntilNextLine = play.ticks();
        } else if (step instanceof Step.Send) {
            pending.add(line);
        } else if (step instanceof Step.Save) {
            saved = host().save(line.number() == 0 ? "The demo's save" : "The save");
        } else if (step instanceof Step.Load load) {
            host().load(Objects.requireNonNull(saved, "a load before any save"), load);
            runReplaced();
        } else if (step instanceof Step.ChangeScene) {
            host().changeScene();
            runReplaced();
        } else if (step instanceof Step.Say say) {
            return !host().say(say);
        } else if (step instanceof Step.Expect expect) {
            expect.expectation()
                    .failure(target.run().frame(), effects)
                    .ifPresent(failure -> host().expectationFailed(script.place(line) + failure));
        } else if (!(step instanceof Step.SetOption || step instanceof Step.Seed)) { // Those are in the origin.
            throw new IllegalStateException("no case for " + step);
        }
        return true;
    }

    private void playTick() {
        Run run = target.run();
        TickInputs inputs = new TickInputs(script, run);
        pending.forEach(inputs::add);
        pending.clear();
        source.inputsFor(run).forEach(input -> inputs.add(input, checksSource));
        List<Input> all = inputs.all();
        if (runWasReplaced) {
            all.addAll(0, held.corrections(HeldInputs.in(run), all));
            runWasReplaced = false;
        }
        held = held.after(all);
        target.step(all);
        inputs.requirePressed(target.run());
        countEffects();
        if (host != null) {
            host.ticked();
        }
    }

    private void runReplaced() {
        runWasReplaced = true;
        countEffects();
    }

    private void countEffects() {
        for (Entry entry : target.run().journal()) {
            if (entry.event() instanceof Event.EffectFired effect) {
                effects.merge(effect.name(), 1, Integer::sum);
            }
        }
    }

    private ScriptHost host() {
        return Objects.requireNonNull(host, "a branch only plays and sends");
    }
}
