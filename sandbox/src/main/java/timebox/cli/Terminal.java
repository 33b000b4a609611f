package timebox.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import timebox.catalog.Catalog;
import timebox.catalog.Source;
import timebox.save.FileJson;
import timebox.timeline.Progress;

/** What every command has: the two output streams, the exit codes, and the scenes that {@code --plugins} adds to. */
final class Terminal {
    static final int DONE = 0;
    static final int FAULT_FOUND = 1;
    static final int BAD_INPUT = 2;

    /** The command that the others are under, from which they get the terminal. */
    interface Owner {
        Terminal terminal();
    }

    private final PrintWriter out;
    private final PrintWriter err;
    private final List<Path> pluginFolders = new ArrayList<>();
    private @Nullable Catalog catalog;

    Terminal(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** Runs work during which whatever a scene prints goes to standard error, to keep standard output for a result. */
    static <T> T keepingOutputClean(Supplier<T> work) {
        PrintStream usual = System.out;
        System.setOut(System.err);
        try {
            return work.get();
        } finally {
            System.setOut(usual);
        }
    }

    /** Runs a replay, and drops what the scene prints, since it has printed that once already. */
    static <T> T withoutOutput(Supplier<T> work) {
        PrintStream usualOut = System.out;
        PrintStream usualErr = System.err;
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            return work.get();
        } finally {
            System.setOut(usualOut);
            System.setErr(usualErr);
        }
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    void notice(String text) {
        err.println("Notice: " + text);
    }

    void printJson(Record result) {
        out.println(FileJson.MAPPER.write(result));
    }

    void addPluginFolders(List<Path> folders) {
        folders.stream().filter(folder -> !pluginFolders.contains(folder)).forEach(pluginFolders::add);
    }

    /** Opens a scene's id or a file's path, and prints any notices about how the scene's code was read. */
    Source open(String named, Progress progress) {
        Source source = Source.of(named, catalog(), progress);
        if (source instanceof Source.Scene scene) {
            scene.entry().notices().forEach(this::notice);
        }
        return source;
    }

    /** Returns the scenes, and the first time says which plugins are broken. */
    Catalog catalog() {
        if (catalog == null) {
            catalog = Catalog.open(pluginFolders);
            catalog.broken()
                    .forEach(broken -> err.println("Broken plugin " + broken.source() + ": " + broken.reason()));
        }
        return catalog;
    }
}
