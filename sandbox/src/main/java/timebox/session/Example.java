package timebox.session;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import timebox.io.BadInputException;
import timebox.save.SaveDocument;

/** A sample save inside the jar. The bundled scenes list theirs in an index file, so the window need not know them. */
public record Example(String resource) {
    private static final String INDEX = "META-INF/timebox/examples";

    public static List<Example> all() {
        return text(INDEX).stream()
                .flatMap(String::lines)
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(Example::new)
                .toList();
    }

    public String name() {
        return resource.substring(resource.lastIndexOf('/') + 1);
    }

    SaveDocument read() {
        return SaveDocument.parse(
                name(),
                text(resource).orElseThrow(() -> new BadInputException(resource + " is missing from the jar.")));
    }

    private static Optional<String> text(String resource) {
        try (InputStream in = Example.class.getResourceAsStream("/" + resource)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
