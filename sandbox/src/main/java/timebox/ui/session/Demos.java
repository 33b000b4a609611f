package timebox.ui.session;

import java.util.List;
import java.util.function.Consumer;
import timebox.api.internal.DemoScript;
import timebox.engine.Input;
import timebox.engine.Ordering;
import timebox.engine.Run;
import timebox.save.SaveDocument;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptHost;
import timebox.script.ScriptRunner;
import timebox.script.Step;

/** Plays a demo in a session, with a caption and a pause wherever its script says. */
final class Demos implements ScriptHost {
    private final Session session;
    private final DemoScript demo;
    private final Consumer<Message> messages;
    private final ScriptRunner runner;
    private String caption = "";

    Demos(Session session, DemoScript demo, Consumer<Message> messages) {
        this.messages = messages;
        this.session = session;
        this.demo = demo;
        runner = ScriptRunner.of(this, Script.of(demo), InputTrack.EMPTY);
    }

    DemoScript demo() {
        return demo;
    }

    boolean hasEnded() {
        return runner.hasEnded();
    }

    Snapshot.Narration narration() {
        return new Snapshot.Narration(demo.title(), caption);
    }

    /** Does what the script has for this moment and plays a tick. Returns false if it waits at a caption instead. */
    boolean playTick() {
        return runner.step();
    }

    /** Hands the run over to the user, with no key left down. */
    void end() {
        if (session.isLive()) {
            runner.inputsOnLeaving().forEach(session.player()::send);
        }
    }

    @Override
    public Run run() {
        return session.player().run();
    }

    @Override
    public void step(List<Input> inputs) {
        session.player().step(inputs);
    }

    @Override
    public void load(SaveDocument save, Step.Load step) {
        session.swapInLoad(session.scene().requireEntry(), save, Ordering.of(step.order(), save.save()), false);
        session.player().keepHeldInputs();
        messages.accept(Message.CLEAR); // A notice would cover what the caption points at. The journal has it.
    }

    @Override
    public void changeScene() {
        session.swapInFresh(
                session.scene().requireEntry(),
                session.player().run().options(),
                session.player().take().origin().seed());
        session.player().record();
    }

    @Override
    public boolean say(Step.Say step) {
        caption = step.caption();
        return step.pause();
    }
}
