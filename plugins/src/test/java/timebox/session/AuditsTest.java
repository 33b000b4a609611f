package timebox.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.api.Pitfall;
import timebox.audit.report.Finding;
import timebox.engine.Input;
import timebox.timeline.history.Fork;

/** Auditing from the session, and watching a finding. */
class AuditsTest {
    @TempDir
    Path home;

    @Test
    void findingIsWatchedAgainstTheOriginalAndIsOutOfDateOnlyWhileTheOptionsDiffer() {
        try (SessionDriver user = new SessionDriver(home, "pitfall-forgotten-timer")) {
            Audits audits = user.session.audits();
            CheckResult.Audited result = SessionDriver.resultOf(audits.audit());
            assertThat(result.report().passed()).isFalse();
            audits.watch(result.setup(), result.report().findings().get(0));
            assertThat(audits.watched().orElseThrow().take())
                    .isEqualTo(user.take().id());
            assertThat(user.take().fork()).isInstanceOf(Fork.Loaded.class);
            assertThat(user.take().parent())
                    .isEqualTo(user.now().takes().roles().ghost());
            assertThat(user.playhead.direction()).isEqualTo(1);
            assertThat(result.changeIn(user.now())).isEmpty();

            user.scenes.replayWith(Map.of(Pitfall.OPTION, "false"));
            assertThat(result.changeIn(user.now())).isEqualTo("The options have changed");
            assertThat(audits.watched()).isEmpty();
            user.scenes.replayWith(Map.of(Pitfall.OPTION, "true"));
            assertThat(result.changeIn(user.now())).isEmpty();
        }
    }

    @Test
    void watchOfALeftoverLoadsIntoTheGameThatPlayedOn() {
        try (SessionDriver user = new SessionDriver(home, "pitfall-last-game")) {
            Audits audits = user.session.audits();
            List<Integer> countsWhileAuditing = new ArrayList<>();
            audits.onFindings(() -> audits.found()
                    .filter(found -> !found.isComplete())
                    .ifPresent(found -> countsWhileAuditing.add(found.findings().size())));
            user.transport.pause();
            user.press("Pick an apple");
            CheckResult.Audited result = SessionDriver.resultOf(audits.auditUsersInputs());
            Finding finding = result.report().findings().get(0);

            audits.watch(result.setup(), finding);

            assertThat(countsWhileAuditing).containsExactly(0, 1);
            assertThat(user.take().load().restart()).isFalse();
            assertThat(audits.watched().orElseThrow().note()).doesNotContain("Nothing in the save");
            assertThat(user.take()
                            .frames()
                            .frame(finding.tick() + 1)
                            .picture()
                            .overlay()
                            .banner())
                    .matches("apples: (\\d+), expected (?!\\1$)\\d+");
        }
    }

    @Test
    void inputsAfterALoadAreNotAuditedButThoseAuditedBeforeAreKept() throws IOException {
        try (SessionDriver user =
                new SessionDriver(home, SceneFiles.write(home, "Bell", "stage.button(\"Ring\", () -> {});"))) {
            Audits audits = user.session.audits();
            user.saves.quickSave();
            user.saves.quickLoad();
            user.transport.pause();
            user.press("Ring");
            assertThat(audits.isBlockedByALoad()).isTrue();
            audits.auditUsersInputs();
            assertThat(user.message()).startsWith("There are no inputs of yours");

            user.reset();
            user.transport.pause();
            user.press("Ring");
            CheckResult.Audited first = SessionDriver.resultOf(audits.auditUsersInputs());
            assertThat(first.inputs()).containsExactly(new Input.Timed(0, new Input.Press("Ring")));
            user.saves.quickLoad();
            assertThat(audits.isBlockedByALoad()).isFalse();
            assertThat(SessionDriver.resultOf(audits.auditUsersInputs()).inputs())
                    .isEqualTo(first.inputs());
            user.open("gardener");
            assertThat(audits.hasUsersInputs()).isFalse();
        }
    }
}
