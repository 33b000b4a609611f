package timebox.grading;

import static timebox.grading.Folders.below;
import static timebox.grading.Folders.contents;
import static timebox.grading.Folders.is;
import static timebox.grading.Folders.isPacked;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import timebox.api.ScenePlugin;
import timebox.catalog.SourceFile;
import timebox.io.BadInputException;
import timebox.io.FileNames;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.io.ZipReader;

/** Finds each student's submission in a folder or a ZIP from a course system. It never changes the originals. */
final class Submissions {
    private static final int MOST_MEBIBYTES_OF_A_CLASS = 4096;
    private static final int MOST_MEBIBYTES_OF_A_STUDENT = 256;
    private static final int MOST_ZIPS_DEEP = 3;

    /** @param strays the names of the files that belong to nobody */
    record Found(List<Submission> submissions, List<String> strays) {}

    private final TempFolder temp;
    private final Set<Path> ignored;
    private int unwrapped; // counts nested ZIPs, so that one that contains itself cannot loop

    /** @param ignored the lecturer's own files, which may lie among the submissions */
    Submissions(TempFolder temp, Set<Path> ignored) {
        this.temp = temp;
        this.ignored = ignored.stream().map(Submissions::absolute).collect(Collectors.toSet());
    }

    /** Returns the submissions in a folder or a ZIP, by name. */
    Found find(Path source) throws IOException {
        if (Files.isDirectory(source)) {
            return inFolder(source);
        }
        Path unpacked = temp.newFolder();
        Unzipper.unpack(source, unpacked, MOST_MEBIBYTES_OF_A_CLASS);
        return inFolder(unpacked);
    }

    /** Returns a file, a folder or a ZIP as one submission. A file in an export gets only its own student's helpers. */
    Submission one(Path source) throws IOException {
        HandedIn file = HandedIn.of(absolute(source));
        if (!is(".java", source) || !file.student().isFromCourseSystem()) {
            return Folders.isFolderOrZip(source) ? unpack(file) : Submission.of(file, source);
        }
        List<HandedIn> beside = contents(Objects.requireNonNull(file.path().getParent())).stream()
                .filter(path -> !isPacked(path))
                .map(HandedIn::of)
                .filter(other -> other.student().equals(file.student())
                        || other.student().equals(Student.NOBODY))
                .toList();
        Map<Student, List<HandedIn>> files = byStudent(beside);
        return copy(
                file,
                new LooseFiles(
                        files.getOrDefault(file.student(), List.of()),
                        files.getOrDefault(Student.NOBODY, List.of()),
                        read(beside)));
    }

    private Found inFolder(Path folder) throws IOException {
        List<HandedIn> all = contents(folder).stream()
                .filter(path -> !ignored.contains(absolute(path)))
                .map(HandedIn::of)
                .toList();
        List<HandedIn> work = all.stream()
                .filter(file -> isPacked(file.path())
                        || is(".java", file.path())
                        || file.student().isFromCourseSystem())
                .toList();
        if (work.size() == 1
                && Folders.isFolderOrZip(work.get(0).path())
                && !work.get(0).student().isFromCourseSystem()) {
            Found inside = unwrap(work.get(0).path());
            if (inside.submissions().size() > 1
                    || inside.submissions().stream()
                            .anyMatch(one -> one.student().isFromCourseSystem())) {
                Stream<String> outside =
                        all.stream().filter(file -> !work.contains(file)).map(HandedIn::name);
                return new Found(
                        inside.submissions(),
                        Stream.concat(inside.strays().stream(), outside).toList());
            }
        }
        return group(all);
    }

    private Found group(List<HandedIn> all) throws IOException {
        Map<Path, SourceFile> sources = read(all);
        Map<Student, List<HandedIn>> loose = byStudent(Owners.assign(
                all.stream().filter(file -> !isPacked(file.path())).toList(), sources));
        Map<Student, List<HandedIn>> packed =
                byStudent(all.stream().filter(file -> isPacked(file.path())).toList());
        List<HandedIn> shared = loose.getOrDefault(Student.NOBODY, List.of());
        boolean fromCourseSystem = all.stream().anyMatch(file -> file.student().isFromCourseSystem());

        List<Submission> found = new ArrayList<>();
        Set<HandedIn> used = new HashSet<>();
        for (Student student : Stream.concat(loose.keySet().stream(), packed.keySet().stream())
                .distinct()
                .toList()) {
            List<HandedIn> own = loose.getOrDefault(student, List.of());
            LooseFiles files = new LooseFiles(own, shared, sources);
            List<Submission> versions = new ArrayList<>();
            List<Submission> withoutScene = new ArrayList<>();
            files.scenes().forEach(scene -> versions.add(copy(scene, files)));
            for (HandedIn file : packed.getOrDefault(student, List.of())) {
                Submission submission = is(".jar", file.path()) ? Submission.of(file, file.path()) : unpack(file);
                (!student.isFromCourseSystem() || mayHoldScene(file, submission) ? versions : withoutScene)
                        .add(submission);
            }
            if (!student.isFromCourseSystem() && !student.equals(Student.NOBODY)) {
                // In hw_1_ann.java and hw_1_bob.java, the same start does not mean the same student.
                own.stream()
                        .filter(file -> is(".java", file.path())
                                && !files.used().contains(file)
                                && !isNamedForItsClass(file, sources))
                        .toList()
                        .forEach(file -> versions.add(copy(file, files)));
            }
            if (versions.isEmpty() && !student.equals(Student.NOBODY)) {
                versions.add(withNoScene(own, withoutScene, files));
            }
            found.addAll(versions);
            used.addAll(files.used());
        }
        List<String> strays = new ArrayList<>();
        for (HandedIn file :
                shared.stream().filter(file -> !used.contains(file)).toList()) {
            if (is(".java", file.path()) && !fromCourseSystem) {
                found.add(copy(file, new LooseFiles(List.of(file), shared, sources)));
            } else {
                strays.add(file.name());
            }
        }
        found.sort(Comparator.comparing(Submission::name, String.CASE_INSENSITIVE_ORDER));
        return new Found(found, strays);
    }

