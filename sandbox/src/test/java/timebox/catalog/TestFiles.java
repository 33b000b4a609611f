package timebox.catalog;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes scenes as source files and as jars. */
final class TestFiles {
    static final String SERVICES = "META-INF/services/timebox.api.ScenePlugin";

    private TestFiles() {}

    /** Returns a class named Demo, whose title is a Java expression and whose further members are on line 5. */
    static String scene(String id, String title, String members) {
        return """
                public class Demo implements timebox.api.ScenePlugin {
                    public String id() { return "%s"; }
                    public String title() { return %s; }
                    public void build(timebox.api.Stage stage) {}
                    %s
                }
                """.formatted(id, title, members);
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Returns the entries of a jar for a source whose scene is Demo. */
    static Map<String, byte[]> compiled(Path scratch, String source) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        SceneCompiler.compile(new SourceFolder(write(scratch.resolve("src/Demo.java"), source)))
                .classes()
                .forEach((name, bytes) -> entries.put(SceneCode.pathOf(name), bytes));
        entries.put(SERVICES, "\ufeff# scenes\r\nDemo # the only one\r\n".getBytes(StandardCharsets.UTF_8));
        return entries;
    }

    static Path jar(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
