package timebox.catalog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import timebox.io.BadInputException;
import timebox.io.TextFiles;

/** The result of reading one jar or {@code .java} file: the scenes that work, and an error for each that does not. */
record SceneFile(List<SceneEntry> scenes, List<BadInputException> failures) {
    /**
     * Reads a file. The timeout is for each scene's constructor. A file with only helper classes gives no scenes and no
     * errors.
     */
    static SceneFile read(Path file, Duration timeout) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new BadInputException("Cannot read " + file + ": there is no such file.");
            }
            if (SourceFolder.hasExtension(".jar", file)) {
                JarCode jar = new JarCode(file);
                return makeAll(jar, jar.sceneClasses(), file, timeout);
            }
            if (SourceFolder.hasExtension(".java", file)) {
                CompiledCode compiled = SceneCompiler.compile(new SourceFolder(file));
                return makeAll(compiled, compiled.sceneClasses(), file, timeout);
            }
            throw new BadInputException(TextFiles.nameOf(file) + " is not a scene. A scene is a .java file or a .jar.");
        } catch (BadInputException e) {
            return new SceneFile(List.of(), List.of(e));
        }
    }

    /** Reads a file, and refuses it unless it gives a scene. */
    static SceneFile require(Path file, Duration timeout) {
        SceneFile read = read(file, timeout);
        if (!read.scenes.isEmpty()) {
            return read;
        }
        throw read.failures.isEmpty()
                ? new BadInputException(TextFiles.nameOf(file)
                        + " has no scene. It needs a class that implements timebox.api.ScenePlugin.")
                : read.failures.get(0);
    }

    /** Keeps the scenes of the file's earlier version if this version has only errors. */
    SceneFile orLastGood(SceneFile earlier) {
        return scenes.isEmpty() && !failures.isEmpty() ? new SceneFile(earlier.scenes, failures) : this;
    }

    private static SceneFile makeAll(SceneCode code, List<String> classNames, Path file, Duration timeout) {
        ClassLoader loader = new SceneLoader(code);
        List<SceneEntry> scenes = new ArrayList<>();
        List<BadInputException> failures = new ArrayList<>();
        for (String name : classNames) {
            try {
                scenes.add(make(code, loader, name, file, timeout));
            } catch (BadInputException e) {
                failures.add(e);
            }
        }
        return new SceneFile(scenes, failures);
    }

    /** Makes the scene on a thread of its own, which is abandoned if the scene's constructor never returns. */
    private static SceneEntry make(SceneCode code, ClassLoader loader, String className, Path file, Duration timeout) {
        FutureTask<SceneEntry> task = new FutureTask<>(() -> new SceneEntry(code, loader, className, file));
        Thread thread = new Thread(task, "timebox-catalog");
        thread.setDaemon(true);
        thread.start();
        String origin = SceneEntry.originOf(className, file);
        try {
            return task.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof BadInputException refusal ? refusal : LoadFailures.explain(origin, e);
        } catch (TimeoutException e) {
            throw new BadInputException(
                    origin + " is stuck" + LoadFailures.where(thread.getStackTrace())
                            + ". Its constructor, id() and title() must return at once.",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("The loading of " + origin + " was cancelled.", e);
        } finally {
            task.cancel(true);
        }
    }
}
