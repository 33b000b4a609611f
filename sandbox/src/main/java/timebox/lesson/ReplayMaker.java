package timebox.lesson;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import timebox.export.Annotations;
import timebox.export.Clip;
import timebox.export.ClipFrame;
import timebox.export.ScriptFrames;
import timebox.export.web.Replay;
import timebox.io.BadInputException;
import timebox.script.Step;

/** Plays a lesson's actions once, in order, and cuts what they show into replays for a page. */
final class ReplayMaker {
    private final Plan plan;
    private final HeadlessPlayer player;
    private final Consumer<String> notices;
    private @Nullable ScriptFrames frames;
    private Consumer<ClipFrame> sink = frame -> {};
    private String ghostLabel = Clip.WITHOUT_THE_LOAD;

    ReplayMaker(Plan plan, HeadlessPlayer player, Consumer<String> notices) {
        this.plan = plan;
        this.player = player;
        this.notices = notices;
    }

    /** Does an action that plays no tick, with no replay. */
    void perform(Action action) {
        player.perform(action);
        if (action instanceof Action.Start) {
            frames = ScriptFrames.listenTo(
                    player.host(),
                    new ScriptFrames.Selection(0, Long.MAX_VALUE, 1),
                    Annotations.ALL,
                    frame -> sink.accept(frame));
        }
    }

    /** Does actions of which only the first may start a scene, and returns their replay. */
    Replay play(List<Action> actions) {
        long ticks = 0;
        for (Action action : actions) {
            if (action instanceof Action.Rewind rewind) {
                ticks += rewind.ticks();
                ghostLabel = "before the rewind";
            } else if (action instanceof Action.Play play) {
                ticks += play.script().ticks();
                boolean loads = play.script().steps(Step.Load.class).findAny().isPresent();
                ghostLabel = loads ? Clip.WITHOUT_THE_LOAD : ghostLabel;
            }
        }
        Clip once = new Clip(ticks, (every, receiver) -> {
            sink = receiver;
            actions.forEach(this::perform);
            Objects.requireNonNull(frames).cut();
            sink = frame -> {};
        });
        try {
            return Replay.of(once, ghostLabel, notices);
        } catch (BadInputException e) {
            throw plan.refusal(actions.get(0), e);
        }
    }
}
