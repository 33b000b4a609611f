package timebox.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** A scene's file and the files that it may use: those beside it, and those in the folders of other packages. */
final class SourceFolder {
    /** Matches the package in {@code course.tools.Timer} and {@code course.tools.*}. */
    private static final Pattern QUALIFIED = Pattern.compile("\\b([a-z][\\w.]*)\\.[A-Z*]");

    private final SourceFile scene;
    private final Path folder;
    private final Path root;
    private final Map<Path, List<SourceFile>> byFolder = new HashMap<>();

    SourceFolder(Path file) {
        scene = SourceFile.read(file);
        folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        root = rootOf(folder, scene.packageName());
    }

    /** Returns whether a file has this extension, and is not one that an editor or macOS keeps for itself. */
    static boolean isA(String extension, Path file) {
        return hasExtension(extension, file) && !TextFiles.nameOf(file).startsWith(".");
    }

    static boolean hasExtension(String extension, Path file) {
        return TextFiles.nameOf(file).toLowerCase(Locale.ROOT).endsWith(extension);
    }

    SourceFile scene() {
        return scene;
    }

    Path folder() {
        return folder;
    }

    /** Returns the folder of the unnamed package. It is the scene's own unless the folders follow its package line. */
    Path root() {
        return root;
    }

    /** Finds the file that declares a top-level type. Of several, one that is named after the type wins. */
    Optional<SourceFile> declaring(String packageName, String simpleName) {
        return inPackage(packageName)
                .filter(file -> file.types().contains(simpleName) || file.name().equals(simpleName + ".java"))
                .min(Comparator.comparing(file -> !file.name().equals(simpleName + ".java")));
    }

    boolean hasPackage(String name) {
        return (Character.isLowerCase(name.charAt(0)) && Files.isDirectory(folderOf(name)))
                || (scene.packageName() + ".").startsWith(name + ".")
                || filesIn(folder).stream().anyMatch(file -> (file.packageName() + ".").startsWith(name + "."));
    }

    /** Returns the scene and every file that it seems to use, directly or not. They need not compile. */
    List<SourceFile> used() {
        List<SourceFile> used = new ArrayList<>(List.of(scene));
        for (int i = 0; i < used.size(); i++) {
            SourceFile user = used.get(i);
            Stream<String> mentioned = QUALIFIED.matcher(user.text()).results().map(match -> match.group(1));
            for (String packageName : Stream.concat(Stream.of(user.packageName()), mentioned)
                    .distinct()
                    .toList()) {
                user.words().stream()
                        .filter(word -> !user.types().contains(word))
                        .flatMap(word -> declaring(packageName, word).stream())
                        .filter(helper -> !used.contains(helper))
                        .forEach(used::add);
            }
        }
        return used;
    }

    private Stream<SourceFile> inPackage(String name) {
        return Stream.of(folder, folderOf(name))
                .distinct()
                .flatMap(place -> filesIn(place).stream())
                .filter(file -> file.packageName().equals(name));
    }

    private Path folderOf(String packageName) {
        try {
            return root.resolve(packageName.replace('.', '/'));
        } catch (InvalidPathException noSuchFolder) {
            return folder;
        }
    }

    private List<SourceFile> filesIn(Path place) {
        return byFolder.computeIfAbsent(place, this::readAll);
    }

    private List<SourceFile> readAll(Path place) {
        List<SourceFile> found = new ArrayList<>();
        try (Stream<Path> files = Files.list(place)) {
            for (Path file : files.filter(path -> isA(".java", path)).sorted().toList()) {
                if (!file.equals(scene.path()) && Files.isRegularFile(file)) {
                    tryToRead(file).ifPresent(found::add);
                }
            }
        } catch (IOException | UncheckedIOException noSuchFolder) {
            return List.of();
        }
        return found;
    }

    /** Reads a file if it can. An unreadable file in the folder must not break a scene that does not use it. */
    private static Optional<SourceFile> tryToRead(Path file) {
        try {
            return Optional.of(SourceFile.read(file));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    private static Path rootOf(Path folder, String packageName) {
        Path root = folder;
        List<String> parts = List.of(packageName.split("\\.", -1));
        for (int i = parts.size() - 1; i >= 0; i--) {
            Path above = root.getParent();
            if (above == null || !TextFiles.nameOf(root).equals(parts.get(i))) {
                return folder;
            }
            root = above;
        }
        return root;
    }
}
