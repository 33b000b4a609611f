package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import timebox.api.Demo;
import timebox.api.Key;
import timebox.api.LoadOrder;

class OrchardTest {
    private static Demo script() {
        return Demo.named("test", "Test");
    }

    @Test
    void gameCanBeWonWithKeysAlone() {
        Session session = Session.afterDemo(Orchard::new, "win");

        assertThat(session.machine("Game").current()).isEqualTo("Won");
        assertThat(session.holdings()).isEqualTo(Map.of("slot-1", "apple", "slot-2", "pear", "slot-3", "plum#1"));
        assertThat(session.effects()).containsExactly("a plum falls", "creak", "escaped");
    }

    @Test
    void caughtFoxCannotMoveEvenAfterALoad() {
        Session session = Session.afterDemo(Orchard::new, "caught");
        assertThat(session.effects()).containsExactly("shout", "caught");

        Session loaded = session.reloaded(LoadOrder.HOLDERS_FIRST).follow(script().hold(Key.DOWN, 60));

        assertThat(loaded.machine("Game").current()).isEqualTo("Caught");
        assertThat(loaded.position("fox")).isEqualTo(session.position("fox"));
        assertThat(loaded.effects()).isEmpty();
    }

    @Test
    void loadAfterBeingCaughtGivesASecondChanceWithKeysThatStillWork() {
        Session session = Session.afterDemo(Orchard::new, "second-chance");

        assertThat(session.effects()).contains("caught");
        assertThat(session.machine("Game").current()).isEqualTo("Playing");
        assertThat(session.play(120).holdings()).isEqualTo(Map.of("slot-1", "apple"));
    }

    @Test
    void foxThatRunsBackToThePathIsSafe() {
        Session session = Session.of(Orchard::new)
                .follow(script().hold(Key.RIGHT, 110)
                        .hold(Key.UP, 35)
                        .hold(Key.DOWN, 35)
                        .play(300));

        assertThat(session.effects()).containsExactly("shout");
        assertThat(session.machine("Gardener").current()).isEqualTo("Patrol");
    }

    @Test
    void shutGateCannotBePassed() {
        Session session = Session.of(Orchard::new).follow(script().hold(Key.RIGHT, 400));

        assertThat(session.machine("Game").current()).isEqualTo("Playing");
        assertThat(session.position("fox").x())
                .isBetween(
                        session.position("gate").x() - 1,
                        session.position("gate").x());
    }
}
