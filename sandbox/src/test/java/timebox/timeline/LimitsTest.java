package timebox.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import timebox.engine.Ordering;
import timebox.engine.Origin;
import timebox.engine.Run;
import timebox.io.BadInputException;
import timebox.save.Save;
import timebox.save.SaveDocument;
import timebox.save.Zlib;
import timebox.testing.OtherProcess;
import timebox.testing.Workshop;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.format.RecordingWriter;

/** Input past a limit is refused by a JVM with a heap of 256 MiB. */
class LimitsTest {
    private static final String HEAD = "{\"format\":1,\"scene\":\"workshop\",\"sceneVersion\":1,\"seed\":1,\"tick\":0,";

    @TempDir
    private Path folder;

    private final Map<Path, String> expected = new LinkedHashMap<>();

    private void save(String rest, String message) throws IOException {
        expected.put(Files.writeString(folder.resolve(expected.size() + ".json"), HEAD + rest + "}"), message);
    }

    private void recording(Map<String, byte[]> whole, String part, byte[] content, String message) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>(whole);
        assertThat(parts.put(part, content)).isNotNull();
        expected.put(Files.write(folder.resolve(expected.size() + ".timebox"), Mutations.zip(parts)), message);
    }

    private static String spawned(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> "\"part#" + i + "\":{\"prefab\":\"part\"}")
                .collect(Collectors.joining(",", "\"spawned\":{", "}"));
    }

    @Test
    void inputPastEachLimitIsRefusedUnderASmallHeap() throws Exception {
        byte[] tooMuch = new byte[Save.MAX_BYTES + 1];
        byte[] bomb = Zlib.deflate(tooMuch);
        expected.put(Files.write(folder.resolve("large.json"), tooMuch), "larger than 64 MiB");
        save(spawned(20_001), "more than 20,000");
        save(spawned(19_999), "more than 20,000");
        save(spawned(5_000), "many bodies in one place");
        save("\"world\":" + "[".repeat(100_000), "more than 64 deep");
        save("\"removed\":[" + "0,".repeat(12 << 20) + "0]", "more than fits in Java's memory");
        save(
                "\"solver\":{\"version\":1,\"fits\":\"00\",\"data\":[\""
                        + Base64.getEncoder().encodeToString(bomb) + "\"]}",
                "more than 64 MiB");

        RecordingWriter.write(Players.workshop().stop(), folder.resolve("whole.timebox"), Progress.NONE);
        Map<String, byte[]> whole = Mutations.unzip(folder.resolve("whole.timebox"));
        for (String part : List.of("poses", "story", "keyframe")) {
            recording(whole, "chunks/000000." + part, bomb, "more than 64 MiB");
        }
        recording(whole, "logs/000000.inputs.json", tooMuch, "more than 64 MiB");

        List<String> said = OtherProcess.run(Open.class, expected.keySet().toArray());

        assertThat(said)
                .zipSatisfy(
                        expected.values(), (line, message) -> assertThat(line).contains(message));
    }

    static final class Open {
        private Open() {}

        public static void main(String[] files) {
            for (String file : files) {
                try {
                    if (file.endsWith(".json")) {
                        Run.start(
                                Workshop::new,
                                Origin.load(SaveDocument.read(Path.of(file)).save(), Ordering.USUAL));
                    } else {
                        RecordingReader.read(Path.of(file), Progress.NONE);
                    }
                    System.out.println("opened");
                } catch (BadInputException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
