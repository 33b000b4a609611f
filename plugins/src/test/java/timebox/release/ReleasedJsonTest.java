package timebox.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import timebox.api.Json;

class ReleasedJsonTest {
    /** A participant's text goes into the run's hash, so a change of one character would change released hashes. */
    @Test
    void everyKindOfValueIsWrittenAsTheReleaseWroteIt() throws IOException {
        Map<String, String> released = new HashMap<>();
        Pinned.rows("json-write.tsv").forEach(row -> released.put(row.get(0), row.get(1)));
        Map<String, String> written = new HashMap<>();
        JsonSamples.all().forEach((name, value) -> written.put(name, Json.write(value)));

        assertThat(written).containsExactlyInAnyOrderEntriesOf(released);
    }
}
