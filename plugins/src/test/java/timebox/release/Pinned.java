package timebox.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import timebox.cli.Cli;

/**
 * Reads the results that the released jar gave. Each table has a row a line, with tabs between its cells and the result
 * last. Never write these files again: a test that fails here has found a broken promise.
 */
final class Pinned {
    static final Path FOLDER = Path.of("src/test/resources/timebox/release");

    private Pinned() {}

    static List<List<String>> rows(String table) throws IOException {
        return Files.readAllLines(FOLDER.resolve(table)).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** Runs a source with the options in a row's middle cells. The result may have more keys than the release's. */
    static Cli assertSameResult(Object source, List<String> row) {
        List<Object> arguments = new ArrayList<>(List.of("run", source, "--json"));
        arguments.addAll(row.subList(1, row.size() - 1));
        Cli outcome = Cli.run(arguments.toArray());

        assertThat(outcome.exit()).as(outcome.err()).isZero();
        JsonObject result = JsonParser.parseString(outcome.out()).getAsJsonObject();
        JsonObject released = JsonParser.parseString(row.get(row.size() - 1)).getAsJsonObject();
        assertThat(result.asMap()).containsAllEntriesOf(released.asMap());
        return outcome;
    }
}
