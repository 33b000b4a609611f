package timebox.source;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import timebox.catalog.Catalog;
import timebox.catalog.SceneEntry;
import timebox.save.SaveDocument;
import timebox.text.Names;
import timebox.text.Refusal;
import timebox.text.TextFiles;
import timebox.timeline.Progress;
import timebox.timeline.Recording;
import timebox.timeline.RecordingReader;

/** Something to open, read and checked as far as it can be without running a scene. */
public sealed interface Source {
    record Scene(SceneEntry entry) implements Source {}

    record Saved(SaveDocument document, SceneEntry entry) implements Source {
        /** Finds the save's scene, or refuses with the scenes that there are. */
        public static Saved of(SaveDocument document, Catalog catalog) {
            String id = document.save().scene();
            return new Saved(
                    document,
                    document.loading(() -> catalog.find(id)
                            .orElseThrow(() ->
                                    Refusal.at(List.of("scene"), "is " + Names.quote(id) + absent(id, catalog)))));
        }
    }

    /** A recording, which can be scrubbed even if its scene is not here. */
    record Recorded(String name, Recording recording, Catalog catalog) implements Source {
        public Optional<SceneEntry> entry() {
            return catalog.find(recording.take().origin().scene());
        }

        /** Returns the scene that resuming needs, or refuses with the reason why it cannot be resumed. */
        public SceneEntry requireEntry() {
            String id = recording.take().origin().scene();
            return entry().orElseThrow(() -> new Refusal(name + " can be scrubbed but not resumed. It needs the scene "
                    + Names.quote(id) + absent(id, catalog)));
        }
    }

    /** Opens a scene's id or a file's path. */
    static Source of(String named, Catalog catalog, Progress progress) {
        Optional<SceneEntry> scene = catalog.find(named);
        if (scene.isPresent()) {
            return new Scene(scene.get());
        }
        try {
            Path file = Path.of(named);
            return Files.exists(file) || named.matches(".*[./\\\\].*")
                    ? of(file, catalog, progress)
                    : new Scene(catalog.require(named));
        } catch (InvalidPathException e) {
            throw new Refusal(Names.quote(named) + " is neither a scene nor a path that this system can open.", e);
        }
    }

    /** Opens a file. A scene's code joins the catalog, and a save or a recording never brings code with it. */
    static Source of(Path file, Catalog catalog, Progress progress) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new Refusal(
                    Files.exists(file)
                            ? file + " is a folder. Name a scene, a save or a recording."
                            : "There is no file " + file + ".");
        }
        String name = TextFiles.nameOf(file);
        if (name.toLowerCase(Locale.ROOT).matches(".*\\.(java|jar)")) {
            return new Scene(catalog.add(file));
        }
        return RecordingReader.looksLikeOne(file)
                ? new Recorded(name, RecordingReader.read(file, progress), catalog)
                : Saved.of(SaveDocument.read(file), catalog);
    }

    private static String absent(String id, Catalog catalog) {
        return ", but the scenes here are "
                + Names.listWithHint(
                        id, catalog.scenes().stream().map(SceneEntry::id).toList())
                + " Open that scene's file first, or give its folder with --plugins.";
    }
}
