package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import timebox.frame.Picture;

class FallingTest {
    private static final int PLANE_AND_PLOUGH = 2;

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 200})
    void bodiesKeepDroppingOffAndTheirNumberHolds(int bodies) {
        Session session = Session.of(Falling::new, Map.of("bodies", Integer.toString(bodies)));
        for (int stretch = 0; stretch < 2; stretch++) {
            double before = session.watched("fallen");
            session.play(bodies < 200 ? 1200 : 300);

            assertThat(session.watched("fallen")).isGreaterThan(before);
            assertThat(session.run().bodyCount()).isEqualTo(bodies + PLANE_AND_PLOUGH);
        }
    }

    @Test
    void largestCrowdIsAllThereFromTheStart() {
        assertThat(Session.of(Falling::new, Map.of("bodies", "5000"))
                        .play(2)
                        .run()
                        .bodyCount())
                .isEqualTo(5000 + PLANE_AND_PLOUGH);
    }

    @Test
    void someBodiesGrowWhileOthersShrink() {
        Session session = Session.of(Falling::new).play(10);
        Picture before = session.run().frame().picture();
        Picture after = session.play(10).run().frame().picture();

        assertThat(IntStream.range(0, before.figures().size())
                        .mapToObj(i -> Math.signum(after.scale(i) - before.scale(i))))
                .contains(-1f, 0f, 1f);
    }

    @Test
    void demoEndsOnThePictureThatItAskedTheRoomToRemember() {
        assertThat(Session.afterDemo(Falling::new, "same-again").run().hash())
                .isEqualTo(Session.of(Falling::new)
                        .play(150)
                        .press("Toss")
                        .play(150)
                        .run()
                        .hash());
    }
}