    /** Returns the one row of a student who sent no scene. Code is still marked, as the compiler says what it lacks. */
    private Submission withNoScene(List<HandedIn> loose, List<Submission> packed, LooseFiles files) {
        List<HandedIn> code =
                loose.stream().filter(file -> is(".java", file.path())).toList();
        if (!code.isEmpty()) {
            return copy(code.get(0), files);
        }
        if (!packed.isEmpty()) {
            return packed.get(0);
        }
        List<HandedIn> sent =
                loose.stream().filter(file -> !file.ownName().isEmpty()).toList();
        List<HandedIn> named = sent.isEmpty() ? loose : sent;
        String reason = Names.list(named.stream().map(HandedIn::name).toList())
                + (named.size() == 1 ? " is not a scene." : " are not scenes.")
                + " Hand in a .java file, a jar or a ZIP.";
        return Submission.of(named.get(0), named.get(0).path())
                .with(PartialGrade.BLANK.stopped(PartialGrade.Stop.SUBMISSION, reason));
    }

    private static boolean isNamedForItsClass(HandedIn file, Map<Path, SourceFile> sources) {
        SourceFile source = sources.get(file.path());
        return source != null && source.types().stream().anyMatch(file.ownName()::contains);
    }

    /** Returns false for a ZIP of pictures, a library's jar, or the folder of Moodle's online text. */
    private static boolean mayHoldScene(HandedIn file, Submission submission) throws IOException {
        if (!submission.before().problem().isEmpty()) {
            return true;
        }
        if (is(".jar", file.path())) {
            return !file.ownName().matches(Folders.TIMEBOX_JAR) && mayListScenes(file.path());
        }
        List<Path> code = below(submission.path(), ".java");
        return !SceneSources.among(code.stream()
                                .flatMap(path -> SceneSources.read(path).stream())
                                .toList())
                        .isEmpty()
                || below(submission.path(), ".jar").stream().anyMatch(Submissions::mayListScenes);
    }

    private static boolean mayListScenes(Path jar) {
        try (ZipReader zip = new ZipReader(jar)) {
            return zip.entries().stream().anyMatch(entry -> entry.name().endsWith(ScenePlugin.class.getName()));
        } catch (IOException damaged) {
            return true;
        }
    }

    private Submission copy(HandedIn scene, LooseFiles files) {
        try {
            return Submission.of(scene, files.copy(scene, temp.newFolder()));
        } catch (IOException e) {
            return unreadable(scene, e);
        }
    }

    /** Looks for submissions inside a lone folder or ZIP. It may hold a whole class's work, or just one student's. */
    private Found unwrap(Path lone) throws IOException {
        Found nothing = new Found(List.of(), List.of());
        try {
            return is(".zip", lone) && ++unwrapped > MOST_ZIPS_DEEP ? nothing : find(lone);
        } catch (BadInputException damaged) {
            return nothing;
        }
    }

    private Submission unpack(HandedIn file) {
        Path packed = file.path();
        try {
            Path folder = packed;
            if (!Files.isDirectory(packed) || !below(packed, ".zip").isEmpty()) {
                folder = temp.newFolder();
                if (Files.isDirectory(packed)) {
                    PathUtils.copyDirectory(packed, folder, StandardCopyOption.COPY_ATTRIBUTES);
                } else {
                    Files.copy(packed, FileNames.resolve(folder, file.name().replaceFirst("^\\.+", "")));
                }
            }
            List<BadInputException> refusals = Unzipper.unpackAll(folder, MOST_ZIPS_DEEP, MOST_MEBIBYTES_OF_A_STUDENT);
            // A damaged ZIP beside the code is no reason for a 0.
            return Submission.of(file, folder)
                    .with(
                            refusals.isEmpty() || !below(folder, ".java").isEmpty()
                                    ? PartialGrade.BLANK.about(
                                            "",
                                            refusals.stream()
                                                    .map(refusal -> "Left out: " + refusal.getMessage())
                                                    .toList())
                                    : PartialGrade.BLANK.stoppedBy(refusals.get(0)));
        } catch (IOException e) {
            return unreadable(file, e);
        }
    }

    private static Submission unreadable(HandedIn file, IOException e) {
        return Submission.of(file, file.path())
                .with(PartialGrade.BLANK.stopped(
                        PartialGrade.Stop.TIMEBOX,
                        "Cannot copy the files of " + file.name() + ": " + TextFiles.reason(e) + "."));
    }

    private static Map<Path, SourceFile> read(List<HandedIn> files) {
        Map<Path, SourceFile> sources = new HashMap<>();
        files.stream()
                .filter(file -> is(".java", file.path()))
                .forEach(file -> SceneSources.read(file.path()).ifPresent(source -> sources.put(file.path(), source)));
        return sources;
    }

    private static Map<Student, List<HandedIn>> byStudent(List<HandedIn> files) {
        return files.stream()
                .collect(Collectors.groupingBy(
                        file -> file.student().name().isEmpty()
                                        && !file.student().isFromCourseSystem()
                                ? Student.NOBODY
                                : file.student(),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
