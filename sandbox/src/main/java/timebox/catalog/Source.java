package timebox.catalog;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import timebox.io.BadInputException;
import timebox.io.Names;
import timebox.io.TextFiles;
import timebox.save.SaveDocument;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.Take;
import timebox.timeline.TakePlayer;
import timebox.timeline.format.RecordingReader;
import timebox.timeline.history.TakeNode;
import timebox.timeline.history.TakeReplayer;
import timebox.timeline.history.TakeTree;

/**
 * A scene, a save or a recording that the user asked to open. It has been read, and checked as far as it can be without
 * a run.
 */
public sealed interface Source {
    /** Returns the scene that playing this needs, or refuses with the reason why there is none. */
    SceneEntry requireEntry();

    record Scene(SceneEntry entry) implements Source {
        @Override
        public SceneEntry requireEntry() {
            return entry;
        }
    }

    record Saved(SaveDocument document, SceneEntry entry) implements Source {
        @Override
        public SceneEntry requireEntry() {
            return entry;
        }

        /** Finds the save's scene, or refuses with the scenes that there are. */
        public static Saved of(SaveDocument document, Catalog catalog) {
            String id = document.save().scene();
            return new Saved(
                    document,
                    document.loading(() -> catalog.find(id)
                            .orElseThrow(() -> BadInputException.at(
                                    List.of("scene"), "is " + Names.quote(id) + absent(id, catalog)))));
        }
    }

    /** A recording, which can be scrubbed even if its scene is not here. */
    record Recorded(String name, TakeTree takes, Catalog catalog) implements Source {
        /** Returns the frames of the take that the file opens at. */
        public Recording recording() {
            return takes.current().flatMap(TakeNode::recording).orElseThrow();
        }

        /** Opens that take for scrubbing and resuming, with what earlier takes left in its scene's static fields. */
        public TakePlayer open(SceneEntry scene) {
            TakeTree tree = takes.updateAll(take -> take.withCode(scene));
            List<Take> before =
                    TakeReplayer.playedBefore(tree, tree.current().orElseThrow().load(), scene);
            return TakePlayer.open(
                    before.isEmpty() ? scene::create : TakeReplayer.scenesAfter(before, scene), recording());
        }

        public Optional<SceneEntry> entry() {
            return catalog.find(recording().take().origin().scene());
        }

        @Override
        public SceneEntry requireEntry() {
            String id = recording().take().origin().scene();
            return entry().orElseThrow(() -> new BadInputException(name
                    + " can be scrubbed but not resumed. It needs the scene " + Names.quote(id) + absent(id, catalog)));
        }
    }

    /** Opens a scene's id or a file's path. */
    static Source of(String named, Catalog catalog, Progress progress) {
        return fileOf(named, catalog)
                .map(file -> of(file, catalog, progress))
                .orElseGet(() -> new Scene(catalog.require(named)));
    }

    /**
     * Returns the file or folder with this name, or nothing if the name is a scene's id. Refuses a name that is
     * neither.
     */
    static Optional<Path> fileOf(String named, Catalog catalog) {
        if (catalog.find(named).isPresent()) {
            return Optional.empty();
        }
        try {
            Path file = Path.of(named);
            if (!named.isEmpty() && Files.exists(file)) {
                return Optional.of(file);
            }
            boolean lacksExtension = Files.isRegularFile(Path.of(named + ".java"));
            if (lacksExtension || named.matches(".*[./\\\\].*")) {
                throw new BadInputException(
                        "There is no file " + file + "." + (lacksExtension ? " Did you mean " + file + ".java?" : ""));
            }
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    Names.quote(named) + " is neither a scene nor a path that this system can open.", e);
        }
        catalog.require(named); // Refuses with the ids that exist.
        return Optional.empty();
    }

    /** Returns whether a file's name ends in {@code .java} or {@code .jar}. */
    static boolean isCode(Path file) {
        return TextFiles.nameOf(file).toLowerCase(Locale.ROOT).matches(".*\\.(java|jar)");
    }

    /**
     * Opens a file. A scene's file is added to the catalog. A save or a recording holds no code, and needs its scene to
     * be there.
     */
    static Source of(Path file, Catalog catalog, Progress progress) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new BadInputException(
                    Files.exists(file)
                            ? file + " is a folder. Name a scene, a save or a recording."
                            : "There is no file " + file + ".");
        }
        if (TextFiles.nameOf(file).toLowerCase(Locale.ROOT).endsWith(".md")) {
            throw new BadInputException(file + " is a lesson, not a scene. To play it with no window, use \"lesson "
                    + file + " --check\".");
        }
        if (isCode(file)) {
            return new Scene(catalog.add(file));
        }
        return RecordingReader.looksLikeOne(file)
                ? new Recorded(TextFiles.nameOf(file), RecordingReader.readTree(file, progress), catalog)
                : Saved.of(SaveDocument.read(file), catalog);
    }

    private static String absent(String id, Catalog catalog) {
        return ", but the scenes here are "
                + Names.listWithHint(
                        id, catalog.scenes().stream().map(SceneEntry::id).toList())
                + " Open that scene's file first, or give its folder with --plugins.";
    }
}
