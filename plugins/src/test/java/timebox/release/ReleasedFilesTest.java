package timebox.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import timebox.cli.Cli;

class ReleasedFilesTest {
    static List<List<String>> runs() throws IOException {
        return Pinned.rows("files.tsv");
    }

    @ParameterizedTest
    @MethodSource("runs")
    void saveOrRecordingOfTheReleaseOpensWholeAndLeadsToTheSameHash(List<String> row) {
        Cli outcome = Pinned.assertSameResult(Pinned.FOLDER.resolve("files").resolve(row.get(0)), row);

        // That pitfall's bug spawns a coin during the load, which gets a notice.
        if (!row.get(0).equals("pitfall-reward-twice.json")) {
            assertThat(outcome.err())
                    .as("notices, such as of a part that was left out")
                    .isEmpty();
        }
    }
}
