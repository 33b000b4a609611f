package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.catalog.SourceFile;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;

/** The scene of a submission that is marked, with a note for the feedback if there were others. */
record SceneChoice(SceneEntry scene, List<String> notes) {
    /** Takes the scene with the wanted id, or else the newest that loads. Source comes before jars. */
    static SceneChoice from(Path submission, @Nullable String wanted) throws IOException {
        List<SceneEntry> scenes = new ArrayList<>();
        List<BadInputException> failures = new ArrayList<>();
        for (Path file : Files.isDirectory(submission) ? candidates(submission) : List.of(submission)) {
            try {
                scenes.addAll(Catalog.read(file));
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        SceneEntry named = scenes.stream()
                .filter(scene -> scene.id().equals(wanted))
                .findFirst()
                .orElse(null);
        // If the scene that was asked for may be the broken one, its error says more than another scene's marks.
        if (!failures.isEmpty() && (scenes.isEmpty() || (wanted != null && named == null))) {
            throw failures.get(0);
        }
        if (scenes.isEmpty()) {
            throw new BadInputException("There is no .java file or jar in this submission.");
        }
        SceneEntry chosen = named == null ? scenes.get(0) : named;
        List<String> notes = new ArrayList<>(chosen.notices());
        if (scenes.size() + failures.size() > 1) {
            notes.add("Of several scenes, " + Names.quote(chosen.id()) + " in "
                    + TextFiles.nameOf(chosen.file().orElseThrow()) + " was marked.");
        }
        failures.forEach(failure -> notes.add("Left out: " + failure.getMessage()));
        return new SceneChoice(chosen, notes);
    }

    private static List<Path> candidates(Path folder) throws IOException {
        List<Path> sources = Folders.below(folder, ".java");
        List<Path> files =
                SceneSources.among(sources.stream()
                                .flatMap(file -> SceneSources.read(file).stream())
                                .toList())
                        .stream()
                        .map(SourceFile::path)
                        .toList();
        if (files.isEmpty()) {
            List<Path> jars = Folders.below(folder, ".jar");
            files = jars.isEmpty() ? sources : jars;
        }
        return files.stream()
                .sorted(Comparator.comparingLong((Path file) -> file.toFile().lastModified())
                        .thenComparing(file -> HandedIn.of(file).version())
                        .reversed())
                .toList();
    }
}
