package timebox.release;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedRunsTest {
    static List<List<String>> runs() throws IOException {
        return Pinned.rows("runs.tsv");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void everyReleasedSceneAndDemoGivesTheResultThatItGaveThen(List<String> row) {
        Pinned.assertSameResult(row.get(0), row);
    }
}
