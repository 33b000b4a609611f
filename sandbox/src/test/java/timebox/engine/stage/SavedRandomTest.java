package timebox.engine.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class SavedRandomTest {
    @Test
    void drawThatRoundsUpToANegativeBoundStaysBelowItOnEveryJdk() {
        SavedRandom ours = new SavedRandom(1);
        LongSupplier bits = new SavedRandom(1)::nextLong;
        RandomGenerator jdks = bits::getAsLong;
        int atTheBound = 0;
        for (int i = 0; i < 200_000; i++) {
            float drawn = ours.nextFloat(-1001, -1000);
            assertThat(drawn).isEqualTo(Math.min(jdks.nextFloat(-1001, -1000), Math.nextDown(-1000f)));
            atTheBound += drawn == Math.nextDown(-1000f) ? 1 : 0;
        }
        assertThat(atTheBound).isPositive();
    }
}
