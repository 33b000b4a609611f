package timebox.grading;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import timebox.audit.report.Finding;
import timebox.catalog.SceneEntry;
import timebox.catalog.ScenePlayer;
import timebox.engine.SceneFailure;
import timebox.export.LoadedAndUnbroken;
import timebox.export.web.Replay;
import timebox.io.BadInputException;
import timebox.script.InputTrack;
import timebox.script.Script;
import timebox.script.ScriptReader;
import timebox.script.Step;

/**
 * Plays the loads on which a scene failed once more, each beside the unbroken run, for the student's page. It runs the
 * student's code, so it belongs in the {@link MarkingProcess}, and only once every mark is final.
 */
final class FailedLoads {
    private static final int MOST_REPLAYS = 3;
    private static final int TICKS_BEFORE_THE_SAVE = 600;
    private static final int TICKS_AFTER_THE_FAULT = 120;
    private static final int MOST_TICKS = 3600;

    private final Assignment assignment;
    private final SceneEntry scene;

    FailedLoads(Assignment assignment, SceneEntry scene) {
        this.assignment = assignment;
        this.scene = scene;
    }

    /** Passes on a replay for each of the first few failed checks that has a load to show. */
    void replay(List<Grade.Mark> marks, Consumer<LoadReplay> sink) {
        int made = 0;
        for (Check check : assignment.checks()) {
            Optional<LoadReplay> replay = made == MOST_REPLAYS
                    ? Optional.empty()
                    : marks.stream()
                            .filter(mark -> mark.check().equals(check.name()) && !mark.passed())
                            .findFirst()
                            .flatMap(mark -> replay(check, mark));
            replay.ifPresent(sink);
            made += replay.isPresent() ? 1 : 0;
        }
    }

    private Optional<LoadReplay> replay(Check check, Grade.Mark mark) {
        try {
            Optional<LoadedAndUnbroken> runs = check.interruptions().isEmpty()
                    ? mark.findings().stream()
                            .flatMap(finding -> ofFinding(finding).stream())
                            .findFirst()
                    : Optional.of(ofCheck(check));
            return runs.map(both -> new LoadReplay(
                    check.name(),
                    Replay.of(both.loaded(), "the unbroken run", notice -> {}),
                    Replay.of(both.unbroken(), "", notice -> {})));
        } catch (BadInputException | SceneFailure nothingToShow) {
            return Optional.empty(); // The check's message has the reason, or the scene is too large for a page.
        }
    }

    /** Plays the run on which the check was judged. */
    private LoadedAndUnbroken ofCheck(Check check) {
        ScenePlayer player = ScenePlayer.afresh(scene, assignment.origin(scene.id()));
        Iterator<Check.Load> loads = check.interruptions().iterator();
        player.editSaves(save -> Boolean.TRUE.equals(loads.next().emptyData())
                ? Playthrough.withEmptyStateData(player.run(), save)
                : save);
        long end = check instanceof Check.Watch watch ? watch.tick() : assignment.length();
        return play(player, Playthrough.scriptOf(check.interruptions()), new InputTrack(assignment.timedInputs()), end);
    }

    /** Plays a finding's script, unless the fault needs no save, as when the scene reads the clock. */
    private Optional<LoadedAndUnbroken> ofFinding(Finding.Brief finding) {
        Script script = ScriptReader.parse("The finding's replay", finding.replay());
        if (script.steps(Step.Save.class).findAny().isEmpty()) {
            return Optional.empty();
        }
        ScenePlayer player = ScenePlayer.afresh(scene, assignment.origin(scene.id()));
        return Optional.of(play(player, script, InputTrack.EMPTY, script.ticks() + TICKS_AFTER_THE_FAULT));
    }

    private static LoadedAndUnbroken play(ScenePlayer player, Script script, InputTrack inputs, long end) {
        long saved = new Script(
                        "",
                        script.lines().stream()
                                .takeWhile(line -> !(line.step() instanceof Step.Save))
                                .toList())
                .ticks();
        long first = Math.max(0, Math.min(saved, end) - TICKS_BEFORE_THE_SAVE);
        return LoadedAndUnbroken.play(player, script, inputs, first, Math.min(end, first + MOST_TICKS));
    }
}
