package timebox.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import timebox.catalog.SourceFile;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/**
 * Groups the {@code .java} files of a whole class, all in one folder, into submissions, one for each scene. A scene
 * gets the helper files that have the same student's prefix, so that nobody is marked on another's code.
 */
final class LooseFiles {
    private LooseFiles() {}

    static List<Submission> group(List<Path> paths, TempFolder temp) throws IOException {
        List<Submission> found = new ArrayList<>();
        List<SourceFile> files = new ArrayList<>();
        for (Path path : paths) {
            try {
                files.add(SourceFile.read(path));
            } catch (BadInputException e) {
                found.add(new Submission(FileNames.of(path), path, String.valueOf(e.getMessage())));
            }
        }
        List<SourceFile> scenes = scenesAmong(files);
        Set<SourceFile> placed = new HashSet<>(scenes);
        for (SourceFile scene : scenes) {
            List<SourceFile> helpers = helpersOf(scene, files);
            placed.addAll(helpers);
            files.stream().filter(file -> isLeftOver(file, scene)).forEach(placed::add);
            found.add(copy(scene, helpers, temp));
        }
        for (SourceFile file : files) {
            if (!placed.contains(file)) {
                found.add(copy(file, List.of(), temp));
            }
        }
        return found;
    }

    /** Returns the files that seem to declare a scene, whether or not they compile. */
    static List<SourceFile> scenesAmong(List<SourceFile> files) {
        Set<String> sceneTypes = new HashSet<>(Set.of("ScenePlugin"));
        files.stream()
                .filter(file -> file.words().contains("ScenePlugin"))
                .forEach(file -> sceneTypes.addAll(file.types()));
        return files.stream()
                .filter(file -> file.supertypes().stream()
                        .anyMatch(type ->
                                sceneTypes.contains(type) && !file.types().contains(type)))
                .toList();
    }

    /** Returns the student's own files that the scene uses, and failing those, files with no student's name on them. */
    private static List<SourceFile> helpersOf(SourceFile scene, List<SourceFile> files) {
        List<SourceFile> used = new ArrayList<>(List.of(scene));
        Set<String> declared = new HashSet<>(scene.types());
        for (int i = 0; i < used.size(); i++) {
            SourceFile user = used.get(i);
            for (String owner : List.of(ownerOf(scene), "")) {
                for (SourceFile file : files) {
                    if (ownerOf(file).equals(owner)
                            && file.types().stream()
                                    .anyMatch(type -> user.words().contains(type) && !declared.contains(type))) {
                        used.add(file);
                        declared.addAll(file.types());
                    }
                }
            }
        }
        return used.subList(1, used.size());
    }

    private static boolean isLeftOver(SourceFile file, SourceFile scene) {
        return !ownerOf(file).isEmpty()
                && ownerOf(file).equals(ownerOf(scene))
                && file.types().stream().anyMatch(file.name()::contains);
    }

    /** Returns "smith_123_" for {@code smith_123_Guard-1.java}, and for Canvas's {@code smith_123_9876_Guard.java}. */
    private static String ownerOf(SourceFile file) {
        String name = file.name();
        int end = file.types().stream()
                .mapToInt(name::lastIndexOf)
                .filter(at -> at >= 0)
                .min()
                .orElse(name.lastIndexOf('_') + 1);
        return name.substring(0, end).replaceFirst("(_\\d+_)\\d+_$", "$1");
    }

    private static Submission copy(SourceFile scene, List<SourceFile> helpers, TempFolder temp) throws IOException {
        Path folder = temp.newFolder();
        for (SourceFile helper : helpers) {
            Files.copy(helper.path(), folder.resolve(helper.path().getFileName()));
        }
        for (Path file : Submissions.contents(
                Objects.requireNonNull(scene.path().toAbsolutePath().getParent()))) {
            // Copies a picture or a table that the code names, without the prefix that the course system added.
            String name = TextFiles.nameOf(file).replaceFirst("^" + Pattern.quote(ownerOf(scene)) + "(\\d+_)?", "");
            if (scene.text().contains('"' + name + '"')
                    && Files.isRegularFile(file)
                    && !Submissions.is(".java", file)) {
                Files.copy(file, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        return new Submission(
                FileNames.of(scene.path()),
                Files.copy(scene.path(), folder.resolve(scene.path().getFileName())),
                "");
    }
}
