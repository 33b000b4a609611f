package timebox.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import timebox.api.LoadOrder;
import timebox.api.Palette;
import timebox.frame.Figure;
import timebox.frame.Picture;

class GaltonTest {
    @Test
    void countsAreThoseOfTheBallsInTheBinsAndPeakInTheMiddle() {
        Session session = Session.of(Galton::new).play(1200);

        int[] inBins = new int[13];
        Picture picture = session.run().frame().picture();
        for (int i = 0; i < picture.figures().size(); i++) {
            Figure figure = picture.figures().get(i);
            if (figure.id().startsWith("ball#") && !figure.look().color().equals(Palette.ORANGE)) {
                inBins[Math.round(picture.x(i)) + 6]++;
            }
        }
        assertThat(counts(session)).containsExactly(inBins);
        assertThat(IntStream.of(inBins).sum()).isGreaterThan(80);
        assertThat(Arrays.stream(inBins, 4, 9).sum())
                .isGreaterThan(2 * IntStream.of(inBins).sum() / 3);
    }

    @Test
    void fullBoardEmptiesItselfAndFillsAgain() {
        Session session = Session.of(Galton::new, Map.of("gap", "4"));
        while (IntStream.of(counts(session)).max().orElseThrow() < 40) {
            assertThat(session.play(1).run().tick()).isLessThan(2000);
        }

        assertThat(counts(session.play(150))).containsOnly(0);
        assertThat(session.ids().stream().filter(id -> id.startsWith("ball#"))).hasSizeLessThan(40);
        assertThat(IntStream.of(counts(session.play(300))).sum()).isPositive();
    }

    @Test
    void loadRepeatsTheLuckUnlessABallIsAdded() {
        int[] firstTime = counts(Session.of(Galton::new).play(600));

        assertThat(counts(Session.afterDemo(Galton::new, "same-luck"))).isEqualTo(firstTime);
        assertThat(counts(Session.afterDemo(Galton::new, "one-more-ball"))).isNotEqualTo(firstTime);
    }

    @Test
    void loadWhileTheFloorIsOpenGoesOnEmptying() {
        Session original = Session.of(Galton::new).play(400).press("Empty the bins");
        Session loaded = original.play(10).reloaded(LoadOrder.HOLDERS_FIRST);

        assertThat(loaded.play(300).run().hash())
                .isEqualTo(original.play(300).run().hash());
    }

    private static int[] counts(Session session) {
        return IntStream.rangeClosed(1, 13)
                .map(bin -> (int) session.watched("bin " + bin))
                .toArray();
    }
}
