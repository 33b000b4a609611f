package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import timebox.api.LoadOrder;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.frame.Event;
import timebox.save.Save;
import timebox.save.SaveReader;
import timebox.timeline.Progress;

class GardenerTest {
    private static Session inMidChase(Map<String, String> options) {
        return Session.of(Gardener::new, options).press("Steal apple").play(126);
    }

    @Test
    void chaseShoutsOnceAndEndsInRestAfterAboutFiveSeconds() {
        Session session = Session.of(Gardener::new);
        assertThat(session.machine("Gardener").current()).isEqualTo("Idle");

        assertThat(session.press("Steal apple").play(295).machine("Gardener").current())
                .isEqualTo("Chase");
        assertThat(session.play(10).machine("Gardener").current()).isEqualTo("Rest");
        assertThat(session.effects()).containsExactly("shout");
    }

    @Test
    void loadsInMidChaseResumeTheTweenWithNoSecondShout() {
        Session original = inMidChase(Map.of());
        assertThat(original.run().save().participants().get("GardenerStateMachine"))
                .matches("\\{\"state\":\"Chase\",\"data\":\\{\"progress\":0\\.4\\d+,\"completed\":false}}");

        Session loaded = original;
        for (int load = 0; load < 3; load++) {
            loaded = loaded.reloaded(LoadOrder.HOLDERS_FIRST);
            assertThat(loaded.machine("Gardener").restored()).isTrue();
            assertThat(loaded.position("gardener")).isEqualTo(original.position("gardener"));
            assertThat(loaded.play(70).run().hash())
                    .isEqualTo(original.play(70).run().hash());
            assertThat(loaded.effects()).isEmpty();
        }
        assertThat(loaded.machine("Gardener").current()).isEqualTo("Rest");
    }

    @Test
    void editedProgressPutsTheGardenerInPlace() {
        String edited = "{\"state\":\"Chase\",\"data\":{\"progress\":1,\"completed\":true}}";
        Save save = inMidChase(Map.of()).run().save().withParticipants(Map.of("GardenerStateMachine", edited));

        Session loaded = new Session(Gardener::new, Origin.load(save, Ordering.USUAL));

        assertThat(loaded.position("gardener").x())
                .isCloseTo(loaded.position("bench").x(), within(0.001f));
        assertThat(loaded.play(1).machine("Gardener").current()).isEqualTo("Rest");
    }

    @Test
    void restIsRestoredThoughItSavesNothing() {
        Session session = Session.afterDemo(Gardener::new, "resting");

        assertThat(session.machine("Gardener").current()).isEqualTo("Rest");
        assertThat(session.machine("Gardener").data()).isEmpty();
        assertThat(session.position("gardener").x())
                .isEqualTo(session.position("bench").x());
    }

    @Test
    void withNoSaveIdALoadVisiblyForgetsTheChase() {
        Session original = inMidChase(Map.of("saved", "false"));

        Session loaded = original.reloaded(LoadOrder.HOLDERS_FIRST);

        assertThat(original.run().save().participants()).isEmpty();
        assertThat(loaded.machine("Gardener").current()).isEqualTo("Idle");
        assertThat(loaded.machine("Gardener").restored()).isFalse();
        assertThat(loaded.position("gardener"))
                .isEqualTo(Session.of(Gardener::new).position("gardener"))
                .isNotEqualTo(original.position("gardener"));
        assertThat(Session.afterDemo(Gardener::new, "forgotten")
                        .machine("Gardener")
                        .current())
                .isEqualTo("Idle");
    }

    @Test
    void withNoSaveIdARewindIsStillExact() {
        Session session = Session.of(Gardener::new, Map.of("saved", "false"));
        session.player().record();
        String hash = session.play(500).press("Steal apple").play(280).run().hash();

        session.player().stop();
        session.player().resume(750, Progress.NONE);

        assertThat(session.play(30).run().hash()).isEqualTo(hash);
    }

    @Test
    void saveFromVersionOneIsMigratedWithANotice() throws IOException {
        Save old;
        try (InputStream in = Gardener.class.getResourceAsStream("examples/gardener-v1.json")) {
            old = SaveReader.read(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
        assertThat(old.participants().get("GardenerStateMachine")).contains("Pursue");

        Session loaded = new Session(Gardener::new, Origin.load(old, Ordering.USUAL));

        assertThat(loaded.events(Event.Notice.class))
                .singleElement()
                .extracting(Event.Notice::text)
                .asString()
                .contains("version 1", "migrated");
        assertThat(loaded.machine("Gardener").current()).isEqualTo("Chase");
        assertThat(loaded.play(60).run().hash())
                .isEqualTo(inMidChase(Map.of()).play(60).run().hash());
        assertThat(loaded.effects()).isEmpty();
    }
}
